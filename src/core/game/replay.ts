import type { Variant } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Game } from "../../protocol/game.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Rules } from "../../protocol/rules.ts";
// Not through the index: the widgets bundle this file, and need little else of the rules.
import { readStoredFen } from "../chess/notation/parse-fen.ts";
import { type Position, replayMove } from "../chess/position.ts";

export { readStoredFen };

/** A game's rule document if it has one, or else its variant's name. */
export function rulesOf({ variant, rules }: Pick<Game, "variant" | "rules">): Variant | Rules {
  return rules ?? variant;
}

/** The reverse: how a game that starts at this position names its rules. */
export function variantOf({ variant, rules }: Position): Pick<Game, "variant" | "rules"> {
  return variant === "custom" ? { variant, rules } : { variant };
}

/**
 * A stored game's positions, indexed by ply. Its moves are not checked again, so it replays as it
 * was played even after a fix to the rules.
 */
export function replay(
  game: Pick<Game, "variant" | "rules" | "initialFen"> & { moves: readonly { uci: string }[] },
): Position[] {
  const positions = [readStoredFen(game.initialFen, rulesOf(game))];
  for (const [ply, { uci }] of game.moves.entries())
    positions.push(replayMove(positions[ply], uci));
  return positions;
}

/** The position at a ply that a caller asked for, which the game may not have reached. */
export function positionAtPly(game: Game, ply: number = game.ply): Result<Position, Refusal> {
  if (ply > game.ply) {
    const detail = `ply must be at most ${game.ply}: that is how far the game has got.`;
    return refuse("invalid-request", detail, "invalid-field", { field: "ply" });
  }
  return ok(ply === game.ply ? readStoredFen(game.fen, rulesOf(game)) : replay(game)[ply]);
}
