import { endingOf } from "../chess/endings.ts";
import { parseMove } from "../chess/notation/parse-move.ts";
import { formatSan } from "../chess/notation/san.ts";
import { type Position, replayMove } from "../chess/position.ts";
import { NULL_MOVE, type PgnLine, type PgnMove } from "../pgn/game.ts";
import type { Theme } from "./themes.ts";

/** Its moves are the solution: the solver's, the reply, and so on. In `solo` rules all are hers. */
export interface Puzzle extends PgnLine {
  /** The solver is to move. */
  readonly start: Position;
  /** The opponent's move that led to it, and the position before that. */
  readonly opening?: PgnMove & { readonly before: Position };
  readonly title?: string;
  readonly rating?: number;
  readonly theme?: Theme;
  readonly grade?: number;
}

/** The glyphs for `?`, `??` and `?!`. */
const BAD_MOVE_NAGS = [2, 4, 6];

/** The glyph for `!`. */
export const GOOD_MOVE_NAG = 1;

export function isMarkedBad({ nags = [] }: PgnMove): boolean {
  return nags.some((nag) => BAD_MOVE_NAGS.includes(nag));
}

/** One person's try at a puzzle. It is immutable: each move gives a new one. */
export class Attempt {
  readonly puzzle: Puzzle;
  /** The file's main line, unless the solver has found another solution. */
  readonly solution: readonly PgnMove[];
  /** The first moves of the solution. */
  readonly played: readonly PgnMove[];
  readonly position: Position;

  constructor(puzzle: Puzzle, solution = puzzle.moves, plies = 0) {
    this.puzzle = puzzle;
    this.solution = solution;
    this.played = solution.slice(0, plies);
    this.position = positionAfter(puzzle.start, this.played);
  }

  /** The solution's next move, whoever's it is. A solver who goes her own way has none. */
  get expected(): PgnMove | undefined {
    return this.solution[this.played.length];
  }

  /** In an exercise for one, any way to the goal is right if it is no longer than the file's. */
  get isAnyWayRight(): boolean {
    const { start, moves } = this.puzzle;
    return Boolean(start.rules.solo) && wins(start, moves);
  }

  get isSolversTurn(): boolean {
    if (this.isAnyWayRight) return !wins(this.position, []);
    return this.expected !== undefined && this.position.turn === this.puzzle.start.turn;
  }

  /** Whether the solver has no move left to find. A closing reply need not be waited for. */
  get isSolved(): boolean {
    return !this.isSolversTurn && !this.advance().isSolversTurn;
  }

  /** In UCI, without the replies. */
  get ownMoves(): string[] {
    const { solo } = this.puzzle.start.rules;
    return this.played.flatMap(({ uci }, ply) => (solo || ply % 2 === 0 ? uci : []));
  }

  /** Plays the solver's move. Undefined if it is wrong. */
  play(uci: string): Attempt | undefined {
    const { position, played } = this;
    const move = this.isSolversTurn && position.legalMoves().find((legal) => legal.uci === uci);
    if (!move) return undefined;
    if (uci === this.expected?.uci) return this.advance();
    const alone = [{ uci, san: formatSan(position, move) }];
    if (this.isAnyWayRight) {
      const next = new Attempt(this.puzzle, [...played, ...alone], played.length + 1);
      const canGoOn =
        next.played.length < this.puzzle.moves.length && next.position.legalMoves().length > 0;
      return canGoOn || next.isSolved ? next : undefined;
    }
    // Any move that wins at once is right, whether or not the file gives it.
    const rest = this.solution.slice(played.length);
    const limit = wins(position, rest) ? rest.length : Infinity;
    // Where one good move is all that is left to find, the file can mark others as good.
    const isRight = (moves: readonly PgnMove[]): boolean =>
      isForcedWin(position, moves) ||
      (rest.length === 1 && limit > 1 && Boolean(moves[0].nags?.includes(GOOD_MOVE_NAG)));
    const line = [alone, ...variationsOf(rest[0])].find(
      (moves) => moves[0].uci === uci && moves.length <= limit && isRight(moves),
    );
    return line && new Attempt(this.puzzle, [...played, ...line], played.length + 1);
  }

  /** Plays the solution's next move: the reply, or one that is being shown. */
  advance(): Attempt {
    return new Attempt(this.puzzle, this.solution, this.played.length + 1);
  }

  /** Takes back the moves since she went her own way, so that there is a next move to show. */
  rewind(): Attempt {
    if (this.expected) return this;
    const { moves } = this.puzzle;
    const parting = moves.findIndex(({ uci }, ply) => uci !== this.played[ply]?.uci);
    return new Attempt(this.puzzle, moves, Math.max(parting, 0));
  }
}

/** Plays the solver's own moves, in UCI, with the replies. It stops at the first that is wrong. */
export function replayAttempt(
  puzzle: Puzzle,
  moves: readonly string[],
): { attempt: Attempt; wrongMove?: string } {
  let attempt = new Attempt(puzzle);
  for (const text of moves) {
    if (attempt.isSolved) break;
    // Castling has two spellings.
    const move = parseMove(attempt.position, text);
    const next = move.ok ? attempt.play(move.value.uci) : undefined;
    if (!next) return { attempt, wrongMove: move.ok ? move.value.uci : text };
    attempt = next.isSolversTurn ? next : next.advance();
  }
  return { attempt };
}

function positionAfter(start: Position, moves: readonly PgnMove[]): Position {
  return moves.reduce((position, { uci }) => replayMove(position, uci), start);
}

function wins(start: Position, moves: readonly PgnMove[]): boolean {
  return endingOf(positionAfter(start, moves))?.winner === start.turn;
}

/** A win that needs a pass, or a move that the author calls bad, was not forced. */
function isForcedWin(start: Position, moves: readonly PgnMove[]): boolean {
  const isSound = (move: PgnMove): boolean => move.uci !== NULL_MOVE.uci && !isMarkedBad(move);
  return moves.every(isSound) && wins(start, moves);
}

/** Every line that the file gives in place of a move. Some programs nest each in the one before. */
function variationsOf({ variations = [] }: PgnMove): (readonly PgnMove[])[] {
  return variations.flatMap(({ moves }) => [moves, ...variationsOf(moves[0])]);
}
