import { spawnSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { moveBenchmark, pgnBenchmark } from "./engine/games.ts";
import { perftBenchmark } from "./engine/perft.ts";
import { type Benchmark, formatFigure } from "./figure.ts";
import { firstMoveBenchmark } from "./page/first-move.ts";
import { swissBenchmark } from "./pairing/swiss.ts";
import { arenaBenchmark } from "./server/arena.ts";
import { backupBenchmark } from "./server/backup.ts";
import { cpuBenchmark } from "./server/cpu.ts";
import { eveningBenchmark } from "./server/evening.ts";
import { latencyBenchmark, serveBenchmark, watchersBenchmark } from "./server/latency.ts";
import { longGameBenchmark, wakeBenchmark } from "./server/long-games.ts";
import { memberDayBenchmark } from "./server/member-day.ts";
import { rowsBenchmark } from "./server/rows.ts";
import { schoolDayBenchmark } from "./server/school-day.ts";
import { searchBenchmark } from "./server/search-delay.ts";
import { reviewBenchmark } from "./study/review.ts";

const BENCHMARKS: Record<string, Benchmark> = {
  perft: perftBenchmark,
  move: moveBenchmark,
  pgn: pgnBenchmark,
  swiss: swissBenchmark,
  review: reviewBenchmark,
  page: firstMoveBenchmark,
  latency: latencyBenchmark,
  serve: serveBenchmark,
  watchers: watchersBenchmark,
  long: longGameBenchmark,
  wake: wakeBenchmark,
  search: searchBenchmark,
  rows: rowsBenchmark,
  evening: eveningBenchmark,
  arena: arenaBenchmark,
  member: memberDayBenchmark,
  school: schoolDayBenchmark,
  cpu: cpuBenchmark,
  backup: backupBenchmark,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(BENCHMARKS).join("] [")}]`);
  process.exit(2);
}

if (asked.length === 1) {
  for await (const figure of BENCHMARKS[asked[0]]()) console.log(formatFigure(figure));
} else {
  console.log(
    `${cpus()[0].model}, ${availableParallelism()} cores, load ${loadavg()[0]}, Node ${process.version}\n`,
  );
  // Each in a process of its own, since what V8 has compiled for one changes the next one's speed.
  for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
    const { status } = spawnSync(process.execPath, [import.meta.filename, name], {
      stdio: "inherit",
    });
    if (status !== 0) process.exitCode = 1;
  }
}
