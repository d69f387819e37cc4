import { parseFen } from "../../core/chess/notation/parse-fen.ts";
import type { Position } from "../../core/chess/position.ts";
import { startPosition } from "../../core/chess/start.ts";
import { VARIANTS, type Variant } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Player, SeatRequest } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { NewGame } from "../../protocol/requests.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Rules } from "../../protocol/rules.ts";
import { withoutDirectionMarks } from "../../text/direction-marks.ts";
import { cleanName } from "../../text/names.ts";
import { parseTimeControl } from "../../text/time-control.ts";
import { readStorage } from "../base/storage.ts";
import {
  type ChoiceAttributes,
  type Choices,
  checked,
  choicesFrom,
  clockIn,
  keyIn,
  LEVELS,
  SIDES,
} from "./choices.ts";

/** Stands for chess960, whose real start is drawn by the server. */
const SAMPLE_960 = 327;

/** The new-game form's fields. */
export interface Setup {
  readonly choices: Choices;
  name: string;
  secondName: string;
  variant: Variant;
  /** The page's house rules, which leave no choice of variant. */
  rules?: Rules;
  /** As `formatTimeControl` writes it. */
  clock: string;
  opponent: Choices["opponent"][number];
  /** The member who is the opponent, if that is a bot. */
  bot?: string;
  side: (typeof SIDES)[number];
  level: string;
}

/** The attributes that fill in the form. */
export type Presets = ChoiceAttributes &
  Partial<Record<"variant" | "clock" | "computer" | "color" | "fen" | "label", string | null>>;

/** A preset that the page's own lists leave out gives way to the first of the list. */
export function setupFrom(presets: Presets): Setup {
  const { variant, clock, computer, color } = presets;
  const presetClock = checked("clock", clock, clockIn(clock), "5+3, 10, 3d or none");
  const choices = choicesFrom(presets, presetClock);
  const pick = <Key>(keys: readonly Key[], preset: Key | undefined): Key =>
    keys.find((key) => key === preset) ?? keys[0];
  const level = checked(
    "computer",
    computer,
    keyIn(LEVELS, computer),
    `1 to ${LIMITS.computerLevel}`,
  );
  return {
    choices,
    name: readStorage<string>("browser", "name") ?? "",
    secondName: "",
    variant: pick(
      choices.variant,
      checked("variant", variant, keyIn(VARIANTS, variant), VARIANTS.join(", ")),
    ),
    clock: pick(choices.clock, presetClock),
    opponent: pick(choices.opponent, typeof computer === "string" ? "computer" : undefined),
    side: pick(choices.side, checked("color", color, keyIn(SIDES, color), SIDES.join(", "))),
    level: pick(choices.level, level ?? "3"),
  };
}

/** The position that the `fen` attribute gives under these rules. */
export function startOf(fen: Presets["fen"], variant: Variant | Rules): Result<Position, Refusal> {
  // House rules are only known to allow the usual arrangement.
  const sample = typeof variant === "string" ? SAMPLE_960 : undefined;
  const start = fen ? parseFen(fen, variant) : ok(startPosition(variant, sample));
  if (!start.ok || start.value.legalMoves().length > 0) return start;
  return refuse("invalid-fen", "The side to move has no legal move.");
}

/** Pasted text brings along line breaks and unseen direction marks. */
export function tidyName(text: string): string {
  return cleanName(withoutDirectionMarks(text).replace(/\p{Cc}/gu, " "));
}

export function playerNamed(text: string): Player {
  const name = tidyName(text);
  return name ? { name } : {};
}

export function requestOf(setup: Setup, { fen, label }: Presets): NewGame {
  const { opponent, variant, rules } = setup;
  const others: Record<Setup["opponent"], SeatRequest> = {
    friend: "invite",
    anyone: "open",
    bot: { member: setup.bot ?? "" },
    computer: { computer: Number(setup.level) },
    screen: playerNamed(setup.secondName),
  };
  const side = opponent === "anyone" ? "random" : opponent === "screen" ? "white" : setup.side;
  const seats = [playerNamed(setup.name), others[opponent]];
  const [white, black] = side === "black" ? seats.reverse() : seats;
  return {
    ...(rules ? { rules } : { variant }),
    fen: fen || undefined,
    timeControl: parseTimeControl(setup.clock),
    white,
    black,
    shuffle: side === "random",
    label: label?.trim() || undefined,
    // With no label to meet under, strangers can only find each other in the public list.
    visibility: opponent === "anyone" && !label?.trim() ? "public" : "unlisted",
  };
}
