// This file imports nothing, because esbuild inlines only the constants of such a file.

// A path entry is a target square (6 bits), these flags, and the number of entries left on its
// ray, itself included: how far to skip when the square is occupied.
export const MAY_STEP = 1 << 6;
export const MAY_CAPTURE = 1 << 7;
export const PROMOTES = 1 << 8;
export const SKIP_SHIFT = 9;

/** In `Paths.attackers`, a kind's bit moves up by this much if its attack can be blocked. */
export const SLIDE_SHIFT = 16;
