import { DAY, MINUTE } from "../../protocol/time.ts";
import type { Absence, BoardResult } from "../../protocol/tournament.ts";
import { playsAt, winnerOf } from "../pairing/cards.ts";
import type {
  AbsenceChange,
  BoardsAdded,
  Created,
  Entrant,
  Place,
  Reported,
  TournamentEvent,
} from "./events.ts";
import type { Board, Player, Round, TournamentState } from "./state.ts";

type Effect = Partial<TournamentState>;

function enrol(entrant: Entrant, index: number): Player {
  return { ...entrant, id: index + 1, withdrawn: false, linkNumber: 1, requests: 0 };
}

export function begin({ type: _, at, ...setup }: Created): TournamentState {
  return {
    ...setup,
    seq: 0,
    players: setup.players.map(enrol),
    rounds: [],
    plannedAbsences: setup.plannedAbsences ?? [],
    challenges: [],
    organiserLinkNumber: 1,
    createdAt: at,
    updatedAt: at,
    endsAt: null,
    isEnded: false,
  };
}

/** Never pairs or judges again, so a later fix to the rules cannot change a stored event. */
export function apply(tournament: TournamentState, event: TournamentEvent): TournamentState {
  return {
    ...tournament,
    ...effectOf(tournament, event),
    seq: tournament.seq + 1,
    updatedAt: event.at,
  };
}

function effectOf(tournament: TournamentState, event: TournamentEvent): Effect {
  const { players, rounds, settings, plannedAbsences, challenges } = tournament;
  switch (event.type) {
    case "pair": {
      const { type: _, at: startedAt, ...round } = event;
      const number = rounds.length + 1;
      return {
        rounds: [...rounds, { number, startedAt, lastBoard: round.boards.length, ...round }],
        plannedAbsences: plannedAbsences.filter((each) => each.round !== number),
        endsAt: settings.minutes ? startedAt + settings.minutes * MINUTE : null,
      };
    }
    case "undo": {
      const round = rounds.length;
      const absences = absencesIn(rounds[round - 1], players).map((each) => ({ round, ...each }));
      return { rounds: rounds.slice(0, -1), plannedAbsences: [...absences, ...plannedAbsences] };
    }
    case "add-boards":
      return withBoards(tournament, event, event.at);
    case "remove-board":
      return inRound(tournament, event.round, ({ boards }) => ({
        boards: boards.filter(({ board }) => board !== event.board),
      }));
    case "re-pair":
      return inRound(tournament, event.round, ({ boards }) => ({
        bye: event.bye,
        boards: boards.map((old) => event.boards.find(({ board }) => board === old.board) ?? old),
      }));
    case "rule":
      return atBoard(tournament, event, (board) => ({
        ...withResult(tournament, board, event.result, event.at),
        ruled: true,
      }));
    case "report":
      return atBoard(tournament, event, (board) => withReport(tournament, board, event, event.at));
    case "game-deleted":
      return atBoard(tournament, event, ({ result }) => ({
        game: null,
        gameDeleted: true,
        ...(!result && { report: undefined, plies: undefined }),
      }));
    case "winner":
      return atBoard(tournament, event, () => ({ winner: event.player ?? undefined }));
    case "absence":
      return withAbsence(tournament, event);
    case "enter": {
      const player = { ...enrol(event.entrant, players.length), enteredLate: rounds.length > 0 };
      return { players: [...players, player] };
    }
    case "edit-player": {
      const { player, edit } = event;
      return {
        ...forPlayer(tournament, player, ({ linkNumber, rating, requests }) => ({
          ...edit,
          ...(edit.rating !== undefined && edit.rating !== rating && { seededAs: null }),
          ...(edit.withdrawn === false && { requests: requests + 1 }),
          linkNumber: linkNumber + (edit.tokenHash ? 1 : 0),
          ...(edit.withdrawn && { readyAt: undefined }),
        })),
        challenges: challenges.filter(
          ({ from, to }) => !edit.withdrawn || ![from, to].includes(player),
        ),
      };
    }
    case "ready":
      return forPlayer(tournament, event.player, ({ requests }) => ({
        readyAt: event.isReady ? event.at : undefined,
        paused: !event.isReady,
        requests: requests + 1,
      }));
    case "challenge": {
      const { from, to, at } = event;
      const expiresAt = at + (settings.challengeDays ?? 0) * DAY;
      return {
        ...forPlayer(tournament, from, ({ requests }) => ({ requests: requests + 1 })),
        challenges: [...challenges, { id: tournament.seq + 1, from, to, expiresAt }],
      };
    }
    case "withdraw-challenge":
      return { challenges: challenges.filter(({ id }) => id !== event.id) };
    case "edit":
      return { settings: { ...settings, ...event.edit } };
    case "organiser":
      return {
        organiserHash: event.tokenHash,
        organiserLinkNumber: tournament.organiserLinkNumber + 1,
      };
    case "downtime":
      return {
        endsAt: tournament.endsAt && tournament.endsAt + event.duration,
        challenges: challenges.map((each) => ({
          ...each,
          expiresAt: each.expiresAt + event.duration,
        })),
      };
    case "end": {
      // A knockout plays its round to the end, so none of its games is late.
      const hasCutOff = settings.minutes || settings.reach;
      const endsAt = hasCutOff ? Math.min(event.at, tournament.endsAt ?? Infinity) : null;
      return { isEnded: true, endsAt, challenges: [] };
    }
  }
}

/** Where the pairings are fixed, an absence is stored as a forfeit that came with the pairing. */
function absencesIn({ absent, boards }: Round, players: readonly Player[]): Absence[] {
  const forfeited = boards
    .filter(({ result, game }) => result && !game)
    .flatMap((board) => [board.white, board.black].filter((id) => id !== winnerOf(board)))
    .filter((id) => !players[id - 1].withdrawn);
  return [...absent, ...forfeited.map((player) => ({ player, points: 0 }))];
}

function withAbsence(
  tournament: TournamentState,
  { round, player, points }: AbsenceChange,
): Effect {
  const added = points === null ? [] : [{ player, points }];
  if (round <= tournament.rounds.length) {
    return inRound(tournament, round, ({ absent }) => ({
      absent: [...absent.filter((each) => each.player !== player), ...added],
    }));
  }
  const others = tournament.plannedAbsences.filter(
    (each) => each.round !== round || each.player !== player,
  );
  return { plannedAbsences: [...others, ...added.map((each) => ({ round, ...each }))] };
}

/** A new board takes its players out of the queue, and settles a challenge between them. */
function withBoards(tournament: TournamentState, event: BoardsAdded, at: number): Effect {
  const added = event.boards.map((board) => ({
    ...board,
    addedAt: at,
    initialFen: event.initialFen,
    ...withResult(tournament, board, board.result, at),
  }));
  return {
    ...inRound(tournament, tournament.rounds.length, ({ boards, lastBoard, keys = [] }) => ({
      boards: [...boards, ...added],
      lastBoard: lastBoard + added.length,
      keys: [...keys, ...added.flatMap(({ key }) => key ?? [])],
    })),
    players: tournament.players.map((player) =>
      player.readyAt !== undefined && added.some((board) => playsAt(board, player.id))
        ? { ...player, readyAt: undefined }
        : player,
    ),
    challenges: tournament.challenges.filter(
      ({ from, to }) => !added.some((board) => playsAt(board, from) && playsAt(board, to)),
    ),
  };
}

/** A correction keeps the time and the order of the first result. */
function withResult(
  { seq, endsAt }: TournamentState,
  board: Board,
  result: BoardResult | null,
  endedAt: number,
): Partial<Board> {
  if (!result || board.order) return { result };
  return {
    result,
    order: seq + 1,
    endedAt,
    ...(endedAt >= (endsAt ?? Infinity) && { late: true }),
  };
}

function withReport(
  tournament: TournamentState,
  board: Board,
  { result, position, endedAt, overrules }: Reported,
  at: number,
): Partial<Board> {
  const heard = { report: { result, position }, plies: position.ply };
  if (board.ruled && !overrules) return heard;
  return {
    ...heard,
    ...withResult(tournament, board, result, endedAt ?? at),
    ruled: undefined,
    ...(result && !overrules && { playedOut: true }),
  };
}

function forPlayer(
  { players }: TournamentState,
  id: number,
  change: (player: Player) => Partial<Player>,
): Effect {
  return { players: players.with(id - 1, { ...players[id - 1], ...change(players[id - 1]) }) };
}

function inRound(
  { rounds }: TournamentState,
  number: number,
  change: (round: Round) => Partial<Round>,
): Effect {
  return {
    rounds: rounds.with(number - 1, { ...rounds[number - 1], ...change(rounds[number - 1]) }),
  };
}

function atBoard(
  tournament: TournamentState,
  place: Place,
  change: (board: Board) => Partial<Board>,
): Effect {
  return inRound(tournament, place.round, ({ boards }) => ({
    boards: boards.map((each) =>
      each.board === place.board ? { ...each, ...change(each) } : each,
    ),
  }));
}
