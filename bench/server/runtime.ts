import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { build } from "../../scripts/build/index.js";
import { buildWorker } from "../../scripts/build/worker.js";
import { readMigrations, readWranglerConfig } from "../../scripts/project.js";
import { MemberClient, RookeryClient } from "../../src/client/index.ts";
import { startServer } from "../../test/support/server.ts";

export const OWNER_KEY = "a-key-for-benchmarks-on-loopback-only";

const WORKERS = {
  rookery: "src/worker.ts",
  metered: "bench/workers/metered.ts",
  apart: "bench/workers/apart.ts",
  floor: "bench/workers/floor.ts",
} as const;

export interface Server extends AsyncDisposable {
  readonly url: string;
  readonly client: RookeryClient;
}

export interface Runtime extends Server {
  readonly members: MemberClient;
  /** Hibernates a room, as ten quiet seconds would. */
  evict(id: string): Promise<void>;
}

/** One Worker in a workerd of its own, on loopback, with its data on disk. Each gets the same set-up. */
export async function startRuntime(
  name: keyof typeof WORKERS,
  vars: Record<string, string> = {},
  /** Takes all that the Worker fetches, on loopback, in place of the network. */
  outboundService?: (request: Request) => Promise<Response>,
): Promise<Runtime> {
  const [{ text: script }] = await buildWorker(WORKERS[name]);
  const data = mkdtempSync(join(tmpdir(), "rookery-bench-"));
  const miniflare = new Miniflare({
    ...convertV4MiniflareOptions({
      name,
      script,
      modules: true,
      compatibilityDate: readWranglerConfig().compatibility_date,
      bindings: { OWNER_KEY, ...vars },
      d1Databases: ["DB"],
      durableObjects: {
        ROOMS: { className: "GameRoom", useSQLite: true },
        ...((name === "metered" || name === "rookery") && {
          TOURNAMENTS: { className: "TournamentHall", useSQLite: true },
          MARKERS: { className: "HomeworkMarker", useSQLite: true },
          INBOXES: { className: "MemberInbox", useSQLite: true },
        }),
      },
      ratelimits: { NEW_GAMES: { namespace_id: "1", simple: { limit: 10_000, period: 60 } } },
      outboundService,
      unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
    }),
    cf: false,
    telemetry: { enabled: false },
    resourcePersistencePath: data,
  });
  const db = await miniflare.getD1Database("DB");
  for (const { sql } of readMigrations()) await db.prepare(sql).run();
  const url = (await miniflare.unsafeGetDirectURL()).origin;
  return {
    url,
    client: new RookeryClient(url, { ownerKey: OWNER_KEY }),
    members: new MemberClient(url, OWNER_KEY),
    evict: (id) =>
      miniflare
        .unsafeEvictDurableObject(name, "GameRoom", { name: id, webSockets: "hibernate" })
        .catch((error: Error) => {
          // On a slow machine the ten seconds have passed by themselves.
          if (!error.message.includes("not currently running")) throw error;
        }),
    async [Symbol.asyncDispose]() {
      await miniflare.dispose();
      rmSync(data, { recursive: true });
    },
  };
}

/** The built `rookery serve`, with its gateway in front of workerd. */
export async function startServe(): Promise<Server> {
  await build();
  const { url, ownerKey, data, stop } = await startServer();
  return {
    url,
    client: new RookeryClient(url, { ownerKey }),
    async [Symbol.asyncDispose]() {
      await stop();
      rmSync(data, { recursive: true });
    },
  };
}
