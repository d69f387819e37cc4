// A ladder: whoever beats a player above her takes that place, and those between move down one.
import type { Standing } from "../../../protocol/tournament.ts";
import { entryAt, playsAt, pointsOf, winnerOf } from "../../pairing/cards.ts";
import { addBoards, byRating, emptyRound } from "../state.ts";
import type { Results, SystemRules } from "./system.ts";

export const ladder: SystemRules = {
  rounds: null,
  /** Newcomers join at the bottom. */
  seeding: ({ players }) => [
    ...byRating(players.filter(({ enteredLate }) => !enteredLate)),
    ...players.filter(({ enteredLate }) => enteredLate).map(({ id }) => id),
  ],
  reportType: () => ["Ladder", "CUSTOM_SWISS"],
  nextDeadline(tournament) {
    if (tournament.rounds.length === 0) return { at: 0, change: () => emptyRound(tournament) };
    // Each has as long to be answered, so the oldest runs out first.
    const oldest = tournament.challenges.at(0);
    if (!oldest) return null;
    const forfeit = { white: oldest.from, black: oldest.to, result: "+/-" } as const;
    return { at: oldest.expiresAt, change: () => addBoards(tournament, [forfeit]) };
  },
};

/** The order is worked out from all results again, so a correction reaches every later place. */
export function standings({ players, seeding, rounds }: Results): Standing[] {
  const games = (rounds.at(0)?.boards ?? [])
    .filter(({ result, late }) => result && !late)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  const rungs = [...seeding];
  for (const game of games) {
    const winner = winnerOf(game);
    if (!winner) continue;
    const prize = Math.min(rungs.indexOf(game.white), rungs.indexOf(game.black));
    rungs.splice(rungs.indexOf(winner), 1);
    rungs.splice(prize, 0, winner);
  }
  const hasLeft = (id: number): number => Number(players[id - 1].withdrawn);
  return rungs
    .sort((a, b) => hasLeft(a) - hasLeft(b))
    .map((player, index) => {
      const hers = games.filter((game) => playsAt(game, player));
      const points = pointsOf(hers.map((game) => entryAt(game, player)));
      return { player, rank: index + 1, points, tiebreaks: {} };
    });
}

/** The players whose places a player can challenge for, the highest first. */
export function withinReach(
  standings: readonly Standing[],
  reach: number,
  player: number,
): number[] {
  const place = standings.findIndex((each) => each.player === player);
  return standings.slice(Math.max(0, place - reach), Math.max(0, place)).map((each) => each.player);
}
