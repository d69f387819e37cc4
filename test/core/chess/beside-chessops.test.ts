import { castlingSide } from "chessops/chess";
import { lichessRules } from "chessops/compat";
import { makeFen, parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import { ROLES } from "chessops/types";
import { kingCastlesTo, makeUci } from "chessops/util";
import { setupPosition } from "chessops/variant";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import {
  formatFen,
  formatSan,
  Line,
  startPosition,
  timeoutResult,
} from "../../../src/core/chess/index.ts";
import { lineOf, position } from "./helpers.ts";

/** The peer's legal moves by their UCI. It always castles by taking the rook. */
function peerMoves(peer, variant) {
  const moves = new Map();
  const roles = ["queen", "rook", "bishop", "knight", ...(variant === "antichess" ? ["king"] : [])];
  for (const [from, targets] of peer.allDests()) {
    for (const to of targets) {
      const promotes = peer.board.pawn.has(from) && to >> 3 === (peer.turn === "white" ? 7 : 0);
      for (const promotion of promotes ? roles : [undefined]) {
        const move = { from, to, promotion };
        const wing = variant !== "chess960" && castlingSide(peer, move);
        moves.set(makeUci(wing ? { from, to: kingCastlesTo(peer.turn, wing) } : move), move);
      }
    }
  }
  for (const role of ROLES.filter((each) => peer.pockets?.[peer.turn][each] > 0)) {
    for (const to of peer.dropDests()) {
      if (peer.isLegal({ role, to })) moves.set(makeUci({ role, to }), { role, to });
    }
  }
  return moves;
}

const GOALS = {
  kingofthehill: "reach",
  "3check": "checks",
  antichess: "lose-all",
  horde: "capture-all",
  racingkings: "reach",
  atomic: "explosion",
};

function peerEnding(peer, repetitions) {
  if (peer.isVariantEnd()) return GOALS[peer.rules];
  if (peer.isCheckmate()) return "checkmate";
  if (peer.isStalemate()) return "stalemate";
  if (peer.isInsufficientMaterial()) return "insufficient-material";
  if (repetitions >= 5) return "fivefold-repetition";
  return peer.halfmoves >= 150 ? "seventy-five-moves" : null;
}

function playBeside(start, choices) {
  const line = new Line(start);
  const peer = setupPosition(
    lichessRules(start.variant),
    parseFen(formatFen(start)).unwrap(),
  ).unwrap();
  const seen = new Map();
  for (const choice of choices) {
    const ours = line.position;
    const moves = peerMoves(peer, start.variant);
    const identity = makeFen(peer.toSetup(), { epd: true });
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    const opponent = peer.turn === "white" ? "black" : "white";
    const judgesFlag = !peer.isEnd();
    // chessops also marks a move that meets a goal with #.
    const marks = start.rules.goals ? /[+#]$/ : /$/;
    expect({
      fen: formatFen(ours),
      check: ours.check,
      moves: ours
        .legalMoves()
        .map((move) => `${move.uci} ${formatSan(ours, move).replace(marks, "")}`)
        .sort()
        .join(),
      ending: line.result?.reason ?? null,
      winner: line.result?.winner ?? null,
      winnerOnTime: judgesFlag && timeoutResult(ours, ours.turn).winner,
    }).toEqual({
      fen: makeFen(peer.toSetup()),
      check: peer.isCheck(),
      moves: [...moves]
        .map(([uci, move]) => `${uci} ${makeSan(peer, move).replace(marks, "")}`)
        .sort()
        .join(),
      ending: peerEnding(peer, seen.get(identity)),
      winner: peer.outcome()?.winner ?? null,
      winnerOnTime: judgesFlag && (peer.hasInsufficientMaterial(opponent) ? null : opponent),
    });
    if (line.result) return;
    const [uci, move] = [...moves][choice % moves.size];
    expect(line.play(makeSan(peer, move)).value.uci).toBe(uci);
    peer.play(move);
  }
}

const choices = (plies) =>
  fc.noBias(fc.array(fc.nat(9999), { minLength: plies, maxLength: plies }));
const chess960Starts = fc.noBias(fc.nat(959)).map((number) => startPosition("chess960", number));

// Random play from a full board seldom castles, takes en passant or runs out of material.
const bareBackRanks = chess960Starts.map((start) => {
  const [rank] = formatFen(start).split("/");
  const pieces = rank.replace(/[nbq]/g, "1");
  return position(
    `${pieces}/1p1p1p2/8/2P1P3/3p1p2/8/2P1P1P1/${pieces.toUpperCase()} w KQkq`,
    "chess960",
  );
});
const endgames = fc
  .constantFrom("2b1k1n1/8/8/8/8/8/8/1NB1KB2 w", "3qk3/1P6/8/8/8/8/6p1/1N2K3 w - - 120 70")
  .map((fen) => position(fen));

const from = (variant, ...fens) => fc.constantFrom(...fens.map((fen) => position(fen, variant)));

it.each([
  ...["kingOfTheHill", "threeCheck", "antichess", "horde", "racingKings"].map((variant) => [
    `${variant} games`,
    fc.constant(startPosition(variant)),
    300,
    6,
  ]),
  ["crazyhouse games", fc.constant(startPosition("crazyhouse")), 200, 4],
  [
    "crazyhouse endgames",
    from("crazyhouse", "r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R[n] w KQkq d6", "4k3/8/8/8/8/8/8/4K3[N] w"),
    60,
    10,
  ],
  ["atomic games", fc.constant(startPosition("atomic")), 300, 12],
  [
    "atomic endgames",
    from(
      "atomic",
      "r3k2r/1p1p1p2/8/2P1P3/3p1p2/8/2P1P1P1/R3K2R w KQkq",
      "2b1k1n1/8/8/8/8/8/8/1NB1KB1R w",
      "8/8/8/8/8/8/5k2/r3K2R w K",
    ),
    60,
    30,
  ],
  ["races to the hill", from("kingOfTheHill", "8/8/2k5/8/8/5K2/8/8 w"), 40, 10],
  ["threeCheck endgames", from("threeCheck", "4k1n1/8/8/8/8/8/8/2B1K3 w - - 2+2 0 1"), 160, 10],
  [
    "antichess endgames",
    from("antichess", "2b3n1/8/8/8/8/8/8/1NB5 w", "8/1P4b1/8/8/8/8/6p1/1B6 w"),
    60,
    40,
  ],
  ["horde endgames", from("horde", "4k3/8/8/8/1p6/8/8/P1P3N1 w", "k7/8/8/8/8/8/8/2R5 b"), 100, 15],
  [
    "close races",
    from("racingKings", "8/1k4K1/8/8/8/8/2r5/4B3 w", "8/k6K/8/1R6/8/8/8/8 w"),
    20,
    80,
  ],
  ["standard games", fc.constant(startPosition("standard")), 300, 8],
  ["chess960 games", chess960Starts, 300, 8],
  ["chess960 games with room to castle", bareBackRanks, 16, 100],
  ["endgames", endgames, 160, 20],
])("agrees with chessops in random %s", (_, starts, plies, numRuns) => {
  return fc.assert(fc.property(starts, choices(plies), playBeside), { seed: 960, numRuns });
});

/** Every choice of up to `most` letters, in which order does not count. */
function choicesOf(letters, most) {
  if (most === 0 || letters === "") return [""];
  const withFirst = choicesOf(letters, most - 1).map((rest) => letters[0] + rest);
  return [...withFirst, ...choicesOf(letters.slice(1), most)];
}

it("agrees with chessops on which hordes can still mate, but for one mate that it misses", () => {
  // l and d are bishops on light and dark squares. Each piece has two files, one of each shade.
  const row = (pieces, firstIsDark) =>
    [...pieces.padEnd(4, "1")]
      .map((piece) =>
        piece === (firstIsDark ? "l" : "d") ? "1b" : `${piece.replace(/[ld]/, "b")}1`,
      )
      .join("");
  const disputed = [];
  for (const horde of choicesOf("pqrnld", 4).filter(Boolean)) {
    for (const defenders of choicesOf("pqrnld", horde.length < 3 ? 3 : 1)) {
      const fen = `7k/${row(defenders, true)}/8/8/8/8/${row(horde, false).toUpperCase()}/8 b - - 0 1`;
      const peer = setupPosition("horde", parseFen(fen).unwrap()).unwrap();
      const drawn = timeoutResult(position(fen, "horde"), "black").winner === null;
      if (drawn !== peer.hasInsufficientMaterial("white")) disputed.push(`${horde}/${defenders}`);
    }
  }
  expect(disputed).toEqual(["nlll/", "nll/", "nddd/", "ndd/"]);
  const start = position("8/8/8/8/4N3/B7/8/1kB5 w", "horde");
  expect(lineOf("Nc3+ Ka1 Bab2", start).result.reason).toBe("checkmate");
});
