import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withUpdate } from "../../../src/client/tournament-updates.ts";
import { errandsOf } from "../../../src/core/tournament/errands.ts";
import { importReport } from "../../../src/core/tournament/report/import.ts";
import { formatReport } from "../../../src/core/tournament/report/write.ts";
import { pairedIn } from "../../../src/core/tournament/state.ts";
import { updateFor } from "../../../src/core/tournament/updates.ts";
import { DAY, SECOND } from "../../../src/protocol/time.ts";
import { BOARD_RESULTS } from "../../../src/protocol/tournament.ts";
import { entrant, PureEvent } from "../../support/events.ts";

const player = fc.integer({ min: 1, max: 8 });
const board = fc.integer({ min: 1, max: 4 });
const points = fc.constantFrom(0, 0.5);
const result = fc.constantFrom(...BOARD_RESULTS);
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

const forAnySystem = [
  of("enter", { entrant: player.map(entrant) }),
  of("edit-player", { player, edit: fc.record({ withdrawn: fc.boolean() }) }),
  of("result", { board, result }),
  of("finish", { result }),
];

/** Rounds are filled in as the event goes, and `finish` stands for a result on every open board. */
const inRounds = fc.oneof(
  ...forAnySystem,
  of("start-round", { absent: fc.array(fc.record({ player, points }), { maxLength: 1 }) }),
  of("start-round"),
  of("undo-round"),
  of("clear-result", { board }),
  of("pairing", {
    board,
    change: fc.record({ white: player, black: player, online: fc.boolean() }, { requiredKeys: [] }),
  }),
  of("absence", { player, points }),
  of("winner", { board, player }),
);

const inArena = fc.oneof(
  ...forAnySystem,
  of("start"),
  of("all-ready"),
  of("ready", { player, isReady: fc.boolean() }),
  of("remove-game", { board }),
  of("wait", { duration: fc.constantFrom(2 * SECOND, 20 * SECOND) }),
);

const onLadder = fc.oneof(
  ...forAnySystem,
  of("challenge", { from: player, to: player }),
  of("accept-all"),
  of("record-game", { game: fc.record({ white: player, black: player, result }), key: fc.uuid() }),
  of("remove-game", { board }),
  of("wait", { duration: fc.constant(DAY) }),
);

function commandsOf(step, { rounds, players, challenges }) {
  const round = step.type === "start-round" ? rounds.length + 1 : Math.max(rounds.length, 1);
  switch (step.type) {
    case "finish":
      return (rounds.at(-1)?.boards ?? [])
        .filter(({ result }) => !result)
        .map(({ board }) => ({ ...step, type: "result", round, board }));
    case "all-ready":
      return players.map(({ id }) => ({ type: "ready", player: id, isReady: true }));
    case "accept-all":
      return challenges.map(({ id }) => ({ type: "accept-challenge", id }));
    default:
      return [{ ...step, round }];
  }
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const POINTS = { "1-0": 1, "0-1": 1, "1/2-1/2": 1, "+/-": 1, "-/+": 1, "1/2-0": 0.5, "0-1/2": 0.5 };
const pointsAt = (boards) => sum(boards.map(({ result }) => POINTS[result] ?? 0));
const totalOf = ({ standings }) => sum(standings.map(({ points }) => points));

function expectEachPlayerOnce({ state }) {
  for (const round of state.rounds) {
    const named = [...pairedIn(round), ...round.absent.map((each) => each.player)];
    expect(new Set(named).size, "each player once").toBe(named.length);
  }
}

const SYSTEMS = {
  swiss: {
    settings: { roundCount: 4 },
    steps: inRounds,
    changes: ["pair", "re-pair", "undo", "rule", "enter"],
    check(event) {
      expectEachPlayerOnce(event);
      const given = ({ boards, bye, absent }) =>
        pointsAt(boards) + (bye ? 1 : 0) + sum(absent.map(({ points }) => points));
      expect(totalOf(event.view)).toBe(sum(event.view.rounds.map(given)));
    },
  },
  "round-robin": {
    steps: inRounds,
    changes: ["pair", "re-pair", "undo", "rule", "enter"],
    check: expectEachPlayerOnce,
  },
  knockout: {
    steps: inRounds,
    changes: ["pair", "add-boards", "remove-board", "winner"],
    check({ view: { bracket, status, standings } }) {
      const losers = bracket
        .flat()
        .flatMap(({ players, winner }) =>
          winner ? players.filter((id) => id && id !== winner) : [],
        );
      expect(new Set(losers).size, "each goes out once").toBe(losers.length);
      if (status !== "over") return;
      const left = standings.filter(({ player }) => !losers.includes(player));
      expect(left).toMatchObject([{ player: bracket.at(-1)[0].winner, rank: 1 }]);
      expect(standings[1].rank).toBe(2);
    },
  },
  arena: {
    settings: { minutes: 1 },
    steps: inArena,
    changes: ["add-boards", "ready", "remove-board", "end"],
    check({ view: { games, standings } }) {
      const counted = games.filter(({ result, late }) => result && !late);
      expect(standings.flatMap(({ scores }) => scores)).toHaveLength(2 * counted.length);
    },
  },
  ladder: {
    settings: { reach: 2, challengeDays: 2 },
    steps: onLadder,
    changes: ["add-boards", "challenge", "remove-board", "rule"],
    check({ view }) {
      const ids = view.players.map(({ id }) => id);
      expect(view.standings.map(({ rank }) => rank)).toEqual(ids);
      expect(view.standings.map(({ player }) => player).sort((a, b) => a - b)).toEqual(ids);
      expect(totalOf(view)).toBe(pointsAt(view.games));
    },
  },
};

/** Keeps the rooms that the errands would open, and a viewer's copy that hears only what a socket would. */
function follow(event, seen) {
  const [everOpened, rooms] = [new Set(), new Set()];
  let copy = event.view;
  event.onChange = (before, change) => {
    seen.add(change.type);
    for (const { type, game } of errandsOf(before, change)) {
      expect(type === "open" ? !everOpened.has(game) : rooms.has(game), "ids").toBe(true);
      if (type === "open") for (const set of [everOpened, rooms]) set.add(game);
      if (type === "delete") rooms.delete(game);
    }
    const update = updateFor(before, change, event.state, new Set());
    copy = update ? withUpdate(copy, JSON.parse(JSON.stringify(update))) : event.view;
    expect(copy, "a viewer's copy").toEqual(event.view);
  };
  return rooms;
}

test.each(Object.entries(SYSTEMS))(
  "whatever is done in a %s",
  (system, { settings, steps, changes, check }) => {
    const seen = new Set();
    const run = (size, plan) => {
      const event = new PureEvent(system, size, { online: true, entriesOpen: true, ...settings });
      const rooms = follow(event, seen);
      for (const step of plan) {
        if (step.type === "wait") event.wait(step.duration);
        for (const command of step.type === "wait" ? [] : commandsOf(step, event.state)) {
          const { seq } = event.state;
          // What the event did by itself in between, such as a pairing, can make the command new again.
          if (!event.try(command).value || event.state.seq > seq + 1) continue;
          expect(event.decide(command), "a repeat").toEqual({ ok: true, value: null });
        }
        const boards = event.state.rounds.flatMap((round) => round.boards);
        expect(new Set(boards.flatMap(({ game }) => game ?? [])), "rooms").toEqual(rooms);
        const playing = boards.flatMap(({ white, black, result }) =>
          result ? [] : [white, black],
        );
        expect(new Set(playing).size, "nobody is in two games").toBe(playing.length);
        check(event);
      }
      const report = formatReport(event.state, true);
      expect(report).not.toMatch(/undefined|NaN| {3}0 [wb]/);
      if (event.view.seeding.length > 1) expect(importReport(report).error).toBeUndefined();
    };
    const plans = fc.array(steps, { minLength: 20, maxLength: 40 });
    fc.assert(fc.property(fc.integer({ min: 2, max: 7 }), plans, run), { seed: 16, numRuns: 100 });
    expect([...seen]).toEqual(expect.arrayContaining(changes));
  },
  60_000,
);

test("a score of 100 or more stays in its columns of the report", () => {
  const rounds = Array.from({ length: 101 }, (_, index) => ({
    number: index + 1,
    startedAt: 0,
    bye: null,
    absent: [],
    boards: [{ board: 1, white: 1, black: 2, result: index === 0 ? "1/2-1/2" : "1-0" }],
  }));
  const report = formatReport({ ...new PureEvent("round-robin", 2).state, rounds }, false);
  expect(report.match(/^001.*/gm).map((line) => line.slice(79, 99))).toEqual([
    "  100    1     2 w =",
    "  0.5    2     1 b =",
  ]);
});
