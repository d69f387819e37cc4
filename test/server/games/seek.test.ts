import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../src/protocol/time.ts";
import { call } from "../../support/api.ts";
import { advance, expectProblem, TestGame, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { newMember } from "../../support/members.ts";
import { TestSocket } from "../../support/socket.ts";

useStoppedClock();

/** Asks to play anyone, and then sits on the game's socket as a page does. */
async function seek(label, more = {}) {
  const { status, body } = await call("POST", "/v1/seeks", { body: { label, ...more } });
  expect(status, JSON.stringify(body)).toBe(200);
  const game = new TestGame(body.game.id, { [body.color]: { token: body.token } });
  return { ...body, game, socket: await TestSocket.seated(game, body.color) };
}

const listed = async (query) => (await call("GET", `/v1/games?${query}`)).body.games;

test("a class that asks all at once is paired off, and no game is wasted", async () => {
  const seats = await Promise.all(Array.from({ length: 12 }, () => seek("class")));
  const games = await listed("label=class");
  expect(games.map(({ status }) => status)).toEqual(Array(6).fill("active"));
  expect(new Set(seats.map(({ game, color }) => game.id + color)).size).toBe(12);
});

test("only equal terms meet, and a drawn start is equal to another", async () => {
  const terms = [{}, { variant: "chess960" }, { timeControl: { initial: 60 } }];
  const waiting = [];
  for (const each of terms) waiting.push(await seek("terms", each));
  expect(await listed("label=terms&status=open")).toHaveLength(3);
  for (const [index, each] of terms.entries()) {
    expect((await seek("terms", each)).game.id).toBe(waiting[index].game.id);
  }
});

test("a request outlasts a reload, and goes 15 s after its page", async () => {
  const { game, color, socket } = await seek("closed");
  await socket.close();
  await game.wait(14 * SECOND);
  const again = await TestSocket.seated(game, color);
  await game.wait(5 * MINUTE);
  expect(await listed("label=closed&status=open")).toHaveLength(1);
  await again.close();
  await game.wait(15 * SECOND);
  expect((await game.read()).result.reason).toBe("abandoned");
  expect(await listed("label=closed&excludeAborted=true")).toEqual([]);
});

test("a newcomer never waits beside an absent seeker, who finds her on asking again", async () => {
  const ann = await seek("away");
  await ann.socket.close();
  const bob = await seek("away");
  expect((await ann.game.read()).result.reason).toBe("abandoned");
  expect((await seek("away")).game.id).toBe(bob.game.id);
});

test("a stranger who leaves a game with no clock can be claimed against", async () => {
  const [ann, bob] = [await seek("untimed"), await seek("untimed")];
  const game = new TestGame(ann.game.id, { ...ann.game.seats, ...bob.game.seats });
  await game.play("e4", "e5");
  await bob.socket.close();
  expectProblem(await game.post(ann.color, "claim-victory"), 409, "nothing-to-claim");
  advance(MINUTE);
  const { result } = (await game.post(ann.color, "claim-victory")).body.state;
  expect(result).toMatchObject({ winner: ann.color, reason: "left" });
});

test("a member waits under her username, and a closed door keeps visitors from her", async () => {
  const ada = await newMember("Ada Lovelace", { username: "seeker" });
  await asOwner("PUT", "/v1/doors/labels", {
    label: "ours",
    addGames: "members",
    listUnlisted: "members",
  });
  const { body } = await ada.call("POST", "/v1/seeks", { label: "ours" });
  expect(body.game.players[body.color]).toMatchObject({ name: "seeker", member: ada.id });
  expect(body.token).toBeUndefined();
  expectProblem(await call("POST", "/v1/seeks", { body: { label: "ours" } }), 403, "forbidden");
});
