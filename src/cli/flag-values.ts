import { COLORS, type Color } from "../protocol/chess.ts";
import type { TimeControl } from "../protocol/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { toAsciiDigits } from "../text/digits.ts";
import { graphemes } from "../text/graphemes.ts";
import { parseTimeControl } from "../text/time-control.ts";
import type { Reader } from "./command.ts";

export const FEN_FLAG = { value: "FEN", help: "Start from this position" };
export const UNICODE_FLAG = { help: "Draw figurines in place of letters" };

export const COLOR: Reader<Color> = {
  rule: "white, black or random",
  read(text) {
    const word = text.toLowerCase();
    if (word === "random") return Math.random() < 0.5 ? "white" : "black";
    return COLORS.find((color) => color === word || color[0] === word);
  },
};

export function wholeNumber(least: number, most = Infinity): Reader<number> {
  return {
    rule: `a number from ${least} ${most === Infinity ? "up" : `to ${most}`}`,
    read(text) {
      const number = Number(/^\d+$/.exec(toAsciiDigits(text))?.[0]);
      return number >= least && number <= most ? number : undefined;
    },
  };
}

export function oneOf<const Word extends string>(words: readonly Word[]): Reader<Word> {
  return { rule: words.join(" or "), read: (text) => words.find((word) => word === text) };
}

export const NAME: Reader<string> = {
  rule: `a name of 1 to ${LIMITS.nameCharacters} characters, none of them a control character`,
  read(text) {
    const name = text.trim().normalize("NFC");
    const fits = name && graphemes(name).length <= LIMITS.nameCharacters;
    return fits && !/\p{Cc}/u.test(name) ? name : undefined;
  },
};

/** Null is a game without a clock. */
export const CLOCK: Reader<TimeControl | null> = {
  rule: `minutes+seconds, such as 5+3 (at most ${LIMITS.initialSeconds / 60}+${LIMITS.incrementSeconds}), or days a move, from 1d to ${LIMITS.daysPerMove}d`,
  read: parseTimeControl,
};

/** Reads as the server's origin. */
export const SERVER: Reader<string> = {
  rule: "an address that starts with http:// or https://",
  read: (text) =>
    /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).origin : undefined,
};
