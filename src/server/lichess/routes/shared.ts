import type { Context } from "hono";
import type * as z from "zod";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { fail, ok, type Result } from "../../../protocol/result.ts";
import { bearerOf } from "../../access/credentials.ts";
import { withStreams } from "../../members/streams.ts";
import { readBody } from "../../platform/body.ts";
import type { AppEnv } from "../../platform/env.ts";
import { explainInput } from "../../platform/explain-input.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { problem } from "../../platform/problem.ts";
import { parseObject } from "../../platform/sockets.ts";
import type { StreamRequest } from "../streams.ts";

export const smallBody = readBody(LIMITS.messageBytes);

export const DONE = { ok: true };

export async function answer(
  work: () => Promise<Result<object, Refusal>>,
  status = 200,
): Promise<Response> {
  const outcome = await orUnavailable(work);
  return outcome.ok ? Response.json(outcome.value, { status }) : problem(outcome.error);
}

/** Reads a form or JSON, whatever its `Content-Type` says. A null or empty field is absent. */
export async function readFields<Schema extends z.ZodType>(
  c: Context,
  schema: Schema,
): Promise<Result<z.output<Schema>, Refusal>> {
  const text = (await c.req.text()).trim();
  const given = /^[{[]/.test(text)
    ? parseObject(text)
    : ok(Object.fromEntries(new URLSearchParams(text)));
  if (!given.ok) return refuse("invalid-request", "The body must be a form or a JSON object.");
  const fields = Object.fromEntries(
    Object.entries(given.value).flatMap(([name, value]) =>
      value === null || value === "" ? [] : [[name, String(value)]],
    ),
  );
  const parsed = schema.safeParse(fields);
  return parsed.success ? ok(parsed.data) : fail(explainInput(schema, fields, "body"));
}

/** Hands over the object's own body, so that the Worker runs no script for any line of it. */
export async function openStream(
  c: Context<AppEnv>,
  of: Pick<StreamRequest, "game" | "challenge"> = {},
): Promise<Response> {
  // Hono answers HEAD by running GET, which would replace the member's real stream.
  if (c.req.method === "HEAD") return await c.notFound();
  const { origin } = new URL(c.req.url);
  const request: StreamRequest = {
    ...of,
    member: c.var.member.id,
    token: bearerOf(c) ?? "",
    origin,
  };
  const opened = await withStreams(c.env, (streams) =>
    streams.fetch("https://streams/", { method: "POST", body: JSON.stringify(request) }),
  );
  return opened.ok ? new Response(opened.value.body, opened.value) : problem(opened.error);
}
