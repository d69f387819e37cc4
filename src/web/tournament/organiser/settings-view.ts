import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { TournamentClient } from "../../../client/tournaments.ts";
import { ok } from "../../../protocol/result.ts";
import { mostRounds } from "../../../protocol/tournament.ts";
import { saveFile } from "../../base/download.ts";
import { numberField, numberIn } from "../../base/fields.ts";
import { button, onSubmit } from "../../base/forms.ts";
import { linkField } from "../link-field.ts";
import { pageLink } from "../screen.ts";
import type { Control } from "./control.ts";
import { nameField } from "./fields.ts";
import { eventDetailsView } from "./report-fields.ts";

const FILES = ["standings.csv", "games.pgn"] as const;

export function settingsView(control: Control, token: string): TemplateResult {
  const { tournament, words, server } = control;
  const { id, name, roundCount, games, bracket, entriesOpen } = tournament;
  const client = new TournamentClient(server);
  const projector = pageLink(control);
  const ofRound = tournament.online ? "boards" : "pairings";
  projector.searchParams.set("view", games ? "standings" : bracket ? "bracket" : ofRound);
  projector.searchParams.set("projector", "1");
  const snippet = `<script type="module" src="${server}/embed.js"></script> <rookery-tournament tournament="${id}"></rookery-tournament>`;
  const share = (label: string, text: string): TemplateResult =>
    html`<div><span class="caption">${label}</span>${linkField(control, label, text)}</div>`;
  const save = onSubmit((read) => {
    // Only what she has changed is sent. A round robin of the usual length grows with a late entry.
    const asked = numberIn(read("rounds"));
    const change = {
      name: read("name") === name ? undefined : read("name"),
      roundCount: asked === roundCount ? undefined : asked,
    };
    if (change.roundCount === tournament.rounds.length && asked && !confirmEnd(control)) return;
    control.run((organiser) => organiser.change(change), words.organiser.saved);
  });
  // A plain link would give the public file, which has no birth dates.
  const saveReport = (): unknown =>
    control.run(async (organiser) => {
      const report = await organiser.report();
      if (!report.ok) return report;
      saveFile(`${name}.trf`, report.value, "application/octet-stream");
      return ok(undefined);
    });
  const toggleEntries = (): unknown =>
    control.run(
      (organiser) => organiser.change({ entriesOpen: !entriesOpen }),
      words.organiser.saved,
    );
  return html`${share(words.organiser.publicLink, pageLink(control).href)}
    ${share(words.organiser.projectorLink, projector.href)} ${share(words.organiser.snippet, snippet)}
    ${token ? share(words.organiser.organiserLink, pageLink(control, { organiser: token }).href) : nothing}
    <h3>${words.organiser.downloads}</h3>
    <p class="line">
      ${FILES.map((file) => html`<a class="file" href=${client.fileUrl(id, file)} download>${words.organiser.files[file]}</a>`)}
      ${button(words.organiser.files["report.trf"], saveReport)}
    </p>
    ${eventDetailsView(control)}
    <label class="check"><input type="checkbox" .checked=${live(Boolean(entriesOpen))} @change=${toggleEntries} />${words.organiser.entriesOpen}</label>
    <form class="row" @submit=${save}>
      ${nameField(words.organiser.eventName, name)} 
      ${games || bracket ? nothing : numberField("rounds", words.rounds, { value: roundCount, min: 1, max: mostRounds(tournament.system) })}
      <button part="button">${words.organiser.save}</button>
    </form>
    <div>${endButton(control)}</div>`;
}

/** A Swiss or a round robin ends with the round that it is in. */
export function endButton(control: Control): unknown {
  const { status, rounds, roundCount, games } = control.tournament;
  const words = control.words.organiser;
  if (status !== "active" || (!games && rounds.length === roundCount)) return nothing;
  return button(games ? words.endNow : words.end, () => {
    if (confirmEnd(control)) control.run((organiser) => organiser.end());
  });
}

function confirmEnd({ tournament: { rounds, roundCount, games }, words }: Control): boolean {
  const { confirmEnd, confirmEndNow } = words.organiser;
  return confirm(games ? confirmEndNow : confirmEnd({ round: rounds.length, roundCount }));
}
