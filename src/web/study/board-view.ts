import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { GameWords } from "#texts/game";
import type { StudyWords } from "#texts/study";
import type { Position } from "../../core/chess/position.ts";
import { fill } from "../base/language.ts";
import { helpView } from "../game/help-view.ts";
import "../board/board.ts";
import { boardMove, goalsOf, marksOf, piecesOf, type UciMove } from "../board/position.ts";
import type { BoardView } from "../board/view.ts";

export type Words = StudyWords & { readonly game: GameWords };

export interface Scene extends Pick<BoardView, "orientation" | "shapes" | "onDraw" | "hasPens"> {
  readonly position: Position;
  /** In UCI. */
  readonly lastMove?: string;
  /** Given while the side to move may be played. */
  readonly play?: (uci: string) => void;
}

export function boardView(scene: Scene, words: Words): TemplateResult {
  const { position, lastMove, play } = scene;
  const view: BoardView<UciMove> = {
    ...scene,
    words: words.game,
    pieces: piecesOf(position, words.game),
    marks: marksOf(position, lastMove),
    goals: goalsOf(position),
    movable: play && position.turn,
    movesFrom: (square) =>
      position
        .legalMoves()
        .filter((move) => move.from !== null)
        .filter(({ from }) => from === square)
        .map((move) => boardMove(position, move, words.game)),
    onMove: ({ uci }) => play?.(uci),
    // This keeps the keyboard's place on the board while it is the other side's move.
    onPress: () => {},
  };
  return html`<div part="board">
    <rookery-board exportparts="promotion, pens" .view=${view}></rookery-board>
  </div>`;
}

/** Names rules that are not the usual ones, and opens to explain them. */
export function rulesView(position: Position, words: Words): unknown {
  const { variant, rules, checksGiven } = position;
  if (variant === "standard") return null;
  const name = (variant === "custom" && rules.name) || words.game.variants[variant];
  const checks = rules.goals?.some(({ type }) => type === "checks")
    ? words.checks(checksGiven)
    : "";
  return html`<details part="help">
    <summary>${fill(words.rules, { name })} ${checks}</summary>
    ${guard([rules, words], () => helpView(rules, words.game))}
  </details>`;
}
