// An arena: for a set time, whoever is ready is paired with someone near her in the standings.
import { SECOND } from "../../../protocol/time.ts";
import { type RoundBoard, type Standing, TOURNAMENT_LIMITS } from "../../../protocol/tournament.ts";
import { entryAt, type Pair, playsAt, sum } from "../../pairing/cards.ts";
import { heaviestPerfectMatching } from "../../pairing/matching.ts";
import { ranked, type Unranked } from "../../pairing/ranking.ts";
import {
  addBoards,
  type Board,
  byRating,
  gamesOf,
  isInProgress,
  type Player,
  type TournamentState,
} from "../state.ts";
import type { Deadline, Results, SystemRules } from "./system.ts";

const SHORTEST_DRAW = 20;
/** Once two can be paired, others get this long to join the queue, which makes for nearer pairs. */
const GATHERING_TIME = 1.5 * SECOND;
/** How long after her game a player is expected back in the queue, unless she has paused. */
const TIME_TO_RETURN = 15 * SECOND;

export const arena: SystemRules = {
  rounds: null,
  seeding: ({ players }) => byRating(players),
  reportType: () => ["Arena", "CUSTOM_SWISS"],
  nextDeadline(tournament) {
    const { endsAt } = tournament;
    if (endsAt === null) return null;
    const change: Deadline["change"] = (now) =>
      now >= endsAt ? { type: "end" } : addBoards(tournament, pair(tournament));
    return { at: Math.min(endsAt, nextPairingAt(tournament)), change };
  },
};

/** Each player's games, oldest first. */
function gamesByPlayer<Game extends Pair>(games: readonly Game[]): (player: number) => Game[] {
  const byPlayer: Game[][] = [];
  for (const game of games) {
    for (const id of [game.white, game.black]) {
      byPlayer[id] ??= [];
      byPlayer[id].push(game);
    }
  }
  return (player) => byPlayer[player] ?? [];
}

export function standings({ seeding, rounds }: Pick<Results, "seeding" | "rounds">): Standing[] {
  const counted = rounds.at(0)?.boards.filter(({ result, late }) => result && !late) ?? [];
  const gamesOf = gamesByPlayer(counted);
  return ranked([seeding.map((player) => scoreOf(player, gamesOf(player)))]);
}

/** A win is 2 and a draw 1, doubled after two wins running. A very short draw is 0. */
function scoreOf(player: number, games: readonly RoundBoard[]): Unranked {
  const scores: number[] = [];
  let wins = 0;
  let winsRunning = 0;
  for (const game of games) {
    const { points, plies = Infinity } = entryAt(game, player);
    const isShortDraw = points === 0.5 && plies < SHORTEST_DRAW;
    scores.push(isShortDraw ? 0 : points * (winsRunning >= 2 ? 4 : 2));
    winsRunning = points === 1 ? winsRunning + 1 : 0;
    if (points === 1) wins++;
  }
  return { player, points: sum(scores), tiebreaks: { wins }, scores, streak: winsRunning >= 2 };
}

interface Attendee extends Player {
  readonly lastGame: Board | undefined;
  readonly isPlaying: boolean;
  /** Whites less Blacks. */
  readonly balance: number;
  /** Since when she could have been paired. Infinity if she cannot be. */
  readonly waitingSince: number;
}

/** Those who have waited longest come first. */
function attendeesOf(tournament: TournamentState): Attendee[] {
  const gamesOfPlayer = gamesByPlayer(gamesOf(tournament));
  const attendees = tournament.players.map((player) => {
    const games = gamesOfPlayer(player.id);
    const lastGame = games.at(-1);
    const isPlaying = games.some(isInProgress);
    const freeAt = isPlaying ? Infinity : (lastGame?.endedAt ?? tournament.rounds[0].startedAt);
    const balance = sum(games.map(({ white }) => (white === player.id ? 1 : -1)));
    const waitingSince = Math.max(player.readyAt ?? Infinity, freeAt);
    return { ...player, lastGame, isPlaying, balance, waitingSince };
  });
  return attendees.sort((a, b) => a.waitingSince - b.waitingSince || 0);
}

function isWaiting({ waitingSince }: Attendee): boolean {
  return waitingSince < Infinity;
}

function haveJustMet(one: Attendee, other: Attendee): boolean {
  const isLastOpponent = ({ lastGame }: Attendee, { id }: Attendee): boolean =>
    lastGame !== undefined && playsAt(lastGame, id);
  return isLastOpponent(one, other) || isLastOpponent(other, one);
}

/** Until when a player who is not waiting may still join the queue. */
function expectedUntil({ withdrawn, paused, isPlaying, lastGame }: Attendee): number {
  if (withdrawn || paused) return 0;
  return isPlaying ? Infinity : (lastGame?.endedAt ?? 0) + TIME_TO_RETURN;
}

function nextPairingAt(tournament: TournamentState): number {
  if (tournament.rounds[0].lastBoard >= TOURNAMENT_LIMITS.games) return Infinity;
  const attendees = attendeesOf(tournament);
  const waiting = attendees.filter(isWaiting);
  if (waiting.length < 2) return Infinity;
  const firstToFit = waiting.find((one, index) =>
    waiting.slice(0, index).some((other) => !haveJustMet(one, other)),
  );
  if (firstToFit) return firstToFit.waitingSince + GATHERING_TIME;
  // Only the two players of one game are waiting. They meet again if nobody else is taking part.
  const others = attendees.filter((each) => !isWaiting(each));
  return Math.max(waiting[1].waitingSince + GATHERING_TIME, ...others.map(expectedUntil));
}

/** Outweighs the costs of all other pairs together. */
const REMATCH_COST = 1e15;

/** The pairs that cost least in all. In an odd queue, a latecomer is the likeliest to wait on. */
function pair(tournament: TournamentState): Pair[] {
  const waiting = attendeesOf(tournament).filter(isWaiting);
  const table = standings({ seeding: byRating(tournament.players), rounds: tournament.rounds });
  const places = new Map(table.map(({ player }, place) => [player, place]));
  const placeOf = ({ id }: Attendee): number => places.get(id) ?? 0;
  const cost = (one: Attendee, other: Attendee): number => {
    if (haveJustMet(one, other)) return REMATCH_COST;
    // Of two who are owed the same colour, one will not get it.
    const isClash = one.balance * other.balance > 0;
    const owed = isClash ? Math.min(Math.abs(one.balance), Math.abs(other.balance), 10) : 0;
    return 2 * Math.abs(placeOf(one) - placeOf(other)) + owed ** 4;
  };
  const costOfWaiting = (index: number): number =>
    Math.round((waiting[waiting.length - 1].waitingSince - waiting[index].waitingSince) / SECOND);

  const indexes = Array.from(
    { length: waiting.length + (waiting.length % 2) },
    (_, index) => index,
  );
  const weights = indexes.map((a) =>
    indexes.map((b) => {
      if (a === b) return null;
      const isOddOneOut = Math.max(a, b) === waiting.length;
      return -BigInt(isOddOneOut ? costOfWaiting(Math.min(a, b)) : cost(waiting[a], waiting[b]));
    }),
  );
  const partners = heaviestPerfectMatching(weights) ?? [];
  return waiting
    .flatMap((one, index) => {
      const other = waiting.at(partners[index]);
      return other && placeOf(one) < placeOf(other) ? [[one, other]] : [];
    })
    .filter(([one, other]) => waiting.length === 2 || !haveJustMet(one, other))
    .sort(([a], [b]) => placeOf(a) - placeOf(b))
    .map(([higher, lower]) => seat(higher, lower));
}

/** White goes to whoever has had it less, and then to whoever had Black last. */
function seat(higher: Attendee, lower: Attendee): Pair {
  const hadWhite = ({ id, lastGame }: Attendee): number => Number(lastGame?.white === id);
  const lead = higher.balance - lower.balance || hadWhite(higher) - hadWhite(lower);
  return lead > 0 ? { white: lower.id, black: higher.id } : { white: higher.id, black: lower.id };
}
