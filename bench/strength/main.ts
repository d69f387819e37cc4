import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Rules, Variant } from "../../src/core/chess/index.ts";
import { VARIANTS } from "../../src/protocol/chess.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { Computer } from "./computer.ts";
import type { Player } from "./game.ts";
import { formatStanding, playMatch } from "./match.ts";
import { NOVICE } from "./novice.ts";
import { Stockfish } from "./stockfish.ts";

const NAMED = ["kingOfTheHill", "threeCheck", "antichess", "horde", "racingKings"] as const;
/** With Fairy-Stockfish's names for them. */
const FAIRY_VARIANTS = [
  ["kingOfTheHill", "kingofthehill"],
  ["threeCheck", "3check"],
  ["horde", "horde"],
  ["racingKings", "racingkings"],
  ["crazyhouse", "crazyhouse"],
  ["atomic", "atomic"],
] as const;

const USAGE = `Usage: npm run bench:strength -- [flags]

  --elo N           Stockfish's UCI_Elo (2000)
  --depth N         How deep Stockfish searches (10)
  --level N         The level that plays (8); with --ladder, only that rung
  --games N         Games in a match, rounded up to pairs (200)
  --ladder          Play each level against the one below, without Stockfish
  --novice          Play against a stand-in for a beginner, without Stockfish
  --house           Play level 6 against level 1 in five variants and the tests' house rules
  --boards          The same in Crazyhouse, Atomic and the tests' rules for other boards
  --fairy           Play against Fairy-Stockfish in six variants
  --variant V       Only this variant (--ladder and --novice play standard, then zebra)
  --seed N          Picks the openings and the computer's noise (1)
  --stockfish PATH  The program to run (stockfish, or fairy-stockfish)`;

function readFlags(): Record<string, string | boolean | undefined> {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const options = {
    elo: text,
    depth: text,
    level: text,
    games: text,
    variant: text,
    seed: text,
    stockfish: text,
  };
  const modes = { ladder: flag, novice: flag, house: flag, boards: flag, fairy: flag, help: flag };
  return parseArgs({ options: { ...options, ...modes } }).values;
}

async function main(): Promise<void> {
  const flags = readFlags();
  if (flags.help) return console.log(USAGE);
  const whole = (name: string, usual: number, min: number, max = 2 ** 30): number => {
    const value = Number(flags[name] ?? usual);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new Error(`--${name} must be a whole number from ${min} to ${max}.`);
  };
  const games = whole("games", 200, 1);
  const seed = whole("seed", 1, 0);
  const top = whole("level", LIMITS.computerLevel, flags.ladder ? 2 : 1, LIMITS.computerLevel);

  /** Prints as it goes, so that a run that is cut short still counts. */
  const report = async (
    variant: Variant | Rules,
    computer: Computer,
    opponent: Player,
  ): Promise<void> => {
    const name = typeof variant === "string" ? variant : variant.name;
    console.log(`${computer.name} against ${opponent.name}, ${name}`);
    for await (const standing of playMatch(variant, computer, opponent, games, seed)) {
      console.log(`  ${formatStanding(standing)}, ${computer.cost}`);
    }
  };

  if (flags.ladder) {
    for (const variant of variantsOf(flags.variant)) {
      for (let level = flags.level ? top : 2; level <= top; level++) {
        await report(variant, new Computer(level), new Computer(level - 1));
      }
    }
    return;
  }
  if (flags.novice) {
    for (const variant of variantsOf(flags.variant))
      await report(variant, new Computer(top), NOVICE);
    return;
  }
  if (flags.house || flags.boards) {
    const all: (Variant | Rules)[] = flags.house
      ? [...NAMED, ...documentsIn("house-rules.json")]
      : ["crazyhouse", "atomic", ...documentsIn("board-rules.json")];
    for (const variant of flags.variant ? variantsOf(flags.variant) : all) {
      await report(variant, new Computer(flags.level ? top : 6), new Computer(1));
    }
    return;
  }
  const setting = { depth: whole("depth", 10, 1), elo: whole("elo", 2000, 0) };
  if (flags.fairy) {
    for (const [variant, name] of FAIRY_VARIANTS) {
      if (flags.variant && flags.variant !== variant) continue;
      const command = String(flags.stockfish ?? "fairy-stockfish");
      const fairy = await Stockfish.start(command, { ...setting, variant: name });
      await report(variant, new Computer(top), fairy).finally(() => fairy.stop());
    }
    return;
  }
  if (flags.variant) throw new Error("--variant needs --ladder, --novice, --house or --fairy.");
  const stockfish = await Stockfish.start(String(flags.stockfish ?? "stockfish"), setting);
  await report("standard", new Computer(top), stockfish).finally(() => stockfish.stop());
}

function documentsIn(file: string): Rules[] {
  const text = readFileSync(new URL(`../../test/data/${file}`, import.meta.url), "utf8");
  return JSON.parse(text).map(({ rules }: { rules: Rules }) => rules);
}

function variantsOf(named: unknown): Variant[] {
  if (named === undefined) return ["standard", "zebra"];
  const chosen = VARIANTS.filter((variant) => variant === named);
  if (chosen.length === 0) throw new Error(`--variant must be one of ${VARIANTS.join(", ")}.`);
  return chosen;
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
