// A knockout on the usual seeded bracket. A drawn pair plays again, with the colours swapped.
import type { Match, RoundBoard, Standing } from "../../../protocol/tournament.ts";
import { type Pair, playsAt, winnerOf } from "../../pairing/cards.ts";
import { ranked } from "../../pairing/ranking.ts";
import { addBoards, allBoards, type Board, fixedSeeding, type TournamentState } from "../state.ts";
import type { Deadline, Results, SystemRules } from "./system.ts";

export const knockout: SystemRules = {
  bracket: bracketOf,
  rounds: {
    isFixed: true,
    byePoints: 0,
    count: (tournament) => depthFor(fixedSeeding(tournament).length),
    pair(tournament) {
      const matches = bracketIn(tournament)[tournament.rounds.length];
      const boards = matches.flatMap(({ players: [upper, lower] }, index) =>
        upper && lower ? seat(tournament, upper, lower, index) : [],
      );
      const byes = matches.flatMap(({ bye, winner }) => (bye && winner) || []);
      return { bye: null, byes, boards };
    },
  },
  seeding: fixedSeeding,
  isFinished: (tournament) => Boolean(bracketIn(tournament).at(-1)?.[0].winner),
  nextDeadline,
  reportType: () => ["Knockout", "CUSTOM_KNOCKOUT"],
};

/** A point for each round that she has come through, so both losing semi-finalists are third. */
export function standings(results: Results): Standing[] {
  const winners = bracketOf(results).flatMap((round) => round.map(({ winner }) => winner));
  const points = (player: number) => winners.filter((winner) => winner === player).length;
  return ranked([
    results.seeding.map((player) => ({ player, points: points(player), tiebreaks: {} })),
  ]);
}

function depthFor(playerCount: number): number {
  return Math.ceil(Math.log2(Math.max(playerCount, 2)));
}

/** The seeds from top to bottom, as in 1 8 4 5 2 7 3 6. The best two can meet only in the final. */
function seedsFor(depth: number): number[] {
  if (depth === 0) return [1];
  return seedsFor(depth - 1).flatMap((seed) => [seed, 2 ** depth + 1 - seed]);
}

/** The first game that somebody won decides. Without one, the organiser may have named the winner. */
export function winnerOfMatch(boards: readonly RoundBoard[]): number | null {
  for (const board of boards) {
    if (!board.result) break;
    const winner = winnerOf(board);
    if (winner) return winner;
  }
  return boards.at(0)?.winner ?? null;
}

export function bracketOf({ seeding, rounds }: Pick<Results, "seeding" | "rounds">): Match[][] {
  const bracket: Match[][] = [];
  let places = seedsFor(depthFor(seeding.length)).map((seed) => seeding.at(seed - 1) ?? null);
  while (places.length > 1) {
    const [round, next] = [rounds.at(bracket.length), rounds.at(bracket.length + 1)];
    const matches = Array.from({ length: places.length / 2 }, (_, index): Match => {
      const players = [places[2 * index], places[2 * index + 1]];
      const boards = round?.boards.filter((board) => playsAt(board, players[0])) ?? [];
      const bye = bracket.length === 0 && players[1] === null;
      // Whoever was paired in the next round has gone through, even if a game is corrected later.
      const advanced = players.find((id) => next?.boards.some((board) => playsAt(board, id)));
      const winner = bye ? players[0] : (advanced ?? winnerOfMatch(boards));
      return { players, bye, boards: boards.map(({ board }) => board), winner };
    });
    bracket.push(matches);
    places = matches.map(({ winner }) => winner);
  }
  return bracket;
}

function bracketIn(tournament: TournamentState): Match[][] {
  return bracketOf({ seeding: fixedSeeding(tournament), rounds: tournament.rounds });
}

/** White goes to whoever has had it less. Otherwise the colours alternate down the bracket. */
function seat(tournament: TournamentState, upper: number, lower: number, index: number): Pair {
  const { settings } = tournament;
  const boards = allBoards(tournament);
  const balance = (id: number): number =>
    boards.filter(({ white }) => white === id).length -
    boards.filter(({ black }) => black === id).length;
  const lead = balance(upper) - balance(lower);
  const isUpperWhite =
    lead === 0 ? (settings.firstColor === "white") === (index % 2 === 0) : lead < 0;
  return isUpperWhite ? { white: upper, black: lower } : { white: lower, black: upper };
}

function isDraw({ result }: Board): boolean {
  return result === "1/2-1/2";
}

/** At once: a drawn pair gets another board, and loses it if the draw is corrected or decided. */
function nextDeadline(tournament: TournamentState): Deadline | null {
  const round = tournament.rounds.at(-1);
  if (!round) return null;
  for (const { white } of round.boards) {
    const boards = round.boards.filter((board) => playsAt(board, white));
    const [earlier, last] = [boards.slice(0, -1), boards[boards.length - 1]];
    const isOpen = !boards[0].winner && earlier.every(isDraw);
    if (isOpen && isDraw(last)) {
      const replay = { white: last.black, black: last.white };
      return { at: 0, change: () => addBoards(tournament, [replay], last.game !== null) };
    }
    if (!isOpen && !last.result && earlier.length > 0) {
      return {
        at: 0,
        change: () => ({ type: "remove-board", round: round.number, board: last.board }),
      };
    }
  }
  return null;
}
