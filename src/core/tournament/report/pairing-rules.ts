// The lines of a report file that ask for other pairings than the plain Dutch system gives.

/** Who has floated in this many earlier rounds bears on a pairing, and so does their acceleration. */
const FLOAT_MEMORY = 2;

/** The last round whose pairing depends on the line. 0 for any other line. */
export function lastRoundRuledBy(raw: string): number {
  const [code, ...fields] = raw.trim().split(/\s+/);
  // A damaged line could be about any round.
  const round = (text?: string): number => Number(text) || Infinity;
  switch (code) {
    // Acceleration: points, the first and last round, and the first and last player.
    case "250":
      return fields.length > 0 ? round(fields.at(-3)) + FLOAT_MEMORY : 0;
    // Acceleration: a player, and her points for each round.
    case "XXA": {
      const last = fields.findLastIndex((points) => Number(points) !== 0);
      return last > 0 ? last + FLOAT_MEMORY : 0;
    }
    // Players who must not meet: from one round to another, or ever.
    case "260":
      return fields.length > 0 ? round(fields.at(1)) : 0;
    case "XXP":
      return fields.length > 0 ? Infinity : 0;
    case "192":
      return /BAKU|DUBOV|BURSTEIN/i.test(raw) ? Infinity : 0;
    default:
      return 0;
  }
}
