import { fail, ok, type Result } from "../../../protocol/result.ts";

/**
 * How a piece treats what stands in its way. A plain ray stops at the first piece, and a lame leap
 * at one on the square that it passes. A hopper needs exactly one piece to jump, and a grasshopper
 * lands just behind that piece.
 */
export type Way = "plain" | "lame" | "hopper" | "grasshopper";

/** One direction of a piece: a leap, repeated up to a range. A range of 0 means not at all. */
export interface Ray {
  /** To the mover's right. */
  readonly files: number;
  /** Towards the opponent. */
  readonly ranks: number;
  readonly way: Way;
  readonly moveRange: number;
  readonly captureRange: number;
}

export interface BetzaError {
  readonly cause: "empty" | "unknown-letter" | "no-atom" | "bad-modifier";
  /** The letter or the part at fault. */
  readonly part: string;
}

/** A range that crosses the largest board. */
export const ANY_DISTANCE = 9;
/** This crosses the usual board, so a hopper that is written with it has full range too. */
const USUAL_DISTANCE = 7;

/** Each leap is its long side and then its short one. */
const LEAPS: Readonly<Record<string, string | undefined>> = {
  W: "10",
  F: "11",
  D: "20",
  N: "21",
  A: "22",
  H: "30",
  C: "31",
  L: "31",
  Z: "32",
  J: "32",
  G: "33",
  K: "10 11",
  R: "10",
  B: "11",
  Q: "10 11",
};

/** Modifiers, an atom, and the atom again or a range. Spaces may follow. */
const PART = /([mcnpgfblrvsh]*)(?:([A-Z])(\2|\d)?)?\s*/y;
/** A vertical and a horizontal letter side by side name one direction, and so does a doubled one. */
const DIRECTION = /([fblrvsh])\1|[fbvh][lrsh]|[lrsh][fbvh]|[fblrvsh]/g;

/** The eight ways to lay a leap: where its short side points, and then its long side. */
const BEARINGS = ["rf", "br", "lb", "fl", "lf", "fr", "rb", "bl"];

/** Reads Betza notation as Fairy-Stockfish does. Parts that share a direction become one ray. */
export function parseBetza(text: string): Result<Ray[], BetzaError> {
  const parts = text.trim();
  if (!parts) return fail({ cause: "empty", part: "" });
  const rays: Ray[] = [];
  for (let at = 0; at < parts.length; ) {
    PART.lastIndex = at;
    const [spaced = "", modifiers = "", atom = "", repeat] = PART.exec(parts) ?? [];
    const part = spaced.trim();
    at += spaced.length;
    const leaps = LEAPS[atom];
    if (!leaps) {
      const [letter] = atom || (part === spaced ? parts.slice(at) : "");
      return fail(letter ? { cause: "unknown-letter", part: letter } : { cause: "no-atom", part });
    }
    const range = repeat || "RBQ".includes(atom) ? Number(repeat) || ANY_DISTANCE : 1;
    const hopsFully = range >= USUAL_DISTANCE && /[pg]/.test(modifiers);
    const found = raysOfPart(modifiers, leaps, hopsFully ? ANY_DISTANCE : range);
    if (found.length === 0) return fail({ cause: "bad-modifier", part });
    for (const ray of found) addRay(rays, ray);
  }
  return ok(rays);
}

/** Adds a ray, or lengthens the one that already goes that way. */
export function addRay(rays: Ray[], ray: Ray): void {
  const index = rays.findIndex(
    ({ files, ranks, way }) => files === ray.files && ranks === ray.ranks && way === ray.way,
  );
  const known = rays[index] ?? ray;
  rays[index < 0 ? rays.length : index] = {
    ...ray,
    moveRange: Math.max(known.moveRange, ray.moveRange),
    captureRange: Math.max(known.captureRange, ray.captureRange),
  };
}

/** None if the modifiers make no sense together, or with that atom. */
function raysOfPart(modifiers: string, leaps: string, range: number): Ray[] {
  const way = wayOf(modifiers, leaps, range);
  if (!way) return [];
  const either = !/[mc]/.test(modifiers);
  const moveRange = either || modifiers.includes("m") ? range : 0;
  const captureRange = either || modifiers.includes("c") ? range : 0;
  // A straight leap has no short side, so `fsW` is forward and sideways.
  const directions = modifiers.match(/^\d0$/.test(leaps) ? /[fblrvsh]/g : DIRECTION);
  const bearings = BEARINGS.filter((way) => directions?.some((each) => names(each, way)) ?? true);
  return leaps.split(" ").flatMap(([long, short]) =>
    bearings.map(([shortWay, longWay]) => {
      const towards = (side: string): number =>
        Number(longWay === side ? long : shortWay === side ? short : 0);
      const [files, ranks] = [towards("r") - towards("l"), towards("f") - towards("b")];
      return { files, ranks, way, moveRange, captureRange };
    }),
  );
}

function wayOf(modifiers: string, leaps: string, range: number): Way | null {
  const letters = modifiers.replace(/[^npg]/g, "");
  if (letters === "") return "plain";
  if (letters === "n") return range === 1 && leaps[0] === "2" ? "lame" : null;
  if (letters.length > 1 || range < ANY_DISTANCE) return null;
  return letters === "p" ? "hopper" : "grasshopper";
}

/** Whether a direction of one or two letters includes a bearing. */
function names([first, second = first]: string, bearing: string): boolean {
  const covers = (letter: string, way: string): boolean =>
    (letter === "v" ? "fb" : letter === "s" ? "lr" : letter).includes(way);
  if (first === second) return covers(first, bearing[1]);
  if (second === "h") return covers(first, bearing[0]) || covers(first, bearing[1]);
  // `hr` is the four leaps that bend to the right, and `hl` the others.
  if (first === "h") return second === (BEARINGS.indexOf(bearing) < 4 ? "r" : "l");
  return covers(first, bearing[0]) && covers(second, bearing[1]);
}
