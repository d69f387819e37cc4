import { html, type TemplateResult } from "lit";
import type { LetteredPiece } from "../../core/chess/picture/piece-art.ts";
import type { Square } from "../../core/chess/vocabulary.ts";
import { COLORS } from "../../protocol/chess.ts";
import { button } from "../base/forms.ts";
import "../board/board.ts";
import { kindName } from "../../core/chess/rules-in-words.ts";
import { isSamePiece, pieceImage } from "../board/pieces.ts";
import type { BoardView } from "../board/view.ts";
import { placementIn, setStart, turnIn } from "./draft.ts";
import type { Editor, Words } from "./editor.ts";
import { checkbox, choices } from "./fields.ts";

function nameOf({ color, letter }: LetteredPiece, editor: Editor, { game }: Words): string {
  return game.pieces[color].other({ name: kindName(letter, editor.set, game).toLowerCase() });
}

/** The start position, with its squares to be pressed. */
export function startBoard(
  editor: Editor,
  words: Words,
  view: Pick<BoardView, "onPress" | "goals">,
): TemplateResult {
  const pieces = Object.entries(placementIn(editor.rules)).map(([square, piece]) => [
    square,
    { ...piece, name: nameOf(piece, editor, words) },
  ]);
  return html`<rookery-board .view=${{ ...view, words: words.game, orientation: "white", pieces: Object.fromEntries(pieces) }}></rookery-board>`;
}

export function startView(editor: Editor, words: Words): TemplateResult {
  const { rules, set, tools } = editor;
  const placement = placementIn(rules);
  const stamps = new Map(
    COLORS.flatMap((color) =>
      set.pieces.map(
        ({ letter }) =>
          [color === "white" ? letter.toUpperCase() : letter, { color, letter }] as const,
      ),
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
  const place = (...start: [typeof placement, turn?: "white" | "black"]): void =>
    editor.change({ ...setStart(rules, ...start), shuffle: undefined });
  const onPress = (square: Square): void =>
    place({ ...placement, [square]: isSamePiece(placement[square], chosen) ? undefined : chosen });
  const setShuffle = (isOn: boolean): void => {
    editor.change({
      shuffle: isOn || undefined,
      start: isOn ? undefined : tools.startBeforeShuffle,
    });
    editor.pick({ startBeforeShuffle: isOn ? rules.start : undefined });
  };
  return html`${choices(words.pickAndPlace, { ...labels, "-": words.eraser }, chosen ? tools.stamp : "-", (stamp) => editor.pick({ stamp }), "stamps")}
    <div class="columns">
      ${startBoard(editor, words, { onPress })}
      <div class="stack">
        <div class="wrap">
          ${button(words.clearBoard, () => place({}))} ${button(words.usualStart, () => editor.change({ shuffle: undefined, start: undefined }))}
        </div>
        ${choices(words.firstMove, words.game.colors, turnIn(rules), (turn) => place(placement, turn))}
        ${checkbox(words.shuffle, set.shuffle, setShuffle)}
        ${set.shuffle && tools.startBeforeShuffle ? html`<p class="muted">${words.startSetAside}</p>` : null}
      </div>
    </div>`;
}
