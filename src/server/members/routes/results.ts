// Casual games on real boards. Each is stored as a game with no moves, so it is listed, corrected,
// deleted and erased as any other.
import * as z from "zod";
import { formatFen, startPosition } from "../../../core/chess/index.ts";
import { unplayed } from "../../../core/game/expiry.ts";
import { type Seat, seatedMember } from "../../../core/game/seats.ts";
import type { GameRecord } from "../../../core/game/state.ts";
import { drawBy, winFor } from "../../../protocol/chess.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import type { Member, NewResult, RecordedResult } from "../../../protocol/members.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { DAY } from "../../../protocol/time.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { findMembers } from "../../access/members.ts";
import { permit } from "../../access/permissions.ts";
import type { Principal } from "../../access/principal.ts";
import { saveGame } from "../../games/archive/store.ts";
import { amendGame } from "../../games/rooms.ts";
import { gameSchema } from "../../games/schemas.ts";
import { checkRated } from "../../games/seating.ts";
import type { Env } from "../../platform/env.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer, jsonBody } from "../../platform/schemas.ts";
import { newGameId, sha256 } from "../../platform/secrets.ts";
import { MEMBER_TAGS, memberSchema } from "../schemas.ts";

const RESULTS = {
  "1-0": winFor("white", "adjudication"),
  "1/2-1/2": drawBy("adjudication"),
  "0-1": winFor("black", "adjudication"),
};

const newResultSchema = z.strictObject({
  white: z.string().meta({ description: "A member's id" }),
  black: z.string(),
  result: z.enum(["1-0", "1/2-1/2", "0-1"]),
  playedOn: z.iso
    .date()
    // It may already be tomorrow where the club is.
    .refine((date) => Date.parse(date) < Date.now() + DAY, "must not be in the future")
    .optional(),
  key: z.string().min(1).max(100).optional().meta({
    description: "Any random text. With it, a repeated request records the game once.",
  }),
});

function gameOf(id: string, [white, black]: Member[], playedOn?: string): GameRecord {
  const fen = formatFen(startPosition("standard"));
  const seat = (member: Member): Seat => ({ access: "assigned", player: seatedMember(member) });
  return {
    id,
    seq: 0,
    settings: {
      variant: "standard",
      initialFen: fen,
      timeControl: null,
      visibility: "unlisted",
      label: null,
      rated: true,
      overTheBoard: true,
    },
    seats: { white: seat(white), black: seat(black) },
    moves: [],
    fen,
    clocks: null,
    result: unplayed("aborted"),
    next: null,
    createdAt: Date.now(),
    updatedAt: Date.now(),
    playedOn,
  };
}

async function recordResult(
  env: Env,
  caller: Principal,
  sent: NewResult,
): Promise<Result<RecordedResult, Refusal>> {
  const ids = [sent.white, sent.black];
  const allowed = await permit(caller, "oversee", env.DB, ids);
  if (!allowed.ok) return allowed;
  const before = await findMembers(env.DB, ids);
  const member = ids.find((id) => !before.has(id));
  if (member !== undefined) {
    return refuse("invalid-request", "No member has that id.", "no-such-member", { member });
  }
  const players = ids.flatMap((id) => before.get(id) ?? []);
  const ratable = checkRated({}, players);
  if (!ratable.ok) return ratable;

  const random = newGameId();
  const id = sent.key ? (await sha256(`${ids} ${sent.key}`)).slice(0, random.length) : random;
  await saveGame(env.DB, gameOf(id, players, sent.playedOn));
  // The game's room takes the result, because its outbox reaches the ratings even after a crash.
  const game = await amendGame(env, id, { type: "result", result: RESULTS[sent.result] });
  if (!game.ok) return game;
  const after = await findMembers(env.DB, ids);
  const [white, black] = players.map((player) => after.get(player.id) ?? player);
  return ok({ game: game.value, white, black });
}

export const resultRoutes = routeGroup().openapi(
  route({
    method: "post",
    path: "/v1/results",
    credentials: CREDENTIALS.teacher,
    operationId: "recordResult",
    tags: MEMBER_TAGS,
    summary: "Rate a game that two members played on a real board",
    description: "It becomes a game with no moves, which can be corrected or deleted as any other.",
    request: {
      body: jsonBody(newResultSchema, {
        white: "5f0c8a1be2d4476390ab12cd",
        black: "9a41c07d3e5b48f2b6d0e813",
        result: "1-0",
      }),
    },
    responses: {
      201: jsonAnswer(
        "The game, and both members with their new ratings",
        z.object({ game: gameSchema, white: memberSchema, black: memberSchema }),
      ),
      ...problems(
        "invalid-request",
        "unauthorized",
        "forbidden",
        "not-found",
        "too-large",
        "unavailable",
      ),
    },
  }),
  async (c) => {
    const recorded = await orUnavailable(() =>
      recordResult(c.env, c.var.caller, c.req.valid("json")),
    );
    return recorded.ok ? c.json(recorded.value, 201) : problem(recorded.error);
  },
);
