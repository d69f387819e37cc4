// The people in a table, once it is known what its columns hold.
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { ok, type Result } from "../../protocol/result.ts";
import {
  FIDE_TITLES,
  type NewPlayer,
  type PlayerDetails,
  TOURNAMENT_LIMITS,
} from "../../protocol/tournament.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { cleanName } from "../../text/names.ts";
import { nameKey, wordsOf } from "../../text/spellings.ts";
import { type ColumnKind, isName, type Layout, parseRating } from "./columns.ts";
import { ROSTER_LIMITS, type Row, type Table, TOO_LONG } from "./table.ts";

export interface RosterEntry extends PlayerDetails {
  readonly name: string;
  readonly rating: number | null;
  readonly username: string | null;
  /** The name of her class. */
  readonly group?: string;
}

/** The columns that an event can use, for `guestOf`. */
export const GUEST_COLUMNS: readonly ColumnKind[] = ["rating", "fideId", "title", "federation"];

export function guestOf({ name, rating, fideId, title, federation }: RosterEntry): NewPlayer {
  return { name, rating, fideId, title, federation };
}

const BULLET = /^(?:[-–—*•·◦▪●☐✓]+ ?|\(?\p{Nd}{1,4} ?[-.):] ?|\p{Nd}{1,3} |(?:and|&|و) )/u;
const ADDRESS = /[<(]?[^\s<(]+@[^\s>)]+[>)]?/g;
const TRAILING_RATING = /(?:[ ,،:–—-]+[([]?|[([])(\p{Nd}{3,4})[?*]?[)\]]?$/u;

/**
 * A row is one person, or one for each of its columns of whole names. A refusal's `reason` starts
 * with `roster-`, and its `params` name the line.
 */
export function readRoster(table: Table, layout: Layout): Result<RosterEntry[], Refusal> {
  const rows = table.rows.filter(({ line }) => !layout.skipped.includes(line));
  const entries: RosterEntry[] = [];
  for (const row of rows.slice(layout.hasHeader ? 1 : 0)) {
    const cellsOf = (kind: ColumnKind): string[] =>
      layout.columns.flatMap((each, index) => (each === kind ? (row.cells[index] ?? "") : []));
    const names = namesIn(cellsOf, layout, table);
    for (const [nth, name] of names.entries()) {
      // A short line of `Ann, Bob, Cy` has empty cells. A row with no name at all is a fault.
      if (!name && names.some(Boolean)) continue;
      const entry = readPerson(row, name, (kind) => cellsOf(kind)[nth] ?? "");
      if (!entry.ok) return entry;
      if (entries.push(entry.value) > ROSTER_LIMITS.people) return TOO_LONG;
    }
  }
  return entries.length > 0
    ? ok(entries)
    : refuse("invalid-request", "It has no names.", "roster-empty");
}

/** The entries whose name is among `known` or earlier in the list, in any order of its words. */
export function repeatsIn(
  entries: readonly RosterEntry[],
  known: readonly { name: string }[],
): Set<RosterEntry> {
  const seen = new Set(known.map(personKey));
  const repeats = new Set<RosterEntry>();
  for (const entry of entries) {
    if (seen.has(personKey(entry))) repeats.add(entry);
    seen.add(personKey(entry));
  }
  return repeats;
}

/** The same for `Smith, Jane` and `Jane Smith`. */
export function personKey({ name }: { name: string }): string {
  return wordsOf(nameKey(name)).sort().join(" ");
}

function namesIn(
  cellsOf: (kind: ColumnKind) => string[],
  { columns, hasHeader }: Layout,
  { typedComma }: Table,
): string[] {
  const [first, last] = [columns.indexOf("firstName"), columns.indexOf("lastName")];
  if (first < 0 && last < 0) return cellsOf("name");
  const given = [...cellsOf("firstName"), ...cellsOf("name")].filter(Boolean).join(" ");
  const family = cellsOf("lastName").filter(Boolean).join(" ");
  // `Roe, Jane` stays as it was typed.
  if (typedComma && !hasHeader && last < first) {
    return [[family, given].filter(Boolean).join(typedComma)];
  }
  return [`${given} ${family}`.trim()];
}

function readPerson(
  { line, cells }: Row,
  written: string,
  cellOf: (kind: ColumnKind) => string,
): Result<RosterEntry, Refusal> {
  const refused = (reason: string, advice: string, text: string): Result<never, Refusal> =>
    refuse("invalid-request", `Line ${line}: ${advice}`, reason, { line, text: text.slice(0, 40) });
  // A quotation mark that is never closed takes in the lines after it.
  if (written.length > LIMITS.nameCharacters || written.includes("\n")) {
    return refused("roster-name", "the name is too long, or has a stray quotation mark.", written);
  }
  const bare = written.replace(BULLET, "").replace(ADDRESS, "").trim();
  const beside = TRAILING_RATING.exec(bare);
  const name = cleanName(bare.slice(0, beside?.index).replace(/[\s,،;؛:–—-]+$/, ""));
  if (!isName(name)) return refused("roster-no-name", "it has no name.", cells.join(" ").trim());

  const ratingText = cellOf("rating") || (beside?.[1] ?? "");
  const rating = parseRating(ratingText);
  if (rating === undefined || (rating ?? 0) > TOURNAMENT_LIMITS.rating) {
    const quoted = JSON.stringify(ratingText.slice(0, 40));
    return refused("roster-rating", `${quoted} is not a rating.`, ratingText);
  }
  const group = cleanName(cellOf("group")) || undefined;
  return ok({ name, rating, username: cellOf("username") || null, group, ...fideDetails(cellOf) });
}

/** What FIDE's report has no place for, such as a national title, is left out. */
function fideDetails(cellOf: (kind: ColumnKind) => string): PlayerDetails {
  const id = toAsciiDigits(cellOf("fideId")).replace(/\.0$|[,. ]/g, "");
  return {
    fideId: /^\d{1,11}$/.test(id) ? Number(id) || undefined : undefined,
    title: FIDE_TITLES.find((title) => title === cellOf("title").toUpperCase()),
    federation: /^[A-Z]{3}$/.exec(cellOf("federation").toUpperCase())?.[0],
  };
}
