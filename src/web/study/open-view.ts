import { html, type TemplateResult } from "lit";
import { fileField } from "../base/file-field.ts";
import type { Words } from "./board-view.ts";

/** A folded form in which the reader chooses a PGN file of her own, or pastes one. */
export function openView(
  { open: words }: Words,
  open: (pgn: Blob | string) => void,
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    const form = (event.currentTarget as Element).closest("form");
    const pgn = form?.file.files[0] ?? form?.text.value;
    if (!form || !pgn) return;
    open(pgn);
    // An empty field lets the same file be chosen again.
    form.file.value = "";
    form.closest("details")?.querySelector("summary")?.focus();
    form.closest("details")?.removeAttribute("open");
  };
  return html`<details part="open">
    <summary>${words.title}</summary>
    <form class="stack" @submit=${submit}>
      ${fileField(words.file, { name: "file", change: submit })}
      <label>
        <span class="caption">${words.paste}</span>
        <textarea class="input" part="input" name="text" dir="ltr" rows="5" spellcheck="false" required></textarea>
      </label>
      <button part="button">${words.show}</button>
    </form>
  </details>`;
}
