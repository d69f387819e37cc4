// The viewer's work for the engine. The engine is large, so this file is downloaded on first use.
import { endingOf, formatFen } from "../../core/chess/index.ts";
import { type Analysis, analyse } from "../../core/computer/index.ts";
import type { PgnRecord } from "../../core/pgn/index.ts";
import { type Evaluation, forWhite } from "../../core/study/chances.ts";
import { type NamedMove, type Progress, playedGameOf, Replay } from "../../core/study/replay.ts";
import { type Review, review, reviewLastMove } from "../../core/study/review.ts";
import { historyOf, type TreeNode } from "../../core/study/tree.ts";
import { inSlices } from "./slices.ts";

/** A few seconds' work. Then the engine stops, to spare a phone's battery. */
const NODES = 1_500_000;
const SHOWN_PLIES = 10;

export interface BestLine {
  readonly node: TreeNode;
  readonly evaluation: Evaluation;
  readonly moves: readonly NamedMove[];
  readonly depth: number;
}

/** Reports a position's best line each time that the search has gone deeper. */
export async function findBestLine(
  node: TreeNode,
  signal: AbortSignal,
  report: (line: BestLine) => void,
): Promise<void> {
  const { position } = node;
  if (endingOf(position)?.winner === null) {
    return report({ node, evaluation: { score: 0, mate: null }, moves: [], depth: 0 });
  }
  const variant = position.rules;
  const fens = historyOf(node)
    .slice(-position.halfmoves - 1)
    .map((each) => formatFen(each.position));
  let depth = 0;
  const show = (analysis: Analysis): void => {
    const { moves } = new Replay({
      variant,
      fen: fens.at(-1),
      moves: analysis.pv.slice(0, SHOWN_PLIES),
    });
    depth = analysis.depth;
    report({ node, evaluation: forWhite(analysis, position.turn), moves, depth });
  };
  const search = analyse({ variant, fens, nodes: NODES });
  show(await inSlices(search, signal, (analysis) => analysis.depth > depth && show(analysis)));
}

export function reviewGame(
  game: PgnRecord,
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<Review> {
  return inSlices(review(playedGameOf(game)), signal, report);
}

/** Whether a review would leave this move unmarked, if it were played after `ply` moves. */
export async function isGoodMove(
  game: PgnRecord,
  ply: number,
  uci: string,
  signal: AbortSignal,
): Promise<boolean> {
  const played = playedGameOf(game);
  const check = reviewLastMove({ ...played, moves: [...played.moves.slice(0, ply), uci] });
  return (await inSlices(check, signal)).judgement === null;
}
