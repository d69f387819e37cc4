import { expect, it } from "vitest";
import { formatPgn, parsePgn, pgnOfLine } from "../../../src/core/library.ts";
import cases from "../../data/rule-cases.json";
import { lineOf, position } from "../chess/helpers.ts";

it.each(cases.filter((each) => each.expect.movetext))("$id: $what", (each) => {
  const pgn = formatPgn(pgnOfLine(lineOf(each.moves.join(" "), position(each.fen))));
  expect(pgn).toContain(`[FEN "${each.fen}"]\n[SetUp "1"]\n\n${each.expect.movetext}\n`);
});

it("writes the seven tags first, the rest in ASCII order, and the result that the board shows", () => {
  const tags = { 'x"] [y': "z", Eco: "b", ECO: "A00", White: 'A "B" \\ C\nD' };
  expect(formatPgn(pgnOfLine(lineOf("f3 e5 g4 Qh4"), tags))).toBe(`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \\"B\\" \\\\ C D"]
[Black "?"]
[Result "0-1"]
[ECO "A00"]
[Eco "b"]
[x____y "z"]

1. f3 e5 2. g4 Qh4# 0-1

`);
});

it("sorts the tags of the rules and the start among the others", () => {
  const [game] = parsePgn('[WhiteElo "1"] [Variant "Horde"] [TimeControl "-"] [ECO "A00"] 1. a5 *');
  const names = formatPgn(game.value).match(/(?<=^\[)\w+/gm);
  expect(names.slice(7).join(" ")).toBe("ECO FEN SetUp TimeControl Variant WhiteElo");
});
