import type { MiddlewareHandler } from "hono";
import { ok } from "../../protocol/result.ts";
import type { AppEnv, Env } from "../platform/env.ts";
import { clientNetwork } from "../platform/network.ts";
import { problem } from "../platform/problem.ts";
import { callerOf } from "./credentials.ts";
import { permit } from "./permissions.ts";

type Limiter = { [Name in keyof Env]-?: Env[Name] extends RateLimit ? Name : never }[keyof Env];

/** Limits a route for each address, by a binding in wrangler.toml. The owner is exempt. */
export function rateLimit(limiter: Limiter, what: string): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const caller = c.var.caller ? ok(c.var.caller) : await callerOf(c);
    const isExempt = caller.ok && permit(caller.value, "administer", c.env).ok;
    if (isExempt || (await c.env[limiter].limit({ key: clientNetwork(c) })).success)
      return await next();
    const detail = `Too many ${what} from this address. Wait a minute and try again.`;
    return problem({ code: "rate-limited", detail, reason: "address" });
  };
}
