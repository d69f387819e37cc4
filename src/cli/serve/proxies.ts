// Which visitor a request comes from, when a reverse proxy stands in front of the server.
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import type { Reader } from "../command.ts";

type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Network = [address: Address, prefixLength: number];

export const PROXIES: Reader<readonly Network[]> = {
  rule: "IP addresses or ranges, separated by commas, such as 127.0.0.1,10.0.0.0/8",
  read(text) {
    const ranges = text.split(",").map((part) => {
      const entry = part.trim();
      return entry.includes("/") ? entry : `${entry}/${entry.includes(":") ? 128 : 32}`;
    });
    // ipaddr.js would also read a lone number, such as a port, as an address.
    const isValid = (range: string) => /\..*\..*\.|:/.test(range) && ipaddr.isValidCIDR(range);
    return ranges.every(isValid) ? ranges.map((range) => ipaddr.parseCIDR(range)) : undefined;
  },
};

/** Makes the function that names a request's visitor. It warns once of a proxy that is not trusted. */
export function visitorFinder(proxies: readonly Network[]): (request: IncomingMessage) => string {
  const isTrusted = (address: Address) =>
    ipaddr.subnetMatch(address, { yes: [...proxies] }) === "yes";
  let hasWarned = false;

  return ({ socket, headers }) => {
    let address = parse(socket.remoteAddress);
    const forwarded = headers["x-forwarded-for"];
    const isProxied =
      forwarded ?? headers.forwarded ?? headers["x-real-ip"] ?? headers["x-forwarded-proto"];
    if (address && isProxied && !hasWarned && !(forwarded && isTrusted(address))) {
      hasWarned = true;
      const cure = `have it set X-Forwarded-For, and start with --trust-proxy ${address}`;
      console.error(
        `rookery: ${address} forwards requests, and its visitors share one rate limit. If it is your proxy, ${cure}.`,
      );
    }
    // Each proxy adds its own client at the end. What stands before that, a visitor can write.
    const hops = String(forwarded ?? "").split(",");
    while (address && isTrusted(address)) {
      const client = parse(hops.pop());
      if (!client) break;
      address = client;
    }
    return address?.toString() ?? "";
  };
}

/** Some proxies write the client's port too, as in `192.0.2.1:4711` or `[2001:db8::1]:4711`. */
function parse(text = ""): Address | undefined {
  const address = text.trim().replace(/^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/, "$1$2");
  return ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
}
