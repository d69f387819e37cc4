// The slots of a board's two arrays. V8 allocates a typed array of more than 64 bytes much more
// slowly, so each has 16 slots.
// This file imports nothing, because esbuild inlines only the constants of such a file.
export const SLOTS = 16;

// The sets of squares, of four words each. White's occupancy is followed by Black's.
export const OCCUPANCY = 0;
export const RIDERS = 8;
export const PROMOTED = 12;

// The rest of the position.
export const KINGS = 0;
export const HASH = 2;
export const RIGHTS = 4;
export const EN_PASSANT = 5;
export const TURN = 6;
export const HALFMOVES = 7;
export const FULLMOVES = 8;
export const CHECKS = 9;
/** Three slots for each side, with a byte for each of its twelve kinds. */
export const HANDS = 10;

/** The move counters stop here, so that every FEN that is written can be read. */
export const MAX_COUNTER = 999_999_999;
