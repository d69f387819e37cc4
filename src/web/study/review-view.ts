import { html, svg, type TemplateResult } from "lit";
import { type Evaluation, winningChances } from "../../core/study/chances.ts";
import type { Progress } from "../../core/study/replay.ts";
import type { Judgement, Review } from "../../core/study/review.ts";
import type { TreeNode } from "../../core/study/tree.ts";
import { COLORS, type Color } from "../../protocol/chess.ts";
import { button } from "../base/forms.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import type { Words } from "./board-view.ts";
import type { BestLine } from "./engine.ts";
import { lineView, moveText } from "./notation-view.ts";
import type { Reading } from "./reading.ts";
import type { Mistake } from "./retry-view.ts";

const JUDGEMENTS: readonly Judgement[] = ["inaccuracy", "mistake", "blunder"];

function formatEvaluation({ score, mate }: Evaluation): string {
  if (mate === 0) return score > 0 ? "1-0" : "0-1";
  return mate === null ? `${score > 0 ? "+" : ""}${(score / 100).toFixed(2)}` : `#${mate}`;
}

/** The evaluation bar and the best line. Until the engine has one for `node`, only the bar stays. */
export function evaluationView(
  best: BestLine | undefined,
  node: TreeNode,
  { coach }: Words,
): TemplateResult {
  const evaluation = best?.evaluation ?? { score: 0, mate: null };
  const { moves, depth } = best?.node === node ? best : { moves: [], depth: 0 };
  const text = formatEvaluation(evaluation);
  const share = Math.round(50 + 50 * winningChances(evaluation.score));
  return html`<div class="evaluation" part="evaluation">
    <div class="bar" role="meter" aria-label=${coach.evaluation} aria-valuenow=${share}
      aria-valuetext=${text} .style=${`--_share: ${share}%`}></div>
    <p dir="ltr"><b>${text}</b> ${lineView(node.position, moves)}</p>
    <p class="muted">${coach.depth({ depth })}</p>
  </div>`;
}

export function progressView(
  { done, total }: Progress,
  { coach }: Words,
  cancel: () => void,
): TemplateResult {
  return html`<div class="row" part="progress">
    <label class="grow">${coach.reviewing}<progress max=${total} value=${done}></progress></label>
    ${button(coach.cancel, cancel)}
  </div>`;
}

export function mistakesIn({ tree, review }: Reading): Mistake[] {
  return (review?.moves ?? []).flatMap(({ judgement, better }, ply) =>
    judgement ? [{ judgement, better, move: tree.main.moves[ply] }] : [],
  );
}

/** The mistakes of `side` are retried first. */
export function reviewView(
  reading: Reading,
  review: Review,
  side: Color,
  words: Words,
  { go, retryAt }: { go(node: TreeNode): void; retryAt(mistake: Mistake): void },
): TemplateResult {
  const { tree, node } = reading;
  const { coach, game } = words;
  const { ply } = tree.pathOf(node);
  const mistakes = mistakesIn(reading);
  const madeBy = (color: Color): Mistake[] =>
    mistakes.filter(({ move }) => move.parent.position.turn === color);

  /** Each press goes on to the next move of its kind. */
  const countView = (kind: Judgement, color: Color): TemplateResult => {
    const moves = madeBy(color).flatMap(({ judgement, move }) => (judgement === kind ? move : []));
    const count = moves.length;
    const text = inDigitsOf(words.locale, count);
    const label = coach.count({
      color: game.colors[color],
      judgement: coach.judgements[kind],
      count,
    });
    const next = (): void => go(moves.find((move) => move.ply > ply) ?? moves[0]);
    return html`<td>${count > 0 ? html`<button aria-label=${label} @click=${next}>${text}</button>` : text}</td>`;
  };

  const here = mistakes.find(({ move }) => move === node);
  const upcoming = here ?? madeBy(side)[0] ?? mistakes[0];
  const verdict = ({ judgement, move, better }: Mistake): unknown => {
    const { position } = move.parent;
    return html`<b><bdi dir="ltr">${moveText(position, move.san)}</bdi>: ${coach.judgements[judgement]}.</b>
      ${fill(coach.better, { line: lineView(position, better) })}`;
  };
  const summary = mistakes.length > 0 ? `${coach.reviewed} ${coach.legend}` : coach.flawless;

  return html`<div class="stack" part="review">
    ${graphView(review, ply, words, (target) => go(tree.follow({ ply: target, moves: [] })))}
    <p role="status">${here ? verdict(here) : summary}</p>
    ${upcoming && button(here ? coach.retry : coach.retryAll, () => retryAt(upcoming), "primary")}
    <table>
      <tr><td></td>${COLORS.map((color) => html`<th scope="col">${game.colors[color]}</th>`)}</tr>
      ${JUDGEMENTS.map(
        (kind) => html`<tr>
          <th scope="row" class=${kind}>${coach.judgements[kind]}</th>
          ${COLORS.map((color) => countView(kind, color))}
        </tr>`,
      )}
    </table>
  </div>`;
}

/** White's winning chances through the game. A press on it goes to that move. */
function graphView(
  { start, moves }: Review,
  ply: number,
  words: Words,
  goTo: (ply: number) => void,
): TemplateResult {
  const x = (at: number): number => (100 * at) / moves.length;
  const y = (score: number): number => 50 - 46 * winningChances(score);
  const scores = [start, ...moves.map(({ evaluation }) => evaluation)].map(({ score }) => score);
  const points = scores.map((score, at) => `${x(at)},${y(score)}`).join(" ");
  const press = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    goTo(Math.round(((clientX - left) / width) * moves.length));
  };
  // A line of no length with round ends stays a circle when the graph is stretched.
  const dots = moves.map(
    ({ judgement }, index) =>
      judgement && svg`<path class=${judgement} d="M${x(index + 1)} ${y(scores[index + 1])}h0"/>`,
  );
  return html`<svg class="graph" part="graph" viewBox="0 0 100 100" preserveAspectRatio="none"
    role="img" aria-label=${words.coach.graph} @click=${press}>
    <polygon points="0,100 ${points} 100,100" />
    <path class="axis" d="M0 50H100M${x(ply)} 0V100" />${dots}
  </svg>`;
}
