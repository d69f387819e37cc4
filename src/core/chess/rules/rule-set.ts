import type { Color } from "../../../protocol/chess.ts";
import type { PieceRules, Rules } from "../../../protocol/rules.ts";
import { sizeOf } from "../notation/fen-text.ts";
import type { BoardSize } from "../vocabulary.ts";
import { ANY_DISTANCE, parseBetza, type Ray } from "./betza.ts";

export const USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const USUAL_LETTERS = "pnbrqk";
/** The fewest files on which there is castling. */
export const CASTLING_FILES = 8;
const USUAL_MOVES = ["fmWfcF", "N", "B", "R", "RB", "K"];

export interface PieceKind {
  readonly letter: string;
  readonly name: string | undefined;
  /** On the half of the board to the mover's left, with any middle file, and on the right half. */
  readonly rays: readonly [left: readonly Ray[], right: readonly Ray[]];
  /** Whether it is one of the usual six, and moves as it usually does. */
  readonly usual: boolean;
}

/** A rule document with every default filled in, and its pieces' moves read. */
export interface RuleSet extends Required<Omit<Rules, "pieces" | "kingless">>, BoardSize {
  /** The usual six and then the added ones, in the order of the alphabet. */
  readonly pieces: readonly PieceKind[];
  readonly kingless: Color | null;
}

/** Compiled rules are shared between games, so the documents behind them must not change. */
export function frozenRules(json: string): Rules {
  return JSON.parse(json, (_, value) => Object.freeze(value));
}

/** Throws on moves that `parseRules` would have refused. */
export function ruleSetOf(rules: Rules): RuleSet {
  const added = Object.keys(rules.pieces ?? {}).filter((key) => !USUAL_LETTERS.includes(key));
  const start = rules.start ?? USUAL_START;
  const size = sizeOf(start);
  const pieces = [...USUAL_LETTERS, ...added.sort()].map((letter, index) =>
    pieceKind(letter, size, USUAL_MOVES[index], rules.pieces?.[letter]),
  );
  return {
    name: rules.name,
    start,
    ...size,
    shuffle: rules.shuffle ?? false,
    pieces,
    promoteTo: rules.promoteTo ?? "qrbn",
    castling: rules.castling ?? (!rules.pieces?.k && size.files >= CASTLING_FILES),
    doubleStep: rules.doubleStep ?? !rules.pieces?.p,
    enPassant: rules.enPassant ?? !rules.pieces?.p,
    check: rules.check ?? "normal",
    kingless: rules.kingless ?? null,
    mustCapture: rules.mustCapture ?? false,
    stalemate: rules.stalemate ?? "draw",
    drops: rules.drops ?? false,
    explosions: rules.explosions ?? false,
    solo: rules.solo ?? false,
    goals: rules.goals ?? [],
  };
}

function pieceKind(
  letter: string,
  size: BoardSize,
  usualMoves = "",
  piece?: PieceRules,
): PieceKind {
  const left = raysOf(piece?.moves ?? usualMoves);
  const right = piece?.rightHalf ? raysOf(piece.rightHalf) : left;
  const usual =
    !piece ||
    (usualMoves !== "" &&
      [left, right].every((rays) => movesKey(rays, size) === movesKey(raysOf(usualMoves), size)));
  return { letter, name: piece?.name, rays: [left, right], usual };
}

function raysOf(moves: string): Ray[] {
  const rays = parseBetza(moves);
  if (!rays.ok) throw new RangeError(`"${moves}" is not Betza notation. Use parseRules first.`);
  return rays.value;
}

/** The same text for the same rays, however they were written. No range goes beyond the board. */
export function movesKey(rays: readonly Ray[], size?: BoardSize): string {
  const longest = size ? Math.max(size.files, size.ranks) - 1 : ANY_DISTANCE;
  return rays
    .map(({ files, ranks, way, moveRange, captureRange }) =>
      [files, ranks, way, Math.min(moveRange, longest), Math.min(captureRange, longest)].join(),
    )
    .sort()
    .join(" ");
}
