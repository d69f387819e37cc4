import type { Board } from "../../chess/engine/board.ts";
import type { Grid } from "../../chess/engine/grid.ts";
import { SQUARE_SLOTS } from "../../chess/engine/layout.ts";
import { compilePaths } from "../../chess/engine/paths.ts";
import {
  BISHOP,
  BLACK,
  KINDS,
  KING,
  KNIGHT,
  PAWN,
  PIECES,
  pieceOf,
  QUEEN,
  ROOK,
  WHITE,
} from "../../chess/engine/pieces.ts";
import { type Tables, tablesOf } from "../../chess/engine/tables.ts";
import { countKind } from "../search/material.ts";
import type { Traits } from "../traits.ts";
import { fromEdge, usualRank } from "./geometry.ts";
import { averageReach, reachFrom } from "./reach.ts";
import { endOf, middleOf, scaled, tapered } from "./tapered.ts";
import type { Weights } from "./weights.ts";

/** More moves than this add nothing to a piece's mobility. */
export const MAX_MOBILITY = 31;
/** A piece is worth at least this much of a knight, and at most this many queens. */
const MIN_RATIO = 0.1;
const MAX_RATIO = 2;
/** In centipawns, shared among the pieces of a kind that a side must not run out of. */
const VITAL_KIND = 1_500;
/** In centipawns, for each piece that has yet to be given away. */
const BURDEN = -30;
/** In centipawns. With drops a minor piece keeps its value, and the smaller `EVENING`, the nearer the others come. */
const MINOR_VALUE = 330;
const EVENING = 700;
/** In centipawns: what a piece in hand is worth beyond one on an average square. */
const READINESS = 15;

/** `Weights.cramped` has an entry for each number of moves below this. */
const FEW_MOVES = 4;

/** By kind, from the pawn on. */
const SQUARE_WEIGHTS = [
  "pawnSquares",
  "knightSquares",
  "bishopSquares",
  "rookSquares",
  "queenSquares",
  "kingSquares",
] as const;

/** The weights that go into these tables, and that the evaluation does not read itself. */
export const TABLE_WEIGHTS = [...SQUARE_WEIGHTS, "value", "reach", "mobility", "cramped"] as const;

function squareBonus(
  grid: Grid,
  weights: Weights,
  kind: number,
  square: number,
  factor = 1,
): number {
  const index = 4 * usualRank(grid, WHITE, square) + fromEdge(grid.files, grid.fileOf(square));
  return scaled(weights[SQUARE_WEIGHTS[kind - PAWN]], index, factor);
}

export interface PieceTables {
  /** By kind: one plain value, for judging exchanges. A king that can be checked has none. */
  readonly values: Int32Array;
  /** By `piece << 7 | square`: the piece's value there. */
  readonly placement: Int32Array;
  /** By kind: the value of a piece in hand. */
  readonly held: Int32Array;
  /** By `kind << 5 | moves`. */
  readonly mobility: Int32Array;
}

/** What a kind of piece has in common with those of standard chess, for which the weights are. */
export interface Likeness {
  /** The knight, bishop, rook or queen that is nearest to it in reach. */
  readonly like: number;
  readonly reach: number;
  /** Its reach over that piece's. */
  readonly ratio: number;
}

/** By kind. The standard pieces are measured on the same board, so a rook is a rook on any. */
export function likenessesOf(tables: Tables): Likeness[] {
  const { grid, rules } = tables;
  const standard = compilePaths(tablesOf("standard").rules, grid);
  const usuals = [KNIGHT, BISHOP, ROOK, QUEEN].map((like) => ({
    like,
    usual: averageReach(standard, grid, like),
  }));
  return Array.from({ length: rules.pieces.length + 1 }, (_, kind) => {
    const reach = averageReach(tables, grid, kind);
    const [{ like, usual }] = usuals.toSorted(
      (one, other) => Math.abs(one.usual - reach) - Math.abs(other.usual - reach),
    );
    return { like, reach, ratio: Math.max(MIN_RATIO, Math.min(reach / usual, MAX_RATIO)) };
  });
}

/** A piece is worth the standard piece that it is most like, in proportion to their reach. */
function tradeValue(weights: Weights, kind: number, { like, ratio }: Likeness): number {
  const asPiece = scaled(weights.value, like - PAWN, ratio);
  const asPawn = scaled(weights.value, 0);
  return kind === PAWN && plain(asPawn) >= plain(asPiece) ? asPawn : asPiece;
}

/** Where any piece can be dropped with check, a great one is less ahead of a small one. */
function evenedOut(value: number): number {
  const worth = (plain(value) * (EVENING + MINOR_VALUE)) / (EVENING + plain(value));
  return tapered(worth, worth);
}

/** What a piece is worth besides, if the side that has none of its kind left loses. */
function goalValue(start: Board, kind: number): number {
  const { goals } = start.tables;
  if (!goals.some((goal) => goal.type === "capture-all" && goal.kind === kind)) return 0;
  const count = Math.max(1, countKind(start, WHITE, kind), countKind(start, BLACK, kind));
  return tapered(VITAL_KIND / count, VITAL_KIND / count);
}

function plain(score: number): number {
  return (middleOf(score) + endOf(score)) >> 1;
}

export function buildPieceTables(
  start: Board,
  weights: Weights,
  traits: Traits,
  likenesses: readonly Likeness[],
): PieceTables {
  const { tables } = start;
  const { grid } = tables;
  const values = new Int32Array(KINDS);
  const held = new Int32Array(KINDS);
  const placement = new Int32Array(PIECES * SQUARE_SLOTS);
  const mobility = new Int32Array(KINDS * 32);
  const burden = tapered(BURDEN, BURDEN);
  const place = (kind: number, value: number, bonus: (square: number) => number): void => {
    values[kind] = plain(value);
    held[kind] = traits.givesAway ? burden : value + tapered(READINESS, READINESS);
    for (let square = 0; square < grid.size; square++) {
      const worth = traits.givesAway ? burden : value + bonus(square);
      const mirrored = grid.squareAt(grid.fileOf(square), grid.rankFor(BLACK, square));
      placement[(kind << 7) | square] = worth;
      placement[(pieceOf(BLACK, kind) << 7) | mirrored] = worth;
    }
  };

  for (let kind = PAWN; kind < likenesses.length; kind++) {
    const { like, reach } = likenesses[kind];
    const traded = tradeValue(weights, kind, likenesses[kind]);
    const value = (tables.rules.drops ? evenedOut(traded) : traded) + goalValue(start, kind);
    if (kind === PAWN) place(kind, value, (square) => squareBonus(grid, weights, PAWN, square));
    else if (kind === KING && tables.rules.check !== "none") {
      place(kind, 0, (square) => squareBonus(grid, weights, KING, square, traits.careForKing));
    } else {
      place(kind, value, (square) => {
        const surplus = reachFrom(tables, kind, square) - reach;
        return (
          squareBonus(grid, weights, like, square) + scaled(weights.reach, like - KNIGHT, surplus)
        );
      });
    }
    // Where pieces are given away, every move is a way out of having to take one.
    const par = traits.givesAway ? 1 : Math.sqrt(reach);
    for (let moves = 0; moves <= MAX_MOBILITY; moves++) {
      const surplus = Math.sqrt(moves + 1) - par;
      const cramped =
        moves < FEW_MOVES ? scaled(weights.cramped, FEW_MOVES * (like - KNIGHT) + moves) : 0;
      mobility[(kind << 5) | moves] = scaled(weights.mobility, like - KNIGHT, surplus) + cramped;
    }
  }
  return { values, placement, held, mobility };
}
