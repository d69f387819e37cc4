// A visitor in Firefox or WebKit, as Debian ships them. Playwright needs builds of its own.
import { expect, vi } from "vitest";

export interface Point {
  x: number;
  y: number;
}

/** What each browser's driver provides. A script error on its page fails the test. */
export interface Tab {
  evaluate(script: string): Promise<unknown>;
  click(at: Point): Promise<void>;
  drag(from: Point, to: Point): Promise<void>;
  /** With the real keys, and then Enter. */
  enter(text: string): Promise<void>;
  reload(): Promise<unknown>;
}

export interface StockBrowser {
  visit(url: string): Promise<Tab>;
  close(): Promise<unknown>;
}

/** Runs `script` in the page, with what the selector finds there and in every shadow root. */
function withElements(tab: Tab, selector: string, script: (...args) => unknown, ...args) {
  const within = (root, selector, within) =>
    [...root.querySelectorAll("*")].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? within(element.shadowRoot, selector, within) : []),
    ]);
  const found = `(${within})(document, ${JSON.stringify(selector)}, ${within})`;
  return tab.evaluate(`(${script})(${found}, ...${JSON.stringify(args)})`);
}

/** Waits for an element that can be used, with this label or text if one is given. Gives its centre. */
function find(tab: Tab, selector: string, name = ""): Promise<Point> {
  const centreOf = (elements, name) => {
    const element = elements.find(
      (each) =>
        each.checkVisibility() &&
        !each.disabled &&
        (!name || name === (each.ariaLabel ?? each.textContent.trim())),
    );
    if (!element) return null;
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = element.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    const isUncovered = element.contains(element.getRootNode().elementFromPoint(x, y));
    return isUncovered ? { x, y } : null;
  };
  let before: unknown;
  const isAtRest = async () => {
    const [earlier, centre] = [before, await withElements(tab, selector, centreOf, name)];
    before = centre;
    expect(centre, `${selector} ${name}`).not.toBeNull();
    expect(centre).toEqual(earlier);
    return centre as Point;
  };
  return vi.waitFor(isAtRest, { timeout: 30_000 });
}

export async function click(tab: Tab, selector: string, name?: string) {
  await tab.click(await find(tab, selector, name));
}

export function press(tab: Tab, name: string) {
  return click(tab, "button", name);
}

/** Replaces a field's text, and presses Enter. */
export async function enter(tab: Tab, selector: string, text: string) {
  await click(tab, selector);
  await withElements(tab, `:is(${selector}):focus`, ([field]) => field.select());
  await tab.enter(text);
}

/** Drags a piece with the mouse, once it can be moved. */
export async function dragMove(tab: Tab, move: string) {
  const [from, to] = [move.slice(0, 2), move.slice(2, 4)].map((name) => `[data-square="${name}"]`);
  await tab.drag(await find(tab, `${from}.draggable`), await find(tab, to));
}

/** Polls the text of what the selector finds, with its white space tidied. */
export function expectText(tab: Tab, selector: string) {
  const textOf = (elements) =>
    elements
      .map((element) => element.textContent)
      .join(" ")
      .replace(/\s+/g, " ")
      .trim();
  return expect.poll(() => withElements(tab, selector, textOf));
}

export function expectAddress(tab: Tab) {
  return expect.poll(() => tab.evaluate("location.href"));
}
