// The rows of D1 that docs/performance.md counts for homework.
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { newGroup } from "../../support/groups.ts";

const PUZZLE = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra8# *\n\n';

/** Only `all` says how many rows a statement took, so the other ways to run one go through it. */
function meterRows() {
  const statement = Object.getPrototypeOf(env.DB.prepare("SELECT 1"));
  const { all } = statement;
  let rows = { read: 0, written: 0 };
  const shapes = {
    all: (answer) => answer,
    run: (answer) => answer,
    first: ({ results }) => results[0] ?? null,
    raw: ({ results }) => results.map(Object.values),
  };
  for (const [method, shape] of Object.entries(shapes)) {
    vi.spyOn(statement, method).mockImplementation(async function () {
      const answer = await all.call(this);
      rows.read += answer.meta.rows_read;
      rows.written += answer.meta.rows_written;
      return shape(answer);
    });
  }
  onTestFinished(() => vi.restoreAllMocks());
  return async (call) => {
    rows = { read: 0, written: 0 };
    expect((await call()).status).toBeLessThan(300);
    return rows;
  };
}

test("in a class of 25, an attempt writes one row and the grid reads about 100", async () => {
  const names = Array.from({ length: 25 }, (_, nth) => `Pupil ${nth}`);
  const { path, teacher, pupils } = await newGroup("5a", ...names);
  const body = { title: "Mates", puzzles: PUZZLE.repeat(10) };
  const set = `/v1/homework/${(await teacher.call("POST", `${path}/homework`, body)).body.id}`;
  const attempt = (pupil, puzzle) =>
    pupil.call("POST", `${set}/attempts`, { puzzle, moves: ["a1a8"] });
  for (const pupil of pupils) await attempt(pupil, 0);

  const rowsOf = meterRows();
  const rows = {
    attempt: await rowsOf(() => attempt(pupils[0], 1)),
    list: await rowsOf(() => pupils[0].call("GET", "/v1/me/homework")),
    grid: await rowsOf(() => teacher.call("GET", `${set}/results`)),
    set: await rowsOf(() => teacher.call("POST", `${path}/homework`, body)),
  };
  expect(rows.attempt.written).toBe(1);
  expect(rows.attempt.read).toBeLessThanOrEqual(15);
  expect(rows.grid.read).toBeLessThanOrEqual(120);
});
