// How squares are packed into integers. A square takes 7 bits, so a table by piece and square is
// indexed by `piece << 7 | square`, and a set of squares takes up to four words of 32 bits.
// This file imports nothing, because esbuild inlines only the constants of such a file.
export const NO_SQUARE = -1;
export const SQUARE_MASK = 127;
/** The length of a table by square, on a board of any size. */
export const SQUARE_SLOTS = 128;
export const MAX_WORDS = 4;

// A path entry is a target square, these flags, and the number of entries left on its ray, itself
// included: how far to skip when the square is occupied.
export const MAY_STEP = 1 << 7;
export const MAY_CAPTURE = 1 << 8;
export const PROMOTES = 1 << 9;
export const SKIP_SHIFT = 10;

/** In `Paths.attackers`, a kind's bit moves up by this much if its attack can be blocked. */
export const SLIDE_SHIFT = 16;

/** A drop's origin is this plus the kind of piece: a number that is no square of any board. */
export const HAND = 112;
