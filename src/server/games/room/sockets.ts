import type { ByColor, Color } from "../../../protocol/chess.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import type { Result } from "../../../protocol/result.ts";
import type { MessageId, ServerMessage } from "../../../protocol/socket.ts";
import { SECOND } from "../../../protocol/time.ts";
import { close, SocketSet } from "../../platform/sockets.ts";

const DEAD_AFTER = 15 * SECOND;

/** In a socket's handshake, the Worker names the client's network in this header. */
export const NETWORK_HEADER = "X-Network";

interface Attachment {
  readonly seat: Color;
  /** The id of the `hello` that took the seat. */
  readonly helloId: MessageId;
  readonly openedAt: number;
  /** What the limit on new games counts this client by. */
  readonly network: string;
  /** For `resolveStandIn`. */
  readonly cookies: string | null;
}

/** The answer to a socket's message. */
export type Reply = Result<{ color?: Color }, Refusal>;

/** A room's sockets, and which seats are among them. */
export class Sockets extends SocketSet<Attachment, ServerMessage> {
  /** Cached, since finding it reads every watcher's attachment. */
  #online: ByColor<boolean> | null = null;
  readonly #onPresence: (color: Color) => void;

  /** `onPresence` is called when a player's first socket has come, or her last has gone. */
  constructor(ctx: DurableObjectState, onPresence: (color: Color) => void) {
    super(ctx);
    this.#onPresence = onPresence;
  }

  get online(): ByColor<boolean> {
    if (!this.#online) {
      const seats = new Set(this.list().map((socket) => this.attachmentOf(socket).seat));
      this.#online = { white: seats.has("white"), black: seats.has("black") };
    }
    return this.#online;
  }

  oldestOpenedAt(): number {
    return Math.min(...this.list().map((each) => this.attachmentOf(each).openedAt ?? Infinity));
  }

  /** Gives the socket a seat, or none. */
  setSeat(socket: WebSocket, seat: Color | undefined, helloId?: MessageId): void {
    const left = this.attachmentOf(socket).seat;
    if (left === seat) return;
    const came = seat !== undefined && !this.online[seat];
    this.attach(socket, { seat, helloId });
    this.#online = null;
    if (left !== undefined && !this.online[left]) this.#onPresence(left);
    if (came) this.#onPresence(seat);
  }

  /** Turns a seat's sockets into watchers. Each is told as if its `hello` had been refused. */
  unseat(color: Color, why: Refusal): void {
    for (const socket of this.list(({ seat }) => seat === color)) {
      this.send(socket, { type: "error", id: this.attachmentOf(socket).helloId ?? null, ...why });
      this.setSeat(socket, undefined);
    }
  }

  /** For a socket that its client has closed. The same seat's dead sockets go with it. */
  remove(socket: WebSocket): void {
    const { seat } = this.attachmentOf(socket);
    if (seat) this.dropSilent(seat, DEAD_AFTER);
    this.drop(socket);
  }

  /** A dead socket would show its player as online. If it was alive after all, she reconnects. */
  dropSilent(color: Color, silence: number): void {
    for (const socket of this.list(({ seat }) => seat === color)) {
      if (this.isSilent(socket, silence)) this.drop(socket);
    }
  }

  drop(socket: WebSocket, code?: number, reason?: string): void {
    this.setSeat(socket, undefined);
    close(socket, code, reason);
  }
}
