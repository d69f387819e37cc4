// What takes asking each of a member's rooms.

import { withoutMoves } from "../../core/game/view.ts";
import { COLORS } from "../../protocol/chess.ts";
import type { Refusal } from "../../protocol/errors.ts";
import type { Game } from "../../protocol/game.ts";
import type { UnfinishedGame } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { DAY } from "../../protocol/time.ts";
import { NO_SUCH_MEMBER } from "../access/members.ts";
import type { GameRoom } from "../games/room/game-room.ts";
import { withRoom } from "../games/rooms.ts";
import type { Env } from "../platform/env.ts";
import { currentGameIds, markEnded } from "./games.ts";
import { withInbox } from "./news.ts";
import { unsubscribe } from "./push/store.ts";
import { withStreams } from "./streams.ts";
import { revokeTokens } from "./tokens.ts";

/** A finished game's room stays for the rematch hour, and for a day if a webhook keeps failing. */
export const ROOM_LINGERS = 2 * DAY;

export async function inRooms<Value>(
  env: Env,
  ids: readonly string[],
  call: (room: DurableObjectStub<GameRoom>) => Promise<Value>,
): Promise<Result<Value[], Refusal>> {
  const values: Value[] = [];
  for (const answer of await Promise.all(ids.map((id) => withRoom(env, id, call, true)))) {
    if (!answer.ok) return answer;
    values.push(answer.value);
  }
  return ok(values);
}

/** Her turn first, and then whichever has waited longest. Only the rooms know whose turn it is. */
export async function unfinishedGames(
  env: Env,
  member: string,
): Promise<Result<UnfinishedGame[], Refusal>> {
  const ids = await currentGameIds(env.DB, member);
  // As a watcher, or looking at her home would count as being at each board.
  const answers = await inRooms<Result<Game, Refusal>>(env, ids, (room) => room.read());
  if (!answers.ok) return answers;
  const gone = ids.filter((_, index) => !answers.value[index].ok);
  if (gone.length > 0) await markEnded(env.DB, gone);

  const games = answers.value.flatMap((answer) => {
    if (!answer.ok) return [];
    const game = withoutMoves(answer.value);
    const you = COLORS.find((color) => game.players[color]?.member === member);
    return you && !game.result ? { ...game, you } : [];
  });
  const waits = (game: UnfinishedGame): number =>
    game.status === "active" && game.turn === game.you ? 0 : 1;
  return ok(games.sort((a, b) => waits(a) - waits(b) || a.updatedAt.localeCompare(b.updatedAt)));
}

/** Ends her streams, pushes and sockets, once her tokens are revoked. Safe to repeat. */
async function dismissEverywhere(env: Env, member: string): Promise<Result<unknown, Refusal>> {
  const cut = await withStreams(env, (streams) => streams.dismiss(member));
  if (!cut.ok) return cut;
  await unsubscribe(env.DB, member);
  const closed = await withInbox(env, member, (inbox) => inbox.dismiss());
  if (!closed.ok) return closed;
  const ids = await currentGameIds(env.DB, member, Date.now() - ROOM_LINGERS);
  return await inRooms(env, ids, (room) => room.dismissMember(member));
}

/** D1 first, so that a socket that has been unseated cannot sit down again. */
export async function revoke(env: Env, member: string): Promise<Result<unknown, Refusal>> {
  return (await revokeTokens(env.DB, member))
    ? await dismissEverywhere(env, member)
    : NO_SUCH_MEMBER;
}
