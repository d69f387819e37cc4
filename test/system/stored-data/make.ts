// Makes the fixture for a new format version: `npm run build`, then `node make.ts VERSION` on Node 24.
// A released version's fixture is never made again. That would defeat its purpose.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { requestJson, requestText } from "../../../src/client/http.ts";
import { RookeryClient } from "../../../src/client/index.ts";
import { DAY, SECOND } from "../../../src/protocol/time.ts";
import { scratchFolder } from "../../support/server.ts";
import { STORED_AT, startServerAt } from "./clock.ts";

const stem = fileURLToPath(new URL(`../../data/format-${process.argv[2]}`, import.meta.url));
assert(
  /^\d+(-\w+)?$/.test(process.argv[2]) && !existsSync(`${stem}.json`),
  "Name a new format version",
);

const data = scratchFolder();
const PGN =
  '[White "Émile"]\n[Black "علی"]\n[Date "1999.12.31"]\n\n1. e4 {best} e5 (1... c5 $1) 1-0\n';
const quiz = { headers: { "X-Visitor": "a-visitor-of-the-quiz" } };

function expectOk(answer) {
  assert(answer.ok, JSON.stringify(answer));
  return answer.value;
}

async function play(server, settings, steps) {
  const client = new RookeryClient(server.url);
  const created = await client.createGame({
    white: { name: "John Doe" },
    black: "open",
    label: "Stored",
    ...settings,
  });
  const { game, seats } = expectOk(created);
  const joined = expectOk(await client.joinGame(game.id, { player: { name: "سارا کریمی" } }));
  const tokens = { white: seats.white.token, black: joined.token };
  let { seq } = joined.game;
  for (const [color, type, move] of steps) {
    ({ seq } = expectOk(await client.send(game.id, tokens[color], { type, move, seq })).state);
  }
  return { id: game.id, tokens };
}

// A day ago, so that its alarm is overdue and archives it once the clock is at STORED_AT.
let server = await startServerAt(Date.now() - DAY, data);
const opening = [
  ["white", "move", "e4"],
  ["black", "move", "e5"],
];
const archived = await play(server, { timeControl: { initial: 60, increment: 1 } }, [
  ...opening,
  ["black", "resign"],
]);
await server.stop();

server = await startServerAt(STORED_AT, data);
const call = async (request) => expectOk(await requestJson(server.url, request));
const asOwner = { bearer: server.ownerKey };
const live = await play(server, { variant: "zebra", timeControl: { daysPerMove: 3 } }, [
  ...opening,
  ["white", "move", "exe5"],
  ["white", "takeback"],
  ["black", "takeback"],
  ["white", "move", "e3"],
  ["white", "draw"],
]);
const rematched = await play(server, {}, [
  ["white", "abort"],
  ["white", "rematch"],
  ["black", "rematch"],
]);
const imports = await call({
  method: "POST",
  path: "/v1/imports",
  query: { label: "Stored" },
  bytes: new TextEncoder().encode(PGN),
  ...asOwner,
});
await call({
  method: "PUT",
  path: "/v1/lucky/quiz/2100-01",
  json: { pattern: "primes", tries: 5 },
  ...asOwner,
});
await call({ method: "POST", path: "/v1/lucky/quiz/tries", json: { number: "7" }, ...quiz });
await call({
  method: "POST",
  path: "/v1/lucky/quiz/attempts",
  json: { pattern: "squares" },
  ...quiz,
});

const post = (path, json, who = asOwner) => call({ method: "POST", path, json, ...who });
const put = (path, json) => call({ method: "PUT", path, json, ...asOwner });
await put("/v1/doors", { startGames: "anyone", publicMembers: true, publicBots: false });
const ann = await post("/v1/members", { name: "Ann", username: "ann", externalId: "7" });
const ben = await post("/v1/members", { name: "بهرام" });
const [asAnn, asBen] = [{ bearer: ann.token }, { bearer: ben.token }];
const pair = { white: { member: ann.member.id }, black: { member: ben.member.id } };
const rated = (await post("/v1/games", { ...pair, rated: true })).game;
await post(`/v1/games/${rated.id}/moves`, { move: "d4" }, asAnn);
await post(`/v1/games/${rated.id}/moves`, { move: "d5" }, asBen);
await post(`/v1/games/${rated.id}/resign`, {}, asBen);
await post("/v1/challenges", { opponent: ben.member.id }, asAnn);
const rules = { name: "Camels", pieces: { n: { moves: "C", name: "Camel" } } };
const custom = (await post("/v1/games", { ...pair, rules })).game;
await post(`/v1/games/${custom.id}/moves`, { move: "b1c4" }, asAnn);
const { tournament, organiser } = await post("/v1/tournaments", {
  name: "Stored",
  system: "swiss",
  roundCount: 3,
  players: [{ member: ann.member.id }, ...["Cy", "Di", "Ed", "Flo"].map((name) => ({ name }))],
});
const event = { path: `/v1/tournaments/${tournament.id}`, token: organiser.token };
await put(`${event.path}/rounds/1`, {});
await put(`${event.path}/rounds/1/boards/1`, { result: "1-0" });

// A rated online event of members, with one board finished and the other still being played.
const club = [];
for (const name of ["Gil", "Hal", "Ida", "Jo"]) club.push(await post("/v1/members", { name }));
const league = await post("/v1/tournaments", {
  name: "League",
  system: "round-robin",
  double: true,
  rated: true,
  timeControl: { daysPerMove: 3 },
  players: club.map(({ member }) => ({ member: member.id })),
});
const leaguePath = `/v1/tournaments/${league.tournament.id}`;
await put(`${leaguePath}/rounds/1`, {});
await sleep(3 * SECOND);
const boards = [];
for (const { game, white, black } of (await call({ path: leaguePath, ...asOwner })).rounds[0]
  .boards) {
  const tokenOf = (player) => club[league.players.findIndex(({ id }) => id === player)].token;
  boards.push({ id: game, white: tokenOf(white), black: tokenOf(black) });
  await post(`/v1/games/${game}/moves`, { move: "e4" }, { bearer: tokenOf(white) });
  await post(`/v1/games/${game}/moves`, { move: "c5" }, { bearer: tokenOf(black) });
}
await post(`/v1/games/${boards[0].id}/resign`, {}, { bearer: boards[0].white });
const online = { path: leaguePath, token: league.organiser.token, playing: boards[1] };
await sleep(3 * SECOND);

const requests = [
  ...[archived, live, rematched].map(({ id, tokens }) => ({
    path: `/v1/games/${id}`,
    bearer: tokens.black,
  })),
  { path: `/v1/games/${imports.games[0].id}` },
  { path: `/v1/games/${imports.games[0].id}/game.pgn` },
  { path: "/v1/games?label=Stored" },
  { path: `/v1/games?player=${encodeURIComponent("ÉMILE")}`, ...asOwner },
  { path: "/v1/lucky/quiz", ...quiz },
  { path: "/v1/lucky/quiz/2100-01", ...asOwner },
  ...["/v1/doors", "/v1/members", "/v1/tournaments"].map((path) => ({ path, ...asOwner })),
  ...["/v1/me", "/v1/me/ratings", "/v1/challenges"].map((path) => ({ path, ...asAnn })),
  ...[rated, custom].map(({ id }) => ({ path: `/v1/games/${id}`, ...asBen })),
  { path: event.path },
  { path: online.path, bearer: online.token },
  { path: "/v1/me/ratings", bearer: boards[0].black },
];
const readings = [];
for (const request of requests) {
  const { text } = expectOk(await requestText(server.url, request));
  readings.push({ request, answer: request.path.endsWith(".pgn") ? text : JSON.parse(text) });
}
await server.stop();

writeFileSync(
  `${stem}.json`,
  `${JSON.stringify({ live, archived, event, online, pgn: PGN, readings }, null, 2)}\n`,
);
execFileSync("tar", ["-czf", `${stem}.tar.gz`, "--exclude=*.tmp", "-C", data, "."]);
