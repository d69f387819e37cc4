import type { ByColor, Color } from "../../protocol/chess.ts";
import type { Game, Move, SeatedPlayer, State } from "../../protocol/game.ts";
import type { GameWithoutMoves } from "../../protocol/members.ts";
import type { ServerMessage } from "../../protocol/socket.ts";
import { claimOf, countRepetitions } from "../chess/index.ts";
import { sizeOf } from "../chess/notation/fen-text.ts";
import { FILE_NAMES, splitUci } from "../chess/vocabulary.ts";
import { movedMessage } from "../players/players.ts";
import { clocksAt, runningClock } from "./clock.ts";
import { type Attendance, claimableIn } from "./leaving.ts";
import { standingOffers } from "./offers.ts";
import { freeSeats, nicknameAt, type Seat } from "./seats.ts";
import {
  type GameRecord,
  type GameState,
  moverOf,
  NO_OFFERS,
  type PlayedMove,
  positionOf,
  statusOf,
} from "./state.ts";

export function viewPlayers(
  seats: ByColor<Seat>,
  online: Partial<ByColor<boolean>> = {},
  waits: Partial<ByColor<number>> = {},
): State["players"] {
  const view = (color: Color): SeatedPlayer | null => {
    const { player } = seats[color];
    if (!player) return null;
    const { name, computer, member } = player;
    return {
      name,
      nickname: nicknameAt(seats, color),
      computer,
      ...(member && { member }),
      online: online[color] || computer !== null,
      ...(color in waits && { claimableIn: waits[color] }),
    };
  };
  return { white: view("white"), black: view("black") };
}

export function viewOpenSeats(game: Pick<GameRecord, "result" | "seats">): Color[] {
  return game.result ? [] : freeSeats(game.seats, "open");
}

export function viewMove(game: GameRecord, ply: number, move: PlayedMove): Move {
  const { uci, san, clock } = move;
  const mover = nicknameAt(game.seats, moverOf(game, ply));
  const message = movedMessage(mover, landingSquare(move, game.settings.initialFen));
  return { ply, uci, san, message, clock };
}

/** Chess960's UCI names the rook's square for castling, where the message names the king's. */
export function landingSquare({ uci, san }: Pick<PlayedMove, "uci" | "san">, fen: string): string {
  const { to } = splitUci(uci);
  if (!san.startsWith("O-O")) return to;
  return FILE_NAMES[san.startsWith("O-O-O") ? 2 : sizeOf(fen).files - 2] + to.slice(1);
}

/** A live game is its archived view plus what only a room knows, so the two cannot drift apart. */
function viewRecord(game: GameRecord, position = positionOf(game)): State {
  return {
    seq: game.seq,
    status: statusOf(game),
    players: viewPlayers(game.seats),
    open: viewOpenSeats(game),
    fen: game.fen,
    turn: position.turn,
    ply: game.moves.length,
    check: position.check,
    legalMoves: [],
    claimable: null,
    offers: NO_OFFERS,
    clock: game.clocks && { ...game.clocks, running: null },
    result: game.result,
    next: game.next,
  };
}

export function viewState(
  game: GameState,
  now: number,
  attendance: Attendance,
  position = positionOf(game),
): State {
  const clocks = clocksAt(game, now);
  return {
    ...viewRecord(game, position),
    players: viewPlayers(game.seats, attendance.online, claimableIn(game, attendance, now)),
    offers: standingOffers(game, now),
    clock: clocks && { ...clocks, running: runningClock(game) },
    ...(statusOf(game) === "active" && {
      legalMoves: position.legalMoves().map((move) => move.uci),
      claimable: claimOf(position, countRepetitions(game.fens)),
    }),
  };
}

/** Without a `state`, the game as history shows it. */
export function viewGame(game: GameRecord, state: State = viewRecord(game)): Game {
  const { variant, rules, initialFen, timeControl, visibility, label, tournament, rated } =
    game.settings;
  return {
    id: game.id,
    variant,
    ...(rules && { rules }),
    initialFen,
    timeControl,
    visibility,
    label,
    ...(tournament && { tournament }),
    ...(rated && { rated }),
    createdAt: new Date(game.createdAt).toISOString(),
    updatedAt: new Date(game.updatedAt).toISOString(),
    ...(game.playedOn && { playedOn: game.playedOn }),
    ...state,
    moves: game.moves.map((move, index) => viewMove(game, index + 1, move)),
  };
}

export function withoutMoves({ moves, ...game }: Game): GameWithoutMoves {
  return { ...game, lastMove: moves.at(-1)?.uci ?? null };
}

/** Whoever has a tournament's id can read all of its players' names, so a watcher is not given it. */
export function withoutTournamentId(game: Game): Game {
  if (!game.tournament) return game;
  const { id: _, ...place } = game.tournament;
  return { ...game, tournament: place };
}

/** The whole game, for a socket. */
export function gameMessage(game: Game): ServerMessage {
  return { type: "game", game: game.you ? game : withoutTournamentId(game) };
}
