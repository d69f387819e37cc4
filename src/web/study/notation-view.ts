import { html, type TemplateResult } from "lit";
import { type Position, replayMove } from "../../core/chess/position.ts";
import { JUDGEMENT_NAGS } from "../../core/study/annotate.ts";
import type { NamedMove } from "../../core/study/replay.ts";
import {
  continuations,
  type TreeLine,
  type TreeMove,
  type TreeNode,
} from "../../core/study/tree.ts";
import { icon } from "../base/icons.ts";
import type { Words } from "./board-view.ts";
import { commentsView, evaluationIn, wordsIn } from "./comments.ts";
import { type Reading, stepFrom } from "./reading.ts";

/** By their numbers in PGN. From 22 to 139, each sign has a number for White and the next for Black. */
const GLYPHS: Record<number, string> = {
  ..." ! ? !! ?? !? ?! □ □  = = = ∞ ⩲ ⩱ ± ∓ +− −+ +− −+ ⨀ ⨀".split(" "),
  ...{ 32: "⟳", 33: "⟳", 36: "↑", 37: "↑", 40: "→", 41: "→", 44: "=∞", 45: "=∞" },
  ...{ 132: "⇆", 133: "⇆", 138: "⊕", 139: "⊕", 140: "∆", 142: "⌓", 146: "N" },
};

/** A move as books print it. Black's has its number only if `isNumbered`. */
export function moveText(before: Position, san: string, isNumbered = true): string {
  if (before.turn === "white") return `${before.fullmoves}. ${san}`;
  return isNumbered ? `${before.fullmoves}… ${san}` : san;
}

/** One of the engine's lines, as books print it. */
export function lineView(start: Position, moves: readonly NamedMove[]): TemplateResult {
  let position = start;
  const texts = moves.map(({ san, uci }, index) => {
    const before = position;
    position = replayMove(before, uci);
    return moveText(before, san, index === 0);
  });
  return html`<bdi class="line" dir="ltr">${texts.join(" ")}</bdi>`;
}

function glyphsOf({ nags = [] }: TreeMove): string {
  return nags.map((nag) => (nag > 6 ? " " : "") + (nag ? GLYPHS[nag] || `$${nag}` : "")).join("");
}

/** The review's mark on a move. It stands beside the author's, in a colour of its own. */
function engineMark({ tree, review }: Reading, move: TreeMove, { coach }: Words): unknown {
  const judgement = move.line === tree.main && review?.moves[move.ply - 1]?.judgement;
  if (!judgement) return null;
  const label = coach.mark({ judgement: coach.judgements[judgement] });
  return html`<mark class=${judgement} role="img" aria-label=${label} title=${label}>${GLYPHS[JUDGEMENT_NAGS[judgement]]}</mark>`;
}

/** Whether a variation is a better line that the review has added. */
function isEngines({ original, tree, review }: Reading, { moves: [first] }: TreeLine): boolean {
  const { line, ply } = first.parent;
  if (line !== tree.main || review?.moves[ply]?.better[0]?.uci !== first.uci) return false;
  return !original.moves[ply]?.variations?.some(({ moves }) => moves[0].uci === first.uci);
}

/** The moves with their notes, the buttons that step through them, and the choices at a fork. */
export function notationView(
  reading: Reading,
  words: Words,
  go: (node: TreeNode) => void,
): TemplateResult {
  const { tree, node } = reading;
  const { score } = tree.record;
  const moveButton = (move: TreeMove, isNumbered: boolean, tabIndex: number): TemplateResult =>
    html`<button class="move" tabindex=${tabIndex} aria-current=${move === node}
      @click=${() => go(move)}
      >${moveText(move.parent.position, move.san, isNumbered)}${glyphsOf(move)}${engineMark(reading, move, words)}</button>`;

  const movesView = ({ moves }: TreeLine): unknown =>
    moves.map((move, index) => {
      const before = moves[index - 1];
      const isAfterBreak =
        !before || before.variations.length > 0 || wordsIn(before.comments).length > 0;
      const evaluation = evaluationIn(move.comments);
      return html`<span class="ply">${moveButton(move, isAfterBreak, -1)}${evaluation && html`<small>${evaluation}</small>`}</span>
        ${commentsView(move.comments)}${move.variations.map(variationView)}`;
    });
  const variationView = (line: TreeLine): TemplateResult =>
    html`<div class="variation ${isEngines(reading, line) ? "engine" : ""}" part="variation">${commentsView(line.comments)}${movesView(line)}</div>
      ${commentsView(line.afterwards)}`;

  const step = (name: keyof Words["steps"], by: number): TemplateResult =>
    html`<button class="tool" aria-label=${words.steps[name]} title=${words.steps[name]}
      aria-disabled=${!(by < 0 ? node.parent : node.next)}
      @click=${() => go(stepFrom(node, by))}>${icon(name)}</button>`;
  const choices = continuations(node);

  return html`<div class="record" dir="ltr">
    <div class="tools">
      ${step("first", -Infinity)}${step("previous", -1)}${step("next", 1)}${step("last", Infinity)}
    </div>
    <div class="moves" part="moves" role="group" aria-label=${words.moves} tabindex="0">
      ${commentsView(tree.root.comments)}${movesView(tree.main)}
      <b>${score === "*" ? "" : score.replaceAll("1/2", "½")}</b>
    </div>
    <div class="fork" role="group" aria-label=${words.choices}>
      ${choices.length > 1 ? choices.map((move) => moveButton(move, true, 0)) : null}
    </div>
  </div>`;
}

/** Says the move that has just been stepped to, for a screen reader. */
export function announcementView({ node }: Reading): TemplateResult {
  const move = node.line.moves.find((each) => each === node);
  return html`<div class="unseen" aria-live="polite">
    ${move && moveText(move.parent.position, move.san)} ${wordsIn(node.comments).join(" ")}
  </div>`;
}
