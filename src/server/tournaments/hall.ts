import { DurableObject } from "cloudflare:workers";
import { type GameReport, hearDeletion, hearResult } from "../../core/tournament/boards.ts";
import { decide, dueChange, type TournamentCommand } from "../../core/tournament/decide.ts";
import { errandsOf, gamesTo } from "../../core/tournament/errands.ts";
import type { Change, Decision, Paired, TournamentSetup } from "../../core/tournament/events.ts";
import { renameMember } from "../../core/tournament/members.ts";
import { NO_SUCH_TOURNAMENT } from "../../core/tournament/refusals.ts";
import { nextDeadline } from "../../core/tournament/systems/index.ts";
import type { GameResult } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { SECOND } from "../../protocol/time.ts";
import type { BoardPosition, Tournament } from "../../protocol/tournament.ts";
import { COOKIE_TOKENS_HEADER } from "../access/cookies.ts";
import { principalOf } from "../access/principal.ts";
import { Alarm } from "../platform/alarm.ts";
import { loadDowntime } from "../platform/downtime.ts";
import type { Env } from "../platform/env.ts";
import { withDatabase } from "../platform/outages.ts";
import { type Delivery, nextAttempt } from "../platform/outbox.ts";
import type { Moment, Portable } from "../platform/portable.ts";
import { newGameId } from "../platform/secrets.ts";
import { Arbiter } from "./arbiter.ts";
import { type TellMembers, toCopy, toRooms, toWebhooks } from "./deliveries.ts";
import { type TournamentFile, writeFile } from "./files.ts";
import { type Ledger, unopenedGames, view } from "./ledger.ts";
import { partOf, permitted, type Visit } from "./parts.ts";
import { readRooms, saveUnheardGames } from "./rooms.ts";
import { deleteTournament, findTournament, replaceEvents } from "./store.ts";
import { Viewers } from "./viewers.ts";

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

const COPY_PENDING = refuse(
  "unavailable",
  "The database cannot be reached just now. Try again.",
  "database",
);

/** The key of the time at which a deletion began. */
const DELETING = "deleting";

/** One tournament. Each of its calls is safe to repeat. */
export class TournamentHall extends DurableObject<Env> implements Portable {
  readonly #alarm: Alarm = new Alarm(this.ctx, (now) => this.#nextDeadline(now));
  readonly #arbiter = new Arbiter(this.ctx);
  readonly #viewers = new Viewers(this.ctx, this.env);
  readonly #tellMembers: TellMembers | undefined;
  /** How many commands are waiting for the rooms that they have put on hold. */
  #holding = 0;
  #deletingSince = this.ctx.storage.kv.get<number>(DELETING);

  constructor(ctx: DurableObjectState, env: Env, tellMembers?: TellMembers) {
    super(ctx, env);
    this.#tellMembers = tellMembers;
    void ctx.blockConcurrencyWhile(() => Promise.all([this.#alarm.load(), loadDowntime(env)]));
  }

  // Calls from the Worker. During a deploy it may be newer than this object: add, never change.

  /** `played` are the rounds of an imported event. */
  async create(
    setup: TournamentSetup,
    played: readonly Paired[] = [],
  ): Promise<Result<Tournament, Refusal>> {
    const at = Date.now();
    const rounds = played.map((round) => ({ ...round, at }));
    const ledger =
      this.#arbiter.ledger ?? this.#arbiter.start([{ type: "created", at, ...setup }, ...rounds]);
    this.#catchUp(ledger);
    await this.#saveCopy(ledger);
    return ok(view(ledger, true));
  }

  async read(token?: string): Promise<Result<Tournament, Refusal>> {
    const visit = await this.#visit(token);
    if (!visit.ok) return visit;
    const { ledger, you } = visit.value;
    if (unopenedGames(ledger).size > 0) await this.#tellRooms(ledger);
    return ok({ ...view(ledger, you === "organiser"), you });
  }

  async file(file: TournamentFile, token?: string): Promise<Result<string, Refusal>> {
    // A file is for anyone who has the id, so a token that does not work is no reason to refuse it.
    const signedIn = await this.#visit(token);
    const visit =
      signedIn.ok || signedIn.error.code !== "unauthorized"
        ? signedIn
        : await this.#visit(undefined);
    if (!visit.ok) return visit;
    const { ledger, you } = visit.value;
    return await writeFile(this.env, ledger.tournament, file, you === "organiser");
  }

  async command(
    token: string | undefined,
    asked: TournamentCommand,
  ): Promise<Result<Tournament, Refusal>> {
    const visit = await this.#visit(token);
    if (!visit.ok) return visit;
    const { ledger, you } = visit.value;
    const command = permitted(visit.value, asked);
    const decision = command.ok ? await this.#carryOut(ledger, command.value) : command;
    if (!decision.ok) return decision;
    await this.#tellRooms(ledger);
    await this.#saveCopy(ledger);
    const isWaiting = asked.type === "start-round" && unopenedGames(ledger).size > 0;
    return isWaiting ? ROOMS_PENDING : ok(view(ledger, you === "organiser"));
  }

  async renameMember(member: string, name: string): Promise<Result<null, Refusal>> {
    const found = await this.#find();
    if (!found.ok) return found;
    this.#commit(found.value, renameMember(found.value.tournament, member, name));
    return ok(null);
  }

  async eraseMember(member: string): Promise<Result<null, Refusal>> {
    const found = await this.#find();
    if (!found.ok) return found;
    const ledger = found.value;
    this.#commit(ledger, renameMember(ledger.tournament, member, null));
    await this.#saveCopy(ledger);
    const isWhole = await withDatabase(() => this.#erase(ledger, member));
    if (!isWhole.ok) return isWhole;
    // An event that D1 lacks may be on its way there, with her name in it.
    return isWhole.value ? ok(null) : COPY_PENDING;
  }

  /** Gives whether D1 had each event that held her name. */
  async #erase(ledger: Ledger, member: string): Promise<boolean> {
    if (!this.#arbiter.ledger) return true;
    this.#commit(ledger, renameMember(ledger.tournament, member, null));
    const redacted = this.#arbiter.redact(ledger, member);
    return await replaceEvents(this.env.DB, ledger.tournament.id, redacted);
  }

  /** Once D1 has forgotten the event, no list or erasure leads here, so the alarm finishes this. */
  async destroy(): Promise<Result<null, Refusal>> {
    if (this.#deletingSince === undefined) {
      this.#deletingSince = Date.now();
      this.ctx.storage.kv.put(DELETING, this.#deletingSince);
    }
    this.#alarm.schedule();
    // D1 first, or the object would start again from its copy.
    const id = this.ctx.id.name ?? "";
    const deleted = await withDatabase(() => deleteTournament(this.env.DB, id), id);
    return deleted.ok ? await this.wipe() : deleted;
  }

  async wipe(): Promise<Result<null, Refusal>> {
    this.#deletingSince = undefined;
    this.#viewers.sockets.closeAll("not-found");
    this.#alarm.clear();
    await this.#arbiter.erase();
    return ok(null);
  }

  // Backups

  async exportCopy(moment: Moment): Promise<string | null> {
    const { ledger } = this.#arbiter;
    if (ledger) await saveUnheardGames(this.env, ledger.tournament);
    return this.#arbiter.exportCopy(moment);
  }

  importCopy(copy: string | null, takenAt: number): Promise<void> {
    return this.ctx.blockConcurrencyWhile(async () => {
      await this.wipe();
      if (copy) this.#arbiter.importCopy(copy, takenAt);
    });
  }

  async wake(): Promise<void> {
    await this.#find();
  }

  // Calls from its games' rooms. They throw while D1 is out, so that the room tries again.

  async hearResult(result: GameResult, position: BoardPosition, endedAt?: number): Promise<void> {
    const ledger = await this.#findForRoom();
    if (ledger) this.#hearResult(ledger, { result, position, endedAt });
  }

  /** A ruling up to `ruledSeq` is known to have reached the room. */
  #hearResult(ledger: Ledger, report: GameReport, ruledSeq = -1): void {
    const isRulingOnItsWay = ledger.errands.some(
      ({ type, game, seq }) => type === "result" && game === report.position.game && seq > ruledSeq,
    );
    const change = hearResult(ledger.tournament, report, isRulingOnItsWay);
    if (change) this.#viewers.showMove(report.position, true);
    this.#commit(ledger, change);
  }

  async hearDeletion(game: string): Promise<void> {
    const ledger = await this.#findForRoom();
    if (ledger) this.#commit(ledger, hearDeletion(ledger.tournament, game));
  }

  /** For a room that is on hold: whether no command, stored or under way, is to delete it. */
  async keepsGame(game: string): Promise<boolean> {
    const found = await this.#find();
    if (!found.ok) return found.error.code === "not-found";
    return this.#holding === 0 && !gamesTo("delete", found.value.errands).includes(game);
  }

  /** Answers whether anyone still watches. If not, the room stops relaying. */
  hearMove(position: BoardPosition): boolean {
    return this.#viewers.showMove(position, false);
  }

  // Sockets

  /** The socket's handshake, which cannot travel by RPC. */
  override async fetch(request: Request): Promise<Response> {
    const found = await this.#find();
    if (!found.ok) return Response.json(found.error);
    return this.#viewers.sockets.accept(
      { type: "tournament", tournament: view(found.value) },
      { cookies: request.headers.get(COOKIE_TOKENS_HEADER) },
    );
  }

  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const { ledger } = this.#arbiter;
    if (ledger) await this.#viewers.receive(ledger, socket, data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#viewers.sockets.remove(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#viewers.sockets.remove(socket);
  }

  // The alarm keeps the event's deadlines, and delivers what a request did not get through.

  override alarm(): Promise<void> {
    return this.#alarm.ring(async () => {
      if (this.#deletingSince !== undefined) await this.destroy();
      const { ledger, outbox } = this.#arbiter;
      if (!ledger) return;
      this.#catchUp(ledger);
      await Promise.all([
        this.#tellRooms(ledger),
        outbox.flush(this.#toOthers(ledger), this.#arbiter.now()),
      ]);
      // An arena's players should not wait for a retry because a pairing fell due meanwhile.
      const { seq } = ledger.tournament;
      this.#catchUp(ledger);
      if (ledger.tournament.seq > seq) await this.#tellRooms(ledger);
    });
  }

  #nextDeadline(now: number): number {
    if (this.#deletingSince !== undefined) return nextAttempt(this.#deletingSince + SECOND, now);
    const { ledger, outbox } = this.#arbiter;
    if (!ledger) return Infinity;
    const deadline = nextAttempt(nextDeadline(ledger.tournament)?.at ?? Infinity, now);
    return Math.min(
      deadline,
      outbox.nextTry([...this.#toRooms(ledger), ...this.#toOthers(ledger)], now),
    );
  }

  /** An object with no log starts again from its copy in D1, as after Time Travel. */
  async #find(): Promise<Result<Ledger, Refusal>> {
    if (!this.#arbiter.ledger) {
      const restored = await this.ctx.blockConcurrencyWhile(() =>
        withDatabase(async () => {
          const events = await findTournament(this.env.DB, this.ctx.id.name ?? "");
          if (events) this.#arbiter.start(events);
        }),
      );
      if (!restored.ok) return restored;
    }
    const { ledger } = this.#arbiter;
    if (!ledger) return NO_SUCH_TOURNAMENT;
    this.#catchUp(ledger);
    return ok(ledger);
  }

  async #findForRoom(): Promise<Ledger | null> {
    const found = await this.#find();
    if (!found.ok && found.error.code !== "not-found") throw new Error(found.error.detail);
    return found.ok ? found.value : null;
  }

  /** Resolves the token before reading the state, since that awaits. */
  async #visit(token: string | undefined): Promise<Result<Visit, Refusal>> {
    const who = await principalOf(this.env, token);
    const found = await this.#find();
    if (!found.ok) return found;
    if (!who.ok) return who;
    const you = partOf(who.value, found.value.tournament);
    return you.ok ? ok({ ledger: found.value, who: who.value, you: you.value }) : you;
  }

  /** Nothing is awaited between deciding and storing, so after asking rooms it decides again. */
  async #carryOut(ledger: Ledger, command: TournamentCommand): Promise<Decision> {
    const chance = { chance: Math.random(), newId: newGameId };
    let decision = decide(ledger.tournament, command, { plies: new Map(), ...chance });
    const errands = decision.ok && decision.value && errandsOf(ledger.tournament, decision.value);
    const doomed = gamesTo("delete", errands || []);
    if (doomed.length > 0) {
      this.#holding++;
      const held = await readRooms(this.env, doomed, (room) => room.hold(true)).finally(
        () => this.#holding--,
      );
      const plies = new Map(held.ok ? held.value.map(({ id, ply }) => [id, ply]) : []);
      decision = held.ok ? decide(ledger.tournament, command, { plies, ...chance }) : held;
    }
    if (decision.ok) this.#commit(ledger, decision.value);
    else await readRooms(this.env, doomed, (room) => room.hold(false));
    return decision;
  }

  #commit(ledger: Ledger, change: Change | null): void {
    if (change) this.#store(ledger, change);
    this.#catchUp(ledger);
  }

  /** Does what has fallen due, since the alarm may be late. It also sets an alarm that has been lost. */
  #catchUp(ledger: Ledger): void {
    const { copier } = this.#arbiter;
    copier.resume();
    const due = () =>
      dueChange(ledger.tournament, this.#arbiter.now(), copier.downtime, {
        chance: Math.random(),
        newId: newGameId,
      });
    // The event may have been deleted while its caller was waiting.
    for (let change = due(); change && this.#arbiter.ledger; change = due())
      this.#store(ledger, change);
    this.#alarm.schedule();
  }

  #store(ledger: Ledger, change: Change): void {
    if (!this.#arbiter.ledger) return;
    const before = ledger.tournament;
    this.#arbiter.commit(change);
    this.#viewers.announce(before, change, ledger);
  }

  #toRooms(ledger: Ledger): Delivery[] {
    return toRooms(
      ledger,
      this.env,
      (report, seq) => this.#hearResult(ledger, report, seq),
      this.#tellMembers,
    );
  }

  #toCopy(ledger: Ledger): Delivery[] {
    const erase = (member: string): Promise<boolean> => this.#erase(ledger, member);
    return toCopy(ledger, this.#arbiter, this.env, erase, this.#tellMembers);
  }

  #toOthers(ledger: Ledger): Delivery[] {
    return [...this.#toCopy(ledger), ...toWebhooks(ledger, this.env)];
  }

  /** The outbox sends a few at a time, so this goes on for as long as the rooms confirm. */
  async #tellRooms(ledger: Ledger): Promise<void> {
    this.#viewers.noteOpening(ledger);
    for (let before = Infinity; ledger.errands.length < before; ) {
      before = ledger.errands.length;
      await this.#arbiter.outbox.flush(this.#toRooms(ledger), this.#arbiter.now());
    }
    await this.#viewers.announceOpened(ledger);
  }

  /** Whoever made a change may look for it in the list, or take a backup, next. */
  #saveCopy(ledger: Ledger): Promise<void> {
    return this.#arbiter.outbox.flush(this.#toCopy(ledger), this.#arbiter.now());
  }
}
