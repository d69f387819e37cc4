// What a click on a square does to a piece's moves. Lame leaps and hops are never touched.
import { ANY_DISTANCE, addRay, type Ray } from "../../core/chess/rules/betza.ts";

export const GAITS = ["leap", "slide"] as const;
export const PURPOSES = ["both", "move", "capture"] as const;
export const SYMMETRIES = ["all", "mirror", "none"] as const;

export type Offset = Pick<Ray, "files" | "ranks">;
export type Purpose = (typeof PURPOSES)[number];

export interface Brush {
  readonly gait: (typeof GAITS)[number];
  readonly purpose: Purpose;
  readonly symmetry: (typeof SYMMETRIES)[number];
}

/** The longest leap that Betza's atoms have. */
export const RADIUS = 3;

/** How many of a ray's steps lead to a square. It is Infinity if the square is not on the ray. */
function stepsTo(ray: Offset, { files, ranks }: Offset): number {
  const steps = [1, 2, RADIUS].find(
    (count) => ray.files * count === files && ray.ranks * count === ranks,
  );
  return steps ?? Infinity;
}

/** What these rays let a piece do on a square. */
export function purposeAt(rays: readonly Ray[], offset: Offset): Purpose | undefined {
  const moves = rays.some((ray) => stepsTo(ray, offset) <= ray.moveRange);
  const captures = rays.some((ray) => stepsTo(ray, offset) <= ray.captureRange);
  if (moves) return captures ? "both" : "move";
  return captures ? "capture" : undefined;
}

/** Whether a slide or a ride passes over a square, or goes on from it. */
export function slidesOver(rays: readonly Ray[], offset: Offset): boolean {
  return rays.some((ray) => {
    const range = Math.max(ray.moveRange, ray.captureRange);
    return range > 1 && stepsTo(ray, offset) <= range;
  });
}

export function isPlain({ way }: Ray): boolean {
  return way === "plain";
}

/** The square and its mirror images. */
function imagesOf({ files, ranks }: Offset, symmetry: Brush["symmetry"]): Offset[] {
  const mirrored = [files, -files].map((each) => ({ files: each, ranks }));
  if (symmetry !== "all") return symmetry === "mirror" ? mirrored : mirrored.slice(0, 1);
  return mirrored
    .flatMap((each) => [each, { ...each, ranks: -ranks }])
    .flatMap((each) => [each, { files: each.ranks, ranks: each.files }]);
}

function rayOf(offset: Offset, purpose: Purpose | undefined, range: number): Ray {
  return {
    ...offset,
    way: "plain",
    moveRange: purpose && purpose !== "capture" ? range : 0,
    captureRange: purpose && purpose !== "move" ? range : 0,
  };
}

/** A slide that is taken off a square stops short of it. */
function setSquare(rays: readonly Ray[], offset: Offset, purpose: Purpose | undefined): Ray[] {
  const wanted = rayOf(offset, purpose, 1);
  const result = rays.map((ray) => ({ ...ray }));
  for (const range of ["moveRange", "captureRange"] as const) {
    for (const ray of result) {
      const steps = stepsTo(ray, offset);
      if (!wanted[range]) ray[range] = Math.min(ray[range], steps - 1);
    }
  }
  if (purposeAt(result, offset) !== purpose) addRay(result, wanted);
  return result;
}

function setSlide(rays: readonly Ray[], step: Offset, purpose: Purpose | undefined): Ray[] {
  const others = rays.filter((ray) => stepsTo(ray, step) !== 1);
  return [...others, rayOf(step, purpose, ANY_DISTANCE)];
}

/** The shortest step that leads to a square. A knight's leap is its own. */
function stepTowards({ files, ranks }: Offset): Offset {
  const isOnLine = files === 0 || ranks === 0 || Math.abs(files) === Math.abs(ranks);
  return isOnLine ? { files: Math.sign(files), ranks: Math.sign(ranks) } : { files, ranks };
}

/** Adds the brush's move to a square, or removes it if the square has exactly that move already. */
export function paint(rays: readonly Ray[], clicked: Offset, brush: Brush): Ray[] {
  let plain = rays.filter(isPlain);
  const isLeap = brush.gait === "leap";
  const offset = isLeap ? clicked : stepTowards(clicked);
  const slides = plain.filter((ray) => Math.max(ray.moveRange, ray.captureRange) === ANY_DISTANCE);
  const present = purposeAt(isLeap ? plain : slides, offset);
  const purpose = present === brush.purpose ? undefined : brush.purpose;
  for (const image of imagesOf(offset, brush.symmetry))
    plain = (isLeap ? setSquare : setSlide)(plain, image, purpose);
  return [...plain, ...rays.filter((ray) => !isPlain(ray))];
}
