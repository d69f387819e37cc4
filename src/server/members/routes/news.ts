// How a member's news reaches her: her home's socket, and Web Push.
import * as z from "zod";
import { MEMBER_LIMITS } from "../../../protocol/members.ts";
import { COOKIE_TOKENS_HEADER, cookieTokens } from "../../access/cookies.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { NO_SUCH_MEMBER } from "../../access/members.ts";
import { answerHandshake } from "../../platform/handshake.ts";
import { withDatabase } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer, jsonBody } from "../../platform/schemas.ts";
import { isGameId } from "../../platform/secrets.ts";
import { withInbox } from "../news.ts";
import { isPushService } from "../push/send.ts";
import { pushKeys, subscribe, unsubscribe } from "../push/store.ts";
import { MEMBER_TAGS, memberParams } from "../schemas.ts";

const PUSH = { tags: MEMBER_TAGS, path: "/v1/me/push", credentials: CREDENTIALS.member };
const PROBLEMS = problems("invalid-request", "unauthorized", "too-large", "unavailable");

const endpoint = z.string().max(2000);
const EXAMPLE = {
  endpoint: "https://fcm.googleapis.com/fcm/send/example",
  keys: {
    p256dh:
      "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
    auth: "BTBZMqHH6r4Tts7J_aSIgg",
  },
};

const subscriptionSchema = z.strictObject({
  endpoint: endpoint.refine(isPushService, "must be at the push service of a known browser"),
  expirationTime: z.number().nullish(),
  keys: z.strictObject({
    p256dh: z.string().regex(/^B[\w-]{86}$/, "must be a P-256 public key, in base64url"),
    auth: z.string().regex(/^[\w-]{22}$/, "must be 16 bytes, in base64url"),
  }),
  lang: z.string().max(35).optional().meta({ description: "The language of the messages" }),
});

export const newsRoutes = routeGroup();

newsRoutes.openapi(
  route({
    method: "get",
    path: "/v1/members/{id}/socket",
    credentials: CREDENTIALS.none,
    operationId: "openHomeSocket",
    tags: MEMBER_TAGS,
    summary: "The WebSocket of a member's home",
    description:
      'After `{"type": "hello", "token": ...}` it sends `{"type": "home", "home": ...}` with her games, challenges, events and rating, and again at each change. ' +
      'She gets no push until it closes, or sends `{"type": "view", "inView": false}`.',
    request: { params: memberParams },
    responses: {
      101: { description: "The socket is open" },
      ...problems("invalid-request", "unavailable"),
    },
  }),
  (c) =>
    answerHandshake(c, async () => {
      const { id } = c.req.valid("param");
      // The two kinds of id have one form.
      if (!isGameId(id)) return NO_SUCH_MEMBER;
      const headers = { Upgrade: "websocket", [COOKIE_TOKENS_HEADER]: cookieTokens(c) };
      return await withInbox(c.env, id, (inbox) => inbox.fetch(c.req.url, { headers }));
    }),
);

newsRoutes.openapi(
  route({
    ...PUSH,
    method: "get",
    operationId: "getPushKey",
    summary: "The key to subscribe to Web Push with",
    responses: {
      200: jsonAnswer("For `applicationServerKey`", z.object({ publicKey: z.string() })),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const keys = await withDatabase(() => pushKeys(c.env.DB));
    return keys.ok ? c.json({ publicKey: keys.value.publicKey }, 200) : problem(keys.error);
  },
);

newsRoutes.openapi(
  route({
    ...PUSH,
    method: "put",
    operationId: "subscribeToPush",
    summary: "Send Web Push to one of her browsers",
    description: `It takes the browser's \`PushSubscription\`. Her newest ${MEMBER_LIMITS.subscriptions} are kept.`,
    request: { body: jsonBody(subscriptionSchema, EXAMPLE) },
    responses: { 204: { description: "She is subscribed" }, ...PROBLEMS },
  }),
  async (c) => {
    const { id } = c.var.member;
    const { hostname } = new URL(c.req.url);
    const stored = await withDatabase(() => subscribe(c.env.DB, id, c.req.valid("json"), hostname));
    // Her inbox sets its alarm for the clocks that are running already.
    const told = stored.ok
      ? await withInbox(c.env, id, (inbox) => inbox.hear({ type: "home" }))
      : stored;
    return told.ok ? c.body(null, 204) : problem(told.error);
  },
);

newsRoutes.openapi(
  route({
    ...PUSH,
    method: "delete",
    operationId: "unsubscribeFromPush",
    summary: "Stop Web Push to one of her browsers",
    request: { body: jsonBody(z.strictObject({ endpoint }), { endpoint: EXAMPLE.endpoint }) },
    responses: { 204: { description: "That browser gets no more" }, ...PROBLEMS },
  }),
  async (c) => {
    const { endpoint } = c.req.valid("json");
    const ended = await withDatabase(() => unsubscribe(c.env.DB, c.var.member.id, endpoint));
    return ended.ok ? c.body(null, 204) : problem(ended.error);
  },
);
