import { allBoards, type TournamentState } from "../../core/tournament/state.ts";
import type { Refusal } from "../../protocol/errors.ts";
import type { Game } from "../../protocol/game.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { GameRoom } from "../games/room/game-room.ts";
import { withRoom } from "../games/rooms.ts";
import type { Env } from "../platform/env.ts";

type Read = (room: DurableObjectStub<GameRoom>) => Promise<Result<Game, Refusal>>;

/** Those of the games that have a room, as they are now. */
export async function readRooms(
  env: Env,
  ids: readonly string[],
  read: Read = (room) => room.read(),
): Promise<Result<Game[], Refusal>> {
  const answers = await Promise.all(ids.map((id) => withRoom(env, id, read, true)));
  const games: Game[] = [];
  for (const answer of answers) {
    if (!answer.ok) return answer;
    if (answer.value.ok) games.push(answer.value.value);
  }
  return ok(games);
}

/** A backup finds rooms through D1, which after an outage may not have heard of a new game yet. */
export async function saveUnheardGames(env: Env, tournament: TournamentState): Promise<void> {
  const ids = allBoards(tournament).flatMap(({ game }) => game ?? []);
  const unheard = await env.DB.prepare(
    "SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM games WHERE games.id = value)",
  )
    .bind(JSON.stringify(ids))
    .raw<[string]>();
  await Promise.all(unheard.map(([id]) => env.ROOMS.getByName(id).saveNow()));
}
