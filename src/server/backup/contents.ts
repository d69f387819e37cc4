// What a backup holds. It finds every table of D1 by itself, so only the exceptions are here.
import { HOUR } from "../../protocol/time.ts";
import type { Env } from "../platform/env.ts";
import type { Portable } from "../platform/portable.ts";

/** These belong to one server, or to one minute. A restore leaves them as they are. */
export const LEFT_OUT = [
  "open_homes",
  "owner_sessions",
  "push_keys",
  "push_subscriptions",
  "seeks",
];

/**
 * A server is empty while these are. The other tables hold settings, or what deleted games and
 * members have left behind, and a restore replaces them.
 */
export const MUST_BE_EMPTY = ["games", "members", "groups", "tournaments", "quiz_guesses"];

type Binding = {
  [Name in keyof Env]-?: Env[Name] extends DurableObjectNamespace<infer _> ? Name : never;
}[keyof Env];

/**
 * For each class of Durable Objects, a query for the `name` of each one that may hold more than D1
 * does, or null if it stores nothing worth keeping. `?1` is the time of the backup. A class with a
 * query implements `Portable`.
 */
export const OBJECTS: Record<Binding, string | null> = {
  REGISTRAR: "SELECT 'registrar' AS name",
  // Before the rooms, since an event makes sure that D1 knows of its games.
  TOURNAMENTS: "SELECT id AS name FROM tournaments",
  ROOMS: `SELECT id AS name FROM games
          WHERE stage <> 'over' OR (updated_at > ?1 - ${HOUR} AND fingerprint IS NULL)`,
  STREAMS: null,
  INBOXES: null,
  MARKERS: null,
  BACKUPS: null,
};

/** How many objects one request calls. */
export const OBJECTS_AT_ONCE = 20;

export function objectAt(env: Env, binding: string, name: string): DurableObjectStub<Portable> {
  return (env[binding as Binding] as unknown as DurableObjectNamespace<Portable>).getByName(name);
}
