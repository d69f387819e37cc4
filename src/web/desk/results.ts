import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { newToken } from "../../client/http.ts";
import { COLORS, type Color, type Score } from "../../protocol/chess.ts";
import {
  type Member,
  type NewResult,
  parseMemberToken,
  type RecordedResult,
} from "../../protocol/members.ts";
import { button, textOf } from "../base/forms.ts";
import { fill } from "../base/language.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { ratingText } from "../members/match-form.ts";
import { Panel, type Section } from "./desk.ts";
import { deleteGame, setResult } from "./game-actions.ts";
import { readOwnMembers } from "./member-actions.ts";

const CHOICES: readonly NewResult["result"][] = ["1-0", "1/2-1/2", "0-1"];

function today(): string {
  // Swedish writes a date as ISO does, and this is the local day.
  return new Date().toLocaleDateString("sv");
}

/** An evening's games on real boards, entered one after another. */
class ResultsPanel extends Panel {
  static override properties = { players: { state: true }, entered: { state: true } };

  declare private players: Partial<Record<Color, string>>;
  /** The latest first. */
  declare private entered: readonly RecordedResult[];
  #playedOn = today();
  /** Stays until a result is in, so that trying again after a lost answer cannot count it twice. */
  #key = newToken();
  #isSending = false;
  readonly #members = new Task(this, {
    args: () => [this.visits],
    task: async () => {
      const page = await this.desk.run(readOwnMembers(this.desk));
      return page.ok ? page.value.items.filter(({ bot }) => !bot) : undefined;
    },
  });

  constructor() {
    super();
    this.players = {};
  }

  /** Her results outlast a reload, so that she can see where she had got to. Another teacher cannot. */
  get #storageName(): string {
    return `desk:results:${parseMemberToken(this.desk.ownerKey)?.id ?? "owner"}`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.entered = readStorage<RecordedResult[]>("tab", this.#storageName) ?? [];
  }

  /** She has signed out, and the next person at this browser must not read the names. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    writeStorage("tab", this.#storageName, null);
  }

  protected override render(): unknown {
    const members = this.#members.value;
    const words = this.words.results;
    if (!members) return nothing;
    if (members.length < 2) return html`<p class="muted">${words.needsMembers}</p>`;
    const setDate = (event: Event): void => {
      this.#playedOn = textOf(event);
    };
    return html`<p class="muted">${words.hint}</p>
      <div class="fields">${COLORS.map((color) => this.#playerField(color, members))}</div>
      <div class="scores" role="group" aria-label=${this.words.games.result}>
        ${CHOICES.map((result) => button(this.#resultName(result), () => this.#send(result), "primary"))}
      </div>
      <label><span class="caption">${words.playedOn}</span>
        <input class="input" type="date" max=${today()} .value=${this.#playedOn} @input=${setDate} /></label>
      ${this.entered.length > 0 ? html`<h2 class="title">${words.entered({ count: this.entered.length })}</h2>` : nothing}
      <ul class="items">${this.entered.map((each) => this.#row(each))}</ul>`;
  }

  #playerField(color: Color, members: readonly Member[]): TemplateResult {
    const choose = (event: Event): void => {
      this.players = { ...this.players, [color]: textOf(event) };
    };
    const chosen = this.players[color] ?? "";
    return html`<label class="grow"><span class="caption">${this.words.game.colors[color]}</span>
      <select part="input" name=${color} @change=${choose}>
        <option value="" .selected=${live(chosen === "")}></option>
        ${members.map(({ id, name }) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`)}
      </select></label>`;
  }

  /** In words, since 1-0 can be read either way where text runs from the right. */
  #resultName(score: Score): string {
    const { results, game } = this.words;
    const names = { "1-0": results.whiteWon, "0-1": results.blackWon, "1/2-1/2": results.draw };
    return score === "*" ? game.unfinished : names[score];
  }

  #row(entry: RecordedResult): TemplateResult {
    const { desk, words } = this;
    const { game } = entry;
    const replace = (changed?: RecordedResult): void =>
      this.#keep(this.entered.flatMap((each) => (each === entry ? (changed ?? []) : each)));
    const correct = (): void =>
      setResult(desk, game, async ({ result }) => {
        const [white, black] = await Promise.all(
          COLORS.map((color) => desk.members.get(entry[color].id)),
        );
        const ratings = white.ok && black.ok && { white: white.value, black: black.value };
        replace({ ...entry, ...ratings, game: { ...game, result } });
      });
    const side = (color: Color): TemplateResult =>
      html`<span class="side ${color}"><bdi>${entry[color].name}</bdi>
        <span class="muted">${ratingText(entry[color].rating, words.members)}</span></span>`;
    return html`<li class="entry">
      <span class="grow">${COLORS.map(side)} ${this.#resultName(game.result?.score ?? "*")}</span>
      <div class="wrap actions">
        ${button(words.results.correct, correct)}
        ${button(words.delete, () => deleteGame(desk, game, () => replace()))}
      </div>
    </li>`;
  }

  #keep(entered: readonly RecordedResult[]): void {
    this.entered = entered;
    writeStorage("tab", this.#storageName, entered);
  }

  async #send(result: NewResult["result"]): Promise<void> {
    const { desk } = this;
    const { white, black } = this.players;
    const words = this.words.results;
    if (this.#isSending) return;
    if (!white || !black || white === black) return desk.say(words.choose);
    this.#isSending = true;
    const request = { white, black, result, playedOn: this.#playedOn || undefined, key: this.#key };
    const recorded = await desk.run(desk.members.recordResult(request));
    this.#isSending = false;
    if (!recorded.ok) return;
    this.#key = newToken();
    this.players = {};
    this.#keep([recorded.value, ...this.entered]);
    desk.say(
      fill(words.saved, { white: recorded.value.white.name, black: recorded.value.black.name }),
    );
  }
}

export const RESULTS: Section = {
  id: "results",
  title: (words) => words.results.title,
  panel: ResultsPanel,
  forTeachers: true,
};
