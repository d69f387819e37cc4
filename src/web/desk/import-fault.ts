import { html, nothing, type TemplateResult } from "lit";
import type { SyntaxFault } from "../../core/pgn/errors.ts";
import { IMPORT_LIMITS } from "../../protocol/import-limits.ts";
import type { FailedImport } from "../../protocol/imports.ts";
import type { GameWords } from "../../text/game/en.ts";
import { IMPORT_FAULTS } from "../../text/import-faults.ts";
import type { Catalogue } from "../../text/locale.ts";
import { explainRefusal } from "../base/game-text.ts";
import { inDigitsOf } from "../base/language.ts";

/** A game that was not imported. Its `line` is the file's. */
export type Fault = FailedImport["error"] & { readonly file: string };

const MESSAGES: Catalogue<Record<string, string>> = {
  en: {},
  ...(IMPORT_FAULTS satisfies Record<string, Record<SyntaxFault, string>>),
};
const LIMITS = Object.entries({ ...IMPORT_LIMITS, kibibytes: IMPORT_LIMITS.gameBytes / 1024 });

export function faultView(fault: Fault, words: GameWords): TemplateResult {
  const { file, line, move, detail } = fault;
  const place = html`<bdi dir="ltr"><bdi>${file}</bdi>:${line}</bdi>`;
  if (words.locale === "en") return html`<li>${place}: ${detail}</li>`;
  const limits = LIMITS.map(([name, limit]) => [name, inDigitsOf(words.locale, limit)]);
  // What is wrong inside a FEN or a rule document is told in those formats' English terms.
  const cause = html`<span lang="en">${detail}</span>`;
  const params = { ...Object.fromEntries(limits), ...fault.params, cause };
  return html`<li>${place}: ${move ? html`<bdi dir="ltr">${move}</bdi>: ` : nothing}
    ${explainRefusal({ ...fault, params, messages: MESSAGES }, words, "")}</li>`;
}
