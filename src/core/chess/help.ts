// A rule document as data for "how the pieces move" and "how to win", in no language.
import type { Variant } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import type { Grid } from "./engine/grid.ts";
import { MAY_CAPTURE, MAY_STEP, NO_SQUARE } from "./engine/layout.ts";
import { UNMOVED_PAWN } from "./engine/paths.ts";
import { BLACK, kindOf, PAWN, WHITE } from "./engine/pieces.ts";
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
  /** On the half of the board to the mover's left, with any middle file, and on the right half. */
  readonly rays: readonly [left: readonly Ray[], right: readonly Ray[]];
  readonly diagrams: readonly ReachDiagram[];
}

/** Every field of the document, with its default filled in. */
export interface RulesHelp extends Omit<RuleSet, "pieces"> {
  /** Those that are on the board or in a hand at the start, or that a pawn may become. */
  readonly pieces: readonly PieceHelp[];
}

export function describeRules(variant: Variant | Rules): RulesHelp {
  const tables = tablesOf(variant);
  const start = boardOf(startPosition(variant));
  const onBoard = new Set(start.squares.map(kindOf));
  const atStart = (kind: number): boolean =>
    onBoard.has(kind) || start.inHand(WHITE, kind) + start.inHand(BLACK, kind) > 0;
  const pieces = tables.rules.pieces.flatMap(({ letter, usual, rays }, index) => {
    const kind = index + 1;
    const inPlay = atStart(kind) || (atStart(PAWN) && tables.promotions.includes(kind));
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
  const { grid } = tables;
  const middle = grid.squareAt((grid.files - 1) >> 1, (grid.ranks - 1) >> 1);
  const origins = left === right ? [middle] : [middle, middle + 1];
  const diagrams = origins.flatMap((from, half) => {
    const hurdles = hurdlesFor(grid, half ? right : left, from);
    const boards = hurdles.length > 0 ? [[], hurdles] : [[]];
    return boards.map((others) => diagram(tables, kind, from, others));
  });
  if (kind === PAWN && tables.rules.doubleStep) {
    const unmoved = tables.tracksUnmovedPawns ? UNMOVED_PAWN : PAWN;
    diagrams.push(diagram(tables, unmoved, grid.squareAt(grid.fileOf(middle), 1), []));
  }
  return diagrams.filter(({ moves, captures }) => moves.length + captures.length > 0);
}

/** A piece to jump in each direction that needs one: two squares away, or one long leap. */
function hurdlesFor(grid: Grid, rays: readonly Ray[], from: number): number[] {
  const squares = rays
    .filter(({ way }) => way === "hopper" || way === "grasshopper")
    .map(({ files, ranks }) => {
      const leaps = Math.max(Math.abs(files), Math.abs(ranks)) > 1 ? 1 : 2;
      return grid.shifted(from, files * leaps, ranks * leaps);
    });
  return [...new Set(squares)].filter((square) => square !== NO_SQUARE);
}

function diagram(tables: Tables, kind: number, from: number, hurdles: number[]): ReachDiagram {
  const { grid } = tables;
  const squares = new Uint8Array(grid.size);
  for (const hurdle of hurdles) squares[hurdle] = PAWN;
  const ways = waysFrom(tables, (kind << 7) | from, squares);
  const targets = (flag: number): Square[] => {
    const found = ways.filter(({ to, flags, open }) => open && flags & flag && !squares[to]);
    return [...new Set(found.map(({ to }) => grid.nameOf(to)))].sort();
  };
  return {
    from: grid.nameOf(from),
    hurdles: hurdles.map((hurdle) => grid.nameOf(hurdle)).sort(),
    moves: targets(MAY_STEP),
    captures: targets(MAY_CAPTURE),
  };
}
