import { Webhook } from "standardwebhooks";
import { fail, ok, type Result } from "../../protocol/result.ts";
import type { Env } from "../platform/env.ts";

declare module "../platform/env.ts" {
  interface Env {
    readonly WEBHOOK_URL?: string;
    readonly WEBHOOK_SECRET?: string;
  }
}

export interface Receiver {
  readonly url: URL;
  readonly signer: Webhook;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** Null if webhooks are off. A failure says what to fix, and quotes neither setting. */
export function receiverOf(env: Env): Result<Receiver | null, string> {
  const address = env.WEBHOOK_URL?.trim();
  if (!address) return ok(null);
  const url = URL.parse(address);
  const isLocal = url?.protocol === "http:" && LOOPBACK.test(url.hostname);
  if (!url || !(url.protocol === "https:" || isLocal)) {
    return fail("WEBHOOK_URL must start with https://, or with http:// on a loopback address.");
  }
  const key = decodeSecret(env.WEBHOOK_SECRET?.trim() ?? "");
  return key
    ? ok({ url, signer: new Webhook(key, { format: "raw" }) })
    : fail("Set WEBHOOK_SECRET to whsec_ and 32 random bytes in base64.");
}

/** The library would refuse a secret that has lost its padding. */
function decodeSecret(secret: string): Uint8Array | null {
  try {
    const key = Uint8Array.from(atob(secret.replace(/^whsec_/, "")), (byte) => byte.charCodeAt(0));
    return key.length > 0 ? key : null;
  } catch {
    return null;
  }
}
