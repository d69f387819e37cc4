import { expect, it } from "vitest";
import { PureEvent } from "../../support/events.ts";

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

function playOut(event) {
  while (event.view.status !== "over") event.playRound();
  return event.view.rounds;
}

const schedule = (size, cycles) => playOut(new PureEvent("round-robin", size, { cycles }));
const boardsOf = ({ boards }) => boards.map(({ white, black }) => `${white}-${black}`);

it("six players follow the Berger table", () => {
  expect(schedule(6, 1).map((round) => boardsOf(round).join(" "))).toEqual([
    "1-6 2-5 3-4",
    "6-4 5-3 1-2",
    "2-6 3-1 4-5",
    "6-5 1-4 2-3",
    "3-6 4-2 5-1",
  ]);
});

it("of five, whoever would meet the sixth sits out", () => {
  expect(schedule(5, 1).map(({ bye }) => bye)).toEqual([1, 4, 2, 5, 3]);
});

it.each([2, 3, 4, 9, 16, 21])(
  "in a double event of %i, each has White once against each",
  (size) => {
    const rounds = schedule(size, 2);
    const all = numbers(size).flatMap((a) =>
      numbers(size).flatMap((b) => (a === b ? [] : `${a}-${b}`)),
    );
    expect(rounds.flatMap(boardsOf).sort()).toEqual(all.sort());
    for (const { bye, boards } of rounds) {
      const named = boards.flatMap(({ white, black }) => [white, black]).concat(bye ?? []);
      expect(named.sort((a, b) => a - b)).toEqual(numbers(size));
    }
  },
);

function expectNoColourThrice(rounds, size) {
  for (const player of numbers(size)) {
    const colours = rounds.flatMap(({ boards }) =>
      boards.flatMap(({ white, black }) => ({ [white]: "w", [black]: "b" })[player] ?? []),
    );
    expect(colours.join(""), `player ${player}`).not.toMatch(/www|bbb/);
  }
}

it.each([3, 4, 5, 6, 7, 8, 10])("of %i, nobody has one colour three times running", (size) => {
  expectNoColourThrice(schedule(size, 2), size);

  const extended = new PureEvent("round-robin", size);
  const roundCount = 2 * playOut(extended).length;
  extended.do({ type: "edit", edit: { roundCount } });
  expectNoColourThrice(playOut(extended), size);
});

it("a double event that the last release started keeps its schedule", () => {
  const event = new PureEvent("round-robin", 4, { cycles: 2 });
  const { schedule: _, ...first } = event.decide({ type: "start-round", round: 1 }).value;
  event.commit({ ...first, boards: first.boards.map((board) => ({ ...board, result: "1-0" })) });
  expect(playOut(event).map((round) => boardsOf(round).join(" "))).toEqual([
    ...["1-4 2-3", "4-3 1-2", "2-4 3-1"],
    ...["4-1 3-2", "3-4 2-1", "4-2 1-3"],
  ]);
});

it.each([
  [2, 1],
  [3, 2],
])("if player 6 beats player 1 and leaves after round %i, player %i wins", (lastRound, winner) => {
  const resultOf = ({ white, black }) => {
    const pair = [white, black].sort().join();
    if (pair === "1,2" || pair === "2,3") return "1/2-1/2";
    return white < black === (pair !== "1,6") ? "1-0" : "0-1";
  };
  const event = new PureEvent("round-robin", 6);
  for (const round of numbers(5)) {
    event.playRound(resultOf);
    if (round === lastRound)
      event.do({ type: "edit-player", player: 6, edit: { withdrawn: true } });
  }
  const { standings, rounds } = event.view;
  expect(standings[0].player).toBe(winner);
  expect(rounds[0].boards[0]).toMatchObject({ white: 1, black: 6, result: "0-1" });
  expect(standings.some(({ annulled }) => annulled)).toBe(lastRound === 2);
});
