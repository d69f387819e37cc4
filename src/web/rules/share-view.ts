import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { SECOND } from "../../protocol/time.ts";
import { onSubmit, textOf } from "../base/forms.ts";
import type { Editor, Words } from "./editor.ts";
import { rulesLink, snippetOf } from "./share.ts";

async function copy({ currentTarget }: Event): Promise<void> {
  const button = currentTarget as HTMLElement;
  const field = button.parentElement?.querySelector("textarea");
  try {
    await navigator.clipboard.writeText(field?.value ?? "");
    button.classList.add("copied");
    setTimeout(() => button.classList.remove("copied"), 2 * SECOND);
  } catch {
    // Pages on plain HTTP, and many frames, have no clipboard.
    field?.select();
  }
}

export function shareView(
  editor: Editor,
  server: string,
  words: Words,
  puzzle?: string,
): TemplateResult {
  const { rules, refused } = editor;
  const { locale, copied } = words.game;
  const copyable = (label: string, text: string, action: string, rows: number): unknown =>
    html`<div class="stack">
      <label>
        <span class="caption">${label}</span>
        <textarea class="input" part="input" dir="ltr" rows=${rows} readonly .value=${text}></textarea>
      </label>
      <button class="copy" part="button" aria-live="polite" @click=${copy}><span>${action}</span><span>${copied}</span></button>
    </div>`;
  const link = copyable(words.link, rulesLink(rules, server, locale), words.game.copy, 2);
  const code = snippetOf(rules, server, locale, puzzle);
  const snippet =
    rules.solo && !puzzle ? nothing : copyable(words.snippet, code, words.copySnippet, 6);
  return html`<div class="columns">
    <div class="stack">${editor.error ? nothing : [link, snippet]}</div>
    <form class="stack" @submit=${onSubmit((_, form) => editor.load(form.json.value))}>
      <label>
        <span class="caption">${words.json}</span>
        <textarea class="input" part="input" name="json" dir="ltr" rows="13" spellcheck="false"
          @change=${(event: Event) => editor.load(textOf(event))}
          .value=${live(refused?.text ?? JSON.stringify(rules, null, 2))}></textarea>
      </label>
      <button part="button">${words.useJson}</button>
    </form>
  </div>`;
}
