import { formatCsv, textCell } from "../../text/spreadsheet.ts";
import { type CardEntry, cardOf, entryAt, playsAt } from "../pairing/cards.ts";
import { resultCodeOf } from "./report/columns.ts";
import type { Round, TournamentState } from "./state.ts";
import { resultsOf, systemOf } from "./systems/index.ts";
import { tablesOf } from "./systems/tables.ts";

/**
 * A game is written as the opponent's id, the colour and the report file's code, as in `7w1` or `H`.
 * A cell has all of a player's games in a round. An arena or a ladder has one such column.
 */
export function formatStandingsCsv(tournament: TournamentState): string {
  const { players, rounds } = tournament;
  const system = systemOf(tournament);
  const { standings } = tablesOf(tournament.settings.system, resultsOf(tournament));
  const entriesIn = (round: Round, player: number): CardEntry[] => {
    const hers = round.boards.filter((board) => playsAt(board, player) && !board.late);
    if (hers.length === 0 && system.rounds) return cardOf(player, [round], system.rounds.byePoints);
    return hers.map((board) => entryAt(board, player));
  };
  const header = [
    ["rank", "player", "name", "rating", "points"],
    Object.keys(standings.at(0)?.tiebreaks ?? {}),
    rounds.map(({ number }) => (system.rounds ? `round${number}` : "games")),
  ];
  const rows = standings.map(({ rank, player, points, tiebreaks }) => [
    [rank, player, textCell(players[player - 1].name), players[player - 1].rating, points],
    Object.values(tiebreaks),
    rounds.map((round) =>
      entriesIn(round, player)
        .map((entry) => [entry.opponent, entry.color?.[0], resultCodeOf(entry).trim()].join(""))
        .join(" "),
    ),
  ]);
  return formatCsv([header, ...rows].map((row) => row.flat()));
}
