import { initialState, Task } from "@lit/task";
import { html, type TemplateResult } from "lit";
import type { NumbersWords } from "#texts/numbers";
import { type Answer, requestJson } from "../../client/http.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { ok } from "../../protocol/result.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { onSubmit } from "../base/forms.ts";
import { fill } from "../base/language.ts";
import { define } from "../base/widget.ts";
import { outcomeOf, Tool } from "./tool.ts";

type Field = "firstName" | "lastName" | "square";
type Entry = Record<Field, string>;
interface Nickname {
  readonly nickname: string;
  readonly square: string;
  readonly valid: boolean;
}

/** `<rookery-nickname>`: names in, nickname and move message out. */
class NicknameWidget extends Tool {
  static override properties = { entry: { state: true } };

  declare private entry: Entry | undefined;
  readonly #lookUp = new Task(this, {
    args: () => [this.entry],
    task: ([entry]) => (entry ? lookUp(this.serverUrl, entry) : initialState),
  });

  protected override content(words: NumbersWords): unknown {
    const labels = words.nickname;
    const input = (name: Field): TemplateResult => html`<label class="grow">
      <span class="caption">${labels[name]}</span>
      <input class="input" part="input" name=${name} maxlength=${LIMITS.nameCharacters} autocomplete="off" />
    </label>`;
    const { value, error } = outcomeOf(this.#lookUp);
    const { nickname = "", square, valid } = value ?? {};
    const message = square && fill(valid ? labels.moved : labels.attempted, { nickname, square });
    return html`<form class="stack" @submit=${onSubmit((field) => this.#show(field))}>
      <div class="row">${input("firstName")}${input("lastName")}</div>
      <div class="row">${input("square")}<button class="primary" part="button">${labels.show}</button></div>
      ${this.errorLine(words, error)}
      <div class=${nickname ? "result" : "unseen"} part="result" role="status">
        <p class="big"><bdi>${nickname}</bdi></p>
        <p>${message}</p>
      </div>
    </form>`;
  }

  #show(field: (name: Field) => string): void {
    const [firstName, lastName] = [field("firstName"), field("lastName")];
    const isWhole = firstName && lastName;
    this.entry = isWhole ? { firstName, lastName, square: field("square") } : undefined;
    this.mistake = isWhole ? undefined : (words) => words.nickname.missing;
  }
}

async function lookUp(server: string, { square: typed, ...query }: Entry): Answer<Nickname> {
  const named = await requestJson<{ nickname: string }>(server, { path: "/v1/nickname", query });
  if (!named.ok) return named;
  const square = toAsciiDigits(typed);
  const call = { path: "/v1/move-message", query: { ...query, square } };
  const moved = square ? await requestJson<{ valid: boolean }>(server, call) : ok({ valid: false });
  if (!moved.ok) return moved;
  const { valid } = moved.value;
  return ok({ ...named.value, valid, square: valid ? square.toUpperCase() : typed });
}

define("rookery-nickname", NicknameWidget);
