import { VARIANT_RULES } from "../../core/chess/rules/built-in.ts";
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
  const miniGames = keysOf(MINI_GAMES).map((key) => ({
    name: words.miniGames[key],
    ...MINI_GAMES[key],
  }));
  return [
    [words.variants, [...variants, knightmate]],
    [words.forBeginners, miniGames],
  ];
}
