import type { Change, GameEvent } from "../../../core/game/events.ts";
import { hasMember } from "../../../core/game/seats.ts";
import { rematchOf } from "../../../core/game/start.ts";
import { eventsAfter, type GameState, isComputer, isReopened } from "../../../core/game/state.ts";
import { viewPosition } from "../../../core/tournament/view.ts";
import { COLORS } from "../../../protocol/chess.ts";
import { MINUTE } from "../../../protocol/time.ts";
import { amendImportedPgn } from "../../history/imported-pgn.ts";
import { gameChanged } from "../../members/news.ts";
import type { Delivery } from "../../platform/outbox.ts";
import { webhooksOf } from "../../webhooks/games.ts";
import { webhookDeliveries } from "../../webhooks/send.ts";
import { saveGame } from "../archive/store.ts";
import type { RoomEnv } from "./game-room.ts";

/** History promises five minutes, and an alarm can be a minute late. */
export const ARCHIVE_LAG = 4 * MINUTE;

export const HISTORY = "history";

/** What a delivery may use of its room. */
export interface Sender {
  readonly env: RoomEnv;
  /** The last `seq` that a recipient has confirmed, or -1. */
  confirmed(to: string): number;
  announceRematch(): void;
  wipe(): Promise<void>;
}

/** All that a game has to tell others. */
export function deliveriesOf(game: GameState, room: Sender): Delivery[] {
  return [...toHistory(game, room), ...besidesHistory(game, room)];
}

/** It is asked at every event, so the work belongs in `send`. */
export function besidesHistory(game: GameState, room: Sender): Delivery[] {
  return [
    ...toMembers(game, room),
    ...toRematch(game, room),
    ...webhookDeliveries(room.env, () => webhooksOf(game)),
    ...toTournament(game, room),
  ];
}

/** Whether lists or links would be wrong until history has this event. */
function isUrgent(event: GameEvent | Change): boolean {
  return event.type === "move"
    ? "result" in event
    : event.type !== "offer" && event.type !== "takeback";
}

/** When an event needs the alarm for history. The request that seats a player saves that itself. */
export function historyDeadline(event: GameEvent | Change): number {
  const canWait = !isUrgent(event) || event.type === "created" || event.type === "join";
  return canWait ? event.at + ARCHIVE_LAG : event.at;
}

export function toHistory(game: GameState, room: Sender): Delivery[] {
  const unsaved = eventsAfter(game, room.confirmed(HISTORY));
  if (unsaved.length === 0) return [];
  // The latest one, so that a new status is tried at once even while an older one backs off.
  const dueAt = unsaved.findLast(isUrgent)?.at ?? unsaved[0].at + ARCHIVE_LAG;
  const send = async (): Promise<void> => {
    if ((await saveGame(room.env.DB, game)) === "deleted") await room.wipe();
    else if (isReopened(game)) await amendImportedPgn(room.env.DB, game);
  };
  // A room that has forgotten saves the game again at its next alarm. Between people there are
  // few alarms, and most follow a move. With the computer there can be one for every move.
  const inMemory = !game.result && !COLORS.some((color) => isComputer(game, color));
  return [{ to: HISTORY, seq: game.seq, dueAt, leeway: MINUTE, inMemory, send }];
}

const MEMBERS = "members";

/** Which games each member has, and her rating. Moves are left out: `/v1/me` asks the room. */
export function toMembers(game: GameState, room: Sender): Delivery[] {
  if (!hasMember(game.seats)) return [];
  const news = eventsAfter(game, room.confirmed(MEMBERS)).findLast(
    (event) => event.type === "created" || event.type === "join" || "result" in event,
  );
  if (!news) return [];
  // The news's own `seq`. D1 turns away an older one as done, so a try that took a later offer's
  // and then failed would let a slower try confirm a rating that neither has stored.
  const seq = game.seq - (game.events.length - 1 - game.events.lastIndexOf(news));
  const send = (): Promise<void> => gameChanged(room.env, { ...game, seq });
  return [{ to: MEMBERS, seq, dueAt: news.at, send }];
}

/** Announces `next` only once that game exists, so that no client opens a missing game. */
export function toRematch(game: GameState, room: Sender): Delivery[] {
  if (!game.agreedRematch) return [];
  const { next, at } = game.agreedRematch;
  const send = async (): Promise<void> => {
    await room.env.ROOMS.getByName(next).create(rematchOf(game, next, Math.random()));
    room.announceRematch();
  };
  return [{ to: "rematch", seq: game.seq, dueAt: at, send }];
}

/** A tournament hears how its game ended, and hears again after each correction. */
function toTournament(game: GameState, room: Sender): Delivery[] {
  const { result, settings, seq, updatedAt } = game;
  const id = settings.tournament?.id;
  if (!id || !result) return [];
  const send = (): Promise<void> =>
    room.env.TOURNAMENTS.getByName(id).hearResult(result, viewPosition(game, updatedAt));
  return [{ to: "tournament", seq, dueAt: updatedAt, send }];
}
