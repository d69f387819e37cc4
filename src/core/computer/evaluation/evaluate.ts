import type { Board } from "../../chess/engine/board.ts";
import { BLACK, PAWN, WHITE } from "../../chess/engine/pieces.ts";
import { KNOWN_DRAW, mopUp, winningChances } from "./endings.ts";
import { goalProgress } from "./goals.ts";
import { kingSafety } from "./king.ts";
import type { Model } from "./model.ts";
import { corrected } from "./network.ts";
import { pawnStructure } from "./pawns.ts";
import { activity } from "./pieces.ts";
import { clearSurvey, pawnCount, pieceMaterial, survey } from "./survey.ts";
import { endOf, middleOf } from "./tapered.ts";
import { threats } from "./threats.ts";

/** No evaluation goes beyond this, which keeps them all clear of the scores for mate. */
const MAX_EVALUATION = 20_000;

/** Centipawns for the side to move, without looking ahead. */
export function evaluate(board: Board, model: Model, withNetwork = false): number {
  clearSurvey();
  let score = survey(board, model, WHITE) - survey(board, model, BLACK);
  // A set-up position can hold more material than a tapered score has room for.
  const lead =
    pieceMaterial[WHITE] -
    pieceMaterial[BLACK] +
    (pawnCount[WHITE] + board.inHand(WHITE, PAWN) - pawnCount[BLACK] - board.inHand(BLACK, PAWN)) *
      model.values[PAWN];
  if (Math.abs(lead) > MAX_EVALUATION / 2)
    return forMover(board, model.traits.givesAway ? -lead : lead);

  score += activity(board, model, WHITE) - activity(board, model, BLACK);
  for (let side = WHITE; side <= BLACK; side++) {
    const terms =
      threats(board, model, side) +
      pawnStructure(board, model, side) +
      kingSafety(board, model, side) +
      (side === board.turn ? model.tempo[0] : 0);
    score += side === WHITE ? terms : -terms;
  }

  // Where taken pieces come back, there is no ending.
  const phase = board.tables.rules.drops ? 1 : middleGameShare(model);
  let blend = middleOf(score) * phase + endOf(score) * (1 - phase);
  if (board.tables.goals.length > 0) {
    blend += goalProgress(board, model, WHITE) - goalProgress(board, model, BLACK);
  }
  const strong = blend > 0 ? WHITE : BLACK;
  const chances = winningChances(board, model, strong);
  const margin = (Math.abs(blend) + mopUp(board, model, strong)) * chances;
  const standing = forMover(board, strong === WHITE ? margin : -margin);
  // The network finds leads in known draws, and the computer would play on in them.
  return withNetwork && chances > KNOWN_DRAW ? corrected(board, standing) : standing;
}

/** 1 with all the pieces of the start position, falling to 0 with about a rook each. */
function middleGameShare({ fullMaterial }: Model): number {
  const left = (pieceMaterial[WHITE] + pieceMaterial[BLACK]) / fullMaterial;
  return Math.max(0, Math.min((left - 0.125) / 0.875, 1));
}

function forMover(board: Board, forWhite: number): number {
  const bounded = Math.max(-MAX_EVALUATION, Math.min(forWhite, MAX_EVALUATION));
  return (board.turn === WHITE ? bounded : -bounded) | 0;
}
