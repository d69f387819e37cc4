import type { Board } from "../chess/engine/board.ts";
import { type Position, parseFen, type Rules, type Variant } from "../chess/index.ts";
import { toMove } from "../chess/notation/uci.ts";
import { boardOf, legalCodesOf } from "../chess/position.ts";

/** A game is drawn before a position older than this can recur. */
const MAX_REVERSIBLE_PLIES = 150;
/** Where taken pieces come back, a position can recur after captures. Longer cycles go unnoticed. */
const CYCLE_WITH_DROPS = 16;

export interface GameSoFar {
  /** A named variant, or a rule document. */
  readonly variant: Variant | Rules;
  /** Canonical FENs, one a ply. The last is the present position. */
  readonly fens: readonly string[];
}

/** The present position, or an earlier one. The FENs are the caller's own, so a bad one throws. */
export function positionOf({ variant, fens }: GameSoFar, pliesAgo = 0): Position {
  const parsed = parseFen(fens[fens.length - 1 - pliesAgo] ?? "", variant);
  if (!parsed.ok) throw new RangeError(`The computer cannot read its game: ${parsed.error.detail}`);
  return parsed.value;
}

/** How far back a position may have stood before. */
export function reversiblePlies(board: Board): number {
  return Math.max(board.halfmoves, board.tables.rules.drops ? CYCLE_WITH_DROPS : 0);
}

/** The positions that could still recur, oldest first, ending with the present one. */
export function recentBoards(game: GameSoFar): Board[] {
  const oldest = Math.min(
    reversiblePlies(boardOf(positionOf(game))),
    game.fens.length - 1,
    MAX_REVERSIBLE_PLIES,
  );
  return Array.from({ length: oldest + 1 }, (_, nth) => boardOf(positionOf(game, oldest - nth)));
}

/** The codes of the legal moves that a list names, or of all if there is no list. */
export function movesNamed(position: Position, names?: readonly string[]): readonly number[] {
  const legal = legalCodesOf(position);
  if (!names) return legal;
  const named = legal.filter((move) => names.includes(toMove(boardOf(position), move).uci));
  if (named.length === 0) throw new RangeError("None of the moves to search is legal");
  return named;
}
