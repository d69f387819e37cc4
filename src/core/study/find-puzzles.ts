import { splitUci } from "../chess/index.ts";
import { type NamedMove, type PlayedGame, type Progress, Replay } from "./replay.ts";

/** Every position gets a glance, and those that look won get a proper search. */
const GLANCE_NODES = 10_000;
const PROOF_NODES = 100_000;
/** In centipawns: the least that the solution must bring, and the most that any other move may. */
const WINNING = 250;
const NOT_WINNING = 100;
const MAX_SOLUTION_PLIES = 7;

export interface FoundPuzzle {
  /** How many of the game's moves come before it. */
  readonly ply: number;
  readonly fen: string;
  /** The solver's moves and the replies between them. The solver moves first and last. */
  readonly solution: readonly NamedMove[];
}

/** Finds a game's positions in which exactly one move wins. It works in slices, as `review` does. */
export function* findPuzzles(played: PlayedGame): Generator<Progress, FoundPuzzle[], void> {
  const game = new Replay(played);
  const total = game.positions.length;
  if (game.positions[0].rules.solo) {
    // An exercise for one is a puzzle as it stands.
    const { mate, pv } = yield* game.analyse(0, {}, { done: 0, total });
    return mate ? [{ ply: 0, fen: game.fens[0], solution: game.branch(0, pv).moves }] : [];
  }
  const puzzles: FoundPuzzle[] = [];
  let wasWon = false;
  for (let ply = 0; ply < total; ply++) {
    const progress = { done: ply, total };
    const glance = yield* game.analyse(ply, { nodes: GLANCE_NODES }, progress);
    // To take back, and so keep a lead that was there before, is no puzzle.
    const takesBack =
      wasWon && splitUci(glance.pv[0] ?? "").to === splitUci(game.moves[ply - 1].uci).to;
    wasWon = glance.score <= -WINNING;
    const hasChoice = game.positions[ply].legalMoves().length > 1;
    if (glance.score < WINNING || takesBack || !hasChoice) continue;
    if (puzzles.some((known) => isCovered(known, ply, glance.pv[0]))) continue;
    if (yield* hasRival(game, ply, glance.pv[0], GLANCE_NODES, progress)) continue;
    const solution = yield* solve(game, ply, progress);
    if (solution.length > 0) puzzles.push({ ply, fen: game.fens[ply], solution });
  }
  return puzzles;
}

/** Whether a winning move belongs to a puzzle just before, or is the same chance missed again. */
function isCovered({ ply: start, solution }: FoundPuzzle, ply: number, move: string): boolean {
  return ply - start <= MAX_SOLUTION_PLIES && solution.some(({ uci }) => uci === move);
}

/** The winning line for as long as it is the only one. Any move that wins at once may end it. */
function* solve(
  game: Replay,
  ply: number,
  progress: Progress,
): Generator<Progress, NamedMove[], void> {
  let solution: string[] = [];
  let reply: string[] = [];
  while (solution.length < MAX_SOLUTION_PLIES) {
    const line = game.branch(ply, [...solution, ...reply]);
    const end = line.moves.length;
    const best = yield* line.analyse(end, { nodes: PROOF_NODES }, progress);
    if (best.score < WINNING || best.pv.length === 0) break;
    const endsIt = solution.length > 0 && best.mate === 1 && best.pv.length === 1;
    if (!endsIt && (yield* hasRival(line, end, best.pv[0], PROOF_NODES, progress))) break;
    solution = [...solution, ...reply, best.pv[0]];
    reply = best.pv.slice(1, 2);
    if (reply.length === 0) break;
  }
  return game.branch(ply, solution).moves;
}

/** Whether a move other than `best` might win too. */
function* hasRival(
  game: Replay,
  ply: number,
  best: string,
  nodes: number,
  progress: Progress,
): Generator<Progress, boolean, void> {
  const searchMoves = game.movesBesides(ply, best);
  if (searchMoves.length === 0) return false;
  return (yield* game.analyse(ply, { nodes, searchMoves }, progress)).score > NOT_WINNING;
}
