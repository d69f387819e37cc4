// Trains the network on scored positions, from random weights, and rewrites network-weights.ts.
import { statSync, writeFileSync } from "node:fs";
import { BLACK, EMPTY, KING, pieceOf, WHITE } from "../../src/core/chess/engine/pieces.ts";
import { evaluate } from "../../src/core/computer/evaluation/evaluate.ts";
import { modelOf } from "../../src/core/computer/evaluation/model.ts";
import {
  HIDDEN,
  inputRow,
  ONE,
  outputRow,
  SHIFT_UNIT,
  viewOf,
  WEIGHT_COUNT,
} from "../../src/core/computer/evaluation/network.ts";
import { chance } from "../../src/core/computer/levels.ts";
import { SCALE } from "../../src/core/study/chances.ts";
import { Adam } from "./adam.ts";
import { expectedPoints, readSamples } from "./samples.ts";

const WEIGHTS_FILE = new URL(
  "../../src/core/computer/evaluation/network-weights.ts",
  import.meta.url,
);
const EPOCHS = 10;
const BATCH = 2048;
/** It falls evenly to 0. */
const FIRST_RATE = 0.003;
/** This share of the positions, the last games, is not trained on, and shows the real error. */
const HELD_OUT = 0.02;
/** No line of the file is shorter, in bytes. */
const SHORTEST_LINE = 32;

const [path] = process.argv.slice(2);
if (!path) {
  console.error("Usage: node bench/tuning/train.ts FILE, with positions from positions.ts");
  process.exit(1);
}

// Millions of boards would not fit in the heap as objects.
const capacity = Math.ceil(statSync(path).size / SHORTEST_LINE);
const boards = new Uint8Array(64 * capacity);
const turns = new Uint8Array(capacity);
const scores = new Int16Array(capacity);
const targets = new Float32Array(capacity);
let count = 0;
for await (const { board, target } of readSamples(path)) {
  boards.set(board.squares, 64 * count);
  turns[count] = board.turn;
  scores[count] = evaluate(board, modelOf(board.tables));
  targets[count++] = target;
}
const trained = Math.floor(count * (1 - HELD_OUT));
if (trained < BATCH) {
  console.error(`${path} has ${count} quiet positions, which is too few to train on.`);
  process.exit(1);
}

const weights = Float32Array.from({ length: WEIGHT_COUNT }, (_, at) => 0.2 * (chance(1, at) - 0.5));
// A side always has its king, whose weights serve as the bias. They start every unit switched on.
for (let square = 0; square < 64; square++) {
  const row = inputRow(WHITE, 0, KING, square);
  weights.fill(0.3, row, row + HIDDEN);
}
const optimiser = new Adam(weights, (ONE - 1) / ONE);
const { gradient } = optimiser;

// The last position's inputs and hidden layers, the mover's first.
const rows = [new Int32Array(64), new Int32Array(64)];
const levels = [new Float32Array(HIDDEN), new Float32Array(HIDDEN)];
let men = 0;

function look(sample: number, nth: number): void {
  const first = 64 * sample;
  const side = turns[sample] ^ nth;
  const view = viewOf(side, boards.indexOf(pieceOf(side, KING), first) - first);
  const inputs = rows[nth];
  men = 0;
  for (let square = 0; square < 64; square++) {
    const piece = boards[first + square];
    if (piece !== EMPTY) inputs[men++] = inputRow(side, view, piece, square);
  }
  for (let unit = 0; unit < HIDDEN; unit++) {
    let sum = 0;
    for (let man = 0; man < men; man++) sum += weights[inputs[man] + unit];
    levels[nth][unit] = Math.max(0, Math.min(sum, 1));
  }
}

/** The expected points by `corrected`, in floating point and with no fading. */
function predict(sample: number): number {
  const score = scores[sample];
  let result = score;
  for (let nth = WHITE; nth <= BLACK; nth++) {
    look(sample, nth);
    const row = outputRow(men) + 2 * HIDDEN * nth;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const worth = SHIFT_UNIT * weights[row + unit] + score * weights[row + HIDDEN + unit];
      result += levels[nth][unit] ** 2 * worth;
    }
  }
  return expectedPoints(result);
}

/** Adds the gradient of one position's squared error. */
function backpropagate(sample: number): void {
  const points = predict(sample);
  const slope = ((points - targets[sample]) * points * (1 - points)) / SCALE;
  const byShift = slope * SHIFT_UNIT;
  const byStretch = slope * scores[sample];
  for (let nth = 0; nth < 2; nth++) {
    const inputs = rows[nth];
    const row = outputRow(men) + 2 * HIDDEN * nth;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const level = levels[nth][unit];
      gradient[row + unit] += byShift * level * level;
      gradient[row + HIDDEN + unit] += byStretch * level * level;
      if (level === 0 || level === 1) continue;
      const bySum =
        2 * level * (byShift * weights[row + unit] + byStretch * weights[row + HIDDEN + unit]);
      for (let man = 0; man < men; man++) gradient[inputs[man] + unit] += bySum;
    }
  }
}

function heldOutError(pointsOf: (sample: number) => number): string {
  let sum = 0;
  for (let sample = trained; sample < count; sample++)
    sum += (pointsOf(sample) - targets[sample]) ** 2;
  return (sum / (count - trained)).toFixed(5);
}

const before = heldOutError((sample) => expectedPoints(scores[sample]));
console.log(`${count} positions, mean squared error ${before} without the network`);
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  for (let nth = 1; nth <= trained; nth++) {
    backpropagate(Math.floor(trained * chance(epoch + 2, nth)));
    if (nth % BATCH === 0) optimiser.step(FIRST_RATE * (1 - (epoch + nth / trained) / EPOCHS));
  }
  console.log(`epoch ${epoch + 1} of ${EPOCHS}: ${heldOutError(predict)}`);
}

const bytes = Int8Array.from(weights, (weight) => Math.round(weight * ONE));
const lines = Buffer.from(bytes.buffer).toString("base64").replace(/.{96}/g, "$&\n");
writeFileSync(
  WEIGHTS_FILE,
  `// Written by bench/tuning/train.ts: signed bytes in base64, in the order that network.ts reads.
export const NETWORK_WEIGHTS: string = \`\n${lines}\`;\n`,
);
