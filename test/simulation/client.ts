// Every request goes through here, and every answer is searched for names.
import assert from "node:assert/strict";
import { SECOND } from "../../src/protocol/time.ts";
import worker from "../../src/worker.ts";
import { OWNER_KEY } from "./network.ts";
import { Life } from "./objects.ts";

/** Whoever asks: a stranger, a guest with a token, a member or the owner. */
export interface Viewer {
  readonly token?: string;
  /** A member's. */
  readonly id?: string;
  /** Whether the owner has begun to remove her. */
  readonly isLeaving?: boolean;
  /** The ids of the members whose names come with a link that she was given. */
  readonly wasShown?: readonly string[];
}

export const OWNER: Viewer = { token: OWNER_KEY };

/** What anyone may hear who names a member that is being removed. */
const HAS_LEFT = ["no-such-member", "not-your-pupil"];

export class Client {
  #worker = new Life();
  #env = null;

  constructor(episode) {
    this.episode = episode;
  }

  /** No request that is under way will be answered, or get any further. */
  dropRequests() {
    this.#worker.isDead = true;
    [this.#worker, this.#env] = [new Life(), null];
  }

  #fetch(path, init) {
    this.#env ??= this.episode.network.envOf(this.#worker);
    return worker.fetch(new Request(`https://rookery.test/v1${path}`, init), this.#env);
  }

  /** A request that may be refused. */
  async attempt(viewer: Viewer, method, path, body) {
    const { world, club } = this.episode;
    const response = await this.#fetch(path, {
      method,
      headers: viewer.token ? { Authorization: `Bearer ${viewer.token}` } : {},
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const { ok, status } = response;
    const text = await response.text();
    world.note(" ", status, method, path, ok ? "" : text.match(/"reason":"(.*?)"/)?.[1]);
    assert(status !== 500, `${method} ${path} was answered ${text}`);
    club.checkNames(viewer, text, `${method} ${path}`);
    const isJson = text && response.headers.get("Content-Type")?.includes("json");
    return { ok, status, text, body: isJson ? JSON.parse(text) : null };
  }

  /** A request that is well formed, and hers to make. */
  async ask(viewer: Viewer, method, path, body) {
    const answer = await this.attempt(viewer, method, path, body);
    const isRefused = [400, 401, 403].includes(answer.status);
    const isExcused = viewer.isLeaving || HAS_LEFT.includes(answer.body?.reason);
    assert(!isRefused || isExcused, `${method} ${path} was answered ${answer.text}`);
    return answer;
  }

  /** Asks until the server can answer, and gives the body. */
  async insist(viewer: Viewer, method, path, body) {
    for (;;) {
      const answer = await this.ask(viewer, method, path, body);
      if (answer.ok) return answer.body;
      assert.equal(answer.status, 503, `${method} ${path} was answered ${answer.text}`);
      await this.episode.world.sleep(SECOND);
    }
  }

  /** Opens a socket, or gives null. `hear` is given each of its messages, and the socket. */
  async connect(viewer: Viewer, path, hear) {
    const { world, club } = this.episode;
    const { status, webSocket: socket } = await this.#fetch(path, {
      headers: { Upgrade: "websocket" },
    });
    world.note(" ", status, "socket", path);
    if (!socket) return assert.equal(status, 503, `${path} was answered ${status}`) ?? null;
    socket.onmessage = (text) =>
      world.check(() => {
        if (world.isDoomed) return;
        club.checkNames(viewer, text, path);
        const message = JSON.parse(text);
        assert(message.code !== "internal-error", `${path} said ${text}`);
        hear(message, socket);
      });
    for (const text of [...socket.peer.sent]) socket.onmessage(text);
    return socket;
  }
}
