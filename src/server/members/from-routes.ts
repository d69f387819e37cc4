// The changes that the owner or a teacher makes in D1 alone. No outbox carries them, so the request
// itself tells the homes that are open.
import type { MiddlewareHandler } from "hono";
import type { AppEnv } from "../platform/env.ts";
import { withDatabase } from "../platform/outages.ts";
import { tellMembers } from "./news.ts";

/** For each such request, the query for the members whom it concerns. `?1` is the id in its path. */
const CONCERNED: [request: RegExp, members: string][] = [
  [/^DELETE \/v1\/games\/(\w+)$/, "SELECT member FROM member_games WHERE game = ?1"],
  [
    /^DELETE \/v1\/tournaments\/(\w+)$/,
    `SELECT member FROM tournament_members WHERE tournament = ?1
     UNION SELECT member FROM open_homes, tournaments WHERE id = ?1 AND summary ->> 'entriesOpen'`,
  ],
  [
    /^(?:POST|DELETE) \/v1\/groups\/(\w+)(?:\/move)?$/,
    "SELECT member FROM group_members WHERE group_id = ?1",
  ],
  [
    /^(?:PUT|DELETE) \/v1(?:\/groups\/\w+)?\/members\/(\w+)$/,
    `SELECT ?1 UNION SELECT opponent FROM challenges WHERE challenger = ?1
     UNION SELECT challenger FROM challenges WHERE opponent = ?1`,
  ],
];

export const tellHomes: MiddlewareHandler<AppEnv> = async (c, next) => {
  const request = `${c.req.method} ${c.req.path}`;
  const [pattern, sql] = CONCERNED.find(([each]) => each.test(request)) ?? [];
  if (!pattern || !sql) return await next();
  // Beforehand, since a deletion takes these rows with it.
  const query = c.env.DB.prepare(sql).bind(pattern.exec(request)?.[1]);
  const members = await withDatabase(() => query.raw<[string]>());
  await next();
  if (c.res.ok && members.ok) await tellMembers(c.env, members.value.flat());
};
