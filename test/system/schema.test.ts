import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { readMigrations } from "../../scripts/project.js";
import { PROJECT } from "../support/server.ts";

/** Each table, index and trigger that the scripts make, apart from comments, quotes and layout. */
function schemaOf(scripts) {
  const db = new DatabaseSync(":memory:");
  for (const script of scripts) db.exec(script);
  const made = db.prepare("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL").all();
  const words = (sql) => sql.replaceAll(/--.*|"/g, "").match(/\w+|\S/g);
  return Object.fromEntries(made.map(({ name, sql }) => [name, words(sql).join(" ")]));
}

test("schema.sql is what the migrations come to", () => {
  const migrated = schemaOf(readMigrations().map(({ sql }) => sql));
  expect(migrated).toHaveProperty("games");
  expect(schemaOf([readFileSync(join(PROJECT, "schema.sql"), "utf8")])).toEqual(migrated);
});
