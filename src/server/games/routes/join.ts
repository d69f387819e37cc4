import * as z from "zod";
import type { Join } from "../../../core/game/join.ts";
import { GAME_OVER } from "../../../core/game/refusals.ts";
import type { Color } from "../../../protocol/chess.ts";
import type { Game } from "../../../protocol/game.ts";
import { formatGameLink } from "../../../protocol/links.ts";
import { parseMemberToken } from "../../../protocol/members.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { colorSchema, jsonAnswer, jsonBody } from "../../platform/schemas.ts";
import { newSecret, sha256 } from "../../platform/secrets.ts";
import { atGame } from "../rooms.ts";
import { GAME_TAGS, gameSchema, idParams, memberSeatSchema, playerSchema } from "../schemas.ts";
import { joinerOf } from "../seating.ts";

const joinSchema = z.strictObject({
  invite: z.string().optional().meta({ description: "Without it, an open seat is taken" }),
  color: colorSchema.optional(),
  player: z.union([playerSchema, memberSeatSchema]).optional().meta({
    description: "Without it, the member whose token is sent, or else an anonymous player",
  }),
  token: z
    .string()
    .regex(/^[\w.~-]{32,128}$/, "must be 32 to 128 URL-safe characters")
    .refine(
      (token) => !parseMemberToken(token),
      "is a member's. Send it in the Authorization header",
    )
    .optional()
    .meta({
      description: "Pick a random one and keep it first: then the join is safe to repeat",
    }),
});

export const seatedAnswer = jsonAnswer(
  "The seat and its token. A member gets none: she plays with her own.",
  z.object({ game: gameSchema, color: colorSchema, token: z.string().optional(), url: z.string() }),
);

export const joinRoutes = routeGroup().openapi(
  route({
    method: "post",
    path: "/v1/games/{id}/join",
    credentials: CREDENTIALS.optionalMember,
    operationId: "joinGame",
    tags: GAME_TAGS,
    summary: "Take a seat, by invite or because it is open",
    request: {
      params: idParams,
      body: jsonBody(joinSchema, { player: { name: "Jane Roe" } }),
    },
    responses: {
      200: seatedAnswer,
      ...problems(
        "invalid-request",
        "unauthorized",
        "forbidden",
        "not-found",
        "not-allowed",
        "seat-taken",
        "game-over",
        "too-large",
        "unavailable",
      ),
    },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const { invite, color, player, token: picked = newSecret() } = c.req.valid("json");
    const joiner = await joinerOf(c.env.DB, c.var.caller, player, picked);
    if (!joiner.ok) return problem(joiner.error);
    const token = joiner.value.member ? undefined : picked;
    const inviteHash = invite === undefined ? undefined : await sha256(invite);
    const join: Join = { ...joiner.value, color, inviteHash };
    const joined = await atGame<{ color: Color; game: Game }>(c.env, id, {
      repeatable: true,
      live: (room) => room.join(join),
      archived: () => GAME_OVER,
    });
    if (!joined.ok) return problem(joined.error);
    return c.json(
      { ...joined.value, token, url: formatGameLink({ server: c.req.url, id, token }) },
      200,
    );
  },
);
