/** How the search stands at the end of an iteration. */
interface Standing {
  readonly score: number;
  /** How far the score has just fallen. */
  readonly drop: number;
  /** The iterations for which the best move has held. */
  readonly steady: number;
  /** The best move's share of all the nodes. The others take few if they are easy to refute. */
  readonly share: number;
}

/**
 * Whether to stop deepening. `spent` is the nodes so far over the level's `enoughNodes`. More go to
 * a choice that is in doubt, and fewer to a game that is as good as decided.
 */
export function shouldStop(spent: number, { score, drop, steady, share }: Standing): boolean {
  const doubt = Math.max(0.75, 1.35 - 0.15 * steady) + Math.max(0, Math.min(drop, 50)) / 80;
  const rivalry = 1.9 - 1.5 * share;
  const stakes = Math.max(0.5, Math.min(1.25 - Math.abs(score) / 700, 1));
  return spent >= doubt * rivalry * stakes;
}
