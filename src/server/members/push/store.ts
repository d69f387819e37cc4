import type { NewSubscription } from "../../../protocol/home.ts";
import { MEMBER_LIMITS } from "../../../protocol/members.ts";
import { toBase64Url } from "../../../text/base64.ts";

/** A row of `push_subscriptions`, as schema.sql describes it. */
export interface Subscription {
  readonly serial: number;
  readonly endpoint: string;
  readonly member: string;
  readonly p256dh: string;
  readonly auth: string;
  readonly lang: string;
  readonly host: string;
}

interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** The server's VAPID keys, which it makes when they are first needed. */
export async function pushKeys(db: D1Database): Promise<PushKeys> {
  const read = db.prepare(
    "SELECT public_key AS publicKey, private_key AS privateKey FROM push_keys",
  );
  const stored = await read.first<PushKeys>();
  if (stored) return stored;
  const algorithm = { name: "ECDSA", namedCurve: "P-256" };
  const pair = (await crypto.subtle.generateKey(algorithm, true, ["sign"])) as CryptoKeyPair;
  const point = (await crypto.subtle.exportKey("raw", pair.publicKey)) as ArrayBuffer;
  const { d } = (await crypto.subtle.exportKey("jwk", pair.privateKey)) as JsonWebKey;
  const publicKey = toBase64Url(point);
  // Another request may have been first, so the answer is whatever is stored.
  const add = db.prepare("INSERT OR IGNORE INTO push_keys VALUES (1, ?, ?)").bind(publicKey, d);
  return (await db.batch<PushKeys>([add, read]))[1].results[0];
}

/** A browser belongs to the member who subscribed with it last. Her oldest ones make room. */
export async function subscribe(
  db: D1Database,
  member: string,
  { endpoint, keys, lang = "en" }: NewSubscription,
  host: string,
): Promise<void> {
  await db.batch([
    db
      .prepare(
        `INSERT INTO push_subscriptions (endpoint, member, p256dh, auth, lang, host)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT (endpoint) DO UPDATE SET (member, p256dh, auth, lang) = (?2, ?3, ?4, ?5)
         WHERE (member, p256dh, auth, lang) <> (?2, ?3, ?4, ?5)`,
      )
      .bind(endpoint, member, keys.p256dh, keys.auth, lang, host),
    db
      .prepare(
        `DELETE FROM push_subscriptions WHERE serial IN (
           SELECT serial FROM push_subscriptions WHERE member = ? ORDER BY serial DESC LIMIT -1 OFFSET ?)`,
      )
      .bind(member, MEMBER_LIMITS.subscriptions),
  ]);
}

/** Without an endpoint, all of hers end. */
export async function unsubscribe(
  db: D1Database,
  member: string,
  endpoint?: string,
): Promise<void> {
  await db
    .prepare("DELETE FROM push_subscriptions WHERE member = ? AND endpoint = coalesce(?, endpoint)")
    .bind(member, endpoint ?? null)
    .run();
}

export async function subscriptionsOf(db: D1Database, member: string): Promise<Subscription[]> {
  const find = db.prepare("SELECT * FROM push_subscriptions WHERE member = ?");
  return (await find.bind(member).all<Subscription>()).results;
}
