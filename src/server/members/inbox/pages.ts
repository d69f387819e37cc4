import * as z from "zod";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import type { HomeClientMessage, HomeServerMessage } from "../../../protocol/home.ts";
import { MEMBER_LIMITS } from "../../../protocol/members.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { SECOND } from "../../../protocol/time.ts";
import { close, POLICY_VIOLATION, parseObject, SocketSet } from "../../platform/sockets.ts";

/** A page in view pings every 25 s, and a hidden one may do so only once a minute. */
const SILENT_AFTER = { inView: 40 * SECOND, hidden: 100 * SECOND };

interface Page {
  readonly isSignedIn: boolean;
  readonly inView: boolean;
  /** For `resolveStandIn`. */
  readonly cookies: string | null;
}

const messageSchema = z.union([
  z.strictObject({
    type: z.literal("hello"),
    token: z.string(),
    inView: z.boolean().default(true),
  }),
  z.strictObject({ type: z.literal("view"), inView: z.boolean() }),
]);

export function parseMessage(data: string | ArrayBuffer): Result<HomeClientMessage, Refusal> {
  const object = parseObject(data);
  if (!object.ok) return object;
  const { success, data: message } = messageSchema.safeParse(object.value);
  if (success) return ok(message);
  const detail = 'Send {"type": "hello", "token": ...} or {"type": "view", "inView": false}.';
  return refuse("invalid-request", detail, "invalid-message");
}

/** The sockets of a member's open pages. One hears nothing until it has signed in. */
export class Pages extends SocketSet<Page, HomeServerMessage> {
  get signedIn(): WebSocket[] {
    return this.list(({ isSignedIn }) => isSignedIn);
  }

  get isInView(): boolean {
    const showing = this.list(({ isSignedIn, inView }) => isSignedIn && inView);
    return showing.some((socket) => !this.isSilent(socket, SILENT_AFTER.inView));
  }

  get isPresent(): boolean {
    return this.signedIn.some((socket) => !this.isSilent(socket, SILENT_AFTER.hidden));
  }

  open(cookies: string | null): Response {
    // Counted apart from hers, so that a stranger's sockets cannot push her own out.
    this.#makeRoom(this.list(({ isSignedIn }) => !isSignedIn));
    return this.accept({ type: "ok" }, { cookies });
  }

  signIn(socket: WebSocket, inView: boolean): void {
    this.#makeRoom(this.signedIn.filter((each) => each !== socket));
    this.attach(socket, { isSignedIn: true, inView });
  }

  tell(message: HomeServerMessage): void {
    for (const socket of this.signedIn) this.send(socket, message);
  }

  remove(socket: WebSocket, why?: Refusal): void {
    if (why) this.send(socket, { type: "error", ...why });
    this.attach(socket, { isSignedIn: false });
    close(socket, why && POLICY_VIOLATION, why?.code);
  }

  #makeRoom(sockets: WebSocket[]): void {
    const open = sockets.filter(({ readyState }) => readyState === WebSocket.OPEN);
    if (open.length < MEMBER_LIMITS.pages) return;
    const leaving = open.find((socket) => this.isSilent(socket, SILENT_AFTER.hidden)) ?? open[0];
    const detail = `A member can have ${MEMBER_LIMITS.pages} pages open.`;
    this.remove(leaving, { code: "rate-limited", detail });
  }
}
