import { annotate, playedGameOf, review } from "../../core/study/index.ts";
import { defineCommand } from "../command.ts";
import { wholeNumber } from "../flag-values.ts";
import { PGN_FLAGS } from "../pgn-flags.ts";
import { studyFile } from "../study-file.ts";

export const command = defineCommand({
  operands: ["FILE"],
  flags: {
    nodes: {
      value: "N",
      reader: wholeNumber(1),
      help: "Positions to search for each move (default 32000)",
    },
    ...PGN_FLAGS,
  },
  notes: `Writes the games to standard output as PGN, with an [%eval] after each move. An inaccuracy
gets $6, a mistake $2 and a blunder $4, each with the better line as a variation.
It exits with 1 if any game could not be read.`,

  async run(flags, [file]) {
    return studyFile(file, flags, function* (game) {
      return [annotate(game, yield* review({ ...playedGameOf(game), nodes: flags.nodes }))];
    });
  },
});
