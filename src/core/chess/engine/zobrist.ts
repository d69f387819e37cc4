// This file imports nothing, because esbuild inlines only the constants of such a file.

// A key is 64 bits: two int32s side by side. These are the numbers of the first key of each kind.
export const PIECE_KEYS = 0;
/** By piece and count: the key of the nth such piece in a hand. */
export const HAND_KEYS = 32 * 128;
export const PROMOTED_KEYS = HAND_KEYS + 32 * 128;
export const RIGHT_KEYS = PROMOTED_KEYS + 128;
export const EN_PASSANT_KEYS = RIGHT_KEYS + 32;
export const CHECK_KEYS = EN_PASSANT_KEYS + 128;
/** Each side has a key for each count of checks, from 0 to 99. */
export const TURN_KEY = CHECK_KEYS + 2 * 100;

/** The same keys on every run. The mixing multiplies, so that no key is the XOR of a few others. */
export function zobristKeys(): Int32Array {
  const keys = new Int32Array(2 * (TURN_KEY + 1));
  for (let index = 0; index < keys.length; index++) {
    let bits = Math.imul(index + 1, 0x9e3779b9);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    keys[index] = bits ^ (bits >>> 16);
  }
  return keys;
}
