// Changes to a document that is being edited. It has the right shape, but may not be playable yet.
import { fenFields, sizeOf, splitPlacement } from "../../core/chess/notation/fen-text.ts";
import type { LetteredPiece } from "../../core/chess/picture/piece-art.ts";
import { parseBetza } from "../../core/chess/rules/betza.ts";
import { formatBetza } from "../../core/chess/rules/format-betza.ts";
import {
  CASTLING_FILES,
  movesKey,
  type RuleSet,
  ruleSetOf,
  USUAL_LETTERS,
  USUAL_START,
} from "../../core/chess/rules/rule-set.ts";
import {
  type BoardSize,
  coordinatesOf,
  type Square,
  squareOf,
  squaresOf,
} from "../../core/chess/vocabulary.ts";
import type { Color } from "../../protocol/chess.ts";
import type { PieceRules, Rules } from "../../protocol/rules.ts";
import { placementOf } from "../board/pieces.ts";
import type { BySquare } from "../board/squares.ts";

export type Changes = Partial<Rules>;

const USUAL = ruleSetOf({ name: "" });

/** The draft with its defaults. Moves that cannot be read yet count as a single step. */
export function withDefaults(rules: Rules): RuleSet {
  const readable = (moves: string): string => (parseBetza(moves).ok ? moves : "W");
  const pieces = Object.entries(rules.pieces ?? {}).map(([letter, piece]) => [
    letter,
    {
      ...piece,
      moves: readable(piece.moves),
      rightHalf: piece.rightHalf && readable(piece.rightHalf),
    },
  ]);
  return ruleSetOf({ ...rules, pieces: Object.fromEntries(pieces) });
}

/** A usual piece that the document leaves out is spelled out. */
export function pieceIn(rules: Rules, letter: string): PieceRules {
  const usual = USUAL.pieces[USUAL_LETTERS.indexOf(letter)];
  return rules.pieces?.[letter] ?? { moves: formatBetza(usual.rays[0]) };
}

function isUsual(letter: string, { moves, rightHalf, name }: PieceRules): boolean {
  const usual = USUAL.pieces.find((kind) => kind.letter === letter);
  const rays = parseBetza(moves);
  if (!usual || !rays.ok || name || rightHalf !== undefined) return false;
  return movesKey(rays.value) === movesKey(usual.rays[0]) && moves === formatBetza(rays.value);
}

/** Without `piece`, an added piece is dropped and a usual one gets its usual moves back. */
export function setPiece(rules: Rules, letter: string, piece?: PieceRules): Changes {
  const { [letter]: _, ...others } = rules.pieces ?? {};
  const pieces = piece && !isUsual(letter, piece) ? { ...others, [letter]: piece } : others;
  // A document that changes the pawn or the king loses these by default, unseen by the user.
  const { castling, doubleStep, enPassant } = withDefaults(rules);
  return {
    pieces: Object.keys(pieces).length > 0 ? pieces : undefined,
    ...(letter === "p" && { doubleStep, enPassant }),
    ...(letter === "k" && { castling }),
  };
}

/** The first letter of the name that no piece has, or else of the alphabet. */
export function freeLetter({ pieces }: RuleSet, name: string): string {
  const letters = `${name.toLowerCase()}acdefghijlm`.match(/[a-z]/g) ?? [];
  return letters.filter((each) => pieces.every(({ letter }) => letter !== each))[0];
}

/** Takes an added piece out of everything that names it. */
export function removePiece(rules: Rules, letter: string): Changes {
  const stays = Object.entries(placementIn(rules)).filter(([, piece]) => piece.letter !== letter);
  return {
    ...setPiece(rules, letter),
    ...setStart(rules, {
      placement: Object.fromEntries(stays),
      hands: handsIn(rules).replaceAll(letter, "").replaceAll(letter.toUpperCase(), ""),
    }),
    promoteTo: rules.promoteTo?.replace(letter, "") || undefined,
    goals: rules.goals?.filter((goal) => !("piece" in goal) || goal.piece !== letter),
  };
}

function startFields({ start = USUAL_START }: Rules): string[] {
  return fenFields(start);
}

function startOf(fields: readonly string[]): Changes {
  const start = fields.join(" ");
  return { start: start === USUAL_START ? undefined : start };
}

/** Castling and the first move's double step also need rights in the FEN, which have no control. */
export function grantRights(rules: Rules): Changes {
  const [placement, turn = "w", , ...rest] = startFields(rules);
  return startOf([placement, turn, "KQkq", ...rest]);
}

export function placementIn(rules: Rules): BySquare<LetteredPiece> {
  return placementOf(startFields(rules)[0]);
}

export function turnIn(rules: Rules): Color {
  return startFields(rules)[1]?.toLowerCase() === "b" ? "black" : "white";
}

/** The pieces in both hands, as a FEN's letters. */
export function handsIn(rules: Rules): string {
  return splitPlacement(startFields(rules)[0]).hands ?? "";
}

interface Start extends BoardSize {
  readonly placement: BySquare<LetteredPiece>;
  readonly hands: string;
  readonly turn: Color;
}

/** The FEN's other fields stay. Its reader drops the rights that the new board contradicts. */
export function setStart(rules: Rules, changes: Partial<Start>): Changes {
  const fields = startFields(rules);
  const before = { placement: placementIn(rules), hands: handsIn(rules), turn: turnIn(rules) };
  const start: Start = { ...sizeOf(fields[0]), ...before, ...changes };
  const cells = squaresOf(start).map((square) => {
    const piece = start.placement[square];
    const letter = piece?.color === "white" ? piece.letter.toUpperCase() : piece?.letter;
    return (square[0] === "a" ? "/" : "") + (letter ?? " ");
  });
  const rows = cells
    .join("")
    .slice(1)
    .replace(/ +/g, (gap) => `${gap.length}`);
  return startOf([rows + (start.hands && `[${start.hands}]`), start.turn[0], ...fields.slice(2)]);
}

/** Files come and go on the right, and ranks in the middle, so that both armies stay at their edges. */
export function resize(rules: Rules, size: BoardSize): Changes {
  const { files, ranks } = withDefaults(rules);
  const gainsCastling = files < CASTLING_FILES && size.files >= CASTLING_FILES;
  const granted = gainsCastling ? { ...rules, ...grantRights(rules) } : rules;
  const [lower, upper] = [Math.ceil, Math.floor].map((round) =>
    round(Math.min(ranks, size.ranks) / 2),
  );
  const moved = (square: string): Square[] => {
    const { file, rank } = coordinatesOf(square as Square);
    if (file >= size.files || (rank >= lower && rank < ranks - upper)) return [];
    return [squareOf(file, rank < lower ? rank : rank + size.ranks - ranks)];
  };
  const pieces = Object.entries(placementIn(rules)).flatMap(([square, piece]) =>
    moved(square).map((to) => [to, piece]),
  );
  return {
    ...setStart(granted, { ...size, placement: Object.fromEntries(pieces) }),
    shuffle: undefined,
    ...(rules.castling && size.files < CASTLING_FILES && { castling: undefined }),
    goals: rules.goals?.map((goal) =>
      goal.type === "reach"
        ? { ...goal, white: goal.white.flatMap(moved), black: goal.black.flatMap(moved) }
        : goal,
    ),
  };
}

/** Another start, or else the usual one. The goals' squares follow if it has another size. */
export function replaceStart(rules: Rules, start?: string): Changes {
  return { ...resize(rules, sizeOf(startFields({ ...rules, start })[0])), start };
}
