import { endingOf } from "../chess/endings.ts";
import { formatSan } from "../chess/notation/san.ts";
import { type Position, replayMove } from "../chess/position.ts";
import { NULL_MOVE, type PgnLine, type PgnMove } from "../pgn/game.ts";

/** Its moves are the solution: the solver's, the reply, and so on. */
export interface Puzzle extends PgnLine {
  /** The solver is to move. */
  readonly start: Position;
  /** The opponent's move that led to it, in UCI, and the position before that. */
  readonly opening?: { readonly uci: string; readonly before: Position };
  readonly title?: string;
  readonly rating?: number;
}

/** The glyphs for `?`, `??` and `?!`. */
const BAD_MOVE_NAGS = [2, 4, 6];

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

  /** The solution's next move, whoever's it is. */
  get expected(): PgnMove | undefined {
    return this.solution[this.played.length];
  }

  get isSolversTurn(): boolean {
    return this.expected !== undefined && this.position.turn === this.puzzle.start.turn;
  }

  /** Whether the solver has no move left to find. A closing reply need not be waited for. */
  get isSolved(): boolean {
    return !this.isSolversTurn && !this.advance().isSolversTurn;
  }

  /** Plays the solver's move. Undefined if it is wrong. */
  play(uci: string): Attempt | undefined {
    const { position, played } = this;
    const move = this.isSolversTurn && position.legalMoves().find((legal) => legal.uci === uci);
    if (!move) return undefined;
    if (uci === this.expected?.uci) return this.advance();
    // Any move that wins at once is right, whether or not the file gives it.
    const alone = [{ uci, san: formatSan(position, move) }];
    const rest = this.solution.slice(played.length);
    const limit = wins(position, rest) ? rest.length : Infinity;
    const line = [alone, ...variationsOf(rest[0])].find(
      (moves) => moves[0].uci === uci && moves.length <= limit && isForcedWin(position, moves),
    );
    return line && new Attempt(this.puzzle, [...played, ...line], played.length + 1);
  }

  /** Plays the solution's next move: the reply, or one that is being shown. */
  advance(): Attempt {
    return new Attempt(this.puzzle, this.solution, this.played.length + 1);
  }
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
