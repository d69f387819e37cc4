// The rules in English, for the API and the terminal.
import game from "#texts/en/game";
import help from "#texts/en/help";
import type { Variant } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import { PAWN } from "./engine/pieces.ts";
import { tablesOf } from "./engine/tables.ts";
import { formatFen } from "./notation/format-fen.ts";
import { roleOf } from "./notation/letters.ts";
import { describeDifferences, describePiece } from "./rules-in-words.ts";
import { startPosition } from "./start.ts";
import { isUsualRole, type Role } from "./vocabulary.ts";

const words = { ...game, help };

export interface VariantDescription {
  readonly key: Variant;
  readonly name: string;
  /** For chess960, the usual arrangement: number 518. */
  readonly startFen: string;
  /** How each piece moves, in English. An added piece's role is its letter. */
  readonly pieces: Readonly<Partial<Record<Role, string>>>;
  /** The pieces' names, the goals and the other rules that differ from chess, if there are any. */
  readonly notes?: readonly string[];
}

export function describeVariant(variant: Variant | Rules): VariantDescription {
  const tables = tablesOf(variant);
  const { variant: key, rules } = tables;
  const kinds = rules.pieces.map((kind, index) => ({
    ...kind,
    role: roleOf(tables, index + PAWN),
  }));
  const notes = [
    ...kinds.flatMap(({ role, letter, name }) => {
      if (!name) return [];
      const label = `${name} (${letter.toUpperCase()})`;
      return isUsualRole(role)
        ? `The ${role} is called ${label}.`
        : `An added piece is called ${label}.`;
    }),
    ...describeDifferences(rules, words),
  ];
  return {
    key,
    name: rules.name,
    startFen: formatFen(startPosition(variant)),
    pieces: Object.fromEntries(kinds.map((kind) => [kind.role, describePiece(kind, rules, words)])),
    ...(notes.length > 0 && { notes }),
  };
}
