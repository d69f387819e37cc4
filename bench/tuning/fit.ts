// Fits the evaluation's weights to scored positions by a Gauss-Newton step, and rewrites weights.ts.
import { readFileSync, writeFileSync } from "node:fs";
import { tablesOf } from "../../src/core/chess/engine/tables.ts";
import { evaluate } from "../../src/core/computer/evaluation/evaluate.ts";
import { buildModel, type Model } from "../../src/core/computer/evaluation/model.ts";
import { WEIGHTS } from "../../src/core/computer/evaluation/weights.ts";
import { SCALE } from "../../src/core/study/chances.ts";
import { LeastSquares } from "./least-squares.ts";
import { expectedPoints, readSamples, type Sample } from "./samples.ts";
import { changesBy } from "./slopes.ts";

const WEIGHTS_FILE = new URL("../../src/core/computer/evaluation/weights.ts", import.meta.url);
/** The evaluation is nearly linear in each weight, so a large step only drowns its rounding. */
const STEP = 12;
/** The positions of one game tell much the same story: about this many count as one. */
const POSITIONS_PER_FACT = 8;
/** These say how other pieces compare with the standard ones, which no standard game can show. */
const FIXED = ["value", "reach"];

const [path] = process.argv.slice(2);
const samples: Sample[] = [];
if (path) for await (const sample of readSamples(path)) samples.push(sample);
if (samples.length === 0) {
  console.error("Usage: node bench/tuning/fit.ts FILE, with positions from positions.ts");
  process.exit(1);
}

const weights = structuredClone(WEIGHTS);
const parameters = Object.entries(weights)
  .flatMap(([name, { middle, end }]) => (FIXED.includes(name) ? [] : [middle, end]))
  .flatMap((row) => row.map((_, index) => ({ row, index })));

function currentModel(): Model {
  return buildModel(tablesOf("standard"), weights);
}

function meanSquaredError(): number {
  const model = currentModel();
  const errors = samples.map(
    ({ board, target }) => target - expectedPoints(evaluate(board, model)),
  );
  return errors.reduce((sum, error) => sum + error * error, 0) / errors.length;
}

const model = currentModel();
const movedModels = parameters.map(({ row, index }) => {
  row[index] += STEP;
  const moved = currentModel();
  row[index] -= STEP;
  return moved;
});

const changesOf = changesBy(model, movedModels);
const problem = new LeastSquares(parameters.length);
for (const { board, target } of samples) {
  const points = expectedPoints(evaluate(board, model));
  const steepness = (points * (1 - points)) / SCALE;
  const { indexes, changes } = changesOf(board);
  const slopes = changes.map((change) => (steepness * change) / STEP);
  problem.add(indexes, slopes, target - points);
}

const before = meanSquaredError();
// A weight of which the games say little stays near where it is.
for (const [nth, { row, index }] of parameters.entries()) {
  const doubt = Math.min(10 + 0.3 * Math.abs(row[index]), 30);
  problem.add([nth], [Math.sqrt(before * POSITIONS_PER_FACT) / doubt], 0);
}
const steps = problem.solve();
for (const [nth, { row, index }] of parameters.entries()) row[index] += Math.round(steps[nth]);

let source = readFileSync(WEIGHTS_FILE, "utf8");
for (const [name, { middle, end }] of Object.entries(weights)) {
  const entry = `  ${name}: { middle: [${middle.join(", ")}], end: [${end.join(", ")}] }`;
  source = source.replace(new RegExp(`^  ${name}: \\{[^}]*\\}`, "m"), entry);
}
writeFileSync(WEIGHTS_FILE, source);
const errors = `${before.toFixed(5)} before and ${meanSquaredError().toFixed(5)} after`;
console.log(`${samples.length} positions, mean squared error ${errors}`);
