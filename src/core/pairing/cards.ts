// A player's card lists what each round brought her. Pairing, standings and files all read these.
import type { Color } from "../../protocol/chess.ts";
import type {
  Absence,
  BoardResult,
  PlannedAbsence,
  RoundBoard,
} from "../../protocol/tournament.ts";

/** Players are named by their ids. */
export interface Pair {
  readonly white: number;
  readonly black: number;
}

export interface RoundPairing {
  readonly bye: number | null;
  /** In the order of the boards. */
  readonly boards: readonly Pair[];
}

/** A player whom a round does not name was absent from it, for no points. */
export interface RoundResults<Board = Pick<RoundBoard, "white" | "black" | "result" | "plies">> {
  readonly bye: number | null;
  readonly absent: readonly Absence[];
  readonly boards: readonly Board[];
}

export interface CardEntry {
  readonly kind: "game" | "forfeit" | "bye" | "absence" | "pending";
  readonly opponent: number | null;
  readonly color: Color | null;
  readonly points: number;
  /** The length of an online game. */
  readonly plies?: number;
}

const OUTCOMES = {
  "1-0": { kind: "game", white: 1, black: 0 },
  "0-1": { kind: "game", white: 0, black: 1 },
  "1/2-1/2": { kind: "game", white: 0.5, black: 0.5 },
  "1/2-0": { kind: "game", white: 0.5, black: 0 },
  "0-1/2": { kind: "game", white: 0, black: 0.5 },
  "+/-": { kind: "forfeit", white: 1, black: 0 },
  "-/+": { kind: "forfeit", white: 0, black: 1 },
  "-/-": { kind: "forfeit", white: 0, black: 0 },
  pending: { kind: "pending", white: 0, black: 0 },
} as const;

export function isForfeit(result: BoardResult): boolean {
  return OUTCOMES[result].kind === "forfeit";
}

/** Whoever scored more. Null for a draw, a double forfeit or an open board. */
export function winnerOf(board: Pair & { readonly result: BoardResult | null }): number | null {
  const { white, black } = OUTCOMES[board.result ?? "pending"];
  if (white === black) return null;
  return white > black ? board.white : board.black;
}

export function playsAt({ white, black }: Pair, player: number | null): boolean {
  return white === player || black === player;
}

export function entryAt(board: RoundResults["boards"][number], player: number): CardEntry {
  const outcome = OUTCOMES[board.result ?? "pending"];
  const color = board.white === player ? "white" : "black";
  const opponent = board.white === player ? board.black : board.white;
  return { kind: outcome.kind, opponent, color, points: outcome[color], plies: board.plies };
}

export function cardOf(
  player: number,
  rounds: readonly RoundResults[],
  byePoints: number,
): CardEntry[] {
  return rounds.map(({ boards, bye, absent }) => {
    const board = boards.find((each) => playsAt(each, player));
    if (board) return entryAt(board, player);
    const alone = { opponent: null, color: null };
    if (bye === player) return { kind: "bye", ...alone, points: byePoints };
    const points = absent.find((absence) => absence.player === player)?.points ?? 0;
    return { kind: "absence", ...alone, points };
  });
}

/** FIDE gives no bye to such a player. */
export function hasFreePoint(card: readonly CardEntry[]): boolean {
  return card.some(({ kind, points }) => kind !== "game" && points === 1);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function pointsOf(card: readonly { readonly points: number }[]): number {
  return sum(card.map(({ points }) => points));
}

/** The points that an imported report file gave a player for rounds that are not paired yet. */
export function countedAhead(planned: readonly PlannedAbsence[], player: number): number {
  return pointsOf(planned.filter((each) => each.player === player && each.counted));
}
