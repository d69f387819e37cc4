import { expect, test } from "vitest";
import { timeAfter, timeBetween } from "../../../src/core/game/downtime.ts";

const DOWNTIME = [
  { from: 0, to: 100 },
  { from: 110, to: 200 },
  { from: 205, to: 300 },
];

test.each([
  ["ends before a stop", 100, 5, 105],
  ["spans a stop", 105, 8, 203],
  ["spans two", 105, 12, 302],
  ["began after the last sign of life", 111, 3, 203],
  ["began before any record was kept", 50, 5, 105],
  ["comes after them all", 300, 5, 305],
])("a wait that %s", (_, start, duration, end) => {
  expect(timeAfter(start, duration, DOWNTIME)).toBe(end);
  expect(timeBetween(start, end, DOWNTIME)).toBe(duration);
});

test("a turn that was played before any record was kept keeps its length", () => {
  expect(timeBetween(20, 50, DOWNTIME)).toBe(30);
});
