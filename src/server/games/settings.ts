// What a game is played by, whether it stands alone or is one of a tournament's.

import * as z from "zod";
import { rulesOf } from "../../core/game/replay.ts";
import { startOf } from "../../core/game/start.ts";
import type { Settings } from "../../core/game/state.ts";
import type { Refusal } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { nameSchema } from "../platform/schemas.ts";
import { chooseRules, RULES_FIELDS } from "./rules.ts";
import { timeControlSchema, visibilitySchema } from "./schemas.ts";

export const settingsSchema = z.strictObject({
  ...RULES_FIELDS,
  fen: z
    .string()
    .optional()
    .meta({ description: "Without it, rules that shuffle, such as Chess960, draw a position" }),
  timeControl: timeControlSchema.nullable().default(null),
  visibility: visibilitySchema.default("unlisted"),
  label: nameSchema
    .nullable()
    .default(null)
    .meta({ description: "Whoever knows it can list its games" }),
  rated: z.boolean().default(false).meta({
    description:
      "For two members whom the owner pairs. Members themselves agree on it by a challenge.",
  }),
});

export function settingsOf(request: z.output<typeof settingsSchema>): Result<Settings, Refusal> {
  const { fen, timeControl, visibility, label, rated } = request;
  const chosen = chooseRules(request);
  if (!chosen.ok) return chosen;
  const start = startOf(rulesOf(chosen.value), fen, Math.random());
  if (!start.ok) return start;
  return ok({
    ...chosen.value,
    ...start.value,
    timeControl,
    visibility,
    label,
    ...(rated && { rated }),
  });
}
