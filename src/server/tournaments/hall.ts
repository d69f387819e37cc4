import { DurableObject } from "cloudflare:workers";
import { hearResult } from "../../core/tournament/boards.ts";
import { decide, type TournamentCommand } from "../../core/tournament/decide.ts";
import { errandsOf, gamesTo } from "../../core/tournament/errands.ts";
import type { Change, Decision, TournamentSetup } from "../../core/tournament/events.ts";
import { anonymise } from "../../core/tournament/players.ts";
import { NO_SUCH_TOURNAMENT } from "../../core/tournament/refusals.ts";
import { type Board, statusOf } from "../../core/tournament/state.ts";
import { viewBoard, viewStandings } from "../../core/tournament/view.ts";
import type { GameResult } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type {
  BoardPosition,
  Participant,
  Tournament,
  TournamentClientMessage,
} from "../../protocol/tournament.ts";
import { COOKIE_TOKENS_HEADER, resolveStandIn } from "../access/cookies.ts";
import { permit } from "../access/permissions.ts";
import { type Principal, principalOf } from "../access/principal.ts";
import { Alarm } from "../platform/alarm.ts";
import { loadDowntime } from "../platform/downtime.ts";
import type { Env } from "../platform/env.ts";
import { withDatabase } from "../platform/outages.ts";
import { count, hasAskedTooMuch, rateLimitOf } from "../platform/socket-limits.ts";
import { POLICY_VIOLATION } from "../platform/sockets.ts";
import { Arbiter, type Ledger, owedErrands, unopenedGames, view } from "./arbiter.ts";
import { toCopy, toOthers, toRooms } from "./deliveries.ts";
import { type TournamentFile, writeFile } from "./files.ts";
import { Positions } from "./positions.ts";
import { readRooms } from "./rooms.ts";
import { parseMessage, TournamentSockets } from "./sockets.ts";
import { findTournament, replaceEvents } from "./store.ts";

declare module "../platform/env.ts" {
  interface Env {
    readonly TOURNAMENTS: DurableObjectNamespace<TournamentHall>;
  }
}

const ROOMS_PENDING = refuse(
  "unavailable",
  "The change is stored, but not all of its games are ready. Ask again.",
  "rooms-pending",
);

function latestBoards({ tournament }: Ledger): readonly Board[] {
  return tournament.rounds.at(-1)?.boards ?? [];
}

/** One tournament. Each of its calls is safe to repeat. */
export class TournamentHall extends DurableObject<Env> {
  readonly #alarm: Alarm = new Alarm(this.ctx, (now) => this.#nextDeadline(now));
  readonly #arbiter = new Arbiter(this.ctx);
  readonly #sockets = new TournamentSockets(this.ctx);
  readonly #positions = new Positions(this.env.ROOMS);
  /** Whether a game's room has been asked for since the sockets last heard that all were ready. */
  #isOpening = false;
  /** How many commands are waiting for the rooms that they have put on hold. */
  #holding = 0;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => Promise.all([this.#alarm.load(), loadDowntime(env)]));
  }

  // Calls from the Worker. During a deploy it may be newer than this object: add, never change.

  async create(setup: TournamentSetup): Promise<Result<Tournament, Refusal>> {
    const ledger = this.#arbiter.create(setup);
    this.#alarm.schedule();
    await this.#saveCopy(ledger);
    return ok(view(ledger));
  }

  async read(token?: string): Promise<Result<Tournament, Refusal>> {
    const found = await this.#find();
    if (!found.ok) return found;
    const ledger = found.value;
    if (unopenedGames(ledger).size > 0) await this.#tellRooms(ledger);
    if (token === undefined) return ok(view(ledger));
    const caller = await this.#identify(ledger, token);
    return caller.ok ? ok({ ...view(ledger), you: caller.value.you }) : caller;
  }

  async file(file: TournamentFile): Promise<Result<string, Refusal>> {
    const found = await this.#find();
    return found.ok ? await writeFile(this.env, found.value.tournament, file) : found;
  }

  async command(
    token: string | undefined,
    command: TournamentCommand,
  ): Promise<Result<Tournament, Refusal>> {
    const found = await this.#find();
    if (!found.ok) return found;
    const ledger = found.value;
    const caller = await principalOf(this.env, token);
    const allowed = caller.ok ? permit(caller.value, "organise", ledger.tournament) : caller;
    if (!allowed.ok) return allowed;
    const decision = await this.#carryOut(ledger, command);
    if (!decision.ok) return decision;
    await this.#tellRooms(ledger);
    await this.#saveCopy(ledger);
    const isWaiting = command.type === "start-round" && unopenedGames(ledger).size > 0;
    return isWaiting ? ROOMS_PENDING : ok(view(ledger));
  }

  async eraseMember(member: string): Promise<Result<null, Refusal>> {
    const found = await this.#find();
    if (!found.ok) return found;
    const ledger = found.value;
    const change = anonymise(ledger.tournament, member);
    if (change) this.#commit(ledger, change);
    const redacted = this.#arbiter.redact(ledger, member);
    await this.#saveCopy(ledger);
    const copied = await withDatabase(() =>
      replaceEvents(this.env.DB, ledger.tournament.id, redacted),
    );
    return copied.ok ? ok(null) : copied;
  }

  async wipe(): Promise<Result<null, Refusal>> {
    this.#sockets.closeAll("not-found");
    this.#alarm.clear();
    await this.#arbiter.erase();
    return ok(null);
  }

  // Calls from its games' rooms

  /** Throws if the result cannot be stored yet, so that the room tries again. */
  async hearResult(result: GameResult, position: BoardPosition): Promise<void> {
    const found = await this.#find();
    if (!found.ok) {
      if (found.error.code === "not-found") return;
      throw new Error(found.error.detail);
    }
    const change = hearResult(found.value.tournament, result, position);
    if (!change) return;
    this.#positions.forget(position.game);
    this.#showPositions([position]);
    this.#commit(found.value, change);
  }

  /** For a room that is on hold: whether no command, stored or under way, is to delete it. */
  async keepsGame(game: string): Promise<boolean> {
    const found = await this.#find();
    if (!found.ok) return found.error.code === "not-found";
    return this.#holding === 0 && !gamesTo("delete", owedErrands(found.value)).includes(game);
  }

  /** Answers whether anyone still watches. If not, the room stops relaying. */
  hearMove(position: BoardPosition): boolean {
    const isWatched = this.#sockets.watchesBoards;
    if (isWatched) this.#positions.hear(position);
    else this.#positions.forget(position.game);
    this.#showPositions([position]);
    return isWatched;
  }

  // Sockets

  /** The socket's handshake, which cannot travel by RPC. */
  override async fetch(request: Request): Promise<Response> {
    const found = await this.#find();
    if (!found.ok) return Response.json(found.error);
    return this.#sockets.accept(
      { type: "tournament", tournament: view(found.value) },
      { cookies: request.headers.get(COOKIE_TOKENS_HEADER) },
    );
  }

  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const { ledger } = this.#arbiter;
    // What it sent before it was closed still arrives.
    if (!ledger || hasAskedTooMuch(socket)) return;
    // Any message can bring a long answer, so each counts as a room counts a sync.
    const limited = rateLimitOf(socket, "syncs");
    count(socket, "idle");
    if (!limited) for (const what of ["syncs", "syncsEver"] as const) count(socket, what);
    const message = limited ?? parseMessage(data);
    const reply = message.ok ? await this.#handleMessage(ledger, socket, message.value) : message;
    if (!reply.ok) this.#sockets.send(socket, { type: "error", ...reply.error });
    if (hasAskedTooMuch(socket)) this.#sockets.remove(socket, POLICY_VIOLATION, "rate-limited");
  }

  override webSocketClose(socket: WebSocket): void {
    this.#sockets.remove(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#sockets.remove(socket);
  }

  async #handleMessage(
    ledger: Ledger,
    socket: WebSocket,
    message: TournamentClientMessage,
  ): Promise<Result<null, Refusal>> {
    if (message.type === "sync")
      this.#sockets.send(socket, { type: "tournament", tournament: view(ledger) });
    else if (message.type === "watch") {
      this.#sockets.attach(socket, { watchesBoards: message.boards });
      const positions = await this.#positions.watch(message.boards ? latestBoards(ledger) : []);
      this.#sockets.send(socket, { type: "positions", positions });
    } else {
      const token = resolveStandIn(message.token, this.#sockets.attachmentOf(socket).cookies);
      const caller = await this.#identify(ledger, token);
      if (!caller.ok) return caller;
      this.#sockets.attach(socket, caller.value);
      this.#sockets.send(socket, { type: "you", you: caller.value.you });
      this.#sockets.announcePresence();
    }
    return ok(null);
  }

  // The alarm delivers what a request did not get through.

  override alarm(): Promise<void> {
    return this.#alarm.ring(async () => {
      const { ledger, outbox } = this.#arbiter;
      if (!ledger) return;
      await this.#tellRooms(ledger);
      await outbox.flush(toOthers(ledger, outbox, this.env), Date.now());
    });
  }

  #nextDeadline(now: number): number {
    const { ledger, outbox } = this.#arbiter;
    if (!ledger) return Infinity;
    const owed = [...toRooms(ledger, this.env), ...toOthers(ledger, outbox, this.env)];
    return outbox.nextTry(owed, now);
  }

  /** An object with no log starts again from its copy in D1, which is how a backup comes back. */
  async #find(): Promise<Result<Ledger, Refusal>> {
    if (!this.#arbiter.ledger) {
      const restored = await this.ctx.blockConcurrencyWhile(() =>
        withDatabase(async () => {
          const events = await findTournament(this.env.DB, this.ctx.id.name ?? "");
          if (events) this.#arbiter.restore(events);
        }),
      );
      if (!restored.ok) return restored;
    }
    // This also sets an alarm that has been lost.
    this.#alarm.schedule();
    return this.#arbiter.ledger ? ok(this.#arbiter.ledger) : NO_SUCH_TOURNAMENT;
  }

  async #identify(
    ledger: Ledger,
    token: string,
  ): Promise<Result<{ principal: Principal; you: Participant }, Refusal>> {
    const principal = await principalOf(this.env, token);
    if (!principal.ok) return principal;
    const you = permit(principal.value, "take-part", ledger.tournament);
    return you.ok ? ok({ principal: principal.value, you: you.value }) : you;
  }

  /** Nothing is awaited between deciding and storing, so after asking rooms it decides again. */
  async #carryOut(ledger: Ledger, command: TournamentCommand): Promise<Decision> {
    const chance = Math.random();
    let decision = decide(ledger.tournament, command, { plies: new Map(), chance });
    const errands = decision.ok && decision.value && errandsOf(ledger.tournament, decision.value);
    const doomed = gamesTo("delete", errands || []);
    if (doomed.length > 0) {
      this.#holding++;
      const held = await readRooms(this.env, doomed, (room) => room.hold(true)).finally(
        () => this.#holding--,
      );
      const plies = new Map(held.ok ? held.value.map(({ id, ply }) => [id, ply]) : []);
      decision = held.ok ? decide(ledger.tournament, command, { plies, chance }) : held;
    }
    if (!decision.ok) await readRooms(this.env, doomed, (room) => room.hold(false));
    else if (decision.value) this.#commit(ledger, decision.value);
    return decision;
  }

  /** The platform holds back what is sent here until the row is durable. */
  #commit(ledger: Ledger, change: Change): void {
    this.#arbiter.commit(change);
    this.#alarm.schedule();
    const { tournament } = ledger;
    if (change.type === "rule" || change.type === "report") {
      this.#sockets.broadcast(() => ({
        type: "result",
        seq: tournament.seq,
        status: statusOf(tournament),
        round: change.round,
        board: viewBoard(tournament.rounds[change.round - 1].boards[change.board - 1]),
        standings: viewStandings(tournament),
      }));
      return;
    }
    this.#sockets.recheck((principal) => permit(principal, "take-part", tournament));
    // With rooms to open, `#tellRooms` announces it.
    if (unopenedGames(ledger).size === 0) this.#announce(ledger);
  }

  /** The outbox sends a few at a time, so this goes on for as long as the rooms confirm. */
  async #tellRooms(ledger: Ledger): Promise<void> {
    this.#isOpening ||= unopenedGames(ledger).size > 0;
    for (let before = Infinity; owedErrands(ledger).length < before; ) {
      before = owedErrands(ledger).length;
      await this.#arbiter.outbox.flush(toRooms(ledger, this.env), Date.now());
    }
    if (!this.#isOpening) return;
    this.#isOpening = unopenedGames(ledger).size > 0;
    this.#announce(ledger);
    if (this.#sockets.watchesBoards) {
      this.#showPositions(await this.#positions.watch(latestBoards(ledger)));
    }
  }

  /** Whoever made a change may look for it in the list, or take a backup, next. */
  #saveCopy(ledger: Ledger): Promise<void> {
    const { outbox } = this.#arbiter;
    return outbox.flush(toCopy(ledger, outbox, this.env), Date.now());
  }

  #announce(ledger: Ledger): void {
    this.#sockets.broadcast(() => ({ type: "tournament", tournament: view(ledger) }));
  }

  #showPositions(positions: BoardPosition[]): void {
    this.#sockets.broadcast(
      () => ({ type: "positions", positions }),
      ({ watchesBoards }) => watchesBoards,
    );
  }
}
