// What each principal may see and do. A new permission is a new entry in RULES.

import { WRONG_TOKEN } from "../../core/tournament/refusals.ts";
import { playerOfToken, type TournamentState } from "../../core/tournament/state.ts";
import { type AccessLevel, admits } from "../../protocol/doors.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Game } from "../../protocol/game.ts";
import { type Member, memberKey, type NewMember } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Participant } from "../../protocol/tournament.ts";
import type { Env } from "../platform/env.ts";
import { checkMayStart, type Listing, readDoors, readLabelDoors } from "./doors.ts";
import { findRoles, groupsOf, isPupil, isSeenBy, type Roles } from "./groups.ts";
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

const NOT_YOUR_GROUP = refuse("forbidden", "That group is not one of yours.", "not-your-group");
const NOT_YOUR_PUPIL = refuse(
  "forbidden",
  "That member is not a pupil of yours.",
  "not-your-pupil",
);

function teaches(who: Principal, group?: string): boolean {
  return groupsOf(who, "teacher").some((each) => each === group);
}

function isPupilOf(who: Principal, roles: Roles = {}): boolean {
  return groupsOf(who, "teacher").some((group) => roles[group] === "pupil");
}

/** A rule that reads the database is asynchronous, and throws while D1 is out. */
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

  /** A backup has everything, so a browser that was left signed in is not enough. */
  "move-club"(who: Principal, env: Env): Verdict {
    if (who.type !== "owner" || !who.bySession) return RULES.administer(who, env);
    return refuse("unauthorized", "A backup needs the owner key itself.", "wrong-key");
  },

  // Groups

  "use-desk"(who: Principal, env: Env): Verdict {
    return groupsOf(who, "teacher").length > 0 ? GRANTED : RULES.administer(who, env);
  },

  teach(who: Principal, group?: string): Verdict {
    return who.type === "owner" || teaches(who, group) ? GRANTED : NOT_YOUR_GROUP;
  },

  attend(who: Principal, group: string): Verdict {
    return groupsOf(who, "pupil").includes(group) ? GRANTED : NOT_YOUR_GROUP;
  },

  /** To see these members' games, to seat them and to enter them. Each is herself, or her pupil. */
  async oversee(who: Principal, db: D1Database, members: readonly string[]): Promise<Verdict> {
    const others = members.filter((member) => !isOwnerOr(who, member));
    if (others.length === 0) return GRANTED;
    if (groupsOf(who, "teacher").length === 0) return NOT_YOUR_PUPIL;
    const roles = await findRoles(db, others);
    return others.every((member) => isPupilOf(who, roles.get(member))) ? GRANTED : NOT_YOUR_PUPIL;
  },

  /** A new card signs its holder in, so a pupil who teaches elsewhere is the owner's to manage. */
  async "manage-member"(who: Principal, db: D1Database, member: string): Promise<Verdict<Roles>> {
    const roles = (await findRoles(db, [member])).get(member) ?? {};
    const isHers = isPupilOf(who, roles) && !Object.values(roles).includes("teacher");
    return who.type === "owner" || isHers ? ok(roles) : NOT_YOUR_PUPIL;
  },

  async "remove-member"(who: Principal, db: D1Database, member: string): Promise<Verdict> {
    const roles: Verdict<Roles> = await RULES["manage-member"](who, db, member);
    if (!roles.ok) return roles;
    if (Object.keys(roles.value).every((group) => RULES.teach(who, group).ok)) return GRANTED;
    const detail = "She is also in a group that is not yours. Take her out of yours instead.";
    return refuse("forbidden", detail, "in-other-group");
  },

  /** To correct or delete a game. A teacher may for two pupils of hers, outside any event. */
  async "rule-on-game"(who: Principal, db: D1Database, game: string): Promise<Verdict> {
    if (who.type === "owner") return GRANTED;
    const { results } = await db
      .prepare(
        `SELECT member FROM member_games JOIN games ON id = game
         WHERE game = ? AND settings ->> 'tournament' IS NULL`,
      )
      .bind(game)
      .all<{ member: string }>();
    const roles = [
      ...(
        await findRoles(
          db,
          results.map(({ member }) => member),
        )
      ).values(),
    ];
    if (roles.filter((each) => isPupilOf(who, each)).length === 2) return GRANTED;
    return refuse("forbidden", "That is not a casual game between your pupils.", "not-your-game");
  },

  /** A known `externalId` gives a card for whoever has it. */
  "set-fields"(who: Principal, { externalId, bot }: Partial<NewMember>): Verdict {
    if (who.type === "owner" || (externalId === undefined && !bot)) return GRANTED;
    return refuse("forbidden", "Only the owner sets `externalId` and `bot`.", "owner-only");
  },

  // Members

  "act-as-member"(who: Principal): Verdict<Member> {
    if (who.type === "member") return ok(who.member);
    if (who.type === "visitor") return missingToken("your member's");
    return refuse("unauthorized", "That is not a member's token.", "wrong-token");
  },

  "open-home"(who: Principal, member: string): Verdict {
    if (who.type === "member" && who.member.id === member) return GRANTED;
    return refuse("unauthorized", "That is not this member's token.", "wrong-token");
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

  async "seat-members"(who: Principal, db: D1Database, members: string[]): Promise<Verdict> {
    const overseen: Verdict = await RULES.oversee(who, db, members);
    if (overseen.ok) return GRANTED;
    const detail =
      "Only the owner, her teacher or that member can give a member a seat. Others can challenge her.";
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

  /** A label is a secret, and a part of a name would let a stranger collect names. */
  "search-loosely"(who: Principal): Verdict {
    return who.type === "owner" ? GRANTED : refuse("forbidden", "`loose` is for the owner.");
  },

  // Tournaments

  /** Its id opens the names of all its players. A player of the game has it already. */
  async "follow-to-tournament"(who: Principal, db: D1Database, game: Game): Promise<Verdict> {
    if (game.you) return GRANTED;
    const members: Verdict = await RULES["see-members"](who, db);
    if (!members.ok) return members;
    const hidden = db.prepare(
      `SELECT 1 FROM tournament_members
       WHERE tournament = ? AND NOT ${isSeenBy(who, "tournament_members.member")}`,
    );
    const hasPupils = await hidden.bind(game.tournament?.id ?? null).first();
    return hasPupils ? membersOnly("Pupils play in that tournament.") : GRANTED;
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
    if (player) return ok(player.id);
    return teaches(who, tournament.settings.group) ? ok("organiser") : WRONG_TOKEN;
  },

  organise(who: Principal, tournament: TournamentState): Verdict {
    const part: Verdict<Participant> = RULES["take-part"](who, tournament);
    if (!part.ok) return part;
    if (part.value === "organiser" || teaches(who, tournament.settings.group)) return GRANTED;
    return refuse("forbidden", "Only the organiser can do that.", "organiser-only");
  },

  async "enrol-member"(who: Principal, db: D1Database, member: string): Promise<Verdict> {
    const overseen: Verdict = await RULES.oversee(who, db, [member]);
    if (overseen.ok) return GRANTED;
    const detail = "Only the owner or her teacher enrols a member. You can enter her by name.";
    return refuse("forbidden", detail, "owner-only");
  },

  /** A group's event is open to that group, and any other to those who are no pupils. */
  "enter-herself"(who: Principal, tournament: TournamentState): Verdict {
    const { group } = tournament.settings;
    const isFor = group ? who.type === "member" && group in who.groups : !isPupil(who);
    const part: Verdict<Participant> = RULES["take-part"](who, tournament);
    return isFor || part.ok ? GRANTED : NOT_YOUR_GROUP;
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
