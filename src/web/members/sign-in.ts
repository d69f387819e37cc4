import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import type { ClientError } from "../../client/http.ts";
import { MemberClient } from "../../client/members.ts";
import { parseMemberToken } from "../../protocol/members.ts";
import { parseCode } from "../../protocol/sign-in.ts";
import { checkField } from "../base/fields.ts";
import { onSubmit } from "../base/forms.ts";
import { forgetSignIn, keepSignIn, storedToken } from "../base/member-token.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import type { Widget } from "../base/widget.ts";
import type { MemberWords } from "./member-element.ts";

/** Once someone has said that this device is shared, a link too signs in for one visit only. */
const IS_SHARED = "member:shared-device";

/** The token in a link, even one that a chat has broken into lines or put in a sentence. */
function tokenIn(text: string): string | undefined {
  const token = /member_[\da-f_]{73}/.exec(text.replace(/\s/g, ""))?.[0];
  return token && parseMemberToken(token) ? token : undefined;
}

/** Signs a member in, by her link or her code, and out. Nothing is replaced until the server has agreed. */
export class SignInForm implements ReactiveController {
  /** Why the latest code or link was refused. */
  error: ClientError | undefined;
  /** While the link in the page's address is being checked, it is not known whose home to show. */
  isReadingLink = false;
  /** How many sign-ins this page has seen. Two by cookie look alike, though the first was revoked. */
  count = 0;
  /** Of a link that has just been opened, while she can still say that the device is shared. */
  #linkToken: string | undefined;
  #isBusy = false;
  readonly #host: Widget<unknown>;

  constructor(host: Widget<unknown>) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    for (const name of ["hashchange", "online"]) addEventListener(name, this.#takeLink);
    void this.#takeLink().then(() => this.#moveToCookie());
  }

  hostDisconnected(): void {
    for (const name of ["hashchange", "online"]) removeEventListener(name, this.#takeLink);
  }

  view(words: MemberWords): TemplateResult {
    const submit = onSubmit((field) => void this.#submit(field("code"), field("visit") !== ""));
    return html`<form class="stack" part="form" @submit=${submit}>
      <label><span class="caption">${words.link}</span>
        <input class="input" part="input" name="code" dir="ltr" required autocomplete="off"
          autocapitalize="characters" autocorrect="off" spellcheck="false" placeholder="XXXX-XXXX-XXXX" /></label>
      ${checkField("visit", words.visitOnly, this.#isShared)}
      <button class="primary" part="button" aria-disabled=${this.#isBusy}>${words.signIn}</button>
      <p class="muted">${words.linkHint}</p>
    </form>`;
  }

  /** A link signs her in without a question, so the choice comes after it. */
  choiceView(member: string, words: MemberWords): unknown {
    const token = this.#linkToken;
    // The choice signs in with the link again, and someone else may have signed in since.
    if (!token || parseMemberToken(token)?.id !== member) return nothing;
    const choose = ({ target }: Event): unknown =>
      this.#signIn({ token }, (target as HTMLInputElement).checked);
    return html`<div @change=${choose}>${checkField("visit", words.visitOnly, this.#isShared)}</div>`;
  }

  signOut(): void {
    const server = this.#host.serverUrl;
    this.#linkToken = this.error = undefined;
    forgetSignIn(server);
    if (server === origin) void new MemberClient(server).signOut();
  }

  get #isShared(): boolean {
    return readStorage<boolean>("browser", IS_SHARED) ?? false;
  }

  async #submit(typed: string, isVisit: boolean): Promise<void> {
    if (this.#isBusy) return;
    const [token, code] = [tokenIn(typed), parseCode(typed)];
    if (token) await this.#signIn({ token }, isVisit);
    else if (code) await this.#signIn({ code }, isVisit);
    else this.#refuse(/member_|\/me\b/.test(typed) ? "not-a-link" : "not-a-code");
  }

  /** Takes the token out of the page's address, unless it could not be checked or could not be kept. */
  readonly #takeLink = async (): Promise<void> => {
    const token = tokenIn(location.hash);
    if (!token) {
      if (location.hash.startsWith("#token=member")) this.#refuse("not-a-link");
      return;
    }
    this.isReadingLink = true;
    const isKept = await this.#signIn({ token }, this.#isShared);
    this.isReadingLink = false;
    this.#linkToken = this.error ? undefined : token;
    if (isKept || this.error?.code === "unauthorized")
      history.replaceState(history.state, "", location.pathname + location.search);
    this.#host.requestUpdate();
  };

  /** An earlier release kept the sign-in in local storage on the server's own pages too. */
  async #moveToCookie(): Promise<void> {
    const server = this.#host.serverUrl;
    const token =
      server === origin && !storedToken(server, "tab") && storedToken(server, "browser");
    if (token && (await new MemberClient(server).signIn({ token })).ok)
      keepSignIn(server, token, "browser");
  }

  /** Whether she is signed in, and will still be after a reload. */
  async #signIn(card: { token: string } | { code: string }, isVisit: boolean): Promise<boolean> {
    const server = this.#host.serverUrl;
    this.#isBusy = true;
    this.error = undefined;
    this.#host.requestUpdate();
    const answer = await new MemberClient(server).signIn({ ...card, remember: !isVisit });
    this.#isBusy = false;
    this.#host.requestUpdate();
    if (!answer.ok) {
      const isOldCard = "code" in card && answer.error.code === "unauthorized";
      this.error = isOldCard ? { ...answer.error, reason: "wrong-code" } : answer.error;
      return false;
    }
    this.count++;
    // Whoever was remembered here is signed out, as the server has done with her cookie.
    if (isVisit) writeStorage("browser", `member:${server}`, null);
    writeStorage("browser", IS_SHARED, isVisit || null);
    return keepSignIn(server, answer.value.token, isVisit ? "tab" : "browser");
  }

  #refuse(reason: "not-a-link" | "not-a-code"): void {
    this.error = { code: "unauthorized", reason, detail: "" };
    this.#host.requestUpdate();
  }
}
