import type { Variant } from "../../../protocol/chess.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import type { Tables } from "../engine/tables.ts";
import { isUsualRole, type Role } from "../vocabulary.ts";
import { toPiece } from "./letters.ts";

/** `name` is what to call the piece instead, if a rule document adds it or names it. */
export type PieceParams = { piece: Role; name?: string };
type Attempt = PieceParams & { from: string; to: string };

/** The `params` that come with each reason. */
export interface MoveErrorParams {
  "not-a-move": { text: string };
  /** `last` is the board's last square, where that is not h8. */
  "target-off-board": { square: string; last?: string };
  "origin-off-board": { square: string; last?: string };
  "several-pieces": PieceParams & { to: string; candidates: string };
  "missing-promotion": { to: string; example: string };
  "empty-square": { from: string };
  "opponents-piece": PieceParams & { from: string };
  "no-such-piece": PieceParams;
  "wrong-movement": PieceParams & { to: string; variant: Variant };
  "path-blocked": Attempt;
  "own-piece": Attempt;
  "king-in-check": Attempt;
  /** `choices` lists the letters, where they are not the usual four. */
  "bad-promotion": { to: string; choices?: string };
  "must-capture": Record<string, never>;
  "gives-check": Record<string, never>;
  "goal-met": Record<string, never>;
  "no-drops": Record<string, never>;
  "not-in-hand": PieceParams;
  "square-taken": { to: string };
  "pawn-drop-rank": Record<string, never>;
  "drop-in-check": Record<string, never>;
  "explodes-own-king": Record<string, never>;
  "takes-king": Record<string, never>;
  "no-castling": { variant: Variant };
  "no-castling-right": Record<string, never>;
  "castling-blocked": Record<string, never>;
  "castling-through-check": Record<string, never>;
}

export type MoveErrorReason = keyof MoveErrorParams;

export type MoveErrorCode =
  "unreadable-move" | "invalid-square" | "ambiguous-move" | "promotion-required" | "illegal-move";

export interface MoveError extends Refusal<MoveErrorCode> {
  readonly reason: MoveErrorReason;
  readonly params: Readonly<Record<string, string>>;
}

/** Why a move is refused, before it is put into words. */
export type MoveFault = Pick<MoveError, "reason" | "params">;

export function moveFault<Reason extends MoveErrorReason>(
  reason: Reason,
  params: MoveErrorParams[Reason],
): MoveFault {
  return { reason, params };
}

export function pieceParams(tables: Tables, piece: number): PieceParams {
  const { role, letter, name } = toPiece(tables, piece);
  return name || !isUsualRole(role)
    ? { piece: role, name: name ?? letter.toUpperCase() }
    : { piece: role };
}

const CODES: Partial<Record<MoveErrorReason, MoveErrorCode>> = {
  "not-a-move": "unreadable-move",
  "target-off-board": "invalid-square",
  "origin-off-board": "invalid-square",
  "several-pieces": "ambiguous-move",
  "missing-promotion": "promotion-required",
};

const OFF_BOARD = "{square} is not a valid square: the board runs from a1 to {last}.";

const DETAILS: Record<MoveErrorReason, string> = {
  "not-a-move": '"{text}" cannot be read as a move. Write it like e4, Nf3 or e2e4.',
  "target-off-board": OFF_BOARD,
  "origin-off-board": OFF_BOARD,
  "several-pieces": "More than one {piece} can move to {to}. Write one of {candidates}.",
  "missing-promotion": "Name the piece that the pawn becomes on {to}, as in {example}.",
  "empty-square": "There is no piece on {from}: the square is empty.",
  "opponents-piece": "The {piece} on {from} is your opponent's.",
  "no-such-piece": "You have no {piece} to make that move with.",
  "wrong-movement":
    "A {piece} does not move like that in {variant} rules, so it cannot reach {to}.",
  "path-blocked": "The path of the {piece} from {from} to {to} is blocked.",
  "own-piece": "The {piece} on {from} is blocked by your own piece on {to}.",
  "king-in-check": "Your king would be in check after the {piece} moved from {from} to {to}.",
  "bad-promotion": "Only a pawn reaching the far rank promotes, to {choices}.",
  "must-capture": "You can capture, and in these rules you then must.",
  "gives-check": "In these rules no move may give check.",
  "goal-met": "The game is over: one of its goals has been met.",
  "no-drops": "In these rules no piece is dropped on the board.",
  "not-in-hand": "You have no {piece} in hand.",
  "square-taken": "A piece can be dropped only on an empty square, and {to} is not empty.",
  "pawn-drop-rank": "A pawn cannot be dropped on the first or the last rank.",
  "drop-in-check": "Your king would be in check after that drop.",
  "explodes-own-king": "That capture would blow up your own king.",
  "takes-king": "A king can be checked, but not taken.",
  "no-castling": "There is no castling in {variant} rules.",
  "no-castling-right": "You have no right to castle on that side: the king or the rook has moved.",
  "castling-blocked": "The path for castling is blocked.",
  "castling-through-check": "The king cannot castle out of, through or into check.",
};

export function moveError({ reason, params }: MoveFault): MoveError {
  const words: MoveError["params"] = {
    last: "h8",
    choices: "a queen, rook, bishop or knight",
    ...params,
    piece: params.name ?? params.piece,
  };
  const detail = DETAILS[reason].replace(/\{(\w+)\}/g, (_, name: string) => words[name]);
  return { code: CODES[reason] ?? "illegal-move", detail, reason, params };
}
