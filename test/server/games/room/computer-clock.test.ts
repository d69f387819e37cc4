import { expect, onTestFinished, test } from "vitest";
import { MINUTE, SECOND } from "../../../../src/protocol/time.ts";
import { Ticket } from "../../../../src/server/games/room/search-queue.ts";
import { newGame, useStoppedClock } from "../../../support/games.ts";

useStoppedClock();

// Not `expect.poll`, which moves the stopped clock on at each try.
async function reaches(game, state) {
  while ((await game.read()).ply < state.ply) await scheduler.wait(20);
  expect(await game.read()).toMatchObject(state);
}

test("the computer neither loses on time in the queue nor pays for it", async () => {
  const game = await newGame({ black: { computer: 1 }, timeControl: { initial: 10 } });
  await game.play("a3");
  await reaches(game, { ply: 2 });

  const otherSearch = new Ticket(0);
  const busy = setInterval(() => otherSearch.noteProgress(), 10);
  onTestFinished(() => clearInterval(busy));
  await game.play("h3");
  await game.wait(MINUTE);
  expect(await game.read()).toMatchObject({ status: "active", ply: 3 });
  otherSearch.leave();
  await reaches(game, { ply: 4, clock: { black: 10 * SECOND } });
});

test("while it searches, an alarm is set that would wake the room after a restart", async () => {
  const game = await newGame({ black: { computer: 1 } });
  await game.wait(0);
  await game.play("a3");
  expect(await game.alarmTime()).toBe(Date.now() + 10 * SECOND);
  await reaches(game, { ply: 2 });
});
