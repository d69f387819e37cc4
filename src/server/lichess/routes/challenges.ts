import type { Context } from "hono";
import * as z from "zod";
import { computer, seatedMember } from "../../../core/game/seats.ts";
import { COLORS, opposite } from "../../../protocol/chess.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import type { TimeControl } from "../../../protocol/game.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { DECLINE_REASONS, memberKey } from "../../../protocol/members.ts";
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
import { answer, DONE, readFields, smallBody } from "./shared.ts";

const termsSchema = z.object({
  "clock.limit": wholeNumberParam(1, LIMITS.initialSeconds).optional(),
  "clock.increment": wholeNumberParam(0, LIMITS.incrementSeconds).optional(),
  days: wholeNumberParam(1, LIMITS.daysPerMove).optional(),
  color: z.enum([...COLORS, "random"]).default("random"),
  variant: z.enum(Object.keys(VARIANT_NAMES) as VariantKey[]).default("standard"),
  fen: z.string().optional(),
});
// Python writes a form's booleans with a capital.
const challengeSchema = termsSchema.extend({
  rated: z.enum(["true", "True", "false", "False"]).default("false"),
});
const computerSchema = termsSchema.extend({ level: wholeNumberParam(1, LIMITS.computerLevel) });
const declineSchema = z.object({ reason: z.string().default("generic") });

type GameRequest = Parameters<typeof settingsOf>[0];

function requestOf(terms: z.output<typeof termsSchema>): Result<GameRequest, Refusal> {
  const { "clock.limit": initial, "clock.increment": increment, days, variant, fen } = terms;
  if (fen && variant !== "standard" && !takesFen(variant)) {
    return refuse("invalid-request", "fen is only for standard, fromPosition and chess960.");
  }
  if (increment !== undefined && !initial) {
    return refuse("invalid-request", "clock.increment needs clock.limit.");
  }
  const byDays: TimeControl | null = days ? { daysPerMove: days } : null;
  return ok({
    variant: ownVariant(variant),
    fen,
    timeControl: initial ? { initial, increment: increment ?? 0 } : byDays,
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
    return ok({ in: incoming.map(challengeJson), out: waiting.map(challengeJson) });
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
    return game.ok ? ok(ownGame(game.value, color, free.value)) : game;
  }),
);

challengeRoutes.post("/api/challenge/:username", memberOnly, newGames, smallBody, (c) =>
  answer(async () => {
    const fields = await readFields(c, challengeSchema);
    if (!fields.ok) return fields;
    const request = requestOf(fields.value);
    if (!request.ok) return request;
    const [opponent] = await findByHandles(c.env.DB, c.var.caller, [c.req.param("username")]);
    if (!opponent) return refuse("not-found", "No member has that username.");
    const created = await createChallenge(c.env, c.var.caller, {
      ...request.value,
      opponent: opponent.id,
      color: fields.value.color,
      rated: fields.value.rated.toLowerCase() === "true",
    });
    return created.ok ? ok(challengeJson(created.value.challenge)) : created;
  }),
);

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
  answer(() => respond(c, c.req.param("id"), { status: "cancelled" })),
);
