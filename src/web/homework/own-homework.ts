import { Task } from "@lit/task";
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { GameWords } from "#texts/game";
import { gameArea } from "#texts/game";
import { type HomeworkWords, homeworkArea } from "#texts/homework";
import { HomeworkClient } from "../../client/homework.ts";
import type { Answer, ClientError } from "../../client/http.ts";
import type { Homework, HomeworkAttempt, OwnHomework } from "../../protocol/homework.ts";
import { ok } from "../../protocol/result.ts";
import { SECOND } from "../../protocol/time.ts";
import fieldStyles from "../base/fields.css";
import { button } from "../base/forms.ts";
import { explain, joined } from "../base/language.ts";
import type { SignIn } from "../base/member-token.ts";
import { importOnce } from "../base/on-demand.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { textsOf } from "../base/texts.ts";
import { define, Widget } from "../base/widget.ts";
import { dueText } from "./due.ts";
import styles from "./own-homework.css";
import { UnsentAttempts } from "./unsent.ts";
import type { Work } from "./work.ts";

const loadWork = importOnce(() => import("./work.ts"));

const RETRY_AFTER = 30 * SECOND;

type Words = HomeworkWords & { readonly game: GameWords };

/** The part of a member's home that lists her homework, and in which she does it. Each member needs a new one. */
class OwnHomeworkWidget extends Widget<Words> {
  static override properties: PropertyDeclarations = {
    news: { attribute: false },
    opened: { state: true },
    sets: { state: true },
    sending: { state: true },
  };
  static override styles: CSSResultGroup = [Widget.styles, unsafeCSS(fieldStyles + styles)];

  declare member: SignIn;
  /** The list is read again whenever this changes, as when news may have been missed. */
  declare news: unknown;
  /** The id of the set that she is working on. */
  declare private opened: string | null;
  declare private sets: readonly OwnHomework[] | undefined;
  /** How the sending of her attempts stands, while any is unsent. */
  declare private sending: "busy" | "failed" | undefined;

  protected override readonly texts = textsOf(homeworkArea, { game: gameArea });
  #retry: ReturnType<typeof setTimeout> | undefined;

  readonly #list = new Task(this, {
    args: () => [this.news, this.opened, !this.opened && this.sending === "busy"] as const,
    task: ([, opened, isSending]) => (opened || isSending ? undefined : this.#client.listOwn()),
    onComplete: (answer) => {
      if (answer?.ok) this.sets = answer.value.homework;
    },
  });

  readonly #work = new Task(this, {
    args: () => [this.opened] as const,
    task: ([id]) => (id ? this.#load(id) : undefined),
  });

  get #client(): HomeworkClient {
    return new HomeworkClient(this.serverUrl, this.member.token);
  }

  get #unsent(): UnsentAttempts {
    return new UnsentAttempts(this.serverUrl, this.member.id);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.opened = readStorage("tab", `homework:${this.member.id}`);
    addEventListener("online", this.#send);
    addEventListener("rookery-changed", this.#hear);
    this.#send();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("online", this.#send);
    removeEventListener("rookery-changed", this.#hear);
    clearTimeout(this.#retry);
  }

  readonly #hear = (event: Event): void => {
    if ((event as CustomEvent).detail.topic === "homework") this.#list.run();
  };

  readonly #send = async (): Promise<void> => {
    if (this.sending === "busy" || this.#unsent.all.length === 0) return;
    clearTimeout(this.#retry);
    this.sending = "busy";
    const isSent = await this.#unsent.send(this.#client);
    this.sending = isSent ? undefined : "failed";
    if (!isSent && this.isConnected) this.#retry = setTimeout(this.#send, RETRY_AFTER);
  };

  async #load(id: string): Answer<{ set: Homework; work: Work }> {
    // Read first: an attempt that is sent meanwhile may be missing from the server's answer.
    const unsent = this.#unsent.all.flatMap(({ set, attempt }) => (set === id ? attempt : []));
    const [set, { Work }] = await Promise.all([this.#client.get(id), loadWork()]);
    if (!set.ok) return set;
    const send = (attempt: HomeworkAttempt): void => {
      this.#unsent.add(id, attempt);
      this.#send();
    };
    return ok({ set: set.value, work: new Work(set.value, unsent, send) });
  }

  async #open(id: string | null): Promise<void> {
    this.opened = id;
    writeStorage("tab", `homework:${this.member.id}`, id);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>("h2")?.focus({ preventScroll: true });
    this.renderRoot.querySelector("section")?.scrollIntoView({ block: id ? "start" : "nearest" });
  }

  protected override content(words: Words): unknown {
    const view = this.opened ? this.#workView(words) : this.#listView(words);
    const waits =
      this.sending === "failed" && html`<p class="muted" role="status">${words.own.unsent}</p>`;
    return view === nothing
      ? nothing
      : html`<section class="stack" part="homework">${view}${waits || nothing}</section>`;
  }

  #listView(words: Words): unknown {
    const { sets = [] } = this;
    const answer = this.#list.value;
    if (answer?.ok === false && !this.sets)
      return errorView(answer.error, words, () => this.#list.run());
    if (sets.length === 0) return nothing;
    const row = ({
      id,
      title,
      due,
      solved,
      finished,
      puzzleCount: count,
    }: OwnHomework): unknown => {
      const label =
        finished === count ? words.own.again : finished > 0 ? words.own.goOn : words.own.start;
      return html`<li class="row">
        <p class="grow"><b><bdi>${title}</bdi></b><br />
          <span class="muted">${joined(words.locale, [words.solvedOf({ solved, count }), dueText(due, words)])}</span></p>
        ${button(html`${label}<span class="unseen">: ${title}</span>`, () => this.#open(id), finished < count ? "primary" : "")}
      </li>`;
    };
    const isDone = (set: OwnHomework): boolean => set.finished === set.puzzleCount;
    const done = sets.filter(isDone);
    return html`<h2 class="title" tabindex="-1">${words.title}</h2>
      <ul class="items">${sets.filter((set) => !isDone(set)).map(row)}</ul>
      ${done.length > 0 ? html`<details><summary>${words.own.finished({ count: done.length })}</summary><ul class="items">${done.map(row)}</ul></details>` : nothing}`;
  }

  #workView(words: Words): unknown {
    const heading = (title: string): unknown => html`<div class="wrap">
      <h2 class="title grow" tabindex="-1"><bdi>${title}</bdi></h2>${button(words.back, () => this.#open(null))}
    </div>`;
    const answer = this.#work.value;
    if (answer?.ok === false)
      return [heading(words.title), errorView(answer.error, words, () => this.#work.run())];
    if (!answer)
      return [heading(words.title), html`<p class="muted" role="status">${words.game.loading}</p>`];
    const { set, work } = answer.value;
    const score = { solved: work.solvedCount, count: set.puzzleCount };
    return [
      heading(set.title),
      keyed(
        work,
        html`<rookery-puzzle server=${this.serverUrl} .progress=${work}>${set.puzzles}</rookery-puzzle>`,
      ),
      work.isFinished
        ? html`<p class="done" role="status">${words.own.allDone(score)}</p>`
        : nothing,
    ];
  }
}

function errorView(error: ClientError, words: Words, again: () => void): unknown {
  return html`<p class="error" role="alert">${explain(error, { ...words.game.errors, ...words.errors }, words.locale)}</p>
    ${button(words.game.tryAgain, again)}`;
}

define("rookery-homework", OwnHomeworkWidget);
