// What the desk's tabs are made of, and what they are given.
import { LitElement, type PropertyDeclarations } from "lit";
import { deskArea } from "#texts/desk";
import { gameArea } from "#texts/game";
import { groupsArea } from "#texts/groups";
import { homeworkArea } from "#texts/homework";
import { membersArea } from "#texts/members";
import { numbersArea } from "#texts/numbers";
import { organiserArea } from "#texts/organiser";
import { rosterArea } from "#texts/roster";
import { studyArea } from "#texts/study";
import { tournamentArea } from "#texts/tournament";
import type {
  Answer,
  ClientError,
  GroupClient,
  MemberClient,
  RookeryClient,
} from "../../client/index.ts";
import type { Member } from "../../protocol/members.ts";
import { explain } from "../base/language.ts";
import { textsOf } from "../base/texts.ts";

export const deskTexts = textsOf(deskArea, {
  game: gameArea,
  groups: groupsArea,
  homework: homeworkArea,
  members: membersArea,
  numbers: numbersArea,
  organiser: organiserArea,
  roster: rosterArea,
  study: studyArea,
  tournament: tournamentArea,
});
export type Words = Awaited<ReturnType<typeof deskTexts>>;

export function explainAtDesk(error: ClientError, words: Words): unknown {
  const { game, members, organiser, roster } = words;
  const messages = {
    ...game.errors,
    ...members.errors,
    ...organiser.errors,
    ...roster.errors,
    ...words.errors,
    ...words.groups.errors,
    ...words.homework.errors,
  };
  // In English the server's own sentence says more, since it names the field.
  if (words.locale === "en") messages["invalid-request"] = "";
  return explain(error, messages, words.locale);
}

/** The text in a form's field of this name. */
export type Field = (name: string) => string;

/** A modal form. It stays open, with the refusal, until `act` succeeds or the owner cancels. */
export interface Question<Value = unknown> {
  readonly title: unknown;
  /** It is drawn again whenever a field changes. At first every field reads as empty. */
  body?(field: Field): unknown;
  /** The label of the button that acts. */
  readonly action: string;
  readonly isDestructive?: boolean;
  /** `report` shows how far a long job has got. */
  act(field: Field, more: { form: HTMLFormElement; report(progress: string): void }): Answer<Value>;
  /** Called once the form has closed, if `act` succeeded. */
  done?(value: Value): void;
}

/** A secret link that has just been made. The server cannot show it again. */
export interface NewLink {
  /** Whose it is: a member's id, or a game's with a colour. Her next link takes its place. */
  readonly key: string;
  readonly name: string;
  /** For a bot, its bare token. */
  readonly url: string;
  /** A member can type it in place of opening the link. */
  readonly code?: string;
  /** The id of the tab that shows it. */
  readonly tab: string;
  /** Whether the owner has copied or printed it. */
  readonly isKept?: boolean;
}

/** What a tab is given, once the owner or a teacher has signed in. */
export interface Desk {
  readonly server: string;
  /** False for a teacher, whose token is then in `ownerKey`. */
  readonly isOwner: boolean;
  /** Keep it out of storage, attributes and addresses, which other pages can read. */
  readonly ownerKey: string;
  readonly client: RookeryClient;
  readonly members: MemberClient;
  readonly groups: GroupClient;
  readonly words: Words;
  links: readonly NewLink[];
  /** Shows these at the top of the tab that is open. */
  showLinks(links: readonly Omit<NewLink, "tab">[]): void;
  /** Shows a message at the foot of the screen, until the owner does something else. */
  say(message: unknown): void;
  /** Shows that a call is under way, and then its refusal if it gets one. */
  run<Value>(call: Answer<Value>): Answer<Value>;
  ask<Value>(question: Question<Value>): void;
  /** Whose games the Games tab shows, if one member's. */
  gamesOf: Pick<Member, "id" | "name"> | undefined;
  open(tab: string): void;
}

/** The base of the desk's inner elements, which take their styles from `<rookery-desk>`. */
export class DeskPart extends LitElement {
  static override properties: PropertyDeclarations = { words: { attribute: false } };

  declare words: Words;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A tab's contents. It stays in the page once opened, so a half-filled form or an import carries on. */
export class Panel extends DeskPart {
  static override properties: PropertyDeclarations = { visits: { attribute: false } };

  declare desk: Desk;
  /** Rises each time that the owner comes to the tab. Name it in a task's `args` to read again. */
  declare visits: number;

  /** Says what she would lose by leaving the desk now, if anything. */
  get unsavedWork(): string | undefined {
    return undefined;
  }
}

/** One tab of the desk. To add one, list it in sections.ts. */
export interface Section {
  /** Its address is `/desk#id`. */
  readonly id: string;
  title(words: Words): string;
  readonly panel: typeof Panel;
  /** Few clubs need it, so its tab stands back. */
  readonly isRare?: boolean;
  /** Whether a teacher gets it too. */
  readonly forTeachers?: true;
}
