// Makes an event of a report file: its settings, its players, and the rounds that were paired.
import { type Color, opposite } from "../../../protocol/chess.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import {
  type Absence,
  type BoardResult,
  type PlannedAbsence,
  TOURNAMENT_LIMITS,
} from "../../../protocol/tournament.ts";
import { pointsOf, sum } from "../../pairing/cards.ts";
import type { Entrant, Paired, Pairing, TournamentSettings } from "../events.ts";
import { cycleLength, scheduleOf } from "../systems/round-robin.ts";
import { formatPoints } from "./columns.ts";
import { BLANK, type Cell, faultAt, type PlayerLine, parseReport, type Report } from "./parse.ts";

type ImportedRound = Omit<Paired, "initialFen">;

export interface ImportedEvent {
  readonly settings: Omit<TournamentSettings, "game" | "graceSeconds" | "online">;
  /** In the order of their starting ranks, which their ids keep. */
  readonly players: readonly Omit<Entrant, "tokenHash">[];
  readonly rounds: readonly ImportedRound[];
  readonly plannedAbsences: readonly PlannedAbsence[];
}

/** By White's code and Black's. An event has no result for a game that both lost, but a forfeit scores the same. */
const RESULTS: Partial<Record<string, BoardResult>> = {
  "10": "1-0",
  "01": "0-1",
  "==": "1/2-1/2",
  "=0": "1/2-0",
  "0=": "0-1/2",
  "+-": "+/-",
  "-+": "-/+",
  "--": "-/-",
  "00": "-/-",
};

/** The codes of a game in which a player never moved, with the ordinary ones that score the same. */
const UNPLAYED: Partial<Record<string, string>> = { W: "1", D: "=", L: "0" };

function scoreOf({ code }: Cell): number {
  if (/[1+WFU]/.test(code)) return 1;
  return /[=DH]/.test(code) ? 0.5 : 0;
}

export function importReport(text: string): Result<ImportedEvent, Refusal> {
  const report = parseReport(text);
  if (!report.ok) return report;
  const { headers, players, missing, pairingRule } = report.value;
  const lastPaired = ({ cells }: PlayerLine) => cells.findLastIndex(({ opponent }) => opponent) + 1;
  const played = Math.max(...players.map(lastPaired));
  const rounds: ImportedRound[] = [];
  for (let index = 0; index < played; index++) {
    const round = roundAt(players, index, index === played - 1);
    if (!round.ok) return round;
    rounds.push(round.value);
  }
  const planned = plannedAbsencesOf(players, played);
  if (!planned.ok) return planned;

  const stated = Number.parseInt(headers["142"] || headers.XXR, 10) || 0;
  const longest = players.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  const roundCount = Math.max(stated, longest.cells.length, report.value.dates.length);
  const isRoundRobin = /robin/i.test(`${headers["092"]} ${headers["192"]}`);
  const table = isRoundRobin ? asRoundRobin(players.length, rounds, roundCount) : null;
  const most = TOURNAMENT_LIMITS.swissRounds;
  if (!table && roundCount > most) {
    const line = (stated > most && report.value.roundCountLine) || longest.line;
    return faultAt(line, "too-many-rounds", `a Swiss has at most ${most} rounds.`, {
      most,
    });
  }
  const isPairedOn = !table && played < roundCount;
  if (isPairedOn && pairingRule.lastRound > played) {
    const cause =
      "acceleration, forbidden pairs and other pairing systems cannot be followed. Remove such lines to pair the remaining rounds without them.";
    return faultAt(pairingRule.line, "pairing-rule", cause);
  }
  const away = players.flatMap(({ number, cells }, index) =>
    isPairedOn && missing.has(number) && !cells.at(played)?.code
      ? { round: played + 1, player: index + 1, points: 0 }
      : [],
  );
  return ok({
    settings: {
      ...detailsOf(report.value, played),
      system: table ? "round-robin" : "swiss",
      roundCount: (table?.roundCount ?? roundCount) || null,
      cycles: 1,
    },
    players: players.map(({ entrant }, index) => ({
      ...entrant,
      // A file's order can differ from that of its ratings, and the pairings follow the order.
      seededAs: Math.max(...players.slice(index).map((each) => each.entrant.rating ?? 0)),
      member: null,
    })),
    rounds: table?.rounds ?? rounds,
    plannedAbsences: table ? [] : [...planned.value, ...away],
  });
}

/** The file has no board numbers, so the boards are in the order of their higher seeds. */
function roundAt(
  players: readonly PlayerLine[],
  index: number,
  isLatest: boolean,
): Result<ImportedRound, Refusal> {
  const ids = new Map(players.map(({ number }, place) => [number, place + 1]));
  const boards: Pairing[] = [];
  const absent: Absence[] = [];
  let bye: number | null = null;
  for (const [place, { number, cells, line }] of players.entries()) {
    const [player, cell] = [place + 1, cells.at(index) ?? BLANK];
    if (!cell.opponent) {
      if (!bye && /[U+]/.test(cell.code)) bye = player;
      else absent.push({ player, points: scoreOf(cell) });
      continue;
    }
    const round = index + 1;
    const mismatch = (cause: string) =>
      faultAt(line, "mismatch", `in round ${round}, ${cause}`, { round });
    const opponent = ids.get(cell.opponent);
    if (!opponent) return mismatch(`the opponent, player ${cell.opponent}, is not in the file.`);
    const hers = players[opponent - 1].cells.at(index) ?? BLANK;
    const disagree = (what: string) =>
      mismatch(`the ${what} does not fit line ${players[opponent - 1].line}.`);
    if (hers.opponent !== number || opponent === player) return disagree("opponent");
    if (cell.color && cell.color === hers.color) return disagree("colour");
    if (opponent < player) continue;

    // A forfeit may have no colours.
    const isWhite = cell.color !== "black" && hers.color !== "white";
    const codes = (isWhite ? [cell, hers] : [hers, cell]).map(({ code }) => code);
    const result = RESULTS[codes.map((code) => UNPLAYED[code] ?? code).join("")] ?? null;
    if (!result && !(isLatest && codes.join("") === "")) return disagree("result");
    const [white, black] = isWhite ? [player, opponent] : [opponent, player];
    const length = UNPLAYED[cell.code] ? { plies: 0 } : {};
    boards.push({ board: boards.length + 1, white, black, game: null, result, ...length });
  }
  return ok({ type: "pair", bye, absent, boards });
}

/** The cells after the last paired round. Programs differ on whether the points include them. */
function plannedAbsencesOf(
  players: readonly PlayerLine[],
  played: number,
): Result<PlannedAbsence[], Refusal> {
  const planned: PlannedAbsence[] = [];
  for (const [place, { cells, points: written, line }] of players.entries()) {
    const counted = sum(cells.slice(0, played).map(scoreOf));
    const ahead = cells.flatMap((cell, index) =>
      index >= played && cell.code
        ? { round: index + 1, player: place + 1, points: scoreOf(cell) }
        : [],
    );
    const isWritten = (points: number): boolean => Number(formatPoints(points)) === written;
    if (isWritten(counted)) planned.push(...ahead);
    else if (isWritten(counted + pointsOf(ahead))) {
      planned.push(...ahead.map((each) => ({ ...each, counted: true as const })));
    } else {
      const cause = `the points are ${written}, but at 1, ½ and 0 the results add up to ${counted}.`;
      return faultAt(line, "points", cause, { written, counted });
    }
  }
  return ok(planned);
}

/**
 * Null unless everyone is paired in each round, but for an odd one out who scores nothing. One that
 * does not follow the Berger tables cannot be paired on, so it ends where the file does.
 */
function asRoundRobin(
  size: number,
  imported: readonly ImportedRound[],
  stated: number,
): { rounds: ImportedRound[]; roundCount: number } | null {
  const fits = ({ bye, absent }: ImportedRound) =>
    !bye && absent.length < 2 && pointsOf(absent) === 0;
  const most = 2 * cycleLength(size);
  if (!imported.every(fits) || imported.length > most) return null;
  const roundCount = Math.min(stated, most);
  const found = scheduleOf(size, imported, roundCount);
  const rounds = imported.map((round) => ({
    ...round,
    ...found,
    bye: round.absent.at(0)?.player ?? null,
    absent: [],
  }));
  return { rounds, roundCount: found ? roundCount : rounds.length };
}

function detailsOf(
  report: Report,
  played: number,
): Omit<ImportedEvent["settings"], "system" | "roundCount" | "cycles"> {
  const { headers, dates } = report;
  const kept = ["032", "042", "052", "112", "122"].filter((code) => headers[code]);
  const length = Math.max(played, dates.length);
  return {
    name: headers["012"] || "Imported tournament",
    firstColor: firstColorOf(report),
    city: headers["022"] || undefined,
    federation: /^[A-Z]{3}$/.exec(headers["032"] ?? "")?.[0],
    chiefArbiter: headers["102"] || undefined,
    roundDates: Array.from({ length }, (_, index) => dates.at(index) ?? null),
    importedLines: Object.fromEntries(kept.map((code) => [code, headers[code]])),
  };
}

/** As the file says, or else as round 1 shows: its colours alternate down the starting ranks. */
function firstColorOf({ headers, players }: Report): Color {
  const stated = /^[WB]|white1|black1/i.exec(headers["152"] || headers.XXC || "")?.[0];
  if (stated) return /^w/i.test(stated) ? "white" : "black";
  const paired = players
    .map(({ cells }) => cells.at(0) ?? BLANK)
    .filter(({ opponent, code }) => opponent || code === "U");
  const first = paired.findIndex(({ color }) => color);
  const color = paired.at(first)?.color ?? "white";
  return first % 2 === 1 ? opposite(color) : color;
}
