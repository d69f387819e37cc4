// Writes FIDE's Tournament Report File (TRF26), with the XXR and XXC lines that older programs read.
import type { TimeControl } from "../../../protocol/game.ts";
import {
  type CardEntry,
  cardOf,
  countedAhead,
  pointsOf,
  type RoundResults,
} from "../../pairing/cards.ts";
import { type Board, dateOf, isComplete, type Player, type TournamentState } from "../state.ts";
import { resultsOf, systemOf } from "../systems/index.ts";
import { tablesOf } from "../systems/tables.ts";
import {
  formatPoints,
  PLAYER_COLUMNS,
  type PlayerField,
  ROUND_WIDTH,
  ROUNDS_START,
  resultCodeOf,
} from "./columns.ts";

/** A round of the file, in which a player has one game at most. */
interface Column extends RoundResults<Board> {
  readonly date: string | null;
  readonly boards: Board[];
}

/** Players are numbered by their seeding here, as the format wants, and not by their ids. */
export function formatReport(tournament: TournamentState, isForOrganiser: boolean): string {
  const { players, rounds, plannedAbsences } = tournament;
  const system = systemOf(tournament);
  // Pairing programs refuse a blank result, so a round in progress is left out.
  const isInProgress = system.rounds && !rounds.slice(-1).every(isComplete);
  const finished = isInProgress ? rounds.slice(0, -1) : rounds;
  const results = { ...resultsOf(tournament), rounds: finished };
  const { seeding, roundCount } = results;
  const ranks = new Map(
    tablesOf(tournament.settings.system, results).standings.map(({ player, rank }) => [
      player,
      rank,
    ]),
  );
  const columns = finished.flatMap((round) => columnsOf(tournament, round));

  // Pairing programs take whoever has a cell in the next round to be absent from it.
  const next = finished.length + 1;
  const planned = plannedAbsences.filter(({ round }) => round === next);
  const away = rounds.at(next - 1)?.absent ?? planned;
  const nextEntry = ({ id, withdrawn }: Player): CardEntry[] => {
    const isAway = (withdrawn && !isInProgress) || away.some(({ player }) => player === id);
    const hasCell = isAway && next <= roundCount && !system.rounds?.isFixed;
    return hasCell ? cardOf(id, [{ bye: null, boards: [], absent: away }], 0) : [];
  };
  const cell = (entry: CardEntry): string => {
    const opponent = entry.opponent === null ? "0000" : seeding.indexOf(entry.opponent) + 1;
    return `${opponent} ${entry.color?.[0] ?? "-"} ${resultCodeOf(entry)}`.padStart(ROUND_WIDTH);
  };
  const playerLines = seeding.map((id, index) => {
    const player = players[id - 1];
    const card = cardOf(id, columns, system.rounds?.byePoints ?? 0);
    const fields = {
      ...player,
      number: index + 1,
      sex: isForOrganiser ? player.sex : null,
      birthDate: isForOrganiser ? player.birthDate?.replaceAll("-", "/") : null,
      points: formatPoints(pointsOf(card) + countedAhead(planned, id)),
      rank: ranks.get(id),
    };
    return playerFields(fields) + [...card, ...nextEntry(player)].map(cell).join("");
  });
  return [...headerLines(tournament, columns), ...playerLines]
    .map((line) => `${line}\r\n`)
    .join("");
}

/** In a knockout, an arena or a ladder, a game goes in the first column after its players' last ones. */
function columnsOf(
  tournament: TournamentState,
  round: TournamentState["rounds"][number],
): Column[] {
  const hasRounds = systemOf(tournament).rounds !== null;
  const date = (at = round.startedAt) => dateOf(tournament.settings, round.number, at);
  const columns: Column[] = hasRounds ? [{ ...round, date: date(), boards: [] }] : [];
  const used: number[] = [];
  for (const board of round.boards) {
    if (board.late || (!board.result && !hasRounds)) continue;
    const index = Math.max(used[board.white] ?? 0, used[board.black] ?? 0);
    used[board.white] = used[board.black] = index + 1;
    columns[index] ??= { date: date(board.addedAt), bye: null, absent: [], boards: [] };
    // The owner can take the result from a game of an earlier round.
    columns[index].boards.push({ ...board, result: board.result ?? "-/-" });
  }
  return columns;
}

function playerFields(fields: Partial<Record<PlayerField, string | number | null>>): string {
  // Columns count characters, and a string's own length would count an emoji as two.
  const line = Array.from("001".padEnd(ROUNDS_START));
  for (const [field, [first, last]] of Object.entries(PLAYER_COLUMNS)) {
    const text = Array.from(`${fields[field as PlayerField] ?? ""}`).slice(0, last - first + 1);
    const start = field === "name" || field === "birthDate" ? first - 1 : last - text.length;
    line.splice(start, text.length, ...text);
  }
  return line.join("");
}

function headerLines(tournament: TournamentState, columns: readonly Column[]): string[] {
  const { settings, players } = tournament;
  const { seeding, roundCount } = resultsOf(tournament);
  const { reportType, rounds } = systemOf(tournament);
  const [typeName, typeCode] = reportType(tournament);
  const count = Math.max(roundCount, columns.length);
  const dates = Array.from({ length: count }, (_, index) =>
    (columns.at(index)?.date ?? settings.roundDates?.at(index))?.replaceAll("-", "/"),
  );
  const firstColor = rounds?.isFixed ? "white" : settings.firstColor;
  const { timeControl } = settings.game;
  const lines = [
    ["012", settings.name],
    ["022", settings.city],
    ["032", settings.federation],
    ["042", dates.at(0)],
    ["052", dates.findLast(Boolean)],
    ["062", seeding.length],
    ["072", seeding.filter((id) => players[id - 1].rating).length],
    ["082", 0],
    ["092", `Individual: ${typeName}`],
    ["102", settings.chiefArbiter],
    ["112", null],
    ["122", timeControl && rateOfPlay(timeControl)],
    [
      "132",
      " ".repeat(ROUNDS_START - 4) +
        dates.map((day = "") => day.slice(2).padStart(ROUND_WIDTH)).join(""),
    ],
    ["142", count || 1],
    ["152", firstColor[0].toUpperCase()],
    ["182", "Rookery"],
    ["192", typeCode],
    ["XXR", count || 1],
    ["XXC", `${firstColor}1`],
  ] as const;
  return lines.map(([code, text]) =>
    `${code} ${text ?? settings.importedLines?.[code] ?? ""}`.trimEnd(),
  );
}

function rateOfPlay(control: TimeControl): string {
  if ("daysPerMove" in control) return `${control.daysPerMove} days a move`;
  return `${control.initial / 60} min + ${control.increment} s a move`;
}
