import * as fc from "fast-check";
import { expect, it } from "vitest";
import {
  endingOf,
  formatFen,
  formatSan,
  parseMove,
  parseRules,
  splitUci,
  startPosition,
} from "../../../src/core/chess/index.ts";
import { position, ucisOf } from "./helpers.ts";
import * as naive from "./naive.ts";

const ATOMS = {
  W: [1, 0],
  F: [1, 1],
  D: [2, 0],
  N: [2, 1],
  A: [2, 2],
  H: [3, 0],
  C: [3, 1],
  Z: [3, 2],
  G: [3, 3],
};
const DIRECTIONS = {
  "": () => true,
  f: (x, y) => y >= Math.abs(x),
  b: (x, y) => -y >= Math.abs(x),
  l: (x, y) => -x >= Math.abs(y),
  r: (x, y) => x >= Math.abs(y),
  v: (x, y) => Math.abs(y) >= Math.abs(x),
  s: (x, y) => Math.abs(x) >= Math.abs(y),
  fh: (_, y) => y > 0,
};

function part(atom, { direction = "", mode = "", way = "", range = 1 } = {}) {
  const [a, b] = ATOMS[atom];
  const leaps = [a, -a]
    .flatMap((x) =>
      [b, -b].flatMap((y) => [
        [x, y],
        [y, x],
      ]),
    )
    .filter(([x, y]) => DIRECTIONS[direction](x, y));
  const repeat = range === 1 ? "" : range === 9 ? atom : range;
  return { text: mode + way + direction + atom + repeat, leaps, range, mode, way };
}

const USUAL = {
  n: [part("N")],
  b: [part("F", { range: 9 })],
  r: [part("W", { range: 9 })],
  q: [part("W", { range: 9 }), part("F", { range: 9 })],
  k: [part("W"), part("F")],
};

const parts = fc
  .record({
    atom: fc.constantFrom(..."WWWFFFDNNAHCZG"),
    direction: fc.constantFrom("", "", "", ...Object.keys(DIRECTIONS)),
    mode: fc.constantFrom("", "", "m", "c"),
    way: fc.constantFrom("", "", "n", "p", "g"),
    range: fc.constantFrom(1, 1, 2, 3, 7, 9),
  })
  .map(({ atom, way, range, ...rest }) => {
    if (way === "n") return part(atom, { ...rest, way: "NAD".includes(atom) ? way : "" });
    return part(atom, { ...rest, way, range: way ? 9 : range });
  });
const pieces = fc.array(parts, { minLength: 1, maxLength: 3 });
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const squares = fc.array(fc.constantFrom("a3", "b3", "c3", "d3", "a4", "b4", "c4", "d4"), {
  minLength: 1,
  maxLength: 2,
});
const letters = fc.constantFrom(..."pkrcx");
const goals = fc.oneof(
  fc.record({ type: fc.constant("reach"), piece: letters, white: squares, black: squares }),
  fc.record({ type: fc.constant("checks"), count: fc.integer({ min: 1, max: 4 }) }),
  fc.record({ type: fc.constant("capture-all"), piece: maybe(letters) }),
  fc.constant({ type: "lose-all" }),
);

const games = fc.record({
  changed: fc.record({
    c: pieces,
    x: pieces,
    p: maybe(pieces),
    k: maybe(pieces),
    r: maybe(pieces),
  }),
  fields: fc.record({
    promoteTo: fc.constantFrom("qrbn", "x", "cxb"),
    castling: fc.constantFrom(true, true, false),
    doubleStep: fc.constantFrom(true, true, false),
    enPassant: fc.constantFrom(true, true, false),
    check: fc.constantFrom("normal", "normal", "normal", "none", "forbidden"),
    mustCapture: fc.constantFrom(false, false, false, true),
    stalemate: fc.constantFrom("draw", "win", "loss"),
    solo: fc.constantFrom(false, false, false, false, true),
    goals: fc.array(goals, { maxLength: 2 }),
  }),
  captures: fc.constantFrom({}, { drops: true }, { explosions: true }),
  ranks: fc.constantFrom(
    "rcxqkbnr/pppppppp/......../......../......../......../PPPPPPPP/RCXQKBNR",
    "r...k..r/p.pp.p.p/.c....x./.P..P.P./.p.p..p./.C....X./P.P.PP.P/R...K..R",
    "r...k..r/.P.c..x./......../...q..../....B.../......../.p.C..X./R...K..R",
    "rcxk/pp.p/..../..../P.PP/KXCR",
    "kp..c/p...x/X...P/C..PK",
    "r...k...r/p.pc.xp.p/.P.....P./........./.p.....p./P.PC.XP.P/R...K...R",
    "r....k...r/pPp.c.xp.p/........../...P...P../....q...../....B...../..p...p.../........../PpP.C.XP.P/R....K...R",
  ),
  choices: fc.array(fc.nat(9999), { minLength: 40, maxLength: 40 }),
});

function playBeside({ changed, fields: asked, captures, ranks, choices }) {
  const size = { files: ranks.indexOf("/"), ranks: ranks.split("/").length };
  const fields = { ...asked, ...captures, castling: asked.castling && size.files >= 8 };
  const listed = Object.entries(changed).filter(([, list]) => list);
  const parsed = parseRules({
    ...fields,
    name: "Random",
    start: `${ranks.replace(/\.+/g, (gap) => gap.length)} w KQkq`,
    pieces: Object.fromEntries(
      listed.map(([letter, list]) => [letter, { moves: list.map(({ text }) => text).join(" ") }]),
    ),
  });
  if (!parsed.ok)
    expect(["bad-start", "already-over", "conflict", "needs-goal"]).toContain(parsed.error.reason);
  fc.pre(parsed.ok);

  const rules = { ...fields, ...size, parts: { ...USUAL, ...Object.fromEntries(listed) } };
  const board = [...ranks.split("/").reverse().join("")].map((cell) => cell.replace(".", ""));
  const unmoved = [...board.keys()].filter((square) => /[kr]/i.test(board[square]));
  let state = { board, white: true, passed: -1, unmoved, checks: [0, 0], hands: [[], []] };
  let ours = startPosition(parsed.value);
  for (const choice of choices) {
    const moves = naive.legalMoves(rules, state);
    // Castling is compared by where the king lands, since its UCI depends on the king's moves.
    const spelled = ({ from, to, letter = "", drop }) =>
      (drop ? `${drop.toUpperCase()}@` : naive.nameOf(rules, from)) +
      naive.nameOf(rules, to) +
      letter;
    const landing = ({ from, to, uci }) => (from ? from + to + splitUci(uci).letter : uci);
    const check = naive.inCheck(rules, state.board, state.white);
    expect([ours.legalMoves().map(landing).sort().join(), ours.check], formatFen(ours)).toEqual([
      moves.map(spelled).sort().join(),
      check,
    ]);
    if (moves.length === 0) {
      const stalemated = { draw: null, win: state.white, loss: !state.white }[rules.stalemate];
      const winner = naive.winnerByGoal(rules, state) ?? (check ? !state.white : stalemated);
      expect(endingOf(ours).winner).toBe({ true: "white", false: "black", null: null }[winner]);
      return;
    }
    const chosen = moves[choice % moves.length];
    const move = parseMove(ours, spelled({ ...chosen, to: chosen.rook ?? chosen.to })).value;
    expect(parseMove(ours, formatSan(ours, move)).value).toEqual(move);
    ours = ours.play(move);
    state = naive.play(rules, state, chosen);
    expect(ucisOf(position(formatFen(ours), parsed.value))).toBe(ucisOf(ours));
  }
}

it("agrees with a naive referee on random documents", async () => {
  await fc.assert(fc.property(fc.noBias(games), playBeside), {
    seed: 1975,
    numRuns: 300,
    endOnFailure: true,
  });
});
