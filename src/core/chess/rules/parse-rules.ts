import { COLORS } from "../../../protocol/chess.ts";
import { fail, ok, type Result } from "../../../protocol/result.ts";
import { type Goal, type ReachGoal, RULES_LIMITS, type Rules } from "../../../protocol/rules.ts";
import { endingOf } from "../endings.ts";
import { parseFen } from "../notation/parse-fen.ts";
import { squareOf, squaresOf } from "../vocabulary.ts";
import { type RulesError, rulesError } from "./errors.ts";
import { CASTLING_FILES, frozenRules, type RuleSet, ruleSetOf, USUAL_START } from "./rule-set.ts";
import { checkShape, firstError } from "./shape.ts";

/**
 * Checks a rule document, given as a value or as JSON text, and never throws. The result is a frozen
 * copy of the document as it was written: plain JSON, which is accepted wherever a variant is.
 */
export function parseRules(document: unknown): Result<Rules, RulesError> {
  const read = typeof document === "string" ? readJson(document) : ok(document);
  if (!read.ok) return read;
  const misshapen = checkShape(read.value);
  if (misshapen) return fail(misshapen);

  const text = JSON.stringify(read.value, (key, value) => (key === "$schema" ? undefined : value));
  const rules = frozenRules(text);
  const set = ruleSetOf(rules);
  const error =
    checkSize(set) ??
    checkPromotions(set) ??
    checkConflicts(set) ??
    firstError(set.goals.entries(), ([index, goal]) => checkGoal(set, goal, `goals[${index}]`)) ??
    checkStart(rules, set);
  return error ? fail(error) : ok(rules);
}

function readJson(text: string): Result<unknown, RulesError> {
  const limit = RULES_LIMITS.textLength;
  if (text.length > limit) return fail(rulesError("too-long", "", { limit }));
  try {
    // Trimming also drops a byte order mark.
    return ok(JSON.parse(text.trim()));
  } catch (error) {
    const cause = (error as SyntaxError).message.replace(/\p{C}+/gu, " ");
    return fail(rulesError("not-json", "", { cause }));
  }
}

function checkSize({ pieces, files, ranks }: RuleSet): RulesError | undefined {
  const { kinds, directions, minSide, maxSide } = RULES_LIMITS;
  if (Math.min(files, ranks) < minSide || Math.max(files, ranks) > maxSide) {
    return rulesError("bad-size", "start", { least: minSide, limit: maxSide });
  }
  if (pieces.length > kinds) return rulesError("too-many-kinds", "pieces", { limit: kinds });
  const total = pieces.reduce((sum, { rays }) => sum + Math.max(rays[0].length, rays[1].length), 0);
  if (total <= directions) return undefined;
  return rulesError("too-many-directions", "pieces", { limit: directions });
}

function checkPiece({ pieces }: RuleSet, text: string, field: string): RulesError | undefined {
  const known = pieces.some(({ letter }) => letter === text);
  return known ? undefined : rulesError("unknown-piece", field, { text });
}

function checkPromotions(set: RuleSet): RulesError | undefined {
  return firstError([...set.promoteTo].entries(), ([index, text]) => {
    if (text === "p" || (text === "k" && set.check !== "none")) {
      return rulesError("bad-promotion", "promoteTo", { text });
    }
    if (set.promoteTo.indexOf(text) < index) return rulesError("repeated", "promoteTo", { text });
    return checkPiece(set, text, "promoteTo");
  });
}

function conflict(field: string, other: string): RulesError {
  return rulesError("conflict", field, { other });
}

function checkConflicts(set: RuleSet): RulesError | undefined {
  if (set.shuffle && set.start !== USUAL_START) return conflict("shuffle", "start");
  if (set.castling && set.files < CASTLING_FILES) return conflict("castling", `${set.files} files`);
  // Nothing says whether the pieces that a capture blows up would go to a hand.
  if (set.drops && set.explosions) return conflict("drops", "explosions: true");
  if (set.solo && set.goals.length === 0) return rulesError("needs-goal", "goals");
  if (set.solo && set.stalemate === "win") return conflict("stalemate", "solo: true");
  if (set.kingless && set.check === "none") return conflict("kingless", 'check: "none"');
  // Of several kings on the first rank, nothing would say which one castles.
  if (set.castling && set.shuffle && set.check === "none") {
    return conflict("castling", 'shuffle: true, check: "none"');
  }
  // Both would need the FEN's third field.
  if (set.castling && set.doubleStep === "first-move") {
    return conflict("castling", 'doubleStep: "first-move"');
  }
  return undefined;
}

function checkGoal(set: RuleSet, goal: Goal, field: string): RulesError | undefined {
  if (goal.type === "lose-all" || goal.type === "bare-king") return undefined;
  if (goal.type === "checks") {
    return set.check === "normal" ? undefined : conflict(field, `check: "${set.check}"`);
  }
  const error = goal.type === "reach" ? checkReach(set, goal, field) : undefined;
  return error ?? (goal.piece ? checkPiece(set, goal.piece, `${field}.piece`) : undefined);
}

function checkReach(set: RuleSet, goal: ReachGoal, field: string): RulesError | undefined {
  if (goal.white.length + goal.black.length === 0) return rulesError("empty", `${field}.white`);
  if (set.solo && goal.lastReply) return conflict(`${field}.lastReply`, "solo: true");
  const squares: readonly string[] = squaresOf(set);
  const last = squareOf(set.files - 1, set.ranks - 1);
  return firstError(COLORS, (color) =>
    firstError(goal[color].entries(), ([index, text]) =>
      squares.includes(text)
        ? undefined
        : rulesError("bad-square", `${field}.${color}[${index}]`, { text, last }),
    ),
  );
}

function checkStart(rules: Rules, { start }: RuleSet): RulesError | undefined {
  const position = parseFen(start, rules);
  if (!position.ok) {
    const { detail, reason, params } = position.error;
    const hint = reason === "king-count" ? ' Other numbers need check: "none", or kingless.' : "";
    return rulesError("bad-start", "start", { ...params, fenReason: reason, cause: detail + hint });
  }
  if (position.value.legalMoves().length > 0) return undefined;
  return rulesError("already-over", "start", { ending: endingOf(position.value)?.reason ?? "" });
}
