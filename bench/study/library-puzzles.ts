// Makes the library's puzzles. Our engine plays itself and finds them, and Stockfish confirms that
// each has a single solution. Themes named on the command line are the only ones made.
import { writeFileSync } from "node:fs";
import { endingOf, formatFen, type Position, parseFen } from "../../src/core/chess/index.ts";
import { type Analysis, analyse, chooseMove, finish } from "../../src/core/computer/index.ts";
import { chance } from "../../src/core/computer/levels.ts";
import { formatPgn } from "../../src/core/pgn/index.ts";
import { Replay } from "../../src/core/study/replay.ts";
import { PUZZLE_THEMES, TOP_GRADE } from "../../src/core/study/themes.ts";
import { matingMoves } from "../../test/support/mates.ts";
import { Game } from "../strength/game.ts";
import { MATE_SCORE, Stockfish } from "../strength/stockfish.ts";

type Theme = (typeof PUZZLE_THEMES)[number];

const PER_THEME = 42;
const GLANCE_NODES = 500;
const PROOF_NODES = 8_000;
const MAX_PLIES = 90;
/** How many other moves are tried in place of each one of a game, in the hope of a mistake. */
const DETOURS = 3;
/** In centipawns: the least that the solution must bring, and the most that any other move may. */
const WINNING = 250;
const NOT_WINNING = 100;
const VALUES: Record<string, number> = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };
/** Games seldom have a clean fork or a close ending, so these men are put on random squares. */
const FORKS = [
  "KNPPPkrpp",
  "KRNPPkrqp",
  "KBPPPkrnp",
  "KQPPkqrpp",
  "KRPPPkrnb",
  "KNBPPkqpp",
  "KRPPkbnpp",
];
const ENDINGS = ["KPk", "KPkp", "KPPkp", "KPPkpp", "KRkp", "KRPkr", "KBPkp", "KNPkp", "KQPkq"];

const asked = process.argv.slice(2);
const themes = PUZZLE_THEMES.filter((theme) => asked.length === 0 || asked.includes(theme));
const shelves = new Map<Theme, Replay[]>(themes.map((theme) => [theme, []]));
const wants = (theme: Theme): boolean => (shelves.get(theme)?.length ?? PER_THEME) < PER_THEME;
const search = (fen: string, nodes: number, searchMoves?: string[]): Analysis =>
  finish(analyse({ variant: "standard", fens: [fen], nodes, searchMoves }));
const lineFrom = (fen: string, moves: readonly string[]): Replay =>
  new Replay({ variant: "standard", fen, moves });
const menIn = (fen: string): string[] => fen.split(" ")[0].match(/[a-z]/gi) ?? [];

function leadOf(fen: string): number {
  const worth = (man: string): number => VALUES[man.toLowerCase()] * (man < "a" ? 1 : -1);
  return menIn(fen).reduce((sum, man) => sum + worth(man), 0);
}

/** The positions after moves that two weak players might have made in a game. */
function* positionsOfGame(seed: number): Generator<string> {
  const game = new Game("standard");
  const { line, fens } = game;
  while (!line.result && line.moves.length < MAX_PLIES) {
    const { position } = line;
    const moves = position.legalMoves();
    for (let nth = 0; nth < DETOURS && fens.length > 10; nth++) {
      const pick = chance(seed, fens.length * DETOURS + nth);
      yield formatFen(position.play(moves[Math.floor(moves.length * pick)]));
    }
    game.play(chooseMove({ variant: "standard", fens, level: 4, seed }).uci);
    yield fens[fens.length - 1];
  }
}

/** The puzzle that our engine sees in a position, if any. */
function tacticIn(fen: string): [Theme, Replay] | undefined {
  const { mate, score, pv } = search(fen, GLANCE_NODES);
  if (mate === 1) return ["mate-in-one", lineFrom(fen, pv.slice(0, 1))];
  if (mate === 2 && pv.length >= 3) return ["mate-in-two", lineFrom(fen, pv.slice(0, 3))];
  if (mate !== null || score < WINNING || Math.abs(leadOf(fen)) > 5) return undefined;
  const line = lineFrom(fen, pv.slice(0, 3));
  const side = line.positions[0].turn === "white" ? 1 : -1;
  const gainAfter = (ply: number): number => side * (leadOf(line.fens[ply]) - leadOf(fen));
  if (gainAfter(1) >= 3) return ["win-a-piece", lineFrom(fen, pv.slice(0, 1))];
  if (pv.length < 3 || gainAfter(3) < 3) return undefined;
  return [isFork(line) ? "fork" : "win-a-piece", line];
}

/** The piece that has moved attacks two that matter, and then takes one of them where it stood. */
function isFork({ moves, positions, fens }: Replay): boolean {
  const square = moves[0].uci.slice(2, 4);
  if (moves.length < 3 || !moves[2].uci.startsWith(square)) return false;
  const after = positions[1];
  // With a queen in place of the king that may be in check, the mover can be given another turn.
  const placement = fens[1]
    .split(" ")[0]
    .replace(after.turn === "white" ? "K" : "k", after.turn === "white" ? "Q" : "q");
  const again = parseFen(`${placement} ${positions[0].turn[0]} - -`, {
    name: "Attacks",
    check: "none",
    castling: false,
    goals: [{ type: "capture-all" }],
  });
  if (!again.ok) return false;
  const attacks = again.value.legalMoves().filter(({ from, to }) => {
    const victim = after.pieceAt(to);
    return from === square && victim && victim.role !== "pawn";
  });
  return attacks.length >= 2 && attacks.some(({ uci }) => uci === moves[2].uci);
}

/** Pawns stay near their own half. Undefined unless the position is legal and quiet. */
function scatter(sets: readonly string[], seed: number): string | undefined {
  const squares = new Array<string>(64).fill("1");
  for (const [nth, man] of [...sets[seed % sets.length]].entries()) {
    const [first, count] = { P: [24, 32], p: [8, 32] }[man] ?? [0, 64];
    const square = first + Math.floor(count * chance(seed, nth));
    if (squares[square] !== "1") return undefined;
    squares[square] = man;
  }
  const rows = (squares.join("").match(/.{8}/g) ?? []).join("/");
  const start = parseFen(`${rows.replace(/1+/g, (gap) => `${gap.length}`)} w - - 0 1`, "standard");
  if (!start.ok || start.value.check || endingOf(start.value)) return undefined;
  const isQuiet = start.value.legalMoves().every(({ to }) => !start.value.pieceAt(to));
  return isQuiet ? formatFen(start.value) : undefined;
}

function endingIn(fen: string): [Theme, Replay] | undefined {
  const { score, pv } = search(fen, PROOF_NODES);
  return score >= WINNING && pv.length >= 3 ? ["ending", lineFrom(fen, pv.slice(0, 3))] : undefined;
}

/** Our engine's check for a second solution, which spares Stockfish most of the work. */
function hasRival(line: Replay, theme: Theme): boolean {
  if (theme.startsWith("mate"))
    return matingMoves(line.positions[0], (line.moves.length + 1) / 2).length > 1;
  const others = line.movesBesides(0, line.moves[0].uci);
  return others.length === 0 || search(line.fens[0], PROOF_NODES / 4, others).score > NOT_WINNING;
}

/** Whether, at each of the solver's turns, her move wins and no other does as well. */
async function isSound(line: Replay, theme: Theme, stockfish: Stockfish): Promise<boolean> {
  for (let ply = 0; ply < line.moves.length; ply += 2) {
    const { uci } = line.moves[ply];
    const others = line.movesBesides(ply, uci);
    if (others.length === 0) return false;
    // The widget takes any mate at the end of a longer line.
    if (ply > 0 && line.moves[ply].san.endsWith("#")) break;
    const mate = MATE_SCORE - (line.moves.length - ply + 1) / 2;
    const [least, most] = theme.startsWith("mate") ? [mate, mate - 1] : [WINNING, NOT_WINNING];
    const position = `fen ${line.fens[ply]}`;
    if ((await stockfish.search(position, [uci])).score < least) return false;
    if ((await stockfish.search(position, others)).score > most) return false;
  }
  return true;
}

/** Long lines, crowded boards, a wide choice and quiet first moves are harder. */
function difficultyOf({ moves, positions, fens }: Replay): number {
  const isQuiet = !/[x+#]/.test(moves[0].san);
  const choices = (position: Position): number => position.legalMoves().length;
  return 15 * moves.length + (isQuiet ? 20 : 0) + menIn(fens[0]).length + choices(positions[0]) / 2;
}

/** Whether the puzzle was wanted, and sound. */
async function shelve([theme, line]: [Theme, Replay], stockfish: Stockfish): Promise<boolean> {
  if (!wants(theme) || hasRival(line, theme)) return false;
  if (!(await isSound(line, theme, stockfish))) return false;
  shelves.get(theme)?.push(line);
  write(theme);
  return true;
}

function write(theme: Theme): void {
  const lines = shelves.get(theme)?.toSorted((a, b) => difficultyOf(a) - difficultyOf(b)) ?? [];
  const games = lines.map(({ fens, positions, moves }, nth) => {
    const grade = 1 + Math.floor((TOP_GRADE * nth) / lines.length);
    const tags = { FEN: fens[0], Theme: theme, Grade: `${grade}` };
    return formatPgn({ tags, start: positions[0], moves, score: "*" });
  });
  writeFileSync(
    new URL(`../../src/web/site/library/${theme}.pgn`, import.meta.url),
    games.join(""),
  );
  console.log(`${theme}: ${lines.length} of ${PER_THEME}`);
}

const shallow = await Stockfish.start("stockfish", { depth: 14 });
const deep = await Stockfish.start("stockfish", { depth: 18 });
for (let seed = 0; (["mate-in-one", "mate-in-two", "win-a-piece"] as const).some(wants); seed++) {
  // A game gives each theme one puzzle at most, so that no two look alike.
  const served = new Set<Theme>();
  for (const fen of positionsOfGame(seed)) {
    const found = tacticIn(fen);
    if (found && !served.has(found[0]) && (await shelve(found, shallow))) served.add(found[0]);
  }
}
for (let seed = 0; wants("fork"); seed++) {
  const fen = scatter(FORKS, seed);
  const found = fen && tacticIn(fen);
  if (found) await shelve(found, shallow);
}
for (let seed = 0; wants("ending"); seed++) {
  const fen = scatter(ENDINGS, seed);
  const found = fen && endingIn(fen);
  if (found) await shelve(found, deep);
}
shallow.stop();
deep.stop();
