import { timeAfter } from "../../core/game/downtime.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../protocol/time.ts";
import { downtime } from "../platform/downtime.ts";
import type { Env } from "../platform/env.ts";
import type { Delivery } from "../platform/outbox.ts";
import { report } from "../platform/report.ts";
import { noteDelivery, noteFailure } from "./failures.ts";
import { type Receiver, receiverOf } from "./receiver.ts";

/** Shorter than the outbox's timeout, so that the owner is told of a slow receiver. */
const TIMEOUT = 6 * SECOND;
const SLOWEST_RETRY = 2 * HOUR;
/** The last try falls a day after the first, and its alarm can be late. */
const GIVE_UP_AFTER = DAY + 5 * MINUTE;

export interface Webhook {
  /** The `webhook-id`: the same at every retry, and unique to this webhook. */
  readonly id: string;
  readonly type: string;
  /** The id of the game or tournament. */
  readonly subject: string;
  /** When it happened. */
  readonly at: number;
  data(): object;
}

/** These webhooks as deliveries for an outbox. None while webhooks are off. */
export function webhookDeliveries(env: Env, webhooks: () => Webhook[]): Delivery[] {
  const found = receiverOf(env);
  const receiver = found.ok && found.value;
  if (!receiver) return [];
  // Each is a recipient of its own, so one that is refused holds up no other.
  return webhooks().map((webhook) => ({
    to: `webhook ${webhook.id}`,
    seq: 0,
    dueAt: webhook.at,
    slowestRetry: SLOWEST_RETRY,
    giveUpAt: timeAfter(webhook.at, GIVE_UP_AFTER, downtime()),
    send: () => deliver(env.DB, receiver, webhook),
  }));
}

async function deliver(db: D1Database, receiver: Receiver, webhook: Webhook): Promise<void> {
  const error = await post(receiver, webhook);
  await (error ? noteFailure(db, webhook, error) : noteDelivery(db, webhook.id)).catch((cause) =>
    report("A webhook's outcome could not be stored", webhook.subject, cause),
  );
  if (error) throw new Error(error);
}

/** Says what went wrong. The platform's own error is not used, since it may quote a secret URL. */
async function post({ url, signer }: Receiver, webhook: Webhook): Promise<string | null> {
  const { id, type, at } = webhook;
  const body = JSON.stringify({
    type,
    timestamp: new Date(at).toISOString(),
    data: webhook.data(),
  });
  const sentAt = new Date(Date.now());
  const headers = {
    "Content-Type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": `${Math.floor(sentAt.getTime() / SECOND)}`,
    "webhook-signature": signer.sign(id, sentAt, body),
  };
  const signal = AbortSignal.timeout(TIMEOUT);
  try {
    // A redirect could lead away from HTTPS.
    const response = await fetch(url, {
      method: "POST",
      headers,
      body,
      signal,
      redirect: "manual",
    });
    await response.body?.cancel();
    return response.ok ? null : `The receiver answered ${response.status}.`;
  } catch {
    return signal.aborted
      ? `The receiver did not answer in ${TIMEOUT / SECOND} s.`
      : "The receiver could not be reached.";
  }
}
