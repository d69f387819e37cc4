import { bundle } from "../../scripts/build/bundle.js";
import type { Board } from "../../src/core/chess/engine/board.ts";
import { evaluate } from "../../src/core/computer/evaluation/evaluate.ts";
import type { Model } from "../../src/core/computer/evaluation/model.ts";

// V8 slows a function down for good once it has met a proxy, so the other evaluations use a copy.
const [{ text }] = await bundle({ entryPoints: ["src/core/computer/evaluation/evaluate.ts"] });
const built: { evaluate: typeof evaluate } = await import(
  `data:text/javascript,${encodeURIComponent(text)}`
);

/** For the models that change a position's score: their indexes, rising, and by how much. */
type Changes = (board: Board) => { indexes: number[]; changes: number[] };

/**
 * Compares a model with others that each have one weight moved. A position uses few of the
 * weights, so a first evaluation notes which entries it reads, and only their models are tried.
 */
export function changesBy(model: Model, moved: readonly Model[]): Changes {
  const used = new Set<number>();
  const watch = (name: keyof Model, table: Int32Array): Int32Array => {
    const movers = Array.from(table, (entry, at) =>
      moved.flatMap((other, nth) => ((other[name] as Int32Array)[at] === entry ? [] : [nth])),
    );
    return new Proxy(table, {
      get(_, key: string): number {
        for (const nth of movers[Number(key)] ?? []) used.add(nth);
        return table[Number(key)];
      },
    });
  };
  const tables = Object.fromEntries(
    Object.entries(model).map(([name, value]) => [
      name,
      value instanceof Int32Array ? watch(name as keyof Model, value) : value,
    ]),
  );
  const watched = { ...model, ...tables };
  return (board) => {
    used.clear();
    const score = evaluate(board, watched);
    const indexes = [...used].sort((one, other) => one - other);
    return { indexes, changes: indexes.map((nth) => built.evaluate(board, moved[nth]) - score) };
  };
}
