import { generateMoves } from "../../chess/engine/generate.ts";
import { NULL_MOVE } from "../../chess/engine/move-code.ts";
import type { Pausing } from "./alpha-beta.ts";
import { mayCheck } from "./checks.ts";
import { DRAW } from "./scores.ts";
import type { Tree } from "./tree.ts";

/**
 * A move that wins within `moves` moves against every defence, or NULL_MOVE. It prunes nothing,
 * so it finds the quiet moves that the main search prunes. It gives up at `limit` nodes.
 */
export function* findMate(tree: Tree, moves: number, limit: number, start = 0): Pausing {
  const { board, order } = tree;
  if (tree.isFull(start)) return NULL_MOVE;
  const endsInCheck = moves === 1 && tree.model.traits.onlyMateWins;
  const end = generateMoves(board, order.moves, start);
  for (let at = start; at < end && tree.nodes < limit; at++) {
    if (tree.nodes >= tree.pauseAt) yield;
    const move = order.moves[at];
    if (endsInCheck && !mayCheck(board, move)) continue;
    tree.make(move);
    const mates = (!endsInCheck || tree.inCheck) && (yield* isLost(tree, moves - 1, limit, end));
    tree.unmake();
    if (!mates) continue;
    tree.lines.keep(tree.ply, move);
    return move;
  }
  return NULL_MOVE;
}

function* isLost(tree: Tree, moves: number, limit: number, start: number): Pausing<boolean> {
  const { board, order, ply } = tree;
  if (tree.isFull(start)) return false;
  const end = generateMoves(board, order.moves, start);
  if (end === start) return tree.finalScore() < DRAW;
  if (moves === 0 || tree.isDrawnByMoveRule() || tree.repetitions() > 0) return false;

  order.prioritise(tree, start, end, NULL_MOVE);
  for (let at = start; at < end; at++) {
    const defence = order.pick(tree, at, end);
    tree.make(defence);
    const mate = yield* findMate(tree, moves, limit, end);
    tree.unmake();
    if (mate === NULL_MOVE) return false;
    if (tree.lines.length(ply + 1) >= tree.lines.length(ply)) tree.lines.keep(ply, defence);
  }
  return true;
}
