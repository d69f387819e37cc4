import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { COLORS } from "../../../protocol/chess.ts";
import type {
  BoardResult,
  PairingChange,
  RoundBoard,
  TournamentRound,
} from "../../../protocol/tournament.ts";
import { type Option, selectField } from "../../base/fields.ts";
import { button, onSubmit } from "../../base/forms.ts";
import { pairingsView } from "../pairings-view.ts";
import { playerName, score } from "../screen.ts";
import type { Control } from "./control.ts";
import { moreButton, select } from "./fields.ts";
import { absenceOptions, awaitedView } from "./start-view.ts";

const PLAYED = ["1-0", "1/2-1/2", "0-1"] as const;
const FORFEITS = ["+/-", "-/+", "-/-"] as const;

/** A round's pairings, with all that the organiser can do to them. */
export function roundView(control: Control, round: TournamentRound): TemplateResult {
  const { tournament, words } = control;
  const undo = (): void => {
    if (confirm(words.organiser.confirmUndo))
      control.run((organiser) => organiser.undoRound(round.number));
  };
  const isLatest = round.number === tournament.rounds.length;
  return html`${pairingsView(control, round, (board) => boardControls(control, round, board))}
    ${awaitedView(control)} ${pointsView(control, round)}
    ${isLatest ? html`<div class="unprinted">${button(words.organiser.undo, undo)}</div>` : nothing}`;
}

function boardControls(control: Control, round: TournamentRound, board: RoundBoard): unknown {
  const { words, locale, tournament } = control;
  const key = `board ${round.number} ${board.board}`;
  const names = {
    white: playerName(control, board.white),
    black: playerName(control, board.black),
  };
  const describe = (result: BoardResult): string => {
    const text = words.organiser.results[result];
    return typeof text === "string" ? text : text(names);
  };
  const old = board.result && { board: board.board, old: describe(board.result) };
  const enter = (chosen: BoardResult): void => {
    if (chosen === board.result) return;
    // A slip of the finger must not end a game that is being played, or overrule a finished one.
    const result = describe(chosen);
    const question = old
      ? words.organiser.confirmOverrule({ ...old, result })
      : board.game && words.organiser.confirmResult({ result });
    if (question && !confirm(question)) return;
    control.run((organiser) => organiser.setResult(round.number, board.board, chosen));
  };
  const resultButton = (result: BoardResult, face: unknown): TemplateResult =>
    html`<button part="button" title=${describe(result)}
      aria-pressed=${result === board.result} @click=${() => enter(result)}>${face}</button>`;
  const clear = (): void => {
    if (old && !confirm(words.organiser.confirmClear(old))) return;
    control.run((organiser) => organiser.clearResult(round.number, board.board));
  };
  const isLatest = round.number === tournament.rounds.length;
  const more = (): TemplateResult => html`<td class="more stack unprinted">
    <div class="line">
      ${FORFEITS.map((result) => resultButton(result, describe(result)))}
      ${isLatest && (board.result || board.game) ? button(board.result ? words.organiser.clearResult : words.organiser.replay, clear) : nothing}
    </div>
    ${isLatest && !board.result ? pairingControls(control, round, board) : nothing}
  </td>`;
  return html`<td class="entry unprinted">
      ${PLAYED.map((result) => resultButton(result, html`${score(locale, result)} <span class="unseen">${describe(result)}</span>`))}
      ${moreButton(control, key, words.organiser.more)}
    </td>
    ${control.isOpen(key) ? more() : nothing}`;
}

function pairedIn({ boards, bye }: TournamentRound): number[] {
  return [...boards.flatMap(({ white, black }) => [white, black]), ...(bye ? [bye] : [])];
}

function pairingControls(control: Control, round: TournamentRound, board: RoundBoard): unknown {
  const { words, tournament } = control;
  const change = (pairing: PairingChange): unknown =>
    control.run((organiser) => organiser.setPairing(round.number, board.board, pairing));
  const swap = onSubmit((read) =>
    change({ white: Number(read("white")), black: Number(read("black")) }),
  );
  const players = pairedIn(round).map((id): Option => [`${id}`, playerName(control, id)]);
  const seats = COLORS.map((color) =>
    selectField(color, words.game.colors[color], players, `${board[color]}`),
  );
  return html`<div class="line">
      ${button(words.organiser.swapColors, () => change({ white: board.black, black: board.white }))}
      ${button(board.game ? words.organiser.takeOffline : words.organiser.takeOnline, () => change({ online: !board.game }))}
    </div>
    ${
      tournament.system === "swiss"
        ? html`<form class="row" @submit=${swap}>${keyed(pairedIn(round).join(), seats)}<button part="button">${words.organiser.swap}</button></form>`
        : nothing
    }`;
}

/** For those whom a Swiss round left out, such as a late entry. */
function pointsView(control: Control, round: TournamentRound): unknown {
  const { tournament, words } = control;
  const paired = new Set(pairedIn(round));
  const unpaired = tournament.players.filter(({ id }) => !paired.has(id));
  if (tournament.system !== "swiss" || unpaired.length === 0) return nothing;
  const choices = unpaired.map(({ id: player, name }) => {
    const given = round.absent.find((each) => each.player === player)?.points ?? 0;
    const give = (value: string): unknown =>
      control.run((organiser) =>
        organiser.setAbsence(round.number, { player, points: Number(value) }),
      );
    return select(name, absenceOptions(control), given, give);
  });
  return html`<fieldset class="unprinted">
    <legend class="caption muted">${words.organiser.pointsForUnpaired}</legend>
    <div class="tiles">${choices}</div>
  </fieldset>`;
}
