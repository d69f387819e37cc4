import type { ByColor, Color } from "../../../protocol/chess.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import type { Result } from "../../../protocol/result.ts";
import {
  FINAL_CLOSE_CODES,
  type FinalClose,
  type MessageId,
  PING,
  PONG,
  type ServerMessage,
} from "../../../protocol/socket.ts";
import { SECOND } from "../../../protocol/time.ts";
import { isSpent, refuseOverLimit, type Usage, usageNow } from "../../platform/socket-limits.ts";

const DEAD_AFTER = 15 * SECOND;
export const POLICY_VIOLATION = 1008;

/** In a socket's handshake, the Worker names the client's network in this header. */
export const NETWORK_HEADER = "X-Network";

/** What the platform keeps with a socket while the room hibernates. */
interface Attachment {
  readonly seat?: Color;
  /** The id of the `hello` that took the seat. */
  readonly helloId?: MessageId;
  readonly openedAt?: number;
  /** What the limit on new games counts this client by. */
  readonly network?: string;
  readonly usage?: Usage;
}

export function attachmentOf(socket: WebSocket): Attachment {
  return socket.deserializeAttachment() ?? {};
}

function attach(socket: WebSocket, change: Attachment): void {
  socket.serializeAttachment({ ...attachmentOf(socket), ...change });
}

export function seatOf(socket: WebSocket): Color | undefined {
  return attachmentOf(socket).seat;
}

export function send(socket: WebSocket, message: ServerMessage): void {
  sendText(socket, JSON.stringify(message));
}

export type Reply = Result<{ color?: Color }, Refusal>;

/** A success is acknowledged only if the message had an id. A refusal counts towards the limit. */
export function sendReply(socket: WebSocket, id: MessageId | null, reply: Reply): void {
  if (reply.ok) {
    if (id !== null) send(socket, { type: "ok", id, ...reply.value });
    return;
  }
  const limited = rateLimitOf(socket, "refusals");
  send(socket, { type: "error", id, ...(limited && !limited.ok ? limited : reply).error });
  count(socket, "refusals");
}

function usageOf(socket: WebSocket): Usage {
  return usageNow(attachmentOf(socket).usage, Date.now());
}

export function count(socket: WebSocket, what: Exclude<keyof Usage, "since">): void {
  const usage = usageOf(socket);
  attach(socket, { usage: { ...usage, [what]: usage[what] + 1 } });
}

export function rateLimitOf(
  socket: WebSocket,
  what: "refusals" | "syncs",
): Result<never, Refusal> | null {
  return refuseOverLimit(usageOf(socket), what, Date.now());
}

export function hasAskedTooMuch(socket: WebSocket): boolean {
  return isSpent(usageOf(socket));
}

export function closeFor(socket: WebSocket, why: FinalClose): void {
  close(socket, FINAL_CLOSE_CODES[why], why);
}

export function sendText(socket: WebSocket, text: string): void {
  try {
    socket.send(text);
  } catch {
    // A socket that is closing is still listed, and must not stop a broadcast.
  }
}

export function close(socket: WebSocket, code: number, reason: string): void {
  try {
    socket.close(code, reason);
  } catch {
    // It was closed already.
  }
}

/** A room's sockets, and which seats are among them. */
export class Sockets {
  /** Cached, since finding it reads every watcher's attachment. */
  #online: ByColor<boolean> | null = null;
  readonly #ctx: DurableObjectState;
  readonly #onPresence: (color: Color) => void;

  /** `onPresence` is called when a player's first socket has come, or her last has gone. */
  constructor(ctx: DurableObjectState, onPresence: (color: Color) => void) {
    this.#ctx = ctx;
    this.#onPresence = onPresence;
  }

  get online(): ByColor<boolean> {
    if (!this.#online) {
      const seats = new Set(this.#ctx.getWebSockets().map(seatOf));
      this.#online = { white: seats.has("white"), black: seats.has("black") };
    }
    return this.#online;
  }

  oldestOpenedAt(): number {
    return this.#ctx
      .getWebSockets()
      .reduce((oldest, each) => Math.min(oldest, attachmentOf(each).openedAt ?? oldest), Infinity);
  }

  accept(socket: WebSocket, network: string | undefined): void {
    this.#ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.#ctx.acceptWebSocket(socket);
    attach(socket, { openedAt: Date.now(), network });
  }

  /** Gives the socket a seat, or none. */
  setSeat(socket: WebSocket, seat: Color | undefined, helloId?: MessageId): void {
    const left = seatOf(socket);
    if (left === seat) return;
    const came = seat !== undefined && !this.online[seat];
    attach(socket, { seat, helloId });
    this.#online = null;
    if (left !== undefined && !this.online[left]) this.#onPresence(left);
    if (came) this.#onPresence(seat);
  }

  /** Turns a seat's sockets into watchers. Each is told as if its `hello` had been refused. */
  unseat(color: Color, why: Refusal): void {
    for (const socket of this.#ctx.getWebSockets()) {
      const { seat, helloId = null } = attachmentOf(socket);
      if (seat !== color) continue;
      send(socket, { type: "error", id: helloId, ...why });
      this.setSeat(socket, undefined);
    }
  }

  /** Closes a socket that has asked for too much. */
  expel(socket: WebSocket): void {
    this.setSeat(socket, undefined);
    close(socket, POLICY_VIOLATION, "rate-limited");
  }

  /** Closes this end too, or the client's close would hang. Drops the seat's dead sockets with it. */
  remove(socket: WebSocket): void {
    const seat = seatOf(socket);
    if (seat) this.dropSilent(seat, DEAD_AFTER);
    this.#drop(socket);
  }

  /**
   * A connection that died without closing would show its player as online long after they left.
   * Its pings have stopped. If it was alive after all, its client just reconnects.
   */
  dropSilent(seat: Color, silence: number): void {
    for (const socket of this.#ctx.getWebSockets()) {
      const pingedAt = this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? Infinity;
      if (Date.now() - pingedAt > silence && seatOf(socket) === seat) this.#drop(socket);
    }
  }

  #drop(socket: WebSocket): void {
    this.setSeat(socket, undefined);
    close(socket, 1000, "");
  }

  /** The message is built only if there is a socket to send it to. */
  broadcast(message: () => ServerMessage): void {
    const sockets = this.#ctx.getWebSockets();
    if (sockets.length === 0) return;
    const text = JSON.stringify(message());
    for (const socket of sockets) sendText(socket, text);
  }

  closeAll(why: FinalClose): void {
    for (const socket of this.#ctx.getWebSockets()) closeFor(socket, why);
  }
}
