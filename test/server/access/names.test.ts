// Members may be children: a stranger must not come by their names.
import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, test } from "vitest";
import { call } from "../../support/api.ts";
import { crawl } from "../../support/crawler.ts";
import { FOOLS_MATE, newGame, TestGame } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { memberGame, newMember } from "../../support/members.ts";
import { TestSocket } from "../../support/socket.ts";
import { newTournament } from "../../support/tournaments.ts";

const SURNAMES = ["Quillfeather", "Vandersloot", "Oyelaran", "Thistlewood", "Zaharchuk"];
const LABEL = "class-5b";
const LISTED = { label: LABEL, visibility: "public" };

const surnamesIn = (text) => SURNAMES.filter((name) => new RegExp(name, "i").test(text));
const showMembers = (publicMembers) => asOwner("PUT", "/v1/doors", { publicMembers });

async function startAs(member, seats) {
  const { body } = await member.call("POST", "/v1/games", { ...LISTED, ...seats });
  return new TestGame(body.game.id, body.seats);
}

/** A public, labelled event. Board 1 has two guests, and boards 2 and 3 have members. */
async function mixedEvent(members) {
  const [a, b, c, d] = members.map(({ id }) => ({ member: id }));
  const players = [{ name: "Gus", rating: 2000 }, a, b, { name: "Gil", rating: 1500 }, c, d];
  const event = await newTournament({ ...LISTED, players, online: true, roundCount: 2 });
  await event.start(1);
  const { rounds } = await event.read();
  return { event, games: rounds[0].boards.map((board) => event.gameAt(board)) };
}

const members = [];
for (const name of SURNAMES) members.push(await newMember(`Kim ${name}`));

beforeEach(() => env.DB.exec("DELETE FROM doors"));

describe("a stranger who follows every id", async () => {
  const { event, games } = await mixedEvent(members);
  await games[2].play(...FOOLS_MATE);
  await games[2].ringAlarm();
  await memberGame(members[0], members[4], LISTED);
  const open = await startAs(members[4], { white: { member: members[4].id }, black: "open" });
  const guests = await newGame({ ...LISTED, black: "open" });
  await members[0].call("POST", `${guests.path}/join`, {});
  const playersOf = async (game) => surnamesIn(JSON.stringify((await game.read()).players));

  test("meets no member from nothing, or from a label", async () => {
    for (const start of [{}, { labels: [LABEL] }]) {
      const seen = await crawl(start);
      expect(seen).toContain(games[0].id);
      expect(surnamesIn(seen)).toEqual([]);
    }
  }, 120_000);

  test("meets only the two players from a game's link", async () => {
    expect(await playersOf(games[2])).toHaveLength(2);
    for (const game of [games[0], games[2], open, guests]) {
      expect(surnamesIn(await crawl({ ids: [game.id] }))).toEqual(await playersOf(game));
    }
  }, 120_000);

  test("meets the whole event from its own link, which the organiser shares", async () => {
    expect(surnamesIn(await crawl({ ids: [event.id] }))).toEqual(SURNAMES.slice(0, 4));
  }, 120_000);
});

test("a game gives its event's id to its players and the owner, and to all if members are public", async () => {
  const { event, games } = await mixedEvent(members);
  const [game] = games;
  const placeFor = async (token) => (await call("GET", game.path, { token })).body.tournament;
  expect(await placeFor()).toEqual({
    name: "Friday",
    round: 1,
    board: 1,
    grace: expect.anything(),
  });
  expect((await placeFor(game.seats.white.token)).id).toBe(event.id);
  expect((await placeFor(env.OWNER_KEY)).id).toBe(event.id);

  const socket = await TestSocket.open(game);
  await event.do("PUT", "/players/1", { name: "Gustav" });
  await socket.hear((message) => JSON.stringify(message).includes("Gustav"));
  expect(JSON.stringify(socket.messages)).not.toContain(event.id);

  await showMembers(true);
  expect((await placeFor()).id).toBe(event.id);
});

describe("where a stranger may sit across the board", () => {
  const seatOf = async (game, color) => (await game.read()).players[color];
  const join = (member, game, body = {}) => member.call("POST", `${game.path}/join`, body);
  const forAnyone = (member) => startAs(member, { white: { member: member.id }, black: "open" });

  test("a member sits under her username, or with no name", async () => {
    const named = await newMember("Mara Lindqvist", { username: "rook7" });
    expect(await seatOf(await forAnyone(named), "white")).toMatchObject({ name: "rook7" });
    const nameless = { name: null, nickname: "WHITE", member: members[0].id };
    expect(await seatOf(await forAnyone(members[0]), "white")).toMatchObject(nameless);

    for (const black of ["open", "invite"]) {
      const { body } = await call("POST", "/v1/games", { body: { white: {}, black } });
      const game = new TestGame(body.game.id, body.seats);
      await join(named, game, { invite: game.seats.black?.invite });
      expect(await seatOf(game, "black")).toMatchObject({ name: "rook7", member: named.id });
    }
  });

  test("she keeps her name among members, and everywhere once members are public", async () => {
    const [ada, bob] = members;
    expect((await seatOf(await memberGame(ada, bob), "black")).name).toBe(bob.name);
    // Whoever waits at an open seat without her name may be a pupil, who must not learn his.
    const game = await forAnyone(ada);
    await join(bob, game);
    expect((await seatOf(game, "black")).name).toBeNull();

    await showMembers(true);
    expect((await seatOf(await forAnyone(ada), "white")).name).toBe(ada.name);
    const visitors = await newGame({ black: "open" });
    await join(bob, visitors);
    expect((await seatOf(visitors, "black")).name).toBe(bob.name);
  });
});
