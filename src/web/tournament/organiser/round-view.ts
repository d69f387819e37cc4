import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { COLORS } from "../../../protocol/chess.ts";
import { ok } from "../../../protocol/result.ts";
import type { PairingChange, RoundBoard, TournamentRound } from "../../../protocol/tournament.ts";
import { type Option, selectField } from "../../base/fields.ts";
import { button, onSubmit } from "../../base/forms.ts";
import { fill } from "../../base/language.ts";
import { pairingsView } from "../pairings-view.ts";
import { playerName } from "../screen.ts";
import type { Control } from "./control.ts";
import { type Choice, select } from "./fields.ts";
import { describeResult, resultControls } from "./result-controls.ts";
import { absenceOptions, awaitedView } from "./start-view.ts";

/** A round's pairings, with all that the organiser can do to them. */
export function roundView(control: Control, round: TournamentRound): TemplateResult {
  const { tournament, words } = control;
  const undo = (): void => {
    if (confirm(words.organiser.confirmUndo))
      control.run((organiser) => organiser.undoRound(round.number));
  };
  const isLatest = round.number === tournament.rounds.length;
  return html`${pairingsView(control, round, (board) => boardControls(control, round, board))}
    ${isLatest ? winnersView(control, round) : nothing} ${awaitedView(control)} ${pointsView(control, round)}
    ${isLatest ? html`<div class="unprinted">${button(words.organiser.undo, undo)}</div>` : nothing}`;
}

function boardControls(control: Control, round: TournamentRound, board: RoundBoard): unknown {
  const {
    words: { organiser: words },
    tournament,
  } = control;
  const clear = (): void => {
    const old = board.result && describeResult(control, board, board.result);
    if (old && !confirm(words.confirmClear({ board: board.board, old }))) return;
    control.run((organiser) => organiser.clearResult(round.number, board.board));
  };
  const inLatestRound = (): unknown => [
    board.result || board.game
      ? html`<div>${button(board.result ? words.clearResult : words.replay, clear)}</div>`
      : nothing,
    board.result ? nothing : pairingControls(control, round, board),
  ];
  return resultControls(control, board, {
    key: `board ${round.number} ${board.board}`,
    enter: (result) =>
      control.run((organiser) => organiser.setResult(round.number, board.board, result)),
    more: () => (round.number === tournament.rounds.length ? inLatestRound() : nothing),
  });
}

/** For the pairs of a knockout whom their first game did not part. */
function winnersView(control: Control, round: TournamentRound): unknown {
  const {
    words: { organiser: words },
    tournament,
  } = control;
  const choices = (tournament.bracket?.[round.number - 1] ?? []).flatMap((match) => {
    const boards = round.boards.filter(({ board }) => match.boards.includes(board));
    const first = boards.at(0);
    if (!first?.result || (match.winner && !first.winner)) return [];
    const [white, black] = [first.white, first.black].map((id) => playerName(control, id));
    const name = (value: string): unknown =>
      control.run(async (organiser) => {
        const isPlaying = value && boards.some(({ game, result }) => game && !result);
        if (
          isPlaying &&
          !confirm(words.confirmWinner({ name: playerName(control, Number(value)) }))
        )
          return ok(undefined);
        return await organiser.nameWinner(round.number, first.board, Number(value) || null);
      });
    const options: Choice[] = [
      ["", words.undecided],
      [first.white, white],
      [first.black, black],
    ];
    return select(
      html`<span>${fill(words.match, { white, black })}</span>`,
      options,
      first.winner ?? "",
      name,
    );
  });
  if (choices.length === 0) return nothing;
  return html`<fieldset class="unprinted">
    <legend class="caption muted">${words.nameWinner}</legend>
    <div class="tiles">${choices}</div>
  </fieldset>`;
}

function pairedIn({ boards, bye }: TournamentRound): number[] {
  return [...boards.flatMap(({ white, black }) => [white, black]), ...(bye ? [bye] : [])];
}

function pairingControls(control: Control, round: TournamentRound, board: RoundBoard): unknown {
  const { words, tournament } = control;
  const change = (pairing: PairingChange): unknown =>
    control.run(async (organiser) => {
      const answer = await organiser.setPairing(round.number, board.board, pairing);
      if (answer.ok || answer.error.reason !== "second-bye") return answer;
      const name = playerName(control, Number(answer.error.params?.player));
      if (!confirm(words.organiser.confirmSecondBye({ name }))) return ok(undefined);
      return await organiser.setPairing(round.number, board.board, { ...pairing, secondBye: true });
    });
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
