import { createInterface } from "node:readline";
import { ok } from "../../protocol/result.ts";
import { defineCommand, EXIT } from "../command.ts";
import { readRulesFile } from "../rules-flags.ts";
import { Engine } from "../uci/engine.ts";

export const command = defineCommand({
  flags: { rules: { value: "FILE", help: "Play by this rule document, as the variant custom" } },
  notes: `Speaks the Universal Chess Interface on standard input and output.

Options, for setoption:
  Level         1 to 8 (default 8)
  UCI_Variant   chess, chess960, zebra, kingOfTheHill, threeCheck, antichess, horde,
                racingKings, crazyhouse or atomic (default chess)
  UCI_Chess960  true is the same as the variant chess960
  Seed          Makes its moves repeatable; 0 picks a new one for each game (default 0)

A bare "go" searches as the level does in a game. "go" also takes nodes, depth, mate, movetime,
wtime, btime, winc, binc, movestogo, searchmoves and infinite.`,

  async run(flags) {
    const rules = flags.rules === undefined ? ok(undefined) : readRulesFile(flags.rules);
    if (!rules.ok) return rules;
    const engine = new Engine((line) => console.log(line), rules.value);
    for await (const line of createInterface({ input: process.stdin })) {
      if ((await engine.receive(line)) === "quit") break;
    }
    await engine.finish();
    process.stdin.destroy();
    return ok(EXIT.ok);
  },
});
