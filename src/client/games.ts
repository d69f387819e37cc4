import type { Command, Game } from "../protocol/game.ts";
import type {
  CommandAnswer,
  CreatedGame,
  GameFilters,
  GamePage,
  JoinedGame,
  JoinRequest,
  NewGame,
  SeekRequest,
} from "../protocol/requests.ts";
import { ok } from "../protocol/result.ts";
import { SECOND } from "../protocol/time.ts";
import type { ChannelOptions } from "./channel.ts";
import { type Answer, newToken, requestJson } from "./http.ts";
import { LiveGame } from "./live-game.ts";

export interface ClientOptions extends ChannelOptions {
  /** Shows unlisted games and lifts the rate limit. Never put it in a page. */
  readonly ownerKey?: string;
  /** Starts, joins and lists games as that member. */
  readonly memberToken?: string;
}

/** The server may wait for an opponent whose page is still connecting. */
const SEEK_TIMEOUT = 60 * SECOND;

function gamePath(id: string): string {
  return `/v1/games/${encodeURIComponent(id)}`;
}

/** The calls about games. */
export class GameClient {
  readonly server: string;
  readonly #options: ClientOptions;
  readonly #joinTokens = new Map<string, string>();

  constructor(server: string, options: ClientOptions = {}) {
    this.server = server;
    this.#options = options;
  }

  createGame(game: NewGame = {}): Answer<CreatedGame> {
    return requestJson(this.server, {
      method: "POST",
      path: "/v1/games",
      json: game,
      bearer: this.#options.ownerKey ?? this.#options.memberToken,
    });
  }

  /**
   * Always sends a token, and the same one until a join of this game succeeds, so that trying again
   * cannot take a second seat or waste the invite. Pass and keep your own to survive a restart too.
   */
  async joinGame(id: string, join: JoinRequest = {}): Answer<JoinedGame> {
    const token = join.token ?? this.#joinTokens.get(id) ?? newToken();
    this.#joinTokens.set(id, token);
    const path = `${gamePath(id)}/join`;
    const joined = await requestJson<JoinedGame>(this.server, {
      method: "POST",
      path,
      json: { ...join, token },
      bearer: this.#options.memberToken,
      repeatable: true,
    });
    if (!joined.ok) return joined;
    this.#joinTokens.delete(id);
    // A member's seat has no token of its own.
    return ok({ ...joined.value, token: joined.value.token ?? this.#options.memberToken });
  }

  /** Plays anyone who asks for the same game. If it is `waiting`, connect at once and stay. */
  async seek(request: SeekRequest = {}): Answer<JoinedGame> {
    const { memberToken } = this.#options;
    const call = { method: "POST", path: "/v1/seeks", json: request, bearer: memberToken } as const;
    const seated = await requestJson<JoinedGame>(this.server, { ...call, timeout: SEEK_TIMEOUT });
    return seated.ok ? ok({ ...seated.value, token: seated.value.token ?? memberToken }) : seated;
  }

  getGame(id: string, token?: string): Answer<Game> {
    return requestJson(this.server, { path: gamePath(id), bearer: token });
  }

  listGames(filters: GameFilters = {}): Answer<GamePage> {
    return requestJson(this.server, {
      path: "/v1/games",
      query: filters,
      bearer: this.#options.ownerKey ?? this.#options.memberToken,
    });
  }

  /** One command over HTTP, for a program that keeps no socket. `seq` is what makes its retries safe. */
  send(id: string, token: string, command: Command & { seq: number }): Answer<CommandAnswer> {
    const { type, decline, ...json } = { decline: false, ...command };
    return requestJson(this.server, {
      method: decline ? "DELETE" : "POST",
      path: `${gamePath(id)}/${type === "move" ? "moves" : type}`,
      json,
      bearer: token,
      repeatable: true,
    });
  }

  /** Plays the game with a token, and watches it without one. */
  connect(id: string, token?: string): LiveGame {
    return new LiveGame(this.server, id, { ...this.#options, token });
  }
}
