import { html, type TemplateResult } from "lit";
import type { Field, Words } from "./desk.ts";

/** It is not of type `password`: a browser would offer that to the origin's other pages. */
export function keyField(words: Words): TemplateResult {
  return html`<label><span class="caption">${words.key.label}</span>
    <input class="input secret" name="key" dir="ltr" required autocomplete="off" autocapitalize="off" spellcheck="false" /></label>`;
}

/** The line of a `.dev.vars` file is often pasted whole. */
export function keyIn(field: Field): string {
  return field("key").replace(/^OWNER_KEY\s*=\s*(["']?)(.*)\1$/, "$2");
}
