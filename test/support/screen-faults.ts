// What a reader would stumble over on a screen: a word that is not in her language, or one that does not fit.
import type { Page } from "playwright-core";

/** Runs in the page. Gives its words, and a line for each piece of text that does not fit. */
function readScreen() {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const ancestry = (element) =>
    element ? [element, ...ancestry(element.parentElement ?? element.getRootNode().host)] : [];
  const width = document.documentElement.clientWidth;
  const texts = [document.title];
  const misfits = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
  const pen = document.createElement("canvas").getContext("2d");
  const range = document.createRange();

  for (const element of within(document.body)) {
    if (element.matches("details")) element.open = true;
    if (!element.checkVisibility() || element.closest("code, pre, textarea, script")) continue;
    const labels = ["aria-label", "title", "placeholder", "alt"];
    const options = element.matches("select") ? [...element.options] : [];
    const { childNodes } = element.shadowRoot ?? element;
    const nodes = [...childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    texts.push(...labels.map((name) => element.getAttribute(name) ?? ""));
    texts.push(...options.map(({ text }) => text), ...nodes.map(({ data }) => data));

    const { font, opacity, overflowX } = getComputedStyle(element);
    const { clientWidth, scrollWidth, clientHeight, scrollHeight } = element;
    // The browser writes on it in its own language.
    if (element.matches('[type="file"]') && opacity !== "0") misfits.push("a bare file field");
    if (element.matches("select")) {
      const ARROW_AND_PADDING = 40;
      const chosen = element.selectedOptions[0]?.text ?? "";
      pen.font = font;
      if (pen.measureText(chosen).width > clientWidth - ARROW_AND_PADDING)
        misfits.push(`cut off: ${chosen}`);
    }
    const text = nodes.map(({ data }) => data.trim()).join("");
    if (!/\p{L}{3}/u.test(text) || element.closest(".unseen")) continue;
    // A person's name can be shortened on purpose.
    if (
      [element, element.parentElement].some(
        (each) => each && getComputedStyle(each).textOverflow === "ellipsis",
      )
    )
      continue;
    const spills = scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 4;
    if (clientWidth > 0 && spills && overflowX !== "auto") misfits.push(`cut off: ${text}`);
    const scrolls = ancestry(element).some((each) => each.matches(".scroll, .cells"));
    for (const node of nodes) {
      for (const { 0: word, index } of node.data.matchAll(/\p{L}{3,}/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const boxes = [...range.getClientRects()];
        if (boxes.length > 1) misfits.push(`broken: ${word}`);
        else if (boxes[0]?.right > width && !scrolls) misfits.push(`off the screen: ${word}`);
      }
    }
  }
  return { text: texts.join(" "), misfits };
}

export const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** Opens whatever is folded away. `known` has every word that may be shown, in lower case. */
export async function screenFaults(page: Page, known: Set<string>) {
  const { text, misfits } = await page.evaluate(readScreen);
  // Moves, addresses and codes are in no language.
  const prose = text.replace(/\S*[\d/_]\S*|\b[A-Z]{2,}\b/g, "");
  const strange = wordsIn(prose).filter((word) => !known.has(word));
  return [...new Set([...misfits, ...strange.map((word) => `untranslated: ${word}`)])];
}
