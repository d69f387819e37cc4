// Writes a review into its game. The author's marks, comments and variations all stay.
import type { PgnMove, PgnRecord } from "../pgn/index.ts";
import type { Evaluation } from "./chances.ts";
import type { Review, ReviewedMove } from "./review.ts";

export const JUDGEMENT_NAGS = { inaccuracy: 6, mistake: 2, blunder: 4 } as const;
/** Glyphs up to this one judge a move, and a move has only one of them. */
const LAST_MOVE_NAG = 6;
const EVAL_COMMAND = /\[%eval [^\]]*\]/g;
const ENGINE_COMMENT = /Engine: (inaccuracy|mistake|blunder)\./g;

export function annotate(game: PgnRecord, review: Review): PgnRecord {
  return withMarks(withAnalysis(game, review), review);
}

/** Adds the better lines, and new evaluations in place of any old ones. */
export function withAnalysis(game: PgnRecord, review: Review): PgnRecord {
  return changeMoves(game, review, (move, { evaluation, better }) => {
    const { variations = [] } = move;
    const notes = commentsWithout(move, EVAL_COMMAND);
    const comments = evaluation.mate === 0 ? notes : [formatEvalComment(evaluation), ...notes];
    const isNew =
      better.length > 0 && !variations.some(({ moves }) => moves[0]?.uci === better[0].uci);
    return {
      ...move,
      comments,
      variations: isNew ? [...variations, { moves: better }] : variations,
    };
  });
}

/** Adds each judgement as a glyph or, where the author has given another, as a comment. */
export function withMarks(game: PgnRecord, review: Review): PgnRecord {
  return changeMoves(game, review, (move, { judgement }) => {
    const { nags = [] } = move;
    const comments = commentsWithout(move, ENGINE_COMMENT);
    if (!judgement || nags.includes(JUDGEMENT_NAGS[judgement])) return { ...move, comments };
    return nags.some((nag) => nag <= LAST_MOVE_NAG)
      ? { ...move, comments: [...comments, `Engine: ${judgement}.`] }
      : { ...move, comments, nags: [JUDGEMENT_NAGS[judgement], ...nags] };
  });
}

/** Moves that were added to the game after its review stay as they are. */
function changeMoves(
  game: PgnRecord,
  { moves }: Review,
  change: (move: PgnMove, reviewed: ReviewedMove) => PgnMove,
): PgnRecord {
  return {
    ...game,
    moves: game.moves.map((move, ply) => (moves[ply] ? change(move, moves[ply]) : move)),
  };
}

function commentsWithout({ comments = [] }: PgnMove, pattern: RegExp): string[] {
  return comments
    .map((comment) => comment.replace(pattern, ""))
    .filter((comment) => comment.trim());
}

function formatEvalComment({ score, mate }: Evaluation): string {
  return `[%eval ${mate === null ? (score / 100).toFixed(2) : `#${mate}`}]`;
}
