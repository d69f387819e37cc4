import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cardOf } from "../../../src/core/pairing/cards.ts";
import { pairSwiss } from "../../../src/core/pairing/dutch.ts";
import { standings as swissStandings } from "../../../src/core/tournament/systems/swiss.ts";
import tournaments from "../../data/swiss.json";

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const boardsOf = ({ boards }) => boards.map(({ white, black }) => `${white}-${black}`);

// Paired by bbpPairings 6, with tie-breaks by Gacrux 1.9.57.
it.each(tournaments.map((tournament, index) => [index, tournament]))(
  "tournament %i is paired and ranked as other programs do",
  (_, { ratings, firstColor, final, ...given }) => {
    const seeding = numbers(ratings.length);
    const rounds = given.rounds.map(({ bye, absent, boards }) => ({
      bye,
      absent: absent.map(([player, points]) => ({ player, points })),
      boards: boards.map(([white, black, result]) => ({ white, black, result })),
    }));
    for (const [index, round] of rounds.entries()) {
      const playing = seeding.filter((id) => !round.absent.some(({ player }) => player === id));
      const earlier = rounds.slice(0, index);
      const roundCount = rounds.length;
      const pairing = pairSwiss({ seeding, rounds: earlier, playing, roundCount, firstColor });
      expect([pairing.bye, boardsOf(pairing).sort()]).toEqual([round.bye, boardsOf(round).sort()]);
    }
    const standings = swissStandings({ seeding, rounds, plannedAbsences: [] })
      .sort((a, b) => a.player - b.player)
      .map(({ points, tiebreaks: t }) => [points, t.buchholzCut1, t.buchholz, t.sonnebornBerger]);
    expect(standings).toEqual(final);
  },
);

/**
 * Pairs players 1, 2, ... with these cards, such as "w1 b= w0^": the colour, the result, and ^ for
 * a float up. Each game was against a different outsider, whose absences gave her the right score.
 */
function pairCards(cards, roundCount) {
  const rounds = cards[0].split(" ").map(() => ({ bye: null, absent: [], boards: [] }));
  const seeding = numbers(cards.length);
  for (const [index, card] of cards.entries()) {
    let score = 0;
    for (const [round, [color, result, float]] of card.split(" ").entries()) {
      const [player, outsider] = [index + 1, seeding.push(seeding.length + 1)];
      if (round > 0) rounds[0].absent.push({ player: outsider, points: score + (float ? 0.5 : 0) });
      const [white, black] = color === "w" ? [player, outsider] : [outsider, player];
      const decisive = (color === "w") === (result === "1") ? "1-0" : "0-1";
      rounds[round].boards.push({ white, black, result: result === "=" ? "1/2-1/2" : decisive });
      score += result === "=" ? 0.5 : Number(result);
    }
  }
  const playing = numbers(cards.length);
  const pairing = pairSwiss({ seeding, rounds, playing, roundCount, firstColor: "white" });
  return pairing?.boards.map(({ white, black }) => [white, black].sort().join("+")) ?? null;
}

describe("criteria that those tournaments never turn on", () => {
  const alternating = "b1 w1 b1 w1";

  it("topscorers who need one colour meet in the last round only", () => {
    expect(pairCards(["w1 w1", "w1 w1"], 3)).toEqual(["1+2"]);
    expect(pairCards(["w1 w1", "w1 w1"], 4)).toBeNull();
    expect(pairCards(["w= w=", "w= w="], 3)).toBeNull();
  });

  it.each([
    ["C10: a third White more than Blacks", "w1 w1 b1 w1"],
    ["C11: a third White running", "b1 b1 w1 w1"],
  ])("%s is avoided", (_, card) => {
    expect(pairCards(Array(4).fill(alternating), 5)).toEqual(["1+3", "2+4"]);
    expect(pairCards([card, alternating, card, alternating], 5)).toEqual(["1+4", "2+3"]);
  });

  it("C17: whoever floated up two rounds ago is passed over", () => {
    const [leader, level] = ["w= b= w1", "w= b= w="];
    expect(pairCards([leader, level, level, level], 9)).toEqual(["1+2", "3+4"]);
    expect(pairCards([leader, "w= b=^ w=", level, level], 9)).toEqual(["1+3", "2+4"]);
  });
});

it("whatever the results and absences, every round is legal, and is refused only if none is", async () => {
  const results = fc.constantFrom("1-0", "1-0", "0-1", "0-1", "1/2-1/2", "+/-", "-/+", "-/-");
  const event = [fc.integer({ min: 2, max: 10 }), fc.gen()] as const;
  let refused = 0;
  const property = fc.property(...event, (size, draw) => {
    const seeding = numbers(size);
    const rounds = [];
    while (rounds.length < 9) {
      const playing = seeding.filter(() => draw(fc.nat, 9) < 9);
      const card = (id) => cardOf(id, rounds, 1);
      const games = (id) => card(id).filter(({ kind }) => kind === "game");
      const mayHaveBye = (id) => !card(id).some((e) => e.kind !== "game" && e.points === 1);
      const mayPlay = (id, color) => {
        const colors = games(id).map((game) => game.color);
        const balance = 2 * colors.filter((had) => had === color).length - colors.length;
        return balance < 2 && !(colors.at(-1) === color && colors.at(-2) === color);
      };
      const isLegal = (white, black) =>
        !games(white).some(({ opponent }) => opponent === black) &&
        mayPlay(white, "white") &&
        mayPlay(black, "black");
      const canPair = ([first, ...rest]) =>
        first === undefined ||
        (rest.length % 2 === 0 && mayHaveBye(first) && canPair(rest)) ||
        rest.some(
          (other) =>
            (isLegal(first, other) || isLegal(other, first)) &&
            canPair(rest.filter((id) => id !== other)),
        );

      const pairing = pairSwiss({ seeding, rounds, playing, roundCount: 20, firstColor: "black" });
      expect(pairing !== null).toBe(canPair(playing));
      if (!pairing) return void refused++;
      const { bye, boards } = pairing;
      const named = [
        ...boards.flatMap(({ white, black }) => [white, black]),
        ...(bye ? [bye] : []),
      ];
      expect(named.sort((a, b) => a - b)).toEqual(playing);
      expect(boards.filter(({ white, black }) => !isLegal(white, black))).toEqual([]);
      if (bye) expect(mayHaveBye(bye)).toBe(true);
      const played = boards.map((board) => ({ ...board, result: draw(() => results) }));
      rounds.push({ bye, absent: [], boards: played });
    }
  });
  await fc.assert(property, { seed: 2026, numRuns: 150 });
  expect(refused).toBeGreaterThan(10);
});
