import { DurableObject } from "cloudflare:workers";
import { hasShortClock } from "../../core/game/clock.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { STREAM_LIMITS } from "../../protocol/lichess.ts";
import { memberKey } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { readGame } from "../games/rooms.ts";
import { expireSoon, listChallenges, readChallenge } from "../members/challenges.ts";
import { type News, withInbox } from "../members/news.ts";
import { unfinishedGames } from "../members/rooms.ts";
import type { MemberStreams } from "../members/streams.ts";
import type { Env } from "../platform/env.ts";
import { orUnavailable } from "../platform/outages.ts";
import { problem } from "../platform/problem.ts";
import { report } from "../platform/report.ts";
import { ChallengeFeed } from "./challenge-feed.ts";
import { EventFeed } from "./event-feed.ts";
import { GameFeed } from "./game-feed.ts";
import { jsonLine, LineStream, NDJSON_HEADERS } from "./line-stream.ts";
import { NO_SUCH_VARIANT, variantKeyOf } from "./terms.ts";
import { gameFull, membersIn } from "./views.ts";

/** From the Worker, which has checked the token. Without an id, it asks for the event stream. */
export interface StreamRequest {
  readonly member: string;
  readonly token: string;
  readonly origin: string;
  readonly game?: string;
  readonly challenge?: string;
}

type Opened = Promise<Result<Response, Refusal>>;

/**
 * The one object that holds every open stream, since each object with a stream is billed for as long
 * as it is open. It stores nothing: a restart cuts the streams, and their clients come back.
 */
export class LichessStreams extends DurableObject<Env> implements MemberStreams {
  /** By member. */
  readonly #events = new Map<string, EventFeed>();
  readonly #games = new Set<{ member: string; game: string; feed: GameFeed }>();
  /** By the challenge's id. */
  readonly #challenges = new Map<string, { member: string; feed: ChallengeFeed }>();

  /** Not RPC: a fetched body passes through the Worker without running its script. */
  override async fetch(request: Request): Promise<Response> {
    const { member, token, origin, game, challenge } = await request.json<StreamRequest>();
    const opened = await orUnavailable(() => {
      if (game !== undefined) return this.#openGame(member, token, game);
      if (challenge !== undefined) return this.#openChallenge(member, challenge, origin);
      return this.#openEvents(member, origin);
    });
    return opened.ok ? opened.value : problem(opened.error);
  }

  online(): string[] {
    return [...this.#events.keys()];
  }

  async tell(member: string, news: News): Promise<boolean> {
    const feed = this.#events.get(member);
    if (news.type === "challenge") {
      feed?.tellChallenge(news.challenge);
      this.#challenges.get(news.challenge.id)?.feed.tell(news.challenge.status);
    }
    if (news.type === "game" && feed) {
      const { game } = news;
      const color = game.players.white?.member === member ? "white" : "black";
      feed.tellGame(game, color, await membersIn(this.env.DB, [game]));
    }
    return Boolean(feed) || [...this.#challenges.values()].some((each) => each.member === member);
  }

  /** For a member whose tokens have been revoked. Her rooms end her game streams. */
  dismiss(member: string): void {
    this.#events.get(member)?.stream.close();
  }

  /** A new stream replaces her old one, which may be dead without our knowing yet. */
  async #openEvents(member: string, origin: string): Opened {
    this.dismiss(member);
    const full = this.#refuseIfFull();
    if (full) return full;
    // Listen first and then read her games and challenges, so that no change is missed.
    const feed = new EventFeed(
      this.#newStream(() => this.#events.delete(member)),
      origin,
    );
    this.#events.set(member, feed);
    const replayed = await orUnavailable(() => this.#replay(member, feed));
    if (replayed.ok) return ok(feed.stream.response);
    feed.stream.close();
    return replayed;
  }

  /** Games first, so that a bot counts them before it accepts another. */
  async #replay(member: string, feed: EventFeed): Promise<Result<void, Refusal>> {
    const followed = await withInbox(this.env, member, (inbox) => inbox.followByStream());
    if (!followed.ok) return followed;
    const { incoming, outgoing } = await listChallenges(this.env, member);
    const games = await unfinishedGames(this.env, member);
    if (!games.ok) return games;
    const members = await membersIn(this.env.DB, games.value);
    for (const game of games.value) feed.tellGame(game, game.you, members);
    for (const challenge of [...incoming, ...outgoing].toReversed()) {
      if (challenge.status === "pending") feed.tellChallenge(challenge);
    }
    return ok(undefined);
  }

  async #openGame(member: string, token: string, id: string): Opened {
    const found = await readGame(this.env, id, memberKey(member));
    if (!found.ok) return found;
    const { value: game } = found;
    const { you: color = "white" } = game;
    if (!variantKeyOf(game)) return NO_SUCH_VARIANT;
    if (game.status === "waiting") return refuse("not-started", "This game has no opponent yet.");
    const members = await membersIn(this.env.DB, [game]);
    if (game.result) {
      return ok(new Response(jsonLine(gameFull(game, members)), { headers: NDJSON_HEADERS }));
    }

    const hers = [...this.#games].filter((each) => each.member === member);
    const replaced = hers.find((each) => each.game === id);
    replaced?.feed.stream.close();
    if (!replaced && hers.length >= STREAM_LIMITS.gameStreams) {
      const detail = `A member can stream ${STREAM_LIMITS.gameStreams} games at once. Close one first.`;
      return refuse("rate-limited", detail);
    }
    const full = this.#refuseIfFull();
    if (full) return full;
    const stream = this.#newStream(() => this.#games.delete(entry));
    const feed = new GameFeed(stream, this.env, game, { color, token, members });
    const entry = { member, game: id, feed };
    this.#games.add(entry);
    return ok(feed.stream.response);
  }

  async #openChallenge(member: string, id: string, origin: string): Opened {
    const read = () => readChallenge(this.env, id, memberKey(member));
    const found = await read();
    if (!found.ok) return found;
    const full = this.#refuseIfFull();
    if (full) return full;
    const stream = this.#newStream(() => {
      this.#challenges.delete(id);
      if (!hasShortClock(found.value)) return;
      expireSoon(this.env, found.value).catch((error) =>
        report("Ending a challenge failed", id, error),
      );
    });
    const feed = new ChallengeFeed(stream, { ...found.value, status: "pending" }, origin);
    this.#challenges.set(id, { member, feed });
    await withInbox(this.env, member, (inbox) => inbox.followByStream());
    // A bot may have answered before the stream was listening.
    const now = await orUnavailable(read);
    if (now.ok) feed.tell(now.value.status);
    return ok(stream.response);
  }

  /**
   * After a deploy, a replaced instance goes on running and hears of nothing new. Only its storage
   * refuses it, so each heartbeat reads from there.
   */
  #newStream(onClose: () => void): LineStream {
    const stream = new LineStream(async () => await this.ctx.storage.get("alive"));
    stream.onClose(onClose);
    return stream;
  }

  #refuseIfFull(): Result<never, Refusal> | null {
    const open = this.#events.size + this.#games.size + this.#challenges.size;
    if (open < STREAM_LIMITS.streams) return null;
    return refuse("rate-limited", `This server has its ${STREAM_LIMITS.streams} streams open.`);
  }
}
