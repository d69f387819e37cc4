import { Task } from "@lit/task";
import { type CSSResultGroup, html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { GroupClient } from "../../client/groups.ts";
import { type ClientError, newToken } from "../../client/http.ts";
import { MemberClient } from "../../client/members.ts";
import { OwnerClient } from "../../client/owner.ts";
import { parseMemberToken } from "../../protocol/members.ts";
import { OWNER_STAND_IN } from "../../protocol/sign-in.ts";
import fieldStyles from "../base/fields.css";
import { button, onSubmit } from "../base/forms.ts";
import { forgetSignIn, signInAt } from "../base/member-token.ts";
import { define, Widget } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import homeworkStyles from "../homework/homework.css";
import rowStyles from "../list/game-row.css";
import rosterStyles from "../roster/roster.css";
import { linkTo } from "../site/shell.ts";
import styles from "./desk.css";
import { deskTexts, explainAtDesk, type Words } from "./desk.ts";
import { keyField, keyIn } from "./owner-key.ts";
import "./session.ts";

const NO_KEY = ["owner-key-unset", "owner-key-too-short"];

/**
 * The owner's desk, and a teacher's, for `/desk` alone. The key is sent once and never stored. A cookie then keeps her
 * signed in, and the page's headers keep other pages from its window.
 */
class DeskElement extends Widget<Words> {
  static override properties = { ownerKey: { state: true }, error: { state: true } };
  static override styles: CSSResultGroup = [
    Widget.styles,
    unsafeCSS(fieldStyles + diagramStyles + rowStyles + rosterStyles + styles + homeworkStyles),
  ];

  /** What her calls are sent with: the stand-in for her cookie, or the key where cookies are blocked. */
  declare private ownerKey: string | undefined;
  declare private error: ClientError | undefined;

  protected override readonly texts = deskTexts;
  readonly #suggestedKey = newToken();
  /** Takes up the session that the browser has, if any. Gives true if the server has no key. */
  readonly #hasNoKey = new Task(this, {
    args: () => [],
    task: async () => {
      const answer = await new OwnerClient(this.serverUrl, OWNER_STAND_IN).checkKey();
      this.ownerKey = answer.ok ? OWNER_STAND_IN : await this.#teacherToken();
      if (!answer.ok && answer.error.code !== "unauthorized") this.error = answer.error;
      return !answer.ok && NO_KEY.includes(answer.error.reason ?? "");
    },
  });

  protected override firstUpdated(): void {
    // Back can bring the desk out of the browser's cache after she has signed out.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#hasNoKey.run());
  }

  protected override content(words: Words): unknown {
    if (this.ownerKey) {
      return html`<rookery-desk-session class="stack" .server=${this.serverUrl} .ownerKey=${this.ownerKey}
        .words=${words} @sign-out=${this.#signOut}></rookery-desk-session>`;
    }
    if (this.#hasNoKey.value === undefined) return html`<p class="muted">${words.game.loading}</p>`;
    return this.#hasNoKey.value ? this.#setKeyView(words) : this.#signInView(words);
  }

  /** A teacher is signed in as the member that she is. */
  async #teacherToken(): Promise<string | undefined> {
    const token = signInAt(this.serverUrl)?.token;
    return token && (await new GroupClient(this.serverUrl, token).list()).ok ? token : undefined;
  }

  #signInView(words: Words): TemplateResult {
    return html`<form class="stack narrow" @submit=${onSubmit((field) => this.#signIn(keyIn(field)))}>
      ${keyField(words)}
      <button class="primary" part="button">${words.members.signIn}</button>
      <p class="error" role="alert">${this.error && explainAtDesk(this.error, words)}</p>
      ${isSecureContext ? nothing : html`<p class="error">${words.key.insecure}</p>`}
      <p class="muted">${words.key.hint}</p>
      <a href=${linkTo("/me")}>${words.groups.teacherSignIn}</a>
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

  async #signIn(key: string): Promise<void> {
    const started = await new OwnerClient(this.serverUrl, key).startSession();
    this.error = started.ok ? undefined : started.error;
    if (!started.ok) return;
    const byCookie = await new OwnerClient(this.serverUrl, OWNER_STAND_IN).checkKey();
    this.ownerKey = byCookie.ok ? OWNER_STAND_IN : key;
  }

  readonly #signOut = async (): Promise<void> => {
    const { serverUrl, ownerKey = "" } = this;
    const client = new OwnerClient(serverUrl, ownerKey);
    this.ownerKey = undefined;
    if (parseMemberToken(ownerKey)) {
      forgetSignIn(serverUrl);
      return void new MemberClient(serverUrl).signOut();
    }
    const ended = await client.endSession();
    if (!ended.ok && ended.error.code !== "unauthorized")
      this.error = { ...ended.error, reason: "still-signed-in" };
  };
}

define("rookery-desk", DeskElement);
