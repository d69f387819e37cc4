import { html, type TemplateResult } from "lit";
import type { GameWords } from "#texts/game";
import type { StudyWords } from "#texts/study";
import type { Position } from "../../core/chess/position.ts";
import { fill } from "../base/language.ts";
import { helpBody } from "../game/help.ts";
import "../board/board.ts";
import { offerLegalMoves, type Shown, type UciMove, viewOf } from "../board/position.ts";
import type { BoardView } from "../board/view.ts";

export type Words = StudyWords & { readonly game: GameWords };

export interface Scene
  extends Shown,
    Pick<BoardView, "orientation" | "shapes" | "onDraw" | "hasPens"> {
  /** Given while the side to move may be played. */
  readonly play?: (uci: string) => void;
}

export function boardView(scene: Scene, words: Words): TemplateResult {
  const { position, play } = scene;
  const view: BoardView<UciMove> = {
    ...scene,
    ...viewOf(scene, words.game),
    movable: play && position.turn,
    movesFrom: offerLegalMoves(position, words.game),
    onMove: ({ uci }) => play?.(uci),
    // This keeps the keyboard's place on the board while it is the other side's move.
    onPress: () => {},
  };
  return html`<div part="board">
    <rookery-board exportparts="promotion, pens, hand" .view=${view}></rookery-board>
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
    ${helpBody(position, words.game)}
  </details>`;
}
