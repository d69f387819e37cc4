import { OwnerClient } from "../../src/client/owner.ts";

const GAMES_AT_ONCE = 1000;

/** Imports that many games with these moves, between 400 players, under the label `archive`. */
export async function importMany({ url, ownerKey }, count: number, moves: () => string) {
  const game = (index) =>
    `[Round "${index}"]\n[White "Player ${index % 400}"]\n[Black "O'Neil \\\\n ${index % 7}"]\n\n${moves()} *\n`;
  for (let first = 0; first < count; first += GAMES_AT_ONCE) {
    const length = Math.min(GAMES_AT_ONCE, count - first);
    const pgn = Array.from({ length }, (_, index) => game(first + index)).join("\n");
    const report = await new OwnerClient(url, ownerKey).importGames(pgn, { label: "archive" });
    if (report.value?.imported !== length) throw new Error(JSON.stringify(report).slice(0, 500));
  }
}
