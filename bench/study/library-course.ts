// Makes the library's course of exercises for one. The positions are written here, and the solver
// finds the shortest way through each.
import { writeFileSync } from "node:fs";
import { parseRules, startPosition } from "../../src/core/chess/index.ts";
import { finish } from "../../src/core/computer/index.ts";
import { solve } from "../../src/core/computer/solve.ts";
import { formatPuzzle } from "../../src/core/study/puzzle-file.ts";
import { Replay } from "../../src/core/study/replay.ts";
import { COURSE_THEMES, TOP_GRADE } from "../../src/core/study/themes.ts";

/**
 * The piece to be learnt, the board, and the square to reach. Without one, all of Black's pieces
 * are to be captured. White's other pieces stand in the way, and to move one costs a move.
 */
const COURSE: Record<(typeof COURSE_THEMES)[number], string[]> = {
  pieces: [
    "r 5/5/5/5/R4 a5",
    "r 5/5/5/5/R4 e5",
    "b 5/5/5/5/B4 e5",
    "b 5/5/5/5/2B2 c5",
    "q 5/5/5/1Q3/5 e5",
    "q 6/6/6/6/6/1Q4 e6",
    "k 5/5/5/1K3/5 c3",
    "k 5/5/5/5/K4 c4",
    "n 5/5/5/5/1N3 c3",
    "n 5/5/5/5/1N3 d5",
    "p 8/8/8/8/8/8/4P3/8 e5",
    "p 6/6/6/2p3/1P4/6 c4",
  ],
  capturing: [
    "r 5/1p3/5/5/1R3",
    "b 5/3p1/5/5/B4",
    "n 5/5/2p2/5/1N3",
    "k 5/5/2p2/1p3/K4",
    "r 6/1p2p1/6/6/4p1/1R4",
    "b 6/1p4/6/3p2/2p3/1B4",
    "p 6/2p3/3p2/2p3/1P4/6",
    "n 6/3p2/1p4/4p1/2p3/N5",
    "q 6/1p2p1/6/3p2/p5/3Q2",
    "r 8/1p4p1/8/3p2p1/8/8/1p1p4/1R6",
    "b 8/4p3/8/2p3p1/8/4p3/8/2B5",
    "q 8/p5p1/8/3p4/8/1p3p2/8/3Q4",
  ],
  "shortest-way": [
    "k 6/6/6/6/6/K5 f4",
    "b 8/8/8/8/8/8/8/2B5 f8",
    "n 5/5/5/5/N4 c1",
    "r 5/1N3/N2N1/5/R1N2 d5",
    "n 5/5/5/5/N4 b2",
    "n 5/5/2N2/5/5 a1",
    "n 5/5/5/5/N4 e5",
    "b 8/8/3N4/8/8/4N3/1N6/2B5 h8",
    "r 3N2/N4N/2N3/1N2N1/N2N2/R1N3 f6",
    "n 8/8/8/8/8/8/8/N7 h8",
  ],
};

/** A name that needs no translation. */
const SIGNS: Record<string, string> = { k: "♔", q: "♕", r: "♖", b: "♗", n: "♘", p: "♙" };

for (const theme of COURSE_THEMES) {
  const games = COURSE[theme].map((exercise, nth, { length }) => {
    const [letter, placement, target] = exercise.split(" ");
    // A pawn has become another piece by the time that it stands on the last rank.
    const piece = letter === "p" ? undefined : letter;
    const rules = parseRules({
      name: SIGNS[letter],
      start: `${placement} w - - 0 1`,
      check: "none",
      castling: false,
      solo: true,
      goals: [
        target ? { type: "reach", piece, white: [target], black: [] } : { type: "capture-all" },
      ],
    });
    if (!rules.ok) throw new Error(`${exercise}: ${rules.error.detail}`);
    const start = startPosition(rules.value);
    const solution = finish(solve(start));
    if (solution.type !== "solved") throw new Error(`${exercise} is ${solution.type}`);
    const { moves } = new Replay({ variant: rules.value, moves: solution.moves });
    console.log(`${theme}: ${exercise}: ${moves.map(({ san }) => san).join(" ")}`);
    return formatPuzzle({ start, moves, theme, grade: 1 + Math.floor((TOP_GRADE * nth) / length) });
  });
  writeFileSync(
    new URL(`../../src/web/site/library/${theme}.pgn`, import.meta.url),
    games.join(""),
  );
}
