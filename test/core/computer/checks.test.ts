import { expect, test } from "vitest";
import { generateMoves, MAX_MOVES } from "../../../src/core/chess/engine/generate.ts";
import { toMove } from "../../../src/core/chess/notation/uci.ts";
import { boardOf } from "../../../src/core/chess/position.ts";
import { VARIANT_RULES } from "../../../src/core/chess/rules/built-in.ts";
import { checksDirectly, mayCheck } from "../../../src/core/computer/search/checks.ts";
import { VARIANTS } from "../../../src/protocol/chess.ts";
import { gameFrom, playOut } from "./games.ts";

/** The legal moves, in UCI, for which `holds(board, move)`. */
function movesWhere(variant, fen, holds) {
  const board = boardOf(gameFrom(variant, fen).line.position).clone();
  const moves = new Int32Array(MAX_MOVES);
  const legal = [...moves.subarray(0, generateMoves(board, moves, 0))];
  return legal.filter((move) => holds(board, move)).map((move) => toMove(board, move).uci);
}

function givesCheck(board, move) {
  board.make(move);
  const check = board.inCheck();
  board.unmake();
  return check;
}

test.each([
  ["a zebra bishop", "zebra", "8/6k1/8/4B3/8/8/8/7K w", ["e5a1", "e5b2", "e5c3", "e5d4"]],
  ["a new queen or rook", "standard", "8/4P3/8/8/4k3/8/8/K7 w", ["e7e8q", "e7e8r"]],
])("%s checks through the square that it has left", (_, variant, fen, checks) => {
  expect(movesWhere(variant, fen, checksDirectly).sort()).toEqual(checks);
});

const WITH_CHECKS = VARIANTS.filter((variant) => !VARIANT_RULES[variant].check);

test.each(WITH_CHECKS)("the hunt for a mate passes over no check in %s", (variant) => {
  const fens = [1, 2, 3, 4].flatMap((seed) => {
    const game = gameFrom(variant);
    playOut(game, { white: 1, seed, plies: 100 });
    return game.fens;
  });
  let seen = 0;
  for (const fen of fens) {
    const checks = movesWhere(variant, fen, givesCheck);
    expect(movesWhere(variant, fen, mayCheck), fen).toEqual(expect.arrayContaining(checks));
    seen += checks.length;
  }
  expect(seen).toBeGreaterThan(30);
});
