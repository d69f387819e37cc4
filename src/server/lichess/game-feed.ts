import { unplayed } from "../../core/game/expiry.ts";
import { type Color, opposite } from "../../protocol/chess.ts";
import type { Game } from "../../protocol/game.ts";
import { FINAL_CLOSE_CODES, type ServerMessage } from "../../protocol/socket.ts";
import { SECOND } from "../../protocol/time.ts";
import type { Env } from "../platform/env.ts";
import { report } from "../platform/report.ts";
import { close } from "../platform/sockets.ts";
import type { LineStream } from "./line-stream.ts";
import { gameFull, gameState, type Members } from "./views.ts";

const SLOWEST_RETRY = 30 * SECOND;

export interface FeedSeat {
  readonly color: Color;
  readonly token: string;
  /** Those who play in the game. */
  readonly members: Members;
}

/**
 * One game stream. It takes the member's seat on an ordinary socket, so the room goes on
 * hibernating, counts her as present, and unseats her if her token is revoked.
 */
export class GameFeed {
  readonly stream: LineStream;
  #socket: WebSocket | null = null;
  /** The game as the room last sent it. It is only passed on: nothing is decided from it. */
  #game: Game;
  #hasBegun = false;
  #isOpponentGone = false;
  #failures = 0;
  readonly #env: Env;
  readonly #seat: FeedSeat;

  constructor(stream: LineStream, env: Env, game: Game, seat: FeedSeat) {
    this.#env = env;
    this.#game = game;
    this.#seat = seat;
    this.stream = stream;
    stream.onClose(() => this.#hangUp());
    void this.#connect();
  }

  async #connect(): Promise<void> {
    try {
      await this.#openSocket();
    } catch (error) {
      report("A game stream could not reach its room", this.#game.id, error);
      void this.#reconnect();
    }
  }

  async #openSocket(): Promise<void> {
    const room = this.#env.ROOMS.getByName(this.#game.id);
    const { webSocket } = await room.fetch("https://room/", { headers: { Upgrade: "websocket" } });
    if (!webSocket) return this.#endDeleted();
    this.#socket = webSocket;
    webSocket.addEventListener("message", ({ data }) => {
      if (this.#socket === webSocket) this.#hear(JSON.parse(data as string));
    });
    const onLost = (event: Event): void => {
      if (this.#socket !== webSocket) return;
      if ("code" in event && event.code === FINAL_CLOSE_CODES["not-found"]) this.#endDeleted();
      else void this.#reconnect();
    };
    webSocket.addEventListener("close", onLost);
    webSocket.addEventListener("error", onLost);
    webSocket.accept();
    webSocket.send(JSON.stringify({ type: "hello", id: 1, token: this.#seat.token }));
    if (!this.stream.isOpen) this.#hangUp();
  }

  /** lichess-bot leaves a game whose stream ends, so the stream outlasts a room's restart. */
  async #reconnect(): Promise<void> {
    this.#hangUp();
    // Clients take the first line for the game, so a heartbeat must not get there first.
    if (!this.#hasBegun) this.#sendGame();
    await scheduler.wait(Math.min(2 ** this.#failures++ * 250, SLOWEST_RETRY));
    if (this.stream.isOpen) await this.#connect();
  }

  #hangUp(): void {
    if (this.#socket) close(this.#socket);
    this.#socket = null;
  }

  #hear(message: ServerMessage): void {
    switch (message.type) {
      case "game":
        this.#game = message.game;
        return;
      case "ok":
        this.#failures = 0;
        this.#sendGame();
        return;
      case "event": {
        const { state, move } = message;
        const moves = [...this.#game.moves, ...(move ? [move] : [])].slice(0, state.ply);
        this.#game = { ...this.#game, ...state, moves };
        if (this.#hasBegun) this.#sendGame();
        return;
      }
      case "presence":
        this.#sendAbsence(message.claimableIn?.[opposite(this.#seat.color)]);
        return;
      case "error":
        if (message.code === "unauthorized") this.stream.close();
        else void this.#reconnect();
    }
  }

  #sendGame(): void {
    const game = this.#game;
    this.stream.send(this.#hasBegun ? gameState(game) : gameFull(game, this.#seat.members));
    this.#hasBegun = true;
    if (game.result) this.stream.close();
    else this.#sendAbsence(game.players[opposite(this.#seat.color)]?.claimableIn);
  }

  #sendAbsence(claimableIn: number | undefined): void {
    const gone = claimableIn !== undefined;
    if (!this.#hasBegun || !(gone || this.#isOpponentGone)) return;
    this.#isOpponentGone = gone;
    const claimWinInSeconds = gone ? Math.ceil(claimableIn / SECOND) : undefined;
    this.stream.send({ type: "opponentGone", gone, claimWinInSeconds });
  }

  #endDeleted(): void {
    this.#game = { ...this.#game, result: unplayed("aborted") };
    this.#sendGame();
  }
}
