import { html, type TemplateResult } from "lit";
import type { LetteredPiece } from "../../core/chess/picture/piece-art.ts";
import type { BoardSize, Square } from "../../core/chess/vocabulary.ts";
import { COLORS, type Color } from "../../protocol/chess.ts";
import { RULES_LIMITS } from "../../protocol/rules.ts";
import { button } from "../base/forms.ts";
import { inDigitsOf } from "../base/language.ts";
import "../board/board.ts";
import { kindName } from "../../core/chess/rules-in-words.ts";
import { type BoardPiece, type HeldPiece, isSamePiece, pieceImage } from "../board/pieces.ts";
import { goalsOf } from "../board/position.ts";
import type { BoardView } from "../board/view.ts";
import { handsIn, placementIn, replaceStart, resize, setStart, turnIn } from "./draft.ts";
import type { Editor, Words } from "./editor.ts";
import { checkbox, choices, select } from "./fields.ts";

/** As in a FEN. */
function signOf({ color, letter }: LetteredPiece): string {
  return color === "white" ? letter.toUpperCase() : letter;
}

function nameOf({ color, letter }: LetteredPiece, editor: Editor, { game }: Words): string {
  return game.pieces[color].other({
    name: kindName(letter, editor.set, game).toLocaleLowerCase(game.locale),
  });
}

/** The start position, with its squares to be pressed. */
export function startBoard(
  editor: Editor,
  words: Words,
  view: Pick<BoardView, "onPress" | "goals">,
): TemplateResult {
  const { rules, set } = editor;
  const named = (piece: LetteredPiece): BoardPiece => ({
    ...piece,
    name: nameOf(piece, editor, words),
  });
  const pieces = Object.entries(placementIn(rules)).map(([square, piece]) => [
    square,
    named(piece),
  ]);
  const hand = (color: Color): HeldPiece[] =>
    set.pieces.flatMap(({ letter }) => {
      const count = handsIn(rules).split(signOf({ color, letter })).length - 1;
      return count > 0 ? { ...named({ color, letter }), count } : [];
    });
  const whole: BoardView = {
    words: words.game,
    files: set.files,
    ranks: set.ranks,
    orientation: "white",
    pieces: Object.fromEntries(pieces),
    hands: set.drops ? { white: hand("white"), black: hand("black") } : undefined,
    goals: goalsOf(rules),
    ...view,
  };
  return html`<rookery-board .view=${whole}></rookery-board>`;
}

function sizeView(editor: Editor, words: Words): TemplateResult {
  const { rules, set } = editor;
  const { minSide, maxSide } = RULES_LIMITS;
  const lengths = Array.from({ length: maxSide - minSide + 1 }, (_, index) => minSide + index);
  const labels = Object.fromEntries(lengths.map((each) => [each, inDigitsOf(words.locale, each)]));
  const field = (side: keyof BoardSize): TemplateResult =>
    select(words[side], labels, `${set[side]}`, (length) =>
      editor.change(resize(rules, { files: set.files, ranks: set.ranks, [side]: Number(length) })),
    );
  return html`<div class="row sizes">${field("files")} ${field("ranks")}</div>`;
}

function switchesView(editor: Editor, words: Words): unknown {
  const { rules, set } = editor;
  return (["drops", "explosions", "solo"] as const).map((name) =>
    checkbox(words.switches[name], set[name], (isOn) =>
      editor.change({
        [name]: isOn || undefined,
        ...(name === "drops" && handsIn(rules) && setStart(rules, { hands: "" })),
      }),
    ),
  );
}

export function startView(editor: Editor, words: Words): TemplateResult {
  const { rules, set, tools } = editor;
  const placement = placementIn(rules);
  const stamps = new Map(
    COLORS.flatMap((color) =>
      set.pieces.map(({ letter }) => [signOf({ color, letter }), { color, letter }] as const),
    ),
  );
  const chosen = stamps.get(tools.stamp);
  const labels = Object.fromEntries(
    [...stamps].map(([key, piece]) => [
      key,
      html`${pieceImage(piece)}<span class="unseen">${nameOf(piece, editor, words)}</span>`,
    ]),
  );
  // A hand-made position cannot also be shuffled.
  const change = (start: Parameters<typeof setStart>[1]): void =>
    editor.change({ ...setStart(rules, start), shuffle: undefined });
  const onPress = (square: Square): void => {
    const piece = isSamePiece(placement[square], chosen) ? undefined : chosen;
    change({ placement: { ...placement, [square]: piece } });
  };
  const handButtons = [
    button(words.addToHand, () => chosen && change({ hands: handsIn(rules) + signOf(chosen) })),
    button(words.emptyHands, () => change({ hands: "" })),
  ];
  const setShuffle = (isOn: boolean): void => {
    editor.change({
      ...replaceStart(rules, isOn ? undefined : tools.startBeforeShuffle),
      shuffle: isOn || undefined,
    });
    editor.pick({ startBeforeShuffle: isOn ? rules.start : undefined });
  };
  return html`${sizeView(editor, words)}
    <div class="stack">${switchesView(editor, words)}</div>
    ${choices(words.pickAndPlace, { ...labels, "-": words.eraser }, chosen ? tools.stamp : "-", (stamp) => editor.pick({ stamp }), "stamps")}
    <div class="columns">
      ${startBoard(editor, words, { onPress })}
      <div class="stack">
        <div class="wrap">
          ${button(words.clearBoard, () => change({ placement: {} }))} ${button(words.usualStart, () => editor.change(replaceStart(rules)))}
          ${set.drops ? handButtons : null}
        </div>
        ${choices(words.firstMove, words.game.colors, turnIn(rules), (turn) => change({ turn }))}
        ${checkbox(words.shuffle, set.shuffle, setShuffle)}
        ${set.shuffle && tools.startBeforeShuffle ? html`<p class="muted">${words.startSetAside}</p>` : null}
      </div>
    </div>`;
}
