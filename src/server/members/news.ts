// How anything reaches a member: store the change in D1, and then tell her inbox.
import type { Refusal } from "../../protocol/errors.ts";
import type { Challenge, GameWithoutMoves } from "../../protocol/members.ts";
import type { Result } from "../../protocol/result.ts";
import type { Env } from "../platform/env.ts";
import { withObject } from "../platform/outages.ts";
import { report } from "../platform/report.ts";
import { membersWithOpenHomes } from "./inbox/open-homes.ts";

export type News =
  | { readonly type: "game"; readonly game: GameWithoutMoves }
  | { readonly type: "challenge"; readonly challenge: Challenge }
  /** Any other change to her home, such as a new name or rating. */
  | { readonly type: "home" }
  /** A change to something that her pages read for themselves. They are given the topic. */
  | { readonly type: "changed"; readonly topic: string };

type Inbox = ReturnType<Env["INBOXES"]["getByName"]>;

/** Every call to an inbox is safe to repeat. */
export function withInbox<Value>(
  env: Env,
  member: string,
  call: (inbox: Inbox) => Promise<Value>,
): Promise<Result<Value, Refusal>> {
  return withObject("inbox", member, () => call(env.INBOXES.getByName(member)), true);
}

/** For an outbox: it throws unless all of them have been told. */
export async function deliverNews(env: Env, members: readonly string[], news: News): Promise<void> {
  const calls = [...new Set(members)].map((id) => env.INBOXES.getByName(id).hear(news));
  // A Worker that answered at the first failure would cut the other calls short.
  await Promise.allSettled(calls);
  await Promise.all(calls);
}

/**
 * For a route, after a change that calls for no push. Only those whose page is open are told. It
 * never throws: the change is stored, and a page that missed it catches up with its next news.
 */
export async function tellMembers(
  env: Env,
  members: readonly string[] | "all",
  news: News = { type: "home" },
): Promise<void> {
  try {
    await deliverNews(env, await membersWithOpenHomes(env.DB, members), news);
  } catch (error) {
    report("Telling members of a change failed", undefined, error);
  }
}

/** What a tournament's outbox carries. */
export async function hearTournament(
  env: Env,
  members: readonly string[],
  concernsAll = false,
): Promise<void> {
  const others = concernsAll ? await membersWithOpenHomes(env.DB, "all") : [];
  await deliverNews(env, [...members, ...others], { type: "home" });
}

/** Those of the members who have their home open now. */
export async function membersPresent(env: Env, members: readonly string[]): Promise<string[]> {
  const listed = await membersWithOpenHomes(env.DB, members);
  const answers = await Promise.all(
    listed.map((id) => withInbox<boolean>(env, id, (inbox) => inbox.isPresent())),
  );
  return listed.filter((_, index) => answers[index].ok && answers[index].value);
}
