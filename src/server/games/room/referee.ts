import type { Position } from "../../../core/chess/index.ts";
import { type Amendment, decideAmendment } from "../../../core/game/amend.ts";
import { apply, begin } from "../../../core/game/apply.ts";
import { decide } from "../../../core/game/decide.ts";
import type { Change, Created, GameEvent, GameSetup, Reopened } from "../../../core/game/events.ts";
import { expire, flagBefore } from "../../../core/game/expiry.ts";
import { decideJoin, type Join } from "../../../core/game/join.ts";
import { type Attendance, claimableIn } from "../../../core/game/leaving.ts";
import { NO_SUCH_GAME } from "../../../core/game/refusals.ts";
import { earlierEffect } from "../../../core/game/retries.ts";
import type { GameRecord, GameState } from "../../../core/game/state.ts";
import { gameMessage, viewGame, viewMove, viewState } from "../../../core/game/view.ts";
import { type Color, opposite } from "../../../protocol/chess.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import type { Command, Game, Move, State } from "../../../protocol/game.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import type { EventMessage } from "../../../protocol/socket.ts";
import type { Alarm } from "../../platform/alarm.ts";
import { Log } from "../../platform/log.ts";
import { type Delivered, Outbox } from "../../platform/outbox.ts";
import { Copier } from "../../platform/portable.ts";
import { newGameId } from "../../platform/secrets.ts";
import { HISTORY } from "./deliveries.ts";
import { Presence } from "./presence.ts";
import type { Sockets } from "./sockets.ts";

const LOG_FORMAT = 2;

/** How format 1 says that history has confirmed a delivery. */
interface Archived {
  readonly type: "archived";
  readonly seq: number;
}

/**
 * Holds the game, and is the only writer of its log. It never awaits, so no other request can come
 * between reading the state and appending to it: that is what serialises moves.
 */
export class Referee {
  readonly outbox: Outbox;
  readonly copier: Copier;
  #game: GameState | null = null;
  readonly #log: Log<Created | Reopened, Change | Delivered | Archived>;
  readonly #alarm: Alarm;
  readonly #sockets: Sockets;
  readonly #presence: Presence;
  readonly #onEvent: (game: GameState) => void;

  constructor(
    { id, storage }: DurableObjectState,
    alarm: Alarm,
    sockets: Sockets,
    onEvent: (game: GameState) => void,
  ) {
    this.#log = new Log(storage, LOG_FORMAT);
    this.copier = new Copier(storage, this.#log);
    this.#alarm = alarm;
    this.#sockets = sockets;
    this.#presence = new Presence(storage, sockets);
    this.#onEvent = onEvent;
    this.outbox = new Outbox(id.name, (entry) => {
      if (this.#game) this.#log.append(entry);
    });
  }

  /** Rebuilds the game from its log, when the room wakes. */
  load(): void {
    const entries = this.#log.read();
    if (!entries) return;
    const [first, ...later] = entries;
    this.#game = begin(first, this.copier.downtime);
    for (const entry of later) {
      if (entry.type === "delivered") this.outbox.restore(entry);
      else if (entry.type === "archived") this.outbox.restore({ to: HISTORY, seq: entry.seq });
      else this.#game = apply(this.#game, entry);
    }
  }

  /** The game as stored. Use `current` for anything that a player will see. */
  get game(): GameState | null {
    return this.#game;
  }

  /** A room can move to a machine whose clock is behind. Game time never goes back, nor into a stop. */
  now(): number {
    const game = this.#game;
    return Math.max(Date.now(), game?.updatedAt ?? 0, game?.downtime.at(-1)?.to ?? 0);
  }

  /** The game, ended first if its time has run out: the alarm for that may be late. */
  current(now: number = this.now()): GameState | null {
    if (this.#game && this.copier.resume()) {
      this.#game = { ...this.#game, downtime: this.copier.downtime };
    }
    const game = this.#game;
    if (!game) return null;
    const overdue = expire(game, now, () => this.#presence.hasOpponentCome());
    if (overdue) return this.#commit(game, overdue);
    // In case the alarm has been lost.
    this.#alarm.schedule(now);
    return game;
  }

  /** Safe to repeat: a game that exists stays as it is. */
  create(setup: GameSetup): GameState {
    return this.current() ?? this.#start({ type: "created", at: Date.now(), ...setup });
  }

  /** Takes a finished game back from history. The room closes again once its outbox is empty. */
  reopen(record: GameRecord): void {
    if (!this.#game) this.#start({ type: "reopened", record });
  }

  #start(first: Created | Reopened): GameState {
    this.#log.start(first);
    this.outbox.clear();
    this.#game = begin(first, this.copier.downtime);
    this.#alarm.schedule();
    return this.#game;
  }

  join(join: Join): Result<{ color: Color; game: Game }, Refusal> {
    const now = this.now();
    const game = this.current(now);
    if (!game) return NO_SUCH_GAME;
    const decision = decideJoin(game, join, now);
    if (!decision.ok) return decision;
    const { color, event } = decision.value;
    return ok({ color, game: this.viewGame(event ? this.#commit(game, event) : game) });
  }

  /** Returns the move if the command is one, whether it was played now or by an earlier try. */
  act(by: Color, command: Command): Result<Move | undefined, Refusal> {
    const now = this.now();
    let game = this.current(now);
    if (!game) return NO_SUCH_GAME;
    const earlier = earlierEffect(game, by, command);
    if (earlier) return ok(moveIn(game, earlier));
    const flag = flagBefore(game, by, command, now);
    if (flag) game = this.#commit(game, flag);
    const attendance = this.#presence.attendance(game);
    const decision = decide(game, by, command, { now, attendance, newId: newGameId });
    if (!decision.ok) return decision;
    if (!decision.value) return ok(undefined);
    this.#commit(game, decision.value, decision.after);
    return ok(moveIn(game, decision.value));
  }

  amend(amendment: Amendment): Result<Game, Refusal> {
    const now = this.now();
    const game = this.current(now);
    if (!game) return NO_SUCH_GAME;
    const decision = decideAmendment(game, amendment, now);
    if (!decision.ok) return decision;
    if (!decision.value) return ok(this.viewGame(game));
    const amended = this.#commit(game, decision.value);
    if (amendment.type === "name") {
      // The messages of earlier moves hold the old nickname, and an event does not repeat them.
      this.#sockets.broadcast(() => gameMessage(this.viewGame(amended)));
    }
    if (amendment.type === "token") {
      const detail = "This seat has a new link. Ask the organiser for it.";
      this.#sockets.unseat(amendment.color, {
        code: "unauthorized",
        detail,
        reason: "token-replaced",
      });
    }
    return ok(this.viewGame(amended));
  }

  /** Call it when a player's first socket has come, or her last has gone. */
  noteSocket(color: Color): void {
    if (!this.#game) return;
    this.#presence.noteSocket(this.#game, color, this.now());
    this.#announcePresence(this.#game);
    this.#alarm.schedule();
  }

  /** Call it for each HTTP request in a player's name. */
  noteRequest(color: Color): void {
    const game = this.#game;
    if (game && this.#presence.noteRequest(game, color, this.now())) this.#announcePresence(game);
  }

  /** Call it when a player wants to know whether her opponent is still there. */
  checkOnOpponent(of: Color): void {
    if (this.#game) this.#presence.dropIfSilent(this.#game, opposite(of), this.now());
  }

  attendance(game: GameState): Attendance {
    return this.#presence.attendance(game);
  }

  #announcePresence(game: GameState): void {
    const attendance = this.#presence.attendance(game);
    const waits = claimableIn(game, attendance, this.now());
    this.#sockets.broadcast(() => ({
      type: "presence",
      ...attendance.online,
      ...(Object.keys(waits).length > 0 && { claimableIn: waits }),
    }));
  }

  /** Call it once the agreed rematch's game exists. Safe to repeat. */
  announceRematch(): void {
    const game = this.current();
    if (!game?.agreedRematch) return;
    this.#commit(game, { type: "rematch", at: this.now(), next: game.agreedRematch.next });
  }

  erase(): Promise<void> {
    this.#game = null;
    this.#alarm.clear();
    this.outbox.clear();
    this.copier.clear();
    return this.#log.erase();
  }

  viewState(game: GameState): State {
    return viewState(game, this.now(), this.#presence.attendance(game));
  }

  viewGame(game: GameState): Game {
    return viewGame(game, this.viewState(game));
  }

  /** The platform holds back what is sent here until the row is durable. */
  #commit(before: GameState, change: Change, after?: Position): GameState {
    const game = apply(before, change);
    this.#log.append(change);
    this.#game = game;
    this.#alarm.schedule(change.at);
    if (change.type !== "rematch-agreed") {
      this.#sockets.broadcast(() => ({
        type: "event",
        event: change.type,
        move: moveIn(before, change),
        declined: declinedIn(before, change),
        state: viewState(game, change.at, this.#presence.attendance(game), after),
      }));
      this.#onEvent(game);
    }
    return game;
  }
}

function moveIn(game: GameState, change: GameEvent | Change): Move | undefined {
  return change.type === "move" ? viewMove(game, change.ply, change) : undefined;
}

function declinedIn(game: GameState, change: Change): EventMessage["declined"] {
  if (change.type !== "offer" || change.from) return undefined;
  const { offer, by } = change;
  return game.offers[offer] === opposite(by) ? { offer, by } : undefined;
}
