// Another try at a move that the review has marked. Any move that it would not mark is right.
import { html } from "lit";
import { replayMove } from "../../core/chess/position.ts";
import type { NamedMove } from "../../core/study/replay.ts";
import type { Judgement } from "../../core/study/review.ts";
import type { TreeMove } from "../../core/study/tree.ts";
import { button } from "../base/forms.ts";
import { fill } from "../base/language.ts";
import type { Scene, Words } from "./board-view.ts";
import { arrowOf } from "./comments.ts";
import { lineView, moveText } from "./notation-view.ts";

export interface Mistake {
  readonly move: TreeMove;
  readonly judgement: Judgement;
  readonly better: readonly NamedMove[];
}

export interface Retry {
  readonly mistake: Mistake;
  /** The reader's last try, in UCI. */
  readonly tried?: string;
  readonly isShown?: boolean;
}

export type RetryStatus = keyof Words["coach"]["tries"];

export function retryScene(
  { mistake, tried }: Retry,
  status: RetryStatus,
  play: (uci: string) => void,
): Omit<Scene, "orientation"> {
  const { move, better } = mistake;
  const { position, uci: lastMove, parent } = move.parent;
  if (tried && status !== "wrong")
    return { position: replayMove(position, tried), lastMove: tried, before: position };
  const solution = status === "shown" ? [arrowOf(better[0].uci, "green")] : [];
  const shapes = [arrowOf(move.uci, "red"), ...solution];
  return { position, lastMove, before: parent?.position, shapes, play };
}

export function retryView(
  { mistake: { move, better } }: Retry,
  status: RetryStatus,
  mistakes: readonly Mistake[],
  words: Words,
  actions: { retryAt(mistake: Mistake): void; showSolution(): void; leave(): void },
): unknown {
  const { position } = move.parent;
  const { tries, nextMistake, backToReview } = words.coach;
  // A player goes through her own mistakes, and not her opponent's.
  const next = mistakes.find(
    (each) => each.move.ply > move.ply && each.move.parent.position.turn === position.turn,
  );
  const sentences = {
    ...tries,
    asking: fill(tries.asking, {
      color: words.game.colors[position.turn],
      move: html`<bdi dir="ltr">${moveText(position, move.san)}</bdi>`,
    }),
    shown: fill(tries.shown, { line: lineView(position, better) }),
  };
  return html`<p class="status ${status}" part="status" role="status">${sentences[status]}</p>
    ${button(words.solution, actions.showSolution)}
    ${next && button(nextMistake, () => actions.retryAt(next), "primary")}
    ${button(backToReview, actions.leave)}`;
}
