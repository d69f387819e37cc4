// Which of the usual pieces can mate with no king to help them, as in Horde.
// A letter is a piece: q, r, n, p, and l or d for a bishop on light or dark squares.

/**
 * The least material for each mate: the attackers, and then the defender's own pieces that must hem
 * in their king. Each word stands for one piece, which may be any of its letters.
 */
const MATES = [
  ["q", "r"],
  ["q", "l l"],
  ["r", "r n"],
  ["d", "l l"],
  ["n", "nd nr qrnl"],
  ["q qrnd", ""],
  ["r rn", ""],
  ["r d", "qrnl"],
  ["n n", "nd"],
  ["l d", "d"],
  ["l d", "n qr"],
  ["d n", "l"],
  ["d n", "qrn qrn"],
  ["d d", "nl nl"],
  ["rnld rnld rn", ""],
  ["l d d", ""],
].map((mate) => mate.map((pieces) => pieces.split(" ").filter(Boolean)));

/** Whether the attackers could ever mate a king that has these defenders. */
export function canMateWithoutKing(attackers: string, defenders: string): boolean {
  const matches = (own: string, theirs: string): boolean =>
    MATES.some(([needed, hemming]) => supplies(own, needed) && supplies(theirs, hemming));
  return matches(attackers, defenders) || matches(swapShades(attackers), swapShades(defenders));
}

/** Whether there is a different piece for each that is wanted. A pawn may become any. */
function supplies(pieces: string, [first, ...rest]: readonly string[]): boolean {
  if (first === undefined) return true;
  return [...first, "p"].some(
    (letter) => pieces.includes(letter) && supplies(pieces.replace(letter, ""), rest),
  );
}

/** Each mate also has a mirror image, on the other shade. */
function swapShades(pieces: string): string {
  return pieces.replace(/[ld]/g, (bishop) => (bishop === "l" ? "d" : "l"));
}
