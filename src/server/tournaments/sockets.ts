import * as z from "zod";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { SECOND } from "../../protocol/time.ts";
import type {
  Participant,
  TournamentClientMessage,
  TournamentServerMessage,
} from "../../protocol/tournament.ts";
import type { Principal } from "../access/principal.ts";
import { close, parseObject, SocketSet } from "../platform/sockets.ts";

/** A hidden tab may ping only once a minute. */
const DEAD_AFTER = 90 * SECOND;

/** What the platform keeps with a socket while the object hibernates. */
interface Visitor {
  readonly principal?: Principal;
  readonly you?: Participant;
  readonly watchesBoards?: boolean;
  /** For `resolveStandIn`. */
  readonly cookies?: string | null;
}

const messageSchema = z.union([
  z.strictObject({ type: z.literal("hello"), token: z.string() }),
  z.strictObject({ type: z.literal("watch"), boards: z.boolean() }),
  z.strictObject({ type: z.literal("sync") }),
]);

export function parseMessage(data: string | ArrayBuffer): Result<TournamentClientMessage, Refusal> {
  const object = parseObject(data);
  if (!object.ok) return object;
  const { success, data: message } = messageSchema.safeParse(object.value);
  if (success) return ok(message);
  const detail =
    'Send {"type": "hello", "token": ...}, {"type": "watch", "boards": true} or {"type": "sync"}.';
  return refuse("invalid-request", detail, "invalid-message");
}

/** A tournament's sockets: who is among them, and who wants to see the boards. */
export class TournamentSockets extends SocketSet<Visitor, TournamentServerMessage> {
  /** Closes this end too, or the client's close would hang. */
  remove(socket: WebSocket, code = 1000, reason = ""): void {
    const { you } = this.attachmentOf(socket);
    this.attach(socket, { principal: undefined, you: undefined, watchesBoards: false });
    close(socket, code, reason);
    if (typeof you === "number") this.announcePresence();
  }

  signIn(socket: WebSocket, principal: Principal, you: Participant | undefined): void {
    this.attach(socket, { principal, you });
    if (you === undefined) return;
    this.send(socket, { type: "you", you });
    this.announcePresence();
  }

  /** Signs out the sockets whose tokens no longer work, and signs in members who have entered. */
  recheck(identify: (principal: Principal) => Result<Participant | undefined, Refusal>): void {
    for (const socket of this.list()) {
      const { principal, you } = this.attachmentOf(socket);
      if (!principal) continue;
      const part = identify(principal);
      if (!part.ok) {
        this.attach(socket, { principal: undefined, you: undefined });
        this.send(socket, { type: "error", ...part.error });
        this.announcePresence();
      } else if (part.value !== you) this.signIn(socket, principal, part.value);
    }
  }

  get watchesBoards(): boolean {
    return this.#living().some(({ watchesBoards }) => watchesBoards);
  }

  announcePresence(): void {
    const players = () => this.#living().flatMap(({ you }) => (typeof you === "number" ? you : []));
    this.broadcast(
      () => ({ type: "presence", online: [...new Set(players())].sort((a, b) => a - b) }),
      ({ you }) => you === "organiser",
    );
  }

  #living(): Visitor[] {
    const living = this.list().filter((socket) => !this.isSilent(socket, DEAD_AFTER));
    return living.map((socket) => this.attachmentOf(socket));
  }
}
