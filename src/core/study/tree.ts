import { playWithSan } from "../chess/notation/san.ts";
import { type Position, replayMove } from "../chess/position.ts";
import type { PgnMove, PgnRecord, PgnVariation } from "../pgn/game.ts";
import { playNullMove } from "../pgn/parse.ts";

/** A position in a game: the start, or the one after a move. */
export interface TreeNode {
  readonly parent?: TreeNode;
  readonly position: Position;
  readonly ply: number;
  readonly uci?: string;
  /** The line that goes on from here. */
  readonly line: TreeLine;
  comments?: readonly string[];
  next?: TreeMove;
}

export interface TreeMove extends TreeNode, PgnMove {
  readonly parent: TreeNode;
  readonly uci: string;
  comments?: readonly string[];
  variations: TreeLine[];
}

export interface TreeLine extends PgnVariation {
  readonly moves: TreeMove[];
}

/** The way to a position: so many plies of the main line, and then these moves in UCI. */
export interface Path {
  readonly ply: number;
  readonly moves: readonly string[];
}

/** A game that can be walked through and added to. It keeps PGN's shape, so nothing is lost. */
export class GameTree {
  readonly root: TreeNode;
  readonly main: TreeLine = { moves: [] };
  readonly #game: PgnRecord;

  constructor(game: PgnRecord) {
    this.#game = game;
    this.root = { position: game.start, ply: 0, line: this.main, comments: game.comments };
    grow(this.main, this.root, game.moves);
  }

  /** The game as it now stands, for `formatPgn`. */
  get record(): PgnRecord {
    return { ...this.#game, comments: this.root.comments, moves: this.main.moves };
  }

  /** Follows a move, and adds it if it is new. Undefined if it is not legal. */
  play(node: TreeNode, uci: string): TreeMove | undefined {
    const known = continuations(node).find((move) => move.uci === uci);
    if (known) return known;
    const legal = node.position.legalMoves().find((move) => move.uci === uci);
    if (!legal) return undefined;
    const last = this.main.moves.at(-1);
    if (node === last && this.#game.score !== "*") {
      // A finished game gets no longer. Play goes on in a variation that repeats its last move.
      const repeated = last.variations.find(({ moves }) => moves[0].uci === last.uci)?.moves[0];
      return this.play(repeated ?? branch(last, { san: last.san, uci: last.uci }), uci);
    }
    const move = { uci, san: playWithSan(node.position, legal).san };
    return node.next ? branch(node.next, move) : grow(node.line, node, [move]).moves.at(-1);
  }

  /** The main line's moves after `maxPly` are spelled out, for a reader whose copy lacks them. */
  pathOf(node: TreeNode, maxPly = Infinity): Path {
    const moves: string[] = [];
    for (; node.parent && node.uci; node = node.parent) {
      if (node.line === this.main && node.ply <= maxPly) break;
      moves.unshift(node.uci);
    }
    return { ply: node.ply, moves };
  }

  /** Goes as far along a path as is legal. */
  follow({ ply, moves }: Path): TreeNode {
    let node = this.main.moves[Math.min(ply, this.main.moves.length) - 1] ?? this.root;
    for (const uci of moves) {
      const next = this.play(node, uci);
      if (!next) break;
      node = next;
    }
    return node;
  }
}

/** The moves that are written after a position, the line's own first. */
export function continuations({ next }: TreeNode): TreeMove[] {
  const withOthers = (move: TreeMove): TreeMove[] => [
    move,
    ...move.variations.flatMap(({ moves }) => withOthers(moves[0])),
  ];
  return next ? withOthers(next) : [];
}

/** The positions from the start up to this one. */
export function historyOf(node: TreeNode): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (let each: TreeNode | undefined = node; each; each = each.parent) nodes.push(each);
  return nodes.reverse();
}

function branch(instead: TreeMove, move: PgnMove): TreeMove {
  const line = grow({ moves: [] }, instead.parent, [move]);
  instead.variations.push(line);
  return line.moves[0];
}

function grow(line: TreeLine, from: TreeNode, moves: readonly PgnMove[]): TreeLine {
  let parent = from;
  for (const move of moves) {
    const passed = playNullMove(parent.position, move.san);
    const position = passed?.ok ? passed.value.after : replayMove(parent.position, move.uci);
    const variations = (move.variations ?? []).map((variation) =>
      grow({ ...variation, moves: [] }, parent, variation.moves),
    );
    const { san, uci, nags, comments } = move;
    const ply = parent.ply + 1;
    const added = { san, uci, nags, comments, variations, parent, position, ply, line };
    if (parent.line === line) parent.next = added;
    line.moves.push(added);
    parent = added;
  }
  return line;
}
