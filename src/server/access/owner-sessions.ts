// A session stands for the owner key at the desk, so that no browser has to store the key.
import { OWNER_SESSION_LIFE } from "../../protocol/sign-in.ts";
import { newSecret, sha256 } from "../platform/secrets.ts";

export function isSessionToken(token: string): boolean {
  return /^owner_[0-9a-f]{48}$/.test(token);
}

/** With the key in it, so that a new key ends every session. */
function hashOf(token: string, ownerKey: string): Promise<string> {
  return sha256(token + ownerKey);
}

/** Gives the new session's token. */
export async function startSession(db: D1Database, ownerKey: string): Promise<string> {
  const token = `owner_${newSecret()}`;
  const [hash, now] = [await hashOf(token, ownerKey), Date.now()];
  await db.batch([
    db.prepare("DELETE FROM owner_sessions WHERE expires_at <= ?").bind(now),
    db.prepare("INSERT INTO owner_sessions VALUES (?, ?)").bind(hash, now + OWNER_SESSION_LIFE),
  ]);
  return token;
}

export async function isLiveSession(db: D1Database, token: string, key: string): Promise<boolean> {
  const find = db.prepare("SELECT 1 FROM owner_sessions WHERE hash = ? AND expires_at > ?");
  return (await find.bind(await hashOf(token, key), Date.now()).first()) !== null;
}

export async function endSession(db: D1Database, token: string, ownerKey: string): Promise<void> {
  const end = db.prepare("DELETE FROM owner_sessions WHERE hash = ?");
  await end.bind(await hashOf(token, ownerKey)).run();
}
