import * as z from "zod";
import { CREDENTIALS } from "../access/credentials.ts";
import { withDatabase } from "../platform/outages.ts";
import { problem, problems } from "../platform/problem.ts";
import { route, routeGroup } from "../platform/route.ts";
import { jsonAnswer } from "../platform/schemas.ts";
import { FAILURES_KEPT, listFailures } from "./failures.ts";
import { receiverOf } from "./receiver.ts";

const instant = z.string().meta({ format: "date-time" });

const failureSchema = z.object({
  id: z.string().meta({ description: "Its `webhook-id`" }),
  type: z.string(),
  subject: z.string().meta({ description: "The id of the game or tournament" }),
  error: z.string().meta({ description: "What went wrong last, in English" }),
  attempts: z.int().meta({ description: "How many have failed" }),
  failedAt: instant,
  deliveredAt: instant.nullable().meta({ description: "Set if a later attempt got through" }),
});

export const webhookRoutes = routeGroup().openapi(
  route({
    method: "get",
    path: "/v1/webhooks",
    credentials: CREDENTIALS.owner,
    operationId: "getWebhooks",
    tags: ["Webhooks"],
    summary: `Whether webhooks are sent, and the last ${FAILURES_KEPT} that failed`,
    responses: {
      200: jsonAnswer(
        "The newest failure is first",
        z.object({
          enabled: z.boolean(),
          problem: z.string().nullable().meta({ description: "What is wrong with the settings" }),
          failures: z.array(failureSchema),
        }),
      ),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const failures = await withDatabase(() => listFailures(c.env.DB));
    if (!failures.ok) return problem(failures.error);
    const receiver = receiverOf(c.env);
    const settings = receiver.ok
      ? { enabled: receiver.value !== null, problem: null }
      : { enabled: false, problem: receiver.error };
    return c.json({ ...settings, failures: failures.value }, 200);
  },
);
