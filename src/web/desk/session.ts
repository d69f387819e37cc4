import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";
import {
  type Answer,
  type ClientError,
  GroupClient,
  MemberClient,
  RookeryClient,
} from "../../client/index.ts";
import { parseMemberToken } from "../../protocol/members.ts";
import { button } from "../base/forms.ts";
import { define } from "../base/widget.ts";
import {
  type Desk,
  DeskPart,
  explainAtDesk,
  type NewLink,
  type Panel,
  type Question,
  type Section,
} from "./desk.ts";
import "./dialog.ts";
import type { Dialog } from "./dialog.ts";
import { linksView, unsavedLinks } from "./links.ts";
import { SECTIONS } from "./sections.ts";

for (const { id, panel } of SECTIONS) define(`rookery-desk-${id}`, panel);

/** The desk while the owner is signed in: its tabs, new links, dialog and message. It fires `sign-out`. */
class Session extends DeskPart implements Desk {
  static override properties = {
    links: { state: true },
    tab: { state: true },
    visits: { state: true },
    question: { state: true },
    message: { state: true },
    error: { state: true },
    calls: { state: true },
  };

  declare server: string;
  declare ownerKey: string;
  declare gamesOf: Desk["gamesOf"];
  declare links: readonly NewLink[];
  declare private tab: string;
  /** How often each tab has been opened, by its id. */
  declare private visits: Readonly<Record<string, number>>;
  declare private question: Question | undefined;
  declare private message: unknown;
  declare private error: ClientError | undefined;
  /** How many calls are under way. */
  declare private calls: number;

  constructor() {
    super();
    this.links = [];
    this.visits = {};
    this.calls = 0;
  }

  get isOwner(): boolean {
    return !parseMemberToken(this.ownerKey);
  }

  get #sections(): Section[] {
    return SECTIONS.filter(({ forTeachers }) => forTeachers || this.isOwner);
  }

  get #dialog(): Dialog | null {
    return this.querySelector("rookery-desk-dialog");
  }

  get groups(): GroupClient {
    return new GroupClient(this.server, this.ownerKey);
  }

  get client(): RookeryClient {
    return new RookeryClient(this.server, { ownerKey: this.ownerKey });
  }

  get members(): MemberClient {
    return new MemberClient(this.server, this.ownerKey);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#followAddress();
    addEventListener("popstate", this.#followAddress);
    addEventListener("beforeunload", this.#warnOfLoss);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("popstate", this.#followAddress);
    removeEventListener("beforeunload", this.#warnOfLoss);
  }

  showLinks(links: readonly Omit<NewLink, "tab">[]): void {
    const others = this.links.filter(({ key }) => !links.some((link) => link.key === key));
    this.links = [...others, ...links.map((link) => ({ ...link, tab: this.tab }))];
    scrollTo({ top: 0 });
  }

  say(message: unknown): void {
    this.message = message;
    this.error = undefined;
  }

  async run<Value>(call: Answer<Value>): Answer<Value> {
    this.error = undefined;
    this.calls++;
    const answer = await call;
    this.calls--;
    if (!answer.ok) this.error = answer.error;
    return answer;
  }

  ask<Value>(question: Question<Value>): void {
    this.question ??= question;
    this.say(null);
  }

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
  }

  protected override render(): TemplateResult {
    const { words, question } = this;
    const choose = (id: string): void => {
      // Whose games were last shown is forgotten, since she may have been renamed or erased since.
      this.gamesOf = undefined;
      this.open(id);
    };
    const tab = ({ id, title, isRare }: Section): TemplateResult =>
      html`<button class=${isRare ? "rare" : ""} aria-current=${id === this.tab} @click=${() => choose(id)}>${title(words)}</button>`;
    const close = (): void => {
      this.question = undefined;
    };
    const dialog = html`<rookery-desk-dialog .words=${words} .question=${question} @closed=${close}></rookery-desk-dialog>`;
    return html`<nav class="wrap" aria-label=${words.sections}>
        ${this.#sections.map(tab)} ${button(words.members.signOut, () => this.#signOut(), "quiet")}
      </nav>
      ${SECTIONS.map((section) => (this.visits[section.id] ? this.#panelView(section) : nothing))}
      <div class="message" role="status">${this.#messageView()}</div>
      ${question ? keyed(question, dialog) : nothing}`;
  }

  #panelView({ id, title }: Section): TemplateResult {
    const tag = unsafeStatic(`rookery-desk-${id}`);
    return html`<section class="stack" aria-label=${title(this.words)} ?hidden=${id !== this.tab}
      @input=${() => this.say(null)}>
      ${linksView(this, id)}
      ${staticHtml`<${tag} class="stack panel" .desk=${this} .words=${this.words} .visits=${this.visits[id]}></${tag}>`}
    </section>`;
  }

  #messageView(): unknown {
    const { words, error } = this;
    const hasNewLinks = this.links.some(({ tab, isKept }) => tab === this.tab && !isKept);
    const message = error
      ? html`<span class="error">${explainAtDesk(error, words)}</span>`
      : this.message;
    if (message)
      return html`<p class="grow">${message}</p>${button(words.close, () => this.say(null))}`;
    if (this.calls > 0) return html`<p>${words.game.loading}</p>`;
    // The links' own box says so to the eye.
    return hasNewLinks ? html`<span class="unseen">${words.links.made}</span>` : nothing;
  }

  /** Each tab is an entry in the browser's history, so that Back returns to the last one. */
  open(id: string): void {
    if (id !== this.tab) history.pushState(history.state, "", `#${id}`);
    this.#show(id);
  }

  readonly #followAddress = (): void => {
    if (this.#dialog) {
      // Back leaves the open form, and not the tab behind it.
      history.pushState(history.state, "", `#${this.tab}`);
      this.#dialog.leave();
      return;
    }
    const named = this.#sections.find(({ id }) => `#${id}` === location.hash);
    this.#show(named?.id ?? (this.isOwner ? SECTIONS[0].id : "groups"));
  };

  #show(id: string): void {
    this.tab = id;
    this.visits = { ...this.visits, [id]: (this.visits[id] ?? 0) + 1 };
    this.say(null);
  }

  #unsavedWork(): string[] {
    const panels = [...this.querySelectorAll<Panel>(".panel")];
    const losses = [
      unsavedLinks(this.links, this.words),
      ...panels.map((each) => each.unsavedWork),
    ];
    return losses.filter((loss) => loss !== undefined);
  }

  readonly #warnOfLoss = (event: Event): void => {
    if (this.#dialog?.hasUnsavedWork || this.#unsavedWork().length > 0) event.preventDefault();
  };

  #signOut(): void {
    const losses = this.#unsavedWork();
    if (losses.length > 0 && !confirm([...losses, this.words.goOn].join("\n"))) return;
    this.dispatchEvent(new Event("sign-out"));
  }
}

define("rookery-desk-session", Session);
