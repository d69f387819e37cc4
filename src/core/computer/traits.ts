import type { RuleSet } from "../chess/rules/rule-set.ts";

/** What the rules mean for the computer: which chess knowledge holds, and which pruning is sound. */
export interface Traits {
  readonly onlyMateWins: boolean;
  /** The endings that are drawn in chess are drawn. */
  readonly usualEndings: boolean;
  /** A king can be checked, so its safety matters. */
  readonly hasChecks: boolean;
  /** How much a king's safety counts: not at all, as usual, or double where checks can win or pieces be dropped. */
  readonly careForKing: number;
  /** The way to win is to run out of pieces or of moves. */
  readonly givesAway: boolean;
  /**
   * A side may decline a capture and is glad of material. Passing, futility margins and exchange
   * values all rest on that.
   */
  readonly tradesFreely: boolean;
  /** How much a lead counts in pruning. Goals, drops and explosions can overturn one in a move or two. */
  readonly trustInLead: number;
  /** The network knows only standard chess, but stays in use where a goal is added. */
  readonly suitsNetwork: boolean;
}

export function traitsOf(rules: RuleSet): Traits {
  const { pieces, goals, check, stalemate, mustCapture, drops, explosions } = rules;
  const onlyMateWins = goals.length === 0 && stalemate === "draw" && !explosions;
  const bareGoal = goals.find(
    (goal) => goal.type === "lose-all" || (goal.type === "capture-all" && !goal.piece),
  );
  // A king that can be checked is never taken, so its side cannot lose everything.
  const givesAway =
    check === "none" &&
    (bareGoal ? bareGoal.type === "lose-all" : stalemate === "win" && !goals[0]);
  return {
    onlyMateWins,
    usualEndings: onlyMateWins && !drops,
    hasChecks: check === "normal",
    careForKing:
      check !== "normal" ? 0 : drops || goals.some(({ type }) => type === "checks") ? 2 : 1,
    givesAway,
    tradesFreely: !givesAway && !mustCapture,
    trustInLead: goals.length === 0 && !drops && !explosions ? 1 : 0.6,
    suitsNetwork:
      check === "normal" &&
      stalemate === "draw" &&
      !(mustCapture || drops || explosions) &&
      rules.files === 8 &&
      rules.ranks === 8 &&
      pieces.every(({ usual }) => usual),
  };
}
