import type { Context } from "hono";
import * as z from "zod";
import { computer, seatedMember } from "../../../core/game/seats.ts";
import { withoutMoves } from "../../../core/game/view.ts";
import { COLORS, opposite } from "../../../protocol/chess.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import type { TimeControl } from "../../../protocol/game.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { type Challenge, DECLINE_REASONS, memberKey } from "../../../protocol/members.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { memberOnly } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import { rateLimit } from "../../access/rate-limit.ts";
import { withRoom } from "../../games/rooms.ts";
import { membersToSeat } from "../../games/seating.ts";
import { settingsOf } from "../../games/settings.ts";
import {
  type Answer,
  answerChallenge,
  createChallenge,
  listChallenges,
  readChallenge,
} from "../../members/challenges.ts";
import { findByHandles } from "../../members/store.ts";
import type { AppEnv } from "../../platform/env.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { problem } from "../../platform/problem.ts";
import { routeGroup } from "../../platform/route.ts";
import { wholeNumberParam } from "../../platform/schemas.ts";
import { newGameId } from "../../platform/secrets.ts";
import {
  declineKeyOf,
  NO_SUCH_VARIANT,
  ownVariant,
  takesFen,
  VARIANT_NAMES,
  type VariantKey,
  variantKeyOf,
} from "../terms.ts";
import { challengeJson, ownGame } from "../views.ts";
import { run } from "./games.ts";
import { answer, DONE, openStream, readFields, smallBody } from "./shared.ts";

const termsSchema = z.object({
  "clock.limit": wholeNumberParam(0, LIMITS.initialSeconds).optional(),
  "clock.increment": wholeNumberParam(0, LIMITS.incrementSeconds).optional(),
  days: wholeNumberParam(1, LIMITS.daysPerMove).optional(),
  color: z.enum([...COLORS, "random"]).default("random"),
  variant: z.enum(Object.keys(VARIANT_NAMES) as VariantKey[]).default("standard"),
  fen: z.string().optional(),
});
// Python writes a form's booleans with a capital.
const flagSchema = z
  .enum(["true", "True", "false", "False"])
  .default("false")
  .transform((flag) => flag.toLowerCase() === "true");
const challengeSchema = termsSchema.extend({ rated: flagSchema, keepAliveStream: flagSchema });
const computerSchema = termsSchema.extend({ level: wholeNumberParam(1, LIMITS.computerLevel) });
const declineSchema = z.object({ reason: z.string().default("generic") });

type GameRequest = Parameters<typeof settingsOf>[0];

function requestOf(terms: z.output<typeof termsSchema>): Result<GameRequest, Refusal> {
  const { "clock.limit": initial, "clock.increment": increment, days, variant, fen } = terms;
  if (fen && variant !== "standard" && !takesFen(variant)) {
    return refuse("invalid-request", "fen is only for standard, fromPosition and chess960.");
  }
  if (increment !== undefined && initial === undefined) {
    return refuse("invalid-request", "clock.increment needs clock.limit.");
  }
  if (initial === 0 && !increment) {
    return refuse("invalid-request", "A clock.limit of 0 needs a clock.increment above 0.");
  }
  const byDays: TimeControl | null = days ? { daysPerMove: days } : null;
  return ok({
    variant: ownVariant(variant),
    fen,
    timeControl: initial === undefined ? byDays : { initial, increment: increment ?? 0 },
    visibility: "unlisted",
    label: null,
    rated: false,
  });
}

async function respond(
  c: Context<AppEnv>,
  id: string,
  given: Answer,
): Promise<Result<object, Refusal>> {
  const answered = await answerChallenge(c.env, id, memberKey(c.var.member.id), given);
  return answered.ok ? ok(DONE) : answered;
}

const newGames = rateLimit("NEW_GAMES", "new games");

export const challengeRoutes = routeGroup();

challengeRoutes.get("/api/challenge", memberOnly, (c) =>
  answer(async () => {
    const { incoming, outgoing } = await listChallenges(c.env, c.var.member.id);
    const waiting = outgoing.filter(({ status }) => status === "pending");
    const toJson = (challenge: Challenge): object => challengeJson(challenge, c.req.url);
    return ok({ in: incoming.map(toJson), out: waiting.map(toJson) });
  }),
);

challengeRoutes.post("/api/challenge/ai", memberOnly, newGames, smallBody, (c) =>
  answer(async () => {
    const {
      env,
      var: { member },
    } = c;
    const fields = await readFields(c, computerSchema);
    if (!fields.ok) return fields;
    const request = requestOf(fields.value);
    const settings = request.ok ? settingsOf(request.value) : request;
    if (!settings.ok) return settings;
    const admitted = await permit(c.var.caller, "start-game", env.DB, settings.value);
    if (!admitted.ok) return admitted;
    const free = await membersToSeat(env.DB, [member.id]);
    if (!free.ok) return free;

    const { color: asked, level } = fields.value;
    const color = asked === "random" ? COLORS[Math.floor(Math.random() * 2)] : asked;
    const hers = { access: "assigned", player: seatedMember(member) } as const;
    const seats = {
      white: hers,
      black: hers,
      [opposite(color)]: { ...hers, player: computer(level) },
    };
    const setup = { id: newGameId(), settings: settings.value, seats };
    const game = await withRoom(env, setup.id, (room) => room.create(setup), true);
    if (!game.ok) return game;
    const { ply, turn, createdAt } = game.value;
    const own = ownGame(withoutMoves(game.value), color, free.value);
    return ok({ ...own, turns: ply, player: turn, createdAt: Date.parse(createdAt) });
  }, 201),
);

challengeRoutes.post("/api/challenge/:username", memberOnly, newGames, smallBody, async (c) => {
  const fields = await readFields(c, challengeSchema);
  if (!fields.ok) return problem(fields.error);
  const request = requestOf(fields.value);
  if (!request.ok) return problem(request.error);
  const { color, rated, keepAliveStream } = fields.value;
  const created = await orUnavailable(async () => {
    const [opponent] = await findByHandles(c.env.DB, c.var.caller, [c.req.param("username")]);
    if (!opponent) return refuse("not-found", "No member has that username.");
    const terms = { ...request.value, opponent: opponent.id, color, rated };
    return await createChallenge(c.env, c.var.caller, { ...terms, isKeptAlive: keepAliveStream });
  });
  if (!created.ok) return problem(created.error);
  const { challenge } = created.value;
  if (!keepAliveStream) return c.json(challengeJson(challenge, c.req.url));
  const stream = await openStream(c, { challenge: challenge.id });
  if (!stream.ok) await orUnavailable(() => respond(c, challenge.id, { status: "cancelled" }));
  return stream;
});

challengeRoutes.post("/api/challenge/:id/accept", memberOnly, (c) =>
  answer(async () => {
    const id = c.req.param("id");
    const challenge = await readChallenge(c.env, id, memberKey(c.var.member.id));
    if (!challenge.ok) return challenge;
    if (!variantKeyOf(challenge.value)) return NO_SUCH_VARIANT;
    return await respond(c, id, { status: "accepted" });
  }),
);

challengeRoutes.post("/api/challenge/:id/decline", memberOnly, smallBody, (c) =>
  answer(async () => {
    const fields = await readFields(c, declineSchema);
    if (!fields.ok) return fields;
    const key = declineKeyOf(fields.value.reason);
    const reason = DECLINE_REASONS.find((each) => declineKeyOf(each) === key) ?? "generic";
    return await respond(c, c.req.param("id"), { status: "declined", reason });
  }),
);

challengeRoutes.post("/api/challenge/:id/cancel", memberOnly, (c) =>
  answer(async () => {
    const cancelled = await respond(c, c.req.param("id"), { status: "cancelled" });
    const isAccepted = !cancelled.ok && cancelled.error.reason === "challenge-accepted";
    return isAccepted ? await run(c, { type: "abort" }) : cancelled;
  }),
);
