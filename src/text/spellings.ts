// One name, however it is typed. History stores what these give, so a change needs a migration.
import { toAsciiDigits } from "./digits.ts";

/**
 * A name as `games` indexes it. SQLite folds only ASCII case, so the folding is done here and
 * stored. Every release writes these same keys: looser matches belong in `wordsOf`.
 */
export function nameKey(name: string): string {
  return (
    name
      .normalize("NFKC")
      // Through both cases, so that ß, ẞ and SS agree, and so do the two Greek sigmas.
      .toLowerCase()
      .toUpperCase()
      // Turkish İ leaves its dot behind.
      .replaceAll("I\u0307", "I")
      // Persian and Arabic keyboards give different letters for what looks like one yeh or kaf.
      .replaceAll("\u064a", "\u06cc")
      .replaceAll("\u0643", "\u06a9")
      .replace(/\s+/g, " ")
      .trim()
  );
}

/**
 * Accents, Hebrew and Arabic vowel marks, hamza and tatweel. Other scripts' marks stay, since they
 * are never left out in typing.
 */
const OPTIONAL_MARKS =
  /(?=\p{M})[\u0300-\u036f\u0591-\u06ff\u08d3-\u08ff]|[\u0621\u0640]|(?!\u200b|\u200c)\p{Default_Ignorable_Code_Point}/gu;
/** Spaces, half-spaces, punctuation, and the letters and accents that serve as apostrophes. */
const BETWEEN_WORDS = /[\s\p{P}\u200b\u200c\u2800\u02b9-\u02bf`]+/u;

/** Letters that Unicode does not take apart, and what is typed for them. */
const PLAIN_LETTERS: Record<string, string> = {
  Æ: "AE",
  Ð: "D",
  Đ: "D",
  Ħ: "H",
  Ł: "L",
  Ø: "O",
  Œ: "OE",
  Þ: "TH",
  ٱ: "ا",
  ة: "ه",
  ە: "ه",
  ہ: "ه",
  ھ: "ه",
  ي: "ی",
  ى: "ی",
  ے: "ی",
};
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/** The words of a `nameKey`, without what people leave out in typing. */
export function wordsOf(key: string): string[] {
  return toAsciiDigits(key)
    .normalize("NFD")
    .replace(OPTIONAL_MARKS, "")
    .replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS[letter])
    .split(BETWEEN_WORDS)
    .filter((word) => word !== "");
}

/** What all spellings of a name share: its letters, sorted, so word order and spaces do not count. */
export function lettersOf(key: string): string {
  return [...wordsOf(key).join("")].sort().join("");
}
