// Makes the library's puzzles. Our engine plays itself and finds them, and Stockfish confirms that
// each has a single solution.
import { writeFileSync } from "node:fs";
import { endingOf, formatFen, type Position, parseFen } from "../../src/core/chess/index.ts";
import { analyse, chooseMove, finish } from "../../src/core/computer/index.ts";
import { chance } from "../../src/core/computer/levels.ts";
import { formatPgn } from "../../src/core/pgn/index.ts";
import { findPuzzles } from "../../src/core/study/index.ts";
import { Replay } from "../../src/core/study/replay.ts";
import { PUZZLE_THEMES, TOP_GRADE } from "../../src/core/study/themes.ts";
import { Game } from "../strength/game.ts";
import { MATE_SCORE, Stockfish } from "../strength/stockfish.ts";

type Theme = (typeof PUZZLE_THEMES)[number];

const PER_THEME = 42;
const NODES = 15_000;
const MAX_PLIES = 100;
/** In centipawns: the least that the solution must bring, and the most that any other move may. */
const WINNING = 250;
const NOT_WINNING = 100;
const VALUES: Record<string, number> = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };
const ENDINGS = ["KPk", "KPkp", "KPPkp", "KPPkpp", "KRkp", "KRPkr", "KBPkp", "KNPkp", "KQPkq"];

const shelves = new Map<Theme, Replay[]>(PUZZLE_THEMES.map((theme) => [theme, []]));
const wants = (theme: Theme): boolean => (shelves.get(theme)?.length ?? 0) < PER_THEME;
const lineFrom = (fen: string, moves: readonly string[]): Replay =>
  new Replay({ variant: "standard", fen, moves });
const menIn = (fen: string): string[] => fen.split(" ")[0].match(/[a-z]/gi) ?? [];

function leadOf(fen: string): number {
  const worth = (man: string): number => VALUES[man.toLowerCase()] * (man < "a" ? 1 : -1);
  return menIn(fen).reduce((sum, man) => sum + worth(man), 0);
}

/** Weak players leave pieces hanging and walk into mates. */
function playGame(seed: number): Game {
  const game = new Game("standard");
  const level = 2 + (seed % 3);
  while (!game.line.result && game.line.moves.length < MAX_PLIES) {
    game.play(chooseMove({ variant: "standard", fens: game.fens, level, seed }).uci);
  }
  return game;
}

function* matesIn({ fens }: Game): Generator<[Theme, Replay]> {
  for (const fen of fens.slice(10, -1)) {
    const { mate, pv } = finish(analyse({ variant: "standard", fens: [fen], nodes: 1_500 }));
    if (mate === 1) yield ["mate-in-one", lineFrom(fen, pv.slice(0, 1))];
    if (mate === 2 && pv.length >= 3) yield ["mate-in-two", lineFrom(fen, pv.slice(0, 3))];
  }
}

function* tacticsIn({ moves, fens }: Game): Generator<[Theme, Replay]> {
  // Once a side is far ahead, too many moves win.
  const decided = fens.findIndex((fen) => Math.abs(leadOf(fen)) > 9);
  const played = { variant: "standard", moves: moves.slice(0, decided) } as const;
  for (const { fen, solution } of finish(findPuzzles(played, NODES))) {
    const line = lineFrom(fen, solution.map(({ uci }) => uci).slice(0, 3));
    const side = line.positions[0].turn === "white" ? 1 : -1;
    const gain = side * (leadOf(line.fens[line.moves.length]) - leadOf(fen));
    if (gain >= 3) yield [isFork(line) ? "fork" : "win-a-piece", line];
  }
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

function* endingsAt(seed: number): Generator<[Theme, Replay]> {
  const squares = new Array<string>(64).fill("1");
  for (const [nth, man] of [...ENDINGS[seed % ENDINGS.length]].entries()) {
    squares[Math.floor(64 * chance(seed, nth))] = man;
  }
  const rows = squares.join("").match(/.{8}/g) ?? [];
  const start = parseFen(
    `${rows.join("/").replace(/1+/g, (gap) => `${gap.length}`)} w - - 0 1`,
    "standard",
  );
  if (!start.ok || start.value.check || endingOf(start.value)) return;
  const played = { variant: "standard", fen: formatFen(start.value), moves: [] } as const;
  for (const { fen, solution } of finish(findPuzzles(played, NODES))) {
    const line = lineFrom(fen, solution.map(({ uci }) => uci).slice(0, 5));
    if (!line.moves[0].san.includes("x") && line.moves.length >= 3) yield ["ending", line];
  }
}

/** Whether, at each of the solver's turns, her move wins and no other does as well. */
async function isSound(line: Replay, theme: Theme, stockfish: Stockfish): Promise<boolean> {
  for (let ply = 0; ply < line.moves.length; ply += 2) {
    const { uci } = line.moves[ply];
    const others = line.movesBesides(ply, uci);
    if (others.length === 0) return false;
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

/** A game gives each theme one puzzle at most, so that no two look alike. */
async function shelve(found: Iterable<[Theme, Replay]>, stockfish: Stockfish): Promise<void> {
  const served = new Set<Theme>();
  for (const [theme, line] of found) {
    if (served.has(theme) || !wants(theme) || !(await isSound(line, theme, stockfish))) continue;
    served.add(theme);
    shelves.get(theme)?.push(line);
    if (!wants(theme)) write(theme);
  }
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
  console.log(`${theme}: ${lines.length} puzzles`);
}

const shallow = await Stockfish.start("stockfish", { depth: 14 });
const deep = await Stockfish.start("stockfish", { depth: 20 });
for (let seed = 0; PUZZLE_THEMES.some((theme) => theme !== "ending" && wants(theme)); seed++) {
  const game = playGame(seed);
  if (wants("mate-in-one") || wants("mate-in-two")) await shelve(matesIn(game), shallow);
  if (wants("fork") || wants("win-a-piece")) await shelve(tacticsIn(game), shallow);
  if (seed % 20 === 0) console.log(`game ${seed}:`, ...[...shelves.values()].map((s) => s.length));
}
for (let seed = 0; wants("ending"); seed++) await shelve(endingsAt(seed), deep);
shallow.stop();
deep.stop();
