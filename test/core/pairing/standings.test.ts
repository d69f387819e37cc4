import { expect, it } from "vitest";
import { tablesOf } from "../../../src/core/tournament/systems/tables.ts";

const RESULTS = { ">": "1-0", "<": "0-1", "=": "1/2-1/2", "+": "+/-", "?": null };

/** A round is written "1>2 3=4 5", where 5 has the bye. A row is player, rank, points, tie-breaks. */
function table(system, size, ...written) {
  const rounds = written.map((round) => {
    const items = round.split(" ");
    const boards = items
      .filter((item) => item.length === 3)
      .map(([white, sign, black]) => ({ white: +white, black: +black, result: RESULTS[sign] }));
    return { boards, absent: [], bye: Number(items.find((item) => item.length === 1)) || null };
  });
  const seeding = Array.from({ length: size }, (_, index) => index + 1);
  const players = seeding.map((id) => ({ id, withdrawn: false }));
  const results = { players, seeding, rounds, roundCount: rounds.length, plannedAbsences: [] };
  return tablesOf(system, results).standings.map(({ player, rank, points, tiebreaks }) => [
    player,
    rank,
    points,
    ...Object.values(tiebreaks),
  ]);
}

it("before any round, everyone shares first place with nothing", () => {
  expect(table("swiss", 2)).toEqual([
    [1, 1, 0, 0, 0, 0],
    [2, 1, 0, 0, 0, 0],
  ]);
});

it("both rounds that a player misses at the end count as draws for her opponent", () => {
  // 1 met scores of 1 (adjusted from 0), 2 and 1.
  const [first] = table("swiss", 4, "1>4 2>3", "1>2 3", "1>3 2");
  expect(first).toEqual([1, 1, 3, 3, 4, 4]);
});

it("in a round robin the direct encounter comes first, and a forfeit counts in it", () => {
  expect(table("round-robin", 4, "1>4 2>3", "4>3 2+1", "2<4 3<1")).toEqual([
    [1, 1, 2, 1, 2, 2],
    [2, 1, 2, 1, 2, 2],
    [4, 1, 2, 1, 2, 2],
    [3, 4, 0, 0, 0, 0],
  ]);
  expect(table("round-robin", 4, "1>4 2<3", "4>3 2+1", "2>4 3<1")).toEqual([
    [2, 1, 2, 1, 2, 3],
    [1, 2, 2, 0, 2, 2],
    [4, 3, 1, 1, 1, 1],
    [3, 4, 1, 0, 1, 2],
  ]);
});

it("after a drawn encounter, more wins decide", () => {
  expect(table("round-robin", 4, "1=4 2<3", "4<3 1=2", "2>4 3=1").slice(1, 3)).toEqual([
    [2, 2, 1.5, 0.5, 1, 1.25],
    [1, 3, 1.5, 0.5, 0, 2.25],
  ]);
});

it("sitting out of a round robin scores nothing, and nor does a game in progress", () => {
  expect(table("round-robin", 3, "2?3 1").map(([, , points]) => points)).toEqual([0, 0, 0]);
});
