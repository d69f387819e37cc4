// Prints positions to tune on, one a line: FEN, Stockfish's score and its move, with tabs between.
import { DECISIVE_LEAD } from "../../src/core/computer/evaluation/network.ts";
import { chooseMove } from "../../src/core/computer/index.ts";
import { chance } from "../../src/core/computer/levels.ts";
import { Game } from "../strength/game.ts";
import { Stockfish } from "../strength/stockfish.ts";

/** Stockfish would spend most of its time waiting for a single game. */
const GAMES_AT_ONCE = 32;
/**
 * A search meets far worse positions than good play does, so a weak level makes some of the moves.
 * It moves only for a side that is ahead, so that more games reach an ending.
 */
const WEAK_LEVEL = 3;
const WEAK_SHARE = 0.12;
/** The openings are left to a level with more noise, so that few games share one. */
const OPENING_LEVEL = 2;
const OPENING_PLIES = 8;
/** A game stops at a decisive lead, or after so many plies with no capture or pawn move. */
const IDLE_PLIES = 16;

const [games = 1000, firstSeed = 1, depth = 2] = process.argv.slice(2).map(Number);
if (![games, firstSeed, depth].every((value) => Number.isInteger(value) && value >= 0)) {
  console.error("Usage: node bench/tuning/positions.ts GAMES SEED DEPTH > positions.tsv");
  process.exit(1);
}
const stockfish = await Stockfish.start("stockfish", { depth });
const variant = "standard";

async function play(seed: number): Promise<string> {
  const game = new Game(variant);
  const { line, fens } = game;
  const moveAt = (level: number): string =>
    chooseMove({ variant, fens: fens.slice(-1), level, seed }).uci;
  let rows = "";
  while (fens.length <= OPENING_PLIES && !line.result) game.play(moveAt(OPENING_LEVEL));
  while (!line.result && line.position.halfmoves < IDLE_PLIES) {
    const { uci, score } = await stockfish.search(`fen ${fens.at(-1)}`);
    if (Math.abs(score) > DECISIVE_LEAD) break;
    rows += `${fens.at(-1)}\t${score}\t${uci}\n`;
    game.play(score > 0 && chance(seed, fens.length) < WEAK_SHARE ? moveAt(WEAK_LEVEL) : uci);
  }
  return rows;
}

let nextSeed = firstSeed;
await Promise.all(
  Array.from({ length: GAMES_AT_ONCE }, async () => {
    while (nextSeed < firstSeed + games) process.stdout.write(await play(nextSeed++));
  }),
);
stockfish.stop();
