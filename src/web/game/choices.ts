// What the new-game form offers. A page can narrow each list with an attribute.
import { VARIANTS, type Variant } from "../../protocol/chess.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { formatTimeControl, parseTimeControl } from "../../text/time-control.ts";

const OPPONENTS = ["friend", "anyone", "computer", "screen", "bot"] as const;
export const SIDES = ["random", "white", "black"] as const;
export const LEVELS = Array.from({ length: LIMITS.computerLevel }, (_, index) => `${index + 1}`);
const CLOCKS = ["none", "1+0", "3+2", "5+3", "10+5", "15+10", "30+0", "1d", "3d"];

export const CHOICE_ATTRIBUTES = ["opponents", "variants", "clocks", "colors", "levels"] as const;
export type ChoiceAttributes = Partial<Record<(typeof CHOICE_ATTRIBUTES)[number], string | null>>;

export interface Choices {
  readonly opponent: readonly (typeof OPPONENTS)[number][];
  readonly variant: readonly Variant[];
  /** As `formatTimeControl` writes them. */
  readonly clock: readonly string[];
  readonly side: readonly (typeof SIDES)[number][];
  readonly level: readonly string[];
}

/** A value that cannot be read is the webmaster's to fix, so it goes to the console. */
export function checked<Value>(name: string, text: unknown, value: Value, expected: string): Value {
  if (text && value === undefined) {
    console.warn(`<rookery-game ${name}="${text}"> is ignored. It takes ${expected}.`);
  }
  return value;
}

export function keyIn<Key extends string>(
  keys: readonly Key[],
  text?: string | null,
): Key | undefined {
  const wanted = toAsciiDigits(text ?? "").toLowerCase();
  return keys.find((key) => key.toLowerCase() === wanted);
}

export function clockIn(text?: string | null): string | undefined {
  const control = parseTimeControl(text ?? "");
  return control === undefined ? undefined : formatTimeControl(control);
}

/** `presetClock` is offered as well, unless the page lists its own clocks. */
export function choicesFrom(page: ChoiceAttributes, presetClock = "none"): Choices {
  function listed<Key extends string>(
    name: keyof ChoiceAttributes,
    all: readonly Key[],
    read = (item: string): Key | undefined => keyIn(all, item),
  ): Key[] {
    const items = page[name]?.match(/[^\s,]+/g) ?? [];
    const known = items.flatMap((item) => checked(name, item, read(item), all.join(", ")) ?? []);
    return [...new Set(known.length > 0 ? known : all)];
  }
  // Bots come and go, so the form needs another opponent to begin with.
  const opponents = listed("opponents", OPPONENTS);
  const people = opponents.filter((key) => key !== "bot");
  const bots = opponents.filter((key) => key === "bot");
  return {
    opponent: [...(people.length > 0 ? people : (["computer"] as const)), ...bots],
    variant: listed("variants", VARIANTS),
    clock: listed("clocks", [...CLOCKS, presetClock], clockIn),
    side: listed("colors", SIDES),
    level: listed("levels", LEVELS),
  };
}
