import type { BoardSize } from "../../core/chess/vocabulary.ts";
import { isSquare } from "./hands.ts";
import type { Shape, ShapeColor } from "./shapes.ts";
import type { Point } from "./squares.ts";
import type { Origin } from "./view.ts";

/** How far a press may wander, in pixels, and still be a tap. */
const TAP_RADIUS = 4;

/** One pointer, from its press on a square or in a hand until it lets go. It carries a piece or draws. */
export class Drag {
  readonly from: Origin;
  /** Set when it draws. */
  readonly ink: ShapeColor | undefined;
  /** False while it may still turn out to be a tap. */
  hasStarted = false;
  /** The square under the pointer. Off the board, a piece from a hand is still in that hand. */
  over: Origin | undefined;
  readonly #press: PointerEvent;

  constructor(press: PointerEvent, from: Origin, ink?: ShapeColor) {
    this.#press = press;
    this.from = this.over = from;
    this.ink = ink;
    // The right button makes no click, so its press is a circle from the start.
    this.hasStarted = press.button === 2;
  }

  /** What it has drawn so far. */
  get shape(): Shape | undefined {
    const { ink: color, from, over: to } = this;
    const isOnBoard = to && isSquare(from) && isSquare(to);
    return color && isOnBoard && this.hasStarted ? { color, from, to } : undefined;
  }

  /** Whether the event is this pointer's, and the press has become a drag. */
  follows({ pointerId, clientX, clientY }: PointerEvent): boolean {
    const press = this.#press;
    if (pointerId !== press.pointerId) return false;
    this.hasStarted ||= Math.hypot(clientX - press.clientX, clientY - press.clientY) > TAP_RADIUS;
    return this.hasStarted;
  }
}

/** Where the pointer is, in squares from the board's top left corner. */
export function pointerOn(
  board: DOMRect,
  size: BoardSize,
  { clientX, clientY }: MouseEvent,
): Point {
  const side = board.width / size.files;
  return [(clientX - board.x) / side, (clientY - board.y) / side];
}

/** The CSS `translate` that takes a piece from its home to the pointer, but never out of bounds. */
export function offsetTo({ clientX, clientY }: MouseEvent, home: DOMRect, bounds: DOMRect): string {
  const left = Math.min(Math.max(clientX - home.width / 2, bounds.left), bounds.right - home.width);
  const top = Math.min(
    Math.max(clientY - home.height / 2, bounds.top),
    bounds.bottom - home.height,
  );
  return `${left - home.left}px ${top - home.top}px`;
}

/** The keys that choose a colour are those of Lichess. */
export function inkOf({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent): ShapeColor {
  if (altKey || metaKey) return shiftKey || ctrlKey ? "yellow" : "blue";
  return shiftKey || ctrlKey ? "red" : "green";
}
