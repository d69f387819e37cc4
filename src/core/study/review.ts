import type { Analysis } from "../computer/index.ts";
import { movesToMate } from "../computer/search/scores.ts";
import { type Evaluation, forWhite, winningChances } from "./chances.ts";
import { type NamedMove, type PlayedGame, type Progress, Replay } from "./replay.ts";

const NODES_A_POSITION = 32_000;
/** The far end of a principal variation is little more than a guess. */
const MAX_BETTER_PLIES = 10;

/** If the search's own choice turns out worse by this much, another move is looked for. */
const SURPRISE = 0.08;
/** In centipawns. */
const HOPELESS = -1_000;

type Verdict = Pick<Analysis, "score" | "mate" | "pv">;

export type Judgement = "inaccuracy" | "mistake" | "blunder";

/** The least loss of winning chances that earns each, as on Lichess. */
const THRESHOLDS: readonly (readonly [Judgement, number])[] = [
  ["blunder", 0.3],
  ["mistake", 0.2],
  ["inaccuracy", 0.1],
];

export interface ReviewRequest extends PlayedGame {
  /** For each position: 32,000 unless given. */
  readonly nodes?: number;
}

export interface ReviewedMove extends NamedMove {
  /** Of the position after the move. */
  readonly evaluation: Evaluation;
  /** The winning chances that the mover gave up, from 0 to 2. */
  readonly loss: number;
  readonly judgement: Judgement | null;
  /** The line to have played instead. Empty unless the move has a judgement. */
  readonly better: readonly NamedMove[];
}

export interface Review {
  /** Of the position before the first move. */
  readonly start: Evaluation;
  readonly moves: readonly ReviewedMove[];
}

/** Reviews a game. Each `next()` does a few milliseconds of the work. To cancel, stop calling it. */
export function* review(request: ReviewRequest): Generator<Progress, Review, void> {
  return yield* reviewFrom(new Replay(request), 0, request.nodes);
}

/** Reviews only a game's last move, such as another try at a mistake. */
export function* reviewLastMove(request: ReviewRequest): Generator<Progress, ReviewedMove, void> {
  const last = request.moves.length - 1;
  if (last < 0) throw new RangeError("There is no move to review");
  return (yield* reviewFrom(new Replay(request), last, request.nodes)).moves[0];
}

/** It goes backwards, so that each position is judged knowing what the game's next move led to. */
function* reviewFrom(
  game: Replay,
  first: number,
  nodes = NODES_A_POSITION,
): Generator<Progress, Review, void> {
  const last = game.moves.length;
  const { solo } = game.positions[0].rules;
  const total = last + 1 - first;
  const moves: ReviewedMove[] = [];
  let after: Verdict = yield* game.analyse(last, { nodes }, { done: 0, total });
  for (let ply = last - 1; ply >= first; ply--) {
    const played = withMove(game.moves[ply].uci, after, solo);
    const best = yield* bestAt(game, ply, played, nodes, { done: last - ply, total });
    const evaluation = forWhite(after, game.positions[ply + 1].turn);
    const loss = winningChances(best.score) - winningChances(played.score);
    const judgement = judge(loss, best, played, solo);
    const better = judgement ? game.branch(ply, best.pv.slice(0, MAX_BETTER_PLIES)).moves : [];
    moves.push({ ...game.moves[ply], evaluation, loss, judgement, better });
    after = best;
  }
  return { start: forWhite(after, game.positions[first].turn), moves: moves.reverse() };
}

/** What a move is worth to the side that makes it, given the position that it leads to. */
function withMove(uci: string, after: Verdict, solo = false): Verdict {
  const pv = [uci, ...after.pv];
  if (solo)
    return after.mate === null
      ? { ...after, pv }
      : { score: after.score - 2, mate: after.mate + 1, pv };
  // A forced win is one ply further off.
  const score = (after.mate === null ? 0 : Math.sign(after.score)) - after.score;
  return { score, mate: movesToMate(score), pv };
}

/** The better of the move that was played and the search's own choice. */
function* bestAt(
  game: Replay,
  ply: number,
  played: Verdict,
  nodes: number,
  progress: Progress,
): Generator<Progress, Verdict, void> {
  let rival = yield* game.analyse(ply, { nodes }, progress);
  // The game was played on past an automatic draw.
  if (rival.pv.length === 0) return played;
  if (rival.pv[0] === played.pv[0]) {
    const searchMoves = game.movesBesides(ply, played.pv[0]);
    const surprise = winningChances(rival.score) - winningChances(played.score);
    if (surprise < SURPRISE || searchMoves.length === 0) return played;
    rival = yield* game.analyse(ply, { nodes, searchMoves }, progress);
  }
  return rival.score > played.score ? rival : played;
}

function judge(loss: number, best: Verdict, played: Verdict, solo = false): Judgement | null {
  // In an exercise for one, the point is to be quick.
  if (solo && played.mate !== null) return played.score < best.score ? "inaccuracy" : null;
  const byLoss = THRESHOLDS.find(([, least]) => loss >= least)?.[0] ?? null;
  // Far behind there are few chances left to lose, but to walk into mate is still a mistake.
  const allowsMate = played.mate !== null && played.score < 0 && best.score > HOPELESS;
  return allowsMate && byLoss !== "blunder" ? "mistake" : byLoss;
}
