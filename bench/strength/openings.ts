import type { Rules, Variant } from "../../src/core/chess/index.ts";
import { chooseMove } from "../../src/core/computer/index.ts";
import { Game } from "./game.ts";

const PLIES = 8;
/** A level whose moves are sensible but far from always the same. */
const OPENING_LEVEL = 3;
const JUDGE_LEVEL = 6;
/** In centipawns. */
const MAX_IMBALANCE = 80;
/** Some rules have few even openings, so after this many tries in vain any will do. */
const PATIENCE = 20;

/** Endless different openings that leave the game about even, the same ones for the same seed. */
export function* openings(
  variant: Variant | Rules,
  firstSeed: number,
): Generator<string[], never, void> {
  const seen = new Set<string>();
  for (let seed = firstSeed, tries = 1; ; seed++, tries++) {
    const game = new Game(variant);
    const { fens, line } = game;
    while (line.moves.length < PLIES && !line.result) {
      game.play(chooseMove({ variant, fens, level: OPENING_LEVEL, seed }).uci);
    }
    const [placement] = fens[fens.length - 1].split(" ");
    // On the smallest boards every game is over by now, so it is played from the start.
    if (line.result && tries > PATIENCE) yield [];
    if (line.result || (seen.has(placement) && tries <= PATIENCE)) continue;
    seen.add(placement);
    const { score } = chooseMove({ variant, fens, level: JUDGE_LEVEL, seed });
    if (Math.abs(score) > MAX_IMBALANCE && tries <= PATIENCE) continue;
    tries = 0;
    yield game.moves;
  }
}
