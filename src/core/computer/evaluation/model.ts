import { KNIGHT, kindOf, PAWN } from "../../chess/engine/pieces.ts";
import type { Tables } from "../../chess/engine/tables.ts";
import { boardOf } from "../../chess/position.ts";
import { startPosition } from "../../chess/start.ts";
import { type Traits, traitsOf } from "../traits.ts";
import {
  buildPieceTables,
  type Likeness,
  likenessesOf,
  type PieceTables,
  TABLE_WEIGHTS,
} from "./piece-tables.ts";
import { stepsToGoal } from "./reach.ts";
import { scaled, taperedRow } from "./tapered.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/** A piece is gladly traded for another if it is worth less than this much of it. */
const LESSER_SHARE = 0.8;
/** A game that starts with fewer pieces than this, in centipawns, starts nearer to its ending. */
const MIN_FULL_MATERIAL = 4_000;

/** The weights that have an entry for knight, bishop, rook and queen. */
const FOR_PIECES: readonly string[] = [
  "withPawns",
  "outpost",
  "behindPawn",
  "fromOwnKing",
  "fromEnemyKing",
  "facesKing",
  "facesBestPiece",
  "attackedByPawn",
  "attackedByLesser",
  "pressed",
  "loose",
  "unguarded",
  "safeCheck",
  "zoneAttacker",
  "zoneAttack",
  "checkDanger",
  "guardedCheckDanger",
] satisfies (keyof Weights)[];

/** The weights as tapered scores. Those for pieces are indexed by kind. */
type Rows = Readonly<Record<Exclude<keyof Weights, (typeof TABLE_WEIGHTS)[number]>, Int32Array>>;

/** The evaluation's tables for one rule set. */
export interface Model extends PieceTables, Rows {
  readonly traits: Traits;
  /** By kind: a bit `1 << kind` for each kind that would gladly be traded for it. */
  readonly lesser: Int32Array;
  /** By `piece << 7 | square`: the fewest moves to meet a `reach` goal. */
  readonly stepsToGoal: Uint8Array;
  /** Both sides' pieces at the start, without the pawns. */
  readonly fullMaterial: number;
  readonly bishopsKeepShade: boolean;
  /** If not, the pawns on the next files neither help nor hinder a pawn. */
  readonly pawnsTakeSideways: boolean;
}

const models = new WeakMap<Tables, Model>();

export function modelOf(tables: Tables): Model {
  let model = models.get(tables);
  if (!model) {
    model = buildModel(tables, WEIGHTS);
    models.set(tables, model);
  }
  return model;
}

/** Where pieces are given away, only their number and their mobility count. */
function weightsFor(tuned: Weights, traits: Traits): Weights {
  if (!traits.givesAway) return tuned;
  const entries = Object.entries(tuned).map(([name, { middle, end }]) => {
    const factor = name === "value" ? 1 : name === "mobility" ? 2 : 0;
    const scale = (weight: number): number => weight * factor;
    return [name, { middle: middle.map(scale), end: end.map(scale) }];
  });
  return Object.fromEntries(entries);
}

function rowsOf(weights: Weights, likenesses: readonly Likeness[]): Rows {
  const entries = Object.entries(weights)
    .filter(([name]) => !TABLE_WEIGHTS.some((other) => other === name))
    .map(([name, weight]) => [
      name,
      FOR_PIECES.includes(name)
        ? Int32Array.from(likenesses, ({ like }) => scaled(weight, like - KNIGHT))
        : taperedRow(weight),
    ]);
  return Object.fromEntries(entries);
}

export function buildModel(tables: Tables, tuned: Weights): Model {
  const traits = traitsOf(tables.rules);
  const weights = weightsFor(tuned, traits);
  const start = boardOf(startPosition(tables.document));
  const likenesses = likenessesOf(tables);
  const pieceTables = buildPieceTables(start, weights, traits, likenesses);
  const { values } = pieceTables;
  const startMaterial = start.squares.reduce(
    (sum, piece) => sum + (kindOf(piece) === PAWN ? 0 : values[kindOf(piece)]),
    0,
  );
  const [pawn, , bishop] = tables.rules.pieces;
  return {
    ...rowsOf(weights, likenesses),
    traits,
    ...pieceTables,
    lesser: values.map((value) =>
      values.reduce(
        (kinds, other, kind) =>
          other > 0 && other < LESSER_SHARE * value ? kinds | (1 << kind) : kinds,
        0,
      ),
    ),
    stepsToGoal: stepsToGoal(tables),
    fullMaterial: Math.max(startMaterial, MIN_FULL_MATERIAL),
    pawnsTakeSideways: pawn.rays[0].some((ray) => ray.files !== 0 && ray.captureRange > 0),
    bishopsKeepShade: bishop.rays.flat().every(({ files, ranks }) => (files + ranks) % 2 === 0),
  };
}
