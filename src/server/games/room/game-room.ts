import { DurableObject } from "cloudflare:workers";
import { type Amendment, stragglersEndAt } from "../../../core/game/amend.ts";
import type { GameSetup } from "../../../core/game/events.ts";
import { expiresAt, rematchClosesAt, unplayed } from "../../../core/game/expiry.ts";
import type { Join } from "../../../core/game/join.ts";
import { wouldStartRematch } from "../../../core/game/offers.ts";
import { NO_SUCH_GAME } from "../../../core/game/refusals.ts";
import { repeatsLastMove } from "../../../core/game/retries.ts";
import { type Identity, nameIn, seatOfToken } from "../../../core/game/seats.ts";
import type { GameState } from "../../../core/game/state.ts";
import { gameMessage, viewGame } from "../../../core/game/view.ts";
import { viewPosition } from "../../../core/tournament/view.ts";
import { COLORS, type Color } from "../../../protocol/chess.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import type { Command, Game, Move } from "../../../protocol/game.ts";
import type { CommandAnswer } from "../../../protocol/requests.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import type { FinalClose } from "../../../protocol/socket.ts";
import type { BoardPosition } from "../../../protocol/tournament.ts";
import { COOKIE_TOKENS_HEADER } from "../../access/cookies.ts";
import { Alarm } from "../../platform/alarm.ts";
import { loadDowntime } from "../../platform/downtime.ts";
import type { Env } from "../../platform/env.ts";
import { withDatabase } from "../../platform/outages.ts";
import { type Delivery, nextAttempt } from "../../platform/outbox.ts";
import type { Moment, Portable } from "../../platform/portable.ts";
import { report } from "../../platform/report.ts";
import { deleteGame, findGame, saveGame } from "../archive/store.ts";
import { ComputerPlayer, resumeSearchAt } from "./computer-player.ts";
import { type Recipient, type Recipients, toHistory, toRematch } from "./deliveries.ts";
import { Greeter } from "./greeter.ts";
import { HELD, Hold } from "./hold.ts";
import { Referee } from "./referee.ts";
import { Relay } from "./relay.ts";
import { admitRematch } from "./rematch.ts";
import { NOBODY_WAITS, Seeker } from "./seeker.ts";
import { SocketMessages } from "./socket-messages.ts";
import { NETWORK_HEADER, Sockets } from "./sockets.ts";

declare module "../../platform/env.ts" {
  interface Env {
    readonly ROOMS: DurableObjectNamespace<GameRoom>;
  }
}

/** How long a request that seats a player waits for history, before it leaves that to the alarm. */
const WAIT_FOR_HISTORY = 500;

/** One game. `not-found` from here means only that there is no room: history may have the game. */
export class GameRoom extends DurableObject<Env> implements Portable {
  readonly #recipients: Recipients;
  readonly #alarm: Alarm = new Alarm(this.ctx, (now) => this.#nextDeadline(now));
  readonly #sockets: Sockets = new Sockets(this.ctx, (color) => this.#referee.noteSocket(color));
  readonly #referee: Referee = new Referee(
    this.ctx,
    this.#alarm,
    this.#sockets,
    (game) => void this.#relay.pass(game),
  );
  readonly #relay = new Relay(this.ctx.storage, (game) =>
    this.#recipients.tournament.relayMove(game, this.env),
  );
  readonly #hold = new Hold(this.ctx.storage);
  readonly #computer = new ComputerPlayer(this.ctx.storage, this.#referee);
  readonly #seeker = new Seeker(this.#referee);
  readonly #greeter = new Greeter(this.env, this.#referee, this.#sockets);
  readonly #messages = new SocketMessages(
    this.#referee,
    this.#sockets,
    this.#greeter,
    (by, command, network) => this.#runCommand(by, command, network),
  );

  constructor(ctx: DurableObjectState, env: Env, recipients: Recipients) {
    super(ctx, env);
    this.#recipients = recipients;
    void ctx.blockConcurrencyWhile(async () => {
      await Promise.all([this.#alarm.load(), loadDowntime(env)]);
      this.#referee.load();
      // A search that a restart cut short is resumed here.
      this.#computer.respond();
    });
  }

  // Calls from the Worker. During a deploy it may be newer than the room: add, never change.

  async create(setup: GameSetup): Promise<Game> {
    const game = this.#referee.create(setup);
    this.#computer.respond();
    const created = this.#referee.viewGame(game);
    await Promise.all([this.#tellHistory(), this.#tellPromptly()]);
    return created;
  }

  read(tokenHash?: string): Result<Game, Refusal> {
    const game = this.#referee.current();
    if (!game) return NO_SUCH_GAME;
    if (tokenHash === undefined) return ok(this.#referee.viewGame(game));
    const seat = seatOfToken(game.seats, tokenHash);
    if (!seat.ok) return seat;
    this.#referee.noteRequest(seat.value);
    return ok({ ...this.#referee.viewGame(game), you: seat.value });
  }

  async join(join: Join): Promise<Result<{ color: Color; game: Game }, Refusal>> {
    const joined = this.#referee.join(join);
    if (joined.ok) this.#referee.noteRequest(joined.value.color);
    this.#computer.respond();
    await Promise.all([joined.ok && this.#tellHistory(), this.#tellPromptly()]);
    return joined;
  }

  /** Joins only if somebody is there to play. `isNew` waits for a room that is still being made. */
  async meet(join: Join, isNew: boolean): Promise<Result<{ color: Color; game: Game }, Refusal>> {
    await this.#seeker.arrival(isNew);
    return this.#seeker.checkPresent() ? await this.join(join) : NOBODY_WAITS;
  }

  /** `mayRepeat` is for a client that retries its moves without a `seq`. */
  async command(
    tokenHash: string,
    command: Command,
    network?: string,
    mayRepeat = false,
  ): Promise<Result<CommandAnswer, Refusal>> {
    const { game } = this.#referee;
    const seat = game ? seatOfToken(game.seats, tokenHash) : NO_SUCH_GAME;
    if (!seat.ok) return seat;
    this.#referee.noteRequest(seat.value);
    const isRepeat =
      mayRepeat && game && repeatsLastMove(game, seat.value, command, this.#referee.now());
    const move = isRepeat ? ok(undefined) : await this.#runCommand(seat.value, command, network);
    if (!move.ok) return move;
    if (game?.settings.rated && this.#referee.game?.result) await this.#tellPromptly();
    const after = this.#referee.current();
    return after ? ok({ move: move.value, state: this.#referee.viewState(after) }) : NO_SUCH_GAME;
  }

  /** For its tournament: the position now, and then each move until nobody watches. */
  relay(): BoardPosition | null {
    const game = this.#referee.current();
    if (!game) return null;
    this.#relay.start();
    return viewPosition(game, this.#referee.now());
  }

  /** For its tournament: the game, which cannot begin while it is held. */
  hold(isHeld: boolean): Result<Game, Refusal> {
    const game = this.#referee.current();
    if (game) this.#hold.set(game, isHeld);
    // Reading it also sets the alarm for the hold.
    return this.read();
  }

  /** An archived game is reopened for it, so that all who were told of the game hear of the change. */
  async amend(id: string, amendment: Amendment): Promise<Result<Game, Refusal>> {
    const isCorrection = amendment.type === "result" && this.#referee.game?.result !== null;
    const amended = this.#referee.game
      ? this.#referee.amend(amendment)
      : await this.ctx.blockConcurrencyWhile(() => this.#amendArchived(id, amendment));
    // Whoever made the change looks for it in a list next.
    await this.#deliver();
    await this.#closeIfDue();
    const { game } = this.#referee;
    if (!amended.ok || !isCorrection || !game || this.#toHistory(game).length === 0) return amended;
    // A backup passes over the rooms of old games, so a correction is safe only once history has it.
    const saved = await withDatabase(() => this.saveNow(), id);
    return saved.ok ? amended : saved;
  }

  async #amendArchived(id: string, amendment: Amendment): Promise<Result<Game, Refusal>> {
    try {
      const record = await findGame(this.env.DB, id);
      if (record)
        this.#referee.reopen({ ...record, result: record.result ?? unplayed("abandoned") });
    } catch (error) {
      report("Reopening a game failed", id, error);
      return refuse(
        "unavailable",
        "The database cannot be reached just now. Try again.",
        "database",
      );
    }
    return this.#referee.amend(amendment);
  }

  /** For a member whose tokens have been revoked. */
  dismissMember(member: string): void {
    this.#greeter.dismiss(member);
  }

  renameMember(member: string, identity: Identity): void {
    for (const color of COLORS) {
      const seat = this.#referee.game?.seats[color].player;
      if (seat?.member === member)
        this.#referee.amend({ type: "name", color, player: nameIn(seat, identity) });
    }
  }

  /** A rematch that nobody has been told of yet goes too. Nothing may announce it meanwhile. */
  async wipe(): Promise<void> {
    const doomed = this.#referee.game;
    if (doomed) await this.#recipients.tournament.loseGame(doomed, this.env);
    await this.ctx.blockConcurrencyWhile(async () => {
      const { game } = this.#referee;
      if (game?.agreedRematch) {
        const { next } = game.agreedRematch;
        await deleteGame(this.env.DB, next);
        await this.env.ROOMS.getByName(next).wipe();
      }
      if (game) await this.#close("not-found");
    });
  }

  // Backups

  /** Writes the game to history without waiting for the outbox's next try. */
  async saveNow(): Promise<void> {
    const { game } = this.#referee;
    if (game) await saveGame(this.env.DB, game);
  }

  exportCopy(moment: Moment): string | null {
    return this.#referee.copier.export(moment);
  }

  importCopy(copy: string | null, takenAt: number): Promise<void> {
    return this.ctx.blockConcurrencyWhile(async () => {
      await this.#close("not-found");
      if (copy) this.#referee.copier.import(copy, takenAt);
      this.#referee.load();
    });
  }

  async wake(): Promise<void> {
    this.#referee.current();
    this.#computer.respond();
  }

  // Sockets

  /** The socket's handshake, which cannot travel by RPC. */
  override fetch(request: Request): Response {
    // An overdue flag falls before the socket joins, so that its first message is the whole game.
    const game = this.#referee.current();
    if (!game) return new Response(null, { status: 404 });
    return this.#sockets.accept(gameMessage(this.#referee.viewGame(game)), {
      openedAt: Date.now(),
      network: request.headers.get(NETWORK_HEADER) ?? undefined,
      cookies: request.headers.get(COOKIE_TOKENS_HEADER),
    });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    return this.#messages.receive(socket, data);
  }

  override async webSocketClose(socket: WebSocket): Promise<void> {
    this.#sockets.remove(socket);
    // A member who leaves a game without a clock finds at her home whose move it is.
    await this.#tellPromptly();
    this.#alarm.schedule();
  }

  override webSocketError(socket: WebSocket): Promise<void> {
    return this.webSocketClose(socket);
  }

  // Commands, whether they came by HTTP or by socket

  async #runCommand(
    by: Color,
    command: Command,
    network: string | undefined,
  ): Promise<Result<Move | undefined, Refusal>> {
    const asksForRematch = command.type === "rematch" && !command.decline;
    const before = this.#referee.game;
    if (before && this.#hold.isOn(before)) return HELD;
    if (asksForRematch && before && wouldStartRematch(before, by)) {
      const admitted = await admitRematch(this.env, before, network);
      if (!admitted.ok) return admitted;
    }
    if (command.type === "claim-victory") this.#referee.checkOnOpponent(by);
    const outcome = this.#referee.act(by, command);
    this.#computer.respond();
    const { game, outbox } = this.#referee;
    if (!outcome.ok || !game?.agreedRematch) return outcome;

    await outbox.flush(this.#toRematch(game), this.#referee.now());
    if (!this.#referee.game) return NO_SUCH_GAME;
    if (!asksForRematch || this.#referee.game.next) return outcome;
    const detail = "The rematch is agreed, but its game is not ready. Ask again.";
    return refuse("unavailable", detail, "rematch-pending");
  }

  // The outbox

  #deliveries(game: GameState): Delivery[] {
    const { prompt, background, tournament } = this.#recipients;
    return [
      ...this.#toHistory(game),
      ...this.#toRematch(game),
      ...this.#to([...prompt, ...background], game),
      ...this.#hold.question(game, this.#referee.outbox, () =>
        tournament.keepsGame(game, this.env),
      ),
    ];
  }

  #to(recipients: readonly Recipient[], game: GameState): Delivery[] {
    const { outbox } = this.#referee;
    return recipients.flatMap((each) => each(game, this.env, outbox, this.#sockets.online));
  }

  #toHistory(game: GameState): Delivery[] {
    return toHistory(game, this.env, this.#referee.outbox, () => this.wipe());
  }

  #toRematch(game: GameState): Delivery[] {
    return toRematch(game, this.env, () => this.#referee.announceRematch());
  }

  async #deliver(): Promise<void> {
    const game = this.#referee.current();
    if (!game) return;
    await this.#referee.outbox.flush(this.#deliveries(game), this.#referee.now(), expiresAt(game));
  }

  /** Ahead of the alarm, so that lists show a new game or player by the time of the answer. */
  async #tellHistory(): Promise<void> {
    const { game, outbox } = this.#referee;
    const now = this.#referee.now();
    if (game) await outbox.flush(this.#toHistory(game), now, now + WAIT_FOR_HISTORY);
  }

  /** Ahead of the alarm, because a member who has started or ended a game looks at her home next. */
  async #tellPromptly(): Promise<void> {
    const { game, outbox } = this.#referee;
    if (game) await outbox.flush(this.#to(this.#recipients.prompt, game), this.#referee.now());
  }

  // The alarm. Every deadline is derived from the log, so none is lost with the room's memory.

  override alarm(): Promise<void> {
    return this.#alarm.ring(async () => {
      this.#computer.respond();
      this.#seeker.withdrawIfGone();
      await this.#deliver();
      await this.#closeIfDue();
    });
  }

  #nextDeadline(now: number): number {
    const { game, outbox } = this.#referee;
    if (!game) return Infinity;
    const deadlines = [
      expiresAt(game),
      resumeSearchAt(game),
      this.#seeker.nextCheck(game, now),
      this.#closesAt(game, now),
    ];
    return Math.min(
      outbox.nextTry(this.#deliveries(game), now),
      ...deadlines.map((deadline) => nextAttempt(deadline, now)),
    );
  }

  /** When the room has nothing left to do but delete itself. */
  #closesAt(game: GameState, now: number): number {
    const isDone =
      game.result && this.#referee.outbox.owed(this.#deliveries(game), now).length === 0;
    return isDone ? Math.max(rematchClosesAt(game), stragglersEndAt(game)) : Infinity;
  }

  async #closeIfDue(): Promise<void> {
    const now = this.#referee.now();
    const game = this.#referee.current(now);
    if (!game || now < this.#closesAt(game, now)) return;
    this.#sockets.broadcast(() => gameMessage(viewGame(game)));
    await this.#close("archived");
  }

  #close(why: FinalClose): Promise<void> {
    this.#sockets.closeAll(why);
    return this.#referee.erase();
  }
}
