import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../../src/protocol/time.ts";
import { call } from "../../../support/api.ts";
import { advance, breakHistory, newGame, useStoppedClock } from "../../../support/games.ts";
import { asOwner } from "../../../support/history.ts";
import { captureLog } from "../../../support/log.ts";
import { TestSocket } from "../../../support/socket.ts";
import { Model } from "./model.ts";

useStoppedClock();

const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const often = (...pairs) =>
  weighted(...pairs.map(([weight, value]) => [weight, fc.constant(value)]));

const command = fc.record({
  do: fc.constant("command"),
  who: often([14, "mover"], [6, "opponent"], [1, "watcher"]),
  type: often(
    [50, "move"],
    [6, "draw"],
    [24, "takeback"],
    [14, "rematch"],
    [2, "claim"],
    [8, "claim-victory"],
    [1, "abort"],
    [1, "resign"],
  ),
  decline: often([5, false], [1, true]),
  pick: fc.nat(60),
  spent: often([2, undefined], [1, 0], [1, 2500]),
  behind: often([12, 0], [3, null], [1, 1], [1, 3]),
  bySocket: fc.boolean(),
});

const step = weighted(
  [60, command],
  [10, fc.record({ do: fc.constant("repeat"), pick: fc.nat(), bySocket: fc.boolean() })],
  [
    12,
    fc.record({
      do: fc.constant("jump"),
      by: often(
        [30, 3 * SECOND],
        [6, 20 * SECOND],
        [4, 61 * SECOND],
        [2, 6 * MINUTE],
        [1, 31 * DAY],
      ),
    }),
  ],
  [
    18,
    fc.record({ do: fc.constantFrom("evict", "evict", "alarm", "alarm", "outage", "reconnect") }),
  ],
  [
    6,
    fc.record({
      do: often([6, "comeOrGo"], [3, "waitAndClaim"], [2, "rename"], [2, "reissue"], [1, "rule"]),
      color: fc.constantFrom("white", "black"),
    }),
  ],
);

const settings = fc.record({
  variant: fc.constantFrom("standard", "zebra"),
  timeControl: fc.constantFrom(null, { initial: 60, increment: 2 }, { initial: 3600 }),
});

/** One random game: a real room, its three sockets, and the model that it must match. */
class Trial {
  sent = [];
  sockets = {};
  mendHistory = null;
  archived = false;

  async start(chosen) {
    this.game = await newGame(chosen);
    this.model = new Model(chosen);
    for (const color of ["white", "black"])
      this.sockets[color] = await TestSocket.seated(this.game, color);
    this.sockets.watcher = await TestSocket.open(this.game);
  }

  async command({ who, type, decline, pick, spent, behind, bySocket }) {
    const { turn, seq, line } = this.model;
    const seat = {
      mover: turn,
      opponent: turn === "white" ? "black" : "white",
      watcher: "watcher",
    }[who];
    const legal = line.position.legalMoves();
    const message = {
      type,
      ...(type === "move" && {
        move: pick === 60 ? "a1a8" : (legal[pick % legal.length]?.uci ?? "a1a8"),
        spent,
      }),
      ...(decline && ["draw", "takeback", "rematch"].includes(type) && { decline }),
      ...(behind !== null && { seq: Math.max(0, seq - behind) }),
    };
    const code = await this.send(seat, message, bySocket);
    if (code === "ok" && this.model.seq > seq && behind !== null) this.sent.push([seat, message]);
  }

  async repeat({ pick, bySocket }) {
    if (this.sent.length === 0) return;
    const { seq } = this.model;
    expect(await this.send(...this.sent[pick % this.sent.length], bySocket)).toBe("ok");
    expect((await this.game.read()).seq).toBe(seq);
  }

  async send(seat, message, bySocket) {
    const { type, decline, ...body } = message;
    const path = `${this.game.path}/${type === "move" ? "moves" : type}`;
    const answer =
      bySocket && !this.model.goneAt[seat]
        ? await this.sockets[seat].ask(message)
        : (
            await call(decline ? "DELETE" : "POST", path, {
              body,
              token: this.game.seats[seat]?.token,
            })
          ).body;
    const code = answer.code ?? "ok";
    expect(code).toBe(seat === "watcher" ? "unauthorized" : this.model.run(seat, message));
    return code;
  }

  /** A player who has gone goes on by HTTP, and only watches. */
  async comeOrGo({ color }) {
    const { goneAt } = this.model;
    if (goneAt[color]) return await this.sitDown(color);
    await this.sockets[color].close();
    this.sockets[color] = await TestSocket.open(this.game);
    goneAt[color] = Date.now();
  }

  async waitAndClaim({ color }) {
    if (!this.model.goneAt[color]) await this.comeOrGo({ color });
    advance(MINUTE);
    this.model.settle();
    await this.send(color === "white" ? "black" : "white", { type: "claim-victory" }, true);
  }

  async sitDown(color) {
    await this.sockets[color].ask({ type: "hello", token: this.game.seats[color].token });
    this.model.goneAt[color] = undefined;
  }

  async rename({ color }) {
    const name = `Name ${this.model.seq}`;
    await asOwner("PUT", `${this.game.path}/players/${color}`, { name });
    this.model.changeSeat(color, name);
  }

  async reissue({ color }) {
    this.game.seats[color] = (await asOwner("POST", `${this.game.path}/seats/${color}`)).body;
    this.model.changeSeat(color);
    if (!this.model.goneAt[color]) await this.sitDown(color);
  }

  async rule() {
    const score = this.firstResult?.score === "1-0" ? "0-1" : "1-0";
    await asOwner("PUT", `${this.game.path}/result`, { score });
    this.model.rule(score);
    this.firstResult = null;
  }

  jump({ by }) {
    advance(by);
  }

  evict() {
    return this.game.evict();
  }

  async alarm() {
    await this.game.ringAlarm();
    await this.game.ringAlarm();
  }

  async outage() {
    if (this.mendHistory) await this.endOutage();
    else this.mendHistory = await breakHistory();
  }

  async endOutage() {
    await this.mendHistory?.();
    this.mendHistory = null;
  }

  async reconnect() {
    await this.sockets.watcher.close();
    this.sockets.watcher = await TestSocket.open(this.game);
  }

  async expectRoomToMatchModel() {
    this.model.settle();
    const game = await this.game.read();
    expect(game).toMatchObject(this.model.state);
    expect(game.next !== null).toBe(this.model.hasNext);
    this.firstResult ??= game.result;
    expect(game.result).toEqual(this.firstResult);
  }

  /** Time is stopped and the game is over, so a fresh read and the last event must agree. */
  async expectSocketsToHaveHeardAll() {
    const fresh = await this.game.read();
    for (const socket of Object.values(this.sockets)) {
      await (this.archived ? socket.closed : socket.drain());
      const [{ game: first }] = socket.messages;
      const missed = Array.from(
        { length: fresh.seq - first.seq },
        (_, index) => first.seq + index + 1,
      );
      expect(socket.events.map(({ state }) => state.seq)).toEqual(missed);

      let moves = [];
      for (const { game, move, state } of socket.messages) {
        if (game) moves = [...game.moves];
        else if (move) moves.push(move);
        else if (state) moves.splice(state.ply);
      }
      const last = socket.events.at(-1)?.state ?? first;
      // A rematch offer runs out with its hour, and players come and go with no event.
      const { offers, players } = fresh;
      expect(fresh).toMatchObject({ ...last, moves, offers, players });
    }
  }

  async expectHistoryToEndEqualToRoom() {
    const room = await this.game.read();
    await this.endOutage();
    await this.game.wait(2 * HOUR);
    expect(await this.game.hasStorage()).toBe(false);
    const offline = (color) => ({ ...room.players[color], online: false });
    expect(await this.game.read()).toEqual({
      ...room,
      offers: { draw: null, takeback: null, rematch: null },
      players: { white: offline("white"), black: offline("black") },
    });
  }
}

test("random commands, time jumps, evictions, alarms and outages leave a room as the model says", async () => {
  captureLog();
  const seen = new Set();

  await fc.assert(
    fc.asyncProperty(
      settings,
      fc.array(step, { minLength: 50, maxLength: 80 }),
      async (chosen, steps) => {
        const trial = new Trial();
        try {
          await trial.start(chosen);
          for (const next of steps) {
            await trial[next.do](next);
            trial.archived = next.do !== "evict" && !(await trial.game.hasStorage());
            // After an eviction, the next step should be the one that wakes the room.
            if (next.do !== "evict") await trial.expectRoomToMatchModel();
            if (trial.archived) break;
          }
          if (!trial.model.reason) await trial.send("white", { type: "resign" }, true);
          await trial.expectSocketsToHaveHeardAll();
          await trial.expectHistoryToEndEqualToRoom();
          for (const { event, state } of Object.values(trial.sockets).flatMap(
            ({ events }) => events,
          ))
            seen.add(event).add(state.result?.reason);
        } finally {
          await trial.endOutage();
        }
      },
    ),
    { seed: 20261225, numRuns: 30, endOnFailure: true },
  );

  // The seed must go on reaching what the test is for.
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "takeback",
      "rematch",
      "timeout",
      "agreement",
      "aborted",
      "seat",
      "left",
      "adjudication",
    ]),
  );
});
