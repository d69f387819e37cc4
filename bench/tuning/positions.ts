// Prints positions to tune on, one a line: FEN, Stockfish's score and its move, with tabs between.
import { chooseMove } from "../../src/core/computer/index.ts";
import { chance } from "../../src/core/computer/levels.ts";
import { Game } from "../strength/game.ts";
import { Stockfish } from "../strength/stockfish.ts";

const DEPTH = 5;
/** A search meets far worse positions than good play does, so a weak level makes some of the moves. */
const WEAK_LEVEL = 3;
const WEAK_SHARE = 0.12;
const OPENING_PLIES = 6;
/** A game stops at this lead in centipawns, or after so many plies with no capture or pawn move. */
const DECISIVE_LEAD = 700;
const IDLE_PLIES = 16;

const [games = 1000, firstSeed = 1] = process.argv.slice(2).map(Number);
if (![games, firstSeed].every((value) => Number.isInteger(value) && value >= 0)) {
  console.error("Usage: node bench/tuning/positions.ts GAMES SEED > positions.tsv");
  process.exit(1);
}
const stockfish = await Stockfish.start("stockfish", { depth: DEPTH });
const variant = "standard";

for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  const game = new Game(variant);
  const { line, fens } = game;
  const weakMove = (): string => chooseMove({ variant, fens, level: WEAK_LEVEL, seed }).uci;
  while (fens.length <= OPENING_PLIES && !line.result) game.play(weakMove());
  while (!line.result && line.position.halfmoves < IDLE_PLIES) {
    const { uci, score } = await stockfish.move({ variant, fens, moves: game.moves, seed });
    if (Math.abs(score) > DECISIVE_LEAD) break;
    console.log([fens.at(-1), score, uci].join("\t"));
    game.play(chance(seed, fens.length) < WEAK_SHARE ? weakMove() : uci);
  }
}
stockfish.stop();
