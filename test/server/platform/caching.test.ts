import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { HOUR } from "../../../src/protocol/time.ts";
import { call } from "../../support/api.ts";
import { FOOLS_MATE, newGame, useStoppedClock } from "../../support/games.ts";

useStoppedClock();

test.each(["", "/game.pgn", "/board.svg", "/board.txt"])(
  "a browser may keep %j for a minute, once the game is over and if no secret was sent",
  async (part) => {
    const game = await newGame();
    const headers = async (token) => (await call("GET", game.path + part, { token })).headers;
    expect((await headers()).get("Cache-Control")).toBe("no-store");
    await game.play(...FOOLS_MATE);
    for (const time of [0, 2 * HOUR]) {
      await game.wait(time);
      expect(Object.fromEntries(await headers())).toMatchObject({
        "cache-control": "private, max-age=60",
        vary: expect.stringContaining("Authorization"),
      });
      for (const secret of [game.seats.white.token, env.OWNER_KEY]) {
        expect((await headers(secret)).get("Cache-Control")).toBe("no-store");
      }
    }
  },
);
