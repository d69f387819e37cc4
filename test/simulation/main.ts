// `npm run simulate`. See docs/development.md.
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { readMigrations } from "../../scripts/project.js";
import { RATINGS_AUDIT } from "./audits/ratings.ts";
import { BUGS } from "./bugs.ts";
import { HOSTS } from "./hosts/start.ts";

/** Each episode has a seed of its own, so a failure is replayed without those before it. */
const EPISODE_STEPS = 2000;

/** Wrangler's, which a backup reads. */
const MIGRATIONS_TABLE = "CREATE TABLE d1_migrations (id INTEGER PRIMARY KEY, name TEXT)";

const USAGE =
  "Usage: npm run simulate -- [--steps N] [--seed N] [--host stand-in|workerd] [--trace] [--plant]";

function readOptions() {
  const { values } = parseArgs({
    options: {
      steps: { type: "string", default: "1000000" },
      seed: { type: "string", default: `${randomInt(1e9)}` },
      host: { type: "string", default: "stand-in" },
      trace: { type: "boolean" },
      plant: { type: "boolean" },
    },
  });
  if (!/^[1-9]\d{0,8}$/.test(values.steps)) throw new Error("--steps must be 1 to 999999999.");
  if (!/^\d{1,9}$/.test(values.seed)) throw new Error("--seed must be 0 to 999999999.");
  if (!Object.hasOwn(HOSTS, values.host)) throw new Error(`There is no host "${values.host}".`);
  return { ...values, steps: Number(values.steps), seed: Number(values.seed) };
}

const figure = (number) => number.toLocaleString("en");
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);

function add(totals, counts) {
  for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
}

/** Runs episodes until the steps are done or one fails. */
async function simulate({ host, steps, seed, trace }, bug) {
  const runEpisode = await HOSTS[host](bug);
  const migrations = [
    MIGRATIONS_TABLE,
    ...readMigrations().map(({ sql }) => sql),
    ...RATINGS_AUDIT,
  ];
  const total = { steps: 0, faults: {}, reached: {} };
  for (let done = 0; done < steps && !total.failure; done += EPISODE_STEPS) {
    const plan = {
      seed: seed + done / EPISODE_STEPS,
      steps: Math.min(EPISODE_STEPS, steps - done),
    };
    const outcome = await runEpisode({ ...plan, migrations, isTraced: trace });
    for (const line of outcome.trace) console.log(line);
    add(total.faults, outcome.faults);
    add(total.reached, outcome.reached);
    const { failure, fingerprint } = outcome;
    Object.assign(total, { steps: total.steps + outcome.steps, failure, fingerprint, plan });
    if (done > 0 && done % 100_000 === 0) console.log(`${figure(done)} steps...`);
  }
  return total;
}

async function check(options) {
  const { steps, faults, reached, failure, fingerprint, plan } = await simulate(options);
  const { user, system } = process.cpuUsage();
  for (const name of Object.keys(faults).sort())
    console.log(`${figure(faults[name]).padStart(9)}  ${name}`);
  console.log(
    Object.entries(reached)
      .map(([name, count]) => `${figure(count)} ${name}`)
      .join(", "),
  );
  const cpu = options.host === "stand-in" ? `, ${Math.round((user + system) / 1e6)} s of CPU` : "";
  console.log(
    `${figure(steps)} steps and ${figure(sum(faults))} faults in ${Math.round(process.uptime())} s${cpu}.`,
  );
  if (!failure) {
    console.log(
      `All invariants held. The last episode's fingerprint is ${fingerprint.slice(0, 16)}.`,
    );
    return true;
  }
  const host = options.host === "stand-in" ? "" : ` --host ${options.host}`;
  console.log(`FAILED: ${failure}`);
  console.log(
    `Replay it: npm run simulate -- --seed ${plan.seed} --steps ${plan.steps}${host} --trace`,
  );
  return false;
}

async function plant(options) {
  let caughtAll = true;
  for (const bug of BUGS) {
    const { steps, failure, plan } = await simulate(options, bug);
    console.log(`${failure ? "Caught" : "MISSED"}: ${bug.name}.`);
    if (failure)
      console.log(
        `  After ${figure(steps)} steps, by seed ${plan.seed}: ${failure.split("\n")[0]}`,
      );
    caughtAll &&= Boolean(failure);
  }
  return caughtAll;
}

let options = null;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
console.log(`Seed ${options.seed}, on ${options.host === "workerd" ? "workerd" : "the stand-in"}.`);
process.exitCode = (await (options.plant ? plant : check)(options)) ? 0 : 1;
