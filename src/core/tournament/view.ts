import type {
  BoardPosition,
  LadderChallenge,
  RoundBoard,
  Tournament,
  TournamentPlayer,
  TournamentSummary,
} from "../../protocol/tournament.ts";
import { clocksAt, runningClock } from "../game/clock.ts";
import type { GameState } from "../game/state.ts";
import { takesEntries } from "./players.ts";
import { type Board, type Challenge, gamesOf, type Player, type TournamentState } from "./state.ts";
import { resultsOf, roundCountOf, statusOf, systemOf } from "./systems/index.ts";
import { tablesOf } from "./systems/tables.ts";

/** Leaves out the fields that are not set. */
function given<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  return Object.fromEntries(entries) as Partial<Fields>;
}

function iso(time: number): string {
  return new Date(time).toISOString();
}

export function viewSummary(tournament: TournamentState): TournamentSummary {
  const { id, settings, players, createdAt } = tournament;
  return {
    id,
    name: settings.name,
    system: settings.system,
    status: statusOf(tournament),
    playerCount: players.length,
    roundCount: roundCountOf(tournament),
    ...(takesEntries(tournament) && { entriesOpen: true }),
    ...(settings.group && { group: settings.group }),
    createdAt: iso(createdAt),
  };
}

/** A game is named only once its room exists, so that no client opens a missing game. */
export function viewBoard(
  tournament: TournamentState,
  { board, white, black, game, result, winner, order, plies, late }: Board,
  unopened: ReadonlySet<string>,
): RoundBoard {
  return {
    ...{ board, white, black, game, result },
    ...(game && unopened.has(game) && { game: null, opening: true }),
    ...given(systemOf(tournament).rounds ? { winner } : { order, plies, late }),
  };
}

export function viewPlayer(
  { settings }: TournamentState,
  player: Player,
  isForOrganiser = false,
): TournamentPlayer {
  const { id, name, rating, member, withdrawn, linkNumber, fideId, title, federation } = player;
  const { birthDate, sex, readyAt, paused = false } = player;
  return {
    ...{ id, name, rating, member: member?.id ?? null, withdrawn, linkNumber },
    ...given({ fideId, title, federation, ...(isForOrganiser && { birthDate, sex }) }),
    ...(settings.minutes && { ready: readyAt !== undefined, paused }),
  };
}

export function viewChallenge(challenge: Challenge): LadderChallenge {
  return { ...challenge, expiresAt: iso(challenge.expiresAt) };
}

export function viewTournament(
  tournament: TournamentState,
  unopened: ReadonlySet<string>,
  isForOrganiser = false,
): Tournament {
  const { settings, endsAt, challenges } = tournament;
  const { online, graceSeconds, game, minutes, reach, challengeDays } = settings;
  const { city, federation, chiefArbiter, roundDates } = settings;
  const results = resultsOf(tournament);
  const viewBoards = (boards: readonly Board[]): RoundBoard[] =>
    boards.map((board) => viewBoard(tournament, board, unopened));
  const hasRounds = systemOf(tournament).rounds !== null;
  return {
    ...viewSummary(tournament),
    seq: tournament.seq,
    online,
    variant: game.variant,
    ...(game.rules && { rules: game.rules }),
    timeControl: game.timeControl,
    rated: game.rated ?? false,
    graceSeconds,
    ...given({ city, federation, chiefArbiter, roundDates }),
    ...(minutes && { minutes, endsAt: endsAt === null ? null : iso(endsAt) }),
    ...(reach && { reach, challengeDays, challenges: challenges.map(viewChallenge) }),
    organiserLinkNumber: tournament.organiserLinkNumber,
    players: tournament.players.map((player) => viewPlayer(tournament, player, isForOrganiser)),
    seeding: [...results.seeding],
    rounds: (hasRounds ? tournament.rounds : []).map(({ number, bye, byes, absent, boards }) => ({
      number,
      bye,
      ...(byes && { byes: [...byes] }),
      absent: [...absent],
      boards: viewBoards(boards),
    })),
    ...(!hasRounds && { games: viewBoards(gamesOf(tournament)) }),
    plannedAbsences: [...tournament.plannedAbsences],
    ...tablesOf(settings.system, results),
  };
}

export function viewPosition(game: GameState, now: number): BoardPosition {
  const last = game.moves.at(-1);
  const clocks = clocksAt(game, now);
  return {
    game: game.id,
    seq: game.seq,
    fen: game.fen,
    ply: game.moves.length,
    lastMove: last ? { uci: last.uci, san: last.san } : null,
    clock: clocks && { ...clocks, running: runningClock(game) },
  };
}
