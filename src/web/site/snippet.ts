import { html, type TemplateResult } from "lit";
import type { SiteWords } from "#texts/site";
import { SECOND } from "../../protocol/time.ts";

/** Code, with a button that copies it. */
export function snippet(code: string, words: SiteWords): TemplateResult {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const button = currentTarget as HTMLElement;
    try {
      await navigator.clipboard.writeText(code);
      button.classList.add("copied");
      setTimeout(() => button.classList.remove("copied"), 2 * SECOND);
    } catch {
      // There is no clipboard on plain HTTP. The text is then at least selected.
      getSelection()?.selectAllChildren(button.previousElementSibling ?? button);
    }
  };
  return html`<div class="snippet" dir="ltr">
    <pre>${code}</pre>
    <button @click=${copy} aria-live="polite"><span>${words.copy}</span><span>${words.copied}</span></button>
  </div>`;
}

/** The two lines that put an element on another site, in the reader's language. */
export function embedCode(words: SiteWords, tag: string, attributes = ""): TemplateResult {
  const script = `<script type="module" src="${location.origin}/embed.js"></script>`;
  const opening = [tag, attributes, words.locale !== "en" && `lang="${words.locale}"`].filter(
    Boolean,
  );
  return snippet(`${script}\n<${opening.join(" ")}></${tag}>`, words);
}

export function foldedEmbedCode(words: SiteWords, tag: string, attributes = ""): TemplateResult {
  return html`<details>
    <summary>${words.code}</summary>
    ${embedCode(words, tag, attributes)}
  </details>`;
}
