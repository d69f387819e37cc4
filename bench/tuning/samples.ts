import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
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
const MOVER_BIAS = 25;
/** One shallow score is noisy. Where its move was played, the scores that follow count this much. */
const HINDSIGHT = 0.75;

export interface Sample {
  readonly board: Board;
  /** The points that the side to move should expect. */
  readonly target: number;
}

interface Scored {
  readonly board: Board;
  readonly score: number;
  readonly best: number;
}

export function expectedPoints(score: number): number {
  return 1 / (1 + Math.exp(-score / SCALE));
}

/** The quiet positions in a file that positions.ts wrote. The search resolves the others. */
export async function* readSamples(path: string): AsyncGenerator<Sample> {
  let run: Scored[] = [];
  for await (const line of createInterface({ input: createReadStream(path) })) {
    const [fen, score, uci] = line.split("\t");
    const position = positionOf({ variant: "standard", fens: [fen] });
    const board = boardOf(position);
    const last = run.at(-1);
    if (last && !leadsTo(last, board)) {
      yield* samplesOf(run);
      run = [];
    }
    run.push({ board, score: Number(score), best: movesNamed(position, [uci])[0] });
  }
  yield* samplesOf(run);
}

/** In a run, each position's best move leads to the next. */
function* samplesOf(run: readonly Scored[]): Generator<Sample> {
  let next: number | undefined;
  for (const { board, score, best } of run.toReversed()) {
    let target = expectedPoints(score - MOVER_BIAS);
    if (next !== undefined) target += HINDSIGHT * (1 - next - target);
    next = target;
    if (!board.inCheck() && isQuiet(board, best) && !canWinPiece(board)) yield { board, target };
  }
}

function leadsTo({ board, best }: Scored, other: Board): boolean {
  const after = board.clone();
  after.apply(best);
  return after.hashLow === other.hashLow;
}

const captures = new Int32Array(MAX_MOVES);

/** Whether a capture wins well over a pawn, whatever the opponent takes back. */
function canWinPiece(board: Board): boolean {
  const { values } = modelOf(board.tables);
  const moves = captures.subarray(0, generateCaptures(board, captures, 0));
  return moves.some((move) => !losesMaterial(board, values, move, -2 * values[PAWN]));
}
