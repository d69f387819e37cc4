import { type CSSResultGroup, html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import { RULES_LIMITS, type Rules } from "../../protocol/rules.ts";
import type { Locale } from "../../text/locale.ts";
import type { RulesWords } from "../../text/rules/en.ts";
import { button, textOf } from "../base/forms.ts";
import { define, Widget } from "../base/widget.ts";
import "../game/game-widget.ts";
import { Editor, type Tools } from "./editor.ts";
import { explainRules } from "./error-text.ts";
import { choices, textField } from "./fields.ts";
import { piecesView } from "./pieces-view.ts";
import { presetsOf } from "./presets.ts";
import styles from "./rules.css";
import { takeLinkedRules } from "./share.ts";
import { shareView } from "./share-view.ts";
import { startView } from "./start-view.ts";
import { winningView } from "./winning-view.ts";

/** `<rookery-rules>`: an editor of rule documents, in which they can be played at once. */
class RulesWidget extends Widget<RulesWords> {
  static override styles: CSSResultGroup = [Widget.styles, unsafeCSS(styles)];

  /** Made when the words have come, since the first document is named in them. */
  #editor: Editor | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#followLink);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#followLink);
  }

  protected override importWords(locale: Locale): Promise<{ WORDS: RulesWords }> {
    return import(`../../text/rules/${locale}.ts`);
  }

  protected override content(words: RulesWords): unknown {
    if (!this.#editor) {
      this.#editor = new Editor({ name: words.myChess }, () => this.requestUpdate());
      this.#followLink();
    }
    const editor = this.#editor;
    return editor.tools.opponent ? this.#gameView(editor, words) : this.#editorView(editor, words);
  }

  readonly #followLink = (): void => {
    const editor = this.#editor;
    const text = editor && takeLinkedRules();
    if (!editor || typeof text !== "string") return;
    editor.load(text);
    editor.pick({ opponent: undefined });
  };

  #editorView(editor: Editor, words: RulesWords): TemplateResult {
    const { rules, tools, error } = editor;
    const steps = {
      pieces: () => piecesView(editor, words),
      board: () => startView(editor, words),
      winning: () => winningView(editor, words),
      share: () => shareView(editor, this.serverUrl, words),
    };
    const play = (label: string, opponent: Tools["opponent"], kind = ""): TemplateResult =>
      html`<button class=${kind} part="button" aria-disabled=${error !== undefined}
        @click=${() => error || this.#play(editor, opponent)}>${label}</button>`;
    return html`<div class="stack">
      <div class="row">
        ${presetView(editor, words)}
        ${textField(words.name, rules.name, (name) => editor.type({ name }), { limit: RULES_LIMITS.nameLength })}
      </div>
      ${choices(words.step, words.steps, tools.step, (step) => editor.pick({ step }), "steps")}
      ${steps[tools.step]()}
      <div class="actions stack">
        ${errorView(editor, words)}
        <div class="buttons">
          ${play(words.tryIt, "computer", "primary")} ${play(words.playFriend, "friend")}
          <button part="button" aria-disabled=${!editor.canUndo} @click=${() => editor.undo()}>${words.undo}</button>
        </div>
      </div>
    </div>`;
  }

  /** An exercise needs no form, but it cannot draw its start by lot. */
  #gameView(editor: Editor, words: RulesWords): TemplateResult {
    const { rules, tools } = editor;
    const isTrial = tools.opponent === "computer";
    return html`<div class="stack">
      <div>${button(words.backToEditor, () => this.#play(editor, undefined), "back")}</div>
      <rookery-game server=${this.serverUrl} .rules=${rules}
        computer=${isTrial ? "3" : nothing} ?exercise=${isTrial && !rules.shuffle}></rookery-game>
    </div>`;
  }

  /** The button that was pressed goes away, so the focus is given to the way back. */
  async #play(editor: Editor, opponent: Tools["opponent"]): Promise<void> {
    editor.pick({ opponent });
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".back, .steps :checked")?.focus();
  }
}

function presetView(editor: Editor, words: RulesWords): TemplateResult {
  const groups = presetsOf(words);
  const current = JSON.stringify(editor.rules);
  const option = (preset: Rules): TemplateResult => {
    const text = JSON.stringify(preset);
    return html`<option value=${text} .selected=${live(text === current)}>${preset.name}</option>`;
  };
  const isPreset = groups.some(([, presets]) =>
    presets.some((preset) => JSON.stringify(preset) === current),
  );
  return html`<label class="grow">
    <span class="caption">${words.preset}</span>
    <select part="input" @change=${(event: Event) => editor.load(textOf(event))}>
      <option disabled .selected=${live(!isPreset)}>${words.choose}</option>
      ${groups.map(([title, presets]) => html`<optgroup label=${title}>${presets.map(option)}</optgroup>`)}
    </select>
  </label>`;
}

function errorView(editor: Editor, words: RulesWords): TemplateResult {
  const { refused, set } = editor;
  const error = refused?.error ?? editor.error;
  // Without a king to mate, a game needs another way to win.
  const dropCheck = (): void =>
    editor.change({
      check: "none",
      kingless: undefined,
      goals: set.goals.length > 0 ? set.goals : [{ type: "capture-all" }],
    });
  return html`<p class="error" part="error" role="alert">${error && [refused && `${words.notLoaded} `, explainRules(error, set, words)]}</p>
    ${!refused && error?.params.fenReason === "king-count" ? button(words.dropCheck, dropCheck) : nothing}`;
}

define("rookery-rules", RulesWidget);
