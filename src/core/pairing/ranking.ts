import type { Standing } from "../../protocol/tournament.ts";

export type Unranked = Omit<Standing, "rank">;

/** Groups of items with equal values, the highest first. Each keeps its order. */
export function splitBy<Item>(items: readonly Item[], value: (item: Item) => number): Item[][] {
  const values = items.map(value);
  return [...new Set(values)]
    .sort((a, b) => b - a)
    .map((shared) => items.filter((_, index) => values[index] === shared));
}

/** Splits each group by points, and then by each tie-break. Those who stay together share a rank. */
export function ranked(groups: readonly Unranked[][]): Standing[] {
  const valuesOf = ({ points, tiebreaks }: Unranked) => [points, ...Object.values(tiebreaks)];
  const split = (tied: Unranked[], index: number): Unranked[][] =>
    tied.length > 1 && index < valuesOf(tied[0]).length
      ? splitBy(tied, (row) => valuesOf(row)[index]).flatMap((rest) => split(rest, index + 1))
      : [tied];

  const standings: Standing[] = [];
  for (const tied of groups.flatMap((group) => split(group, 0))) {
    const rank = standings.length + 1;
    for (const { player, ...row } of tied) standings.push({ player, rank, ...row });
  }
  return standings;
}
