// Cuts a pasted list, or the text of a CSV file, into rows and cells.
import { dsvFormat } from "d3-dsv";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { withoutDirectionMarks } from "../../text/direction-marks.ts";

export const ROSTER_LIMITS = { characters: 500_000, people: 2_000, columns: 200 } as const;
export const TOO_LONG = refuse(
  "too-large",
  "The list is too long. Paste it in parts.",
  "roster-too-long",
);

/** What parts the cells of a row. `spaces` is two or more, as in a printed report. */
export const SEPARATORS = ["tab", "bar", "semicolon", "spaces", "comma", "none"] as const;
export type Separator = (typeof SEPARATORS)[number];

export interface Row {
  /** From 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly separator: Separator;
  /** Without the empty ones. */
  readonly rows: readonly Row[];
  readonly width: number;
  /** A comma and a space, if commas were typed that way: `Roe, Jane` may then be one name. */
  readonly typedComma: string | undefined;
}

/** Each separator's characters: the Latin one, and that of Persian and Arabic. */
const DELIMITERS = { tab: "\t", bar: "|", semicolon: ";؛", comma: ",،" };
const WIDE_GAP = /[^\s,;|] {2,}[^\s,;|]/;

/** A list of people, within its limits. */
export function parseTable(pasted: string, separator?: Separator): Result<Table, Refusal> {
  if (pasted.length > ROSTER_LIMITS.characters) return TOO_LONG;
  const table = tableOf(pasted, separator);
  const isTooLong = table.rows.length > 2 * ROSTER_LIMITS.people;
  return isTooLong || table.width > ROSTER_LIMITS.columns ? TOO_LONG : ok(table);
}

/** Unless a separator is chosen, it is guessed. */
export function tableOf(pasted: string, chosen?: Separator): Table {
  const text = withoutDirectionMarks(pasted)
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/^sep=.$/im, "");
  const separator = chosen ?? guessSeparator(text);
  const rows: Row[] = [];
  let line = 1;
  for (const record of cut(text, separator)) {
    const cells = record.map(tidy);
    if (cells.some((cell) => /[\p{L}\p{N}]/u.test(cell))) rows.push({ line, cells });
    line += record.join("").split("\n").length;
  }
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    0,
  );
  const typedComma = separator === "comma" ? /\p{L}([,،] )\p{L}/u.exec(text)?.[1] : undefined;
  return { separator, rows, width, typedComma };
}

/** The first that most lines have, or else that any line has. */
function guessSeparator(text: string): Separator {
  const lines = text
    .replace(/"[^"]*"/g, "q")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const linesWith = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  const patternOf = (separator: Separator): RegExp => {
    if (separator === "spaces") return WIDE_GAP;
    return separator === "none" ? /$^/ : new RegExp(`[${DELIMITERS[separator]}]`);
  };
  return (
    SEPARATORS.find((each) => 2 * linesWith(patternOf(each)) > lines.length) ??
    (["tab", "bar", "semicolon"] as const).find((each) => linesWith(patternOf(each)) > 0) ??
    // One comma in the odd line is part of a name, as in `John Doe, Jr.`
    (linesWith(/[,،][^,،]*[,،]/) > 0 ? "comma" : "none")
  );
}

function cut(text: string, separator: Separator): string[][] {
  if (separator === "none") return text.split("\n").map((line) => [line]);
  if (separator === "spaces") return cutAtGaps(text.split("\n"));
  const [latin, arabic] = DELIMITERS[separator];
  const delimiter = arabic && !text.includes(latin) ? arabic : latin;
  return dsvFormat(delimiter).parseRows(text.replace(/([\t|;,]) +"/g, '$1"'));
}

/** Cuts first where every line is blank, so that an empty cell keeps its column. */
function cutAtGaps(lines: readonly string[]): string[][] {
  const isUsed: boolean[] = [];
  for (const line of lines.filter((each) => WIDE_GAP.test(each))) {
    for (let at = 0; at < line.length; at++) isUsed[at] ||= line[at] !== " ";
  }
  const outline = Array.from(isUsed, (used) => (used ? "x" : " ")).join("");
  const columns = [...outline.matchAll(/x(?: ?x)*/g)].slice(0, ROSTER_LIMITS.columns + 1);
  return lines.map((line) => {
    if (!WIDE_GAP.test(line) && line.trim().length > (columns[0]?.[0].length ?? 0)) return [line];
    return columns
      .filter(({ index }) => index < line.length)
      .map(({ index }, nth) => line.slice(index, columns[nth + 1]?.index))
      .flatMap((cell) => cell.trim().split(/ {2,}/));
  });
}

function tidy(cell: string): string {
  return cell
    .replace(/(?!\s)[\p{Cc}\p{Cs}]/gu, "")
    .replace(/[^\S\n]+/g, " ")
    .trim()
    .replace(/^=?"([^"]*)"$/, "$1");
}
