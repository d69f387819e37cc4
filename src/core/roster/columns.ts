// What each column of a list holds. The owner says so, and the guess here only fills in her form.
import { toAsciiDigits } from "../../text/digits.ts";
import type { Row, Table } from "./table.ts";

/**
 * The kinds of column, each with the headings that suggest it. A heading is matched by its letters
 * alone, in lower case. To add a kind, list it here, give `RosterEntry` its field, and name it in
 * the texts.
 */
const HEADINGS = {
  name: /^((full|player|member|student|pupil)s?)?(names?|nom|nombre)$|^(نام(ونامخانوادگی|کامل|بازیکن|دانشآموز)?|اسامی|(ال)?اسم(الکامل|اللاعب|الطالب)?)$/,
  firstName: /^(first|vorname|prénom|نامکوچک|الاسمال[اأ]ول)$|(first|given|fore)name$/,
  lastName: /^(last|nachname|apellidos?|نامخانوادگی|(اسم)?العائلة|اللقب)$|(last|sur|family)name$/,
  rating: /rating|^(fide|nat|[in])?(elo|rtg[in]?)$|^(dwz|ecf|uscf)$|ریتینگ|درجه|تصنیف/,
  username: /^(user(name)?|login|نامکاربری|اسمالمستخدم)$/,
  group:
    /^(class(e|room)?|group|form|grade|homeroom|klasse|clase|کلاس|گروه|پایه|(ال)?(صف|فصل|مجموعة|شعبة))$/,
  fideId: /^(fide(id|no|code)|idfide)$/,
  title: /^(fide)?tit(le|el|re)?$/,
  federation: /^fed(eration)?$/,
};
export type ColumnKind = keyof typeof HEADINGS;
export const NAME_KINDS: readonly ColumnKind[] = ["name", "firstName", "lastName"];

/** Null for a column that is left out. */
type Columns = (ColumnKind | null)[];

/** How to read a table. */
export interface Layout {
  readonly columns: Readonly<Columns>;
  /** Whether the first row that is not skipped is a header. */
  readonly hasHeader: boolean;
  /** The lines of the rows that are left out, such as a title or a total. */
  readonly skipped: readonly number[];
}

const PERSON_HEADING =
  /^((player|member|student|pupil|participant)s?|spieler|joueur|بازیکن|عضو|اللاعب|العضو)$/;
/** More than any heading needs. Tidying a cell takes time by the square of its length. */
const HEADING_LENGTH = 100;
/** A title can stand above the header. */
const HEADER_WITHIN = 10;
/** A subheading, a comment or a spreadsheet's last row. */
const REMARK = /:$|^# |^(totals?|sum|average|count)\P{L}*$/iu;
const CHESS_TITLE = /^([WA]?[GIFC]M|NM)$/;
const UNRATED = /^([-–—?]*|0|unr(ated|\.)?|none|null|nan|#?n\/?a|nr|ur)$/i;
/** A provisional rating is marked with `?`, `*` or `P`. A spreadsheet may group digits or add `.0`. */
const RATING = /^['(]?(\d[,.٬ '’]?\d{3}|\d{1,3})(?:[.,٫]\d{1,2})? ?(?:[?*]|p\d*)?\)?$/i;
/** Without a heading, a smaller number is taken for an age or a place in the list. */
const LOWEST_RATING = 100;

/** Null for an unrated player, and undefined for text that is no rating. */
export function parseRating(cell: string): number | null | undefined {
  const text = toAsciiDigits(cell);
  if (UNRATED.test(text)) return null;
  const digits = RATING.exec(text)?.[1].replace(/\D/g, "");
  return digits ? Number(digits) || null : undefined;
}

export function isName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/^[^\s@]+@\S+$/.test(cell);
}

/** `wanted` are the kinds of column that the caller can use. */
export function guessLayout(table: Table, wanted: readonly ColumnKind[]): Layout {
  const headers = table.rows.slice(0, HEADER_WITHIN).filter(isKnownHeader);
  const known = headers.find((row) => filled(row).length > 1) ?? headers.at(0);
  const isPerson = (row: Row): boolean =>
    row.line > (known?.line ?? 0) && !isKnownHeader(row) && !REMARK.test(filled(row)[0]);
  const rows = table.rows.filter(isPerson);
  const hasUnknownHeader = !known && headsNumbers(rows);
  const people = hasUnknownHeader ? rows.slice(1) : rows;
  const cells = Array.from({ length: table.width }, (_, index) =>
    people.flatMap((row) => row.cells[index] || []),
  );
  const columns =
    known && known.cells.length > 1 ? byHeadings(known, cells) : byContents(table, people, cells);
  return {
    columns: cells.map((_, index) => wanted.find((kind) => kind === columns[index]) ?? null),
    hasHeader: Boolean(known) || hasUnknownHeader,
    skipped: table.rows.filter((row) => row !== known && !isPerson(row)).map(({ line }) => line),
  };
}

function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

function mostly(cells: readonly string[] = [], test: (cell: string) => boolean): boolean {
  return 2 * cells.filter(test).length > cells.length;
}

function isKnownHeader(row: Row): boolean {
  return byHeadings(row, []).some((kind) => kind && NAME_KINDS.includes(kind));
}

/** Whether the first row has only words, and one of them stands over a column of numbers. */
function headsNumbers([first, ...rest]: readonly Row[]): boolean {
  const isNumber = (cell = ""): boolean => /^\p{Nd}+\.?$/u.test(cell);
  const heads = (cell: string, index: number): boolean =>
    isName(cell) && !UNRATED.test(cell) && rest.every(({ cells }) => isNumber(cells[index]));
  return rest.length > 0 && !first.cells.some(isNumber) && first.cells.some(heads);
}

function byHeadings(header: Row, cells: readonly string[][]): Columns {
  const headings = header.cells.map((cell) =>
    cell
      .slice(0, HEADING_LENGTH)
      .normalize("NFC")
      .toLowerCase()
      .replace(/\(.*\)|[^\p{L}\p{N}]/gu, "")
      .replaceAll("ي", "ی")
      .replaceAll("ك", "ک"),
  );
  const columns: Columns = [];
  for (const kind of Object.keys(HEADINGS) as ColumnKind[]) {
    // A federation's name can head its ratings, or its long ids.
    const isId = (index: number): boolean =>
      kind === "rating" && mostly(cells[index], (cell) => /^\d{5,}$/.test(cell));
    const index = headings.findIndex((each, at) => HEADINGS[kind].test(each) && !isId(at));
    if (index >= 0) columns[index] = kind;
  }
  // Beside a surname, "Name" is the first name. Beside a first name, it is the surname.
  const whole = columns.indexOf("name");
  const [hasFirst, hasLast] = [columns.includes("firstName"), columns.includes("lastName")];
  if (whole >= 0 && hasFirst) columns[whole] = hasLast ? null : "lastName";
  else if (whole >= 0 && hasLast) columns[whole] = "firstName";
  else if (whole < 0 && !hasFirst && !hasLast) {
    // Further along a row, "Student" may be somebody's role.
    const person = headings.findIndex((heading) => PERSON_HEADING.test(heading));
    if (person === 0 || (person > 0 && columns.includes("rating"))) columns[person] = "name";
  }
  return columns;
}

/** The first column of words, and the first of ratings. */
function byContents(table: Table, rows: readonly Row[], cells: readonly string[][]): Columns {
  if (isRunningText(table, rows)) return cells.map(() => "name");
  const hasNames = (column?: readonly string[]): boolean =>
    mostly(column, (cell) => isName(cell) && !CHESS_TITLE.test(cell) && !/^\S*\d/.test(cell));
  const hasRatings = (column: readonly string[]): boolean =>
    mostly(
      column.filter((cell) => parseRating(cell) !== null),
      (cell) => (parseRating(cell) ?? 0) >= LOWEST_RATING,
    );
  const columns: Columns = [];
  const rating = cells.findIndex(hasRatings);
  if (rating >= 0) columns[rating] = "rating";
  const first = Math.max(cells.findIndex(hasNames), 0);
  const isHalf = table.typedComma || !mostly(cells[first], (cell) => cell.includes(" "));
  if (!isHalf || !hasNames(cells[first + 1])) columns[first] = "name";
  else if (table.typedComma) [columns[first], columns[first + 1]] = ["lastName", "firstName"];
  else [columns[first], columns[first + 1]] = ["firstName", "lastName"];
  return columns;
}

/** Whether each cell is a person, as in `Ann, Bob, Cy` or `Ann Lee, Bob Roe`. */
function isRunningText({ typedComma }: Table, rows: readonly Row[]): boolean {
  const cells = rows.flatMap(filled);
  if (!cells.every(isName) || (rows.length > 1 && !typedComma)) return false;
  return rows.some((row) => filled(row).length > 2) || cells.every((cell) => cell.includes(" "));
}
