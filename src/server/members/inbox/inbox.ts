import { DurableObject } from "cloudflare:workers";
import type { Refusal } from "../../../protocol/errors.ts";
import type { HomeClientMessage } from "../../../protocol/home.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { COOKIE_TOKENS_HEADER, resolveStandIn } from "../../access/cookies.ts";
import { permit } from "../../access/permissions.ts";
import { principalOf, REVOKED } from "../../access/principal.ts";
import { Alarm } from "../../platform/alarm.ts";
import type { Env } from "../../platform/env.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { report } from "../../platform/report.ts";
import { count, hasAskedTooMuch, rateLimitOf } from "../../platform/socket-limits.ts";
import { readHome } from "../home.ts";
import type { News } from "../news.ts";
import { Notifier, type Push, pushesOf } from "../push/notifier.ts";
import { subscriptionsOf } from "../push/store.ts";
import { withStreams } from "../streams.ts";
import { ChallengeWatch } from "./challenge-watch.ts";
import { noteHome } from "./open-homes.ts";
import { Pages, parseMessage } from "./pages.ts";

declare module "../../platform/env.ts" {
  interface Env {
    readonly INBOXES: DurableObjectNamespace<MemberInbox>;
  }
}

/** Stored while her Lichess event stream may be open. It counts the times that one was opened. */
const STREAM = "stream";

const TOO_MANY_MESSAGES: Refusal = { code: "rate-limited", detail: "Too many messages." };

/**
 * One member's news, on its way to her open pages, her Lichess event stream and Web Push. It keeps
 * no copy of her home, and reads D1 for each piece of news, so a late or repeated one does no harm.
 */
export class MemberInbox extends DurableObject<Env> {
  readonly #member: string = this.ctx.id.name ?? "";
  readonly #pages = new Pages(this.ctx);
  readonly #challenges = new ChallengeWatch(this.ctx.storage, this.env);
  readonly #notifier = new Notifier(this.ctx.storage, this.env);
  readonly #alarm = new Alarm(this.ctx, (now) =>
    Math.min(this.#challenges.nextDeadline(now), this.#notifier.nextDeadline(now)),
  );
  #queue: Promise<unknown> = Promise.resolve();

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => this.#alarm.load());
  }

  // Calls from the Worker and from other objects. Each is safe to repeat.

  /** Throws if the news could not be passed on, so that its outbox tries again. */
  async hear(news: News): Promise<void> {
    if (news.type === "changed") return this.#pages.tell(news);
    await Promise.all([this.#inTurn(() => this.#showHome()), this.#tellStream(news)]);
  }

  /** Call it before a change to a challenge that she has received, and `announceChallenge` after. */
  expectChallenge(id: string): void {
    this.#challenges.expect(id);
    this.#alarm.schedule();
  }

  async announceChallenge(id: string): Promise<void> {
    await this.#challenges
      .announce(id)
      .catch((error) => report("Announcing a challenge failed", id, error));
    this.#alarm.schedule();
  }

  /** Her Lichess event stream has opened. It is told of games and challenges until it is gone. */
  followByStream(): void {
    const { kv } = this.ctx.storage;
    kv.put(STREAM, (kv.get<number>(STREAM) ?? 0) + 1);
  }

  isPresent(): boolean {
    return this.#pages.isPresent;
  }

  /** For a member whose tokens have been revoked. */
  dismiss(): Promise<void> {
    return this.#inTurn(async () => {
      for (const socket of this.#pages.signedIn) this.#pages.remove(socket, REVOKED);
      this.#notifier.plan([], false);
    });
  }

  // Sockets

  /** The socket's handshake, which cannot travel by RPC. */
  override fetch(request: Request): Response {
    return this.#pages.open(request.headers.get(COOKIE_TOKENS_HEADER));
  }

  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    count(socket, "idle");
    if (hasAskedTooMuch(socket)) return this.#pages.remove(socket, TOO_MANY_MESSAGES);
    const message = parseMessage(data);
    const reply = message.ok ? await this.#handleMessage(socket, message.value) : message;
    this.#pages.send(socket, reply.ok ? { type: "ok" } : { type: "error", ...reply.error });
  }

  override webSocketClose(socket: WebSocket): void {
    this.#pages.remove(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#pages.remove(socket);
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(async () => {
      if (this.#notifier.hasDue)
        await this.#notifier.send(await this.#inTurn(() => this.#showHome()));
      await this.#challenges.announceDue();
    });
  }

  async #handleMessage(
    socket: WebSocket,
    message: HomeClientMessage,
  ): Promise<Result<unknown, Refusal>> {
    if (message.type === "view") {
      // In turn, so that it cannot overtake the `hello` before it.
      return await this.#inTurn(async () =>
        ok(this.#pages.attach(socket, { inView: message.inView })),
      );
    }
    const limited = rateLimitOf(socket, "syncs");
    if (limited) return limited;
    count(socket, "syncs");
    const token = resolveStandIn(message.token, this.#pages.attachmentOf(socket).cookies);
    return await this.#inTurn(() =>
      orUnavailable(() => this.#signIn(socket, token, message.inView)),
    );
  }

  async #signIn(
    socket: WebSocket,
    token: string,
    inView: boolean,
  ): Promise<Result<unknown, Refusal>> {
    const caller = await principalOf(this.env, token);
    const allowed = caller.ok ? permit(caller.value, "open-home", this.#member) : caller;
    if (!allowed.ok) return allowed;
    this.#pages.signIn(socket, inView);
    await noteHome(this.env.DB, this.#member, true);
    return ok(await this.#showHome());
  }

  /** One at a time, or an older home could follow a newer one, and a sign-in outlive a revocation. */
  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Sends her pages the home as it stands, and plans the pushes that it calls for. */
  async #showHome(): Promise<Push[]> {
    const { DB } = this.env;
    const isOpen = this.#pages.signedIn.length > 0;
    if (!isOpen) await noteHome(DB, this.#member, false);
    const subscriptions = await subscriptionsOf(DB, this.#member);
    const home = isOpen || subscriptions.length > 0 ? await readHome(DB, this.#member) : null;
    if (home) this.#pages.tell({ type: "home", home });
    const pushes = home ? pushesOf(home, subscriptions) : [];
    this.#notifier.plan(pushes, this.#pages.isInView);
    this.#alarm.schedule();
    return pushes;
  }

  async #tellStream(news: News): Promise<void> {
    const { kv } = this.ctx.storage;
    const opened = kv.get(STREAM);
    if (!opened || news.type === "home") return;
    const isOpen = await withStreams<boolean>(this.env, (streams) =>
      streams.tell(this.#member, news),
    );
    if (!isOpen.ok) throw new Error(isOpen.error.detail);
    // A new stream may have opened while that answer was on its way.
    if (!isOpen.value && kv.get(STREAM) === opened) kv.delete(STREAM);
  }
}
