import type { Answer, ClientError, MemberClient, RookeryClient } from "../../client/index.ts";
import type { DeskWords } from "../../text/desk/en.ts";
import type { Locale } from "../../text/locale.ts";

/** A modal form. It stays open, with the refusal, until `act` succeeds or the owner cancels. */
export interface Question {
  readonly title: unknown;
  readonly body?: () => unknown;
  /** The label of the button that acts. */
  readonly action: string;
  readonly isDestructive?: boolean;
  act(field: (name: string) => string): Answer<unknown>;
}

/** What a section is given, once the owner has signed in. */
export interface Desk {
  readonly server: string;
  /** Keep it out of storage, attributes and addresses, which other pages can read. */
  readonly ownerKey: string;
  readonly client: RookeryClient;
  readonly members: MemberClient;
  readonly locale: Locale;
  readonly words: DeskWords;
  redraw(): void;
  /** Shows a message at the foot of the screen. */
  say(message: unknown): void;
  explain(error: ClientError): unknown;
  /** Waits for a call, shows its refusal if it gets one, and redraws. */
  run<Value>(call: Answer<Value>): Promise<Value | undefined>;
  /** Resolves to whether it was done. */
  ask(question: Question): Promise<boolean>;
}

export interface Panel {
  view(): unknown;
  /** Called each time that the owner comes to it. */
  refresh(): void;
  /** Called when she signs out, to stop any work that would go on with her key. */
  close?(): void;
}

/** One tab of the desk. To add one, list it in sections.ts. */
export interface Section {
  /** Its address is `/desk#id`. */
  readonly id: string;
  title(desk: Desk): string;
  open(desk: Desk): Panel;
}
