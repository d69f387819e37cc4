import { resolve } from "node:path";
import { launch, nodeIsNewEnough } from "#launcher/launch.js";
import { ok } from "../../protocol/result.ts";
import { defineCommand } from "../command.ts";
import { wholeNumber } from "../flag-values.ts";
import { PROXIES } from "../serve/proxies.ts";

export const command = defineCommand({
  flags: {
    port: {
      value: "PORT",
      reader: wholeNumber(0, 65535),
      default: 8787,
      help: "Port to listen on; 0 picks a free one",
    },
    host: { value: "HOST", default: "127.0.0.1", help: "Address to listen on; 0.0.0.0 for all" },
    data: { value: "DIR", default: ".rookery", help: "Folder that keeps the games" },
    "trust-proxy": {
      value: "ADDRESSES",
      reader: PROXIES,
      help: "Your reverse proxy, such as 127.0.0.1 or 172.16.0.0/12, so that each visitor behind it has her own rate limit",
    },
  },
  notes: `Environment:
  OWNER_KEY        The owner's key, 32 characters or more. If unset, one is made and kept in DIR
  ALLOWED_ORIGINS  The sites that may use this server, separated by commas. If unset, all may
  WEBHOOK_URL      Where to send webhooks: an HTTPS address, or HTTP on loopback
  WEBHOOK_SECRET   Signs them: whsec_ and 32 random bytes in base64`,

  async run({ port, host, data, "trust-proxy": proxies = [] }) {
    if (!nodeIsNewEnough()) return ok((await launch(process.argv.slice(1))).code);

    // Miniflare cannot even be imported on an older Node.
    const { serve } = await import("../serve/serve.ts");
    return serve({
      port,
      host: host.replace(/^\[(.*)\]$/, "$1"),
      data: resolve(data),
      proxies,
    });
  },
});
