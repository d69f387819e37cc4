// A puzzle of the teacher's own: she sets a position up in the rule editor, and plays its solution.
import { Task } from "@lit/task";
import { html } from "lit";
import { formatFen } from "../../core/chess/notation/format-fen.ts";
import { parseFen } from "../../core/chess/notation/parse-fen.ts";
import { formatSan } from "../../core/chess/notation/san.ts";
import { type Position, replayMove } from "../../core/chess/position.ts";
import { VARIANT_RULES } from "../../core/chess/rules/built-in.ts";
import { startPosition } from "../../core/chess/start.ts";
import type { NamedMove } from "../../core/study/replay.ts";
import { VARIANTS } from "../../protocol/chess.ts";
import { HOMEWORK_LIMITS } from "../../protocol/homework.ts";
import type { Rules } from "../../protocol/rules.ts";
import { button } from "../base/forms.ts";
import { importOnce } from "../base/on-demand.ts";
import { define } from "../base/widget.ts";
import "../board/board.ts";
import { offerLegalMoves, type UciMove, viewOf } from "../board/position.ts";
import type { BoardView } from "../board/view.ts";
import { Source } from "./sources.ts";

const loadEditor = importOnce(() => import("../rules/rules-widget.ts"));

/** Rules that differ from a named variant's only in their start are that variant, and need no explaining. */
function startOf(rules: Rules): Position {
  const gistOf = (document: Rules): string =>
    JSON.stringify(
      Object.entries(document)
        .filter(([field, value]) => value !== undefined && field !== "name" && field !== "start")
        .sort(),
    );
  const start = startPosition(rules);
  const variant = VARIANTS.find((each) => gistOf(VARIANT_RULES[each]) === gistOf(rules));
  const named = variant && parseFen(formatFen(start), variant);
  return named?.ok ? named.value : start;
}

class PositionSource extends Source {
  static override properties = { positions: { state: true }, moves: { state: true } };

  /** The start, and then one after each move. Undefined while she is setting the position up. */
  declare private positions: readonly Position[] | undefined;
  declare private moves: readonly NamedMove[];

  readonly #editor = new Task(this, { args: () => [], task: loadEditor });

  readonly #begin = (rules: Rules, solution: readonly string[] = []): void => {
    this.positions = [startOf(rules)];
    this.moves = [];
    for (const uci of solution) this.#play(uci);
    this.scrollIntoView();
  };

  #play(uci: string): void {
    const { positions = [], moves } = this;
    const position = positions[moves.length];
    const move = position.legalMoves().find((each) => each.uci === uci);
    if (!move || moves.length === HOMEWORK_LIMITS.moves) return;
    this.moves = [...moves, { uci, san: formatSan(position, move) }];
    this.positions = [...positions, replayMove(position, uci)];
  }

  protected override render(): unknown {
    const { positions, moves, words } = this;
    if (positions) return this.#solutionView(positions, moves);
    if (!this.#editor.value) return html`<p class="muted">${words.game.loading}</p>`;
    return html`<rookery-rules class="in-desk" server=${this.desk.server} .picker=${this.#begin}></rookery-rules>`;
  }

  #solutionView(positions: readonly Position[], moves: readonly NamedMove[]): unknown {
    const { game, homework } = this.words;
    const [start, position] = [positions[0], positions[moves.length]];
    const view: BoardView<UciMove> = {
      ...viewOf({ position, before: positions.at(-2), lastMove: moves.at(-1)?.uci }, game),
      orientation: start.turn,
      movable: position.turn,
      movesFrom: offerLegalMoves(position, game),
      onMove: ({ uci }) => this.#play(uci),
    };
    const takeBack = (): void => {
      if (moves.length === 0) return;
      this.moves = moves.slice(0, -1);
      this.positions = positions.slice(0, -1);
    };
    const add = (): void => {
      if (moves.length > 0 && this.basket.add([{ start, moves }])) this.positions = undefined;
    };
    return html`<p>${start.rules.solo ? homework.builder.soloSolution : homework.builder.playSolution}</p>
      <rookery-board .view=${view}></rookery-board>
      <p class="solution" dir="ltr" role="status">${moves.map(({ san }) => san).join(" ")}</p>
      <div class="wrap">
        <button class="primary" part="button" aria-disabled=${moves.length === 0} @click=${add}>${homework.builder.addThis}</button>
        <button aria-disabled=${moves.length === 0} @click=${takeBack}>${game.takeback}</button>
        ${button(homework.builder.changePosition, () => (this.positions = undefined))}
      </div>`;
  }
}

define("rookery-homework-position", PositionSource);
