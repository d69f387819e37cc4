import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { Chess as ChessJs } from "chess.js";
import { Chess } from "chessops/chess";
import { perft as chessopsPerft } from "chessops/debug";
import { parseFen as parseSetup } from "chessops/fen";
import { setupPosition } from "chessops/variant";
import { BOARD_EXAMPLES } from "../../src/core/chess/rules/examples.ts";
import { cpuTime, type Figure, interleave, rounded } from "../figure.ts";
import { chess } from "./built.ts";

const { formatFen, parseFen, parseRules, perft, startPosition } = chess;

const ROUNDS = 7;
const START = formatFen(startPosition("standard"));
const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const WITH_HANDS = "r1bqk2r/ppp2ppp/2n5/2b1p3/4P3/2P2N2/PP3PPP/R1BQK2R[NPbnp] w KQkq - 0 8";
const POSITIONS = [
  { name: "start position", fen: START, depth: 5, atLeast: 5 },
  { name: "Kiwipete", fen: KIWIPETE, depth: 4, atLeast: 8 },
];
const VARIANT_POSITIONS = [
  { name: "Crazyhouse from the start", variant: "crazyhouse", fen: START, depth: 5 },
  { name: "Crazyhouse with hands", variant: "crazyhouse", fen: WITH_HANDS, depth: 3 },
  { name: "Atomic from the start", variant: "atomic", fen: START, depth: 4 },
] as const;

const TEN_BY_TEN = {
  ...BOARD_EXAMPLES.capablanca,
  start: "rnabqkbcnr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1",
};

const HOPPERS = {
  name: "Cannons and grasshoppers",
  pieces: { r: { moves: "mRcpR" }, q: { moves: "gQ" }, n: { moves: "nN" } },
};

function nanosecondsPerNode(count: () => number): number {
  let nodes = 0;
  const milliseconds = cpuTime(() => {
    nodes = count();
  });
  return (milliseconds * 1e6) / nodes;
}

/** Null if it is not installed. The time that it takes to start is measured apart, and left out. */
function stockfishPerNode(fen: string, depth: number): number | null {
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/games` };
  const run = (plies: number): { nodes: number; time: number } => {
    const start = performance.now();
    const { stdout } = spawnSync("stockfish", {
      env,
      input: `position fen ${fen}\ngo perft ${plies}\n`,
    });
    return {
      nodes: Number(/Nodes searched: (\d+)/.exec(`${stdout}`)?.[1]),
      time: performance.now() - start,
    };
  };
  const [idle, busy] = [run(1), run(depth)];
  return busy.nodes ? ((busy.time - idle.time) * 1e6) / busy.nodes : null;
}

/** Rookery, chessops and Stockfish count the last ply's moves without playing them. chess.js plays them. */
export async function* perftBenchmark(): AsyncGenerator<Figure> {
  for (const { name, fen, depth, atLeast } of POSITIONS) {
    const position = parseFen(fen, "standard");
    assert(position.ok);
    const ours = (): number => perft(position.value, depth);
    const theirs = (): number =>
      chessopsPerft(Chess.fromSetup(parseSetup(fen).unwrap()).unwrap(), depth);
    assert.equal(ours(), theirs());
    const cost = await interleave(ROUNDS, {
      rookery: () => nanosecondsPerNode(ours),
      chessops: () => nanosecondsPerNode(theirs),
      chessJs: () => nanosecondsPerNode(() => new ChessJs(fen).perft(depth - 1)),
    });
    const native = stockfishPerNode(fen, depth + 1);
    yield {
      name: `perft, ${name}: times as fast as chessops`,
      value: cost.chessops / cost.rookery,
      atLeast,
      detail: `ns a node: Rookery ${rounded(cost.rookery)}, chessops ${rounded(cost.chessops)}, chess.js ${rounded(cost.chessJs)}, Stockfish ${native ? rounded(native) : "not installed"}`,
    };
  }

  for (const { name, variant, fen, depth } of VARIANT_POSITIONS) {
    const position = parseFen(fen, variant);
    assert(position.ok);
    const ours = (): number => perft(position.value, depth);
    const theirs = (): number =>
      chessopsPerft(setupPosition(variant, parseSetup(fen).unwrap()).unwrap(), depth);
    assert.equal(ours(), theirs());
    const cost = await interleave(ROUNDS, {
      rookery: () => nanosecondsPerNode(ours),
      chessops: () => nanosecondsPerNode(theirs),
    });
    yield {
      name: `perft, ${name}: times as fast as chessops`,
      value: cost.chessops / cost.rookery,
      atLeast: 3,
      detail: `ns a node: Rookery ${rounded(cost.rookery)}, chessops ${rounded(cost.chessops)}`,
    };
  }

  const rules = parseRules(HOPPERS);
  assert(rules.ok);
  const { zebra, hoppers, large, standard } = await interleave(ROUNDS, {
    hoppers: () => nanosecondsPerNode(() => perft(startPosition(rules.value), 5)),
    large: () => nanosecondsPerNode(() => perft(startPosition(TEN_BY_TEN), 5)),
    zebra: () => nanosecondsPerNode(() => perft(startPosition("zebra"), 5)),
    standard: () => nanosecondsPerNode(() => perft(startPosition("standard"), 5)),
  });
  yield {
    name: "perft, zebra: times standard's cost a node",
    value: zebra / standard,
    atMost: 1.3,
    detail: `ns a node: zebra ${rounded(zebra)}, standard ${rounded(standard)}`,
  };
  yield {
    name: "perft, 10x10: times standard's cost a node",
    value: large / standard,
    atMost: 2,
    detail: `ns a node: 10x10 ${rounded(large)}, standard ${rounded(standard)}`,
  };
  yield {
    name: "perft, a document with hoppers: times standard's cost a node",
    value: hoppers / standard,
    atMost: 3,
    detail: `ns a node: hoppers ${rounded(hoppers)}, standard ${rounded(standard)}`,
  };
}
