// What the package exports as `rookery/chess`.

export { AmbiguousEncodingError } from "../text/encoding.ts";
export * from "./chess/index.ts";
export { decodePgn } from "./pgn/decode.ts";
export {
  formatPgn,
  lineOfPgn,
  type PgnError,
  type PgnGame,
  type PgnMove,
  type PgnOptions,
  type PgnRecord,
  type PgnTags,
  type PgnVariation,
  parsePgn,
  pgnOfLine,
} from "./pgn/index.ts";
