import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { MEMBER_LIMITS } from "../../../src/protocol/members.ts";
import { DAY, MINUTE, SECOND } from "../../../src/protocol/time.ts";
import { membersPresent, tellMembers } from "../../../src/server/members/news.ts";
import { FOOLS_MATE, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { inboxOf, openHome, waitAtInbox } from "../../support/home.ts";
import { memberGame, newMember } from "../../support/members.ts";
import { TestSocket } from "../../support/socket.ts";
import { newTournament } from "../../support/tournaments.ts";

useStoppedClock();

const pair = async () => [await newMember("Ada"), await newMember("Bob")];
const challenge = async (from, to, terms = {}) =>
  (await from.call("POST", "/v1/challenges", { opponent: to.id, ...terms })).body.challenge.id;

test("a challenge, its game and her new rating come by themselves, to a hibernating socket", async () => {
  const [ada, bob] = await pair();
  const [hers, his] = [await openHome(ada), await openHome(bob)];
  await evictDurableObject(inboxOf(bob));
  const id = await challenge(ada, bob, { rated: true, color: "white" });
  expect((await his.now()).challenges.incoming).toMatchObject([
    { id, challenger: { name: "Ada" } },
  ]);
  await bob.call("POST", `/v1/challenges/${id}/accept`);
  expect(await hers.now()).toMatchObject({
    games: [{ id, you: "white", isYourMove: true }],
    challenges: { outgoing: [] },
  });
  for (const [ply, move] of FOOLS_MATE.entries())
    await [ada, bob][ply % 2].call("POST", `/v1/games/${id}/moves`, { move });
  expect(await his.now()).toMatchObject({ games: [], member: { rating: { rating: 1662 } } });

  await asOwner("DELETE", `/v1/games/${id}`);
  expect((await his.now()).member.rating.rating).toBe(1500);
  await challenge(ada, bob);
  await asOwner("PUT", `/v1/members/${ada.id}`, { name: "Augusta" });
  expect((await hers.now()).member.name).toBe("Augusta");
  await asOwner("DELETE", `/v1/members/${ada.id}?erase=true`);
  expect((await his.now()).challenges.incoming).toEqual([]);
});

test("a challenge whose Worker died after storing it is announced, and goes at its expiry", async () => {
  const [ada, bob] = await pair();
  const id = await challenge(ada, bob);
  const [hers, his] = [await openHome(ada), await openHome(bob)];
  await inboxOf(bob).expectChallenge(id);
  await env.DB.prepare("UPDATE challenges SET stage = 'agreed' WHERE id = ?").bind(id).run();
  await evictDurableObject(inboxOf(bob));
  await waitAtInbox(bob, 10 * SECOND);
  expect((await hers.now()).games).toMatchObject([{ id }]);

  await challenge(ada, bob);
  await waitAtInbox(bob, MEMBER_LIMITS.challengeLife);
  expect((await his.now()).challenges.incoming).toEqual([]);
});

test("so is an acceptance that reaches D1 only after the inbox has looked", async () => {
  const [ada, bob] = await pair();
  const id = await challenge(ada, bob);
  const hers = await openHome(ada);
  await inboxOf(bob).expectChallenge(id);
  await waitAtInbox(bob, 10 * SECOND);
  await env.DB.prepare("UPDATE challenges SET stage = 'agreed' WHERE id = ?").bind(id).run();
  await waitAtInbox(bob, 2 * MINUTE);
  expect((await hers.now()).games).toMatchObject([{ id }]);
});

test("each move of a days-a-move game is news, and none of a live game is", async () => {
  const [ada, bob] = await pair();
  const daily = await memberGame(ada, bob, { timeControl: { daysPerMove: 3 } });
  const blitz = await memberGame(ada, bob, { timeControl: { initial: 600 } });
  const his = await openHome(bob);
  await blitz.play("e4", "e5", "Nf3");
  await blitz.wait(5 * MINUTE);
  await his.now();
  expect(his.homes()).toHaveLength(1);

  await daily.play("d4", "d5", "c4");
  await daily.wait(0);
  const moveBy = new Date(Date.now() + 3 * DAY).toISOString();
  expect((await his.now()).games).toMatchObject([
    { id: daily.id, ply: 3, isYourMove: true, moveBy },
    { id: blitz.id, isYourMove: false },
  ]);
});

test("a game without a clock is live while both are at the board", async () => {
  const [ada, bob] = await pair();
  const game = await memberGame(ada, bob);
  const his = await openHome(bob);
  const [white, black] = [
    await TestSocket.seated(game, "white"),
    await TestSocket.seated(game, "black"),
  ];
  await white.ask({ type: "move", move: "e4" });
  await game.wait(MINUTE);
  expect((await his.now()).games[0].ply).toBe(0);
  await black.close();
  await expect
    .poll(async () => (await his.now()).games)
    .toMatchObject([{ ply: 1, isYourMove: true }]);
});

test("Black's right to castle with the rook on b8 does not make it her move", async () => {
  const [ada, bob] = await pair();
  await memberGame(ada, bob, { variant: "chess960", fen: "rr2k3/8/8/8/8/8/8/4K3 w b - 0 1" });
  expect((await (await openHome(bob)).now()).games).toMatchObject([{ isYourMove: false }]);
});

test("an event that has ended is among her past ones, and nobody else's", async () => {
  const [ada, bob] = await pair();
  const players = [{ member: ada.id }, { name: "Guest" }];
  const event = await newTournament({ players, online: false });
  const pastOf = async (member) => (await member.call("GET", "/v1/me/games")).body.tournaments;
  await event.start(1);
  expect(await pastOf(ada)).toEqual([]);
  await event.result(1, 1, "1-0");
  expect(await pastOf(ada)).toEqual([{ id: event.id, name: "Friday" }]);
  expect(await pastOf(bob)).toEqual([]);
});

test("she sees an event open, enters it, and is told her board", async () => {
  const [ada, bob] = await pair();
  const hers = await openHome(ada);
  const event = await newTournament({ players: [{ member: bob.id }], entriesOpen: true });
  expect((await hers.now()).tournaments).toMatchObject([{ id: event.id, entry: null }]);
  await ada.call("PUT", `${event.path}/entry`);
  const { boards } = await event.start(1);
  const home = await hers.now();
  expect(home.tournaments).toMatchObject([{ name: "Friday", entry: { round: 1, board: 1 } }]);
  expect(home.games).toMatchObject([{ id: boards[0].game, tournament: { id: event.id } }]);
  expect((await ada.call("GET", "/v1/me")).body.tournaments).toEqual(home.tournaments);

  await event.do("DELETE", "/rounds/1");
  expect((await hers.now()).games).toEqual([]);
  await asOwner("DELETE", event.path);
  expect((await hers.now()).tournaments).toEqual([]);
});

test("a result on a real board brings her new rating, and so does its correction", async () => {
  const [ada, bob] = await pair();
  const players = [{ member: ada.id }, { member: bob.id }];
  const event = await newTournament({ players, online: false, rated: true });
  const hers = await openHome(ada);
  await event.playRound(1, "1-0");
  expect((await hers.now()).member.rating.rating).toBe(1662);
  await event.result(1, 1, "0-1");
  expect((await hers.now()).member.rating.rating).toBe(1338);
});

test("only her own token opens it, and revoking closes it", async () => {
  const [ada, bob] = await pair();
  const stranger = await openHome({ id: ada.id, token: bob.token });
  expect(stranger.answer).toMatchObject({ type: "error", code: "unauthorized" });
  const hers = await openHome(ada);
  await tellMembers(env, [ada.id, bob.id], { type: "changed", topic: "homework" });
  await hers.socket.hear(({ topic }) => topic === "homework");
  expect(await membersPresent(env, [ada.id, bob.id])).toEqual([ada.id]);
  await challenge(bob, ada);
  await stranger.socket.drain();
  expect(JSON.stringify(stranger.socket.messages)).not.toMatch(/Ada|homework/);

  await asOwner("DELETE", `/v1/members/${ada.id}/tokens`);
  await hers.socket.closed;
  expect(hers.socket.messages.at(-1)).toMatchObject({ reason: "revoked-token" });
  expect(await membersPresent(env, [ada.id])).toEqual([]);
});

test("strangers' sockets make room for each other, and never take hers", async () => {
  const ada = await newMember();
  const hers = await openHome(ada);
  const strangers = [];
  for (let count = 0; count <= MEMBER_LIMITS.pages; count++)
    strangers.push(await TestSocket.open({ path: `/v1/members/${ada.id}` }));
  await Promise.race(strangers.map(({ closed }) => closed));
  expect(await hers.socket.exchange("{", "error")).toMatchObject({ reason: "broken-json" });
});
