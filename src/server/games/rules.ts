// A request names its rules by `variant`, or brings them as `rules`.

import * as z from "zod";
import { parseRules } from "../../core/chess/index.ts";
import type { Variant } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Rules } from "../../protocol/rules.ts";
import { variantSchema } from "../platform/schemas.ts";

/** It lets anything through: `parseRules` names a fault's field and cause better than Zod would. */
export const rulesDocumentSchema: z.ZodType<Rules, Rules> = z
  .any()
  .meta({ $ref: "#/components/schemas/Rules" });

export const rulesAnswerSchema = rulesDocumentSchema
  .optional()
  .meta({ description: "Present when `variant` is `custom`" });

export const RULES_FIELDS = {
  variant: variantSchema.optional().meta({ description: "`standard`, unless there are `rules`" }),
  rules: rulesDocumentSchema.optional().meta({ description: "House rules, in place of `variant`" }),
};

export interface ChosenRules {
  readonly variant: Variant;
  readonly rules?: Rules;
}

export function chooseRules({
  variant,
  rules,
}: Partial<ChosenRules>): Result<ChosenRules, Refusal> {
  if (rules === undefined) {
    if (variant !== "custom") return ok({ variant: variant ?? "standard" });
    const detail = 'rules is required when variant is "custom".';
    return refuse("invalid-request", detail, "missing-field", { field: "rules" });
  }
  if (variant !== undefined && variant !== "custom") {
    const detail = `variant cannot be "${variant}" when there are rules. Give one or the other.`;
    return refuse("invalid-request", detail, "invalid-field", { field: "variant" });
  }
  const parsed = parseRules(rules);
  return parsed.ok ? ok({ variant: "custom", rules: parsed.value }) : parsed;
}
