import * as z from "zod";
import type { Join } from "../../../core/game/join.ts";
import { maskedMember, person, seatedMember } from "../../../core/game/seats.ts";
import type { Settings } from "../../../core/game/state.ts";
import type { Color } from "../../../protocol/chess.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import type { Game } from "../../../protocol/game.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { formatGameLink } from "../../../protocol/links.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { levelOf, permit } from "../../access/permissions.ts";
import type { Principal } from "../../access/principal.ts";
import { rateLimit } from "../../access/rate-limit.ts";
import type { Env } from "../../platform/env.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonBody } from "../../platform/schemas.ts";
import { newGameId, newSecret } from "../../platform/secrets.ts";
import { withRoom } from "../rooms.ts";
import { GAME_TAGS, playerSchema } from "../schemas.ts";
import { joinerOf } from "../seating.ts";
import { openGames, takeOrLeave } from "../seeks.ts";
import { settingsOf, settingsSchema } from "../settings.ts";
import { seatedAnswer } from "./join.ts";

/** Each try is a request to a room. */
const MOST_TRIES = 8;

const seekSchema = settingsSchema.omit({ rated: true }).extend({
  player: playerSchema.optional().meta({
    description: "Without it, the member whose token is sent, or else an anonymous player",
  }),
  except: z.array(z.string()).max(LIMITS.seekExceptions).default([]).meta({
    description: "The ids of games not to join, such as your own",
  }),
});

type Seated = Result<{ color: Color; game: Game }, Refusal>;

async function pair(
  env: Env,
  caller: Principal,
  settings: Settings,
  join: Join,
  except: readonly string[],
): Promise<Seated> {
  const tried = new Set(except);
  const meet = async (id: string, isNew: boolean): Promise<Seated | null> => {
    if (tried.has(id)) return null;
    tried.add(id);
    const met = await withRoom<Seated>(env, id, (room) => room.meet(join, isNew), true);
    // After an outage she may have that seat, so she must not be given another.
    if (!met.ok) return met;
    return met.value.ok ? met.value : null;
  };

  const mayStart = await permit(caller, "start-game", env.DB, settings);
  const { label } = settings;
  const seeUnlisted = label !== null && (await permit(caller, "list-unlisted", env.DB, label)).ok;
  const listed = await openGames(env.DB, settings, { seeUnlisted, meetSeekers: mayStart.ok });
  for (const id of listed.filter((id) => !tried.has(id)).slice(0, MOST_TRIES)) {
    const seated = await meet(id, false);
    if (seated) return seated;
  }
  if (!mayStart.ok) return mayStart;

  const own = newGameId();
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const other = await takeOrLeave(env.DB, settings, own);
    if (!other) break;
    const seated = await meet(other, true);
    if (seated) return seated;
  }
  return await open(env, own, settings, join);
}

async function open(env: Env, id: string, settings: Settings, join: Join): Promise<Seated> {
  const seatMember = join.isPrivate ? maskedMember : seatedMember;
  const player = join.member ? seatMember(join.member) : person(join.player, join.tokenHash);
  const color = Math.random() < 0.5 ? "white" : "black";
  const free = { access: "open", player: null } as const;
  const seats = { white: free, black: free, [color]: { access: "assigned", player } };
  const game = await withRoom(env, id, (room) => room.create({ id, settings, seats }), true);
  return game.ok ? ok({ color, game: game.value }) : game;
}

export const seekRoutes = routeGroup().openapi(
  route({
    method: "post",
    path: "/v1/seeks",
    credentials: CREDENTIALS.optionalMember,
    operationId: "seek",
    tags: GAME_TAGS,
    summary: "Play anyone who asks for the same game",
    description:
      "Seats you opposite someone who is waiting with the same label, rules, start and clock, or else in a " +
      "new game. Wait there on its socket: 15 seconds without one, and the game is `abandoned`.",
    middleware: rateLimit("NEW_GAMES", "new games"),
    request: {
      body: jsonBody(seekSchema, { timeControl: { initial: 300 }, player: { name: "Jane Roe" } }),
    },
    responses: {
      200: seatedAnswer,
      ...problems(
        "invalid-request",
        "unauthorized",
        "forbidden",
        "not-allowed",
        "too-large",
        "invalid-rules",
        "invalid-fen",
        "rate-limited",
        "unavailable",
      ),
    },
  }),
  async (c) => {
    const { player, except, ...terms } = c.req.valid("json");
    const asked = settingsOf({ ...terms, rated: false });
    if (!asked.ok) return problem(asked.error);
    const { caller } = c.var;
    const secret = newSecret();
    const joiner = await joinerOf(c.env.DB, caller, player, secret);
    if (!joiner.ok) return problem(joiner.error);
    const join = joiner.value;
    const startedBy = levelOf(caller);
    const settings: Settings = {
      ...asked.value,
      sought: true,
      ...(startedBy !== "anyone" && { startedBy }),
    };
    const seated = await orUnavailable(() => pair(c.env, caller, settings, join, except));
    if (!seated.ok) return problem(seated.error);
    const token = join.member ? undefined : secret;
    const url = formatGameLink({ server: c.req.url, id: seated.value.game.id, token });
    return c.json({ ...seated.value, token, url }, 200);
  },
);
