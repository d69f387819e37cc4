import type { Clock } from "../protocol/game.ts";
import type { FinalClose } from "../protocol/socket.ts";
import type {
  BoardPosition,
  Participant,
  Tournament,
  TournamentClientMessage,
  TournamentServerMessage,
  TournamentUpdate,
} from "../protocol/tournament.ts";
import { Channel, type ChannelOptions } from "./channel.ts";
import { Emitter } from "./emitter.ts";
import type { ClientError } from "./http.ts";
import type { Connection } from "./live-game.ts";
import { withBoards, withUpdate } from "./tournament-updates.ts";
import { countDown } from "./turn-timer.ts";

export interface LiveTournamentOptions extends ChannelOptions {
  /** A player's or her member token, the organiser's, or the owner key. */
  readonly token?: string;
  /** Whether to get every move of the latest round. Each costs the server a request. */
  readonly boards?: boolean;
}

export interface LiveTournamentEvents {
  /** `tournament` or `you` has changed. */
  change: Tournament;
  position: BoardPosition;
  /** For the organiser: the ids of the players who have the event open. */
  presence: readonly number[];
  connection: Connection;
  /** The token was refused or has been replaced, or the tournament cannot be watched at all. */
  error: ClientError;
}

/** A tournament that keeps itself up to date over one socket, through any loss of the connection. */
export class LiveTournament {
  #tournament: Tournament | null = null;
  #you: Participant | null = null;
  #online: readonly number[] = [];
  #connection: Connection = "connecting";
  #wantsBoards: boolean;
  readonly #positions = new Map<string, { position: BoardPosition; readAt: number }>();
  readonly #channel: Channel<TournamentServerMessage, TournamentClientMessage>;
  readonly #events = new Emitter<LiveTournamentEvents>();

  constructor(server: string, id: string, options: LiveTournamentOptions = {}) {
    const { token, boards = false } = options;
    this.#wantsBoards = boards;
    const url = new URL(`/v1/tournaments/${encodeURIComponent(id)}/socket`, server);
    this.#channel = new Channel(
      url.href.replace(/^http/, "ws"),
      {
        opened: () => {
          if (token) this.#channel.send({ type: "hello", token });
          if (this.#wantsBoards) this.#channel.send({ type: "watch", boards: true });
        },
        received: (message) => this.#receive(message),
        lost: () => this.#setConnection(this.#tournament ? "reconnecting" : "connecting"),
        ended: (why) => this.#end(why),
        woke: () => this.#channel.send({ type: "sync" }),
        // A player must hear that her round has started.
        isNeededWhileHidden: () => token !== undefined,
      },
      options,
    );
  }

  /** Null until the first snapshot. */
  get tournament(): Tournament | null {
    return this.#tournament;
  }

  /** Whose the token is, once the server has accepted it. */
  get you(): Participant | null {
    return this.#you;
  }

  get online(): readonly number[] {
    return this.#online;
  }

  get connection(): Connection {
    return this.#connection;
  }

  position(game: string): BoardPosition | null {
    return this.#positions.get(game)?.position ?? null;
  }

  /** A game's clocks now, counted down from the server's last reading. */
  clock(game: string): Clock | null {
    const known = this.#positions.get(game);
    return known ? countDown(known.position.clock, known.readAt) : null;
  }

  /** Turn it off while no board is on the screen: rooms relay moves only while somebody watches. */
  watchBoards(boards: boolean): void {
    if (boards === this.#wantsBoards) return;
    this.#wantsBoards = boards;
    this.#channel.send({ type: "watch", boards });
  }

  /** Returns the function that stops listening. */
  on<Name extends keyof LiveTournamentEvents>(
    name: Name,
    listener: (value: LiveTournamentEvents[Name]) => void,
  ): () => void {
    return this.#events.on(name, listener);
  }

  close(): void {
    this.#channel.close();
    this.#setConnection("closed");
  }

  #receive(message: TournamentServerMessage): void {
    switch (message.type) {
      case "tournament":
        this.#publish(message.tournament);
        this.#setConnection("open");
        break;
      case "result":
      case "update":
        this.#receiveUpdate(message);
        break;
      case "opened":
        if (this.#tournament) this.#publish(withBoards(this.#tournament, message.boards));
        break;
      case "positions":
        for (const position of message.positions) this.#receivePosition(position);
        break;
      case "you":
        this.#setYou(message.you);
        break;
      case "presence":
        this.#online = message.online;
        this.#events.emit("presence", message.online);
        break;
      case "error": {
        const { type: _, ...error } = message;
        if (error.code === "unauthorized") this.#setYou(null);
        this.#events.emit("error", error);
        break;
      }
    }
  }

  #receiveUpdate(update: TournamentUpdate): void {
    const known = this.#tournament;
    if (known?.seq === update.seq - 1) this.#publish(withUpdate(known, update));
    else this.#channel.send({ type: "sync" });
  }

  /** Positions come from many rooms, and one room's may overtake each other. */
  #receivePosition(position: BoardPosition): void {
    if (position.seq < (this.position(position.game)?.seq ?? 0)) return;
    this.#positions.set(position.game, { position, readAt: performance.now() });
    this.#events.emit("position", position);
  }

  #setYou(you: Participant | null): void {
    this.#you = you;
    if (this.#tournament) this.#publish(this.#tournament);
  }

  #publish(tournament: Tournament): void {
    this.#tournament = { ...tournament, you: this.#you ?? undefined };
    this.#events.emit("change", this.#tournament);
  }

  #end(why: FinalClose): void {
    this.#setConnection("closed");
    const isOrigin = why === "origin-not-allowed";
    const detail = isOrigin
      ? "The server does not allow this site."
      : "There is no tournament with that id.";
    this.#events.emit("error", { code: why, detail });
  }

  #setConnection(connection: Connection): void {
    if (connection === this.#connection) return;
    this.#connection = connection;
    this.#events.emit("connection", connection);
  }
}
