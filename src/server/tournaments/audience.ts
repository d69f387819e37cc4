import * as z from "zod";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { PING, PONG } from "../../protocol/socket.ts";
import { SECOND } from "../../protocol/time.ts";
import type {
  Participant,
  TournamentClientMessage,
  TournamentServerMessage,
} from "../../protocol/tournament.ts";
import type { Principal } from "../access/principal.ts";
import { parseObject } from "../games/room/client-message.ts";
import { close, closeFor, sendText } from "../games/room/sockets.ts";

/** A hidden tab may ping only once a minute. */
const DEAD_AFTER = 90 * SECOND;

/** What the platform keeps with a socket while the object hibernates. */
interface Visitor {
  readonly principal?: Principal;
  readonly you?: Participant;
  readonly watchesBoards?: boolean;
}

function visitorAt(socket: WebSocket): Visitor {
  return socket.deserializeAttachment() ?? {};
}

export function note(socket: WebSocket, change: Visitor): void {
  socket.serializeAttachment({ ...visitorAt(socket), ...change });
}

export function send(socket: WebSocket, message: TournamentServerMessage): void {
  sendText(socket, JSON.stringify(message));
}

const messageSchema = z.union([
  z.strictObject({ type: z.literal("hello"), token: z.string() }),
  z.strictObject({ type: z.literal("watch"), boards: z.boolean() }),
  z.strictObject({ type: z.literal("sync") }),
]);

export function parseMessage(data: string | ArrayBuffer): Result<TournamentClientMessage, Refusal> {
  const object = parseObject(data);
  if (!object.ok) return object;
  const { success, data: message } = messageSchema.safeParse(object.value);
  if (success) return ok(message);
  const detail =
    'Send {"type": "hello", "token": ...}, {"type": "watch", "boards": true} or {"type": "sync"}.';
  return refuse("invalid-request", detail, "invalid-message");
}

/** A tournament's sockets: who is among them, and who wants to see the boards. */
export class Audience {
  readonly #ctx: DurableObjectState;

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
  }

  accept(socket: WebSocket): void {
    this.#ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.#ctx.acceptWebSocket(socket);
  }

  /** Closes this end too, or the client's close would hang. */
  remove(socket: WebSocket, code = 1000, reason = ""): void {
    const { you } = visitorAt(socket);
    note(socket, { principal: undefined, you: undefined, watchesBoards: false });
    close(socket, code, reason);
    if (typeof you === "number") this.announcePresence();
  }

  /** Takes their standing from the sockets whose tokens no longer give it. */
  recheck(identify: (principal: Principal) => Result<Participant, Refusal>): void {
    for (const socket of this.#ctx.getWebSockets()) {
      const { principal } = visitorAt(socket);
      const you = principal && identify(principal);
      if (!you || you.ok) continue;
      note(socket, { principal: undefined, you: undefined });
      send(socket, { type: "error", ...you.error });
      this.announcePresence();
    }
  }

  get watchesBoards(): boolean {
    return this.#living().some(({ watchesBoards }) => watchesBoards);
  }

  announcePresence(): void {
    const players = () => this.#living().flatMap(({ you }) => (typeof you === "number" ? you : []));
    this.broadcast(
      () => ({ type: "presence", online: [...new Set(players())].sort((a, b) => a - b) }),
      ({ you }) => you === "organiser",
    );
  }

  /** The message is built only if there is a socket to send it to. */
  broadcast(message: () => TournamentServerMessage, to?: (visitor: Visitor) => unknown): void {
    const sockets = this.#ctx.getWebSockets().filter((socket) => !to || to(visitorAt(socket)));
    if (sockets.length === 0) return;
    const text = JSON.stringify(message());
    for (const socket of sockets) sendText(socket, text);
  }

  closeAll(): void {
    for (const socket of this.#ctx.getWebSockets()) closeFor(socket, "not-found");
  }

  /** A connection that died without closing is still listed, but its pings have stopped. */
  #living(): Visitor[] {
    const pingedAt = (socket: WebSocket): number =>
      this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? Infinity;
    return this.#ctx
      .getWebSockets()
      .filter((socket) => Date.now() - pingedAt(socket) <= DEAD_AFTER)
      .map(visitorAt);
  }
}
