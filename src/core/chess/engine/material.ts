// Proofs that a side cannot win with the material on the board. Where none applies, play goes on.
import { COLORS } from "../../../protocol/chess.ts";
import type { Ray } from "../rules/betza.ts";
import type { PieceKind } from "../rules/rule-set.ts";
import type { Board } from "./board.ts";
import type { Grid } from "./grid.ts";
import { canMateWithoutKing } from "./kingless-mates.ts";
import { NO_SQUARE } from "./layout.ts";
import {
  BISHOP,
  EMPTY,
  KING,
  KNIGHT,
  kindOf,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  sideOf,
} from "./pieces.ts";
import type { CompiledGoal } from "./tables.ts";

/** A piece on the board, other than a king that can be checked. */
interface Man {
  readonly kind: number;
  readonly shade: number;
  readonly rules: PieceKind;
}

interface Material {
  readonly own: readonly Man[];
  readonly theirs: readonly Man[];
}

export function lacksMaterial(board: Board, side: number): boolean {
  const { rules, goals } = board.tables;
  // Most positions end here: only a side that plays without a king can fall short with a pawn.
  if (rules.kingless !== COLORS[side] && board.squares.includes(pieceOf(side, PAWN))) return false;
  const material = materialOf(board, side);
  if (rules.drops && !isOneManAtMost(board, material)) return false;
  if (
    rules.check === "none" &&
    !rules.explosions &&
    goals.length > 0 &&
    goals.every(({ type }) => type === "lose-all")
  ) {
    return cannotGiveAway(board.tables.grid, material, board.turn === side);
  }
  if (rules.stalemate !== "draw") return false;
  if (goals.some((goal) => mightMeet(board, side, goal, material))) return false;
  if (board.isKingBlownUp(side ^ 1)) return false;
  if (board.king(side ^ 1) === NO_SQUARE) {
    return material.own.length === 0 && board.king(side) === NO_SQUARE;
  }
  return rules.explosions ? cannotBlowUp(board, material) : cannotMate(board, side, material);
}

/** With drops, any piece may change sides and shades, and a promoted one may become a pawn again. */
function isOneManAtMost(board: Board, { own }: Material): boolean {
  const hasPromoted = board.squares.some((_, square) => board.isPromoted(square));
  return own.length <= 1 && !hasPromoted && board.tables.goals.length === 0;
}

/** With drops, a side may come to own every piece, so all count as its own. */
function materialOf(board: Board, side: number): Material {
  const own: Man[] = [];
  const theirs: Man[] = [];
  const { grid, rules } = board.tables;
  for (let square = 0; square < grid.size; square++) {
    const piece = board.squares[square];
    if (piece === EMPTY || square === board.king(sideOf(piece))) continue;
    const kind = kindOf(piece);
    const man = { kind, shade: grid.shadeOf(square), rules: rules.pieces[kind - 1] };
    (sideOf(piece) === side || rules.drops ? own : theirs).push(man);
  }
  for (let kind = PAWN; rules.drops && kind <= rules.pieces.length; kind++) {
    const count = board.inHand(side, kind) + board.inHand(side ^ 1, kind);
    own.push(...Array<Man>(count).fill({ kind, shade: 0, rules: rules.pieces[kind - 1] }));
  }
  return { own, theirs };
}

function mightMeet(board: Board, side: number, goal: CompiledGoal, { own }: Material): boolean {
  const countsKings = goal.kind === EMPTY || goal.kind === KING;
  switch (goal.type) {
    case "reach":
      return countsKings || own.some(({ kind }) => kind === goal.kind || kind === PAWN);
    case "checks":
      return own.length > 0 || kingCanCheck(board);
    case "capture-all":
      return !countsKings || board.king(side ^ 1) === NO_SQUARE;
    case "lose-all":
      return board.king(side) === NO_SQUARE;
    case "bare-king":
      return true;
  }
}

/** A king with plain moves attacks the other king only where it is attacked itself. */
function kingCanCheck(board: Board): boolean {
  const [left, right] = board.tables.rules.pieces[KING - 1].rays;
  return left !== right || left.some(({ way }) => way !== "plain");
}

function cannotMate(board: Board, side: number, { own, theirs }: Material): boolean {
  if (own.length === 0) return !kingCanCheck(board);
  if (!board.tables.rules.pieces[KING - 1].usual) return false;
  const all = [...own, ...theirs];
  const [first] = own;

  // A mated king has at least two neighbours on the other shade, and a king alone cannot guard them
  // all. So there is no mate if all other pieces attack, and stand in the way, on one shade only.
  if (all.every((man) => man.shade === first.shade && always(man, keepsShade))) return true;
  if (all.length === 1 && always(first, changesShade)) return true;

  if (!all.every(({ rules }) => rules.usual)) return false;
  if (board.king(side) === NO_SQUARE) {
    const { promotions, rules } = board.tables;
    const mayGetUnusual =
      all.some(({ kind }) => kind === PAWN) &&
      promotions.some((kind) => !rules.pieces[kind - 1].usual);
    return !mayGetUnusual && !canMateWithoutKing(lettersOf(own), lettersOf(theirs));
  }
  // A minor piece needs an enemy piece that can hem in its own king without parrying the check.
  if (own.length === 1 && first.kind === KNIGHT) return theirs.every(({ kind }) => kind === QUEEN);
  const isLikeBishop = ({ kind, shade }: Man): boolean => kind === BISHOP && shade === first.shade;
  return (
    own.every(isLikeBishop) &&
    theirs.every((man) => isLikeBishop(man) || man.kind === ROOK || man.kind === QUEEN)
  );
}

/** Where captures explode, a king neither captures nor guards, and may be blown up by a neighbour. */
function cannotBlowUp(board: Board, { own, theirs }: Material): boolean {
  if (own.length === 0) return true;
  const all = [...own, ...theirs];
  if (!board.tables.rules.pieces[KING - 1].usual || !all.every(({ rules }) => rules.usual)) {
    return false;
  }
  if (theirs.length === 0) {
    const areKnights = own.every(({ kind }) => kind === KNIGHT);
    return areKnights ? own.length <= 2 : own.length === 1 && [BISHOP, ROOK].includes(own[0].kind);
  }
  // Bishops that can never take each other count as too little, as they do in chessops.
  const areBishops = all.every(({ kind }) => kind === BISHOP);
  return areBishops && own.every(({ shade }) => theirs.every((man) => man.shade !== shade));
}

function lettersOf(men: readonly Man[]): string {
  return men
    .map(({ kind, shade, rules }) => (kind === BISHOP ? "dl"[shade] : rules.letter))
    .join("");
}

/** Where the only goal is to lose everything: whether one of the side's pieces must remain. */
function cannotGiveAway(grid: Grid, { own, theirs }: Material, toMove: boolean): boolean {
  const all = [...own, ...theirs];
  const allAre = (kind: number): boolean =>
    all.every((man) => man.kind === kind && man.rules.usual);
  if (own.length === 0 || theirs.length === 0) return false;
  if (allAre(BISHOP)) {
    // Bishops that filled every square of a shade would be stalemated.
    return (
      all.length < grid.size >> 1 &&
      own.some(({ shade }) => theirs.every((man) => man.shade !== shade))
    );
  }
  // Of two knights, only the one that moves when they are on different shades can ever capture.
  return all.length === 2 && allAre(KNIGHT) && (own[0].shade !== theirs[0].shade) === toMove;
}

/** Whether something holds for every move that a piece will ever have. A pawn may promote. */
function always({ kind, rules }: Man, holds: (ray: Ray) => boolean): boolean {
  return kind !== PAWN && rules.rays.every((rays) => rays.every(holds));
}

function keepsShade({ files, ranks }: Ray): boolean {
  return (files + ranks) % 2 === 0;
}

function changesShade(ray: Ray): boolean {
  return !keepsShade(ray) && ray.captureRange <= 1;
}
