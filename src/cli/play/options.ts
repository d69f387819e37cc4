import { type Rules, startPosition } from "../../core/chess/index.ts";
import { variantOf } from "../../core/game/replay.ts";
import { startOf } from "../../core/game/start.ts";
import type { ByColor, Color, Variant } from "../../protocol/chess.ts";
import type { TimeControl } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { type Failure, type FlagValues, usageFailure } from "../command.ts";
import { CLOCK, COLOR, FEN_FLAG, NAME, SERVER, UNICODE_FLAG, wholeNumber } from "../flag-values.ts";
import { PGN_FLAGS, type PgnFormat, readPgnFormat } from "../pgn-flags.ts";
import { RULES_FLAGS, readRules } from "../rules-flags.ts";

export const PLAY_FLAGS = {
  ...RULES_FLAGS,
  fen: FEN_FLAG,
  load: { value: "FILE", help: "Go on with the game in this PGN file" },
  game: { value: "N", reader: wholeNumber(1), help: "Which game of that file, if not the first" },
  ...PGN_FLAGS,
  white: { value: "NAME", reader: NAME, help: "White's name, at this terminal" },
  black: { value: "NAME", reader: NAME, help: "Black's name, at this terminal" },
  computer: {
    value: "LEVEL",
    reader: wholeNumber(1, LIMITS.computerLevel),
    help: "Play the computer, from 1 (a beginner) to 8",
  },
  color: { value: "C", reader: COLOR, help: "Your side: white (the default), black or random" },
  name: { value: "NAME", reader: NAME, help: "Your name, online or against the computer" },
  server: { value: "URL", reader: SERVER, help: "Play online, and print a link for your opponent" },
  clock: {
    value: "5+3",
    reader: CLOCK,
    help: "Online: minutes plus seconds a move, or days a move, as 2d",
  },
  unicode: UNICODE_FLAG,
} as const;

type PlayFlags = FlagValues<typeof PLAY_FLAGS>;

export interface PlayOptions {
  readonly variant: Variant;
  readonly rules?: Rules;
  readonly initialFen: string;
  readonly load?: string;
  readonly game?: number;
  readonly format: PgnFormat;
  readonly names: Partial<ByColor<string>>;
  readonly computer?: number;
  readonly color?: Color;
  readonly name?: string;
  readonly server?: string;
  readonly clock?: TimeControl;
  readonly unicode: boolean;
}

export function readPlayOptions(flags: PlayFlags): Result<PlayOptions, Failure> {
  const clash = clashIn(flags);
  if (clash) return usageFailure(clash);
  const variant = readRules(flags);
  if (!variant.ok) return variant;
  const fen = startOf(variant.value, flags.fen, Math.random());
  if (!fen.ok)
    return usageFailure(`${flags.fen ? "Invalid FEN." : `${flags.rules}:`} ${fen.error.detail}`);
  const format = readPgnFormat(flags);
  if (!format.ok) return format;

  const { load, game, computer, color, name, server } = flags;
  return ok({
    load,
    game,
    computer,
    color,
    name,
    server,
    ...variantOf(startPosition(variant.value)),
    initialFen: fen.value.initialFen,
    format: format.value,
    names: { white: flags.white, black: flags.black },
    clock: flags.clock ?? undefined,
    unicode: flags.unicode ?? false,
  });
}

/** A flag that would be ignored is refused, since whoever typed it expects something of it. */
function clashIn(flags: PlayFlags): string | null {
  if (flags.load) {
    const other = (["fen", "variant", "rules", "server"] as const).find((name) => flags[name]);
    if (other) return `--load and --${other} cannot be used together.`;
  } else if (flags.game) {
    return "--game picks a game from a file: add --load FILE.";
  } else if (flags.encoding || flags["piece-letters"]) {
    return "--encoding and --piece-letters describe a file: add --load FILE.";
  }
  if (flags.server) {
    return flags.white || flags.black ? "Online, give your own name with --name." : null;
  }
  if (flags.clock !== undefined) return "--clock is for online games: add --server URL.";
  return flags.name && !flags.computer ? "Name two players with --white and --black." : null;
}
