import { buildPushPayload } from "@block65/webcrypto-web-push";
import { pushArea } from "#texts/push";
import type { PushNotice } from "../../../protocol/home.ts";
import { DAY, SECOND } from "../../../protocol/time.ts";
import { parseLocale } from "../../../text/locale.ts";
import type { Notice } from "./notices.ts";
import { pushKeys, type Subscription, unsubscribe } from "./store.ts";

/** Those of Chrome, Firefox, Safari and Edge. A member cannot have the server call any other host. */
const PUSH_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.push\.apple\.com|[\w-]+\.notify\.windows\.com)\/[!-~]+$/;

const TIMEOUT = 7 * SECOND;
const GONE = [404, 410];

export function isPushService(endpoint: string): boolean {
  return PUSH_SERVICES.test(endpoint);
}

/** Throws if it is worth trying again. */
export async function sendPush(db: D1Database, to: Subscription, notice: Notice): Promise<void> {
  const { endpoint, p256dh, auth, host, member } = to;
  const lang = parseLocale(to.lang) ?? "en";
  const [title, body] = notice.text((await pushArea[lang]()).default);
  const data = { title, body, path: notice.path, tag: notice.tag, lang } satisfies PushNotice;
  const request = await buildPushPayload(
    { data, options: { ttl: DAY / SECOND, urgency: "high", topic: notice.tag } },
    { endpoint, expirationTime: null, keys: { p256dh, auth } },
    { subject: `https://${host}`, ...(await pushKeys(db)) },
  );
  const signal = AbortSignal.timeout(TIMEOUT);
  const response = await fetch(endpoint, { ...request, redirect: "manual", signal });
  await response.body?.cancel();
  if (GONE.includes(response.status)) await unsubscribe(db, member, endpoint);
  else if (!response.ok) throw new Error(`The push service answered ${response.status}`);
}
