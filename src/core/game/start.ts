import type { Variant } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import type { Rules } from "../../protocol/rules.ts";
import { endingOf, formatFen, parseFen, startPosition } from "../chess/index.ts";
import { rulesError } from "../chess/rules/errors.ts";
import { shuffledFen } from "../chess/start.ts";
import type { GameSetup } from "./events.ts";
import { rulesOf } from "./replay.ts";
import type { GameState, Settings } from "./state.ts";

const SHUFFLED_STARTS = 960;

type Start = Pick<Settings, "initialFen" | "drawnStart">;

/** How a new game starts. `chance`, from 0 up to 1, draws the position where the rules shuffle. */
export function startOf(
  variant: Variant | Rules,
  fen: string | undefined,
  chance: number,
): Result<Start, Refusal> {
  const position = fen === undefined ? ok(startPosition(variant)) : parseFen(fen, variant);
  if (!position.ok) return position;
  if (position.value.rules.solo) return fail(rulesError("solo-game", "solo"));
  const ending = endingOf(position.value)?.reason;
  if (ending && fen === undefined) return fail(rulesError("already-over", "start", { ending }));
  if (ending) {
    const detail = `The game is already over in that position (${ending}).`;
    return refuse("invalid-fen", detail, "already-over", { ending });
  }
  const isDrawn = fen === undefined && position.value.rules.shuffle;
  if (isDrawn) return ok({ initialFen: drawStart(variant, chance), drawnStart: 1 });
  return ok({ initialFen: formatFen(position.value) });
}

/**
 * One of the shuffled starts. It passes on to the next from the one `justPlayed`, and from one that
 * house rules make illegal or already decided, as when a far-leaping pawn attacks a king at once.
 */
export function drawStart(variant: Variant | Rules, chance: number, justPlayed?: string): string {
  const first = Math.floor(chance * SHUFFLED_STARTS);
  for (let step = 0; step < SHUFFLED_STARTS; step++) {
    const start = parseFen(shuffledFen((first + step) % SHUFFLED_STARTS), variant);
    const fen = start.ok && !endingOf(start.value) && formatFen(start.value);
    if (fen && fen !== justPlayed) return fen;
  }
  return formatFen(startPosition(variant));
}

/** The same players, with the same tokens, on the other side of the board. */
export function rematchOf({ settings, seats }: GameState, id: string, chance: number): GameSetup {
  const white = { access: "assigned", player: seats.black.player } as const;
  const black = { access: "assigned", player: seats.white.player } as const;
  return { id, settings: { ...settings, ...nextStart(settings, chance) }, seats: { white, black } };
}

/** A drawn start serves two games, so that each player has both sides of it. Then another is drawn. */
function nextStart(settings: Settings, chance: number): Partial<Start> {
  if (!settings.drawnStart) return {};
  if (settings.drawnStart === 1) return { drawnStart: 2 };
  return { drawnStart: 1, initialFen: drawStart(rulesOf(settings), chance, settings.initialFen) };
}
