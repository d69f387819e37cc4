import type { TypedResponse } from "hono";
import * as z from "zod";
import {
  type ErrorCode,
  type Problem,
  type Refusal,
  STATUS_OF_CODE,
} from "../../protocol/errors.ts";
import { growingEnum } from "./schemas.ts";

const PROBLEM_JSON = "application/problem+json";

type ProblemStatus = (typeof STATUS_OF_CODE)[ErrorCode];

// With the type "about:blank", RFC 9457 wants the status's own phrase as the title.
const TITLES: Record<ProblemStatus, string> = {
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  405: "Method Not Allowed",
  409: "Conflict",
  413: "Content Too Large",
  422: "Unprocessable Content",
  429: "Too Many Requests",
  500: "Internal Server Error",
  503: "Service Unavailable",
};

const HEADERS: Partial<Record<ProblemStatus, Record<string, string>>> = {
  401: { "WWW-Authenticate": 'Bearer realm="rookery"' },
  429: { "Retry-After": "60" },
  503: { "Retry-After": "2" },
};

const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: growingEnum(Object.keys(STATUS_OF_CODE), "What went wrong, for programs."),
    detail: z.string().meta({ description: "What to fix, in English." }),
    reason: growingEnum([], "The cause, where a code has several.").optional(),
    params: z
      .record(z.string(), z.union([z.string(), z.number()]))
      .meta({ description: "The values in `detail`, for saying it in another language." })
      .optional(),
    index: z.int().meta({ description: "Which of the `moves` was refused, from 0." }).optional(),
  })
  .meta({ id: "Problem", description: "An error, as in RFC 9457." });

export type ProblemResponse = Response &
  TypedResponse<z.output<typeof problemSchema>, ProblemStatus, "json">;

/** The HTTP answer for a refusal. `headers` add to those that its status calls for, or replace them. */
export function problem(
  refusal: Refusal & { readonly index?: number },
  headers?: Record<string, string>,
): ProblemResponse {
  const status = STATUS_OF_CODE[refusal.code];
  const body: Problem = { type: "about:blank", title: TITLES[status], status, ...refusal };
  const wait = refusal.params?.retryAfter;
  return new Response(JSON.stringify(body), {
    status,
    headers: {
      "Content-Type": PROBLEM_JSON,
      ...HEADERS[status],
      ...(wait && { "Retry-After": `${wait}` }),
      ...headers,
    },
  }) as ProblemResponse;
}

interface ProblemDeclaration {
  description: string;
  content: { [PROBLEM_JSON]: { schema: typeof problemSchema } };
}

/** The codes of any route about something that only some callers may reach. */
export const GUARDED_PROBLEMS = [
  "invalid-request",
  "unauthorized",
  "forbidden",
  "not-found",
  "unavailable",
] as const;

/** A route's error responses in OpenAPI: `{ 200: ..., ...problems("not-found") }`. */
export function problems(...codes: ErrorCode[]): { default: ProblemDeclaration } {
  const content = { [PROBLEM_JSON]: { schema: problemSchema } };
  const byStatus: Record<number, ProblemDeclaration> = {};
  for (const code of codes) {
    const status = STATUS_OF_CODE[code];
    const before = byStatus[status] ? `${byStatus[status].description},` : `${TITLES[status]}:`;
    byStatus[status] = { description: `${before} \`${code}\``, content };
  }
  return { ...byStatus, default: { description: "Any other error", content } };
}
