import { NO_SUCH_GAME } from "../../../core/game/refusals.ts";
import { seatOfToken } from "../../../core/game/seats.ts";
import type { Color } from "../../../protocol/chess.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import { memberKey, parseMemberToken } from "../../../protocol/members.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import type { MessageId } from "../../../protocol/socket.ts";
import { memberOfToken, REVOKED } from "../../members/tokens.ts";
import { orUnavailable } from "../../platform/outages.ts";
import type { Referee } from "./referee.ts";
import type { Reply, Sockets } from "./sockets.ts";

/** Seats and unseats members' sockets. D1 is asked at the `hello`, and never for a move. */
export class MemberSeats {
  readonly #greetings = new Map<WebSocket, Promise<Reply>>();
  #dismissals = 0;
  readonly #db: D1Database;
  readonly #referee: Referee;
  readonly #sockets: Sockets;

  constructor(db: D1Database, referee: Referee, sockets: Sockets) {
    this.#db = db;
    this.#referee = referee;
    this.#sockets = sockets;
  }

  /** A `hello` that is waiting for D1. Its own socket's messages wait behind it, and no other's. */
  greeting(socket: WebSocket): Promise<Reply> | undefined {
    return this.#greetings.get(socket);
  }

  greet(socket: WebSocket, token: string, id?: MessageId): Promise<Reply> {
    const greeting = this.#seat(socket, token, id).finally(() => this.#greetings.delete(socket));
    this.#greetings.set(socket, greeting);
    return greeting;
  }

  dismiss(member: string, erase: boolean): void {
    this.#dismissals++;
    const seat = this.#seatOf(member);
    if (!seat.ok) return;
    this.#sockets.unseat(seat.value, REVOKED);
    if (erase) this.#referee.amend({ type: "name", color: seat.value, player: {} });
  }

  async #seat(socket: WebSocket, token: string, id?: MessageId): Promise<Reply> {
    // The seat first, so that a stranger's hello costs no query.
    const seat = this.#seatOf(parseMemberToken(token)?.id ?? "");
    if (!seat.ok) return seat;
    const dismissals = this.#dismissals;
    const member = await orUnavailable(() => memberOfToken(this.#db, token));
    if (!member.ok) return member;
    // The token may have been revoked while D1's answer was on its way.
    if (dismissals !== this.#dismissals) return await this.#seat(socket, token, id);
    if (socket.readyState === WebSocket.OPEN) this.#sockets.setSeat(socket, seat.value, id);
    return ok({ color: seat.value });
  }

  #seatOf(member: string): Result<Color, Refusal> {
    const game = this.#referee.current();
    return game ? seatOfToken(game.seats, memberKey(member)) : NO_SUCH_GAME;
  }
}
