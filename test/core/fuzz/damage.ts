// Makes inputs that are nearly right: a sample, with a few edits.
import * as fc from "fast-check";

const AWKWARD = [
  ...'\0\t\n\r "\\-/.,0۷é😀\u00a0\u200b\u200f\u202e\u0301\u0344\ufeff',
  ..."\ud800 __proto__ constructor toString 00 99 4294967296 1e999 -1 null".split(" "),
];

export interface Material {
  readonly samples: readonly string[];
  /** What means something to this reader. */
  readonly words: readonly string[];
  /** The most characters that it takes. */
  readonly limit: number;
}

export function damaged({ samples, words, limit }: Material): fc.Arbitrary<string> {
  // Without bias, which would put most edits at the very start.
  const place = fc.noBias(fc.nat(2 ** 20));
  const sample = fc.constantFrom(...samples);
  const slice = fc
    .tuple(sample, place, fc.noBias(fc.nat(100)))
    .map(([text, at, length]) => text.slice(at % text.length).slice(0, length));
  const word = fc.constantFrom(...words);
  const piece = fc.oneof(word, word, fc.constantFrom(...AWKWARD), slice, fc.constant(""));
  // A long run shows a reader that goes back over its text, or that recurses.
  const run = fc
    .tuple(piece, piece, fc.constantFrom(0.001, 0.05, 1))
    .map(([a, b, share]) => (a + b).repeat((share * limit) / ((a + b).length + 0.01)));
  const edit = fc.tuple(
    place,
    fc.constantFrom("as much", "as much", 0, 0, 1, 5, 50),
    fc.oneof({ arbitrary: piece, weight: 30 }, run),
  );
  return fc.tuple(sample, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([start, edits]) =>
    edits.reduce((text, [place, cut, put]) => {
      const at = place % (text.length + 1);
      const rest = text.slice(at + (cut === "as much" ? put.length : cut));
      return text.slice(0, at) + put.slice(0, limit - at - rest.length) + rest;
    }, start),
  );
}
