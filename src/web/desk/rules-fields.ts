import { html, type TemplateResult } from "lit";
import { parseRules } from "../../core/chess/rules/parse-rules.ts";
import { VARIANTS } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { NewGame } from "../../protocol/requests.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { type Option, selectField } from "../base/fields.ts";
import type { Field, Words } from "./desk.ts";

/** Built-in rules or a rule document. `chosen` is what the field `variant` says now. */
export function rulesFields({ game, tournaments }: Words, chosen: string): TemplateResult {
  const variants = [...VARIANTS, "custom" as const].map((key): Option => [key, game.variants[key]]);
  return html`${selectField("variant", game.fields.variant, variants)}
    <label ?hidden=${chosen !== "custom"}><span class="caption">${tournaments.rules}</span>
      <textarea class="input" name="rules" rows="4" dir="ltr" spellcheck="false" ?required=${chosen === "custom"}></textarea></label>`;
}

/** The rule editor's link has the document in its fragment. */
function documentIn(text: string): string {
  const fragment = /^https?:[^#]*#(.*)/.exec(text)?.[1];
  return new URLSearchParams(fragment).get("rules") ?? text;
}

export function rulesIn(field: Field): Result<Pick<NewGame, "variant" | "rules">, Refusal> {
  const variant = VARIANTS.find((key) => key === field("variant"));
  if (variant) return ok({ variant });
  const rules = parseRules(documentIn(field("rules")));
  if (rules.ok) return ok({ rules: rules.value });
  const { detail } = rules.error;
  return refuse("invalid-request", detail, "unusable-rules", { detail });
}
