import { withoutFormulas } from "../../text/spreadsheet.ts";
import { cardOf } from "../pairing/results.ts";
import type { TournamentState } from "./state.ts";
import { resultCodeOf } from "./trf.ts";
import { viewStandings } from "./view.ts";

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

function textCell(text: string): string {
  const safe = withoutFormulas(text);
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** A round's cell has the opponent's id, the colour and the report file's code, as in `7w1` or `H`. */
export function formatStandingsCsv(tournament: TournamentState): string {
  const { players, rounds, settings } = tournament;
  const standings = viewStandings(tournament);
  const header = [
    ["rank", "player", "name", "rating", "points"],
    Object.keys(standings.at(0)?.tiebreaks ?? {}),
    rounds.map(({ number }) => `round${number}`),
  ];
  const rows = standings.map(({ rank, player, points, tiebreaks }) => [
    [rank, player, textCell(players[player - 1].name), players[player - 1].rating, points],
    Object.values(tiebreaks),
    cardOf(player, rounds, settings.system).map((entry) =>
      [entry.opponent, entry.color?.[0], resultCodeOf(entry).trim()].join(""),
    ),
  ]);
  return BYTE_ORDER_MARK + [header, ...rows].map((row) => `${row.flat().join()}\r\n`).join("");
}
