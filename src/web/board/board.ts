import { html, LitElement, nothing, unsafeCSS } from "lit";
import type { GameWords } from "#texts/game";
import type { Square } from "../../core/chess/vocabulary.ts";
import { opposite } from "../../protocol/chess.ts";
import { define } from "../base/widget.ts";
import styles from "./board.css";
import { penButtons, promotionPicker } from "./controls.ts";
import diagramStyles from "./diagram.css";
import { Drag, inkOf, offsetTo, pointerOn } from "./drag.ts";
import { type GridState, gridRows, originOf, squareAfter } from "./grid.ts";
import { handView, isSquare, pieceOn } from "./hands.ts";
import { type BoardPiece, isSamePiece } from "./pieces.ts";
import { type Shape, type ShapeColor, shapesImage, toggleShape } from "./shapes.ts";
import { slidePieces } from "./slides.ts";
import { type BySquare, sizeStyle, squareAt, squaresIn } from "./squares.ts";
import type { BoardMove, BoardView, Origin } from "./view.ts";

function squareOf(event: Event): Square | undefined {
  const origin = originOf(event);
  return origin && isSquare(origin) ? origin : undefined;
}

/**
 * `<rookery-board .view=${view}>` shows what it is given and reports what the user does. It knows
 * no rules and changes no position. It takes its theme from the widget around it.
 */
export class Board extends LitElement {
  static override styles = unsafeCSS(diagramStyles + styles);

  #view: Omit<BoardView, "words"> = { files: 8, ranks: 8, pieces: {}, orientation: "white" };
  /** Nothing is drawn until the first view brings them. */
  #words: GameWords | undefined;
  /** The piece that has been picked up or, with a pen, the start of the shape. */
  #selected: Origin | undefined;
  /** Where the selected piece waits for the choice of a promotion. */
  #promotingOn: Square | undefined;
  #pen: ShapeColor | undefined;
  #drag: Drag | undefined;
  /** A drag can end in a click, which is no tap. */
  #wasDragged = false;
  readonly #usedKeys = new Set<string>();
  /** The square that Tab leads to. */
  #cursor: Square | undefined;
  /** The pieces as they were last drawn, which is where they slide from. */
  #drawn: BySquare<BoardPiece> = {};
  /** The user has carried this square's piece away, so it does not slide. */
  #carriedFrom: Origin | undefined;

  /** A selected piece stays so through a new position, unless it was taken. */
  set view(view: BoardView) {
    const before = this.#view;
    this.#view = view;
    this.#words = view.words;
    const isLost = (from?: Origin): boolean =>
      !!from && !(this.#canPickUp(from) && isSamePiece(pieceOn(from, before), pieceOn(from, view)));
    if (this.#pen && !view.hasPens) this.#takePen();
    if (!this.#drag?.ink && isLost(this.#drag?.from)) this.#drag = undefined;
    const cannotPromote = this.#promotingOn && this.#movesTo(this.#promotingOn).length === 0;
    if (cannotPromote || (!this.#pen && isLost(this.#selected))) this.#select();
    this.toggleAttribute("interactive", this.#isInteractive);
    this.toggleAttribute("hands", Boolean(view.hands));
    this.requestUpdate();
  }

  get isHoldingPiece(): boolean {
    return Boolean(this.#selected || this.#drag);
  }

  override focus(): void {
    this.performUpdate();
    const place = this.#promotingOn ? '[role="dialog"] button' : '[tabindex="0"]';
    this.#find(place)?.focus({ preventScroll: true });
  }

  get #isInteractive(): boolean {
    return Boolean(this.#view.movable || this.#view.onPress || this.#view.hasPens);
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }

  #cell(origin: Origin): HTMLElement | null {
    return this.#find(`[data-square="${origin}"], [data-hand="${origin}"]`);
  }

  #canPickUp(origin: Origin): boolean {
    const { movable } = this.#view;
    const piece = pieceOn(origin, this.#view);
    return piece !== undefined && (movable === "both" || movable === piece.color);
  }

  #isDraggable(origin: Origin): boolean {
    return this.#pen ? isSquare(origin) : this.#canPickUp(origin);
  }

  get #moves(): readonly BoardMove[] {
    return (this.#selected && !this.#pen && this.#view.movesFrom?.(this.#selected)) || [];
  }

  /** Where a king can either step or castle, it steps: castling has the rook's square as well. */
  #movesTo(square: Origin | undefined): BoardMove[] {
    const moves = this.#moves.filter(
      ({ to, rook }) => square && (square === to || square === rook),
    );
    const plain = moves.filter(({ rook }) => !rook);
    return plain.length > 0 ? plain : moves;
  }

  #select(origin?: Origin): void {
    const wasChoosing = this.#find('[role="dialog"]:focus-within');
    this.#selected = origin;
    this.#promotingOn = undefined;
    this.requestUpdate();
    if (wasChoosing) this.updateComplete.then(() => this.focus());
  }

  #letGo(): void {
    this.#drag = undefined;
    this.#select();
  }

  #takePen(pen?: ShapeColor): void {
    this.#pen = pen;
    this.#letGo();
  }

  #play(move?: BoardMove): void {
    this.#letGo();
    if (move) this.#view.onMove?.(move);
  }

  /** Puts the selected piece on a square. False if it cannot go there. */
  #putDown(square: Origin | undefined): boolean {
    const [move] = this.#movesTo(square);
    if (move?.promotion) {
      this.#promotingOn = this.#cursor = move.to;
      this.requestUpdate();
      this.focus();
    } else if (move) this.#play(move);
    return move !== undefined;
  }

  #draw(shape: Shape): void {
    this.#letGo();
    this.#view.onDraw?.(toggleShape(this.#view.shapes ?? [], shape));
  }

  /** A tap, Enter or Space. */
  #press(place: Origin): void {
    const from = this.#selected;
    if (this.#pen) {
      if (!isSquare(place)) return;
      if (from && isSquare(from)) this.#draw({ color: this.#pen, from, to: place });
      else this.#select(place);
      return;
    }
    if (isSquare(place)) this.#view.onPress?.(place);
    if (this.#putDown(place)) return;
    this.#select(place !== from && this.#canPickUp(place) ? place : undefined);
  }

  #onPointerDown(event: PointerEvent): void {
    const square = originOf(event);
    if (!square || !event.isPrimary) return;
    this.#wasDragged = false;
    this.#drag = undefined;
    if (event.button === 2 && this.#view.onDraw) {
      this.#drag = new Drag(event, square, this.#pen ?? inkOf(event));
      this.#select();
    } else if (event.button === 0 && this.#isDraggable(square)) {
      this.#drag = new Drag(event, square, this.#pen);
    }
    if (this.#drag) this.#cell(square)?.setPointerCapture(event.pointerId);
  }

  #onPointerMove(event: PointerEvent): void {
    const drag = this.#drag;
    const hadStarted = drag?.hasStarted;
    if (!drag?.follows(event)) return;
    const [grid, home, bounds] = [this.#find('[role="grid"]'), this.#cell(drag.from), this].map(
      (element) => element?.getBoundingClientRect() ?? new DOMRect(),
    );
    const square = squareAt(pointerOn(grid, this.#view, event), this.#view);
    const over = square ?? (isSquare(drag.from) ? undefined : drag.from);
    this.#cell(drag.from)?.style.setProperty("--_drag", offsetTo(event, home, bounds));
    if (!hadStarted || over !== drag.over) this.requestUpdate();
    drag.over = over;
    // A shaky tap on a square that the selected piece can go to must still put it there.
    if (!drag.ink && (over !== drag.from || this.#movesTo(over).length === 0)) {
      if (this.#selected !== drag.from) this.#select(drag.from);
      this.#wasDragged = true;
    }
    if (drag.ink && over !== drag.from) this.#wasDragged = true;
  }

  #onPointerUp(event: PointerEvent): void {
    const drag = this.#drag;
    if (!event.isPrimary || !drag) return;
    this.#drag = undefined;
    this.requestUpdate();
    const { from, over, ink, shape } = drag;
    if (!this.#wasDragged && event.button !== 2) return;
    if (ink) {
      if (shape) this.#draw(shape);
    } else if (over === from) {
      if (isSquare(from)) this.#view.onPress?.(from);
    } else {
      this.#carriedFrom = this.#movesTo(over).length > 0 ? from : undefined;
      if (!this.#putDown(over)) this.#letGo();
    }
  }

  #onClick(event: MouseEvent): void {
    const place = originOf(event);
    const isByKey = event.detail === 0;
    if (!place || (this.#wasDragged && !isByKey)) return;
    this.#press(place);
    // From a hand, the keyboard goes on to the board, where the piece is to be dropped.
    if (isByKey && !isSquare(place) && this.#selected) this.focus();
  }

  #onFocus(event: FocusEvent): void {
    this.#cursor = squareOf(event);
    this.requestUpdate();
  }

  /** A key that does something here goes no further. Any other is left to the page. */
  #onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !this.#isInteractive) return;
    const { onCancel } = this.#view;
    const square = squareOf(event);
    const next = square && squareAfter(key, square, this.#view);
    const isPress = key === "Enter" || key === " ";
    if (key === "Escape" && (this.#selected || this.#drag || this.#pen || onCancel)) {
      this.#takePen(this.#selected && this.#pen);
      onCancel?.();
    } else if (next) this.#cell(next)?.focus();
    else if (!isPress) return;
    else if (square) this.#press(square);
    // A button needs the key's default action.
    if (square || !isPress) event.preventDefault();
    event.stopPropagation();
    this.#usedKeys.add(key);
  }

  #onKeyUp(event: KeyboardEvent): void {
    if (this.#usedKeys.delete(event.key)) event.stopPropagation();
  }

  /** While a promotion is being chosen, the pawn already stands on its new square. */
  get #pieces(): BySquare<BoardPiece> {
    const { pieces } = this.#view;
    const [from, to] = [this.#selected, this.#promotingOn];
    return from && to && isSquare(from)
      ? { ...pieces, [from]: undefined, [to]: pieces[from] }
      : pieces;
  }

  protected override updated(): void {
    const pieces = this.#pieces;
    if (pieces === this.#drawn) return;
    const before = { ...this.#drawn };
    if (this.#carriedFrom && isSquare(this.#carriedFrom)) delete before[this.#carriedFrom];
    slidePieces(before, pieces, this.#view, (to) => this.#cell(to)?.firstElementChild);
    this.#drawn = pieces;
    this.#carriedFrom = undefined;
  }

  protected override render(): unknown {
    if (!this.#words) return nothing;
    const { orientation, shapes = [], onDraw, hasPens } = this.#view;
    const words = this.#words.board;
    const drag = this.#drag;
    const view = { ...this.#view, words: this.#words, pieces: this.#pieces };
    // The board may have shrunk since the cursor was last on it.
    const squares = squaresIn(view);
    const cursor = squares.find((square) => square === this.#cursor) ?? squares.at(-view.files);
    const state: GridState = {
      selected: this.#selected,
      targets: this.#moves.flatMap(({ to, rook }) => [to, rook]),
      carried: this.#wasDragged && !drag?.ink ? drag : undefined,
      tabStop: this.#isInteractive ? cursor : undefined,
      isDraggable: (origin) => this.#isDraggable(origin),
    };
    const picker =
      this.#promotingOn &&
      promotionPicker(this.#movesTo(this.#promotingOn), words, (move) => this.#play(move));
    const erase = (): void => onDraw?.([]);
    return html`<div @keydown=${this.#onKeyDown} @keyup=${this.#onKeyUp} @click=${this.#onClick}
      @pointerdown=${this.#onPointerDown} @pointermove=${this.#onPointerMove}
      @pointerup=${this.#onPointerUp} @pointercancel=${() => this.#drag && this.#letGo()}>
      ${handView(opposite(orientation), view, state)}
      <div class="diagram" .style=${sizeStyle(view)}>
        <div role="grid" aria-label=${words.name} ?inert=${Boolean(picker)} @focusin=${this.#onFocus}
          @contextmenu=${(event: Event) => onDraw && event.preventDefault()}>${gridRows(view, state)}</div>
        ${shapesImage(drag?.shape ? [...shapes, drag.shape] : shapes, view)}${picker}
      </div>
      ${handView(orientation, view, state)}
      ${hasPens ? penButtons(this.#pen, words, (pen) => this.#takePen(pen), erase) : nothing}
    </div>`;
  }
}

define("rookery-board", Board);
