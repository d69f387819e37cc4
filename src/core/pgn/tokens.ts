import { plainText } from "../chess/notation/typed-text.ts";

// The tokens of movetext as people type them, and how to tell them from titles and other text.

const DIGIT = "[0-9٠-٩۰-۹]";
const DASH = "[-‐-―−:]";
const ONE = "[1١۱]";
const ZERO = "[0٠۰]";
const TO = ` ?${DASH} ?`;

const HALF = "(?:1/2|½|0[.,]5|١/٢|۱/۲)";
const SCORE = `(?:${ONE}${TO}${ZERO}|${ZERO}${TO}${ONE}|${HALF}${TO}${HALF}|1/2|½|\\*)`;

const RANK = `(?:${ONE}${ZERO}|[1-9١-٩۱-۹])`;
const SQUARE = `[a-j]${RANK}`;
const MOVE = `(?:(?:[a-z♔-♟]?@|[kqrbnp♔-♟]?[a-j]?${RANK}?(?:${DASH}|[x×])?)${SQUARE}(?!${DIGIT}|[a-z]{3})|[o0]${DASH}[o0])`;

/** `12)`, `12-` or `12:` before a move, as a word processor numbers a list. */
const LIST_NUMBER = `(?!${ZERO})${DIGIT}{1,3}(?:\\)|${DASH})(?=[ \\t]{0,9}${MOVE})`;

const WORD_END = "(?![^\\s\\0\\x1a\\ufeff{}()[;$,.])";
const CASTLING_ZERO = `${ZERO}{2,}(?!${DIGIT}|[.…])|${ZERO}${TO}|(?<=${DASH} )${ZERO}(?!${DIGIT})`;
const VERDICT = "resign(?:s|ed)?|(?:wins|won|loses|lost)(?: on time)?|forfeits?|drawn?(?: agreed)?";
const ANNOUNCEMENT = "(?:check|stale)?mate|check|ch|result:";

export const RESULT = new RegExp(`${SCORE}${WORD_END}`, "y");
/** A result that follows a check sign or a mark with no space. */
export const GLUED_RESULT = new RegExp(`(?<=[+#!?])${SCORE}$`);
/** `12.`, `12...` and `12`, but no part of `0-0`, `00` or `0 - 0`. */
export const MOVE_NUMBER = new RegExp(
  `(?!${CASTLING_ZERO})${DIGIT}+(?!${DIGIT}|${DASH}|/)[.…]*`,
  "y",
);
export const LISTED_MOVE_NUMBER = new RegExp(LIST_NUMBER, "iy");
/** What a scoresheet says in words, such as `Black resigns`. */
export const REMARK = new RegExp(
  `(?:and )?(?:white |black )?(?:${VERDICT}|${ANNOUNCEMENT})[.!]?(?![^\\s{(),;])`,
  "iy",
);

const GLYPHS =
  "!:1 ?:2 !!:3 ‼:3 ??:4 ⁇:4 !?:5 ⁉:5 ?!:6 ⁈:6 □:7 =:10 ∞:13 +=:14 +/=:14 ⩲:14 =+:15 =/+:15 ⩱:15 +/-:16 ±:16 -/+:17 ∓:17 +-:18 -+:19 +--:20 --+:21 ⨀:22 ⟳:32 ↑:36 →:40 =/∞:44 =∞:44 ⇆:132 ∆:140 Δ:140 ⌓:142 N:146 TN:146";
const NAGS = new Map(GLYPHS.split(" ").map((entry) => entry.split(":") as [string, string]));

/** The number of an annotation that is written as a sign, such as `!?` or `+-`. */
export function glyphOf(word: string): number | undefined {
  return Number(NAGS.get(plainText(word))) || undefined;
}

/** A word that only repeats what the move before it shows. */
export function isMark(word: string): boolean {
  return /^(?:e\.?p\.?[+#]?|[+#]{1,2}|[!?]{3,})$/i.test(word);
}

export function isNullMove(word: string): boolean {
  return /^(?:--|Z0)$/.test(word);
}

// Stray text: titles, headings and signatures around the games.

const NUMBERED_MOVE = `${DIGIT}+[.…\\s]{1,9}${MOVE}|${LIST_NUMBER}`;
const LONE_MOVE = `${MOVE}[!?+#]*[^\\S\\n]*(?:$|[\\n{(;$*]|${MOVE}|${SCORE}|${DIGIT}+\\.)`;
const FIRST_MOVE = `${ZERO}?${ONE}(?:[.)\\s]|${DASH})\\s{0,9}${MOVE}`;
/** A first move that may be unreadable, or hidden behind a comment. */
const FIRST_ATTEMPT = `1\\. ?(?:\\{|(?:[kqrbn] )?\\S{0,5}[a-z]\\d\\S*(?: [^\\n]{0,24})?\\s(?:2\\.|${SCORE}))`;

/** How a game that has no tags begins. */
export const UNTAGGED_START = new RegExp(`${NUMBERED_MOVE}|${LONE_MOVE}|${FIRST_ATTEMPT}`, "iy");
export const WHITES_FIRST_MOVE = new RegExp(`${FIRST_MOVE}|${FIRST_ATTEMPT}`, "iy");
export const LATER_MOVE_NUMBER = new RegExp(`(?!${ZERO}*${ONE}?(?!${DIGIT}))${DIGIT}`, "y");
const MOVES_GO_ON = new RegExp(`^\\s*(?!${FIRST_MOVE})(?:${NUMBERED_MOVE}|${LONE_MOVE})`, "i");

const COMMENT = "\\{[^{}]{0,999}\\}";
const MORE_MOVES = `(?!${FIRST_MOVE})(?:${DIGIT}+\\. ?\\S{0,5}[a-j]${DIGIT}|${NUMBERED_MOVE}|${MOVE}|\\S{0,5}${SQUARE}|${SCORE}|[($])`;
/** `0-0`, `+/-`, `1F-0F` and the like, where nothing of the game follows. */
export const CLOSING_FORFEIT = new RegExp(
  `(?:${ZERO}${TO}${ZERO}|[01]F?-[01]F?|[-+] ?[-:/] ?[-+]|\\+-|-\\+)` +
    `(?=[ \\t]*(?:$|[\\n\\0\\x1a[{]))(?!\\s*(?:${COMMENT}\\s*){0,9}${MORE_MOVES})`,
  "iy",
);

const WORD = "\\p{L}{3,20}[\\s:,]";
const WHOLE_LINE = "[^\\n{}]{1,200}(?=\\n)";
const TAG_OPENING = '\\[[A-Za-z]\\w* +["“]';
const ABOVE_TAGS = `${WHOLE_LINE}[\\s>=*_-]{1,400}${TAG_OPENING}`;
const OPENS_WITH_WORD = `(?:${DIGIT}{1,4}\\. ?)?${WORD}`;
const HOLDS_NUMBERED_MOVE = `[^\\n]{0,200}${DIGIT}[.…] ?${MOVE}`;
const SIGNATURE = `-- \\n\\s{0,9}${WORD}`;

/** A line such as `2. Round` or `Smith - Jones 1-0` above a game's tags, or an e-mail's `-- `. */
export const HEADING = new RegExp(
  `${SIGNATURE}|(?=${OPENS_WITH_WORD})(?!${REMARK.source}|${HOLDS_NUMBERED_MOVE})${ABOVE_TAGS}`,
  "iuy",
);
/** A line such as `1. e4 openings` above a game's tags. */
export const TITLE_WITH_MOVE = new RegExp(
  `(?=${DIGIT}{1,4}[. ]{1,2}\\S{2,6} ${WORD})${ABOVE_TAGS}`,
  "uy",
);
/** A line such as `Ruy Lopez, 3. Bb5` between a game's tags and its first move. */
export const SUBTITLE = new RegExp(`(?=${WORD})${WHOLE_LINE}\\s{1,400}${FIRST_MOVE}`, "iuy");

const ENDS_IN_RESULT = new RegExp(`(?:^|\\s)${SCORE}$`);
const TAG = new RegExp(`(?<=.)${TAG_OPENING}`);
const TAG_OR_FIRST_MOVE = new RegExp(`${TAG.source}|(?<=\\s)1\\. ?${MOVE}`, "i");
const OPENINGS = [
  `${DIGIT}+(?:[.…]|$)`,
  `${DIGIT}*[.…\\s]*${MOVE}`,
  // A move with another language's piece letters, or off the board.
  `\\S{0,5}[a-zасе](?:10|${DIGIT})(?:=\\S{1,2})?[!?+#]*(?:\\s|$)`,
  "[$)]|\\([^)]*$|--(?:\\s|$)|Z0",
];
const OPENS_LIKE_MOVETEXT = new RegExp(`^(?:${OPENINGS.join("|")})`, "i");
const HOLDS_MOVETEXT = /[{}]|[\s.…(](?:[KQRBN]?[a-j]?[x@]?[a-j](?:10|[1-9])|O-O)\b/;
const SAMPLE = 200;

/** Whether a line inside a game is stray text. In doubt it is not, so a bad move gets reported. */
export function isProse(line: string): boolean {
  const start = plainText(line.slice(0, SAMPLE)).trim();
  if (OPENS_LIKE_MOVETEXT.test(start) || HOLDS_MOVETEXT.test(start)) return false;
  if (endsInResult(line)) return false;
  const [word] = start.split(/\s/, 1);
  return !isMark(word) && glyphOf(word) === undefined;
}

/**
 * Where a game starts after stray text, or -1: at a tag, or at a first move if the line ends in a
 * result (`Game 2: 1. e4 e5 1-0`) or the text `below` it goes on with the moves.
 */
export function gameWithin(line: string, below: string): number {
  const holdsMoves = endsInResult(line) || MOVES_GO_ON.test(below.slice(0, SAMPLE));
  return line.search(holdsMoves ? TAG_OR_FIRST_MOVE : TAG);
}

function endsInResult(line: string): boolean {
  return ENDS_IN_RESULT.test(line.slice(-SAMPLE).trimEnd());
}
