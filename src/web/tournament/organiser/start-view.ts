import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { RoundBoard, TournamentPlayer } from "../../../protocol/tournament.ts";
import { fill } from "../../base/language.ts";
import { playerName } from "../screen.ts";
import type { Control } from "./control.ts";
import { type Choice, presence, select } from "./fields.ts";

/** More players than this are only counted. */
const MOST_NAMES = 20;

export function absenceOptions({ words, tournament }: Control): Choice[] {
  if (tournament.system === "round-robin") return [[0, words.organiser.absences.forfeits]];
  return [
    [0, words.organiser.absences.zero],
    [0.5, words.organiser.absences.half],
    [1, words.organiser.absences.full],
  ];
}

/**
 * The next round's button, and who is to miss that round. It is there while results still come in,
 * at the same size, so that the last of them does not push the boards down under her finger.
 */
export function startView(control: Control): unknown {
  const { tournament, absences } = control;
  const words = control.words.organiser;
  const { rounds, roundCount } = tournament;
  if (rounds.length >= roundCount) return nothing;

  const round = rounds.length + 1;
  const toCome = openBoards(control).length;
  const players = tournament.players.filter(({ withdrawn }) => !withdrawn);
  const start = async (): Promise<void> => {
    const absent = [...absences]
      .map(([player, points]) => ({ player, points }))
      .filter(({ player }) => players.some(({ id }) => id === player));
    if (await control.run((organiser) => organiser.startRound(round, absent))) absences.clear();
  };
  const state = toCome
    ? words.resultsToCome({ count: toCome })
    : words.playing({ count: playingNext(control).length, of: players.length });
  const attendances = html`<details>
    <summary>${words.whoIsAbsent}</summary>
    <div class="tiles">${players.map((player) => attendance(control, player))}</div>
  </details>`;
  return html`<div class="notice start unprinted">
    <button class="primary" part="button" aria-disabled=${toCome > 0}
      @click=${() => toCome > 0 || start()}>${words.start({ round })}</button>
    <p>${state}</p>
    ${keyed(round, attendances)}
  </div>`;
}

/** Who is awaited. It goes under the pairings, where its changing length moves no result button. */
export function awaitedView(control: Control): unknown {
  const { tournament, live, locale } = control;
  const words = control.words.organiser;
  const open = openBoards(control);
  const isLastRound = tournament.rounds.length >= tournament.roundCount;
  const expected =
    open.length > 0 || isLastRound || !tournament.online
      ? open.flatMap(({ game, white, black }) => (game ? [white, black] : []))
      : playingNext(control);
  const offline = expected.filter((id) => !live?.online.includes(id));
  // Each name keeps its own direction, or Latin and Persian ones would change places.
  const names = offline.map((id) => `\u2068${playerName(control, id)}\u2069`);
  const notes = [
    isLastRound && open.length > 0 && words.resultsToCome({ count: open.length }),
    offline.length > MOST_NAMES
      ? words.manyOffline({ count: offline.length })
      : offline.length > 0 &&
        fill(words.notOnline, { names: new Intl.ListFormat(locale).format(names) }),
  ];
  return notes.filter(Boolean).map((note) => html`<p class="muted unprinted">${note}</p>`);
}

function openBoards({ tournament }: Control): RoundBoard[] {
  return tournament.rounds.at(-1)?.boards.filter(({ result }) => !result) ?? [];
}

function playingNext({ tournament, absences }: Control): number[] {
  return tournament.players
    .filter(({ id, withdrawn }) => !withdrawn && !absences.has(id))
    .map(({ id }) => id);
}

function attendance(control: Control, { id, name }: TournamentPlayer): TemplateResult {
  const { absences, words } = control;
  const change = (value: string): void => {
    if (value) absences.set(id, Number(value));
    else absences.delete(id);
    control.redraw();
  };
  const caption = html`<bdi>${name}</bdi> ${presence(control, id)}`;
  return select(
    caption,
    [["", words.organiser.absences.plays], ...absenceOptions(control)],
    absences.get(id) ?? "",
    change,
  );
}
