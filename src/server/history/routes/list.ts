import * as z from "zod";
import { parseRules, rulesKey } from "../../../core/chess/index.ts";
import { STATUSES } from "../../../protocol/game.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { summarySchema } from "../../games/schemas.ts";
import { withDatabase } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import {
  instantParam,
  jsonAnswer,
  nameSchema,
  variantSchema,
  wholeNumberParam,
} from "../../platform/schemas.ts";
import { checkSearch, listGames, parseCursor } from "../search.ts";

const flag = z.enum(["true", "false"]).transform((text) => text === "true");

export const filterParams = {
  status: z
    .enum([...STATUSES, "open"])
    .optional()
    .meta({ description: "`open` is waiting with an open seat" }),
  variant: variantSchema.optional(),
  rules: z
    .string()
    .transform((text, context) => {
      const rules = parseRules(text);
      if (rules.ok) return rulesKey(rules.value);
      context.addIssue(`must be a rule document. ${rules.error.detail.replace(/\.$/, "")}`);
      return z.NEVER;
    })
    .optional()
    .meta({
      description:
        "A rule document as JSON. It finds the games with equal house rules, however they were written.",
    }),
  player: z.string().trim().min(1).max(LIMITS.nameCodeUnits).optional().meta({
    description: "A whole name, in any case and word order, with or without marks and spaces",
  }),
  label: nameSchema.optional().meta({
    description: "Also shows this label's unlisted games, as far as its doors allow",
  }),
  member: z.string().min(1).max(LIMITS.nameCharacters).optional().meta({
    description:
      "A member's id: all her games, under any name or none. For her and the owner, and for her teacher without those against other groups' pupils.",
  }),
  loose: flag.optional().meta({
    description: "For the owner: `player` may be some words of a name, and `label` in any case",
  }),
  since: instantParam().optional().meta({ description: "Created at or after this time" }),
  until: instantParam().optional().meta({ description: "Created before this time" }),
  excludeAborted: flag.optional().meta({ description: "Leaves out the games that were aborted" }),
  cursor: z
    .string()
    .refine(parseCursor, "must be the cursor of an earlier page")
    .transform((text) => parseCursor(text) ?? undefined)
    .optional(),
};

export const listRoutes = routeGroup().openapi(
  route({
    method: "get",
    path: "/v1/games",
    operationId: "listGames",
    tags: ["History"],
    summary: "Search the games, newest first",
    description:
      "Unlisted games show only under their exact label, or to the owner. " +
      "Members' games show to the public only if the owner has opened that door.",
    credentials: CREDENTIALS.search,
    request: {
      query: z.strictObject({
        ...filterParams,
        limit: wholeNumberParam(1, LIMITS.gamesPerPage).default(20),
      }),
    },
    responses: {
      200: jsonAnswer(
        "A page. `cursor` asks for the next, and is null only on the last: where few games match, a page can be short or empty.",
        z.object({ games: z.array(summarySchema), cursor: z.string().nullable() }),
      ),
      ...problems("invalid-request", "unauthorized", "forbidden", "unavailable"),
    },
  }),
  async (c) => {
    const search = { ...c.req.valid("query"), caller: c.var.caller };
    const allowed = await checkSearch(c.env.DB, search);
    const page = allowed.ok ? await withDatabase(() => listGames(c.env.DB, search)) : allowed;
    return page.ok ? c.json(page.value, 200) : problem(page.error);
  },
);
