// The least that a page needs to take a legal move. It has no server, opponent, clock or words.
import { Chessground } from "@lichess-org/chessground";
import "@lichess-org/chessground/assets/chessground.base.css";
import "@lichess-org/chessground/assets/chessground.brown.css";
import "@lichess-org/chessground/assets/chessground.cburnett.css";
import { Chess } from "chess.js";

const chess = new Chess();

function state() {
  const color = chess.turn() === "w" ? "white" : "black";
  const dests = new Map();
  for (const { from, to } of chess.moves({ verbose: true }))
    dests.set(from, [...(dests.get(from) ?? []), to]);
  return { fen: chess.fen(), turnColor: color, movable: { free: false, color, dests } };
}

const board = Chessground(document.querySelector("#board"), {
  ...state(),
  events: {
    move(from, to) {
      chess.move({ from, to, promotion: "q" });
      board.set(state());
    },
  },
});
