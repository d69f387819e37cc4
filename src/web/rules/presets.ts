import { VARIANT_RULES } from "../../core/chess/rules/built-in.ts";
import { BOARD_EXAMPLES, SOLO_EXAMPLES } from "../../core/chess/rules/examples.ts";
import { VARIANTS } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import type { Words } from "./editor.ts";
import { keysOf } from "./fields.ts";

type Unnamed = Omit<Rules, "name">;

const rank = (number: number): string[] => [..."abcdefgh"].map((file) => file + number);

/** Black's pawns win by getting one through, and White by capturing them all. */
function againstPawns(placement: string): Unnamed {
  return {
    start: `${placement} w - - 0 1`,
    check: "none",
    castling: false,
    goals: [{ type: "reach", white: [], black: rank(1) }, { type: "capture-all" }],
  };
}

const MINI_GAMES: Record<keyof Words["miniGames"], Unnamed> = {
  pawnRace: {
    start: "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1",
    check: "none",
    castling: false,
    stalemate: "loss",
    goals: [{ type: "reach", white: rank(8), black: rank(1) }, { type: "capture-all" }],
  },
  queenAgainstPawns: againstPawns("8/pppppppp/8/8/8/8/8/3Q4"),
  rookAgainstPawns: againstPawns("8/ppppp3/8/8/8/8/8/7R"),
  bishopAgainstPawns: againstPawns("8/ppp5/8/8/8/8/8/5B2"),
  knightsAgainstPawns: againstPawns("8/2pppp2/8/8/8/8/8/1N4N1"),
  kingsAndPawns: { start: "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1", castling: false },
};

/** The documents to start from, named in the visitor's language, under their groups' titles. */
export function presetsOf(words: Words): [title: string, presets: Rules[]][] {
  const variants = VARIANTS.map((key) => ({
    ...VARIANT_RULES[key],
    name: key === "standard" ? words.myChess : words.game.variants[key],
  }));
  const knightmate: Rules = {
    name: words.knightmate,
    start: "rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w - - 0 1",
    pieces: { k: { moves: "N" }, m: { moves: "K", name: words.commoner } },
    promoteTo: "qrbm",
  };
  return [
    [words.variants, [...variants, knightmate]],
    [words.otherBoards, inWords(BOARD_EXAMPLES, words.boards, words)],
    [words.forBeginners, inWords(MINI_GAMES, words.miniGames, words)],
    [words.forOne, inWords(SOLO_EXAMPLES, words.exercises, words)],
  ];
}

/** Gives each document, and each piece that it names, its name in the visitor's language. */
function inWords<Key extends string>(
  documents: Readonly<Record<Key, Unnamed>>,
  names: Readonly<Record<Key, string>>,
  words: Words,
): Rules[] {
  const pieceNames: Readonly<Record<string, string | undefined>> = words.pieceNames;
  return keysOf(names).map((key) => {
    const { pieces } = documents[key];
    const named = Object.entries(pieces ?? {}).map(([letter, piece]) => [
      letter,
      { ...piece, name: pieceNames[piece.name?.toLowerCase() ?? ""] },
    ]);
    return { ...documents[key], name: names[key], pieces: pieces && Object.fromEntries(named) };
  });
}
