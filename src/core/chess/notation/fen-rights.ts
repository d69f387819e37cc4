import type { Board } from "../engine/board.ts";
import { BLACK, KING, PAWN, pieceOf, ROOK, WHITE } from "../engine/pieces.ts";
import { rightOf } from "../engine/rights.ts";
import { FILE_NAMES } from "../vocabulary.ts";

// A FEN's third field: castling rights, or the unmoved pawns where only those may double-step.

/** The squares of `side`'s pieces of one kind on its first (0) or second (1) rank, from the a-file on. */
function findOnRank(board: Board, side: number, kind: number, rank: number): number[] {
  const { grid } = board.tables;
  const first = grid.squareAt(0, grid.relativeRank(side, rank));
  const found: number[] = [];
  for (let square = first; square < first + grid.files; square++) {
    if (board.squares[square] === pieceOf(side, kind)) found.push(square);
  }
  return found;
}

function fileName({ tables }: Board, square: number): string {
  return FILE_NAMES[tables.grid.fileOf(square)];
}

function inCaseOf(side: number, letter: string): string {
  return side === WHITE ? letter.toUpperCase() : letter;
}

/** The rights that the field claims and the board bears out. A missing field is "". */
export function readRights(board: Board, field: string): number {
  const { tracksUnmovedPawns, rules, grid } = board.tables;
  const everyPawn = /^[KQkq]*$/.test(field);
  let rights = 0;
  for (const side of [WHITE, BLACK]) {
    const has = (letter: string): boolean => field.includes(inCaseOf(side, letter));
    for (const pawn of tracksUnmovedPawns ? findOnRank(board, side, PAWN, 1) : []) {
      if (everyPawn || has(fileName(board, pawn))) rights |= rightOf(board.tables, side, pawn);
    }

    const king = board.castlingKing(side);
    if (!rules.castling || !findOnRank(board, side, KING, 0).includes(king)) continue;
    const rooks = findOnRank(board, side, ROOK, 0).filter(
      (rook) => rules.shuffle || grid.fileOf(rook) % (grid.files - 1) === 0,
    );
    const outermostFirst = {
      q: rooks.filter((rook) => rook < king),
      k: rooks.filter((rook) => rook > king).reverse(),
    };
    for (const [wing, candidates] of Object.entries(outermostFirst)) {
      const rook = candidates.find((square) => has(wing) || has(fileName(board, square)));
      if (rook !== undefined) rights |= rightOf(board.tables, side, rook);
    }
  }
  return rights;
}

export function formatRights(board: Board): string {
  if (board.rights === 0) return "-";
  const format = board.tables.tracksUnmovedPawns ? unmovedPawns : castlingRooks;
  return format(board, WHITE).toUpperCase() + format(board, BLACK);
}

function unmovedPawns(board: Board, side: number): string {
  return findOnRank(board, side, PAWN, 1)
    .filter((pawn) => board.rights & rightOf(board.tables, side, pawn))
    .map((pawn) => fileName(board, pawn))
    .join("");
}

/** X-FEN: `k` or `q` for the outermost rook on its wing, and the file for one further in. */
function castlingRooks(board: Board, side: number): string {
  const rooks = findOnRank(board, side, ROOK, 0);
  let letters = "";
  for (const rook of rooks) {
    if (!(board.rights & rightOf(board.tables, side, rook))) continue;
    const kingside = rook > board.castlingKing(side);
    const outermost = rook === rooks.at(kingside ? -1 : 0);
    const wing = kingside ? "k" : "q";
    letters = (outermost ? wing : fileName(board, rook)) + letters;
  }
  return letters;
}
