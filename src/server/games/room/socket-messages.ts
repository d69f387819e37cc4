import { NO_SUCH_GAME } from "../../../core/game/refusals.ts";
import { gameMessage } from "../../../core/game/view.ts";
import type { Color } from "../../../protocol/chess.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import type { Command } from "../../../protocol/game.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import type { ClientMessage, MessageId } from "../../../protocol/socket.ts";
import { report } from "../../platform/report.ts";
import { count, hasAskedTooMuch, rateLimitOf } from "../../platform/socket-limits.ts";
import { POLICY_VIOLATION } from "../../platform/sockets.ts";
import { parseClientMessage } from "./client-message.ts";
import type { Greeter } from "./greeter.ts";
import type { Referee } from "./referee.ts";
import type { Reply, Sockets } from "./sockets.ts";

type RunCommand = (
  by: Color,
  command: Command,
  network: string | undefined,
) => Promise<Result<unknown, Refusal>>;

/** Answers what a room's sockets send. Commands go on to the room, as those sent by HTTP do. */
export class SocketMessages {
  readonly #referee: Referee;
  readonly #sockets: Sockets;
  readonly #greeter: Greeter;
  readonly #runCommand: RunCommand;

  constructor(referee: Referee, sockets: Sockets, greeter: Greeter, runCommand: RunCommand) {
    this.#referee = referee;
    this.#sockets = sockets;
    this.#greeter = greeter;
    this.#runCommand = runCommand;
  }

  /** Whatever the message holds, the socket stays open, unless it has asked for too much. */
  async receive(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    // What it sent before it was closed still arrives.
    if (hasAskedTooMuch(socket)) return;
    const { id, message } = parseClientMessage(data);
    const seq = this.#referee.game?.seq;
    let reply: Reply;
    try {
      reply = message.ok ? await this.#handleMessage(socket, message.value) : message;
    } catch (error) {
      report("A socket message failed", this.#referee.game?.id, error);
      reply = refuse("internal-error", "The server failed. Its log has the cause.");
    }
    this.#sendReply(socket, id, reply);
    const isCommand = message.ok && message.value.type !== "hello" && message.value.type !== "sync";
    if (isCommand && reply.ok && this.#referee.game?.seq !== seq) return;
    count(socket, "idle");
    if (hasAskedTooMuch(socket)) this.#sockets.drop(socket, POLICY_VIOLATION, "rate-limited");
  }

  /** A success is acknowledged only if the message had an id. A refusal counts towards the limit. */
  #sendReply(socket: WebSocket, id: MessageId | null, reply: Reply): void {
    if (reply.ok) {
      if (id !== null) this.#sockets.send(socket, { type: "ok", id, ...reply.value });
      return;
    }
    const limited = rateLimitOf(socket, "refusals");
    const { error } = limited && !limited.ok ? limited : reply;
    this.#sockets.send(socket, { type: "error", id, ...error });
    count(socket, "refusals");
  }

  async #handleMessage(socket: WebSocket, message: ClientMessage): Promise<Reply> {
    while (this.#greeter.greeting(socket)) await this.#greeter.greeting(socket);
    if (message.type === "hello") return await this.#takeSeat(socket, message.token, message.id);
    if (message.type === "sync") return this.#sync(socket);
    const { seat, network } = this.#sockets.attachmentOf(socket);
    if (!seat) {
      const detail = 'Take your seat first: send {"type": "hello", "token": ...}.';
      return refuse("unauthorized", detail, "missing-token");
    }
    const outcome = await this.#runCommand(seat, message, network);
    return outcome.ok ? ok({}) : outcome;
  }

  async #takeSeat(socket: WebSocket, token: string, id?: MessageId): Promise<Reply> {
    return rateLimitOf(socket, "refusals") ?? (await this.#greeter.greet(socket, token, id));
  }

  #sync(socket: WebSocket): Reply {
    const limited = rateLimitOf(socket, "syncs");
    if (limited) return limited;
    count(socket, "syncs");
    count(socket, "syncsEver");
    const { seat: you } = this.#sockets.attachmentOf(socket);
    if (you) this.#referee.checkOnOpponent(you);
    const game = this.#referee.current();
    if (!game) return NO_SUCH_GAME;
    this.#sockets.send(socket, gameMessage({ ...this.#referee.viewGame(game), you }));
    return ok({});
  }
}
