import * as fc from "fast-check";
import { expect, test } from "vitest";
import { apply, begin } from "../../../src/core/tournament/apply.ts";
import { decide } from "../../../src/core/tournament/decide.ts";
import { errandsOf } from "../../../src/core/tournament/errands.ts";
import { pairedIn } from "../../../src/core/tournament/state.ts";
import { formatTrf } from "../../../src/core/tournament/trf.ts";
import { BOARD_RESULTS } from "../../../src/protocol/tournament.ts";

const CALM = { plies: new Map(), chance: 0 };
const entrant = (key) => ({ name: "A", rating: null, member: null, tokenHash: `${key}` });

function newTournament(system, size) {
  const roundCount = system === "swiss" ? 4 : null;
  return begin({
    type: "created",
    at: 0,
    gamePrefix: "",
    settings: {
      name: "T",
      system,
      roundCount,
      cycles: 1,
      online: true,
      firstColor: "white",
      game: {},
    },
    players: Array.from({ length: size }, (_, index) => entrant(index)),
  });
}

const player = fc.integer({ min: 1, max: 8 });
const board = fc.integer({ min: 1, max: 4 });
const points = fc.constantFrom(0, 0.5);
const result = fc.constantFrom(...BOARD_RESULTS);
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

/** Rounds are filled in as the event goes, and `finish` stands for a result on every board. */
const steps = fc.oneof(
  of("start-round", { absent: fc.array(fc.record({ player, points }), { maxLength: 1 }) }),
  of("start-round", { absent: fc.constant([]) }),
  of("finish", { result }),
  of("undo-round"),
  of("result", { board, result }),
  of("clear-result", { board }),
  of("pairing", {
    board,
    change: fc.record({ white: player, black: player, online: fc.boolean() }, { requiredKeys: [] }),
  }),
  of("absence", { player, points }),
  of("enter", { entrant: player.map(entrant) }),
  of("edit-player", { player, edit: fc.record({ withdrawn: fc.boolean() }) }),
);

function commandsOf(step, { rounds }) {
  const round = step.type === "start-round" ? rounds.length + 1 : Math.max(rounds.length, 1);
  if (step.type !== "finish") return [{ ...step, round }];
  return (rounds.at(-1)?.boards ?? []).map(({ board }) => ({
    ...step,
    type: "result",
    round,
    board,
  }));
}

test.each(["swiss", "round-robin"])("whatever the organiser of a %s does", async (system) => {
  const seen = new Set();
  const run = (size, plan) => {
    let tournament = newTournament(system, size);
    const [everOpened, rooms] = [new Set(), new Set()];
    for (const step of plan) {
      for (const command of commandsOf(step, tournament)) {
        const { value: change } = decide(tournament, command, CALM);
        if (!change) continue;
        seen.add(change.type);
        for (const { type, game } of errandsOf(tournament, change)) {
          expect(type === "open" ? !everOpened.has(game) : rooms.has(game), "ids").toBe(true);
          if (type === "open") for (const set of [everOpened, rooms]) set.add(game);
          if (type === "delete") rooms.delete(game);
        }
        tournament = apply(tournament, { ...change, at: 0 });
        expect(decide(tournament, command, CALM), "a repeat").toEqual({ ok: true, value: null });
      }
      const boards = tournament.rounds.flatMap((round) => round.boards);
      expect(new Set(boards.flatMap(({ game }) => game ?? [])), "rooms").toEqual(rooms);
      for (const round of tournament.rounds) {
        const named = [...pairedIn(round), ...round.absent.map((each) => each.player)];
        expect(new Set(named).size, "each player once").toBe(named.length);
      }
    }
    expect(formatTrf(tournament)).not.toMatch(/undefined|NaN| {3}0 [wb]/);
  };
  const plans = fc.array(steps, { minLength: 20, maxLength: 40 });
  await fc.assert(fc.property(fc.integer({ min: 2, max: 7 }), plans, run), {
    seed: 16,
    numRuns: 100,
  });
  expect([...seen]).toEqual(expect.arrayContaining(["pair", "re-pair", "undo", "rule", "enter"]));
});

test("a score of 100 or more leaves the report's later columns in their places", () => {
  const rounds = Array.from({ length: 101 }, (_, index) => ({
    number: index + 1,
    startedAt: 0,
    bye: null,
    absent: [],
    boards: [{ board: 1, white: 1, black: 2, result: index === 0 ? "1/2-1/2" : "1-0" }],
  }));
  const report = formatTrf({ ...newTournament("round-robin", 2), rounds });
  expect(report.match(/^001.*/gm).map((line) => line.slice(79, 99))).toEqual([
    " 100.5   1     2 w =",
    "  0.5    2     1 b =",
  ]);
});
