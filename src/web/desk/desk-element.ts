import { Task } from "@lit/task";
import { type CSSResultGroup, html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { type ClientError, newToken } from "../../client/http.ts";
import { OwnerClient } from "../../client/owner.ts";
import fieldStyles from "../base/fields.css";
import { button, onSubmit } from "../base/forms.ts";
import { define, Widget } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import rowStyles from "../list/game-row.css";
import rosterStyles from "../roster/roster.css";
import styles from "./desk.css";
import { deskTexts, explainAtDesk, type Words } from "./desk.ts";
import "./session.ts";

const NO_KEY = ["owner-key-unset", "owner-key-too-short"];

/**
 * The owner's desk, for `/desk` alone. Every kind of storage is shared with the origin's other
 * pages, so the key is only in memory, and the page's headers keep those pages from its window.
 */
class DeskElement extends Widget<Words> {
  static override properties = { ownerKey: { state: true }, error: { state: true } };
  static override styles: CSSResultGroup = [
    Widget.styles,
    unsafeCSS(fieldStyles + diagramStyles + rowStyles + rosterStyles + styles),
  ];

  /** Set once the server has accepted it. */
  declare private ownerKey: string | undefined;
  declare private error: ClientError | undefined;

  protected override readonly texts = deskTexts;
  readonly #suggestedKey = newToken();
  readonly #hasNoKey = new Task(this, {
    args: () => [],
    task: async () => {
      const answer = await new OwnerClient(this.serverUrl).checkKey();
      return !answer.ok && NO_KEY.includes(answer.error.reason ?? "");
    },
  });

  protected override firstUpdated(): void {
    // The back button would otherwise bring the desk back signed in.
    addEventListener("pagehide", this.#signOut);
  }

  protected override content(words: Words): unknown {
    if (!this.ownerKey)
      return this.#hasNoKey.value ? this.#setKeyView(words) : this.#signInView(words);
    return html`<rookery-desk-session class="stack" .server=${this.serverUrl} .ownerKey=${this.ownerKey}
      .words=${words} @sign-out=${this.#signOut}></rookery-desk-session>`;
  }

  /** The field is not of type `password`: a browser would offer that to the origin's other pages. */
  #signInView(words: Words): TemplateResult {
    return html`<form class="stack narrow" @submit=${onSubmit((field) => this.#signIn(field("key")))}>
      <label><span class="caption">${words.key.label}</span>
        <input class="input secret" name="key" dir="ltr" required autocomplete="off" autocapitalize="off" spellcheck="false" /></label>
      <button class="primary" part="button">${words.members.signIn}</button>
      <p class="error" role="alert">${this.error && explainAtDesk(this.error, words)}</p>
      ${isSecureContext ? nothing : html`<p class="error">${words.key.insecure}</p>`}
      <p class="muted">${words.key.hint}</p>
    </form>`;
  }

  #setKeyView({ key }: Words): TemplateResult {
    return html`<div class="stack narrow">
      <h2 class="title">${key.unset}</h2>
      <p>${key.choose}</p>
      <code dir="ltr">${this.#suggestedKey}</code>
      <p>${key.dashboard}</p>
      <p>${key.terminal}</p>
      <code dir="ltr">npm run wrangler -- secret put OWNER_KEY</code>
      ${button(key.checkAgain, () => this.#hasNoKey.run(), "primary")}
    </div>`;
  }

  async #signIn(typed: string): Promise<void> {
    // The line of a `.dev.vars` file is often pasted whole.
    const key = typed.replace(/^OWNER_KEY\s*=\s*(["']?)(.*)\1$/, "$2");
    const answer = await new OwnerClient(this.serverUrl, key).checkKey();
    this.error = answer.ok ? undefined : answer.error;
    if (answer.ok) this.ownerKey = key;
  }

  readonly #signOut = (): void => {
    this.ownerKey = undefined;
  };
}

define("rookery-desk", DeskElement);
