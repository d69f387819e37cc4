import type { Context } from "hono";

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
