import * as z from "zod";
import { ACCESS_LEVELS } from "../../protocol/doors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { withDatabase } from "../platform/outages.ts";
import { problem, problems } from "../platform/problem.ts";
import { route, routeGroup } from "../platform/route.ts";
import { jsonAnswer, jsonBody, nameSchema } from "../platform/schemas.ts";
import { CREDENTIALS } from "./credentials.ts";
import { listLabelDoors, readDoors, setDoors, setLabelDoors } from "./doors.ts";

const tags = ["Doors"];

const audience = (description: string): z.ZodEnum<{ [A in (typeof ACCESS_LEVELS)[number]]: A }> =>
  z.enum(ACCESS_LEVELS).meta({ description });

const doorFields = {
  startGames: audience("Who may start games: at first anyone."),
  publicMembers: z
    .boolean()
    .meta({ description: "Whether the public may see members' names and ranking: at first not" }),
  publicBots: z
    .boolean()
    .meta({ description: "Whether visitors may play the bots that are online: at first not" }),
};
const doorsAnswer = jsonAnswer("All the doors", z.object(doorFields).meta({ id: "Doors" }));

const addGames = audience("Who may start games under the label");
const listUnlisted = audience("Who sees its unlisted games in lists. Others see its public ones.");
const listImports = z.boolean().optional().meta({
  description:
    "Whether strangers also see its unlisted imports and events' games: at first not. Unless you say otherwise, sending `listUnlisted` as `anyone` sets it.",
});
const labelDoorsSchema = z
  .object({ label: z.string(), addGames, listUnlisted, listImports })
  .meta({ id: "LabelDoors" });

export const doorRoutes = routeGroup();

doorRoutes.openapi(
  route({
    method: "get",
    path: "/v1/doors",
    credentials: CREDENTIALS.none,
    operationId: "getDoors",
    tags,
    summary: "What the owner allows on this server",
    responses: { 200: doorsAnswer, ...problems("unavailable") },
  }),
  async (c) => {
    const doors = await withDatabase(() => readDoors(c.env.DB));
    return doors.ok ? c.json(doors.value, 200) : problem(doors.error);
  },
);

doorRoutes.openapi(
  route({
    method: "put",
    path: "/v1/doors",
    credentials: CREDENTIALS.owner,
    operationId: "setDoors",
    tags,
    summary: "Open or close the server's doors",
    description: "A door that is left out stays as it is.",
    request: { body: jsonBody(z.strictObject(doorFields).partial(), { startGames: "members" }) },
    responses: {
      200: doorsAnswer,
      ...problems("invalid-request", "unauthorized", "too-large", "unavailable"),
    },
  }),
  async (c) => {
    const doors = await withDatabase(() => setDoors(c.env.DB, c.req.valid("json")));
    return doors.ok ? c.json(doors.value, 200) : problem(doors.error);
  },
);

doorRoutes.openapi(
  route({
    method: "get",
    path: "/v1/doors/labels",
    credentials: CREDENTIALS.owner,
    operationId: "listLabelDoors",
    tags,
    summary: "The labels whose doors have been changed",
    responses: {
      200: jsonAnswer("All of them", z.object({ labels: z.array(labelDoorsSchema) })),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const labels = await withDatabase(() => listLabelDoors(c.env.DB));
    return labels.ok ? c.json({ labels: labels.value }, 200) : problem(labels.error);
  },
);

doorRoutes.openapi(
  route({
    method: "put",
    path: "/v1/doors/labels",
    credentials: CREDENTIALS.owner,
    operationId: "setLabelDoors",
    tags,
    summary: "Open or close one label's doors",
    description: `A door that is left out is as on a new server. At most ${LIMITS.closedLabels} labels can differ from that.`,
    request: {
      body: jsonBody(
        z.strictObject({
          label: nameSchema,
          addGames: addGames.default("anyone"),
          listUnlisted: listUnlisted.optional(),
          listImports,
        }),
        { label: "club-night", addGames: "members" },
      ),
    },
    responses: {
      200: jsonAnswer("The label's doors", labelDoorsSchema),
      ...problems("invalid-request", "unauthorized", "not-allowed", "too-large", "unavailable"),
    },
  }),
  async (c) => {
    const { listImports, ...sent } = c.req.valid("json");
    const { listUnlisted = "anyone" } = sent;
    const isOpened = listUnlisted === "anyone" && (listImports ?? "listUnlisted" in sent);
    const doors = { ...sent, listUnlisted, ...(isOpened && { listImports: true }) };
    const stored = await withDatabase(() => setLabelDoors(c.env.DB, doors));
    if (!stored.ok) return problem(stored.error);
    if (stored.value) return c.json(doors, 200);
    const detail = `At most ${LIMITS.closedLabels} labels can have their own doors. Reset one first.`;
    return problem({ code: "not-allowed", detail, reason: "too-many-labels" });
  },
);
