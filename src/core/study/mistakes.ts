// Turns the mistakes of a reviewed game into puzzles.
import type { Color } from "../chess/index.ts";
import type { PgnVariation } from "../pgn/index.ts";
import { winningChances } from "./chances.ts";
import { type PlayedGame, type Progress, Replay } from "./replay.ts";
import { review } from "./review.ts";
import { GOOD_MOVE_NAG, type Puzzle } from "./solving.ts";

const NODES = 12_000;
/** A move that gives up less of the winning chances than this is not even an inaccuracy. */
const TOLERANCE = 0.1;

/** One puzzle for each of a side's mistakes and blunders. Any move that is about as good as the best solves it. */
export function* puzzlesOfMistakes(
  played: PlayedGame,
  side: Color,
): Generator<Progress, Puzzle[], void> {
  const { moves } = yield* review(played);
  const game = new Replay(played);
  const puzzles: Puzzle[] = [];
  for (const [ply, { judgement, better }] of moves.entries()) {
    const start = game.positions[ply];
    if (start.turn !== side || (judgement !== "mistake" && judgement !== "blunder")) continue;
    const variations = yield* otherGoodMoves(game, ply, better[0].uci);
    const opening =
      ply > 0 ? { ...game.moves[ply - 1], before: game.positions[ply - 1] } : undefined;
    puzzles.push({ start, opening, moves: [{ ...better[0], variations }] });
  }
  return puzzles;
}

function* otherGoodMoves(
  game: Replay,
  ply: number,
  best: string,
): Generator<Progress, PgnVariation[], void> {
  const progress = { done: 1, total: 1 };
  const { score } = yield* game.analyse(ply, { nodes: NODES, searchMoves: [best] }, progress);
  const variations: PgnVariation[] = [];
  let searchMoves = game.movesBesides(ply, best).filter((uci) => uci !== game.moves[ply].uci);
  while (searchMoves.length > 0) {
    const next = yield* game.analyse(ply, { nodes: NODES, searchMoves }, progress);
    if (next.pv.length === 0 || winningChances(score) - winningChances(next.score) >= TOLERANCE)
      break;
    const [move] = game.branch(ply, [next.pv[0]]).moves;
    variations.push({ moves: [{ ...move, nags: [GOOD_MOVE_NAG] }] });
    searchMoves = searchMoves.filter((uci) => uci !== move.uci);
  }
  return variations;
}
