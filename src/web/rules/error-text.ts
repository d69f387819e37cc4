import type { RulesError } from "../../core/chess/rules/errors.ts";
import type { RuleSet } from "../../core/chess/rules/rule-set.ts";
import { kindName } from "../../core/chess/rules-in-words.ts";
import { COLORS } from "../../protocol/chess.ts";
import { explain } from "../base/language.ts";
import type { Words } from "./editor.ts";

/** What is wrong with a document, in the words of the editor's controls where it has any. */
export function explainRules(error: RulesError, set: RuleSet, words: Words): unknown {
  const { reason, params } = error;
  const { game } = words;
  const letter = /^pieces\.(\w)\./.exec(params.field)?.[1];
  const field = params.field.replace(/^.*[.]|\[.*/g, "").replace("rightHalf", "moves");
  const hasKingTooMany = params.fenReason === "king-count" && params.color === set.kingless;
  // From the most exact key to the most general.
  const keys = [
    hasKingTooMany ? "kingless" : `${params.fenReason}`,
    `${reason}:${field}:${`${params.other}`.match(/\w+/)}`,
    `${reason}:${field}`,
  ];
  const color = COLORS.find((each) => each === params.color);
  const named = {
    color: color ? game.colors[color] : "",
    piece: letter ? kindName(letter, set, game) : "",
  };
  const key = keys.find((each) => each in words.errors) ?? reason;
  return explain(
    { ...error, reason: key, params: { ...params, ...named } },
    words.errors,
    words.locale,
  );
}
