import type { Color, GameResult } from "../../protocol/chess.ts";
import { clocksAfterPly, clocksAt, startingClocks } from "./clock.ts";
import type { Downtime } from "./downtime.ts";
import type { Change, Created, GameEvent, Moved, Reopened, TookBack } from "./events.ts";
import { quotaAfterMove, startingQuota } from "./lag.ts";
import type { Occupant } from "./seats.ts";
import { type GameRecord, type GameState, NO_OFFERS } from "./state.ts";

export function begin(first: Created | Reopened, downtime: Downtime = []): GameState {
  const record = first.type === "created" ? firstRecord(first) : first.record;
  const quota = startingQuota(record.settings.timeControl);
  return {
    ...record,
    events: first.type === "created" ? [first] : [],
    fens: [record.fen],
    offers: NO_OFFERS,
    turnStartedAt: record.updatedAt,
    downtime,
    lagQuota: { white: quota, black: quota },
    endedAt: null,
    agreedRematch: null,
  };
}

function firstRecord({ id, settings, seats, at }: Created): GameRecord {
  return {
    id,
    seq: 0,
    settings,
    seats,
    moves: [],
    fen: settings.initialFen,
    clocks: startingClocks(settings.timeControl),
    result: null,
    next: null,
    createdAt: at,
    updatedAt: at,
  };
}

/** Records an outcome and never judges it, so a later fix to the rules changes no stored game. */
export function apply(game: GameState, change: Change): GameState {
  if (change.type === "rematch-agreed") return { ...game, agreedRematch: change };
  return {
    ...game,
    ...effectOf(game, change),
    seq: game.seq + 1,
    updatedAt: change.at,
    events: [...game.events, change],
  };
}

function effectOf(game: GameState, event: Exclude<GameEvent, Created>): Partial<GameState> {
  switch (event.type) {
    case "join":
      return seating(game, event.by, event.player);
    case "seat":
      return seating(game, event.color, event.player);
    case "move":
      return afterMove(game, event);
    case "takeback":
      return afterTakeback(game, event);
    case "offer":
      return { offers: { ...game.offers, [event.offer]: event.from } };
    case "end":
      if (game.result)
        return { result: event.result, firstResult: game.firstResult ?? game.result };
      return { ...ending(event.result, event.at), clocks: clocksAt(game, event.at) };
    case "rematch":
      return { next: event.next, agreedRematch: null, offers: NO_OFFERS };
  }
}

function seating({ seats }: GameState, color: Color, player: Occupant): Partial<GameState> {
  return { seats: { ...seats, [color]: { ...seats[color], player } } };
}

function afterMove(game: GameState, moved: Moved): Partial<GameState> {
  const { by, uci, san, fen, clock, lag = 0, at, result } = moved;
  return {
    moves: [...game.moves, { uci, san, clock, at }],
    fen,
    fens: [...game.fens, fen],
    clocks: game.clocks && { ...game.clocks, [by]: clock },
    turnStartedAt: at,
    lagQuota: { ...game.lagQuota, [by]: quotaAfterMove(game, by, lag) },
    offers: game.offers.draw === by ? { ...NO_OFFERS, draw: by } : NO_OFFERS,
    ...(result && ending(result, at)),
  };
}

function afterTakeback(game: GameState, { ply, fen, at }: TookBack): Partial<GameState> {
  return {
    moves: game.moves.slice(0, ply),
    fen,
    fens: game.fens.slice(0, ply + 1),
    clocks: clocksAfterPly(game, ply),
    turnStartedAt: at,
    offers: NO_OFFERS,
  };
}

function ending(result: GameResult, at: number): Partial<GameState> {
  return { result, endedAt: at, offers: NO_OFFERS };
}
