import { expect, test } from "vitest";
import { decodePgn, parsePgn } from "../../../src/core/library.ts";
import { decodePgnChunks } from "../../../src/core/pgn/decode.ts";
import { cutIntoPieces } from "../../../src/core/pgn/pieces.ts";

async function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test.each(["utf8", "utf16le", "latin1"])(
  "pieces of %s read as the whole file",
  async (encoding) => {
    const oddities = [
      `[White "Zoë"]\n1. e4 {${"schön ".repeat(6_667)}\n[Event "quoted"]\n} *`,
      'A heading\n[White "No moves"]\n[Black "B"]',
      '[White "Unclosed"]\n[Black "B"]\n1. d4 {',
      '[White "Illegal"]\n1. d4\nd4 *',
      "1. c4 e5",
    ].join("\n\n");
    const half = Array(45).fill(oddities);
    const text = [...half, `1. e4 {${"x".repeat(2_000_000)}} *`, ...half].join("\n\n");
    const bytes = Buffer.from(text.replaceAll("\n", "\r\n"), encoding);

    const outline = ({ value, error }, linesBefore = 0) =>
      value ? [value.tags, value.moves] : [error.reason, linesBefore + error.line];
    const seen = [];
    for await (const piece of cutIntoPieces(decodePgnChunks(inChunks(bytes, 10_007)), 7)) {
      if (!piece.ok) seen.push(outline(piece));
      else
        for (const game of parsePgn(piece.value.text))
          seen.push(outline(game, piece.value.line - 1));
    }
    expect(seen).toHaveLength(451);
    expect(seen).toEqual(Array.from(parsePgn(decodePgn(bytes)), (game) => outline(game)));
  },
);

test.each(["utf8", "latin1"])("a file in %s may start with chunks of ASCII", async (encoding) => {
  const text = `${"1. e4 *\n".repeat(100)}[White "Müller"]`;
  let read = "";
  for await (const part of decodePgnChunks(inChunks(Buffer.from(text, encoding), 100)))
    read += part;
  expect(read).toBe(text);
});
