import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { report } from "./report.ts";

/** Few, because the platform retries too. */
const ATTEMPTS = 2;
const RETRY_PAUSE_MS = 50;

/** An allowance comes back only at midnight UTC, or with a paid plan, so clients need not hurry. */
const ALLOWANCE_RETRY_SECONDS = 60;

/** As in "Exceeded allowed rows written in Durable Objects free tier." */
const OBJECT_ALLOWANCE = /exceeded allowed (.+?)(?: in durable objects|\.|$)/im;
/** As in "Your account has exceeded D1's free tier daily row read limit." */
const DATABASE_ALLOWANCE = /exceeded (?:D1's free tier )?((?:daily|maximum) .+?)(?: limit|\.|$)/im;
/** The platform's own failures inside an object. Only their wording tells them from a bug. */
const PLATFORM_FAILURE =
  /exceeded allowed|durable object|too much load|internal error|network connection|SQLITE_FULL|D1_/i;
/** An `outage` below, which an object has met itself and thrown on. */
const PASSED_ON = /cannot be reached just now|used up an allowance/;

/** An error from a stub has lost its class. These flags help to tell an outage from a bug. */
interface StubError {
  /** Set when it was thrown inside the object: by our code, or by the platform under it. */
  readonly remote?: boolean;
  readonly retryable?: boolean;
  readonly overloaded?: boolean;
}

/**
 * Calls a Durable Object. An outage becomes `unavailable`, and a bug stays an exception.
 * A stub that has failed stays broken, so `call` must get a new one each time.
 */
export async function withObject<Value>(
  service: Exclude<keyof typeof SERVICES, "database">,
  id: string,
  call: () => Promise<Value>,
  repeatable: boolean,
): Promise<Result<Value, Refusal>> {
  for (let attempt = 1; ; attempt++) {
    try {
      return ok(await call());
    } catch (error) {
      const { remote, retryable, overloaded } = error as StubError;
      const isPlatform = retryable || overloaded || PLATFORM_FAILURE.test(String(error));
      if (remote && !isPlatform && !PASSED_ON.test(String(error))) throw error;
      if (overloaded || !retryable || !repeatable || attempt === ATTEMPTS) {
        return outage(service, id, error);
      }
      await scheduler.wait(RETRY_PAUSE_MS * (1 + Math.random()));
    }
  }
}

/** Runs queries. D1's failures become `unavailable`, and any other stays an exception. */
export async function withDatabase<Value>(
  query: () => Promise<Value>,
  gameId?: string,
): Promise<Result<Value, Refusal>> {
  try {
    return ok(await query());
  } catch (error) {
    // D1's errors have no class or code of their own, only a prefix such as D1_ERROR.
    if (!/D1|network/i.test(String(error))) throw error;
    return outage("database", gameId, error);
  }
}

/** `withDatabase`, for work that has refusals of its own. */
export async function orUnavailable<Value>(
  work: () => Promise<Result<Value, Refusal>>,
): Promise<Result<Value, Refusal>> {
  const outcome = await withDatabase(work);
  return outcome.ok ? outcome.value : outcome;
}

const OBJECTS = { name: "Durable Objects", limit: OBJECT_ALLOWANCE };

const SERVICES = {
  room: { logged: "A room", told: "The game", ...OBJECTS },
  tournament: { logged: "A tournament", told: "The tournament", ...OBJECTS },
  streams: { logged: "The streams", told: "The streams", ...OBJECTS },
  homework: { logged: "A marker", told: "The homework", ...OBJECTS },
  backups: { logged: "The backups", told: "The backup", ...OBJECTS },
  inbox: { logged: "An inbox", told: "The member's inbox", ...OBJECTS },
  registrar: { logged: "The registrar", told: "The register of members", ...OBJECTS },
  database: { logged: "The database", told: "The database", name: "D1", limit: DATABASE_ALLOWANCE },
};

/** Logs an outage, with the allowance that ran out if one did, and gives its answer. */
function outage(
  service: keyof typeof SERVICES,
  gameId: string | undefined,
  error: unknown,
): Result<never, Refusal> {
  const { logged, told, name, limit } = SERVICES[service];
  const allowance = limit.exec(String(error))?.[1];
  if (!allowance) {
    report(`${logged} could not be reached`, gameId, error);
    return refuse("unavailable", `${told} cannot be reached just now. Try again.`, service);
  }
  report(`An allowance of ${name} ran out: ${allowance}`, gameId, error);
  const detail = "This server has used up an allowance of its Cloudflare plan. Try again later.";
  return refuse("unavailable", detail, service, { allowance, retryAfter: ALLOWANCE_RETRY_SECONDS });
}
