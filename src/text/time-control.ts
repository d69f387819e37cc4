import type { TimeControl } from "../protocol/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { toAsciiDigits } from "./digits.ts";

/** Reads `5+3` (minutes plus seconds), `10`, `3d` (days a move) or `none`. Else `undefined`. */
export function parseTimeControl(text: string): TimeControl | null | undefined {
  const plain = toAsciiDigits(text).replace(/\s/g, "").replace("٫", ".").toLowerCase();
  if (plain === "none") return null;
  const daysPerMove = Number(/^(\d+)d$/.exec(plain)?.[1]);
  if (daysPerMove >= 1 && daysPerMove <= LIMITS.daysPerMove) return { daysPerMove };
  const [, minutes, seconds = 0] = /^(\d*\.?\d+)(?:\+(\d+))?$/.exec(plain) ?? [];
  const [initial, increment] = [Math.round(Number(minutes) * 60), Number(seconds)];
  const fits = initial <= LIMITS.initialSeconds && increment <= LIMITS.incrementSeconds;
  return initial + increment > 0 && fits ? { initial, increment } : undefined;
}

export function formatTimeControl(control: TimeControl | null): string {
  if (!control) return "none";
  if ("daysPerMove" in control) return `${control.daysPerMove}d`;
  return `${Number((control.initial / 60).toFixed(2))}+${control.increment ?? 0}`;
}
