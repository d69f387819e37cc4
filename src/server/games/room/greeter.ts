import { NO_SUCH_GAME } from "../../../core/game/refusals.ts";
import { seatOfToken } from "../../../core/game/seats.ts";
import type { Color } from "../../../protocol/chess.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import { memberKey, parseMemberToken } from "../../../protocol/members.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import type { MessageId } from "../../../protocol/socket.ts";
import { resolveStandIn } from "../../access/cookies.ts";
import { permit } from "../../access/permissions.ts";
import { type KeysEnv, principalOf, REVOKED } from "../../access/principal.ts";
import type { Referee } from "./referee.ts";
import type { Reply, Sockets } from "./sockets.ts";

/** Seats and unseats sockets. A token is checked at the `hello`, and never for a move. */
export class Greeter {
  readonly #greetings = new Map<WebSocket, Promise<Reply>>();
  #dismissals = 0;
  readonly #env: KeysEnv;
  readonly #referee: Referee;
  readonly #sockets: Sockets;

  constructor(env: KeysEnv, referee: Referee, sockets: Sockets) {
    this.#env = env;
    this.#referee = referee;
    this.#sockets = sockets;
  }

  /** A `hello` whose token is being checked. Its own socket's messages wait behind it, and no other's. */
  greeting(socket: WebSocket): Promise<Reply> | undefined {
    return this.#greetings.get(socket);
  }

  greet(socket: WebSocket, token: string, id?: MessageId): Promise<Reply> {
    const greeting = this.#seat(socket, token, id).finally(() => this.#greetings.delete(socket));
    this.#greetings.set(socket, greeting);
    return greeting;
  }

  dismiss(member: string): void {
    this.#dismissals++;
    const seat = this.#seatOf(memberKey(member));
    if (seat.ok) this.#sockets.unseat(seat.value, REVOKED);
  }

  async #seat(socket: WebSocket, token: string, id?: MessageId): Promise<Reply> {
    // A member's token names her, so a stranger's hello is refused before it costs a query.
    const named = parseMemberToken(token);
    const claimed = named && this.#seatOf(memberKey(named.id));
    if (claimed?.ok === false) return claimed;
    const dismissals = this.#dismissals;
    const { cookies } = this.#sockets.attachmentOf(socket);
    const caller = await principalOf(this.#env, resolveStandIn(token, cookies));
    const key = caller.ok ? permit(caller.value, "play") : caller;
    if (!key.ok) return key;
    // The token may have been revoked while D1's answer was on its way.
    if (dismissals !== this.#dismissals) return await this.#seat(socket, token, id);
    const seat = this.#seatOf(key.value);
    if (!seat.ok) return seat;
    if (socket.readyState === WebSocket.OPEN) this.#sockets.setSeat(socket, seat.value, id);
    return ok({ color: seat.value });
  }

  #seatOf(key: string): Result<Color, Refusal> {
    const game = this.#referee.current();
    return game ? seatOfToken(game.seats, key) : NO_SUCH_GAME;
  }
}
