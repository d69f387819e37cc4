import { type CSSResultGroup, html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { type ClientError, newToken } from "../../client/http.ts";
import { OwnerClient } from "../../client/owner.ts";
import type { DeskWords } from "../../text/desk/en.ts";
import type { Locale } from "../../text/locale.ts";
import fieldStyles from "../base/fields.css";
import { button, onSubmit } from "../base/forms.ts";
import { explain } from "../base/language.ts";
import { define, Widget } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import rowStyles from "../list/game-row.css";
import styles from "./desk.css";
import { Session } from "./session.ts";

const NO_KEY = ["owner-key-unset", "owner-key-too-short"];

/**
 * The owner's desk, for `/desk` alone. Every kind of storage is shared with the origin's other
 * pages, so the key is only in memory, and the page's headers keep those pages from its window.
 */
class DeskElement extends Widget<DeskWords> {
  static override styles: CSSResultGroup = [
    Widget.styles,
    unsafeCSS(fieldStyles + diagramStyles + rowStyles + styles),
  ];

  #session: Session | null = null;
  #error: ClientError | null = null;
  #hasNoKey = false;
  readonly #suggestedKey = newToken();

  protected override firstUpdated(): void {
    // The back button would otherwise bring the desk back signed in.
    addEventListener("pagehide", this.#signOut);
    this.#checkServer();
  }

  protected override importWords(locale: Locale): Promise<{ WORDS: DeskWords }> {
    return import(`../../text/desk/${locale}.ts`);
  }

  protected override content(words: DeskWords): unknown {
    if (this.#session) return this.#session.view();
    return this.#hasNoKey ? this.#setKeyView(words) : this.#signInView(words);
  }

  /** The field is not of type `password`: a browser would offer that to the origin's other pages. */
  #signInView(words: DeskWords): TemplateResult {
    return html`<form class="stack narrow" @submit=${onSubmit((field) => this.#signIn(field("key"), words))}>
      <label><span class="caption">${words.key.label}</span>
        <input class="input secret" name="key" dir="ltr" required autocomplete="off" autocapitalize="off" spellcheck="false" /></label>
      <button class="primary">${words.members.signIn}</button>
      <p class="error" role="alert">${this.#error && explain(this.#error, words.errors, this.locale)}</p>
      ${isSecureContext ? nothing : html`<p class="error">${words.key.insecure}</p>`}
      <p class="muted">${words.key.hint}</p>
    </form>`;
  }

  #setKeyView({ key }: DeskWords): TemplateResult {
    return html`<div class="stack narrow">
      <h2 class="title">${key.unset}</h2>
      <p>${key.choose}</p>
      <code dir="ltr">${this.#suggestedKey}</code>
      <p>${key.dashboard}</p>
      <p>${key.terminal}</p>
      <code dir="ltr">npm run wrangler -- secret put OWNER_KEY</code>
      ${button(key.checkAgain, () => this.#checkServer(), "primary")}
    </div>`;
  }

  async #checkServer(): Promise<void> {
    const answer = await new OwnerClient(this.serverUrl).checkKey();
    this.#hasNoKey = !answer.ok && NO_KEY.includes(answer.error.reason ?? "");
    this.requestUpdate();
  }

  async #signIn(typed: string, words: DeskWords): Promise<void> {
    // The line of a `.dev.vars` file is often pasted whole.
    const key = typed.replace(/^OWNER_KEY\s*=\s*(["']?)(.*)\1$/, "$2");
    const server = this.serverUrl;
    const answer = await new OwnerClient(server, key).checkKey();
    this.#error = answer.ok ? null : answer.error;
    const redraw = (): void => this.requestUpdate();
    const host = { server, redraw, words: () => this.words ?? words, signOut: this.#signOut };
    if (answer.ok) this.#session = new Session(host, key);
    redraw();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
  }

  readonly #signOut = (): void => {
    this.#session?.close();
    this.#session = null;
    this.requestUpdate();
  };
}

define("rookery-desk", DeskElement);
