// Reads the lines of a report file, in any of FIDE's editions. import.ts makes an event of them.
import type { Color } from "../../../protocol/chess.ts";
import { type Refusal, type RefusalParams, refuse } from "../../../protocol/errors.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import {
  FIDE_TITLES,
  type PlayerDetails,
  TOURNAMENT_LIMITS,
} from "../../../protocol/tournament.ts";
import { cleanName } from "../../../text/names.ts";
import { PLAYER_COLUMNS, type PlayerField, ROUND_WIDTH, ROUNDS_START } from "./columns.ts";
import { lastRoundRuledBy } from "./pairing-rules.ts";

/** One round in a player's line. */
export interface Cell {
  /** A starting rank, or null. */
  readonly opponent: number | null;
  readonly color: Color | null;
  /** Empty where there is no result. */
  readonly code: string;
}

export interface PlayerLine {
  /** Where in the file, from 1. */
  readonly line: number;
  /** The starting rank. */
  readonly number: number;
  readonly entrant: PlayerDetails & { readonly name: string; readonly rating: number | null };
  readonly points: number;
  /** Without the blank ones at the end. */
  readonly cells: Cell[];
}

export const BLANK: Cell = { opponent: null, color: null, code: "" };

export interface Report {
  /** The text of each other line, by its code. */
  readonly headers: Readonly<Record<string, string>>;
  /** The line that states the number of rounds, if one does. */
  readonly roundCountLine?: number;
  /** In the order of their starting ranks. */
  readonly players: readonly PlayerLine[];
  /** `YYYY-MM-DD`, or null, for as many rounds as line 132 has. */
  readonly dates: readonly (string | null)[];
  /** The starting ranks of those who will miss the next round, from line XXZ. */
  readonly missing: ReadonlySet<number>;
  /** Of the lines with acceleration, forbidden pairs or the like, the one that holds longest. */
  readonly pairingRule: { readonly line: number; readonly lastRound: number };
}

export function faultAt(
  line: number,
  reason: string,
  cause: string,
  params?: RefusalParams,
): Result<never, Refusal> {
  return refuse("invalid-request", `Line ${line}: ${cause}`, `trf-${reason}`, { line, ...params });
}

export function parseReport(text: string): Result<Report, Refusal> {
  const headers: Record<string, string> = {};
  const players = new Map<number, PlayerLine>();
  let dates: Report["dates"] = [];
  let roundCountLine: number | undefined;
  const lines = text.split(/\r\n?|\n/);
  for (const [index, raw] of lines.entries()) {
    const [code, line] = [raw.slice(0, 3), index + 1];
    if (code === "013" || code === "310") {
      return faultAt(line, "teams", "this is a team event, which cannot be imported.");
    }
    if (code === "142" || code === "XXR") roundCountLine ??= line;
    if (code === "132")
      dates = roundsIn(charactersOf(raw)).map((day) => parseDate(`20${day.trim()}`));
    else if (code === "001") {
      const most = TOURNAMENT_LIMITS.players;
      if (players.size === most) {
        return faultAt(line, "too-many-players", `an event takes at most ${most} players.`, {
          most,
        });
      }
      const player = parsePlayer(raw, line);
      if (!player.ok) return player;
      const { number } = player.value;
      if (players.has(number)) {
        return faultAt(line, "repeated-player", `two players have the starting rank ${number}.`);
      }
      players.set(number, player.value);
    } else if (/^(\d{3}|XX[RC])$/.test(code)) headers[code] ||= plainText(raw.slice(3));
  }
  if (players.size < 2) {
    const cause = "a report file needs two players or more, each on a line that starts with 001.";
    return faultAt(1, "no-players", cause);
  }
  const missing = new Set<number>();
  let pairingRule = { line: 0, lastRound: 0 };
  for (const [index, raw] of lines.entries()) {
    const badByes = (needs: string) => {
      const text = plainText(raw);
      const cause = `"${text}" must have ${needs} from this file.`;
      return faultAt(index + 1, "bad-field", cause, { field: "byes", text });
    };
    if (raw.startsWith("240 ") && !enterByes(raw, players))
      return badByes("F, H or Z, a round, and starting ranks");
    for (const [number] of raw.startsWith("XXZ") ? raw.slice(3).matchAll(/\S+/g) : []) {
      if (!players.has(Number(number))) return badByes("starting ranks");
      missing.add(Number(number));
    }
    const lastRound = lastRoundRuledBy(raw.slice(0, LAST_COLUMN));
    if (lastRound > pairingRule.lastRound) pairingRule = { line: index + 1, lastRound };
  }
  return ok({
    headers,
    dates,
    roundCountLine,
    missing,
    pairingRule,
    players: [...players.values()].sort((a, b) => a.number - b.number),
  });
}

/** Line 240 has the byes that players have asked for, as in `240 H 003  026  047`. False if it is damaged. */
function enterByes(raw: string, players: ReadonlyMap<number, PlayerLine>): boolean {
  const [, code = "", round = "", ...numbers] = raw.toUpperCase().trim().split(/\s+/);
  if (!/^[FHZ] 0*[1-9]\d{0,2}$/.test(`${code} ${round}`)) return false;
  const index = Number(round) - 1;
  for (const number of numbers) {
    const cells = players.get(Number(number))?.cells;
    if (!cells) return false;
    while (cells.length <= index) cells.push(BLANK);
    if (!cells[index].opponent && !cells[index].code) cells[index] = { ...BLANK, code };
  }
  return true;
}

const LONGEST_TEXT = 100;

function plainText(text: string): string {
  const cleaned = cleanName(text.slice(0, 4 * LONGEST_TEXT).replace(/[\p{Cc}\s]/gu, " "));
  return Array.from(cleaned).slice(0, LONGEST_TEXT).join("").trimEnd().toWellFormed();
}

/** The most that an event can have: a double round robin of its most players. */
const MOST_ROUNDS = 2 * TOURNAMENT_LIMITS.players;
const LAST_COLUMN = ROUNDS_START + (MOST_ROUNDS + 1) * ROUND_WIDTH;

/** One for each column. The line is cut first, since a whole file's worth would fill the memory. */
function charactersOf(raw: string): string[] {
  return Array.from(raw.slice(0, 2 * LAST_COLUMN).normalize("NFC")).slice(0, LAST_COLUMN);
}

function roundsIn(characters: readonly string[]): string[] {
  const rest = characters.slice(ROUNDS_START).join("").trimEnd();
  return Array.from({ length: Math.ceil(rest.length / ROUND_WIDTH) }, (_, round) =>
    rest.slice(round * ROUND_WIDTH, (round + 1) * ROUND_WIDTH).padEnd(ROUND_WIDTH),
  );
}

/** Year first with any separator, or day first with dots. Null for any other. */
function parseDate(text: string): string | null {
  const dayFirst = /^\d\d\.\d\d\.\d{4}$/.test(text);
  const day = dayFirst ? text.split(".").reverse().join("-") : text.replace(/[./]/g, "-");
  return new Date(day).toJSON()?.slice(0, 10) === day ? day : null;
}

/** Before 2016, the format wrote `g` for GM and `wf` for WFM. */
function parseTitle(text: string): PlayerDetails["title"] {
  return FIDE_TITLES.find((title) => title === text || title === `${text}M`);
}

/** What each field that a result or a pairing depends on must look like. */
const FORMS = {
  number: /^0*[1-9]\d*$/,
  name: /\S/,
  rating: /^([0-3]?\d{0,3}|4000)$/,
  fideId: /^\d*$/,
  points: /^\d+([.,]\d*)?$/,
} satisfies Partial<Record<PlayerField, RegExp>>;

const CELL = /^ +(\d*) ([WB -]) ([-+=01WDLHFUZ ])$/;

function parsePlayer(raw: string, line: number): Result<PlayerLine, Refusal> {
  const characters = charactersOf(raw);
  const read = (field: PlayerField): string => {
    const [first, last] = PLAYER_COLUMNS[field];
    return plainText(characters.slice(first - 1, last).join(""));
  };
  const badField = (field: string, where: string, text: string) =>
    faultAt(
      line,
      "bad-field",
      `${where} cannot be read from "${text}". Are its columns in place?`,
      { field, text },
    );
  for (const [field, form] of Object.entries(FORMS) as [PlayerField, RegExp][]) {
    const where = `the ${field} in columns ${PLAYER_COLUMNS[field].join(" to ")}`;
    if (!form.test(read(field))) return badField(field, where, read(field));
  }
  const cells: Cell[] = [];
  for (const [round, text] of roundsIn(characters).entries()) {
    const [whole, opponent, color, code] = CELL.exec(text.toUpperCase().replace(/\s/g, " ")) ?? [];
    if (!whole) return badField("round", `round ${round + 1}`, plainText(text));
    const side = color === "W" ? "white" : "black";
    cells.push({
      opponent: Number(opponent) || null,
      color: /[WB]/.test(color) ? side : null,
      code: code.trim(),
    });
  }
  const entrant: PlayerLine["entrant"] = {
    name: read("name"),
    rating: Number(read("rating")) || null,
    fideId: Number(read("fideId")) || undefined,
    title: parseTitle(read("title").toUpperCase()),
    federation: /^[A-Z]{3}$/.exec(read("federation").toUpperCase())?.[0],
    birthDate: parseDate(read("birthDate")) ?? /(19|20)\d\d/.exec(read("birthDate"))?.[0],
    sex: ({ m: "m", w: "w", f: "w" } as const)[read("sex").toLowerCase() as "m" | "w" | "f"],
  };
  const points = Number(read("points").replace(",", "."));
  return ok({ line, number: Number(read("number")), entrant, points, cells });
}
