import type { Context } from "hono";
import ipaddr from "ipaddr.js";

/** An IPv6 user has a whole /64 to pick addresses from, so that counts as one. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

/** What the limits count a request by. */
export function clientNetwork(c: Context): string {
  return networkOf(c.req.header("CF-Connecting-IP") ?? "");
}
