import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Answer, type ClientError, MemberClient, RookeryClient } from "../../client/index.ts";
import type { DeskWords } from "../../text/desk/en.ts";
import type { Locale } from "../../text/locale.ts";
import { button } from "../base/forms.ts";
import { explain } from "../base/language.ts";
import type { Desk, Panel, Question, Section } from "./desk.ts";
import { Dialog } from "./dialog.ts";
import { SECTIONS } from "./sections.ts";

interface Host {
  readonly server: string;
  words(): DeskWords;
  redraw(): void;
  signOut(): void;
}

/** The desk while the owner is signed in: its tabs, its one dialog and its one message. */
export class Session implements Desk {
  readonly server: string;
  readonly ownerKey: string;
  readonly client: RookeryClient;
  readonly members: MemberClient;
  readonly #host: Host;
  /** A panel stays in the page once opened, so that a half-filled form or an import carries on. */
  readonly #panels = new Map<Section, Panel>();
  #section = SECTIONS[0];
  #dialog: Dialog | null = null;
  #message: unknown = null;
  #calls = 0;

  constructor(host: Host, ownerKey: string) {
    this.#host = host;
    this.server = host.server;
    this.ownerKey = ownerKey;
    this.client = new RookeryClient(host.server, { ownerKey });
    this.members = new MemberClient(host.server, ownerKey);
    this.#show(SECTIONS.find(({ id }) => `#${id}` === location.hash) ?? SECTIONS[0]);
  }

  get words(): DeskWords {
    return this.#host.words();
  }

  get locale(): Locale {
    return this.words.game.locale;
  }

  redraw(): void {
    this.#host.redraw();
  }

  say(message: unknown): void {
    this.#message = message;
    this.redraw();
  }

  explain(error: ClientError): unknown {
    return explain(error, this.words.errors, this.locale);
  }

  async run<Value>(call: Answer<Value>): Promise<Value | undefined> {
    this.#calls++;
    this.redraw();
    const answer = await call;
    this.#calls--;
    if (!answer.ok) this.say(html`<span class="error">${this.explain(answer.error)}</span>`);
    // A timer, so that the caller has stored the value by then.
    setTimeout(() => this.redraw());
    return answer.ok ? answer.value : undefined;
  }

  ask(question: Question): Promise<boolean> {
    this.#dialog = new Dialog(this, question);
    this.say(null);
    return this.#dialog.closed;
  }

  close(): void {
    for (const panel of this.#panels.values()) panel.close?.();
  }

  view(): TemplateResult {
    const { words } = this;
    const tab = (section: Section): TemplateResult =>
      html`<button aria-current=${section === this.#section} @click=${() => this.#show(section)}>${section.title(this)}</button>`;
    return html`<div class="stack">
      <nav class="wrap" aria-label=${words.sections}>
        ${SECTIONS.map(tab)} ${button(words.members.signOut, this.#host.signOut, "quiet")}
      </nav>
      ${[...this.#panels].map(
        ([section, panel]) =>
          html`<section class="stack" aria-label=${section.title(this)} ?hidden=${section !== this.#section}>${panel.view()}</section>`,
      )}
      <div class="message" role="status">${
        this.#message
          ? html`<p class="grow">${this.#message}</p>${button(words.close, () => this.say(null))}`
          : this.#calls > 0
            ? html`<p>${words.members.loading}</p>`
            : nothing
      }</div>
      ${keyed(this.#dialog, this.#dialog?.view())}
    </div>`;
  }

  #show(section: Section): void {
    const panel = this.#panels.get(section) ?? section.open(this);
    this.#panels.set(section, panel);
    this.#section = section;
    history.replaceState(history.state, "", `#${section.id}`);
    this.say(null);
    panel.refresh();
  }
}
