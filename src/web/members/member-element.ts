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
import fieldStyles from "../base/fields.css";
import { explain } from "../base/language.ts";
import { Identity, type SignIn } from "../base/member-token.ts";
import { textsOf } from "../base/texts.ts";
import { Viewport } from "../base/viewport.ts";
import { Widget } from "../base/widget.ts";

export type MemberWords = MembersWords & { game: GameWords };

/** A widget that shows what a member may see. */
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
  readonly #identity = new Identity(this);
  readonly #viewport = new Viewport(this);

  protected override willUpdate(_changed: PropertyValues): void {
    const { member } = this.#identity;
    if (this.client?.server === this.serverUrl && member?.token === this.member?.token) return;
    this.member = member;
    this.client = new MemberClient(this.serverUrl, member?.token);
  }

  /** A task awaits this before it calls the server, so that a widget out of sight costs no request. */
  protected async inView(signal: AbortSignal): Promise<void> {
    await this.#viewport.reached();
    signal.throwIfAborted();
  }

  protected explain(error: ClientError | null | undefined, words: MemberWords): unknown {
    return error && explain(error, { ...words.game.errors, ...words.errors }, this.locale);
  }
}
