import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { unstable_splitSqlQuery as splitSql } from "wrangler";
import { readMigrations } from "./scripts/project.js";
import { writeTexts } from "./scripts/texts/write.js";

writeTexts();

const migrations = readMigrations().map(({ name, sql }) => ({ name, queries: splitSql(sql) }));
const globalSetup = ["test/support/build.ts"];

const withBrowser = [...globalSetup, "test/support/browser-setup.ts"];

const testsIn = (...folders) => folders.map((folder) => `test/${folder}/**/*.test.ts`);

export default defineConfig({
  test: {
    // Timeouts only catch a hang. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Many tests wait for a process or a timer, so even two cores keep two workers busy.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        extends: true,
        test: {
          name: "pure",
          include: testsIn("text", "core"),
        },
      },
      {
        extends: true,
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            miniflare: {
              cf: false,
              bindings: { MIGRATIONS: migrations, OWNER_KEY: "owner-key-for-tests-".repeat(2) },
            },
          }),
        ],
        test: {
          name: "worker",
          include: testsIn("server"),
          setupFiles: ["test/support/apply-schema.ts"],
        },
      },
      {
        extends: true,
        test: { name: "process", include: testsIn("cli", "client", "system"), globalSetup },
      },
      {
        extends: true,
        test: { name: "corpus", include: testsIn("corpus"), globalSetup: withBrowser },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: testsIn("web"),
          globalSetup: withBrowser,
          fileParallelism: false,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
