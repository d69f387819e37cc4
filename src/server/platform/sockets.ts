import { type Refusal, refuse } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { FINAL_CLOSE_CODES, type FinalClose, PING, PONG } from "../../protocol/socket.ts";

export const POLICY_VIOLATION = 1008;

/**
 * A Durable Object's WebSockets, which stay open while it hibernates. `Attachment` is what the
 * platform keeps with each of them meanwhile, and `Message` is what they are sent.
 */
export class SocketSet<Attachment extends object, Message extends object> {
  readonly #ctx: DurableObjectState;

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
  }

  /** Opens a socket, sends it its first message, and gives the answer to the handshake. */
  accept(first: Message, attachment: Partial<Attachment> = {}): Response {
    const { 0: client, 1: server } = new WebSocketPair();
    // The platform answers pings without waking the object.
    this.#ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.#ctx.acceptWebSocket(server);
    this.attach(server, attachment);
    this.send(server, first);
    return new Response(null, { status: 101, webSocket: client });
  }

  /** All of the sockets, or those whose attachment passes the test. */
  list(test?: (attachment: Partial<Attachment>) => unknown): WebSocket[] {
    const sockets = this.#ctx.getWebSockets();
    return test ? sockets.filter((socket) => test(this.attachmentOf(socket))) : sockets;
  }

  attachmentOf(socket: WebSocket): Partial<Attachment> {
    return socket.deserializeAttachment() ?? {};
  }

  /** Changes the given fields, and keeps the others. */
  attach(socket: WebSocket, change: Partial<Attachment>): void {
    socket.serializeAttachment({ ...this.attachmentOf(socket), ...change });
  }

  /** A connection that died without closing is still listed, but its pings have stopped. */
  isSilent(socket: WebSocket, milliseconds: number): boolean {
    const pingedAt = this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? Infinity;
    return Date.now() - pingedAt > milliseconds;
  }

  send(socket: WebSocket, message: Message): void {
    sendText(socket, JSON.stringify(message));
  }

  /** The message is built only if there is a socket to send it to. */
  broadcast(message: () => Message, to?: (attachment: Partial<Attachment>) => unknown): void {
    const sockets = this.list(to);
    if (sockets.length === 0) return;
    const text = JSON.stringify(message());
    for (const socket of sockets) sendText(socket, text);
  }

  /** Deleting the object's storage would leave its sockets open. */
  closeAll(why: FinalClose): void {
    for (const socket of this.list()) close(socket, FINAL_CLOSE_CODES[why], why);
  }
}

function sendText(socket: WebSocket, text: string): void {
  try {
    socket.send(text);
  } catch {
    // A socket that is closing is still listed, and must not stop a broadcast.
  }
}

/** Call it also when the client closes, or the client's close would hang. */
export function close(socket: WebSocket, code = 1000, reason = ""): void {
  try {
    socket.close(code, reason);
  } catch {
    // It was closed already.
  }
}

/** Reads a socket's message, which must be a JSON object within the limit on size. */
export function parseObject(data: string | ArrayBuffer): Result<Record<string, unknown>, Refusal> {
  const { byteLength } = typeof data === "string" ? new TextEncoder().encode(data) : data;
  const maxBytes = LIMITS.messageBytes;
  if (byteLength > maxBytes) {
    const detail = `A message must be at most ${maxBytes} bytes.`;
    return refuse("too-large", detail, "message", { maxBytes });
  }
  if (typeof data !== "string") {
    const detail = "Send JSON as a text message, not a binary one.";
    return refuse("invalid-request", detail, "binary-message");
  }
  try {
    const value = JSON.parse(data);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return ok(value);
  } catch {
    // Answered below. The parser's own words quote the message, which may hold a token.
  }
  const detail = 'A message must be a JSON object, such as {"type": "sync"}.';
  return refuse("invalid-request", detail, "broken-json");
}
