import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Json, type MiniflareOptions, Response } from "miniflare";
import type { Downtime } from "../../core/game/downtime.ts";

export type WorkerConfig = MiniflareOptions["workers"][number]["config"];

export interface Database {
  readonly binding: string;
  readonly migrationsTable: string;
  readonly migrations: readonly { readonly name: string; readonly sql: string }[];
}

/** The bindings in wrangler.toml and the schema, as scripts/build/worker.js writes them. */
export interface Manifest {
  readonly compatibilityDate: string;
  readonly compatibilityFlags: string[];
  readonly vars: Readonly<Record<string, Json>>;
  readonly durableObjects: readonly { readonly binding: string; readonly className: string }[];
  readonly rateLimits: readonly {
    readonly binding: string;
    readonly namespace: string;
    readonly simple: { readonly limit: number; readonly period: 10 | 60 };
  }[];
  readonly database: Database;
  readonly assets?: {
    /** Relative to dist/. */
    readonly directory: string;
    readonly binding?: string;
    readonly routing: Omit<NonNullable<WorkerConfig["assets"]>, "directory">;
  };
}

/** The path of a built file. This code runs from dist/cli/. */
function built(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function readManifest(): Manifest {
  return JSON.parse(readFileSync(built("manifest.json"), "utf8"));
}

// Stored data is filed under these names, so they must not follow a rename in wrangler.toml.
const WORKER_NAME = "rookery";
const DATABASE_ID = "rookery";

/** The built Worker and its bindings, in Miniflare's terms. */
export function workerConfig(
  manifest: Manifest,
  data: string,
  ownerKey: string,
  downtime: Promise<Downtime>,
): WorkerConfig {
  const env: NonNullable<WorkerConfig["env"]> = {};
  const exports: NonNullable<WorkerConfig["exports"]> = {};

  for (const [name, value] of Object.entries(manifest.vars)) {
    env[name] = typeof value === "string" ? { type: "text", value } : { type: "json", value };
  }
  for (const name of ["ALLOWED_ORIGINS", "WEBHOOK_URL", "WEBHOOK_SECRET"]) {
    const value = process.env[name];
    if (value) env[name] = { type: "text", value };
  }
  env.OWNER_KEY = { type: "text", value: ownerKey };
  env.DOWNTIME = { type: "fetcher", handler: async () => Response.json(await downtime) };

  env[manifest.database.binding] = { type: "d1", id: DATABASE_ID };
  for (const { binding, className } of manifest.durableObjects) {
    env[binding] = { type: "durable-object", worker: WORKER_NAME, exportName: className };
    exports[className] = { type: "durable-object", storage: "sqlite" };
  }
  for (const { binding, namespace, simple } of manifest.rateLimits) {
    env[binding] = { type: "rate-limit", namespace, simple };
  }
  const { assets } = manifest;
  if (assets?.binding) env[assets.binding] = { type: "assets" };

  return {
    name: WORKER_NAME,
    compatibilityDate: manifest.compatibilityDate,
    compatibilityFlags: manifest.compatibilityFlags,
    manifest: {
      mainModule: "worker.js",
      modulesRoot: built("."),
      modules: { "worker.js": { type: "esm", contents: readFileSync(built("worker.js"), "utf8") } },
    },
    env,
    exports,
    assets: assets && {
      ...assets.routing,
      directory: copyAssets(built(assets.directory), data),
      hasUserWorker: true,
    },
  };
}

/** Miniflare lists the assets once but reads them on demand, so a later build must not reach them. */
function copyAssets(source: string, data: string): string {
  const copy = join(data, "rookery-assets.tmp");
  rmSync(copy, { recursive: true, force: true });
  if (existsSync(source)) cpSync(source, copy, { recursive: true });
  return copy;
}
