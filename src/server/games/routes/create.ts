import * as z from "zod";
import type { GameSetup } from "../../../core/game/events.ts";
import {
  computer,
  maskedMember,
  person,
  type Seat,
  seatedMember,
} from "../../../core/game/seats.ts";
import type { SeatRequest } from "../../../protocol/game.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { formatGameLink } from "../../../protocol/links.ts";
import type { Member } from "../../../protocol/members.ts";
import type { SeatSecret } from "../../../protocol/requests.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { levelOf, permit } from "../../access/permissions.ts";
import { rateLimit } from "../../access/rate-limit.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer, jsonBody } from "../../platform/schemas.ts";
import { newGameId, newSecret, sha256 } from "../../platform/secrets.ts";
import { withRoom } from "../rooms.ts";
import { GAME_TAGS, gameSchema, memberSeatSchema, playerSchema } from "../schemas.ts";
import { arePrivate, checkRated, membersSeatedBy } from "../seating.ts";
import { settingsOf, settingsSchema } from "../settings.ts";

const computerSchema = z.strictObject({
  computer: z.int().min(1).max(LIMITS.computerLevel).meta({ description: "Its level" }),
});

const seatSchema = z
  .union([z.enum(["invite", "open"]), playerSchema, computerSchema, memberSeatSchema])
  .default("invite")
  .meta({
    description:
      "A player or member seated now, the computer, a seat for an invite, or one for anyone",
  });

const newGameSchema = settingsSchema.extend({
  white: seatSchema,
  black: seatSchema,
  shuffle: z.boolean().default(false).meta({ description: "Draws the colours" }),
});

const secretSchema = z
  .union([
    z.object({ token: z.string(), url: z.string() }),
    z.object({ invite: z.string(), url: z.string() }),
  ])
  .meta({ id: "SeatSecret" })
  .nullable();

interface PreparedSeat {
  readonly seat: Seat;
  readonly secret?: { token: string } | { invite: string };
}

async function prepareSeat(
  request: SeatRequest,
  member: Member | undefined,
  isMasked: boolean,
): Promise<PreparedSeat> {
  if (request === "open") return { seat: { access: "open", player: null } };
  if (request === "invite") {
    const invite = newSecret();
    return {
      seat: { access: "invite", inviteHash: await sha256(invite), player: null },
      secret: { invite },
    };
  }
  if ("computer" in request)
    return { seat: { access: "assigned", player: computer(request.computer) } };
  if ("member" in request) {
    const player = member ? (isMasked ? maskedMember : seatedMember)(member) : null;
    return { seat: { access: "assigned", player } };
  }
  const token = newSecret();
  return {
    seat: { access: "assigned", player: person(request, await sha256(token)) },
    secret: { token },
  };
}

export const createRoutes = routeGroup().openapi(
  route({
    method: "post",
    path: "/v1/games",
    credentials: CREDENTIALS.optionalMember,
    operationId: "createGame",
    tags: GAME_TAGS,
    summary: "Start a game",
    middleware: rateLimit("NEW_GAMES", "new games"),
    request: {
      body: jsonBody(newGameSchema, {
        timeControl: { initial: 300, increment: 3 },
        white: { firstName: "John", lastName: "Doe" },
        black: "invite",
      }),
    },
    responses: {
      201: jsonAnswer(
        "The game, and each seat's secret. The secrets are shown only this once.",
        z.object({
          game: gameSchema,
          url: z.string(),
          seats: z.object({ white: secretSchema, black: secretSchema }),
        }),
      ),
      ...problems(
        "invalid-request",
        "forbidden",
        "unauthorized",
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
    const request = c.req.valid("json");
    const settings = settingsOf(request);
    if (!settings.ok) return problem(settings.error);
    const { caller } = c.var;
    const requests = [request.white, request.black];
    const members = await membersSeatedBy(c.env.DB, caller, requests);
    if (!members.ok) return problem(members.error);
    // Only the owner or a teacher gets this far with two members, and a closed door is not for them.
    const isPairing = members.value.every(Boolean) && settings.value.label === null;
    const admitted = isPairing
      ? members
      : await permit(caller, "start-game", c.env.DB, settings.value);
    if (!admitted.ok) return problem(admitted.error);

    const ratable = request.rated ? checkRated(request, members.value) : undefined;
    if (ratable?.ok === false) return problem(ratable.error);

    // Anyone can take an open seat or be sent a link, and so read the name across the board.
    const meetsGuest = requests.some(
      (seat) => typeof seat === "string" || !("member" in seat || "computer" in seat),
    );
    const isMasked = await arePrivate(c.env.DB, meetsGuest ? members.value : [], {
      isInvited: !requests.includes("open"),
    });
    if (!isMasked.ok) return problem(isMasked.error);

    const prepared = await Promise.all(
      requests.map((seat, index) => prepareSeat(seat, members.value[index], isMasked.value)),
    );
    if (prepared.every(({ seat }) => seat.player?.computer)) {
      const detail = "The computer can have one seat at most. Give the other to a person.";
      return problem({ code: "invalid-request", detail, reason: "two-computers" });
    }
    const [white, black] =
      request.shuffle && Math.random() < 0.5 ? prepared.toReversed() : prepared;
    const id = newGameId();
    const startedBy = levelOf(caller);
    const founding: GameSetup = {
      id,
      settings: { ...settings.value, ...(startedBy !== "anyone" && { startedBy }) },
      seats: { white: white.seat, black: black.seat },
    };
    const game = await withRoom(c.env, id, (room) => room.create(founding), true);
    if (!game.ok) return problem(game.error);

    const server = c.req.url;
    const withLink = ({ secret }: PreparedSeat): SeatSecret =>
      secret ? { ...secret, url: formatGameLink({ server, id, ...secret }) } : null;
    return c.json(
      {
        game: game.value,
        url: formatGameLink({ server, id }),
        seats: { white: withLink(white), black: withLink(black) },
      },
      201,
      { Location: `/v1/games/${id}` },
    );
  },
);
