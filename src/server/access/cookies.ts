// The sign-ins that the server's own pages keep. They are cookies that the server sets, because
// Safari deletes what a script has stored after seven days without a visit.
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { MEMBER_ID_COOKIE, OWNER_SESSION_LIFE, STAND_IN_SECRET } from "../../protocol/sign-in.ts";
import { DAY, SECOND } from "../../protocol/time.ts";

const TOKEN_COOKIES = { member: "rookery-member-token", owner: "rookery-owner-token" };
/** The longest that browsers allow. */
const MEMBER_COOKIE_LIFE = 400 * DAY;

/** In a socket's handshake, the Worker passes `cookieTokens` to the object in this header. */
export const COOKIE_TOKENS_HEADER = "X-Cookie-Tokens";

/**
 * `SameSite` is not enough: the club's own site, or another port, counts as the same site. Another
 * origin cannot open a socket or send a stand-in without the browser naming it in `Origin`.
 */
function isFromOwnPage({ req }: Context): boolean {
  const origin = req.header("Origin");
  const isOwnOrigin = origin === undefined || URL.parse(origin)?.host === new URL(req.url).host;
  return isOwnOrigin && (req.header("Sec-Fetch-Site") ?? "same-origin") === "same-origin";
}

/** The `__Host-` prefix keeps a neighbouring subdomain from setting the cookie. It needs HTTPS. */
function prefixOf({ req }: Context): "host" | undefined {
  return req.url.startsWith("https:") ? "host" : undefined;
}

/** Null deletes the cookie. Another site's page gets none. */
function put(
  c: Context,
  name: string,
  value: string | null,
  life: number,
  more: CookieOptions,
): void {
  if (!isFromOwnPage(c)) return;
  const maxAge = value === null ? 0 : life / SECOND;
  setCookie(c, name, value ?? "", { path: "/", prefix: prefixOf(c), maxAge, ...more });
}

const SECRET: CookieOptions = { httpOnly: true, sameSite: "Strict" };

export function setMemberCookies(c: Context, signIn: { id: string; token: string } | null): void {
  put(c, TOKEN_COOKIES.member, signIn?.token ?? null, MEMBER_COOKIE_LIFE, SECRET);
  put(c, MEMBER_ID_COOKIE, signIn?.id ?? null, MEMBER_COOKIE_LIFE, { sameSite: "Lax" });
}

export function setOwnerCookie(c: Context, token: string | null): void {
  put(c, TOKEN_COOKIES.owner, token, OWNER_SESSION_LIFE, SECRET);
}

/** The tokens in the request's cookies, separated by spaces. Another site's page has none. */
export function cookieTokens(c: Context): string {
  if (!isFromOwnPage(c)) return "";
  const tokens = Object.values(TOKEN_COOKIES).map((name) => getCookie(c, name, prefixOf(c)));
  return tokens.filter((token) => /^\w{1,100}$/.test(token ?? "")).join(" ");
}

/** The token among `cookieTokens` that a page's stand-in means, or else what was sent. */
export function resolveStandIn(sent: string, cookies?: string | null): string {
  if (!sent.endsWith(`_${STAND_IN_SECRET}`)) return sent;
  const start = sent.slice(0, -STAND_IN_SECRET.length);
  return cookies?.split(" ").find((token) => token.startsWith(start)) ?? sent;
}
