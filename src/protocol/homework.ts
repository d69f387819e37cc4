export const HOMEWORK_LIMITS = {
  /** For one group. */
  sets: 200,
  /** In one set. */
  puzzles: 100,
  /** Of the request that sets it. A puzzle in house rules carries their document. */
  bytes: 512 * 1024,
  /** In a solution, the replies included, and in an attempt. */
  moves: 50,
  /** A pupil's different mistakes in one puzzle. Later ones are neither kept nor counted. */
  mistakes: 10,
  hints: 100,
} as const;

export interface NewHomework {
  readonly title: string;
  /** PGN or CSV text. */
  readonly puzzles: string;
  /** A day or a time in ISO 8601. Later attempts still count. */
  readonly due?: string | null;
}

export interface HomeworkSummary {
  readonly id: string;
  readonly group: string;
  readonly title: string;
  readonly due: string | null;
  readonly createdAt: string;
  readonly puzzleCount: number;
}

/** How one pupil has done on one puzzle. It stays as it is once she has solved it, or seen the solution. */
export interface PuzzleResult {
  readonly tried: boolean;
  readonly solved: boolean;
  /** The same mistake counts once. */
  readonly mistakes: number;
  readonly hints: number;
  readonly sawSolution: boolean;
  /** For each mistake, her own moves in UCI, of which the last is the wrong one. */
  readonly wrong: string[][];
}

export interface Homework extends HomeworkSummary {
  /** As PGN, with the solutions. */
  readonly puzzles: string;
  /** Given to a pupil: her own, one for each puzzle. */
  readonly results?: PuzzleResult[];
}

/** A set as a pupil's home lists it. */
export interface OwnHomework extends HomeworkSummary {
  readonly solved: number;
  /** Those that she has solved, or whose solution she has seen. */
  readonly finished: number;
}

export interface HomeworkAttempt {
  /** From 0. */
  readonly puzzle: number;
  /** Her own, in UCI, from the puzzle's start. */
  readonly moves: readonly string[];
  /** All that she has had for this puzzle so far. */
  readonly hints?: number;
  readonly sawSolution?: boolean;
}

export interface PupilResults {
  readonly member: string;
  readonly name: string;
  readonly puzzles: PuzzleResult[];
}

/** `changed` answers a teacher's `hello`, and follows each change to the results. */
export type HomeworkMessage =
  | { readonly type: "ready" | "changed" }
  | { readonly type: "error"; readonly code: string; readonly detail: string };
