import { Task, TaskStatus } from "@lit/task";
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { live } from "lit/directives/live.js";
import { editorArea } from "#texts/editor";
import { gameArea } from "#texts/game";
import { helpArea } from "#texts/help";
import { RULES_LIMITS, type Rules } from "../../protocol/rules.ts";
import { button, textOf } from "../base/forms.ts";
import { fill } from "../base/language.ts";
import { importOnce } from "../base/on-demand.ts";
import { textsOf } from "../base/texts.ts";
import { define, Widget } from "../base/widget.ts";
import { endTrial } from "./trial.ts";
import "../game/game-widget.ts";
import { Editor, type EditorState, type Play, storedState, type Words } from "./editor.ts";
import { explainRules } from "./error-text.ts";
import type { Exercise } from "./exercise.ts";
import { choices, textField } from "./fields.ts";
import { piecesView } from "./pieces-view.ts";
import { presetsOf } from "./presets.ts";
import styles from "./rules.css";
import { takeLinkedRules } from "./share.ts";
import { shareView } from "./share-view.ts";
import { startView } from "./start-view.ts";
import { winningView } from "./winning-view.ts";

/** It brings the solver, the PGN reader and the puzzle widget. */
const loadSolver = importOnce(() => import("./exercise.ts"));

/** `<rookery-rules>`: an editor of rule documents, in which they can be played at once. */
class RulesWidget extends Widget<Words> {
  static override styles: CSSResultGroup = [Widget.styles, unsafeCSS(styles)];

  static override properties: PropertyDeclarations = {
    nicknames: { type: Boolean, reflect: true },
    memberToken: { attribute: "member-token" },
    state: { state: true },
  };

  declare memberToken: string | null | undefined;

  /** Homework sets this, to be handed the rules. They are then not played here. */
  declare picker: ((rules: Rules, solution?: readonly string[]) => void) | undefined;
  /** Set when the words have come, since the first document is named in them. */
  declare state: EditorState;

  protected override readonly texts = textsOf(editorArea, { game: gameArea, help: helpArea });
  readonly #editor = new Editor(this);
  readonly #solver = new Task(this, {
    args: () => [this.state?.versions[0]] as const,
    task: async ([rules], { signal }) =>
      rules?.solo && !this.#editor.error
        ? await (await loadSolver()).solveExercise(rules, signal)
        : undefined,
    onError: reportError,
  });

  /** Undefined until the solver has finished with the present rules. */
  get #exercise(): Exercise | undefined {
    return this.#solver.status === TaskStatus.COMPLETE ? this.#solver.value : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#followLink);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#followLink);
  }

  protected override willUpdate(): void {
    if (this.state || !this.words) return;
    this.state = storedState({ name: this.words.myChess });
    if (this.picker) this.#editor.pick({ step: "board" });
    this.#followLink();
  }

  protected override content(words: Words): unknown {
    const { play } = this.#editor.tools;
    return play ? this.#gameView(play, words) : this.#editorView(this.#editor, words);
  }

  readonly #followLink = (): void => {
    const text = this.state ? takeLinkedRules() : null;
    if (text === null) return;
    this.#stopPlaying();
    this.#editor.load(text);
  };

  #editorView(editor: Editor, words: Words): TemplateResult {
    const { rules, tools, error } = editor;
    const steps = {
      pieces: () => piecesView(editor, words),
      board: () => startView(editor, words),
      winning: () => winningView(editor, words),
      share: () => shareView(editor, this.serverUrl, words, this.#exercise?.pgn),
    };
    return html`<div class="stack">
      <div class="row">
        ${presetView(editor, words)}
        ${textField(words.name, rules.name, (name) => editor.type("name", { name }), { limit: RULES_LIMITS.nameLength })}
      </div>
      ${choices(words.step, words.steps, tools.step, (step) => editor.pick({ step }), "steps")}
      ${steps[tools.step]()}
      <div class="actions stack">
        ${errorView(editor, words)}
        ${rules.solo && !error ? solutionView(this.#exercise, words) : nothing}
        <div class="buttons">
          ${this.#playButtons(words)}
          <button part="button" aria-disabled=${!editor.canUndo} @click=${() => editor.undo()}>${words.undo}</button>
        </div>
      </div>
    </div>`;
  }

  #playButtons(words: Words): unknown {
    const { rules, error } = this.#editor;
    const exercise = this.#exercise;
    const action = (label: string, canGo: boolean, go: () => void, kind = ""): TemplateResult =>
      html`<button class=${kind} part="button" aria-disabled=${!canGo} @click=${() => canGo && go()}>${label}</button>`;
    if (this.picker) {
      const solution = exercise?.type === "solved" ? exercise.moves : undefined;
      const canPick = rules.solo ? Boolean(exercise && exercise.type !== "unsolvable") : !error;
      return action(words.usePosition, canPick, () => this.picker?.(rules, solution), "primary");
    }
    if (rules.solo)
      return action(
        words.tryExercise,
        Boolean(exercise?.pgn),
        () => this.#play("nobody"),
        "primary",
      );
    return [
      action(words.tryIt, !error, () => this.#play("computer"), "primary"),
      action(words.playFriend, !error, () => this.#play("friend")),
    ];
  }

  /** A trial is an exercise, which needs no form. Only the form can ask for a shuffled start. */
  #gameView(play: Play, words: Words): TemplateResult {
    const { rules } = this.#editor;
    const isTrial = play.opponent === "computer";
    const remember = ({ detail }: CustomEvent<Pick<Play, "game">>): void =>
      this.#editor.pick({ play: { ...play, game: detail.game } });
    const back = (): void => {
      this.#stopPlaying();
      this.#focus(".steps :checked");
    };
    const board =
      play.opponent === "nobody"
        ? this.#exercise &&
          html`<rookery-puzzle server=${this.serverUrl}>${this.#exercise.pgn}</rookery-puzzle>`
        : html`<rookery-game id=${play.elementId} server=${this.serverUrl} .rules=${rules} @rookery-open=${remember}
            member-token=${this.memberToken ?? nothing} computer=${isTrial ? "3" : nothing} ?exercise=${isTrial && !rules.shuffle}></rookery-game>`;
    return html`<div class="stack"><div>${button(words.backToEditor, back, "back")}</div>${board}</div>`;
  }

  #play(opponent: Play["opponent"]): void {
    this.#editor.pick({ play: { opponent, elementId: `game-${Date.now()}` } });
    this.#focus(".back");
  }

  #stopPlaying(): void {
    const { rules, tools } = this.#editor;
    if (tools.play?.opponent === "computer" && tools.play.game)
      endTrial(this, tools.play.game, rules);
    this.#editor.pick({ play: undefined });
  }

  /** For when the button that was pressed goes away. */
  async #focus(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}

function solutionView(exercise: Exercise | undefined, { solver }: Words): TemplateResult {
  const sentence = (found: Exercise): unknown => {
    if (found.type === "unsolvable") return solver.unsolvable;
    if (found.type === "unknown") return solver.unknown({ count: found.atLeast });
    return fill(solver.solved, { count: found.moves.length, line: found.line ?? "" });
  };
  return html`<p class=${exercise?.type === "unsolvable" ? "warning" : "muted"} part="solution" role="status">
    ${exercise ? sentence(exercise) : solver.working}
  </p>`;
}

function presetView(editor: Editor, words: Words): TemplateResult {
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

function errorView(editor: Editor, words: Words): TemplateResult {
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
