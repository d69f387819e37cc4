import { COLORS, type Variant } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import { MAY_STEP } from "./engine/path-entry.ts";
import { UNMOVED_PAWN } from "./engine/paths.ts";
import { PAWN, pieceOf } from "./engine/pieces.ts";
import { rankOf, relativeRank, squareName, squareNamed } from "./engine/squares.ts";
import { tablesOf } from "./engine/tables.ts";
import { waysFrom } from "./engine/ways.ts";
import { kindNamed } from "./notation/letters.ts";
import { letterOf, type Piece, type Square } from "./vocabulary.ts";

/** Where a piece could go if the other pieces stood as it needs them to. Castling is left out. */
export function reachOf(
  variant: Variant | Rules,
  piece: Piece,
  from: Square,
  purpose: "move" | "move-or-capture",
): Square[] {
  const tables = tablesOf(variant);
  const side = COLORS.indexOf(piece.color);
  const origin = squareNamed(from);
  const kind = kindNamed(tables, letterOf(piece));
  const unmoved =
    tables.tracksUnmovedPawns && kind === PAWN && rankOf(origin) === relativeRank(side, 1);
  const index = (pieceOf(side, unmoved ? UNMOVED_PAWN : kind) << 6) | origin;
  const ways = waysFrom(tables, index).filter(
    ({ flags }) => purpose !== "move" || flags & MAY_STEP,
  );
  return [...new Set(ways.map(({ to }) => squareName(to)))];
}
