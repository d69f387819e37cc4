import { blastReachesKing, keepsKingSafe } from "../engine/attacks.ts";
import type { Board } from "../engine/board.ts";
import { castlingIsClear, castlingIsSafe, castlingRook } from "../engine/castling.ts";
import { givesNoCheck } from "../engine/generate.ts";
import { MAY_CAPTURE, MAY_STEP, PROMOTES } from "../engine/layout.ts";
import { moveCode, targetOf } from "../engine/move-code.ts";
import { EMPTY, kindOf, PAWN, pieceOf, sideOf } from "../engine/pieces.ts";
import { pathIndex } from "../engine/walk.ts";
import { waysFrom } from "../engine/ways.ts";
import { fitsOrigin } from "./fit-reading.ts";
import { type MoveFault, moveFault, pieceParams } from "./move-errors.ts";
import { ANY, type Reading } from "./move-text.ts";

/** What can stop a piece that does move that way, the nearest miss first. */
const OBSTACLES = [
  "must-capture",
  "gives-check",
  "takes-king",
  "explodes-own-king",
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

/** Why the side to move may not make that drop. */
export function explainDrop(board: Board, drop: number): MoveFault {
  const { tables, turn } = board;
  const { grid } = tables;
  const piece = board.pieceMoved(drop);
  const to = targetOf(drop);
  if (!tables.rules.drops) return moveFault("no-drops", {});
  if (board.inHand(turn, kindOf(piece)) === 0) {
    return moveFault("not-in-hand", pieceParams(tables, piece));
  }
  if (board.squares[to] !== EMPTY) return moveFault("square-taken", { to: grid.nameOf(to) });
  if (kindOf(piece) === PAWN && (grid.isFarRank(turn, to) || grid.isFarRank(turn ^ 1, to))) {
    return moveFault("pawn-drop-rank", {});
  }
  return moveFault(keepsKingSafe(board, drop) ? forbiddingRule(board, drop) : "drop-in-check", {});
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
  const to = board.tables.grid.nameOf(readings[0].to);
  for (const reason of OBSTACLES) {
    const from = attempts.find(({ obstacle }) => obstacle === reason)?.from;
    if (from === undefined) continue;
    if (reason !== "king-in-check" && reason !== "own-piece" && reason !== "path-blocked") {
      return moveFault(reason, {});
    }
    return moveFault(reason, {
      ...pieceParams(tables, squares[from]),
      from: board.tables.grid.nameOf(from),
      to,
    });
  }
  const piece = pieceParams(tables, squares[attempts[0].from]);
  return moveFault("wrong-movement", { ...piece, to, variant: tables.variant });
}

function explainOrigin(board: Board, { kind, file, rank }: Reading): MoveFault {
  if (file !== ANY && rank !== ANY) {
    const piece = board.squares[board.tables.grid.squareAt(file, rank)];
    const from = board.tables.grid.nameOf(board.tables.grid.squareAt(file, rank));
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
  // Where captures explode, the tables give the king none.
  const isKing = from === board.king(board.turn);
  const way = ways.find(({ flags, open }) => open && flags & wanted);
  if (wanted === MAY_CAPTURE && (way || isKing) && board.tables.rules.explosions) {
    if (isKing || blastReachesKing(board, to, board.turn)) return "explodes-own-king";
  }
  if (way && to === board.king(board.turn ^ 1)) return "takes-king";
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
    board.tables.grid.rankFor(board.turn ^ 1, to) === 2 &&
    board.squares[passer] === pieceOf(board.turn ^ 1, PAWN) &&
    !keepsKingSafe(board, move, passer)
  );
}
