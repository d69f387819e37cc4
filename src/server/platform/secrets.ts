const GAME_ID_BYTES = 12;
const SECRET_BYTES = 24;

function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** In hex, so that no id starts with a dash, as a flag does, or loses its end to a chat's link finder. */
function randomHex(bytes: number): string {
  return toHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

export function newGameId(): string {
  return randomHex(GAME_ID_BYTES);
}

export function isGameId(text: string): boolean {
  return text.length === GAME_ID_BYTES * 2 && /^[0-9a-f]+$/.test(text);
}

/** A seat token or an invite. */
export function newSecret(): string {
  return randomHex(SECRET_BYTES);
}

/** Secrets are long and random, so a fast hash with no salt keeps them safe. */
export async function sha256(text: string): Promise<string> {
  return toHex(
    new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text))),
  );
}
