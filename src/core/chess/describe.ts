// The rules in English, for the API and the terminal.
import words from "#texts/en/game";
import type { Variant } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import { tablesOf } from "./engine/tables.ts";
import { formatFen } from "./notation/format-fen.ts";
import { describeDifferences, describePiece } from "./rules-in-words.ts";
import { startPosition } from "./start.ts";
import { ROLES, type Role } from "./vocabulary.ts";

export interface VariantDescription {
  readonly key: Variant;
  readonly name: string;
  /** For chess960, the usual arrangement: number 518. */
  readonly startFen: string;
  /** How each piece moves, in English. */
  readonly pieces: Readonly<Record<Role, string>>;
  /** The added pieces, the goals and the other rules that differ from chess, if there are any. */
  readonly notes?: readonly string[];
}

export function describeVariant(variant: Variant | Rules): VariantDescription {
  const { variant: key, rules } = tablesOf(variant);
  const texts = rules.pieces.map((piece) => describePiece(piece, rules, words));
  const [pawn, knight, bishop, rook, queen, king] = texts;
  const notes = [
    ...rules.pieces.flatMap(({ letter, name }, index) => {
      const label = name ? `${name} (${letter.toUpperCase()})` : letter.toUpperCase();
      if (index >= ROLES.length) return `${label}: ${texts[index]}`;
      return name ? `The ${ROLES[index]} is called ${label}.` : [];
    }),
    ...describeDifferences(rules, words),
  ];
  return {
    key,
    name: rules.name,
    startFen: formatFen(startPosition(variant)),
    pieces: { pawn, knight, bishop, rook, queen, king },
    ...(notes.length > 0 && { notes }),
  };
}
