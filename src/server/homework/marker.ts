import { DurableObject } from "cloudflare:workers";
import { mark, readSet } from "../../core/study/homework.ts";
import { formatPuzzle, readPuzzles } from "../../core/study/puzzle-file.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { HomeworkAttempt, HomeworkMessage } from "../../protocol/homework.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { COOKIE_TOKENS_HEADER, resolveStandIn } from "../access/cookies.ts";
import { permit } from "../access/permissions.ts";
import { principalOf } from "../access/principal.ts";
import type { Env } from "../platform/env.ts";
import { orUnavailable } from "../platform/outages.ts";
import { close, POLICY_VIOLATION, parseObject, SocketSet } from "../platform/sockets.ts";
import { findHomework, NO_SUCH_HOMEWORK, readWork, saveResult } from "./store.ts";

declare module "../platform/env.ts" {
  interface Env {
    readonly MARKERS: DurableObjectNamespace<HomeworkMarker>;
  }
}

interface Watcher {
  /** The id of the set whose results she wants. */
  readonly set: string;
  /** For `resolveStandIn`. */
  readonly cookies: string | null;
  readonly hasSpoken: boolean;
  readonly isTeacher: boolean;
}

/**
 * One for each group. It reads puzzles and replays attempts, which under house rules takes more CPU
 * than a free Worker has, and tells the teachers' open grids. It stores nothing: D1 has it all.
 */
export class HomeworkMarker extends DurableObject<Env> {
  readonly #sockets = new SocketSet<Watcher, HomeworkMessage>(this.ctx);
  #lastMarking: Promise<unknown> = Promise.resolve();

  /** A text's puzzles, each as PGN. */
  read(text: string): Result<string[], Refusal> {
    const set = readSet(text);
    if (set.ok) return ok(set.value.map(formatPuzzle));
    if (!("line" in set.error)) return { ok: false, error: set.error };
    const { line, detail } = set.error;
    return refuse("invalid-request", `Line ${line}: ${detail}`, "bad-puzzle", { line });
  }

  /** Answers whether the attempt solves its puzzle. */
  mark(set: string, member: string, attempt: HomeworkAttempt): Promise<Result<boolean, Refusal>> {
    // One at a time, or two attempts that arrive together would both add to the same old result.
    const marking = this.#lastMarking.then(() =>
      orUnavailable(() => this.#mark(set, member, attempt)),
    );
    this.#lastMarking = marking.catch(() => {});
    return marking;
  }

  async #mark(
    set: string,
    member: string,
    attempt: HomeworkAttempt,
  ): Promise<Result<boolean, Refusal>> {
    const work = await readWork(this.env.DB, set, member);
    if (!work) return NO_SUCH_HOMEWORK;
    const [entry] = readPuzzles(work.puzzles[attempt.puzzle]);
    const puzzle = entry.read();
    if (!puzzle.ok) throw new Error(`A stored puzzle cannot be read: ${puzzle.error.detail}`);
    const before = work.results[attempt.puzzle];
    const { solved, result } = mark(puzzle.value, before, attempt);
    const isSaved =
      JSON.stringify(result) === JSON.stringify(before) ||
      (await saveResult(this.env.DB, set, member, attempt.puzzle, [before, result]));
    if (!isSaved)
      return refuse("unavailable", "Her result has just changed. Try again.", "homework");
    // Also for a repeat, whose first try may have been stored unheard. The message has no content,
    // so a teacher who has lost her group since learns nothing by it.
    this.#sockets.broadcast(
      () => ({ type: "changed" }),
      (watcher) => watcher.isTeacher && watcher.set === set,
    );
    return ok(solved);
  }

  /** The socket's handshake, which cannot travel by RPC. */
  override fetch({ url, headers }: Request): Response {
    const set = new URL(url).pathname.split("/").at(-2);
    const cookies = headers.get(COOKIE_TOKENS_HEADER);
    return this.#sockets.accept({ type: "ready" }, { set, cookies });
  }

  /** A socket has one message to send, and is closed if that is refused. */
  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const watcher = this.#sockets.attachmentOf(socket);
    if (watcher.hasSpoken) return close(socket, POLICY_VIOLATION, "rate-limited");
    this.#sockets.attach(socket, { hasSpoken: true });
    const verdict = await orUnavailable(() => this.#greet(watcher, data));
    this.#sockets.attach(socket, { isTeacher: verdict.ok, cookies: null });
    this.#sockets.send(
      socket,
      verdict.ok ? { type: "changed" } : { type: "error", ...verdict.error },
    );
    if (!verdict.ok) close(socket, POLICY_VIOLATION, verdict.error.code);
  }

  async #greet(
    { set = "", cookies }: Partial<Watcher>,
    data: string | ArrayBuffer,
  ): Promise<Result<unknown, Refusal>> {
    const message = parseObject(data);
    if (!message.ok) return message;
    const { type, token } = message.value;
    if (type !== "hello" || typeof token !== "string")
      return refuse("invalid-request", 'Send {"type": "hello", "token": ...}.', "invalid-message");
    const caller = await principalOf(this.env, resolveStandIn(token, cookies));
    if (!caller.ok) return caller;
    const found = await findHomework(this.env.DB, set);
    return found ? permit(caller.value, "teach", found.group) : NO_SUCH_HOMEWORK;
  }

  override webSocketClose(socket: WebSocket): void {
    close(socket);
  }
}
