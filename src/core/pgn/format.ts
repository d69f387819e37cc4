import { formatFen } from "../chess/notation/format-fen.ts";
import { startPosition } from "../chess/start.ts";
import { isUnknown, type PgnLine, type PgnRecord, type PgnTags } from "./game.ts";
import { holdsRules, rulesTags } from "./rules-tags.ts";
import { tidy } from "./source.ts";
import { oneLine, ROSTER } from "./tags.ts";

const LINE_WIDTH = 79;
/**
 * A comment wraps at a space, except inside a command such as `[%clk 0:05:00]`, and except before
 * what would pass for a tag or an escape at the start of a line.
 */
const BREAK = /(?<!\[%\w{1,16}) (?!%|\[[^%])/;

/** One game in export format. It ends in a blank line, so that games can be joined as they are. */
export function formatPgn(game: PgnRecord): string {
  const tags = Object.entries(exportTags(game)).map(([name, value]) => formatTag(name, value));
  const { fullmoves, turn, rules } = game.start;
  const words: string[] = [];
  writeLine(words, game, fullmoves * 2 + (turn === "white" ? 0 : 1), rules.solo ? 2 : 1);
  words.push(game.score);
  return `${tags.join("\n")}\n\n${wrap(words)}\n\n`;
}

export function formatTag(name: string, value: string): string {
  const safeName = name.replace(/[^\w-]/g, "_").replace(/^(?![A-Za-z])/, "X");
  return `[${safeName} "${oneLine(value).replace(/["\\]/g, "\\$&")}"]`;
}

/** A game's tags as they are exported: the seven, and then the rest in ASCII order. */
export function exportTags({ tags, start, score }: PgnRecord): PgnTags {
  const { Variant: named, FEN: given = "", SetUp: _, Result: __, ...others } = tags;
  const { shuffle, start: ownStart } = start.rules;
  const fen = formatFen(start);
  const isSetUp =
    shuffle || ownStart || !isUnknown(given) || fen !== formatFen(startPosition(start.rules));
  const rest = Object.entries({
    ...Object.fromEntries(Object.entries(others).filter(([name]) => !holdsRules(name, start))),
    ...((start.variant !== "standard" || named) && rulesTags(start)),
    ...(isSetUp && { SetUp: "1", FEN: fen }),
  });
  return {
    ...Object.fromEntries(ROSTER.map((name) => [name, name === "Date" ? "????.??.??" : "?"])),
    Result: score,
    ...Object.fromEntries(rest.sort(([a], [b]) => (a < b ? -1 : 1))),
  };
}

/** `firstPly` is twice the move number, plus one for Black. `stride` is 2 if one side makes every move. */
function writeLine(words: string[], line: PgnLine, firstPly: number, stride: number): void {
  writeComments(words, line.comments);
  let interrupted = true;
  for (const [index, { san, nags, comments, variations }] of line.moves.entries()) {
    const ply = firstPly + index * stride;
    const number = Math.floor(ply / 2);
    if (ply % 2 === 0) words.push(`${number}. ${san}`);
    else words.push(interrupted || stride > 1 ? `${number}... ${san}` : san);
    for (const nag of nags ?? []) words.push(`$${nag}`);
    const before = words.length;
    writeComments(words, comments);
    for (const variation of variations ?? []) {
      if (variation.moves.length === 0) continue;
      const first = words.length;
      writeLine(words, variation, ply, stride);
      words[first] = `(${words[first]}`;
      words[words.length - 1] += ")";
      writeComments(words, variation.afterwards);
    }
    interrupted = words.length > before;
  }
}

function writeComments(words: string[], comments: readonly string[] = []): void {
  for (const comment of comments) {
    // PGN has no way to escape a brace.
    const text = tidy(comment).replaceAll("{", "(").replaceAll("}", ")");
    if (text !== "") for (const word of `{${text}}`.split(BREAK)) words.push(word);
  }
}

function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  let first = 0;
  let width = -1;
  for (const [index, word] of words.entries()) {
    if (index > first && width + 1 + word.length > LINE_WIDTH) {
      lines.push(words.slice(first, index).join(" "));
      first = index;
      width = -1;
    }
    width += 1 + word.length;
  }
  lines.push(words.slice(first).join(" "));
  return lines.join("\n");
}
