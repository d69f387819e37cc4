import { html, LitElement, nothing, unsafeCSS } from "lit";
import type { GameWords } from "#texts/game";
import type { Square } from "../../core/chess/vocabulary.ts";
import { define } from "../base/widget.ts";
import styles from "./board.css";
import { penButtons, promotionPicker } from "./controls.ts";
import diagramStyles from "./diagram.css";
import { Drag, inkOf, offsetTo, pointerOn } from "./drag.ts";
import { gridRows, squareAfter, squareOf } from "./grid.ts";
import { type BoardPiece, isSamePiece } from "./pieces.ts";
import { type Shape, type ShapeColor, shapesImage, toggleShape } from "./shapes.ts";
import { slidePieces } from "./slides.ts";
import { type BySquare, pointOf, squareAt } from "./squares.ts";
import type { BoardMove, BoardView } from "./view.ts";

/**
 * `<rookery-board .view=${view}>` shows what it is given and reports what the user does. It knows
 * no rules and changes no position. It takes its theme from the widget around it.
 */
export class Board extends LitElement {
  static override styles = unsafeCSS(diagramStyles + styles);

  #view: Omit<BoardView, "words"> = { pieces: {}, orientation: "white" };
  /** Nothing is drawn until the first view brings them. */
  #words: GameWords | undefined;
  /** The piece in hand or, with a pen, the start of the shape. */
  #selected: Square | undefined;
  /** Where the piece in hand waits for the choice of a promotion. */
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
  #carriedFrom: Square | undefined;

  /** A piece in hand stays there through a new position, unless it was taken. */
  set view(view: BoardView) {
    const before = this.#view.pieces;
    this.#view = view;
    this.#words = view.words;
    const isLost = (square?: Square): boolean =>
      !!square && !(this.#canPickUp(square) && isSamePiece(before[square], view.pieces[square]));
    if (this.#pen && !view.hasPens) this.#takePen();
    if (!this.#drag?.ink && isLost(this.#drag?.from)) this.#drag = undefined;
    const cannotPromote = this.#promotingOn && this.#movesTo(this.#promotingOn).length === 0;
    if (cannotPromote || (!this.#pen && isLost(this.#selected))) this.#select();
    this.toggleAttribute("interactive", this.#isInteractive);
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

  #cell(square: Square): HTMLElement | null {
    return this.#find(`[data-square="${square}"]`);
  }

  #canPickUp(square: Square): boolean {
    const { pieces, movable } = this.#view;
    const piece = pieces[square];
    return piece !== undefined && (movable === "both" || movable === piece.color);
  }

  get #moves(): readonly BoardMove[] {
    return (this.#selected && !this.#pen && this.#view.movesFrom?.(this.#selected)) || [];
  }

  /** Where a king can either step or castle, it steps: castling has the rook's square as well. */
  #movesTo(square: Square | undefined): BoardMove[] {
    const moves = this.#moves.filter(({ to, rook }) => square && [to, rook].includes(square));
    const plain = moves.filter(({ rook }) => !rook);
    return plain.length > 0 ? plain : moves;
  }

  #select(square?: Square): void {
    const wasChoosing = this.#find('[role="dialog"]:focus-within');
    this.#selected = square;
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

  /** Puts the piece in hand on a square. False if it cannot go there. */
  #putDown(square: Square | undefined): boolean {
    const [move] = this.#movesTo(square);
    if (move?.promotion) {
      this.#promotingOn = this.#cursor = square;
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
  #press(square: Square): void {
    const from = this.#selected;
    if (this.#pen) {
      if (from) this.#draw({ color: this.#pen, from, to: square });
      else this.#select(square);
      return;
    }
    this.#view.onPress?.(square);
    if (this.#putDown(square)) return;
    this.#select(square !== from && this.#canPickUp(square) ? square : undefined);
  }

  #onPointerDown(event: PointerEvent): void {
    const square = squareOf(event);
    if (!square || !event.isPrimary) return;
    this.#wasDragged = false;
    this.#drag = undefined;
    if (event.button === 2 && this.#view.onDraw) {
      this.#drag = new Drag(event, square, this.#pen ?? inkOf(event));
      this.#select();
    } else if (event.button === 0 && (this.#pen || this.#canPickUp(square))) {
      this.#drag = new Drag(event, square, this.#pen);
    }
    if (this.#drag) this.#cell(square)?.setPointerCapture(event.pointerId);
  }

  #onPointerMove(event: PointerEvent): void {
    const drag = this.#drag;
    const hadStarted = drag?.hasStarted;
    if (!drag?.follows(event)) return;
    const { orientation } = this.#view;
    const grid = event.currentTarget as HTMLElement;
    const pointer = pointerOn(grid, event);
    const over = squareAt(pointer, orientation);
    grid.style.setProperty("--_drag", offsetTo(pointer, pointOf(drag.from, orientation)));
    if (!hadStarted || over !== drag.over) this.requestUpdate();
    drag.over = over;
    // A shaky tap on a square that the piece in hand can go to must still put it there.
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
    } else if (over === from) this.#view.onPress?.(from);
    else {
      this.#carriedFrom = this.#movesTo(over).length > 0 ? from : undefined;
      if (!this.#putDown(over)) this.#letGo();
    }
  }

  #onClick(event: MouseEvent): void {
    const square = squareOf(event);
    if (square && (!this.#wasDragged || event.detail === 0)) this.#press(square);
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
    const next = square && squareAfter(key, square, this.#view.orientation);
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
    return from && to ? { ...pieces, [from]: undefined, [to]: pieces[from] } : pieces;
  }

  protected override updated(): void {
    const pieces = this.#pieces;
    if (pieces === this.#drawn) return;
    const before = { ...this.#drawn };
    if (this.#carriedFrom) delete before[this.#carriedFrom];
    slidePieces(before, pieces, this.#view.orientation, (to) => this.#cell(to)?.firstElementChild);
    this.#drawn = pieces;
    this.#carriedFrom = undefined;
  }

  protected override render(): unknown {
    if (!this.#words) return nothing;
    const { orientation, shapes = [], onDraw, hasPens } = this.#view;
    const words = this.#words.board;
    const drag = this.#drag;
    const corner = squareAt([0, 7], orientation);
    const rows = gridRows(
      { ...this.#view, words: this.#words, pieces: this.#pieces },
      {
        selected: this.#selected,
        targets: this.#moves.flatMap(({ to, rook }) => [to, rook]),
        carried: this.#wasDragged && !drag?.ink ? drag : undefined,
        tabStop: this.#isInteractive ? (this.#cursor ?? corner) : undefined,
        isDraggable: (square) => Boolean(this.#pen) || this.#canPickUp(square),
      },
    );
    const picker =
      this.#promotingOn &&
      promotionPicker(this.#movesTo(this.#promotingOn), words, (move) => this.#play(move));
    const erase = (): void => onDraw?.([]);
    return html`<div @keydown=${this.#onKeyDown} @keyup=${this.#onKeyUp}>
      <div class="diagram">
        <div role="grid" aria-label=${words.name} ?inert=${Boolean(picker)}
          @focusin=${this.#onFocus} @click=${this.#onClick} @pointerdown=${this.#onPointerDown}
          @pointermove=${this.#onPointerMove} @pointerup=${this.#onPointerUp}
          @pointercancel=${() => this.#drag && this.#letGo()}
          @contextmenu=${(event: Event) => onDraw && event.preventDefault()}>${rows}</div>
        ${shapesImage(drag?.shape ? [...shapes, drag.shape] : shapes, orientation)}${picker}
      </div>
      ${hasPens ? penButtons(this.#pen, words, (pen) => this.#takePen(pen), erase) : nothing}
    </div>`;
  }
}

define("rookery-board", Board);
