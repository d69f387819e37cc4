import type { Color } from "../../protocol/chess.ts";

const NUMBERED = [
  "nodes",
  "depth",
  "mate",
  "movetime",
  "wtime",
  "btime",
  "winc",
  "binc",
  "movestogo",
];
const MOVE = /^(?:[a-z]@|[a-j]\d{1,2})[a-j]\d{1,2}[a-z]?$/i;
/** How many more moves a clock is expected to have to last for. */
const MOVES_TO_GO = 30;
/** Time reserved for the move to reach the GUI. */
const LATENCY_MS = 30;

export interface Limits {
  /** Undefined for the level's own budget. */
  readonly nodes: number | undefined;
  readonly depth: number | undefined;
  readonly milliseconds: number;
  /** The move is held back until `stop`. */
  readonly infinite: boolean;
  readonly searchMoves: readonly string[];
  /** Arguments that were not understood. */
  readonly ignored: readonly string[];
}

/** The limits that the words after `go` set. A front end waits for a move, so none is refused. */
export function parseLimits(words: readonly string[], turn: Color): Limits {
  const given = new Map<string, number>();
  const ignored: string[] = [];
  const searchMoves: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (NUMBERED.includes(word) && /^-?\d+$/.test(words[at + 1] ?? "")) {
      given.set(word, Math.max(0, Number(words[++at])));
    } else if (word === "searchmoves") {
      while (MOVE.test(words[at + 1] ?? "")) searchMoves.push(words[++at]);
    } else if (word !== "infinite") ignored.push(word);
  }

  const infinite = words.includes("infinite");
  const mate = given.get("mate");
  // A mate in n takes 2n - 1 plies, and pruning can hide it for as many again.
  const depth = given.get("depth") ?? (mate === undefined ? undefined : 4 * mate);
  const unbounded = infinite || depth !== undefined || given.has("movetime");
  return {
    nodes: given.get("nodes") ?? (unbounded ? Infinity : undefined),
    depth,
    milliseconds: Math.min(given.get("movetime") ?? Infinity, shareOfClock(given, turn[0])),
    infinite,
    searchMoves,
    ignored,
  };
}

/** A clock can only cut the level's search short, so that a level is the same level with one. */
function shareOfClock(given: ReadonlyMap<string, number>, side: string): number {
  const left = given.get(`${side}time`) ?? Infinity;
  const share = left / (given.get("movestogo") || MOVES_TO_GO) + (given.get(`${side}inc`) ?? 0);
  return Math.min(share, left / 2 - LATENCY_MS);
}
