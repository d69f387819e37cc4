import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "../../scripts/build/index.js";
import { importMany } from "../../test/support/big-club.ts";
import { rookery, startServer } from "../../test/support/server.ts";
import { type Figure, rounded } from "../figure.ts";

const MOVES = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O";
/** Brings a game's row to the 4 kB of a played one, without the time that importing 80 plies takes. */
const notes = (): string => Array.from({ length: 80 }, () => crypto.randomUUID()).join(" ");

const PRINT_PEAK = `--import=data:text/javascript,${encodeURIComponent(
  `process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`,
)}`;

async function measure({ url, ownerKey }, ...args: string[]) {
  const startedAt = performance.now();
  const env = { OWNER_KEY: ownerKey, NODE_OPTIONS: PRINT_PEAK };
  const { code, stderr } = await rookery([...args, "--server", url], { env }).ended;
  if (code !== 0) throw new Error(stderr);
  const peaks = Array.from(stderr.matchAll(/peak (\d+)/g), ([, kibibytes]) => Number(kibibytes));
  return { seconds: (performance.now() - startedAt) / 1000, megabytes: Math.max(...peaks) / 1024 };
}

export async function* backupBenchmark(): AsyncGenerator<Figure> {
  await build();
  for (const games of [2_000, 20_000]) {
    const [source, target] = [await startServer(), await startServer()];
    try {
      await importMany(source, games, () => `${MOVES} {${notes()}}`);
      const file = join(source.data, "club.rookery");
      const backup = await measure(source, "backup", "--out", file);
      const restore = await measure(target, "restore", file);
      for (const [name, { seconds, megabytes }] of Object.entries({ backup, restore })) {
        yield {
          name: `${name} of ${games} games: seconds`,
          value: seconds,
          detail: `the command's peak: ${rounded(megabytes)} MB; the file: ${rounded(statSync(file).size / 1e6)} MB`,
        };
      }
    } finally {
      for (const { stop, data } of [source, target]) {
        await stop();
        rmSync(data, { recursive: true });
      }
    }
  }
}
