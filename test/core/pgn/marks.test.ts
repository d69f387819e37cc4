import { expect, test } from "vitest";
import { formatPgn, parsePgn } from "../../../src/core/pgn/index.ts";

const CASTLING = "5k2/8/8/8/8/8/8/4K2R w K - 0 1";
const PROMOTION = "3r3k/4P3/8/8/8/8/8/4K3 w - - 0 1";
/** A position, a move as it is written, its check sign, and the move as it is exported. */
const MOVES = [
  ["4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "e4", "", "e4"],
  ["4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "e2-e4", "", "e4"],
  ["4k3/8/8/8/8/8/8/4KB2 w - - 0 1", "Bb5", "+", "Bb5+"],
  ["4k3/8/8/8/8/8/8/4KB2 w - - 0 1", "♗b5", "+", "Bb5+"],
  ["4k3/8/8/8/4N3/8/8/K3R3 w - - 0 1", "Nf6", "++", "Nf6+"],
  ["7k/8/8/8/8/8/R7/4K2r w - - 0 1", "Kf2", "", "Kf2"],
  ["r5k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Rxa8", "#", "Rxa8#"],
  ["8/4k3/8/3pP3/8/8/8/4K3 w - d6 0 1", "exd6", "+", "exd6+"],
  ["8/4k3/8/3pP3/8/8/8/4K3 w - d6 0 1", "exd6e.p.", "+", "exd6+"],
  ["4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O", "", "O-O-O"],
  [CASTLING, "O-O", "+", "O-O+"],
  [CASTLING, "0-0", "+", "O-O+"],
  [PROMOTION, "e8=N", "", "e8=N"],
  [PROMOTION, "exd8=Q", "+", "exd8=Q+"],
  [PROMOTION, "e8(Q)", "+", "e8=Q+"],
];
const OF_MOVE = {
  "": [],
  "!": [1],
  "?": [2],
  "!!": [3],
  "??": [4],
  "!?": [5],
  "?!": [6],
  "⁈": [6],
};
const OF_POSITION = { "": [], "±": [16], "+-": [18], "-+": [19], "+/=": [14], "∞": [13] };

const read = (pgn) => [...parsePgn(pgn)][0];

test.each(MOVES)(
  "every mark survives, and comes back from an export: %s %s",
  (fen, move, check, san) => {
    for (const [mark, first] of Object.entries(OF_MOVE)) {
      for (const [verdict, second] of Object.entries(OF_POSITION)) {
        const endings = [
          check + mark,
          mark + check,
          `${check} ${mark}`,
          mark && ` ${check}${mark}`,
        ];
        for (const ending of endings.filter((each) => each !== "" || mark === "")) {
          const written = `${move}${ending}${verdict}`;
          const game = read(`[FEN "${fen}"]\n\n1. ${written} *`).value;
          const wanted = [written, [[san, [...first, ...second]]]];
          for (const each of [game, game && read(formatPgn(game)).value]) {
            expect([written, each?.moves.map(({ san, nags = [] }) => [san, nags])]).toEqual(wanted);
          }
        }
      }
    }
  },
);

test("a result may follow a mark with no space", () => {
  const { value } = read("1. f3 e5 2. g4 Qh4#!0-1");
  expect([value.score, value.moves[3].nags]).toEqual(["0-1", [1]]);
});
