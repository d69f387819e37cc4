import { html, nothing, type TemplateResult } from "lit";
import { parseBetza } from "../../core/chess/rules/betza.ts";
import { formatBetza } from "../../core/chess/rules/format-betza.ts";
import { USUAL_LETTERS } from "../../core/chess/rules/rule-set.ts";
import { describeMoves, kindName } from "../../core/chess/rules-in-words.ts";
import { DOUBLE_STEPS, type PieceRules, RULES_LIMITS } from "../../protocol/rules.ts";
import { button, onSubmit } from "../base/forms.ts";
import { pieceImage } from "../board/pieces.ts";
import { type Changes, freeLetter, grantRights, pieceIn, removePiece, setPiece } from "./draft.ts";
import type { Editor, Words } from "./editor.ts";
import { checkbox, choices, select, textField } from "./fields.ts";
import { isPlain, type Offset, paint } from "./paint.ts";
import { reachView } from "./reach-view.ts";

export function piecesView(editor: Editor, words: Words): TemplateResult {
  const { set, tools } = editor;
  const letters = set.pieces.map(({ letter }) => letter);
  const letter = letters.includes(tools.letter) ? tools.letter : "n";
  const labels = letters.map((each) => [
    each,
    html`${pieceImage({ color: "white", letter: each })}<bdi>${kindName(each, set, words.game)}</bdi>`,
  ]);
  // A pawn is seldom meant to go backwards.
  const choose = (letter: string): void =>
    editor.pick({ letter, symmetry: letter === "p" ? "mirror" : "all" });
  return html`${choices(words.piece, Object.fromEntries(labels), letter, choose, "kinds")}
    ${movesView(editor, letter, words)}
    ${letters.length < RULES_LIMITS.kinds ? addView(editor, words) : nothing}`;
}

function movesView(editor: Editor, letter: string, words: Words): TemplateResult {
  const { rules, tools } = editor;
  const piece = pieceIn(rules, letter);
  const hasHalves = piece.rightHalf !== undefined;
  const half = hasHalves ? tools.half : "moves";
  const betza = piece[half] ?? "";
  const parsed = parseBetza(betza);
  const rays = parsed.ok ? parsed.value : [];
  const edit = (changes: Partial<PieceRules>): Changes =>
    setPiece(rules, letter, { ...piece, ...changes });
  // A click would overwrite notation that only has a typing error.
  const isReadable = parsed.ok || parsed.error.cause === "empty";
  const press = (offset: Offset): void => {
    if (isReadable) editor.change(edit({ [half]: formatBetza(paint(rays, offset, tools)) }));
  };
  const isAdded = !USUAL_LETTERS.includes(letter);
  const discard = (): void => editor.change((isAdded ? removePiece : setPiece)(rules, letter));
  return html`<div class="columns">
    <div class="stack">
      <p>${words.clickSquares}</p>
      ${reachView(letter, rays, words, press)}
      <p class="muted sentences" aria-live="polite">
        ${describeMoves(rays, { ...words.game, help: words.help }).join(" ")} ${rays.every(isPlain) ? "" : words.specialKept}
      </p>
    </div>
    <div class="stack">
      ${hasHalves ? choices(words.half, words.halves, half, (half) => editor.pick({ half })) : nothing}
      ${choices(words.gait, words.gaits, tools.gait, (gait) => editor.pick({ gait }))}
      ${choices(words.purpose, purposeLabels(words), tools.purpose, (purpose) => editor.pick({ purpose }))}
      ${choices(words.symmetry, words.symmetries, tools.symmetry, (symmetry) => editor.pick({ symmetry }))}
      ${letter === "p" ? pawnView(editor, words) : nothing}
      ${letter === "k" ? checkbox(words.castling, editor.set.castling, (castling) => editor.change({ castling, ...(castling && grantRights(rules)) })) : nothing}
      <div class="row">
        ${textField(words.pieceName, piece.name ?? "", (name) => editor.type("pieceName", edit({ name: name || undefined })), { limit: RULES_LIMITS.nameLength })}
        ${textField(words.betza, betza, (text) => editor.type(half, edit({ [half]: text })), { limit: RULES_LIMITS.movesLength, dir: "ltr" })}
      </div>
      ${rules.pieces?.[letter] ? button(isAdded ? words.removePiece : words.resetPiece, discard) : nothing}
    </div>
  </div>`;
}

/** Each has the mark that it leaves on a square. */
function purposeLabels({ purposes }: Words): Record<keyof Words["purposes"], unknown> {
  const label = (key: keyof typeof purposes): unknown =>
    html`<i class="swatch" data-purpose=${key}></i>${purposes[key]}`;
  return { both: label("both"), move: label("move"), capture: label("capture") };
}

function pawnView(editor: Editor, words: Words): TemplateResult {
  const { set } = editor;
  const setDoubleStep = (key: string): void =>
    editor.change({
      doubleStep: DOUBLE_STEPS.find((each) => `${each}` === key),
      ...(key === "first-move" && grantRights(editor.rules)),
    });
  const promotion = (letter: string): TemplateResult =>
    checkbox(kindName(letter, set, words.game), set.promoteTo.includes(letter), (isOn) =>
      editor.change({ promoteTo: set.promoteTo.replace(letter, "") + (isOn ? letter : "") }),
    );
  const mayBeKing = set.check === "none" || set.promoteTo.includes("k");
  const letters = set.pieces
    .map(({ letter }) => letter)
    .filter((letter) => (letter === "k" ? mayBeKing : letter !== "p"));
  return html`${select(words.doubleStep, words.doubleSteps, `${set.doubleStep}`, setDoubleStep)}
    ${checkbox(words.enPassant, set.enPassant, (enPassant) => editor.change({ enPassant }))}
    <fieldset>
      <legend class="caption">${words.promoteTo}</legend>
      <div class="wrap">${letters.map(promotion)}</div>
    </fieldset>`;
}

function addView(editor: Editor, words: Words): TemplateResult {
  const add = onSubmit((field, form) => {
    const name = field("name");
    const letter = freeLetter(editor.set, name);
    editor.change(setPiece(editor.rules, letter, { moves: "K", name: name || undefined }));
    editor.pick({ letter, symmetry: "all", stamp: letter.toUpperCase() });
    form.reset();
  });
  return html`<form class="row" @submit=${add}>
    <label class="grow">
      <span class="caption">${words.newPieceName}</span>
      <input class="input" part="input" name="name" dir="auto" autocomplete="off" maxlength=${RULES_LIMITS.nameLength} />
    </label>
    <button part="button">${words.addPiece}</button>
  </form>`;
}
