import type { Board } from "../../chess/engine/board.ts";
import { deadOutcome } from "../../chess/engine/dead-positions.ts";
import { generateMoves } from "../../chess/engine/generate.ts";
import { earlyOutcome, NOBODY } from "../../chess/engine/goals.ts";
import { NULL_MOVE } from "../../chess/engine/move-code.ts";
import { finalOutcome } from "../../chess/engine/outcome.ts";
import { evaluate } from "../evaluation/evaluate.ts";
import { type Model, modelOf } from "../evaluation/model.ts";
import { reversiblePlies } from "../game-so-far.ts";
import { isKingInDanger } from "./checks.ts";
import { effortOf } from "./effort.ts";
import { arrivalOf, NO_ARRIVAL } from "./history.ts";
import { Lines } from "./lines.ts";
import { hasAtMost, isQuiet } from "./material.ts";
import { MoveOrder } from "./move-order.ts";
import { DRAW, MATE, MAX_PLY, NO_EVALUATION } from "./scores.ts";
import { MISS, Transpositions } from "./transpositions.ts";

/** The referee is asked whether a position is dead only with so few men, since it is slow to say. */
const FEW_MEN = 4;
/** In centipawns. Both of two evaluations in a row include a bonus for having the move. */
const MOVE_BONUSES = 30;

/** The tables that a search works in. Only one search at a time may use them. */
export interface Memory {
  readonly table: Transpositions;
  readonly order: MoveOrder;
}

export function createMemory(entries: number): Memory {
  return { table: new Transpositions(entries), order: new MoveOrder() };
}

/** Whether the searcher fails to notice a capture. */
export type Overlooks = (board: Board, move: number) => boolean;

/** One search's place in the game tree, and what it has spent. */
export class Tree {
  readonly board: Board;
  readonly model: Model;
  readonly table: Transpositions;
  readonly order: MoveOrder;
  readonly overlooks: Overlooks | null;
  /** About how many ordinary nodes each of its own costs. */
  readonly effort: number;
  /** By ply: the evaluation, and the move that led there. */
  readonly evaluations = new Int32Array(MAX_PLY + 1);
  readonly playedMoves = new Int32Array(MAX_PLY + 1);
  readonly lines = new Lines();
  ply = 0;
  nodes = 0;
  /** The search yields once it has visited this many nodes. */
  pauseAt = 0;
  /** No move is extended from this ply on. */
  extendUntil = 0;
  /** The hashes of the game's positions and then of the line's, two words each. */
  readonly #hashes: Int32Array;
  /** By ply: the arrival of the move that led there, and whether that move was quiet. */
  readonly #arrivals = new Uint16Array(MAX_PLY + 1);
  readonly #quiets = new Uint8Array(MAX_PLY + 1);
  readonly #checks = new Uint8Array(MAX_PLY + 1);
  readonly #rootIndex: number;
  readonly #drawClock: number;
  readonly #usesNetwork: boolean;

  /** `game` holds the positions that could still recur, and ends with the present one. */
  constructor(game: readonly Board[], memory: Memory, overlooks: Overlooks | null) {
    this.#rootIndex = game.length - 1;
    this.board = game[this.#rootIndex].clone();
    this.model = modelOf(this.board.tables);
    this.effort = effortOf(this.board);
    this.table = memory.table;
    this.order = memory.order;
    this.overlooks = overlooks;
    // A searcher that overlooks captures stands for a beginner, and has no such fine judgement.
    this.#usesNetwork = this.model.traits.suitsNetwork && overlooks === null;
    this.#hashes = new Int32Array(2 * (game.length + MAX_PLY));
    this.#hashes.set(game.flatMap((board) => [board.hashLow, board.hashHigh]));
    // An opponent who has let the fifty-move claim go by is playing on to seventy-five.
    this.#drawClock = this.board.halfmoves > 100 ? 150 : 100;
    this.#checks[0] = Number(isKingInDanger(this.board));
    this.table.clear();
    this.order.clear();
  }

  /** A threat to blow up the king counts as a check. */
  get inCheck(): boolean {
    return this.#checks[this.ply] !== 0;
  }

  get lastArrival(): number {
    return this.#arrivals[this.ply];
  }

  make(move: number): void {
    const { board } = this;
    const ply = ++this.ply;
    this.playedMoves[ply] = move;
    this.#arrivals[ply] = move === NULL_MOVE ? NO_ARRIVAL : arrivalOf(board, move);
    this.#quiets[ply] = move !== NULL_MOVE && isQuiet(board, move) ? 1 : 0;
    board.make(move);
    this.nodes++;
    this.lines.clear(ply);
    this.#checks[ply] = isKingInDanger(board) ? 1 : 0;
    const index = 2 * (this.#rootIndex + ply);
    this.#hashes[index] = board.hashLow;
    this.#hashes[index + 1] = board.hashHigh;
  }

  unmake(): void {
    this.board.unmake();
    this.ply--;
  }

  /**
   * Rates the quiet move that led here by how it changed the evaluation. A search starts with an
   * empty history, and cutoffs alone are slow to fill it.
   */
  rateLastMove(): void {
    const { evaluations, ply } = this;
    if (!this.#quiets[ply] || evaluations[ply - 1] === NO_EVALUATION) return;
    const gain = MOVE_BONUSES - evaluations[ply] - evaluations[ply - 1];
    const bonus = 15 * Math.max(-60, Math.min(gain, 60));
    this.order.history.rate(this.board.turn ^ 1, this.playedMoves[ply], bonus);
  }

  /** How often the position has stood before, in the game and in the line. */
  repetitions(): number {
    const { board, ply } = this;
    const reach = Math.min(reversiblePlies(board), this.#rootIndex + ply);
    let count = 0;
    for (let back = 2; back <= reach; back += 2) {
      if (this.#isNullMoveAt(ply - back + 1) || this.#isNullMoveAt(ply - back + 2)) break;
      const index = 2 * (this.#rootIndex + ply - back);
      if (this.#hashes[index] === board.hashLow && this.#hashes[index + 1] === board.hashHigh) {
        count++;
      }
    }
    return count;
  }

  /** `start` is where a move list may be written. */
  hasMoves(start: number): boolean {
    return generateMoves(this.board, this.order.moves, start) > start;
  }

  /**
   * The score if the game has ended in a way that the evaluation would not notice, or null. Mate
   * and a drawn stalemate are left to be found when the moves are generated.
   */
  endingScore(start: number): number | null {
    const { board } = this;
    const { endsEarly, rules } = board.tables;
    const over =
      rules.stalemate === "draw" ? endsEarly && earlyOutcome(board) : !this.hasMoves(start);
    if (over) return this.finalScore();
    return board.halfmoves === 0 && hasAtMost(board, FEW_MEN) && deadOutcome(board) ? DRAW : null;
  }

  /** The score for a side to move that has no legal move. */
  finalScore(): number {
    const { winner } = finalOutcome(this.board);
    if (winner === NOBODY) return DRAW;
    return winner === this.board.turn ? MATE - this.ply : this.ply - MATE;
  }

  /** Whether the halfmove clock makes this a draw, unless it is mate. */
  isDrawnByMoveRule(): boolean {
    return this.board.halfmoves >= this.#drawClock;
  }

  /** Whether the line is too long to go on, with its next move list at `start`. */
  isFull(start: number): boolean {
    return this.ply >= MAX_PLY || !this.order.hasRoom(start);
  }

  /** The evaluation, from the position's entry in the table if it has one. */
  evaluate(entry: number): number {
    if (entry !== MISS) return this.table.evaluation(entry);
    return evaluate(this.board, this.model, this.#usesNetwork);
  }

  /** A score for a position that cannot be searched any further. */
  guess(): number {
    return this.scaleByHalfmoves(this.evaluate(MISS));
  }

  /** Scales a lead down as the halfmove clock rises, so that the search makes progress. */
  scaleByHalfmoves(evaluation: number): number {
    const elapsed = Math.min(this.board.halfmoves, 100);
    return ((evaluation * (256 - elapsed)) / 256) | 0;
  }

  #isNullMoveAt(ply: number): boolean {
    return ply > 0 && this.playedMoves[ply] === NULL_MOVE;
  }
}
