import { readFileSync } from "node:fs";
import type { Board } from "../../src/core/chess/engine/board.ts";
import { generateCaptures, MAX_MOVES } from "../../src/core/chess/engine/generate.ts";
import { PAWN } from "../../src/core/chess/engine/pieces.ts";
import { boardOf } from "../../src/core/chess/position.ts";
import { modelOf } from "../../src/core/computer/evaluation/model.ts";
import { movesNamed, positionOf } from "../../src/core/computer/game-so-far.ts";
import { losesMaterial } from "../../src/core/computer/search/exchange.ts";
import { isQuiet } from "../../src/core/computer/search/material.ts";
import { SCALE } from "../../src/core/study/chances.ts";

/** In centipawns: how much a shallow search overrates the side to move. */
const MOVER_BIAS = 40;
/** One shallow score is noisy. Where its move was played, the scores that follow count this much. */
const HINDSIGHT = 0.75;

export interface Sample {
  readonly board: Board;
  /** The points that the side to move should expect. */
  readonly target: number;
}

export function expectedPoints(score: number): number {
  return 1 / (1 + Math.exp(-score / SCALE));
}

const captures = new Uint16Array(MAX_MOVES);

/** Whether a capture wins well over a pawn, whatever the opponent takes back. */
function canWinPiece(board: Board): boolean {
  const { values } = modelOf(board.tables);
  const moves = captures.subarray(0, generateCaptures(board, captures, 0));
  return moves.some((move) => !losesMaterial(board, values, move, -2 * values[PAWN]));
}

/** The quiet positions in a file that positions.ts wrote. The search resolves the others. */
export function readSamples(path: string): Sample[] {
  const lines = readFileSync(path, "utf8").split("\n").filter(Boolean);
  const samples: Sample[] = [];
  let next: Sample | undefined;
  for (const line of lines.reverse()) {
    const [fen, score, uci] = line.split("\t");
    const position = positionOf({ variant: "standard", fens: [fen] });
    const board = boardOf(position);
    const [best] = movesNamed(position, [uci]);
    let target = expectedPoints(Number(score) - MOVER_BIAS);
    if (next && leadsTo(board, best, next.board)) target += HINDSIGHT * (1 - next.target - target);
    next = { board, target };
    if (!board.inCheck() && isQuiet(board, best) && !canWinPiece(board)) samples.push(next);
  }
  return samples;
}

function leadsTo(board: Board, move: number, other: Board): boolean {
  const after = board.clone();
  after.apply(move);
  return after.hashLow === other.hashLow;
}
