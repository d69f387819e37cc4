import { withoutDirectionMarks } from "../../text/direction-marks.ts";
import { sliceGraphemes } from "../../text/graphemes.ts";
import { requireText } from "../../text/require-text.ts";

export const RANKS = Object.freeze([1, 2, 3, 4, 5, 6, 7, 8] as const);
export const FILES = Object.freeze(["A", "B", "C", "D", "E", "F", "G", "H"] as const);

const FILE = /^[A-Ha-h]$/;
const SQUARE = /^[A-Ha-h][1-8]$/;

/** Whether the board has this square. The file may be in either case. */
export function isValidSquare(rank: number, file: string): boolean {
  return (
    RANKS.some((known) => known === rank) &&
    typeof file === "string" &&
    FILE.test(withoutDirectionMarks(file))
  );
}

/** Whether the whole text is a square, such as `e4` or `E4`. */
function isSquareName(text: string): boolean {
  return SQUARE.test(text);
}

function cleanName(name: string, argument: string): string {
  requireText(name, argument);
  const clean = withoutDirectionMarks(name).trim().normalize("NFC");
  if (clean === "") throw new RangeError(`${argument} must not be empty`);
  return clean;
}

/** The first name's first two characters and the last name's last two, in upper case. */
export function nickname(firstName: string, lastName: string): string {
  const start = sliceGraphemes(cleanName(firstName, "firstName"), 0, 2);
  const end = sliceGraphemes(cleanName(lastName, "lastName"), -2);
  return (start + end).toUpperCase();
}

/** The nickname from a whole name's first and last words. A lone word is both. */
export function nicknameOfName(fullName: string): string {
  const words = cleanName(fullName, "fullName").split(/\s+/);
  return nickname(words[0], words[words.length - 1]);
}

/** The nickname of a player who takes a seat. A lone word of up to four letters is its own. */
export function seatNickname(fullName: string): string {
  const name = cleanName(fullName, "fullName");
  const isShort = !/\s/.test(name) && sliceGraphemes(name, 0, 4) === name;
  return isShort ? name.toUpperCase() : nicknameOfName(name);
}

export interface MoveMessage {
  readonly message: string;
  /** Whether the square is on the board. */
  readonly valid: boolean;
}

/** The move message of a player whose nickname is already known. */
export function messageFor(player: string, square: string): MoveMessage {
  requireText(square, "square");
  const target = withoutDirectionMarks(square).trim();
  const valid = isSquareName(target);
  const message = valid ? movedMessage(player, target) : offBoardMessage(player, target);
  return { message, valid };
}

/** These two take the caller's word for it, since a game's board may have any size. */
export function movedMessage(player: string, square: string): string {
  return `${player} moved to ${square.toUpperCase()}`;
}

export function offBoardMessage(player: string, square: string): string {
  return `${player} attempted to move to ${square}, but that is not a valid square`;
}

/** `JOOE moved to A1`, or what the player attempted when there is no such square. */
export function moveMessage(firstName: string, lastName: string, square: string): string {
  return messageFor(nickname(firstName, lastName), square).message;
}
