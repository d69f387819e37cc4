import { COLORS, type Color, type Variant } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import { castlingRook } from "./engine/castling.ts";
import { MAY_STEP } from "./engine/layout.ts";
import { moveCode } from "./engine/move-code.ts";
import { UNMOVED_PAWN } from "./engine/paths.ts";
import { PAWN, pieceOf } from "./engine/pieces.ts";
import { tablesOf } from "./engine/tables.ts";
import { waysFrom } from "./engine/ways.ts";
import { kindNamed } from "./notation/letters.ts";
import { toMove } from "./notation/uci.ts";
import { boardOf, type Position } from "./position.ts";
import { isUsualRole, type Piece, ROLES, type Square } from "./vocabulary.ts";

/** Where a piece could go if the other pieces stood as it needs them to. Castling is left out. */
export function reachOf(
  variant: Variant | Rules,
  piece: Pick<Piece, "color" | "role">,
  from: Square,
  purpose: "move" | "move-or-capture",
): Square[] {
  const tables = tablesOf(variant);
  const side = COLORS.indexOf(piece.color);
  const origin = tables.grid.squareNamed(from);
  const kind = isUsualRole(piece.role)
    ? ROLES.indexOf(piece.role) + PAWN
    : kindNamed(tables, piece.role);
  const unmoved =
    tables.tracksUnmovedPawns && kind === PAWN && tables.grid.rankFor(side, origin) === 1;
  const index = (pieceOf(side, unmoved ? UNMOVED_PAWN : kind) << 7) | origin;
  const ways = waysFrom(tables, index).filter(
    ({ flags }) => purpose !== "move" || flags & MAY_STEP,
  );
  return [...new Set(ways.map(({ to }) => tables.grid.nameOf(to)))];
}

export interface Castling {
  readonly from: Square;
  readonly to: Square;
  readonly rook: Square;
  readonly uci: string;
}

/** The castlings that a side still has the right to, whether or not they are legal just now. */
export function castlingsOf(position: Position, color: Color): Castling[] {
  const board = boardOf(position);
  const { grid } = board.tables;
  const side = COLORS.indexOf(color);
  const king = board.castlingKing(side);
  return [-1, 1].flatMap((direction) => {
    const rook = castlingRook(board, direction, side);
    if (rook === undefined) return [];
    const { to, uci } = toMove(board, moveCode(king, rook));
    return { from: grid.nameOf(king), to, rook: grid.nameOf(rook), uci };
  });
}
