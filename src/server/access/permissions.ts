// What each principal may see and do. A new permission is a new entry in RULES.

import { WRONG_TOKEN } from "../../core/tournament/refusals.ts";
import { playerOfToken, type TournamentState } from "../../core/tournament/state.ts";
import { type AccessLevel, admits } from "../../protocol/doors.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Game } from "../../protocol/game.ts";
import { type Member, memberKey } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Participant } from "../../protocol/tournament.ts";
import type { Env } from "../platform/env.ts";
import { checkMayStart, type Listing, readDoors, readLabelDoors } from "./doors.ts";
import { ownerKeyOf, type Principal } from "./principal.ts";

type Verdict<Grant = void> = Result<Grant, Refusal>;

const GRANTED = ok(undefined);

function membersOnly(detail: string): Verdict<never> {
  return refuse("unauthorized", detail, "members-only");
}

function missingToken(which: string): Verdict<never> {
  const detail = `Send ${which} token in the header \`Authorization: Bearer <token>\`.`;
  return refuse("unauthorized", detail, "missing-token");
}

/** How the owner's doors see a principal. */
export function levelOf({ type }: Principal): AccessLevel {
  if (type === "owner") return "owner";
  return type === "member" ? "members" : "anyone";
}

function isInsider(who: Principal): boolean {
  return admits("members", levelOf(who));
}

function isOwnerOr(who: Principal, member: string): boolean {
  return who.type === "owner" || (who.type === "member" && who.member.id === member);
}

/** A rule that reads the doors is asynchronous, and throws while D1 is out. */
const RULES = {
  administer(who: Principal, env: Env): Verdict {
    if (who.type === "owner") return GRANTED;
    const key = ownerKeyOf(env);
    if (!key.ok) return key;
    const advice = "Send the owner key in the header `Authorization: Bearer <key>`.";
    return who.type === "visitor"
      ? refuse("unauthorized", advice, "missing-key")
      : refuse("unauthorized", "That is not this server's owner key.", "wrong-key");
  },

  // Members

  "act-as-member"(who: Principal): Verdict<Member> {
    if (who.type === "member") return ok(who.member);
    if (who.type === "visitor") return missingToken("your member's");
    return refuse("unauthorized", "That is not a member's token.", "wrong-token");
  },

  async "see-members"(who: Principal, db: D1Database, onlyBots?: boolean): Promise<Verdict> {
    if (isInsider(who)) return GRANTED;
    const { publicMembers, publicBots } = await readDoors(db);
    if (publicMembers || (onlyBots && publicBots)) return GRANTED;
    return membersOnly("Only members can see the members. Send a member's token or the owner key.");
  },

  "see-external-id"(who: Principal, member: string): Verdict {
    return isOwnerOr(who, member) ? GRANTED : refuse("forbidden", "That is hers and the owner's.");
  },

  "see-if-online"(who: Principal, member: Member): Verdict {
    return member.bot || isInsider(who) ? GRANTED : membersOnly("Only members see who is online.");
  },

  async "see-online-bots"(who: Principal, db: D1Database): Promise<Verdict> {
    const isShown = isInsider(who) || (await readDoors(db)).publicBots;
    return isShown ? GRANTED : membersOnly("The owner does not show the bots.");
  },

  /** A visitor gets the same answer for a member who is no bot as for an id that is nobody's. */
  async challenge(who: Principal, db: D1Database, opponent?: Member): Promise<Verdict> {
    if (who.type === "member" || (opponent?.bot && (await readDoors(db)).publicBots))
      return GRANTED;
    return membersOnly(
      "Without a member's token, you can challenge only a bot that the owner shows.",
    );
  },

  // Games

  "start-game"(who: Principal, db: D1Database, game: Listing): Promise<Verdict> {
    return checkMayStart(db, levelOf(who), game);
  },

  "seat-member"(who: Principal, member: string): Verdict {
    if (isOwnerOr(who, member)) return GRANTED;
    const detail =
      "Only the owner or that member can give a member a seat. Others can challenge her.";
    return refuse(who.type === "member" ? "forbidden" : "unauthorized", detail, "not-your-seat");
  },

  /** Grants the key under which a game or a challenge would have stored her seat. */
  play(who: Principal): Verdict<string> {
    if (who.type === "token") return ok(who.hash);
    if (who.type === "member") return ok(memberKey(who.member.id));
    if (who.type === "visitor") return missingToken("your seat");
    return refuse("unauthorized", "The owner key has no seat in any game.", "wrong-token");
  },

  /** A mistyped key is refused, or the owner would take a list without unlisted games for complete. */
  "search-games"(who: Principal, env: Env): Verdict {
    return who.type === "token" ? RULES.administer(who, env) : GRANTED;
  },

  /** Grants `casual` to a stranger who may have guessed the label: no imports, and no events' games. */
  async "list-unlisted"(
    who: Principal,
    db: D1Database,
    label?: string,
  ): Promise<Verdict<"all" | "casual">> {
    if (who.type === "owner") return ok("all");
    const doors = label === undefined ? undefined : await readLabelDoors(db, label);
    if (!doors || !admits(doors.listUnlisted, levelOf(who)))
      return refuse("forbidden", "That label is closed.");
    return ok(doors.listImports || isInsider(who) ? "all" : "casual");
  },

  "list-games-of"(who: Principal, member: string): Verdict {
    return isOwnerOr(who, member) ? GRANTED : refuse("forbidden", "Those are another's games.");
  },

  /** A label is a secret, and a part of a name would let a stranger collect names. */
  "search-loosely"(who: Principal): Verdict {
    return who.type === "owner" ? GRANTED : refuse("forbidden", "`loose` is for the owner.");
  },

  // Tournaments

  /** Its id opens the names of all its players. A player of the game has it already. */
  async "follow-to-tournament"(who: Principal, db: D1Database, game: Game): Promise<Verdict> {
    return game.you ? GRANTED : await RULES["see-members"](who, db);
  },

  /** Grants her part in it. The owner may do all that the organiser may. */
  "take-part"(who: Principal, tournament: TournamentState): Verdict<Participant> {
    if (who.type === "visitor") return missingToken("the organiser's");
    if (who.type === "owner") return ok("organiser");
    if (who.type === "token" && who.hash === tournament.organiserHash) return ok("organiser");
    const player =
      who.type === "member"
        ? tournament.players.find(({ member }) => member?.id === who.member.id)
        : playerOfToken(tournament, who.hash);
    return player ? ok(player.id) : WRONG_TOKEN;
  },

  organise(who: Principal, tournament: TournamentState): Verdict {
    const part: Verdict<Participant> = RULES["take-part"](who, tournament);
    if (!part.ok) return part;
    if (part.value === "organiser") return GRANTED;
    return refuse("forbidden", "Only the organiser can do that.", "organiser-only");
  },

  "enrol-member"(who: Principal): Verdict {
    if (who.type === "owner") return GRANTED;
    const detail = "Only the owner enrols members. Send the owner key, or enter her by name.";
    return refuse("forbidden", detail, "owner-only");
  },
};

type Rules = typeof RULES;
type Action = keyof Rules;
type Subject<A extends Action> =
  Parameters<Rules[A]> extends [Principal, ...infer Rest] ? Rest : never;

/** Whether a principal may do something, and if not, the refusal to answer with. */
export function permit<A extends Action>(
  who: Principal,
  action: A,
  ...subject: Subject<A>
): ReturnType<Rules[A]> {
  const rules: { [B in Action]: (who: Principal, ...rest: Subject<B>) => ReturnType<Rules[B]> } =
    RULES;
  return rules[action](who, ...subject);
}
