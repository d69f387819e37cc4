import type { Downtime } from "../../core/game/downtime.ts";
import type { Env } from "./env.ts";

let loaded: Downtime | undefined;

/**
 * Call it before a Durable Object does any work. `rookery serve` answers once it takes requests
 * again, so an alarm that rings while it is starting waits for that. Cloudflare has no downtime.
 */
export async function loadDowntime({ DOWNTIME }: Env): Promise<void> {
  if (DOWNTIME && !loaded) loaded = await (await DOWNTIME.fetch("http://serve/")).json<Downtime>();
}

/** It cannot change while this isolate lives, since a stop ends the isolate. */
export function downtime(): Downtime {
  return loaded ?? [];
}
