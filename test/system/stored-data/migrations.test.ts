// What migrations work out from the rows that an earlier release left.
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { readMigrations } from "../../../scripts/project.js";

const RELEASED = 7;

function migrated(rows: string) {
  const db = new DatabaseSync(":memory:");
  const scripts = readMigrations().map(({ sql }) => sql);
  for (const sql of scripts.toSpliced(RELEASED, 0, rows)) db.exec(sql);
  return (sql: string) => db.prepare(sql).all();
}

function gameRow(id: string, white: object, black: object): string {
  const seats = JSON.stringify({ white: { player: white }, black: { player: black } });
  return `INSERT INTO games (id, format, seq, stage, visibility, variant, created_at, updated_at,
      initial_fen, seats, ply, fen, moves)
    VALUES ('${id}', 2, 5, 'over', 'unlisted', 'standard', 1, 2, '', '${seats}', 0, '', '[]');`;
}

test("members who were removed earlier are found in games and events, to be erased", () => {
  const players = [
    { name: "Only In Event", member: { id: "event" } },
    { name: "Player 2", member: { id: "erased" } },
    { name: "Guest", member: null },
  ];
  const rows = migrated(`
    INSERT INTO members (id, name, bot, created_at, token_hashes) VALUES ('here', 'Here', 0, 1, '[]');
    ${gameRow("one", { name: "Here", member: "here" }, { name: "Gone", member: "gone" })}
    ${gameRow("two", { name: null, member: "erased" }, { name: "Guest" })}
    INSERT INTO tournament_events VALUES ('t', 0, 1, '${JSON.stringify({ at: 3, players })}');`);
  expect(rows("SELECT id, name FROM removed_members")).toEqual([
    { id: "erased", name: null },
    { id: "event", name: "Only In Event" },
    { id: "gone", name: "Gone" },
  ]);
  expect(rows("SELECT game, color FROM member_games WHERE member = 'gone'")).toEqual([
    { game: "one", color: "black" },
  ]);
});

test("each rated game gets the ratings from before it, for its corrections", () => {
  const rows = migrated(`
    INSERT INTO members (id, name, bot, created_at, token_hashes, rating, deviation, rated_games)
    VALUES ('a', 'A', 0, 1, '[]', 1600, 250, 2), ('b', 'B', 0, 1, '[]', 1340, 290, 1);
    INSERT INTO member_games VALUES ('one', 'white', 'a', 5, 10, '1-0', 160, -60, 0),
      ('one', 'black', 'b', 5, 10, '1-0', -160, -60, 0), ('two', 'white', 'a', 5, 20, '0-1', -60, -40, 0);`);
  const bases = rows("SELECT basis FROM member_games WHERE member = 'a' ORDER BY game");
  const start = { rating: 1500, deviation: 350, volatility: 0.06 };
  expect(bases.map(({ basis }) => JSON.parse(basis))).toEqual([
    [start, start],
    [{ ...start, rating: 1660, deviation: 290 }, start],
  ]);
  expect(rows("SELECT rated_at FROM members ORDER BY id")).toEqual([
    { rated_at: 20 },
    { rated_at: 10 },
  ]);
});
