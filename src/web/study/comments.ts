// A PGN comment has words for people, and commands such as `[%cal Ge2e4]` for programs.
import { html } from "lit";
import { type Square, splitUci } from "../../core/chess/vocabulary.ts";
import { SHAPE_COLORS, type Shape } from "../board/shapes.ts";

const COMMAND = /\[%\w[^\]]*\]/g;
const DRAWING = /\[%c[as]l\s[^\]]*\]/g;
const SHAPE = /([GRYB])([a-j](?:10|[1-9]))([a-j](?:10|[1-9]))?/g;
const INKS = "GRYB";

/** The comments without their commands. */
export function wordsIn(comments: readonly string[] = []): string[] {
  return comments.map((comment) => comment.replace(COMMAND, " ").trim()).filter(Boolean);
}

export function commentsView(comments?: readonly string[]): unknown {
  return wordsIn(comments).map(
    (text) => html`<p class="comment" part="comment" dir="auto">${text}</p>`,
  );
}

export function shapesIn(comments: readonly string[] = []): Shape[] {
  const drawings = comments.join().match(DRAWING) ?? [];
  return Array.from(drawings.join().matchAll(SHAPE), ([, ink, from, to = from]) => ({
    color: SHAPE_COLORS[INKS.indexOf(ink)],
    from: from as Square,
    to: to as Square,
  }));
}

/** The same comments, with these shapes in place of their own. */
export function withShapes(comments: readonly string[], shapes: readonly Shape[]): string[] {
  const command = (name: string, areCircles: boolean): string => {
    const codes = shapes
      .filter(({ from, to }) => (from === to) === areCircles)
      .map(
        ({ color, from, to }) => INKS[SHAPE_COLORS.indexOf(color)] + from + (areCircles ? "" : to),
      );
    return codes.length > 0 ? `[%${name} ${codes}]` : "";
  };
  const rest = comments.map((comment) => comment.replace(DRAWING, ""));
  return [command("csl", true) + command("cal", false), ...rest].filter((comment) =>
    comment.trim(),
  );
}

/** What `[%eval]` says, such as `-0.35` or `#3`. */
export function evaluationIn(comments: readonly string[] = []): string | undefined {
  return /\[%eval (#?[-+]?[\d.]+)/.exec(comments.join())?.[1];
}

/** A drop has a circle instead. */
export function arrowOf(uci: string, color: Shape["color"]): Shape {
  const { from, to } = splitUci(uci);
  return { color, from: from ?? to, to };
}
