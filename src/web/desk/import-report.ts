import { html } from "lit";
import { decodeFile } from "../../core/pgn/decode-file.ts";
import { refuse } from "../../protocol/errors.ts";
import { type CreatedTournament, TOURNAMENT_LIMITS } from "../../protocol/tournament.ts";
import { AmbiguousEncodingError, type EncodingReading } from "../../text/encoding.ts";
import { encodingOptions } from "../base/encoding-options.ts";
import { selectField } from "../base/fields.ts";
import { fileField } from "../base/file-field.ts";
import type { Desk } from "./desk.ts";

const MEBIBYTE = 1024 * 1024;

/** Makes an event from FIDE's report file. */
export function importReport(desk: Desk, done: (created: CreatedTournament) => void): void {
  const { tournaments: words, import: shared } = desk.words;
  let readings: readonly EncodingReading[] = [];
  desk.ask({
    title: words.import,
    body: () => html`${fileField(words.report, { name: "report", required: true })}
      ${selectField("encoding", shared.encoding, encodingOptions(shared.detect, readings))}
      <p class="muted">${words.reportHint}</p>`,
    action: shared.title,
    act: async (field, { form }) => {
      const file = new FormData(form).get("report") as File;
      if (file.size > TOURNAMENT_LIMITS.reportBytes) {
        const most = TOURNAMENT_LIMITS.reportBytes / MEBIBYTE;
        return refuse("too-large", "The file is too large.", "trf-too-large", { most });
      }
      const encoding = field("encoding") || undefined;
      try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        // The server would refuse an unclear encoding too, but could not show her the readings.
        await decodeFile(bytes, encoding);
        return await desk.client.tournaments.import(bytes, { encoding });
      } catch (error) {
        if (!(error instanceof AmbiguousEncodingError)) {
          return refuse("unreadable-file", String(error), undefined, { file: file.name });
        }
        readings = error.readings;
        return refuse("invalid-request", error.message, "ambiguous-encoding");
      }
    },
    done,
  });
}
