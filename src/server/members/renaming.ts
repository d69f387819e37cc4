// Brings a member's new name, or her erasure, to everything that holds her name. It takes any number
// of steps, each of which fits in one request and is safe to repeat. The Registrar runs them.
import { type Identity, nameIn, person } from "../../core/game/seats.ts";
import type { GameRecord } from "../../core/game/state.ts";
import type { Color } from "../../protocol/chess.ts";
import type { Refusal } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { findMembers } from "../access/members.ts";
import { saveSeats } from "../games/archive/store.ts";
import type { Env } from "../platform/env.ts";
import { eraseFromTournaments, renameInTournaments } from "../tournaments/objects.ts";
import type { PastGamesCursor } from "./games.ts";
import { forgetMember, markErased, removeMember } from "./removed.ts";
import { inRooms, ROOM_LINGERS } from "./rooms.ts";

const GAMES_PER_STEP = 100;

export interface Renaming {
  readonly member: string;
  readonly erase: boolean;
  /** The last game that is done, once her events and her unfinished games are. */
  readonly after?: PastGamesCursor;
}

/** Without `seats` for a real board of an event, or a game that history has yet to hear of. */
interface SeatRow {
  game: string;
  color: Color;
  ended_at: number | null;
  seq: number;
  seats: string | null;
  updated_at: number | null;
}

const SEATS = `SELECT game, color, ended_at, games.seq, seats, updated_at
  FROM member_games LEFT JOIN games ON games.id = game WHERE member = ?`;

/** Takes one step, and gives the next, or null after the last. */
export async function advance(env: Env, job: Renaming): Promise<Result<Renaming | null, Refusal>> {
  const { member, erase, after } = job;
  const identity = erase ? null : (await findMembers(env.DB, [member])).get(member);
  if (identity === undefined) return ok(null);
  if (!after) {
    const begun = await begin(env, member, identity);
    return begun.ok ? ok({ ...job, after: [0, ""] }) : begun;
  }
  // Oldest first, so that a game that ends meanwhile is still ahead.
  const { results } = await env.DB.prepare(
    `${SEATS} AND (ended_at, game) > (?, ?) ORDER BY ended_at, game LIMIT ${GAMES_PER_STEP}`,
  )
    .bind(member, ...after)
    .all<SeatRow & { ended_at: number }>();
  const renamed = await renameSeats(env, member, identity, results);
  if (!renamed.ok) return renamed;
  const last = results.at(GAMES_PER_STEP - 1);
  if (last) return ok({ ...job, after: [last.ended_at, last.game] });
  if (erase) await forgetMember(env.DB, member);
  return ok(null);
}

/** Her events come before her games, since they start new games under the name that they have. */
async function begin(
  env: Env,
  member: string,
  identity: Identity,
): Promise<Result<unknown, Refusal>> {
  if (!identity) {
    const removed = await removeMember(env, member);
    if (!removed.ok && removed.error.code !== "not-found") return removed;
    await markErased(env.DB, member);
  }
  const inEvents = await (identity
    ? renameInTournaments(env, member, identity.name)
    : eraseFromTournaments(env, member));
  if (!inEvents.ok) return inEvents;
  const unfinished = env.DB.prepare(`${SEATS} AND ended_at IS NULL`).bind(member);
  return await renameSeats(env, member, identity, (await unfinished.all<SeatRow>()).results);
}

/** The rooms first: one that still had the old name would write it back. */
async function renameSeats(
  env: Env,
  member: string,
  identity: Identity,
  rows: readonly SeatRow[],
): Promise<Result<unknown, Refusal>> {
  const mayHaveRoom = ({ ended_at, updated_at }: SeatRow): boolean =>
    ended_at === null || (updated_at ?? ended_at) > Date.now() - ROOM_LINGERS;
  const ids = rows.filter(mayHaveRoom).map(({ game }) => game);
  const told = await inRooms(env, ids, (room) => room.renameMember(member, identity));
  if (!told.ok) return told;

  const changed = rows.flatMap(({ game: id, color, seq, seats: json }) => {
    const seats: GameRecord["seats"] | null = JSON.parse(json ?? "null");
    const before = seats?.[color].player;
    if (!seats || !before) return [];
    const { name, nickname } = person(nameIn(before, identity), null);
    const seat = { ...seats[color], player: { ...before, name, nickname } };
    return name === before.name ? [] : { id, seq, seats: { ...seats, [color]: seat } };
  });
  if (changed.length > 0) await saveSeats(env.DB, changed);
  return told;
}
