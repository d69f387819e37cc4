import type { Pair, RoundResults as Round } from "../../src/core/pairing/cards.ts";
import { pairSwiss } from "../../src/core/pairing/dutch.ts";
import type { BoardResult } from "../../src/protocol/tournament.ts";
import { cpuTime, type Figure, rounded } from "../figure.ts";

const ROUNDS = 11;
const FIELDS = [{ size: 64, atMost: 0.3 }, { size: 200, atMost: 5 }, { size: 256 }];

/** The slowest round of an event with upsets, draws and absences, the same in every run. */
export async function* swissBenchmark(): AsyncGenerator<Figure> {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  for (const { size, atMost } of FIELDS) {
    const resultOf = ({ white, black }: Pair): BoardResult => {
      const lead = (black - white) / size + random() - 0.5;
      if (Math.abs(lead) < 0.1) return "1/2-1/2";
      return lead > 0 ? "1-0" : "0-1";
    };
    const seeding = Array.from({ length: size }, (_, index) => index + 1);
    const rounds: Round[] = [];
    const times = Array.from({ length: ROUNDS }, () =>
      cpuTime(() => {
        const playing = seeding.filter(() => rounds.length === 0 || random() > 0.03);
        const state = { seeding, rounds, playing, roundCount: ROUNDS };
        const pairing = pairSwiss({ ...state, firstColor: "white" });
        if (!pairing) throw new Error(`Round ${rounds.length + 1} has no pairing.`);
        const boards = pairing.boards.map((board) => ({ ...board, result: resultOf(board) }));
        rounds.push({ ...pairing, boards, absent: [] });
      }),
    );
    yield {
      name: `Swiss, ${size} players: seconds of CPU for the slowest round`,
      value: Math.max(...times) / 1000,
      atMost,
      detail: `ms a round: ${times.map(rounded).join(", ")}`,
    };
  }
}
