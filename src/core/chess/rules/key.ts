import type { Goal, Rules } from "../../../protocol/rules.ts";
import { formatFen } from "../notation/format-fen.ts";
import { startPosition } from "../start.ts";
import { movesKey, ruleSetOf } from "./rule-set.ts";

/**
 * The same text for equal documents, whatever their order of keys, their spelling of moves and the
 * defaults that they spell out. Names count. It runs to a few kilobytes: hash it to use it as an id.
 */
export function rulesKey(rules: Rules): string {
  const { files, ranks, drops, explosions, solo, ...set } = ruleSetOf(rules);
  return JSON.stringify({
    ...set,
    start: formatFen(startPosition(rules)),
    pieces: set.pieces.map(({ letter, name, rays, usual }) => [
      letter,
      name,
      usual || [...new Set(rays.map((half) => movesKey(half, { files, ranks })))],
    ]),
    promoteTo: [...set.promoteTo].sort().join(""),
    enPassant: set.enPassant && set.doubleStep !== false,
    goals: set.goals.map(goalKey),
    // History stores these keys, so a field that a document does not use must not change its key.
    ...(drops && { drops }),
    ...(explosions && { explosions }),
    ...(solo && { solo }),
  });
}

function goalKey(goal: Goal): unknown[] {
  if (goal.type === "lose-all" || goal.type === "bare-king") return [goal.type];
  if (goal.type === "checks") return [goal.type, goal.count];
  if (goal.type === "capture-all") return [goal.type, goal.piece];
  const squares = [goal.white, goal.black].map((list) => [...new Set(list)].sort().join(""));
  return [goal.type, goal.piece, ...squares, goal.lastReply ?? false];
}
