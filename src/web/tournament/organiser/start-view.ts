import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { RoundBoard, TournamentPlayer } from "../../../protocol/tournament.ts";
import { button } from "../../base/forms.ts";
import { fill } from "../../base/language.ts";
import { playerName } from "../screen.ts";
import type { Control } from "./control.ts";
import { type Choice, isAway, presence, select } from "./fields.ts";

/** More players than this are only counted. */
const MOST_NAMES = 20;

export function absenceOptions({ words, tournament }: Control): Choice[] {
  if (tournament.system !== "swiss") return [[0, words.organiser.absences.forfeits]];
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
  const { tournament } = control;
  const words = control.words.organiser;
  const { rounds, roundCount } = tournament;
  if (rounds.length >= roundCount || tournament.status === "over") return nothing;

  const round = rounds.length + 1;
  const toCome = openBoards(control).length;
  const players = stillIn(control);
  const start = (): unknown => control.run((organiser) => organiser.startRound(round));
  const state = toCome
    ? words.resultsToCome({ count: toCome })
    : words.playing({ count: playingNext(control).length, of: players.length });
  const attendances = html`<details>
    <summary>${words.whoIsAbsent}</summary>
    <div class="tiles">${players.map((player) => attendance(control, round, player))}</div>
  </details>`;
  return html`<div class="notice start unprinted">
    <button class="primary" part="button" aria-disabled=${toCome > 0}
      @click=${() => toCome > 0 || start()}>${words.start({ round })}</button>
    <p>${state}</p>
    ${keyed(round, attendances)}
  </div>`;
}

/** An arena's one button, and then how many are taking part. */
export function arenaView(control: Control): unknown {
  const {
    tournament: { status, games = [] },
    words: { organiser: words },
  } = control;
  const players = stillIn(control);
  const ready = players.filter((player) => player.ready).length;
  if (status === "over") return nothing;
  if (status === "active") {
    const playing = 2 * games.filter(({ result }) => !result).length;
    return html`<p class="notice unprinted">${words.arenaNow({ playing, ready, of: players.length })}</p>`;
  }
  // A member's own page joins the queue only once the arena has started.
  const hasMembers = players.some(({ member }) => member);
  return html`<div class="notice start unprinted">
      ${button(words.startArena, () => control.run((organiser) => organiser.start()), "primary")}
      <p>${hasMembers ? words.entered({ count: players.length }) : words.ready({ count: ready, of: players.length })}</p>
    </div>
    ${linksFirst(control)} ${awaitedView(control)}`;
}

export function linksFirst({ tournament, words }: Control): unknown {
  const hasGuests = tournament.players.some(({ member }) => !member);
  return html`<p>${hasGuests ? words.organiser.firstStep : words.organiser.membersNeedNone}</p>`;
}

/** Who is awaited. It goes under the pairings, where its changing length moves no result button. */
export function awaitedView(control: Control): unknown {
  const { tournament, locale } = control;
  const words = control.words.organiser;
  const open = openBoards(control);
  const isLastRound =
    tournament.status !== "waiting" && tournament.rounds.length >= tournament.roundCount;
  const expected =
    open.length > 0 || isLastRound || !tournament.online
      ? open.flatMap(({ game, white, black }) => (game ? [white, black] : []))
      : playingNext(control);
  const offline = expected.filter((id) => isAway(control, id));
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

/** Those who have neither withdrawn nor been knocked out. */
function stillIn({ tournament: { players, bracket = [] } }: Control): TournamentPlayer[] {
  const losers = bracket
    .flat()
    .flatMap(({ players, winner }) => (winner ? players.filter((id) => id !== winner) : []));
  return players.filter(({ id, withdrawn }) => !withdrawn && !losers.includes(id));
}

/** The points that she is to get for missing the next round, if she will. */
function plannedFor(
  { tournament: { plannedAbsences, rounds } }: Control,
  id: number,
): number | undefined {
  return plannedAbsences.find(({ round, player }) => round === rounds.length + 1 && player === id)
    ?.points;
}

function playingNext(control: Control): number[] {
  return stillIn(control)
    .map(({ id }) => id)
    .filter((id) => plannedFor(control, id) === undefined);
}

function attendance(
  control: Control,
  round: number,
  { id, name }: TournamentPlayer,
): TemplateResult {
  const change = (value: string): unknown =>
    control.run((organiser) =>
      value
        ? organiser.setAbsence(round, { player: id, points: Number(value) })
        : organiser.clearAbsence(round, id),
    );
  return select(
    html`<bdi>${name}</bdi> ${presence(control, id)}`,
    [["", control.words.organiser.absences.plays], ...absenceOptions(control)],
    plannedFor(control, id) ?? "",
    change,
  );
}
