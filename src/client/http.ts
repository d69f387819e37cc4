import { type ErrorCode, type Refusal, refuse } from "../protocol/errors.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { SECOND } from "../protocol/time.ts";

/**
 * The server's codes, which can grow, and the client's own: `unreachable` (no answer, so the call
 * may or may not have taken effect), `unexpected-answer` (not from a Rookery server) and `closed`.
 */
export type ClientErrorCode =
  ErrorCode | "unreachable" | "unexpected-answer" | "closed" | (string & {});

export type ClientError = Refusal<ClientErrorCode> & {
  /** The seconds that the server asked to be left alone for, from `Retry-After`. */
  readonly retryAfter?: number;
};

/** No call rejects: a network failure is returned as an error too. */
export type Answer<Value> = Promise<Result<Value, ClientError>>;

const TIMEOUT = 15 * SECOND;
const RETRY_PAUSES = [250, 1000];
/** When the server asks for a longer pause, the caller gets the error and decides. */
const LONGEST_PAUSE = 3 * SECOND;
const SECONDS_A_DAY = 86_400;

export interface Call {
  readonly method?: "GET" | "POST" | "PUT" | "DELETE";
  readonly path: string;
  /** Values that are undefined are left out. */
  readonly query?: object;
  readonly json?: unknown;
  /** A body that is not JSON. */
  readonly bytes?: Uint8Array<ArrayBuffer>;
  /** A seat token or the owner key. */
  readonly bearer?: string;
  readonly headers?: Record<string, string>;
  /** Whether it is safe to send again when no answer came. A GET always is. */
  readonly repeatable?: boolean;
  /** Whether a browser is to send it even if the page is closing. */
  readonly keepalive?: boolean;
  /** In milliseconds, for each try. */
  readonly timeout?: number;
}

export interface Reply {
  readonly text: string;
  readonly headers: Headers;
}

/** One call to the API, tried again after an outage where that is safe. */
export async function requestText(server: string, call: Call): Answer<Reply> {
  const pauses = (call.repeatable ?? (call.method ?? "GET") === "GET") ? RETRY_PAUSES : [];
  let reply = await tryOnce(server, call);
  for (const pause of pauses) {
    if (reply.ok || !["unreachable", "unavailable"].includes(reply.error.code)) break;
    const asked = (reply.error.retryAfter ?? 0) * SECOND;
    if (asked > LONGEST_PAUSE) break;
    await new Promise((resolve) => setTimeout(resolve, Math.max(pause, asked)));
    reply = await tryOnce(server, call);
  }
  return reply;
}

export async function requestJson<Value>(server: string, call: Call): Answer<Value> {
  const reply = await requestText(server, call);
  if (!reply.ok) return reply;
  const value = parseObject<Value>(reply.value.text);
  return value ? ok(value) : fail(unexpected(server, 200));
}

async function tryOnce(server: string, call: Call): Answer<Reply> {
  const { method, path, query = {}, json, bytes, bearer, headers, timeout = TIMEOUT } = call;
  // A header cannot carry anything else, and `fetch` would report that as a failure of the network.
  if (bearer && /[^ -~]/.test(bearer)) {
    return refuse(
      "unauthorized",
      "A token or key has only ASCII letters, digits and signs.",
      "wrong-token",
    );
  }
  try {
    const url = new URL(path, server);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const response = await fetch(url, {
      method,
      // With no Content-Type of JSON, a browser needs no preflight for a call that has no secret.
      headers: { ...headers, ...(bearer && { Authorization: `Bearer ${bearer}` }) },
      body: bytes ?? JSON.stringify(json),
      signal: AbortSignal.timeout(timeout),
      keepalive: call.keepalive,
    });
    const text = await response.text();
    if (response.ok) return ok({ text, headers: response.headers });
    const problem = parseObject<ClientError>(text);
    const isOurs = typeof problem?.code === "string" && typeof problem.detail === "string";
    const error = isOurs ? problem : unexpected(server, response.status);
    const retryAfter = retryAfterOf(response.headers);
    return fail(retryAfter ? { ...error, retryAfter } : error);
  } catch {
    return refuse("unreachable", `The server at ${server} cannot be reached.`);
  }
}

/** In seconds, and at most a day. The header is a count of seconds or a date. */
export function retryAfterOf(headers: Headers): number | undefined {
  const text = headers.get("Retry-After") ?? "";
  const seconds = /^\d+$/.test(text) ? Number(text) : (Date.parse(text) - Date.now()) / SECOND;
  return seconds > 0 ? Math.min(Math.ceil(seconds), SECONDS_A_DAY) : undefined;
}

function unexpected(server: string, status: number): ClientError {
  // A proxy in front of a server that is down answers with a page of its own.
  if (status >= 502)
    return {
      code: "unavailable",
      detail: `The server at ${server} is not answering (HTTP ${status}).`,
    };
  return {
    code: "unexpected-answer",
    detail: `${server} did not answer as a Rookery server does (HTTP ${status}).`,
  };
}

/** Null for anything but a JSON object, such as a proxy's error page. */
export function parseObject<Value>(text: string): Value | null {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

/** A random secret, for a join. Keep it before joining: if the answer is lost, it is still the seat's. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
