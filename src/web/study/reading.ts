// One game as its reader has it: where she is, and what she has added. The tab stores her changes.
import { formatPgn, type PgnRecord, parsePgn } from "../../core/pgn/index.ts";
import { withAnalysis, withMarks } from "../../core/study/annotate.ts";
import type { Review } from "../../core/study/review.ts";
import { GameTree, type Path, type TreeNode } from "../../core/study/tree.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import type { Shape } from "../board/shapes.ts";
import { withShapes } from "./comments.ts";
import { fingerprint } from "./source.ts";

export interface Reading {
  /** As its author wrote it. */
  readonly original: PgnRecord;
  readonly tree: GameTree;
  /** The position that is shown. */
  readonly node: TreeNode;
  /** Its marks stay out of the tree, so that they can be told from the author's. */
  readonly review?: Review;
  readonly isChanged: boolean;
}

function keyOf({ tags, comments, moves }: PgnRecord): string {
  return `study:${fingerprint(JSON.stringify([tags, comments, moves]))}`;
}

export function openReading(original: PgnRecord): Reading {
  const key = keyOf(original);
  const [stored] = parsePgn(readStorage("tab", key) ?? "");
  const tree = new GameTree(stored?.ok ? stored.value : original);
  const review = (stored?.ok && readStorage<Review>("tab", `${key}:review`)) || undefined;
  return { original, tree, node: tree.root, review, isChanged: Boolean(stored?.ok) };
}

function save(reading: Reading): Reading {
  const { original, tree, review } = reading;
  const key = keyOf(original);
  const text = formatPgn(tree.record);
  const isChanged = review !== undefined || text !== formatPgn(original);
  writeStorage("tab", key, isChanged ? text : null);
  writeStorage("tab", `${key}:review`, review ?? null);
  return { ...reading, isChanged };
}

/** Rookery and Lichess both mark a game in progress so. A lesson with no result has no such tag. */
export function isBeingPlayed({ original: { score, tags } }: Reading): boolean {
  return score === "*" && /unterminated/i.test(tags.Termination ?? "");
}

/** The way to the shown position that works for anyone, whatever this reader has added. */
export function pathIn({ original, tree, node }: Reading): Path {
  return tree.pathOf(node, original.moves.length);
}

export function follow(reading: Reading, { ply, moves }: Path): Reading {
  const path = { ply: Math.min(ply, reading.original.moves.length), moves };
  return { ...reading, node: reading.tree.follow(path) };
}

/** The position so many moves further along this line, or back if negative. */
export function stepFrom(node: TreeNode, by: number): TreeNode {
  for (; by > 0 && node.next; by--) node = node.next;
  for (; by < 0 && node.parent; by++) node = node.parent;
  return node;
}

export function play(reading: Reading, uci: string): Reading {
  return save({ ...reading, node: reading.tree.play(reading.node, uci) ?? reading.node });
}

export function draw(reading: Reading, shapes: readonly Shape[]): Reading {
  reading.node.comments = withShapes(reading.node.comments ?? [], shapes);
  return save(reading);
}

export function addReview(reading: Reading, review: Review): Reading {
  const tree = new GameTree(withAnalysis(reading.tree.record, review));
  return save({ ...reading, tree, review, node: tree.follow(pathIn(reading)) });
}

export function discardChanges(reading: Reading): Reading {
  const tree = new GameTree(reading.original);
  const node = tree.follow({ ply: pathIn(reading).ply, moves: [] });
  return save({ ...reading, tree, node, review: undefined });
}

export function pgnOf({ tree, review }: Reading): string {
  return formatPgn(review ? withMarks(tree.record, review) : tree.record);
}
