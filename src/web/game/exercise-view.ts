import { html, nothing, type TemplateResult } from "lit";
import { type Position, replayMove } from "../../core/chess/position.ts";
import type { Color } from "../../protocol/chess.ts";
import { button } from "../base/forms.ts";
import { offerLegalMoves, type UciMove, viewOf } from "../board/position.ts";
import type { BoardView } from "../board/view.ts";
import type { Form } from "./form-view.ts";
import { help, helpNote } from "./help.ts";

export interface Exercise {
  readonly start: Position;
  /** The visitor's side. */
  readonly color: Color;
  readonly orientation: Color;
  /** In UCI. It has been made, and waits for its game. */
  readonly firstMove: string | undefined;
  begin(firstMove?: string): void;
}

/** A board to move on at once. No game exists until the visitor makes the first move. */
export function exerciseView(form: Form, exercise: Exercise): TemplateResult {
  const { words, busy, error } = form;
  const { start, color, orientation, firstMove, begin } = exercise;
  const position = firstMove ? replayMove(start, firstMove) : start;
  const isOwnTurn = start.turn === color;
  const view: BoardView<UciMove> = {
    ...viewOf({ position, lastMove: firstMove, before: start }, words),
    orientation,
    movable: isOwnTurn && !busy ? color : undefined,
    movesFrom: offerLegalMoves(position, words),
    onMove: ({ uci }) => begin(uci),
  };
  const turn = isOwnTurn ? words.yourMove : words.toMove[start.turn];
  // The empty bars keep the board where the game will have it.
  return html`<div class="layout game">
    <div class="play">
      ${helpNote(start, words)}
      <div class="player"></div>
      <div part="board"><rookery-board exportparts="promotion, hand" .view=${view}></rookery-board></div>
      <div class="player"></div>
    </div>
    <div class="panel" part="panel">
      <div class="status" part="status" aria-live="polite" tabindex="-1">
        <p class="title">${busy ? words.connection.connecting : turn}</p>
        <p class="muted">${words.youPlay[color]}</p>
      </div>
      ${isOwnTurn ? nothing : button(words.start, () => begin(), "primary")}
      <p class="error" part="error" role="alert">${error}</p>
    </div>
    ${help(start, words)}
  </div>`;
}
