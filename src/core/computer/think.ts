import type { Color } from "../chess/index.ts";
import { toMove } from "../chess/notation/uci.ts";
import { boardOf } from "../chess/position.ts";
import type { AnalysisRequest } from "./analyse.ts";
import { modelOf } from "./evaluation/model.ts";
import { type GameSoFar, movesNamed, positionOf, recentBoards } from "./game-so-far.ts";
import { levelOnTheDay, MAX_DEPTH, moveNoise, overlookedCaptures } from "./levels.ts";
import { Root } from "./search/root.ts";
import { DRAW } from "./search/scores.ts";
import { createMemory, type Memory, Tree } from "./search/tree.ts";
import { type Analysis, finish, searchInSlices } from "./slices.ts";
import { analyseSolo } from "./solve.ts";

const TABLE_ENTRIES = 1 << 17;
/** However costly the nodes are, a level gets to look at some moves. */
const MIN_BUDGET = 200;
/** A forced move is searched only for the sake of its score. */
const FORCED_MOVE_DEPTH = 4;

export interface ThinkRequest extends AnalysisRequest {
  /** 1 to 8. */
  readonly level: number;
  /** A 32-bit integer. One seed should serve a whole game. */
  readonly seed: number;
  /** Replaces the level's budget. It may be Infinity, for a caller that stops the search itself. */
  readonly nodes?: number;
}

export interface Choice extends Analysis {
  readonly uci: string;
}

let memory: Memory | undefined;
let lastSearchId = 0;

/**
 * Chooses a move, a slice of the work at each `next()`, which gives the choice as it stands.
 * The result depends on the request alone.
 * All searches share one memory: starting one abandons the last, which throws if it is resumed.
 * The side to move must have a legal move.
 */
export function* think(request: ThinkRequest): Generator<Choice, Choice, void> {
  const level = levelOnTheDay(request.level, request.seed);
  const position = positionOf(request);
  const choices = movesNamed(position, request.searchMoves);
  if (choices.length === 0) throw new RangeError("There is no move to choose");
  if (position.rules.solo) return yield* choicesOf(analyseSolo(position, request.searchMoves));
  const searchId = ++lastSearchId;
  const resume = (): void => {
    if (searchId !== lastSearchId) throw new Error("This search was abandoned when another began");
  };

  // Building a rule set's evaluation tables takes as long as a slice, so it gets its own.
  const board = boardOf(position);
  modelOf(board.tables);
  const { uci } = toMove(board, choices[0]);
  yield { uci, pv: [uci], score: 0, mate: null, depth: 0, nodes: 0 };
  resume();

  memory ??= createMemory(TABLE_ENTRIES);
  const tree = new Tree(
    recentBoards(request),
    memory,
    overlookedCaptures(level, request.seed, board),
  );
  const root = new Root(tree, moveNoise(level, request.seed, board), choices);
  const forced = root.isForced && !request.searchMoves;
  const budget = Math.max(level.nodes / tree.effort, MIN_BUDGET);
  const slices = searchInSlices(root, board, request.nodes ?? budget, {
    depth: Math.min(
      request.depth ?? MAX_DEPTH,
      level.depth,
      forced ? FORCED_MOVE_DEPTH : MAX_DEPTH,
    ),
    enoughNodes: request.nodes === undefined ? level.enoughNodes : undefined,
  });
  return yield* choicesOf(slices, resume);
}

/** Gives each analysis its first move, and calls `resume` after each pause. */
function* choicesOf(
  slices: Generator<Analysis, Analysis, void>,
  resume?: () => void,
): Generator<Choice, Choice, void> {
  for (;;) {
    const { done, value } = slices.next();
    const choice = { ...value, uci: value.pv[0] };
    if (done) return choice;
    yield choice;
    resume?.();
  }
}

/** `think`, without the pauses. */
export function chooseMove(request: ThinkRequest): Choice {
  return finish(think(request));
}

const DRAW_OFFER_NODES = 1_000;
const DRAW_OFFER_ENTRIES = 1 << 11;
/** In centipawns: more than having the first move is worth. */
const CLEAR_ADVANTAGE = 60;

/** True unless the computer stands better. It has its own memory, and disturbs no `think`. */
export function acceptsDraw(game: GameSoFar, computerColor: Color): boolean {
  const position = positionOf(game);
  const computerToMove = position.turn === computerColor;
  const moves = movesNamed(position);
  const tree = new Tree(recentBoards(game), createMemory(DRAW_OFFER_ENTRIES), null);
  if (moves.length === 0) return (computerToMove ? 1 : -1) * tree.finalScore() <= DRAW;

  const root = new Root(tree, () => 0, moves);
  tree.pauseAt = DRAW_OFFER_NODES / tree.effort;
  root.deepen({ depth: MAX_DEPTH }).next();
  return (computerToMove ? root.score : -root.score) < CLEAR_ADVANTAGE;
}
