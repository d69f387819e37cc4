// A FEN as text, before any rules are applied to it.
import { toAsciiDigits } from "../../../text/digits.ts";
import type { BoardSize } from "../vocabulary.ts";
import { plainText } from "./typed-text.ts";

/** More rows, or characters in a row, than any board has. Text past that is not looked at. */
const MAX_ROWS = 13;
const MAX_ROW_LENGTH = 40;

export function fenFields(text: string): string[] {
  return toAsciiDigits(plainText(text))
    .trim()
    .replace(/\s+/g, " ")
    .replace(/ ?\/ ?/g, "/")
    .replace(/ \[/, "[")
    .split(" ", 8);
}

/** The first field's rows, from the top, and what it has in brackets: the pieces in hand. */
export function splitPlacement(placement: string): { rows: string[]; hands: string | undefined } {
  const bracket = placement.endsWith("]") ? placement.indexOf("[") : -1;
  const rows = (bracket < 0 ? placement : placement.slice(0, bracket)).split("/", MAX_ROWS);
  return { rows, hands: bracket < 0 ? undefined : placement.slice(bracket + 1, -1) };
}

export function rowsOf(fen: string): string[] {
  return splitPlacement(fenFields(fen)[0]).rows;
}

/** A row's squares: "" for an empty one, or else a sign, with its `~` if it has one. */
export function cellsOf(row: string): string[] {
  const cells: string[] = [];
  for (let at = 0; at < Math.min(row.length, MAX_ROW_LENGTH); at++) {
    const sign = row[at];
    if (sign < "1" || sign > "9") cells.push(row[at + 1] === "~" ? sign + row[++at] : sign);
    else {
      const gap = sign === "1" && row[at + 1] === "0" ? Number(sign + row[++at]) : Number(sign);
      for (let nth = 0; nth < gap; nth++) cells.push("");
    }
  }
  return cells;
}

/** The width is that of most rows, so that a mistyped row is the one to be blamed. */
export function sizeOf(fen: string): BoardSize {
  const widths = rowsOf(fen).map((row) => cellsOf(row).length);
  const count = (width: number): number => widths.filter((other) => other === width).length;
  const [files] = widths.toSorted((one, other) => count(other) - count(one));
  return { files, ranks: widths.length };
}
