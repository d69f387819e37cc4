import { COLORS, type Color, VARIANTS, type Variant } from "../../../protocol/chess.ts";
import type { Goal, Rules } from "../../../protocol/rules.ts";
import { cellsOf, rowsOf } from "../notation/fen-text.ts";
import { VARIANT_RULES } from "../rules/built-in.ts";
import { frozenRules, type RuleSet, ruleSetOf } from "../rules/rule-set.ts";
import { Grid } from "./grid.ts";
import { MAX_WORDS } from "./layout.ts";
import { compilePaths, type Paths } from "./paths.ts";
import { EMPTY, KINDS, KING, PAWN } from "./pieces.ts";
import { zobristKeys } from "./zobrist.ts";

/** A rule document compiled for speed. */
export interface Tables extends Paths {
  readonly variant: Variant;
  readonly document: Rules;
  readonly rules: RuleSet;
  readonly grid: Grid;
  /** FEN letters, indexed by piece. A space stands for none. */
  readonly letters: string;
  /** The kinds that a pawn may become, in the document's order. */
  readonly promotions: readonly number[];
  readonly goals: readonly CompiledGoal[];
  /** The checks that win the game, or 0 if they are not counted. */
  readonly checksToWin: number;
  /** Whether a pawn can step back, so that its advance can be undone. */
  readonly pawnsRetreat: boolean;
  /** Whether the board's rights say which pawns have not moved. */
  readonly tracksUnmovedPawns: boolean;
  /** By side: where a king castles from, unless the rules shuffle. */
  readonly kingHomes: readonly number[];
  /** By side: whether it has a king that can be checked, and that an explosion can destroy. */
  readonly explosiveKings: readonly boolean[];
  /** Whether a game can end while moves are left: by a goal, or by a king's explosion. */
  readonly endsEarly: boolean;
  /** Whether UCI writes castling as the king taking its rook, since `e1g1` could be a plain move. */
  readonly castlesOntoRook: boolean;
  readonly keys: Int32Array;
}

export interface CompiledGoal {
  readonly type: Goal["type"];
  /** The kind of piece that counts, or EMPTY for any. */
  readonly kind: number;
  /** By `side << 2 | word`: the squares on which pieces count, as bits. */
  readonly squares: Int32Array;
  readonly count: number;
  readonly lastReply: boolean;
}

/** A server reads a game's document afresh at each request, and a visitor can send any number. */
const MAX_RECENT = 16;
const recentByText = new Map<string, Tables>();
const byDocument = new WeakMap<Rules, Tables>();
let keys: Int32Array | undefined;

/** Compiles rules once. The Worker asks at start-up, and a widget when it needs them. */
export function tablesOf(variant: Variant | Rules): Tables {
  const document = documentOf(variant);
  let tables = byDocument.get(document);
  if (!tables) {
    const named = VARIANTS.find((key) => VARIANT_RULES[key] === document);
    tables = named ? compile(named, document) : customTables(document);
    byDocument.set(document, tables);
  }
  return tables;
}

function documentOf(variant: Variant | Rules): Rules {
  if (typeof variant !== "string") return variant;
  if (variant !== "custom" && VARIANTS.includes(variant)) return VARIANT_RULES[variant];
  throw new RangeError(`"${variant}" names no rules. For a custom game, pass its rules instead.`);
}

function customTables(document: Rules): Tables {
  const text = JSON.stringify(document);
  const tables = recentByText.get(text) ?? compile("custom", frozenRules(text));
  recentByText.delete(text);
  recentByText.set(text, tables);
  const [oldest] = recentByText.keys();
  if (recentByText.size > MAX_RECENT) recentByText.delete(oldest);
  return tables;
}

function compile(variant: Variant, document: Rules): Tables {
  const rules = ruleSetOf(document);
  const letters = ` ${rules.pieces.map(({ letter }) => letter).join("")}`.padEnd(KINDS);
  const grid = new Grid(rules);
  const goals = rules.goals.map((goal) => compileGoal(goal, grid, letters));
  const startRows = rowsOf(rules.start).map(cellsOf);
  const kingFiles = [kingFileOf(startRows.at(-1), "K", grid), kingFileOf(startRows[0], "k", grid)];
  const kingIsNearLanding = kingFiles.some((file) => file < 4 || file > grid.files - 4);
  const hasKing = (color: Color): boolean =>
    rules.solo
      ? startRows.flat().includes(color === "white" ? "K" : "k")
      : rules.kingless !== color;
  const counts = goals.map(({ count }) => count).filter(Boolean);
  const kingGoesTwoFiles = rules.pieces[KING - 1].rays
    .flat()
    .some(
      (ray) => !ray.ranks && Math.abs(ray.files) * Math.max(ray.moveRange, ray.captureRange) > 1,
    );
  keys ??= zobristKeys();
  return {
    variant,
    document,
    rules,
    grid,
    letters: letters.toUpperCase() + letters,
    promotions: [...rules.promoteTo].map((letter) => letters.indexOf(letter)),
    goals,
    checksToWin: counts.length > 0 ? Math.min(...counts) : 0,
    pawnsRetreat: rules.pieces[PAWN - 1].rays.flat().some((ray) => ray.ranks < 0 && ray.moveRange),
    tracksUnmovedPawns: rules.doubleStep === "first-move",
    kingHomes: kingFiles.map((file, side) => grid.squareAt(file, grid.relativeRank(side, 0))),
    explosiveKings: COLORS.map(
      (color) => rules.explosions && rules.check !== "none" && hasKing(color),
    ),
    endsEarly: goals.length > 0 || rules.explosions,
    castlesOntoRook: rules.shuffle || kingGoesTwoFiles || kingIsNearLanding,
    keys,
    ...compilePaths(rules, grid),
  };
}

/** The e-file on a board of eight files. On a wider one, a king castles from where it starts. */
function kingFileOf(firstRank: readonly string[] = [], king: string, { files }: Grid): number {
  return files > 8 && firstRank.includes(king) ? firstRank.indexOf(king) : files >> 1;
}

function compileGoal(goal: Goal, grid: Grid, letters: string): CompiledGoal {
  const squares = new Int32Array(2 * MAX_WORDS).fill(goal.type === "reach" ? 0 : -1);
  for (const [side, color] of COLORS.entries()) {
    for (const name of goal.type === "reach" ? goal[color] : []) {
      const square = grid.squareNamed(name);
      squares[(side << 2) | (square >> 5)] |= 1 << square;
    }
  }
  return {
    type: goal.type,
    kind: "piece" in goal && goal.piece ? letters.indexOf(goal.piece) : EMPTY,
    squares,
    count: goal.type === "checks" ? goal.count : 0,
    lastReply: goal.type === "reach" && goal.lastReply === true,
  };
}
