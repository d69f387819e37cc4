import { html, nothing, type TemplateResult } from "lit";
import { TournamentClient } from "../../../client/tournaments.ts";
import { mostRounds } from "../../../protocol/tournament.ts";
import { numberField, numberIn } from "../../base/fields.ts";
import { button, onSubmit } from "../../base/forms.ts";
import { linkField } from "../link-field.ts";
import { pageLink } from "../screen.ts";
import type { Control } from "./control.ts";
import { nameField } from "./fields.ts";

const FILES = ["standings.csv", "games.pgn", "report.trf"] as const;

export function settingsView(control: Control, token: string): TemplateResult {
  const { tournament, words, server } = control;
  const { id, name, roundCount } = tournament;
  const client = new TournamentClient(server);
  const projector = pageLink(control);
  projector.searchParams.set("view", tournament.online ? "boards" : "pairings");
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
  return html`${share(words.organiser.publicLink, pageLink(control).href)}
    ${share(words.organiser.projectorLink, projector.href)} ${share(words.organiser.snippet, snippet)}
    ${share(words.organiser.organiserLink, pageLink(control, { organiser: token }).href)}
    <h3>${words.organiser.downloads}</h3>
    <p class="line">
      ${FILES.map((file) => html`<a class="file" href=${client.fileUrl(id, file)} download>${words.organiser.files[file]}</a>`)}
    </p>
    <form class="row" @submit=${save}>
      ${nameField(words.organiser.eventName, name)} ${numberField("rounds", words.rounds, { value: roundCount, min: 1, max: mostRounds(tournament.system) })}
      <button part="button">${words.organiser.save}</button>
    </form>
    <div>${endButton(control)}</div>`;
}

/** Makes the latest round the last. */
export function endButton(control: Control): unknown {
  const { tournament, words } = control;
  const roundCount = tournament.rounds.length;
  if (roundCount === 0 || roundCount === tournament.roundCount) return nothing;
  return button(words.organiser.end, () => {
    if (confirmEnd(control)) control.run((organiser) => organiser.change({ roundCount }));
  });
}

function confirmEnd({ tournament: { rounds, roundCount }, words }: Control): boolean {
  return confirm(words.organiser.confirmEnd({ round: rounds.length, roundCount }));
}
