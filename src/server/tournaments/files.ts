import { viewGame } from "../../core/game/view.ts";
import { formatStandingsCsv } from "../../core/tournament/csv.ts";
import { formatRoundPgn } from "../../core/tournament/pgn.ts";
import { noSuch } from "../../core/tournament/refusals.ts";
import { formatReport } from "../../core/tournament/report/write.ts";
import { allBoards, type Board, type TournamentState } from "../../core/tournament/state.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Game } from "../../protocol/game.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { TOURNAMENT_LIMITS } from "../../protocol/tournament.ts";
import { findGames } from "../games/archive/store.ts";
import type { Env } from "../platform/env.ts";
import { withDatabase } from "../platform/outages.ts";
import { readRooms } from "./rooms.ts";

export type TournamentFile =
  | { readonly name: "report.trf" | "standings.csv" }
  | {
      readonly name: "games.pgn";
      readonly server: string;
      readonly round?: number;
      readonly page?: number;
    };

/** The object writes them, since a free Worker has too little CPU time for a large event's. */
export async function writeFile(
  env: Env,
  tournament: TournamentState,
  file: TournamentFile,
  isForOrganiser = false,
): Promise<Result<string, Refusal>> {
  if (file.name !== "games.pgn") {
    return ok(
      file.name === "report.trf"
        ? formatReport(tournament, isForOrganiser)
        : formatStandingsCsv(tournament),
    );
  }
  const rounds = tournament.rounds.filter(({ number }) => number === (file.round ?? number));
  if (file.round && rounds.length === 0) return noSuch("round", file.round);
  const all = allBoards({ rounds });
  const most = TOURNAMENT_LIMITS.gamesPerFile;
  if (all.length > most && !file.page) {
    const detail = `A file holds ${most} games. Ask for a part, with ?round=1 or ?page=1.`;
    return refuse("invalid-request", detail, "too-many-games", { most });
  }
  const { page = 1 } = file;
  const wanted = new Set(all.slice((page - 1) * most, page * most));
  const games = await gamesAt(env, [...wanted]);
  if (!games.ok) return games;
  const texts = rounds.map((round) => {
    const boards = round.boards.filter((board) => wanted.has(board));
    return formatRoundPgn(tournament, { ...round, boards }, games.value, file.server);
  });
  return ok(texts.join(""));
}

/**
 * One query brings the finished games. History may be behind on the others, so their rooms are asked:
 * only two full rounds' worth, since any number of older games may be missing for having been deleted.
 */
async function gamesAt(
  env: Env,
  boards: readonly Board[],
): Promise<Result<Map<string, Game>, Refusal>> {
  const ids = boards.flatMap(({ game }) => game ?? []);
  const stored = await withDatabase(() => findGames(env.DB, ids));
  if (!stored.ok) return stored;
  const games = new Map(stored.value.map((record) => [record.id, viewGame(record)]));
  const unfinished = ids.filter((id) => !games.get(id)?.result);
  const live = await readRooms(env, unfinished.slice(-TOURNAMENT_LIMITS.players));
  if (!live.ok) return live;
  for (const game of live.value) games.set(game.id, game);
  return ok(games);
}
