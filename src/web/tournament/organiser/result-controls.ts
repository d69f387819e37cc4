// The buttons with which the organiser enters and corrects a board's result.
import { html, nothing, type TemplateResult } from "lit";
import { BOARD_RESULTS, type BoardResult, type RoundBoard } from "../../../protocol/tournament.ts";
import { button } from "../../base/forms.ts";
import { playerName, score } from "../screen.ts";
import type { Control } from "./control.ts";
import { moreButton } from "./fields.ts";

const PLAYED: readonly BoardResult[] = ["1-0", "1/2-1/2", "0-1"];
const UNUSUAL = BOARD_RESULTS.filter((result) => !PLAYED.includes(result));

export function describeResult(
  control: Control,
  board: Pick<RoundBoard, "white" | "black">,
  result: BoardResult,
): string {
  const text = control.words.organiser.results[result];
  if (typeof text === "string") return text;
  return text({ white: playerName(control, board.white), black: playerName(control, board.black) });
}

interface Actions {
  /** Tells this board from those of other rounds. */
  readonly key: string;
  enter(result: BoardResult): void;
  /** What else is behind "More". */
  more(): unknown;
}

export function resultControls(
  control: Control,
  board: RoundBoard,
  { key, enter, more }: Actions,
): unknown {
  const {
    words: { organiser: words },
    locale,
  } = control;
  const describe = (result: BoardResult): string => describeResult(control, board, result);
  const choose = (chosen: BoardResult): void => {
    if (chosen === board.result) return;
    // A slip of the finger must not end a game that is being played, or overrule a finished one.
    const result = describe(chosen);
    const question = board.result
      ? words.confirmOverrule({ board: board.board, old: describe(board.result), result })
      : board.game && words.confirmResult({ result });
    if (!question || confirm(question)) enter(chosen);
  };
  const resultButton = (result: BoardResult, face: unknown): TemplateResult =>
    html`<button part="button" title=${describe(result)}
      aria-pressed=${result === board.result} @click=${() => choose(result)}>${face}</button>`;
  const opened = (): TemplateResult => html`<td class="more stack unprinted">
    <div class="line">${UNUSUAL.map((result) => resultButton(result, describe(result)))}</div>
    ${more()}
  </td>`;
  return html`<td class="entry unprinted">
      ${PLAYED.map((result) => resultButton(result, html`${score(locale, result)} <span class="unseen">${describe(result)}</span>`))}
      ${moreButton(control, key, words.more)}
    </td>
    ${control.isOpen(key) ? opened() : nothing}`;
}

/** For a game of an arena or a ladder. */
export function gameControls(control: Control, game: RoundBoard): unknown {
  const { organiser: words } = control.words;
  const [white, black] = [game.white, game.black].map((id) => playerName(control, id));
  const remove = (): void => {
    if (confirm(words.confirmRemove({ white, black })))
      control.run((organiser) => organiser.removeGame(game.board));
  };
  return resultControls(control, game, {
    key: `game ${game.board}`,
    enter: (result) => control.run((organiser) => organiser.correctGame(game.board, result)),
    more: () => html`<div>${button(words.removeGame, remove)}</div>`,
  });
}
