// A rule document as data for "how the pieces move" and "how to win", in no language.
import type { Variant } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import { MAY_CAPTURE, MAY_STEP } from "./engine/path-entry.ts";
import { UNMOVED_PAWN } from "./engine/paths.ts";
import { kindOf, PAWN } from "./engine/pieces.ts";
import { fileOf, NO_SQUARE, rankOf, squareAt, squareName, squareNamed } from "./engine/squares.ts";
import { type Tables, tablesOf } from "./engine/tables.ts";
import { waysFrom } from "./engine/ways.ts";
import { toPiece } from "./notation/letters.ts";
import { boardOf } from "./position.ts";
import type { Ray } from "./rules/betza.ts";
import type { RuleSet } from "./rules/rule-set.ts";
import { startPosition } from "./start.ts";
import type { Piece, Square } from "./vocabulary.ts";

/** Where one of White's pieces can go from a square. */
export interface ReachDiagram {
  readonly from: Square;
  /** The other pieces on the board, which are there to be jumped. */
  readonly hurdles: readonly Square[];
  /** The squares that it can go to if they are empty. */
  readonly moves: readonly Square[];
  /** The squares on which it could take a piece. */
  readonly captures: readonly Square[];
}

export interface PieceHelp {
  readonly letter: string;
  readonly piece: Piece;
  /** Whether it is one of the usual six, and moves as it usually does. */
  readonly usual: boolean;
  /** On the four files to the mover's left, and on the four to the right. */
  readonly rays: readonly [left: readonly Ray[], right: readonly Ray[]];
  readonly diagrams: readonly ReachDiagram[];
}

/** Every field of the document, with its default filled in. */
export interface RulesHelp extends Omit<RuleSet, "pieces"> {
  /** Those that stand on the board at the start, or that a pawn there may become. */
  readonly pieces: readonly PieceHelp[];
}

export function describeRules(variant: Variant | Rules): RulesHelp {
  const tables = tablesOf(variant);
  const atStart = new Set(boardOf(startPosition(variant)).squares.map(kindOf));
  const pieces = tables.rules.pieces.flatMap(({ letter, usual, rays }, index) => {
    const kind = index + 1;
    const inPlay = atStart.has(kind) || (atStart.has(PAWN) && tables.promotions.includes(kind));
    if (!inPlay) return [];
    return {
      letter,
      piece: toPiece(tables, kind),
      usual,
      rays,
      diagrams: diagramsOf(tables, kind),
    };
  });
  return { ...tables.rules, pieces };
}

/** One from the middle, and another for each way in which the piece can do more than that shows. */
function diagramsOf(tables: Tables, kind: number): ReachDiagram[] {
  const [left, right] = tables.rules.pieces[kind - 1].rays;
  const origins: Square[] = left === right ? ["d4"] : ["d4", "e4"];
  const diagrams = origins.map(squareNamed).flatMap((from, half) => {
    const hurdles = hurdlesFor(half ? right : left, from);
    const boards = hurdles.length > 0 ? [[], hurdles] : [[]];
    return boards.map((others) => diagram(tables, kind, from, others));
  });
  if (kind === PAWN && tables.rules.doubleStep) {
    const unmoved = tables.tracksUnmovedPawns ? UNMOVED_PAWN : PAWN;
    diagrams.push(diagram(tables, unmoved, squareNamed("d2"), []));
  }
  return diagrams.filter(({ moves, captures }) => moves.length + captures.length > 0);
}

/** A piece to jump in each direction that needs one: two squares away, or one long leap. */
function hurdlesFor(rays: readonly Ray[], from: number): number[] {
  const squares = rays
    .filter(({ way }) => way === "hopper" || way === "grasshopper")
    .map(({ files, ranks }) => {
      const leaps = Math.max(Math.abs(files), Math.abs(ranks)) > 1 ? 1 : 2;
      return squareAt(fileOf(from) + files * leaps, rankOf(from) + ranks * leaps);
    });
  return [...new Set(squares)].filter((square) => square !== NO_SQUARE);
}

function diagram(tables: Tables, kind: number, from: number, hurdles: number[]): ReachDiagram {
  const squares = new Uint8Array(64);
  for (const hurdle of hurdles) squares[hurdle] = PAWN;
  const ways = waysFrom(tables, (kind << 6) | from, squares);
  const targets = (flag: number): Square[] => {
    const found = ways.filter(({ to, flags, open }) => open && flags & flag && !squares[to]);
    return [...new Set(found.map(({ to }) => squareName(to)))].sort();
  };
  return {
    from: squareName(from),
    hurdles: hurdles.map(squareName).sort(),
    moves: targets(MAY_STEP),
    captures: targets(MAY_CAPTURE),
  };
}
