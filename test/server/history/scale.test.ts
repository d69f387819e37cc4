import { env } from "cloudflare:workers";
import { beforeAll, describe, expect, test } from "vitest";
import { addNames } from "../../../src/server/games/archive/names.ts";
import { parseCursor, readPage } from "../../../src/server/history/search.ts";
import { watchedDatabase } from "../../support/history.ts";

const LIMIT = 20;
/** As in an import, this many games in a row share their time. */
const SAME_TIME = 5000;

/** Games `from` to `to`. Each filter below matches a page of the first thousand, or none at all. */
function fill(from, to) {
  return env.DB.prepare(
    `WITH RECURSIVE n(i) AS (SELECT CAST(?1 AS INTEGER) UNION ALL SELECT i + 1 FROM n WHERE i < ?2)
     INSERT INTO games (serial, id, format, seq, stage, visibility, variant, label, white_key,
       black_key, created_at, updated_at, initial_fen, seats, ply, fen, moves)
     SELECT i, i, 1, 0,
       CASE i % 11 WHEN 0 THEN 'open' WHEN 1 THEN 'waiting' ELSE 'over' END,
       iif(i % 2, 'public', 'unlisted'), iif(i % 3, 'standard', 'zebra'), 'club ' || (i % 5),
       'P' || (i % 7), 'P' || ((i + 1) % 7), i / ${SAME_TIME}, 0, '', '{}', 0, '', '[]' FROM n`,
  )
    .bind(from, to)
    .run();
}

const FILTERS = [
  {},
  { status: "over" },
  { status: "waiting" },
  { status: "open" },
  { status: "active" },
  { variant: "zebra" },
  { variant: "chess960" },
  { player: "p3" },
  { player: "nobody" },
  { label: "club 2" },
  { label: "no such club" },
  { since: 0 },
  { since: 1000 },
  { until: 1 },
  { until: 0 },
];
const SEARCHES = FILTERS.flatMap((filter) =>
  [{ type: "visitor" }, { type: "owner" }].flatMap((caller) =>
    [undefined, { created_at: 0, serial: 600 }].map((cursor) => ({ ...filter, caller, cursor })),
  ),
);

async function measure(search) {
  const { db, usage } = watchedDatabase();
  const page = await readPage(db, { ...search, limit: LIMIT }, ["created_at"]);
  return { ...page, ...usage };
}

const rowsRead = async (search) => (await measure(search)).rowsRead;

describe("with 100,000 games", () => {
  const readWithFew = new Map();
  beforeAll(async () => {
    await fill(1, 1000);
    await addNames(env.DB, ["P0", "P1", "P2", "P3", "P4", "P5", "P6"]).run();
    for (const search of SEARCHES) readWithFew.set(search, await rowsRead(search));
    await fill(1001, 100_000);
  });

  test.each(SEARCHES)("%j reads as many rows as with 1,000", async (search) => {
    const read = await rowsRead(search);
    expect(read).toBeLessThanOrEqual(readWithFew.get(search) + 4);
    expect(read).toBeLessThanOrEqual(LIMIT + 15);
  });

  test.each([
    { label: "club 2", variant: "chess960" },
    { label: "club 2", player: "p3", variant: "chess960" },
    { status: "waiting", label: "no such club" },
    { status: "open", player: "nobody" },
    { status: "over", player: "p3", label: "no such club" },
  ])("%j matches nothing, and gives up early with a cursor", async (filters) => {
    for (const cursor of [undefined, { created_at: 10, serial: 52_000 }]) {
      const page = await measure({ ...filters, cursor, caller: { type: "visitor" } });
      expect(page).toMatchObject({ rows: [], cursor: expect.any(String) });
      expect(page.rowsRead).toBeLessThan(1100);
    }
  });

  test("the cursors of short pages lead to every match, once", async () => {
    const rare = [99_997, 99_482, 99_477, 97_002, 95_002];
    await env.DB.exec(`UPDATE games SET variant = 'chess960' WHERE serial IN (${rare})`);
    const search = { label: "club 2", variant: "chess960", since: 18, caller: { type: "visitor" } };
    const found = [];
    let cursor = null;
    do {
      const page = await measure({ ...search, cursor });
      found.push(...page.rows.map(({ serial }) => serial));
      cursor = page.cursor && parseCursor(page.cursor);
    } while (cursor);
    expect(found).toEqual(rare);
    await env.DB.exec(`UPDATE games SET variant = 'standard' WHERE serial IN (${rare})`);
  });

  test("a page goes on from one millisecond into the one before", async () => {
    const search = {
      caller: { type: "owner" },
      limit: 4,
      cursor: { created_at: 1, serial: SAME_TIME + 2 },
    };
    const serialsOf = async (range) =>
      (await readPage(env.DB, { ...search, ...range }, ["created_at"])).rows.map((r) => r.serial);
    expect(await serialsOf({})).toEqual([5001, 5000, 4999, 4998]);
    expect(await serialsOf({ since: 1 })).toEqual([5001, 5000]);
    expect(await serialsOf({ since: 2 })).toEqual([]);
    expect(await serialsOf({ until: 1 })).toEqual([4999, 4998, 4997, 4996]);
  });
});
