import { STOP_SIGNALS } from "#launcher/run.js";
import type { Downtime } from "../../core/game/downtime.ts";
import { SHORTEST_OWNER_KEY } from "../../protocol/limits.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { EXIT, type Failure } from "../command.ts";
import { type OwnerKey, openDataFolder, removeEmptyObjects } from "./data-folder.ts";
import { openGateway } from "./gateway.ts";
import { applyMigrations } from "./migrations.ts";
import { type Network, visitorFinder } from "./proxies.ts";
import { startRuntime } from "./runtime.ts";
import { recordUptime } from "./uptime.ts";
import { readManifest, workerConfig } from "./worker-config.ts";

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly data: string;
  readonly proxies: readonly Network[];
}

/** Runs the service until a signal stops it. */
export async function serve({
  host,
  port,
  data,
  proxies,
}: ServeOptions): Promise<Result<number, Failure>> {
  // The handlers stay, because one Ctrl-C arrives from the terminal and again from each parent.
  const stopped = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  // A closed log pipe must not stop the server.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  const folder = openDataFolder(data);
  if (!folder.ok) return folder;
  const { ownerKey, unlock } = folder.value;
  removeEmptyObjects(data);
  const manifest = readManifest();
  // Clocks start again only once players can reach the server.
  const downtime = Promise.withResolvers<Downtime>();
  const runtime = startRuntime(
    workerConfig(manifest, data, ownerKey.value, downtime.promise),
    data,
  );
  try {
    const migrated = await Promise.race([
      applyMigrations(runtime, manifest.database),
      stopped.then(() => undefined),
    ]);
    if (migrated === undefined) return ok(EXIT.ok);
    if (!migrated.ok) return migrated;
    const workerPort = Number((await runtime.unsafeGetDirectURL()).port);
    const gateway = await openGateway(host, port, {
      port: workerPort,
      visitorOf: visitorFinder(proxies),
    });
    if (!gateway.ok) return gateway;
    const uptime = recordUptime(data);
    downtime.resolve(uptime.downtime);

    console.log(`Data:      ${data}\nOwner key: ${describeKey(ownerKey)}`);
    console.log(`Rookery is ready at ${gateway.value.url}`);
    await stopped;
    uptime.stop();
    await gateway.value.close();
    return ok(EXIT.ok);
  } finally {
    await runtime.dispose();
    unlock();
  }
}

/** A key is shown when it is new or someone is watching, so that it is not logged at every start. */
function describeKey({ value, file, isNew }: OwnerKey): string {
  const place = file ? `kept in ${file}` : "from OWNER_KEY";
  if (value.length < SHORTEST_OWNER_KEY) {
    return `${place}, but under ${SHORTEST_OWNER_KEY} characters, so the owner's routes are closed`;
  }
  return file && (isNew || process.stdout.isTTY) ? `${value} (${place})` : place;
}
