import type { Refusal, RefusalParams } from "../../../protocol/errors.ts";

const DETAILS = {
  "not-json": "is not JSON: {cause}",
  "wrong-type": "must be {expected}.",
  "missing-field": "is required.",
  "unknown-field": "is not a field of a rule document. Here the fields are {known}.",
  "not-a-choice": "must be one of {choices}.",
  "too-long": "is longer than {limit} characters.",
  "too-many": "has more than {limit} entries.",
  "out-of-range": "must be a whole number from 1 to {limit}.",
  empty: "must not be empty.",
  "control-character": "must be one line of visible text.",
  "bad-letter": 'has "{text}" where it should have one lower-case letter from a to z.',
  "bad-square": 'has "{text}" where it should have a square from a1 to {last}.',
  "bad-size": "must have {least} to {limit} files, and {least} to {limit} ranks.",
  "too-many-kinds": "makes more than {limit} kinds of piece, counting the usual six.",
  "too-many-directions": "gives the pieces more than {limit} directions in all.",
  "unknown-letter": 'has "{text}", which is not in the Betza notation that Rookery reads.',
  "no-atom": 'has "{text}", which must be followed by an atom such as W, N or R.',
  "bad-modifier":
    'has "{text}", whose modifiers do not fit. "n" goes with N, A or D, and "p" or "g" with a rider of full range.',
  "unknown-piece": 'names "{text}", which is not a piece in these rules.',
  "bad-promotion":
    'cannot have "{text}": a pawn becomes neither a pawn nor a king that can be checked.',
  repeated: 'has "{text}" twice.',
  conflict: "cannot be used with {other}.",
  "bad-start": "is not a position in these rules. {cause}",
  "solo-game": "makes an exercise for one player, which cannot be played as a game.",
  "needs-goal": "must have at least one goal where solo is true: it is the only way to win.",
  "already-over": "is a position in which the game is already over ({ending}).",
} as const;

export type RulesErrorReason = keyof typeof DETAILS;

export interface RulesError extends Refusal<"invalid-rules"> {
  readonly reason: RulesErrorReason;
  /** `field` is a path such as `pieces.n.moves` or `goals[0].count`, or `rules` for the whole. */
  readonly params: RefusalParams & { readonly field: string };
}

export function rulesError(
  reason: RulesErrorReason,
  field: string,
  values: RefusalParams = {},
): RulesError {
  const cause = DETAILS[reason].replace(/\{(\w+)\}/g, (_, name: string) => `${values[name]}`);
  const detail = field ? `In the rules, ${field} ${cause}` : `The rule document ${cause}`;
  return { code: "invalid-rules", detail, reason, params: { ...values, field: field || "rules" } };
}
