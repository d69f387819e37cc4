import { env } from "cloudflare:workers";
import { afterEach, expect, test } from "vitest";
import { GROUP_LIMITS } from "../../../src/protocol/groups.ts";
import { app } from "../../../src/server/app.ts";
import { readEvents } from "../../../src/server/club/store.ts";
import { call } from "../../support/api.ts";
import { expectProblem } from "../../support/games.ts";
import { newGroup, setRole } from "../../support/groups.ts";
import { asOwner, watchedDatabase } from "../../support/history.ts";
import { openHome } from "../../support/home.ts";
import { memberGame, newMember } from "../../support/members.ts";
import { newTournament } from "../../support/tournaments.ts";

afterEach(() => env.DB.exec("DELETE FROM doors; DELETE FROM games; DELETE FROM members"));

const VISITOR = { call: (method, path) => call(method, path) };
const result = (white, black) => ({ white: white.id, black: black.id, result: "1-0" });

/** Two classes and two adults, each pair with a rated game and a public one. Members are public. */
async function school() {
  const [a, b] = [await newGroup("5a", "Ann", "Abe"), await newGroup("5b", "Bea", "Ben")];
  const adults = [await newMember("Xia"), await newMember("Yan")];
  for (const pair of [a.pupils, b.pupils, adults]) {
    await asOwner("POST", "/v1/results", result(...pair));
    await memberGame(...pair, { visibility: "public" });
  }
  await asOwner("PUT", "/v1/doors", { publicMembers: true });
  return { a, b, adults };
}

async function sightOf(viewer) {
  const read = async (path) => (await viewer.call("GET", path)).body;
  const { games } = await read("/v1/games");
  const names = (list) =>
    list
      .map(({ name }) => name)
      .sort()
      .join(" ");
  return {
    members: names((await read("/v1/members")).members),
    ranking: names((await read("/v1/ranking")).ranking.map(({ member }) => member)),
    games: names(games.flatMap(({ players }) => [players.white, players.black])),
  };
}

test("a pupil sees and is seen by only her groups, even where members are public", async () => {
  const { a, b, adults } = await school();
  const grownUps = "Teacher of 5a Teacher of 5b Xia Yan";
  expect(await sightOf(a.pupils[0])).toEqual({
    members: "Abe Ann Teacher of 5a",
    ranking: "Abe Ann",
    games: "Abe Ann",
  });
  for (const viewer of [adults[0], VISITOR])
    expect(await sightOf(viewer)).toEqual({
      members: grownUps,
      ranking: "Xia Yan",
      games: "Xia Yan",
    });
  expect(await sightOf(b.teacher)).toMatchObject({
    members: `Bea Ben ${grownUps}`,
    games: "Bea Ben Xia Yan",
  });

  await setRole(b, a.pupils[0], "pupil");
  expect((await sightOf(a.pupils[0])).ranking).toBe("Abe Ann Bea Ben");
  await asOwner("DELETE", `/v1/members/${b.pupils[0].id}`);
  await asOwner("DELETE", `/v1/members/${b.pupils[1].id}`);
  expect((await sightOf(VISITOR)).games).toBe("Xia Yan");
});

test("a pupil challenges, and is challenged by, only her groups", async () => {
  const { a, b, adults } = await school();
  const challenge = (from, to) => from.call("POST", "/v1/challenges", { opponent: to.id });
  const [ann, abe] = a.pupils;
  for (const other of [b.pupils[0], b.teacher, adults[0]]) {
    for (const pair of [
      [ann, other],
      [other, ann],
    ])
      expectProblem(await challenge(...pair), 400, "invalid-request", "no-such-member");
  }
  for (const other of [abe, a.teacher]) expect((await challenge(ann, other)).status).toBe(201);

  expect((await challenge(...adults)).status).toBe(201);
  await setRole(a, adults[1], "pupil");
  expect((await adults[1].call("GET", "/v1/challenges")).body.incoming).toEqual([]);
});

test("a pupil who takes a seat has her name only across from her groups", async () => {
  const { a, adults } = await school();
  const [ann, abe] = a.pupils;
  async function nameAcross(host) {
    const { game, seats } = (await host.call("POST", "/v1/games", { white: { member: host.id } }))
      .body;
    const { invite } = seats.black;
    return (await ann.call("POST", `/v1/games/${game.id}/join`, { invite })).body.game.players.black
      .name;
  }
  expect([await nameAcross(abe), await nameAcross(adults[0])]).toEqual(["Ann", null]);
  const open = await ann.call("POST", "/v1/games", { white: { member: ann.id }, black: "open" });
  expect(open.body.game.players.white.name).toBeNull();
});

test("a pupil has no name in a game that a stranger may get to see", async () => {
  const { a, adults } = await school();
  const [ann, abe] = a.pupils;
  const make = async (host, body) => (await host.call("POST", "/v1/games", body)).body.game;
  const join = async (pupil, { id }) =>
    (await pupil.call("POST", `/v1/games/${id}/join`, { color: "black" })).body.game.players.black;
  for (const black of ["invite", { name: "Guest" }])
    expect((await make(ann, { white: { member: ann.id }, black })).players.white.name).toBeNull();
  const alone = await make(ann, { white: { member: ann.id }, black: { computer: 1 } });
  expect(alone.players.white.name).toBe("Ann");

  const laidOut = await make(adults[0], { white: "open", black: "open" });
  await abe.call("POST", `/v1/games/${laidOut.id}/join`, { color: "white" });
  const listed = { white: { member: a.teacher.id }, black: "open", visibility: "public" };
  for (const game of [laidOut, await make(a.teacher, listed)])
    expect(await join(ann, game)).toMatchObject({ member: ann.id, name: null });
});

test("a pupil is not shown the name of a stranger who takes her open seat", async () => {
  const { a, adults } = await school();
  await asOwner("PUT", "/v1/doors", { publicMembers: false });
  const [ann] = a.pupils;
  const seats = { white: { member: ann.id }, black: "open" };
  const { id } = (await ann.call("POST", "/v1/games", seats)).body.game;
  await adults[0].call("POST", `/v1/games/${id}/join`, {});
  const { players } = (await ann.call("GET", `/v1/games/${id}`)).body;
  expect(players.black).toMatchObject({ member: adults[0].id, name: null });
});

test("a teacher does not see whom her pupil plays in another group", async () => {
  const { a, b } = await school();
  const [shared, [bea]] = [a.pupils[0], b.pupils];
  await setRole(b, shared, "pupil");
  await memberGame(shared, bea);
  const read = async (viewer, path) => JSON.stringify((await viewer.call("GET", path)).body);
  const search = `?member=${shared.id}`;
  for (const path of [`/v1/games${search}`, `/v1/games.pgn${search}`, `${a.path}/lesson`]) {
    expect(await read(a.teacher, path), path).toContain("Abe");
    expect(await read(a.teacher, path), path).not.toContain("Bea");
  }
  expect(await read(shared, `/v1/games${search}`)).toContain("Bea");
});

test("an event with a pupil is offered to no stranger, at home or on the club's page", async () => {
  const { a, adults } = await school();
  const event = await newTournament({ players: [], entriesOpen: true });
  const offers = async () => [
    (await adults[0].call("GET", "/v1/me")).body.tournaments.map(({ id }) => id),
    (await call("GET", "/v1/club")).body.events,
    (await readEvents(env.DB, [event.id])).map(({ id }) => id),
  ];
  await asOwner("PUT", "/v1/club", { events: [event.id] });
  await expect.poll(offers).toEqual(Array(3).fill([event.id]));
  await asOwner("POST", `/v1/tournaments/${event.id}/players`, { member: a.pupils[0].id });
  await expect.poll(offers).toEqual([[], [], []]);
  const shown = await asOwner("PUT", "/v1/club", { events: [event.id] });
  expectProblem(shown, 409, "not-allowed", "event-has-pupils");
});

test("a game does not lead a stranger to an event with pupils", async () => {
  const { a } = await school();
  const players = a.pupils.map(({ id }) => ({ member: id }));
  const [{ game }] = (await (await newTournament({ players })).start(1)).boards;
  expect((await call("GET", `/v1/games/${game}`)).body.tournament.id).toBeUndefined();
});

test("a teacher runs her own group", async () => {
  const { a } = await school();
  const { teacher, pupils } = a;
  await asOwner("PUT", "/v1/doors", { startGames: "owner" });
  const added = await teacher.call("POST", "/v1/members", { name: "Amy", group: a.id });
  const amy = added.body.member;
  expect((await call("POST", "/v1/sign-in", { body: { code: added.body.code } })).status).toBe(200);
  expect((await teacher.call("GET", "/v1/groups")).body.groups).toEqual([{ id: a.id, name: "5a" }]);

  const seats = { white: { member: amy.id }, black: { member: pupils[0].id } };
  const { game } = (await teacher.call("POST", "/v1/games", seats)).body;
  const idsAt = async (path) => (await teacher.call("GET", path)).body.games.map(({ id }) => id);
  expect(await idsAt(`/v1/games?member=${amy.id}`)).toEqual([game.id]);
  expect(await idsAt(`${a.path}/lesson`)).toContain(game.id);
  expect((await teacher.call("PUT", `/v1/games/${game.id}/result`, { score: "1-0" })).status).toBe(
    200,
  );
  expect((await teacher.call("DELETE", `/v1/games/${game.id}`)).status).toBe(204);

  const players = pupils.map(({ id }) => ({ member: id }));
  const made = await teacher.call("POST", "/v1/tournaments", {
    name: "Cup",
    system: "swiss",
    players,
  });
  const { id, group } = made.body.tournament;
  expect(group).toBe(a.id);
  expect(
    (await teacher.call("POST", `/v1/tournaments/${id}/players`, { member: amy.id })).status,
  ).toBe(201);
  expect((await teacher.call("GET", "/v1/tournaments")).body.tournaments).toMatchObject([{ id }]);
});

test("a teacher can do nothing to anyone else, and cannot get anyone's card", async () => {
  const { a, b, adults } = await school();
  const { teacher, pupils } = a;
  const colleague = await newMember("Colleague");
  await setRole(a, colleague, "teacher");
  // A pupil of hers who teaches another group.
  await setRole(b, pupils[1], "teacher");
  await newMember("Signed in elsewhere", { externalId: "42" });
  const refused = async (...request) =>
    expect([401, 403], `${request}`).toContain((await teacher.call(...request)).status);

  for (const { id } of [colleague, pupils[1], b.teacher, b.pupils[0], adults[0], teacher]) {
    await refused("POST", `/v1/members/${id}/tokens`);
    await refused("PUT", `/v1/members/${id}`, { name: "X" });
    await refused("DELETE", `/v1/members/${id}`);
    await refused("PUT", `${a.path}/members/${id}`, { role: "pupil" });
  }
  for (const other of [b.pupils[0], adults[0]]) {
    const [white, black] = [{ member: pupils[0].id }, { member: other.id }];
    await refused("GET", `/v1/games?member=${other.id}`);
    await refused("POST", "/v1/games", { white, black });
    await refused("DELETE", (await memberGame(pupils[0], other)).path);
    await refused("POST", "/v1/results", result(pupils[0], other));
    await refused("POST", "/v1/tournaments", {
      name: "T",
      system: "swiss",
      players: [white, black],
    });
  }
  for (const fields of [
    {},
    { group: b.id },
    { group: a.id, externalId: "42" },
    { group: a.id, bot: true },
  ])
    await refused("POST", "/v1/members", { name: "X", ...fields });
  await refused("PUT", `/v1/members/${pupils[0].id}`, { externalId: "43" });
});

test("a teacher removes only a pupil who is hers alone, and leaves none without a group", async () => {
  const { a, b } = await school();
  const [shared, own] = a.pupils;
  await setRole(b, shared, "pupil");
  const remove = (path) => a.teacher.call("DELETE", path);
  expectProblem(await remove(`/v1/members/${shared.id}`), 403, "forbidden", "in-other-group");
  expectProblem(await remove(`${a.path}/members/${own.id}`), 409, "not-allowed", "only-group");
  expect((await remove(`${a.path}/members/${shared.id}`)).status).toBe(204);
  expect((await remove(`/v1/members/${own.id}?erase=true`)).status).toBe(204);
  expect((await a.teacher.call("GET", a.path)).body.members).toMatchObject([{ role: "teacher" }]);
});

test("at the end of a year, a group is moved on or erased whole", async () => {
  const { a, b } = await school();
  const next = await newGroup("6a");
  const home = await openHome(a.pupils[0]);
  await asOwner("POST", `${a.path}/move`, { to: next.id });
  expect((await home.now()).groups).toEqual({ [next.id]: "pupil" });
  expect((await sightOf(a.pupils[0])).members).toBe("Abe Ann Teacher of 6a");
  expect((await asOwner("DELETE", a.path)).status).toBe(204);

  await setRole(next, b.pupils[1], "pupil");
  expectProblem(await asOwner("DELETE", b.path), 409, "not-allowed", "group-has-pupils");
  expect((await asOwner("DELETE", `${b.path}?erase=true`)).status).toBe(204);
  const left = await sightOf({ call: asOwner });
  expect(JSON.stringify(left)).not.toContain("Bea");
  expect(left.members).toMatch(/Ben.*Teacher of 5b/);
  expectProblem(await asOwner("GET", b.path), 404, "not-found", "no-such-group");
});

test("a full group takes nobody more", async () => {
  const full = await newGroup("Full");
  const add = (count, group) =>
    asOwner("POST", "/v1/members/batch", { members: Array(count).fill({ name: "Pupil", group }) });
  for (const count of [100, GROUP_LIMITS.members - 101])
    expect((await add(count, full.id)).status).toBe(201);
  expectProblem(await add(1, full.id), 409, "not-allowed", "group-full");
  expectProblem(await add(1, "none"), 404, "not-found", "no-such-group");
});

test("in a school of 1,000 pupils in 40 groups, a request reads little more than one class", async () => {
  const { id, path, teacher, pupils } = await newGroup("5a", "Ann");
  const school = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)";
  await env.DB.batch([
    env.DB.prepare(
      `${school} INSERT INTO members (id, name, bot, created_at, token_hashes, rated_games)
       SELECT 'm' || i, 'Pupil', 0, 0, '[]', 1 FROM n`,
    ),
    env.DB.prepare(
      `${school} INSERT INTO group_members SELECT iif(i < 25, ?, 'g' || (i / 25)), 'm' || i, 'pupil' FROM n`,
    ).bind(id),
  ]);
  const requests = [
    [pupils[0], "/v1/members"],
    [pupils[0], "/v1/ranking"],
    [teacher, path],
    [teacher, `${path}/lesson`],
  ];
  for (const [{ token }, request] of requests) {
    const { db, usage } = watchedDatabase();
    const headers = { Authorization: `Bearer ${token}` };
    expect((await app.request(request, { headers }, { ...env, DB: db })).status).toBe(200);
    expect(usage.rowsRead, request).toBeLessThan(150);
  }
});
