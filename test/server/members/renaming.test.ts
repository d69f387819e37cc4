import { evictDurableObject, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../../src/protocol/time.ts";
import { expectProblem, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { captureLog } from "../../support/log.ts";
import { memberGame, newMember } from "../../support/members.ts";
import { newTournament } from "../../support/tournaments.ts";

useStoppedClock();

const found = async (query) =>
  (await asOwner("GET", `/v1/games?${new URLSearchParams(query)}`)).body.games.map(({ id }) => id);

/** The tables in which a text stands, in any case. */
async function tablesWith(text) {
  const tables = "games names member_games removed_members tournament_events tournament_members";
  const holding = [];
  for (const table of tables.split(" ")) {
    const { results } = await env.DB.prepare(`SELECT * FROM ${table}`).all();
    if (new RegExp(text, "i").test(JSON.stringify(results))) holding.push(table);
  }
  return holding;
}

/** One game in each state: archived, finished with its room still there, and in progress. */
async function threeGames(member) {
  const opponent = await newMember("Opponent");
  const games = [await memberGame(member, opponent)];
  await games[0].post("white", "resign");
  await games[0].wait(DAY / 12);
  games.push(await memberGame(member, opponent), await memberGame(member, opponent));
  await games[1].post("white", "resign");
  return games;
}

/** Gives her more finished games, each a copy of one that ended now. */
async function copyGame(game, count) {
  const { results } = await env.DB.prepare("SELECT name FROM pragma_table_info('games')").all();
  const columns = results.map(({ name }) => name).filter((name) => !/^(id|serial)$/.test(name));
  const copies = `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`;
  const id = "printf('%s%04d', substr(?1, 1, 20), i)";
  await env.DB.batch(
    [
      `${copies} INSERT INTO games (id, ${columns}) SELECT ${id}, ${columns} FROM games, n WHERE id = ?1`,
      `${copies} INSERT INTO member_games (game, color, member, seq, ended_at)
       SELECT ${id}, color, member, seq, ended_at FROM member_games, n WHERE game = ?1`,
    ].map((sql) => env.DB.prepare(sql).bind(game.id)),
  );
}

test("her games, her page, searches and her events follow a new name", async () => {
  const member = await newMember("Mara Oldfield");
  const games = await threeGames(member);
  const event = await newTournament({ players: [{ member: member.id }, { name: "Guest" }] });
  await asOwner("PUT", `/v1/members/${member.id}`, { name: "Mara Newton" });
  await games[1].wait(1000);

  for (const game of games) {
    expect((await game.read()).players.white.name).toBe("Mara Newton");
    expect((await asOwner("GET", `${game.path}/game.pgn`)).body).toContain("Mara Newton");
  }
  expect(JSON.stringify((await member.call("GET", "/v1/me/games")).body)).not.toContain("Oldfield");
  expect(await found({ player: "newton, mara" })).toHaveLength(games.length);
  expect(await found({ player: "Mara Oldfield" })).toEqual([]);
  expect((await event.read()).players[0].name).toBe("Mara Newton");
});

test("a seat that hides her name from a stranger goes on hiding it, and is among her games", async () => {
  const member = await newMember("Mara Hidden", { username: "knight1" });
  const { game } = (
    await member.call("POST", "/v1/games", { white: { member: member.id }, black: "open" })
  ).body;
  await asOwner("PUT", `/v1/members/${member.id}`, { name: "Mara Secret", username: "knight2" });
  expect((await asOwner("GET", `/v1/games/${game.id}`)).body.players.white.name).toBe("knight2");
  expect(await found({ member: member.id })).toEqual([game.id]);
  const other = await newMember();
  expectProblem(await other.call("GET", `/v1/games?member=${member.id}`), 403, "forbidden");
});

test("erasure reaches the oldest room of 400 recent games", async () => {
  const member = await newMember("Zelda Manygames");
  const oldest = await memberGame(member, await newMember());
  await oldest.post("white", "resign");
  await oldest.wait(1000);
  const later = await memberGame(member, await newMember());
  await later.post("white", "resign");
  await later.wait(1000);
  await copyGame(later, 398);

  expect((await asOwner("DELETE", `/v1/members/${member.id}?erase=true`)).status).toBe(204);
  expect((await oldest.read()).players.white.name).toBeNull();
  expect(await tablesWith("Manygames")).toEqual([]);
}, 60_000);

test("an erasure that is cut off finishes by itself", async () => {
  captureLog();
  const member = await newMember("Zelda Cutoff");
  const games = await threeGames(member);
  await env.DB.exec(
    "CREATE TRIGGER outage BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'outage'); END",
  );
  expect((await asOwner("DELETE", `/v1/members/${member.id}?erase=true`)).status).toBe(503);
  await env.DB.exec("DROP TRIGGER outage");
  await evictDurableObject(env.REGISTRAR.getByName("registrar"));

  while (await runDurableObjectAlarm(env.REGISTRAR.getByName("registrar")));
  expect(await tablesWith("Cutoff")).toEqual([]);
  for (const game of games) expect((await game.read()).players.white.name).toBeNull();
});

test("an erasure reaches a game and an event that D1 hears of only afterwards", async () => {
  captureLog();
  const [member, opponent] = [await newMember("Zelda Unheard"), await newMember()];
  const tables = ["member_games", "tournaments"];
  for (const table of tables) {
    await env.DB.exec(
      `CREATE TRIGGER outage_${table} BEFORE INSERT ON ${table} BEGIN SELECT RAISE(ABORT, 'outage'); END`,
    );
  }
  const game = await memberGame(member, opponent);
  const event = await newTournament({ players: [{ member: member.id }, { name: "Guest" }] });
  expect((await asOwner("DELETE", `/v1/members/${member.id}?erase=true`)).status).toBe(204);
  for (const table of tables) await env.DB.exec(`DROP TRIGGER outage_${table}`);

  for (const _ of ["the erasure", "its copy in D1"]) {
    await game.wait(10 * MINUTE);
    await runDurableObjectAlarm(event.hall);
  }
  expect((await game.read()).players.white.name).toBeNull();
  expect((await event.read()).players[0].name).toBe("Player 1");
  expect(await tablesWith("Unheard")).toEqual([]);
});

test("so it does for the game of an event that has been deleted", async () => {
  captureLog();
  const member = await newMember("Zelda Orphan");
  const event = await newTournament({ players: [{ member: member.id }, { name: "Guest" }] });
  await env.DB.exec(
    "CREATE TRIGGER outage BEFORE INSERT ON member_games BEGIN SELECT RAISE(ABORT, 'outage'); END",
  );
  const game = event.gameAt((await event.start(1)).boards[0]);
  await asOwner("DELETE", event.path);
  await asOwner("DELETE", `/v1/members/${member.id}?erase=true`);
  await env.DB.exec("DROP TRIGGER outage");

  await game.wait(10 * MINUTE);
  expect(await tablesWith("Orphan")).toEqual([]);
});

test("a member who was removed can be erased later", async () => {
  const member = await newMember("Zelda Later");
  const games = await threeGames(member);
  await newTournament({ players: [{ member: member.id }, { name: "Guest" }] });
  const removed = async () => (await asOwner("GET", "/v1/removed-members")).body.members;
  await asOwner("DELETE", `/v1/members/${member.id}`);
  expect(await removed()).toMatchObject([{ id: member.id, name: "Zelda Later" }]);

  expect((await asOwner("DELETE", `/v1/members/${member.id}?erase=true`)).status).toBe(204);
  for (const game of games) expect((await game.read()).players.white.name).toBeNull();
  expect([await tablesWith("Zelda Later"), await removed()]).toEqual([[], []]);
  expectProblem(await asOwner("DELETE", "/v1/members/nobody?erase=true"), 404, "not-found");
});
