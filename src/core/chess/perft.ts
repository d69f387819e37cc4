import type { Board } from "./engine/board.ts";
import { generateMoves, MAX_MOVES } from "./engine/generate.ts";
import { boardOf, type Position } from "./position.ts";

/** The number of move sequences of length `depth`. Only mate, stalemate and goals cut one short. */
export function perft(position: Position, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0) throw new RangeError(`Not a depth: ${depth}`);
  if (depth === 0) return 1;
  return count(boardOf(position).clone(), depth, new Int32Array(depth * MAX_MOVES), 0);
}

function count(board: Board, depth: number, moves: Int32Array, start: number): number {
  const end = generateMoves(board, moves, start);
  if (depth === 1) return end - start;
  let sequences = 0;
  for (let at = start; at < end; at++) {
    board.make(moves[at]);
    sequences += count(board, depth - 1, moves, end);
    board.unmake();
  }
  return sequences;
}
