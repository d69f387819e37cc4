export type { Color, DrawClaim, GameResult, NamedVariant, Variant } from "../../protocol/chess.ts";
export type { Goal, PieceRules, Rules } from "../../protocol/rules.ts";
export { describeVariant, type VariantDescription } from "./describe.ts";
export { claimOf, countRepetitions, endingOf, timeoutResult } from "./endings.ts";
export { describeRules, type PieceHelp, type ReachDiagram, type RulesHelp } from "./help.ts";
export { Line, type PlayedMove } from "./line.ts";
export { formatFen } from "./notation/format-fen.ts";
export type {
  MoveError,
  MoveErrorCode,
  MoveErrorParams,
  MoveErrorReason,
} from "./notation/move-errors.ts";
export { type FenError, type FenErrorReason, parseFen } from "./notation/parse-fen.ts";
export { parseMove } from "./notation/parse-move.ts";
export { formatSan } from "./notation/san.ts";
export { perft } from "./perft.ts";
export type { HeldPiece, Position } from "./position.ts";
export { VARIANT_RULES } from "./rules/built-in.ts";
export type { RulesError, RulesErrorReason } from "./rules/errors.ts";
export { rulesKey } from "./rules/key.ts";
export { parseRules } from "./rules/parse-rules.ts";
export { rulesSchema } from "./rules/schema.ts";
export { startPosition } from "./start.ts";
export { type BoardCell, formatBoard } from "./text-board.ts";
export {
  type Drop,
  isUsualRole,
  type Move,
  type Piece,
  type Role,
  type Square,
  type Step,
  splitUci,
  type UciParts,
  type UsualRole,
} from "./vocabulary.ts";
