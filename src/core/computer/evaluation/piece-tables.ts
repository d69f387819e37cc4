import type { Board } from "../../chess/engine/board.ts";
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
import { fileOf, rankOf } from "../../chess/engine/squares.ts";
import { type Tables, tablesOf } from "../../chess/engine/tables.ts";
import { countKind } from "../search/material.ts";
import type { Traits } from "../traits.ts";
import { fromEdge } from "./geometry.ts";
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

function squareBonus(weights: Weights, kind: number, square: number, factor = 1): number {
  const index = 4 * rankOf(square) + fromEdge(fileOf(square));
  return scaled(weights[SQUARE_WEIGHTS[kind - PAWN]], index, factor);
}

export interface PieceTables {
  /** By kind: one plain value, for judging exchanges. A king that can be checked has none. */
  readonly values: Int32Array;
  /** By `piece << 6 | square`: the piece's value there. */
  readonly placement: Int32Array;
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

export function likenessOf(tables: Tables, kind: number): Likeness {
  const reach = averageReach(tables, kind);
  const [{ like, usual }] = [KNIGHT, BISHOP, ROOK, QUEEN]
    .map((like) => ({ like, usual: averageReach(tablesOf("standard"), like) }))
    .sort((one, other) => Math.abs(one.usual - reach) - Math.abs(other.usual - reach));
  return { like, reach, ratio: Math.max(MIN_RATIO, Math.min(reach / usual, MAX_RATIO)) };
}

/** A piece is worth the standard piece that it is most like, in proportion to their reach. */
function tradeValue(weights: Weights, kind: number, { like, ratio }: Likeness): number {
  const asPiece = scaled(weights.value, like - PAWN, ratio);
  const asPawn = scaled(weights.value, 0);
  return kind === PAWN && plain(asPawn) >= plain(asPiece) ? asPawn : asPiece;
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
  const values = new Int32Array(KINDS);
  const placement = new Int32Array(PIECES * 64);
  const mobility = new Int32Array(KINDS * 32);
  const place = (kind: number, value: number, bonus: (square: number) => number): void => {
    values[kind] = plain(value);
    for (let square = 0; square < 64; square++) {
      const worth = traits.givesAway ? tapered(BURDEN, BURDEN) : value + bonus(square);
      placement[(kind << 6) | square] = worth;
      placement[(pieceOf(BLACK, kind) << 6) | (square ^ 56)] = worth;
    }
  };

  for (let kind = PAWN; kind < likenesses.length; kind++) {
    const { like, reach } = likenesses[kind];
    const value = tradeValue(weights, kind, likenesses[kind]) + goalValue(start, kind);
    if (kind === PAWN) place(kind, value, (square) => squareBonus(weights, PAWN, square));
    else if (kind === KING && tables.rules.check !== "none") {
      place(kind, 0, (square) => squareBonus(weights, KING, square, traits.careForKing));
    } else {
      place(kind, value, (square) => {
        const surplus = reachFrom(tables, kind, square) - reach;
        return squareBonus(weights, like, square) + scaled(weights.reach, like - KNIGHT, surplus);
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
  return { values, placement, mobility };
}
