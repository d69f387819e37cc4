import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  unsafeCSS,
} from "lit";
import { NULL_MOVE } from "../../core/pgn/game.ts";
import { type FoundGame, findGames, type PgnError, type PgnOptions } from "../../core/pgn/index.ts";
import type { TreeNode } from "../../core/study/tree.ts";
import { COLORS, type Color, opposite } from "../../protocol/chess.ts";
import { fail, type Result } from "../../protocol/result.ts";
import { savePgn } from "../base/download.ts";
import { button, textOf } from "../base/forms.ts";
import { type IconName, icon } from "../base/icons.ts";
import { inDigitsOf } from "../base/language.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { Viewport } from "../base/viewport.ts";
import { define } from "../base/widget.ts";
import { Keys } from "../game/keys.ts";
import { boardView, rulesView, type Words } from "./board-view.ts";
import coachStyles from "./coach.css";
import { Coach, type Coaching } from "./coach.ts";
import { shapesIn } from "./comments.ts";
import { headingView, playerView, titleOf } from "./heading-view.ts";
import { announcementView, notationView } from "./notation-view.ts";
import { openView } from "./open-view.ts";
import {
  linkedPlace,
  linkTo,
  type Place,
  storageKeyOf,
  storedPlace,
  storePlace,
} from "./places.ts";
import {
  discardChanges,
  draw,
  follow,
  isBeingPlayed,
  openReading,
  pathIn,
  pgnOf,
  play,
  type Reading,
  stepFrom,
} from "./reading.ts";
import { explainFault, type Fault, fetchText, readFile } from "./source.ts";
import { type Attribute, type Contents, StudyWidget } from "./study-widget.ts";

interface Entry {
  readonly title: string;
  readonly read: FoundGame["read"];
}

const STATE = ["opened", "chosen", "reading", "fault", "coaching", "isFlipped", "hasPens", "link"];

/** `<rookery-pgn>`: shows annotated games, and lets the reader add to them. */
class PgnWidget extends StudyWidget<Entry> {
  static override properties: PropertyDeclarations = {
    game: {},
    ply: {},
    orientation: {},
    review: { type: Boolean },
    openable: { type: Boolean },
    ...Object.fromEntries(STATE.map((name) => [name, { state: true }])),
  };
  static override styles: CSSResultGroup = [StudyWidget.styles, unsafeCSS(coachStyles)];

  declare game: Attribute;
  declare ply: Attribute;
  declare orientation: Attribute;
  /** Starts the review as soon as a game is shown. */
  declare review: boolean | undefined;
  declare openable: boolean | undefined;

  /** The reader's own file or pasted text, which takes the place of the page's. */
  declare opened: Blob | string | null | undefined;
  declare chosen: number;
  declare reading: Reading | undefined;
  /** Why the chosen game cannot be read. */
  declare fault: PgnError | undefined;
  declare coaching: Coaching;
  declare isFlipped: boolean | undefined;
  declare hasPens: boolean | undefined;
  /** The link that was last asked for. It is shown for as long as it leads to the present move. */
  declare link: string | undefined;

  readonly #viewport = new Viewport(this);
  readonly #coach = new Coach(this);

  constructor() {
    super();
    this.coaching = {};
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#followLink);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#followLink);
    this.coaching = {};
  }

  protected override source(): unknown[] {
    return [this.opened, this.game, this.server, ...super.source()];
  }

  protected override async readText(signal: AbortSignal): Promise<Result<string, Fault>> {
    this.coaching = {};
    if (this.opened) {
      const text = await readFile(this.opened, this.chosenEncoding);
      writeStorage("tab", storageKeyOf(this), text.ok ? text.value : null);
      return text;
    }
    if (!this.game) return await super.readText(signal);
    await this.#viewport.reached();
    const url = `${this.serverUrl}/v1/games/${encodeURIComponent(this.game)}/game.pgn`;
    const text = await fetchText(url, "utf-8", signal);
    return !text.ok && text.error.status === 404 ? fail({ reason: "noGame" }) : text;
  }

  protected override *find(text: string, options: PgnOptions): Generator<Entry, void, void> {
    for (const { read } of findGames(text, options)) {
      const game = read();
      yield { title: game.ok ? titleOf(game.value) : "?", read };
    }
  }

  protected override begin(contents: Contents<Entry>): void {
    const stored = storedPlace(this, contents.fingerprint);
    this.#show(contents, stored ?? { game: 0, ply: this.#firstPly, moves: [] });
    if (!stored) this.#showLinked(contents);
  }

  get #firstPly(): number {
    if (this.opened) return 0;
    return this.ply === "last" ? Infinity : Number(this.ply);
  }

  #show({ items }: Contents<Entry>, place: Place): void {
    const game = items[place.game].read();
    this.chosen = place.game;
    this.coaching = {};
    this.reading = game.ok ? follow(openReading(game.value), place) : undefined;
    this.fault = game.ok ? undefined : game.error;
    if (this.review) this.#coach.startReview();
  }

  readonly #followLink = (): void => this.contents && this.#showLinked(this.contents);

  #showLinked(contents: Contents<Entry>): void {
    const place = linkedPlace(this);
    if (!place || this.opened || !contents.items[place.game]) return;
    this.#show(contents, place);
    this.updateComplete.then(() => this.scrollIntoView());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("openable") && this.openable)
      this.opened = readStorage<string>("tab", storageKeyOf(this));
    if (changed.has("ply") && this.reading) {
      this.reading = follow(this.reading, { ply: this.#firstPly, moves: [] });
    }
  }

  protected override firstUpdated(): void {
    new Keys(this.renderRoot, (by) => {
      const { reading, coaching } = this;
      if (!reading || coaching.retry) return false;
      this.reading = { ...reading, node: stepFrom(reading.node, by) };
      return true;
    });
  }

  protected override updated(changed: PropertyValues): void {
    const { reading, contents, renderRoot } = this;
    const hasMoved = changed.has("reading") && changed.get("reading")?.node !== reading?.node;
    if (reading && contents && hasMoved)
      storePlace(this, contents.fingerprint, { game: this.chosen, ...pathIn(reading) });
    // Only the list is scrolled: `scrollIntoView` would move the host page too.
    const list = renderRoot.querySelector(".moves");
    if (!list || !(hasMoved || changed.has("words"))) return;
    const move = list.querySelector<HTMLElement>('[aria-current="true"]');
    list.scrollTop = (move?.offsetTop ?? 0) - list.clientHeight / 4;
  }

  protected override content(words: Words): unknown {
    const open = (pgn: Blob | string): void => {
      this.opened = pgn;
      this.chosenEncoding = undefined;
    };
    return [this.openable ? openView(words, open) : null, super.content(words)];
  }

  protected override itemView(contents: Contents<Entry>, words: Words): unknown {
    const option = ({ title }: Entry, index: number): unknown =>
      html`<option value=${index} .selected=${index === this.chosen}>${inDigitsOf(words.locale, index + 1)}. ${title}</option>`;
    const choose = (event: Event): void =>
      this.#show(contents, { game: Number(textOf(event)), ply: 0, moves: [] });
    const chooser = html`<select part="chooser" aria-label=${words.chooser} @change=${choose}>${contents.items.map(option)}</select>`;
    return html`${contents.items.length > 1 ? chooser : null}
      ${this.reading && this.#gameView(this.reading, words)}
      ${this.fault && explainFault({ line: this.fault.line, detail: this.fault.detail }, words)}`;
  }

  #gameView(reading: Reading, words: Words): unknown {
    const { node, original } = reading;
    const { retry } = this.coaching;
    const asked = this.orientation ?? original.tags.Orientation;
    const side = COLORS.find((color) => color === asked?.toLowerCase()) ?? "white";
    const orientation: Color = this.isFlipped ? opposite(side) : side;
    const scene = this.#coach.scene ?? {
      position: node.position,
      lastMove: node.uci === NULL_MOVE.uci ? undefined : node.uci,
      before: node.parent?.position,
      shapes: shapesIn(node.comments),
      hasPens: this.hasPens,
      play: (uci) => (this.reading = play(reading, uci)),
      onDraw: (shapes) => (this.reading = draw(reading, shapes)),
    };
    const go = (target: TreeNode): void => {
      this.reading = { ...reading, node: target };
    };
    return html`${headingView(original, words)} ${rulesView(scene.position, words)}
      <div class="layout" tabindex="-1">
        <div>
          ${playerView(reading, opposite(orientation), words)}
          ${boardView({ ...scene, orientation }, words)} ${playerView(reading, orientation, words)}
        </div>
        <div class="stack" part="panel">
          ${retry ? null : notationView(reading, words, go)} ${this.#coach.view(reading, orientation, words)}
          ${retry ? null : this.#toolsView(reading, words)}
        </div>
      </div>
      ${retry ? null : announcementView(reading)}`;
  }

  #toolsView(reading: Reading, words: Words): unknown {
    const coach = this.#coach;
    const link = linkTo(this, { game: this.chosen, ...pathIn(reading) });
    // A link can name only a viewer in the page itself, and only the page's own text.
    const canLink = this.getRootNode() === document && !this.opened;
    const tool = (name: IconName, label: string, press: () => void, on?: boolean): unknown =>
      html`<button class="tool" part="button" aria-label=${label} title=${label} aria-pressed=${on ?? nothing}
        @click=${press}>${icon(name)}</button>`;
    const share = (): void => {
      this.link = link;
      // The link is also shown, for a browser that will not copy it.
      navigator.clipboard?.writeText(link).catch(() => {});
    };
    const discard = (): void => {
      this.coaching = {};
      this.reading = discardChanges(reading);
    };
    const engine = html`<div class="row">
      <button class="grow" part="button" aria-pressed=${this.coaching.isEvaluating ?? false}
        @click=${() => coach.toggleEvaluation()}>${words.engine}</button>
      <button class="grow" part="button" aria-disabled=${!coach.canReview}
        @click=${() => coach.startReview()}>${words.review}</button>
    </div>`;
    return html`${isBeingPlayed(reading) ? html`<p class="muted">${words.beingPlayed}</p>` : engine}
      <div class="tools" part="tools">
        ${tool("flip", words.flip, () => (this.isFlipped = !this.isFlipped))}
        ${tool("pen", words.draw, () => (this.hasPens = !this.hasPens), this.hasPens ?? false)}
        ${canLink ? tool("link", words.link, share) : null}
        ${tool("download", words.download, () => savePgn("study.pgn", pgnOf(reading)))}
      </div>
      ${link === this.link ? html`<input class="input" part="input" dir="ltr" readonly aria-label=${words.link} .value=${link} />` : null}
      ${reading.isChanged ? button(words.discard, discard) : null}`;
  }
}

define("rookery-pgn", PgnWidget);
