import { type Color, opposite } from "../protocol/chess.ts";
import type { Clock, Command, Game, SeatedPlayer } from "../protocol/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import {
  type EventMessage,
  type FinalClose,
  type MessageId,
  type ServerMessage,
  SILENT_AFTER,
} from "../protocol/socket.ts";
import { SECOND } from "../protocol/time.ts";
import { Channel, type ChannelOptions } from "./channel.ts";
import { CommandQueue } from "./command-queue.ts";
import { Emitter } from "./emitter.ts";
import type { Answer, ClientError } from "./http.ts";
import { countDown, TurnTimer } from "./turn-timer.ts";

export type Connection = "connecting" | "open" | "reconnecting" | "closed";

export interface LiveOptions extends ChannelOptions {
  /** Without it, the game is only watched. */
  readonly token?: string;
}

export interface LiveEvents {
  /** `game` or `color` has changed. Draw from this: after a gap, events are not replayed. */
  change: Game;
  /** One event, as it happens, after its `change`. */
  event: EventMessage;
  connection: Connection;
  /** The token was refused, or the game cannot be watched at all. */
  error: ClientError;
}

const HELLO = "hello";

const CLOSE_ERRORS: Record<FinalClose | "closed", ClientError> = {
  archived: { code: "game-over", detail: "The game is over." },
  "not-found": { code: "not-found", detail: "There is no game with that id." },
  "origin-not-allowed": {
    code: "origin-not-allowed",
    detail: "The server does not allow this site.",
  },
  closed: { code: "closed", detail: "The connection was closed before an answer came." },
};

/** A game that keeps itself up to date over a socket, through any loss of the connection. */
export class LiveGame {
  #game: Game | null = null;
  #color: Color | null = null;
  #connection: Connection = "connecting";
  #closeError: ClientError | null = null;
  #clockReadAt = 0;
  #presenceReadAt = 0;
  #token: string | undefined;
  #silenceTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #channel: Channel;
  readonly #commands = new CommandQueue();
  readonly #turnTimer = new TurnTimer();
  readonly #events = new Emitter<LiveEvents>();

  constructor(server: string, id: string, options: LiveOptions = {}) {
    this.#token = options.token;
    const url = new URL(`/v1/games/${encodeURIComponent(id)}/socket`, server);
    this.#channel = new Channel(
      url.href.replace(/^http/, "ws"),
      {
        opened: () => {
          this.#sayHello();
          this.#sendNext();
        },
        received: (message) => this.#receive(message),
        lost: () => this.#setConnection(this.#game ? "reconnecting" : "connecting"),
        ended: (why) => this.#end(why),
        woke: () => this.resync(),
        isNeededWhileHidden: () => this.#token !== undefined,
        isUrgent: () => this.#token !== undefined && isAgainstTheClock(this.#game),
      },
      options,
    );
  }

  /** Null until the first snapshot. `updatedAt` is as of the last one. */
  get game(): Game | null {
    return this.#game;
  }

  /** The seat, once the server has accepted the token. */
  get color(): Color | null {
    return this.#color;
  }

  get connection(): Connection {
    return this.#connection;
  }

  /** The clocks now, counted down from the server's last reading. */
  clock(): Clock | null {
    return countDown(this.#game?.clock ?? null, this.#clockReadAt);
  }

  /** The milliseconds from now until this seat may claim victory. Null unless the opponent has left. */
  claimableIn(): number | null {
    const wait = this.#color && this.#game?.players[opposite(this.#color)]?.claimableIn;
    if (typeof wait !== "number") return null;
    return Math.max(0, wait - Math.round(performance.now() - this.#presenceReadAt));
  }

  /** Returns the function that stops listening. */
  on<Name extends keyof LiveEvents>(
    name: Name,
    listener: (value: LiveEvents[Name]) => void,
  ): () => void {
    return this.#events.on(name, listener);
  }

  /** Turns a watcher into a player, after a join. */
  takeSeat(token: string): void {
    this.#token = token;
    this.#sayHello();
    this.#channel.reopen();
  }

  /** Settles when the server has answered, however often it had to be sent. It acts once at most. */
  async send(command: Command): Answer<void> {
    if (this.#closeError) return fail(this.#closeError);
    // The server does not read such a message, so its refusal could not be matched to the command.
    if (JSON.stringify(command).length > LIMITS.messageBytes / 4) {
      return fail({ code: "too-large", detail: "That is too long to be a move." });
    }
    const answer = this.#commands.add(this.#withSpent(command), this.#game?.seq);
    if (this.#commands.size === 1) this.#sendNext();
    // Someone is waiting now, so the pause between tries ends.
    this.#channel.reopen();
    return await answer;
  }

  move(move: string, options: { claim?: boolean; spent?: number } = {}): Answer<void> {
    return this.send({ type: "move", move, ...options });
  }

  /** Asks for a fresh snapshot or, while offline, tries to connect without waiting out the backoff. */
  resync(): void {
    if (this.#channel.isOpen) this.#channel.send({ type: "sync" });
    else this.#channel.reopen();
  }

  close(): void {
    if (!this.#closeError) this.#end("closed");
  }

  /** Measured once, so that a move that is sent again does not count the outage as thinking. */
  #withSpent(command: Command): Command {
    const game = this.#game;
    const isForThisTurn = game && (command.seq ?? game.seq) === game.seq;
    if (command.type !== "move" || !isForThisTurn) return command;
    return { ...command, spent: command.spent ?? this.#turnTimer.spent() };
  }

  #sayHello(): void {
    if (this.#token) this.#channel.send({ type: "hello", token: this.#token, id: HELLO });
  }

  #sendNext(): void {
    const message = this.#game && this.#commands.next(this.#game.seq);
    if (message) this.#channel.send(message);
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "game":
        this.#receiveSnapshot(message.game);
        break;
      case "event":
        this.#receiveEvent(message);
        break;
      case "presence":
        if (this.#game) {
          const { white, black } = this.#game.players;
          const players = {
            white: withPresence(white, message.white, message.claimableIn?.white),
            black: withPresence(black, message.black, message.claimableIn?.black),
          };
          this.#presenceReadAt = performance.now();
          this.#publish({ ...this.#game, players });
        }
        break;
      case "ok":
        if (message.id === HELLO) this.#seated(message.color ?? null);
        else this.#answered(message.id, ok(undefined));
        break;
      case "error": {
        const { type: _, id, ...error } = message;
        if (id === HELLO) this.#refused(error);
        else this.#answered(id, fail(error));
        break;
      }
    }
  }

  #answered(id: MessageId | null, outcome: Result<void, ClientError>): void {
    if (this.#game && this.#commands.answer(id, outcome, this.#game.seq)) this.#sendNext();
  }

  #receiveSnapshot(game: Game): void {
    const isFirst = !this.#game;
    this.#game = game;
    this.#clockReadAt = this.#presenceReadAt = performance.now();
    if (isFirst) this.#sendNext();
    this.#setConnection("open");
    this.#publish(game);
  }

  #receiveEvent(message: EventMessage): void {
    const { state, move } = message;
    if (!this.#game || state.seq <= this.#game.seq) return;
    if (state.seq > this.#game.seq + 1) {
      this.resync();
      return;
    }
    const moves = move ? [...this.#game.moves, move] : this.#game.moves.slice(0, state.ply);
    this.#clockReadAt = this.#presenceReadAt = performance.now();
    this.#publish({ ...this.#game, ...state, moves });
    this.#events.emit("event", message);
  }

  #seated(color: Color | null): void {
    this.#color = color;
    if (this.#game) this.#publish(this.#game);
  }

  /** The token was refused, at once or since. A member's cannot be checked while D1 is out. */
  #refused(error: ClientError): void {
    if (error.code === "unavailable") {
      this.#channel.retry();
      return;
    }
    if (this.#color && error.code === "unauthorized") this.#seated(null);
    this.#events.emit("error", error);
  }

  /** A room sleeps between moves, and finds that the opponent's link is dead only when it is asked. */
  #watchForSilence({ clock, timeControl }: Game): void {
    clearTimeout(this.#silenceTimer);
    const isWaiting = this.#color && clock?.running === opposite(this.#color);
    if (!isWaiting || !timeControl || !("initial" in timeControl)) return;
    const sync = (): void => this.#channel.send({ type: "sync" });
    this.#silenceTimer = setTimeout(sync, SILENT_AFTER + 5 * SECOND);
  }

  #publish({ you: _, ...game }: Game): void {
    this.#turnTimer.see(game);
    this.#watchForSilence(game);
    this.#game = this.#color ? { ...game, you: this.#color } : game;
    this.#events.emit("change", this.#game);
  }

  #end(why: keyof typeof CLOSE_ERRORS): void {
    this.#closeError = CLOSE_ERRORS[why];
    clearTimeout(this.#silenceTimer);
    this.#channel.close();
    this.#commands.abandon(this.#closeError);
    this.#setConnection("closed");
    if (why !== "archived" && why !== "closed") this.#events.emit("error", this.#closeError);
  }

  #setConnection(connection: Connection): void {
    if (connection === this.#connection) return;
    this.#connection = connection;
    this.#events.emit("connection", connection);
  }
}

function withPresence(
  player: SeatedPlayer | null,
  online: boolean,
  claimableIn?: number,
): SeatedPlayer | null {
  return player && { ...player, online: online || player.computer !== null, claimableIn };
}

/** Whether minutes count in it: on the clock, or for a tournament's first move. */
function isAgainstTheClock(game: Game | null): boolean {
  if (game?.status !== "active") return false;
  const { timeControl, tournament, ply } = game;
  return timeControl && "initial" in timeControl ? true : Boolean(tournament) && ply < 2;
}
