// A member's sign-in, which every widget of one site shares. The server's own pages keep it in a
// cookie, another site in its local storage, and either in the tab if it is for one visit.
import type { ReactiveController } from "lit";
import { formatMemberToken, parseMemberToken } from "../../protocol/members.ts";
import { MEMBER_ID_COOKIE, STAND_IN_SECRET } from "../../protocol/sign-in.ts";
import { readStorage, type Scope, setVisit, writeStorage } from "./storage.ts";
import type { Widget } from "./widget.ts";

/** Dispatched on `window` when she signs in or out. */
export const SIGN_IN_EVENT = "rookery-sign-in";

export interface SignIn {
  readonly id: string;
  readonly token: string;
}

export function storedToken(server: string, scope: Scope): string | null {
  return readStorage(scope, `member:${server}`);
}

/** What a page sends in place of the token in its cookie, which it cannot read. */
function standIn(server: string): string | null {
  const pattern = new RegExp(`(?:^|; )(?:__Host-)?${MEMBER_ID_COOKIE}=(\\w+)`);
  // A sandboxed frame, which has no origin, would throw at `document.cookie`.
  const id = server === origin && pattern.exec(document.cookie)?.[1];
  return id ? formatMemberToken(id, STAND_IN_SECRET) : null;
}

/** `given` is a `member-token` attribute. Even an empty one overrules what the browser has stored. */
export function signInAt(server: string, given?: string | null): SignIn | undefined {
  const token =
    given?.trim() ??
    storedToken(server, "tab") ??
    storedToken(server, "browser") ??
    standIn(server) ??
    "";
  const id = parseMemberToken(token)?.id;
  return id ? { id, token } : undefined;
}

/** For a token that the server has just accepted. Returns false if nothing could be stored. */
export function keepSignIn(server: string, token: string, scope: Scope): boolean {
  const hasCookie = token.startsWith(standIn(server)?.slice(0, -STAND_IN_SECRET.length) ?? " ");
  setVisit(scope === "tab");
  writeStorage("tab", `member:${server}`, null);
  const needsStorage = scope === "tab" || !hasCookie;
  const isKept = writeStorage(scope, `member:${server}`, needsStorage ? token : null);
  announce();
  return isKept || !needsStorage;
}

/** The server deletes the HttpOnly cookie. Without the one that names her, no page uses it. */
export function forgetSignIn(server: string): void {
  setVisit(false);
  for (const scope of ["tab", "browser"] as const) writeStorage(scope, `member:${server}`, null);
  if (standIn(server)) {
    const [prefix, secure] = server.startsWith("https:") ? ["__Host-", "; Secure"] : ["", ""];
    // biome-ignore lint/suspicious/noDocumentCookie: Safari 16.4 has no `cookieStore`.
    document.cookie = `${prefix}${MEMBER_ID_COOKIE}=; Max-Age=0; Path=/${secure}`;
  }
  announce();
}

function announce(): void {
  // Other tabs hear of a change to local storage, but not of one to a cookie.
  writeStorage("browser", "member:changed", Date.now());
  dispatchEvent(new Event(SIGN_IN_EVENT));
}

/** Who an element acts as: its `member-token`, or else whoever is signed in. It is redrawn when that changes. */
export class Identity implements ReactiveController {
  readonly #host: Widget<unknown> & { memberToken?: string | null };
  readonly #redraw = (): void => this.#host.requestUpdate();
  /** The last is for a page that Back has brought out of the browser's cache. */
  readonly #events = [SIGN_IN_EVENT, "storage", "pageshow"];

  constructor(host: Widget<unknown> & { memberToken?: string | null }) {
    this.#host = host;
    host.addController(this);
  }

  get member(): SignIn | undefined {
    return signInAt(this.#host.serverUrl, this.#host.memberToken);
  }

  hostConnected(): void {
    for (const name of this.#events) addEventListener(name, this.#redraw);
  }

  hostDisconnected(): void {
    for (const name of this.#events) removeEventListener(name, this.#redraw);
  }
}
