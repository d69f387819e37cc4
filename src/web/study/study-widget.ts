import { Task, TaskStatus } from "@lit/task";
import { type CSSResultGroup, html, type PropertyDeclarations, unsafeCSS } from "lit";
import { gameArea } from "#texts/game";
import { studyArea } from "#texts/study";
import { type PgnOptions, PIECE_LETTERS_RULE, parsePieceLetters } from "../../core/pgn/index.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { button } from "../base/forms.ts";
import { textsOf } from "../base/texts.ts";
import { Widget } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import type { Words } from "./board-view.ts";
import { inSlices } from "./slices.ts";
import { explainFault, type Fault, fetchText, fingerprint, textInside } from "./source.ts";
import styles from "./study.css";

export type Attribute = string | null | undefined;

/** A text that has been read. It has at least one game or puzzle. */
export interface Contents<Item> {
  readonly items: readonly Item[];
  readonly fingerprint: string;
}

/** A widget that shows the games or puzzles of a text, which is inside it or at its `src`. */
export abstract class StudyWidget<Item> extends Widget<Words> {
  static override properties: PropertyDeclarations = {
    src: {},
    encoding: {},
    pieceLetters: { attribute: "piece-letters" },
    inside: { state: true },
    chosenEncoding: { state: true },
  };
  static override styles: CSSResultGroup = [Widget.styles, unsafeCSS(diagramStyles + styles)];

  declare src: Attribute;
  declare encoding: Attribute;
  declare pieceLetters: Attribute;
  declare inside: string;
  /** The reader's answer about a file whose encoding is unclear. */
  declare chosenEncoding: string | undefined;

  protected override readonly texts = textsOf(studyArea, { game: gameArea });
  readonly #load = new Task(this, {
    args: () => [this.encoding, this.chosenEncoding, this.pieceLetters, ...this.source()],
    task: (_, { signal }) => this.#read(signal),
    onComplete: (contents) => contents.ok && this.begin(contents.value),
    onError: reportError,
  });

  constructor() {
    super();
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => (this.inside = textInside(this))).observe(this, changes);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.inside = textInside(this);
  }

  protected abstract find(text: string, options: PgnOptions): Iterator<Item, void, void>;

  /** Called each time that a text has been read. */
  protected abstract begin(contents: Contents<Item>): void;

  protected abstract itemView(contents: Contents<Item>, words: Words): unknown;

  /** Undefined while the text is being read, or if it cannot be. */
  protected get contents(): Contents<Item> | undefined {
    const { status, value } = this.#load;
    return status === TaskStatus.COMPLETE && value?.ok ? value.value : undefined;
  }

  /** The file's, unless the text is inside the element. */
  protected get address(): Attribute {
    return this.src;
  }

  /** What `readText` depends on. The text is read again when one of these changes. */
  protected source(): unknown[] {
    return [this.address, this.address || this.inside];
  }

  protected async readText(signal: AbortSignal): Promise<Result<string, Fault>> {
    if (!this.address) return ok(this.inside);
    return await fetchText(this.address, this.encoding || this.chosenEncoding, signal);
  }

  async #read(signal: AbortSignal): Promise<Result<Contents<Item>, Fault>> {
    const pieceLetters = this.pieceLetters || undefined;
    if (pieceLetters && !parsePieceLetters(pieceLetters)) {
      return fail({ reason: "letters", detail: `It takes ${PIECE_LETTERS_RULE}.` });
    }
    const text = await this.readText(signal);
    if (!text.ok) return text;
    const items: Item[] = [];
    await inSlices(this.find(text.value, { pieceLetters }), signal, (item) => items.push(item));
    if (items.length === 0) return fail({ reason: "empty" });
    return ok({ items, fingerprint: fingerprint(text.value) });
  }

  protected override content(words: Words): unknown {
    return this.#load.render({
      pending: () => html`<p class="loading" role="status">${words.loading}</p>`,
      complete: (contents) => html`<div class="stack">
        ${contents.ok ? this.itemView(contents.value, words) : this.#faultView(contents.error, words)}
      </div>`,
    });
  }

  #faultView(fault: Fault, words: Words): unknown {
    const isTemporary = fault.reason === "unreachable" || (fault.status ?? 0) >= 429;
    return [
      explainFault(fault, words, (encoding) => (this.chosenEncoding = encoding)),
      isTemporary ? button(words.again, () => this.#load.run()) : null,
    ];
  }

  protected override placeholder(): unknown {
    return html`<div class="loading"></div>`;
  }
}
