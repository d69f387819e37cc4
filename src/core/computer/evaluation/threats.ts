import type { Board } from "../../chess/engine/board.ts";
import { kindOf, PAWN } from "../../chess/engine/pieces.ts";
import type { Model } from "./model.ts";
import { attacks, isAttackedBy, isGuardedByPawn, pieceCount, pieces } from "./survey.ts";

/** The side's pieces that are in danger. It needs both sides' attacks. */
export function threats(board: Board, model: Model, side: number): number {
  const enemy = side ^ 1;
  let score = 0;
  let endangered = 0;
  for (let nth = 0; nth < pieceCount[side]; nth++) {
    const square = pieces[(side << 7) | nth];
    const kind = kindOf(board.squares[square]);
    const guarded = isAttackedBy(side, square);
    if (!isAttackedBy(enemy, square)) {
      if (!guarded) score += model.unguarded[kind];
      continue;
    }
    const lesser = attacks[(enemy << 7) | square] & model.lesser[kind];
    if (lesser & (1 << PAWN)) score += model.attackedByPawn[kind];
    else if (lesser) score += model.attackedByLesser[kind];
    else if (guarded && !isGuardedByPawn(side, square)) score += model.pressed[kind];
    if (!guarded) score += model.loose[kind];
    if (lesser || !guarded) endangered++;
  }
  return endangered > 1 ? score + model.forked[0] : score;
}
