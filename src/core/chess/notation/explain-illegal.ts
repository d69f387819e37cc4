import { keepsKingSafe } from "../engine/attacks.ts";
import type { Board } from "../engine/board.ts";
import { castlingIsClear, castlingIsSafe, castlingRook } from "../engine/castling.ts";
import { givesNoCheck } from "../engine/generate.ts";
import { moveCode } from "../engine/move-code.ts";
import { MAY_CAPTURE, MAY_STEP, PROMOTES } from "../engine/path-entry.ts";
import { EMPTY, PAWN, pieceOf, sideOf } from "../engine/pieces.ts";
import { rankOf, relativeRank, squareAt, squareName } from "../engine/squares.ts";
import { pathIndex } from "../engine/walk.ts";
import { waysFrom } from "../engine/ways.ts";
import { fitsOrigin } from "./fit-reading.ts";
import { type MoveFault, moveFault, pieceParams } from "./move-errors.ts";
import { ANY, type Reading } from "./move-text.ts";

/** What can stop a piece that does move that way, the nearest miss first. */
const OBSTACLES = [
  "must-capture",
  "gives-check",
  "king-in-check",
  "own-piece",
  "path-blocked",
] as const;
type Obstacle = (typeof OBSTACLES)[number];

/** Why the side to move may not castle in that direction. */
export function explainCastling(board: Board, direction: number): MoveFault {
  const { rules, variant } = board.tables;
  if (!rules.castling) return moveFault("no-castling", { variant });
  const rook = castlingRook(board, direction);
  if (rook === undefined) return moveFault("no-castling-right", {});
  const king = board.castlingKing(board.turn);
  if (!castlingIsClear(board, king, rook)) return moveFault("castling-blocked", {});
  if (board.inCheck() || !castlingIsSafe(board, king, rook)) {
    return moveFault("castling-through-check", {});
  }
  return moveFault(forbiddingRule(board, moveCode(king, rook)), {});
}

/** Why no legal move fits any of the readings. */
export function explainIllegal(board: Board, readings: readonly Reading[]): MoveFault {
  const attempts = readings.flatMap((reading) =>
    [...board.squares.keys()]
      .filter((from) => fitsOrigin(board, reading, from))
      .map((from) => ({ from, obstacle: findObstacle(board, from, reading.to) })),
  );
  if (attempts.length === 0) return explainOrigin(board, readings[0]);

  const { tables, squares } = board;
  const to = squareName(readings[0].to);
  for (const reason of OBSTACLES) {
    const from = attempts.find(({ obstacle }) => obstacle === reason)?.from;
    if (from === undefined) continue;
    if (reason === "must-capture" || reason === "gives-check") return moveFault(reason, {});
    return moveFault(reason, { ...pieceParams(tables, squares[from]), from: squareName(from), to });
  }
  const piece = pieceParams(tables, squares[attempts[0].from]);
  return moveFault("wrong-movement", { ...piece, to, variant: tables.variant });
}

function explainOrigin(board: Board, { kind, file, rank }: Reading): MoveFault {
  if (file !== ANY && rank !== ANY) {
    const piece = board.squares[squareAt(file, rank)];
    const from = squareName(squareAt(file, rank));
    if (piece === EMPTY) return moveFault("empty-square", { from });
    if (sideOf(piece) !== board.turn) {
      return moveFault("opponents-piece", { ...pieceParams(board.tables, piece), from });
    }
  }
  return moveFault("no-such-piece", pieceParams(board.tables, kind));
}

/** What stops a move that is known to be illegal, or nothing if the piece never moves so. */
function findObstacle(board: Board, from: number, to: number): Obstacle | undefined {
  const { squares } = board;
  const ways = waysFrom(board.tables, pathIndex(board, from), squares).filter(
    (way) => way.to === to,
  );
  if (ways.length === 0) return undefined;
  if (squares[to] !== EMPTY && sideOf(squares[to]) === board.turn) return "own-piece";
  const enPassant = isUnsafeEnPassant(board, from, to);
  const wanted = squares[to] !== EMPTY || enPassant ? MAY_CAPTURE : MAY_STEP;
  const way = ways.find(({ flags, open }) => open && flags & wanted);
  if (way) {
    const move = moveCode(from, to, way.flags & PROMOTES ? board.tables.promotions[0] : EMPTY);
    return enPassant || !keepsKingSafe(board, move) ? "king-in-check" : forbiddingRule(board, move);
  }
  return ways.some(({ flags }) => flags & (MAY_STEP | wanted)) ? "path-blocked" : undefined;
}

/** The rule against a move that the piece can make, and that leaves its king safe. */
function forbiddingRule(board: Board, move: number): "gives-check" | "must-capture" {
  const forbidden = board.tables.rules.check === "forbidden" && !givesNoCheck(board, move);
  return forbidden ? "gives-check" : "must-capture";
}

/** A board keeps its en passant square only if the capture is legal, so this goes by the pawns. */
function isUnsafeEnPassant(board: Board, from: number, to: number): boolean {
  const move = moveCode(from, to);
  const passer = board.takenSquare(move);
  return (
    rankOf(to) === relativeRank(board.turn, 5) &&
    board.squares[passer] === pieceOf(board.turn ^ 1, PAWN) &&
    !keepsKingSafe(board, move, passer)
  );
}
