// ROOKERY_FUZZ=SECONDS gives each reader that long, from a new seed. A failure prints its seed.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "./damage.ts";
import { READERS } from "./readers.ts";
import { Sandbox } from "./sandbox.ts";

const seconds = Number(process.env.ROOKERY_FUZZ);
const RUN = seconds
  ? { numRuns: Infinity, plugins: [fc.interruptAfterTimeLimit(seconds * 1000)] }
  : { numRuns: 300, seed: 1 };

test.for(Object.keys(READERS))(
  "a damaged %s is read or refused, within the caps",
  { timeout: 0 },
  async (name) => {
    await using sandbox = new Sandbox(name);
    for (const sample of READERS[name].samples)
      expect(await sandbox.read(sample), sample).toBe(true);
    const outcomes = { accepted: 0, refused: 0 };
    const property = fc.asyncProperty(damaged(READERS[name]), async (text) => {
      outcomes[(await sandbox.read(text)) ? "accepted" : "refused"]++;
    });
    // Shrinking would start a new thread for each failure.
    await fc.assert(property, { ...RUN, endOnFailure: true });
    if (seconds) console.log(name, outcomes);
    expect(Math.min(outcomes.accepted, outcomes.refused)).toBeGreaterThan(0);
  },
);

const [report] = READERS["report file"].samples;

test.for([
  ["pasted list", "half of an emoji", "Jane\tRo\ud800", true],
  ["pasted list", "an endless rating", `Name;Rating\nJane Roe;${"b4".repeat(300)}`, false],
  ["report file", "a name cut in its spaces", report.replace("open", `${" ".repeat(99)}x`), true],
  ["report file", "endless accents", report.replace("Inês", "\u0344".repeat(2e6)), false],
] as const)("a %s with %s is answered within the caps", async ([name, , text, isAccepted]) => {
  await using sandbox = new Sandbox(name);
  expect(await sandbox.read(text)).toBe(isAccepted);
});
