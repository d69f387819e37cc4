import type { Context, MiddlewareHandler } from "hono";
import { checkOwner } from "../access/auth.ts";
import type { AppEnv, Env } from "./env.ts";
import { problem } from "./problem.ts";

type Limiter = { [Name in keyof Env]-?: Env[Name] extends RateLimit ? Name : never }[keyof Env];

/** An IPv6 user has a whole /64 to pick addresses from, so that counts as one. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** What the limits count a request by. */
export function clientNetwork(c: Context): string {
  return networkOf(c.req.header("CF-Connecting-IP") ?? "");
}

/** Limits a route for each address, by a binding in wrangler.toml. The owner is exempt. */
export function rateLimit(limiter: Limiter, what: string): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const key = clientNetwork(c);
    if ((await checkOwner(c)).ok || (await c.env[limiter].limit({ key })).success)
      return await next();
    const detail = `Too many ${what} from this address. Wait a minute and try again.`;
    return problem({ code: "rate-limited", detail, reason: "address" });
  };
}
