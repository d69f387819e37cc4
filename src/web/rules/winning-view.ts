import { html, nothing, type TemplateResult } from "lit";
import { describeWinning, kindName } from "../../core/chess/rules-in-words.ts";
import { squareOf } from "../../core/chess/vocabulary.ts";
import { COLORS, type Color, GOAL_TYPES } from "../../protocol/chess.ts";
import { type Goal, type ReachGoal, RULES_LIMITS } from "../../protocol/rules.ts";
import { button } from "../base/forms.ts";
import { inDigitsOf } from "../base/language.ts";
import { grantRights, handsIn, placementIn, turnIn } from "./draft.ts";
import type { Editor, Words } from "./editor.ts";
import { checkbox, choices, select } from "./fields.ts";
import { startBoard } from "./start-view.ts";

/** A king is to reach the middle of the board. In an exercise, any piece is to reach a far corner. */
function newGoal(type: Goal["type"], { rules, set }: Editor): Goal {
  const { files, ranks } = set;
  if (type === "checks") return { type, count: 3 };
  if (type !== "reach") return { type };
  if (set.solo) {
    const side = turnIn(rules);
    const corner = squareOf(files - 1, side === "white" ? ranks - 1 : 0);
    return { type, white: [], black: [], [side]: [corner] };
  }
  const middle = (length: number): number[] => [...new Set([(length - 1) >> 1, length >> 1])];
  const centre = middle(ranks).flatMap((rank) => middle(files).map((file) => squareOf(file, rank)));
  return { type, piece: "k", white: centre, black: centre };
}

type SetGoal = (goal: Goal) => void;

export function winningView(editor: Editor, words: Words): TemplateResult {
  const { set } = editor;
  const { goals } = set;
  const setKingless = (side: Color | ""): void =>
    editor.change({ kingless: side || undefined, ...grantRights(editor.rules) });
  const add = (type: Goal["type"]): TemplateResult =>
    button(`+ ${words.goals[type]}`, () =>
      editor.change({ goals: [...goals, newGoal(type, editor)] }),
    );
  return html`<p class="sentences" aria-live="polite">${describeWinning(set, { ...words.game, help: words.help }).join(" ")}</p>
    <div class="columns">
      <div class="stack">
        ${select(words.check, words.checks, set.check, (check) => editor.change({ check, ...(check === "none" && { kingless: undefined }) }))}
        ${set.check === "none" ? nothing : select(words.kingless, { "": words.neither, ...words.game.colors }, set.kingless ?? "", setKingless)}
        ${select(words.stalemate, words.stalemates, set.stalemate, (stalemate) => editor.change({ stalemate }))}
        ${checkbox(words.mustCapture, set.mustCapture, (isOn) => editor.change({ mustCapture: isOn || undefined }))}
      </div>
      <div class="stack">
        ${goals.map((_, index) => goalView(editor, index, words))}
        <fieldset ?disabled=${goals.length >= RULES_LIMITS.goals}>
          <legend class="caption">${words.addGoal}</legend>
          <div class="wrap">${GOAL_TYPES.map(add)}</div>
        </fieldset>
      </div>
    </div>`;
}

function goalView(editor: Editor, index: number, words: Words): TemplateResult {
  const { goals } = editor.set;
  const goal = goals[index];
  const others = goals.toSpliced(index, 1);
  const setGoal: SetGoal = (next) => editor.change({ goals: goals.with(index, next) });
  const raise = (): void => editor.change({ goals: others.toSpliced(index - 1, 0, goal) });
  const remove = (): void => editor.change({ goals: others.length > 0 ? others : undefined });
  return html`<div class="stack box" role="group" aria-label=${words.goals[goal.type]}>
    <p class="title">${words.goals[goal.type]}</p>
    ${goalFields(editor, goal, setGoal, words)}
    <p class="warning" role="status">${warningsOf(editor, goal, words).join(" ")}</p>
    ${goal.type === "reach" ? squaresView(editor, goal, setGoal, words) : nothing}
    <div class="wrap">${button(words.remove, remove)} ${index > 0 ? button(words.judgeEarlier, raise) : nothing}</div>
  </div>`;
}

/** A goal can be valid and still out of reach, because its piece never comes into play. */
function warningsOf({ rules, set }: Editor, goal: Goal, words: Words): string[] {
  const pieces = Object.values(placementIn(rules));
  const has = (side: Color, wanted: string): boolean =>
    handsIn(rules).includes(side === "white" ? wanted.toUpperCase() : wanted) ||
    pieces.some(
      ({ color, letter }) =>
        color === side && (letter === wanted || (letter === "p" && set.promoteTo.includes(wanted))),
    );
  if (!("piece" in goal)) return [];
  const { piece } = goal;
  const lacking = COLORS.filter((color) => piece && !has(color, piece));
  return lacking.flatMap((side) => {
    const color = words.game.colors[side];
    const isIdle = set.solo && side !== turnIn(rules);
    if (goal.type === "capture-all")
      return isIdle || !set.solo ? words.missingTarget({ color }) : [];
    return goal[side].length > 0 && !isIdle ? words.missingPiece({ color }) : [];
  });
}

function goalFields({ set }: Editor, goal: Goal, setGoal: SetGoal, words: Words): unknown {
  if (goal.type === "lose-all" || goal.type === "bare-king") return nothing;
  if (goal.type === "checks") {
    const counts = Array.from({ length: RULES_LIMITS.checks }, (_, index) => `${index + 1}`);
    const labels = Object.fromEntries(
      counts.map((count) => [count, inDigitsOf(words.locale, count)]),
    );
    return select(words.count, labels, `${goal.count}`, (count) =>
      setGoal({ ...goal, count: Number(count) }),
    );
  }
  const names = set.pieces.map(({ letter }) => [letter, kindName(letter, set, words.game)]);
  const labels: Record<string, string> = { "": words.anyPiece, ...Object.fromEntries(names) };
  return select(words.piece, labels, goal.piece ?? "", (piece) =>
    setGoal({ ...goal, piece: piece || undefined }),
  );
}

function squaresView(
  editor: Editor,
  goal: ReachGoal,
  setGoal: SetGoal,
  words: Words,
): TemplateResult {
  const side = editor.tools.goalSide;
  const goals = goal[side];
  const onPress = (square: string): void => {
    const others = goals.filter((each) => each !== square);
    setGoal({ ...goal, [side]: goals.includes(square) ? others : [...goals, square] });
  };
  // Each goal's radio buttons need a form of their own, or they would all be one group.
  return html`<form>${choices(words.goalSquares, words.game.colors, side, (goalSide) => editor.pick({ goalSide }))}</form>
    ${startBoard(editor, words, { onPress, goals: goal })}
    ${goal.piece === "p" ? html`<p class="muted">${words.reachAfterPromotion}</p>` : nothing}
    ${checkbox(words.lastReply, goal.lastReply ?? false, (isOn) => setGoal({ ...goal, lastReply: isOn || undefined }))}`;
}
