// Only the first route is in the reference. The others are the steps of client/backup.ts.
import type { Context } from "hono";
import * as z from "zod";
import { BACKUP_LIMITS, type BackupStatus } from "../../protocol/backup.ts";
import type { Refusal } from "../../protocol/errors.ts";
import type { Result } from "../../protocol/result.ts";
import { CREDENTIALS } from "../access/credentials.ts";
import { readBody } from "../platform/body.ts";
import type { AppEnv } from "../platform/env.ts";
import { withObject } from "../platform/outages.ts";
import { problem, problems } from "../platform/problem.ts";
import { route, routeGroup } from "../platform/route.ts";
import { jsonAnswer, jsonBody, wholeNumberParam } from "../platform/schemas.ts";
import type { Backups } from "./backups.ts";

const STEP = {
  hide: true,
  credentials: CREDENTIALS.ownerKeyItself,
  responses: { 200: { description: "The step is done" }, ...problems("unavailable") },
} as const;

const params = z.object({ id: z.string() });

const headerSchema = z.object({
  rookery: z.literal("backup"),
  format: z.int(),
  id: z.string(),
  takenAt: z.int(),
  migrations: z.array(z.string()),
  tables: z.record(z.string(), z.array(z.string())),
});

async function ask<Value>(
  c: Context<AppEnv>,
  call: (backups: DurableObjectStub<Backups>) => Promise<Result<Value, Refusal>>,
): Promise<Result<Value, Refusal>> {
  const name = "backups";
  const reached = await withObject(name, name, () => call(c.env.BACKUPS.getByName(name)), true);
  return reached.ok ? reached.value : reached;
}

async function answer(
  c: Context<AppEnv>,
  call: (backups: DurableObjectStub<Backups>) => Promise<Result<unknown, Refusal>>,
): Promise<Response> {
  const outcome = await ask(c, call);
  return outcome.ok ? Response.json({ value: outcome.value }) : problem(outcome.error);
}

export const backupRoutes = routeGroup();

backupRoutes.openapi(
  route({
    method: "get",
    path: "/v1/backups",
    credentials: CREDENTIALS.owner,
    operationId: "getBackupStatus",
    tags: ["Backup"],
    summary: "When the last backup was taken",
    description: "Take one at the desk, or with `rookery backup`.",
    responses: {
      200: jsonAnswer(
        "While `isRestoring`, a restore is unfinished.",
        z.object({ lastTakenAt: z.string().nullable(), isRestoring: z.boolean() }),
      ),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const status = await ask<BackupStatus>(c, (backups) => backups.status());
    return status.ok ? c.json(status.value, 200) : problem(status.error);
  },
);

backupRoutes.openapi(route({ ...STEP, method: "post", path: "/v1/backups" }), (c) =>
  answer(c, (backups) => backups.start()),
);

// A cursor can hold a name, so it is not in the address.
backupRoutes.openapi(
  route({
    ...STEP,
    method: "post",
    path: "/v1/backups/{id}/parts",
    request: { params, body: jsonBody(z.object({ cursor: z.string().optional() }), {}) },
  }),
  (c) => answer(c, (backups) => backups.step(c.req.valid("param").id, c.req.valid("json").cursor)),
);

backupRoutes.openapi(
  route({ ...STEP, method: "post", path: "/v1/backups/{id}/end", request: { params } }),
  (c) => answer(c, (backups) => backups.finish(c.req.valid("param").id)),
);

backupRoutes.openapi(
  route({
    ...STEP,
    method: "post",
    path: "/v1/restores",
    request: { body: { content: { "application/json": { schema: headerSchema } } } },
  }),
  (c) => answer(c, (backups) => backups.startRestore(c.req.valid("json"))),
);

const partParams = params.extend({ part: wholeNumberParam(0, Number.MAX_SAFE_INTEGER) });

backupRoutes.openapi(
  route({
    ...STEP,
    method: "put",
    path: "/v1/restores/{id}/parts/{part}",
    middleware: readBody(BACKUP_LIMITS.lineBytes),
    request: { params: partParams },
  }),
  async (c) => {
    const { id, part } = c.req.valid("param");
    const line = await c.req.text();
    return await answer(c, (backups) => backups.restorePart(id, part, line));
  },
);

backupRoutes.openapi(
  route({
    ...STEP,
    method: "post",
    path: "/v1/restores/{id}/end",
    request: { params, body: jsonBody(z.object({ parts: z.int() }), { parts: 0 }) },
  }),
  (c) =>
    answer(c, (backups) =>
      backups.finishRestore(c.req.valid("param").id, c.req.valid("json").parts),
    ),
);
