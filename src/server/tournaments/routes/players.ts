import * as z from "zod";
import { formatTournamentLink, type Tournament } from "../../../protocol/tournament.ts";
import { CREDENTIALS, callerOf } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { problem } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer, jsonBody, nameSchema } from "../../platform/schemas.ts";
import { newSecret, sha256 } from "../../platform/secrets.ts";
import {
  answerCommand,
  atTournament,
  commandProblems,
  commandResponses,
  runCommand,
} from "../objects.ts";
import {
  guestSchema,
  idParams,
  memberSchema,
  playerDetails,
  playerParams,
  playerSecretSchema,
  ratingSchema,
  secretSchema,
  TOURNAMENT_TAGS,
  tournamentSchema,
} from "../schemas.ts";
import { entrantOf, membersAmong } from "./entrants.ts";

export const tournamentPlayerRoutes = routeGroup();

const ownToken = {
  token: z
    .string()
    .regex(/^[0-9a-f]{32,128}$/, "must be 32 to 128 hexadecimal digits")
    .optional()
    .meta({ description: "A random token of your own for her, which makes this safe to repeat" }),
};

tournamentPlayerRoutes.openapi(
  route({
    method: "post",
    path: "/v1/tournaments/{id}/players",
    credentials: CREDENTIALS.organiser,
    operationId: "addTournamentPlayer",
    tags: TOURNAMENT_TAGS,
    summary: "Enter a player late",
    description:
      "She is paired from the next round on. A round robin or a knockout takes nobody after round 1.",
    request: {
      params: idParams,
      body: jsonBody(z.union([guestSchema.extend(ownToken), memberSchema.extend(ownToken)]), {
        name: "Sara Karimi",
        rating: 1650,
      }),
    },
    responses: {
      201: jsonAnswer(
        "The tournament, and her link. It is shown only this once.",
        z.object({ tournament: tournamentSchema, player: playerSecretSchema }),
      ),
      ...commandProblems,
    },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const { token = newSecret(), ...player } = c.req.valid("json");
    if ("member" in player) {
      const caller = await callerOf(c);
      const allowed = caller.ok
        ? await orUnavailable(() => permit(caller.value, "enrol-member", c.env.DB, player.member))
        : caller;
      if (!allowed.ok) return problem(allowed.error);
    }
    const members = await membersAmong(c.env.DB, [player]);
    if (!members.ok) return problem(members.error);
    const entrant = { ...entrantOf(player, members.value), tokenHash: await sha256(token) };
    const entered = await runCommand(c, id, { type: "enter", entrant });
    if (!entered.ok) return problem(entered.error);
    // After a repeat, she need not be the last player.
    const asHer = await atTournament<Tournament>(c.env, id, (hall) => hall.read(token));
    if (!asHer.ok) return problem(asHer.error);
    const url = formatTournamentLink({ server: c.req.url, id, token });
    const { id: number, linkNumber } = asHer.value.players[Number(asHer.value.you) - 1];
    const secret = { id: number, token, url, linkNumber };
    return c.json({ tournament: entered.value, player: secret }, 201);
  },
);

tournamentPlayerRoutes.openapi(
  route({
    method: "put",
    path: "/v1/tournaments/{id}/entry",
    credentials: CREDENTIALS.member,
    operationId: "enterTournament",
    tags: TOURNAMENT_TAGS,
    summary: "Enter oneself, as a member",
    description:
      "While the tournament has `entriesOpen`. Her member token then acts as her player.",
    request: { params: idParams },
    responses: commandResponses,
  }),
  async (c) => {
    const { member } = c.var;
    // Nobody learns this secret. The organiser can give her a link of her own later.
    const tokenHash = await sha256(newSecret());
    const entrant = {
      ...entrantOf({ member: member.id }, new Map([[member.id, member]])),
      tokenHash,
    };
    return await answerCommand(c, c.req.valid("param").id, { type: "enter-herself", entrant });
  },
);

tournamentPlayerRoutes.openapi(
  route({
    method: "delete",
    path: "/v1/tournaments/{id}/entry",
    credentials: CREDENTIALS.participant,
    operationId: "withdrawFromTournament",
    tags: TOURNAMENT_TAGS,
    summary: "Withdraw oneself",
    request: { params: idParams },
    responses: commandResponses,
  }),
  (c) => answerCommand(c, c.req.valid("param").id, { type: "withdraw-herself" }),
);

const playerChangeSchema = z.strictObject({
  name: nameSchema.optional(),
  rating: ratingSchema.optional(),
  withdrawn: z.boolean().optional().meta({ description: "Counts from the next round on" }),
  ...playerDetails,
});

tournamentPlayerRoutes.openapi(
  route({
    method: "put",
    path: "/v1/tournaments/{id}/players/{player}",
    credentials: CREDENTIALS.organiser,
    operationId: "changeTournamentPlayer",
    tags: TOURNAMENT_TAGS,
    summary: "Rename a player, withdraw her or take her back",
    description: "What is left out stays as it is. A new name reaches her games too.",
    request: { params: playerParams, body: jsonBody(playerChangeSchema, { withdrawn: true }) },
    responses: commandResponses,
  }),
  (c) => {
    const { id, player } = c.req.valid("param");
    return answerCommand(c, id, { type: "edit-player", player, edit: c.req.valid("json") });
  },
);

tournamentPlayerRoutes.openapi(
  route({
    method: "post",
    path: "/v1/tournaments/{id}/players/{player}/token",
    credentials: CREDENTIALS.organiser,
    operationId: "reissueTournamentPlayer",
    tags: TOURNAMENT_TAGS,
    summary: "Give a player a new link",
    description: "The old one stops working, in the game that she is playing too.",
    request: { params: playerParams },
    responses: { 201: jsonAnswer("Her new link", playerSecretSchema), ...commandProblems },
  }),
  async (c) => {
    const { id, player } = c.req.valid("param");
    const token = newSecret();
    const edit = { tokenHash: await sha256(token) };
    const reissued = await runCommand(c, id, { type: "edit-player", player, edit });
    if (!reissued.ok) return problem(reissued.error);
    const url = formatTournamentLink({ server: c.req.url, id, token });
    const { linkNumber } = reissued.value.players[player - 1];
    return c.json({ id: player, token, url, linkNumber }, 201);
  },
);

tournamentPlayerRoutes.openapi(
  route({
    method: "post",
    path: "/v1/tournaments/{id}/organiser/token",
    credentials: CREDENTIALS.teacher,
    operationId: "reissueOrganiser",
    tags: TOURNAMENT_TAGS,
    summary: "Give the organiser a new link",
    description: "The old one stops working.",
    request: { params: idParams },
    responses: { 201: jsonAnswer("Her new link", secretSchema), ...commandProblems },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const token = newSecret();
    const reissued = await runCommand(c, id, { type: "organiser", tokenHash: await sha256(token) });
    if (!reissued.ok) return problem(reissued.error);
    const url = formatTournamentLink({ server: c.req.url, id, organiser: token });
    return c.json({ token, url, linkNumber: reissued.value.organiserLinkNumber }, 201);
  },
);
