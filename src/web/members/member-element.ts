import {
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  unsafeCSS,
} from "lit";
import { type GameWords, gameArea } from "#texts/game";
import { type MembersWords, membersArea } from "#texts/members";
import type { ClientError } from "../../client/http.ts";
import { MemberClient } from "../../client/members.ts";
import { SECOND } from "../../protocol/time.ts";
import fieldStyles from "../base/fields.css";
import { explain } from "../base/language.ts";
import { SIGN_IN_EVENT, type SignIn, signInAt } from "../base/member-token.ts";
import { textsOf } from "../base/texts.ts";
import { Viewport } from "../base/viewport.ts";
import { Widget } from "../base/widget.ts";

export type MemberWords = MembersWords & { game: GameWords };

/** A return to the page reads again only after this long. */
const FRESH_FOR = 15 * SECOND;

/**
 * A widget that shows what a member may see. It has no timer. It reads when it comes into view,
 * when she signs in or out, when she returns to the page, and when a game on the page ends.
 */
export abstract class MemberElement extends Widget<MemberWords> {
  static override properties: PropertyDeclarations = {
    memberToken: { attribute: "member-token" },
    client: { state: true },
  };
  static override styles: CSSResultGroup = [Widget.styles, unsafeCSS(fieldStyles)];

  declare memberToken: string | null | undefined;
  /** Replaced when the server or the member changes. Name it in a task's `args`. */
  declare protected client: MemberClient;
  protected member: SignIn | undefined;
  protected override readonly texts = textsOf(membersArea, { game: gameArea });
  readonly #viewport = new Viewport(this);
  #listening = new AbortController();
  #readAt = Infinity;

  /** Reads again. What is shown stays until the answer has come. */
  abstract refresh(): Promise<unknown>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const on = (name: string, listener: (event: Event) => void): void =>
      addEventListener(name, listener, { signal: this.#listening.signal });
    for (const name of [SIGN_IN_EVENT, "storage"]) on(name, () => this.#readSignIn());
    on("visibilitychange", () => {
      if (!document.hidden && Date.now() - this.#readAt > FRESH_FOR) this.refresh();
    });
    on("pageshow", (event) => (event as PageTransitionEvent).persisted && this.refresh());
    // The room needs a moment to store the result and the ratings.
    on("rookery-end", () => setTimeout(() => this.refresh(), 2 * SECOND));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening.abort();
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.#readSignIn();
  }

  /** A task awaits this before it calls the server, so that a widget out of sight costs no request. */
  protected async inView(signal: AbortSignal): Promise<void> {
    await this.#viewport.reached();
    signal.throwIfAborted();
    this.#readAt = Date.now();
  }

  protected explain(error: ClientError | null | undefined, words: MemberWords): unknown {
    return error && explain(error, { ...words.game.errors, ...words.errors }, this.locale);
  }

  #readSignIn(): void {
    const member = signInAt(this.serverUrl, this.memberToken);
    if (this.client?.server === this.serverUrl && member?.token === this.member?.token) return;
    this.member = member;
    this.client = new MemberClient(this.serverUrl, member?.token);
  }
}
