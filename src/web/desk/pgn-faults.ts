import { html, nothing } from "lit";
import type { ClientError } from "../../client/index.ts";
import { IMPORT_LIMITS } from "../../protocol/import-limits.ts";
import type { ErrorMessages } from "../../text/messages.ts";
import { explainRefusal } from "../base/game-text.ts";
import { explain } from "../base/language.ts";
import type { Words } from "./desk.ts";

/** Why a game or a puzzle cannot be read, in the reader's language. */
export function explainPgnFault(fault: ClientError & { move?: string }, words: Words): unknown {
  const { move, detail } = fault;
  // The reader's own sentence is in English, and has more advice than ours.
  if (words.locale === "en") return detail;
  const params = {
    ...IMPORT_LIMITS,
    kibibytes: IMPORT_LIMITS.gameBytes / 1024,
    field: "Rules",
    text: "FEN",
    ...fault.params,
  };
  const { faults, fenFaults } = words.import;
  const own: ErrorMessages =
    fault.code === "invalid-fen" ? fenFaults : { ...faults, ...words.homework.errors };
  const cause =
    (fault.reason ?? "") in own || fault.code in own
      ? explain(fault, own, words.locale, params)
      : explainRefusal(fault, words.game);
  return html`${move ? html`<bdi dir="ltr">${move}</bdi>: ` : nothing}${cause}`;
}
