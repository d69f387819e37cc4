import { OWNER_SESSION_LIFE } from "../../protocol/sign-in.ts";
import { HOUR } from "../../protocol/time.ts";
import { withDatabase } from "../platform/outages.ts";
import { problem, problems } from "../platform/problem.ts";
import { route, routeGroup } from "../platform/route.ts";
import { setOwnerCookie } from "./cookies.ts";
import { bearerOf, CREDENTIALS } from "./credentials.ts";
import { endSession, isSessionToken, startSession } from "./owner-sessions.ts";
import { ownerKeyOf } from "./principal.ts";

const COMMON = { tags: ["Signing in"], credentials: CREDENTIALS.owner };

export const ownerRoutes = routeGroup();

ownerRoutes.openapi(
  route({
    ...COMMON,
    method: "get",
    path: "/v1/owner",
    operationId: "checkOwnerKey",
    summary: "Whether this is the owner key",
    description:
      "On a server with no usable key, the 401 has the reason `owner-key-unset` or " +
      "`owner-key-too-short`, whatever key was sent. Otherwise it has `missing-key` or `wrong-key`.",
    responses: { 204: { description: "It is" }, ...problems("unauthorized") },
  }),
  (c) => c.body(null, 204),
);

ownerRoutes.openapi(
  route({
    ...COMMON,
    method: "post",
    path: "/v1/owner/session",
    operationId: "startOwnerSession",
    summary: "Keep the owner signed in at the desk",
    description: `For the server's own pages. The session is an HttpOnly cookie, and ends after ${OWNER_SESSION_LIFE / HOUR} hours or when the key changes.`,
    responses: {
      204: { description: "The cookie is set" },
      ...problems("invalid-request", "unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const key = bearerOf(c) ?? "";
    if (isSessionToken(key)) {
      const detail = "A session cannot prolong itself. Send the owner key.";
      return problem({ code: "unauthorized", detail, reason: "wrong-key" });
    }
    const token = await withDatabase(() => startSession(c.env.DB, key));
    if (!token.ok) return problem(token.error);
    setOwnerCookie(c, token.value);
    return c.body(null, 204);
  },
);

ownerRoutes.openapi(
  route({
    ...COMMON,
    method: "delete",
    path: "/v1/owner/session",
    operationId: "endOwnerSession",
    summary: "Sign the owner out at the desk",
    responses: {
      204: { description: "The session that asked has ended, and so has any copy of its cookie" },
      ...problems("invalid-request", "unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const key = ownerKeyOf(c.env);
    if (!key.ok) return problem(key.error);
    const ended = await withDatabase(() => endSession(c.env.DB, bearerOf(c) ?? "", key.value));
    if (!ended.ok) return problem(ended.error);
    setOwnerCookie(c, null);
    return c.body(null, 204);
  },
);
