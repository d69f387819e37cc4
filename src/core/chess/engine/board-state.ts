// The slots of a board's state: all that it holds besides the squares.
// This file imports nothing, because esbuild inlines only the constants of such a file.
export const OCCUPANCY = 0;
export const KINGS = 4;
export const HASH = 6;
export const RIGHTS = 8;
export const EN_PASSANT = 9;
export const TURN = 10;
export const HALFMOVES = 11;
export const FULLMOVES = 12;
export const CHECKS = 13;
export const RIDERS = 14;
/** V8 allocates a typed array of more than 64 bytes much more slowly. */
export const STATE_SIZE = 16;

// A state that `make` has led to also says what `unmake` must put back.
export const MOVE = 16;
export const MOVED_PIECE = 17;
export const TAKEN_ON = 18;
export const TAKEN_PIECE = 19;
export const UNDOABLE_SIZE = 20;

/** The move counters stop here, so that every FEN that is written can be read. */
export const MAX_COUNTER = 999_999_999;
