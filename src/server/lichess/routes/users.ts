import type { Context } from "hono";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import { STREAM_LIMITS } from "../../../protocol/lichess.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { anyCaller, memberOnly } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import { principalOf } from "../../access/principal.ts";
import { unfinishedGames } from "../../members/rooms.ts";
import { visibleBots } from "../../members/routes/bots.ts";
import { findByHandles } from "../../members/store.ts";
import { onlineMembers } from "../../members/streams.ts";
import type { AppEnv } from "../../platform/env.ts";
import { problem } from "../../platform/problem.ts";
import { routeGroup } from "../../platform/route.ts";
import { jsonLine, NDJSON_HEADERS } from "../line-stream.ts";
import { accountOf, userOf } from "../terms.ts";
import { isPlayable, membersIn, ownGame } from "../views.ts";
import { answer, openStream, smallBody } from "./shared.ts";

function splitList(text: string, limit: number, what: string): Result<string[], Refusal> {
  const items = [...new Set(text.split(",").map((item) => item.trim()))].filter(Boolean);
  if (items.length <= limit) return ok(items);
  return refuse("invalid-request", `Ask about at most ${limit} ${what} at once.`);
}

/** Lichess's `nb`. */
function firstFew<Item>(c: Context, items: Item[]): Item[] {
  const count = Number(c.req.query("nb"));
  return count > 0 ? items.slice(0, count) : items;
}

async function testToken(
  c: Context<AppEnv>,
  token: string,
): Promise<Result<object | null, Refusal>> {
  const caller = await principalOf(c.env, token);
  if (!caller.ok && caller.error.code === "unavailable") return caller;
  const member = caller.ok ? permit(caller.value, "act-as-member") : caller;
  if (!member.ok) return ok(null);
  const scopes = `${member.value.bot ? "bot" : "board"}:play,challenge:read,challenge:write`;
  return ok({ userId: userOf(member.value).id, scopes });
}

export const userRoutes = routeGroup();

userRoutes.post("/api/token/test", smallBody, (c) =>
  answer(async () => {
    const tokens = splitList(await c.req.text(), STREAM_LIMITS.tokens, "tokens");
    if (!tokens.ok) return tokens;
    const tested = new Map<string, object | null>();
    for (const token of tokens.value) {
      const found = await testToken(c, token);
      if (!found.ok) return found;
      tested.set(token, found.value);
    }
    return ok(Object.fromEntries(tested));
  }),
);

userRoutes.get("/api/account", memberOnly, (c) => c.json(accountOf(c.var.member)));

userRoutes.get("/api/account/playing", memberOnly, (c) =>
  answer(async () => {
    const unfinished = await unfinishedGames(c.env, c.var.member.id);
    if (!unfinished.ok) return unfinished;
    const games = firstFew(c, unfinished.value.filter(isPlayable));
    const members = await membersIn(c.env.DB, games);
    return ok({ nowPlaying: games.map((game) => ownGame(game, game.you, members)) });
  }),
);

userRoutes.get("/api/stream/event", memberOnly, (c) => openStream(c));

userRoutes.get("/api/users/status", anyCaller, (c) =>
  answer(async () => {
    const handles = splitList(c.req.query("ids") ?? "", STREAM_LIMITS.users, "users");
    if (!handles.ok) return handles;
    const members = await findByHandles(c.env.DB, c.var.caller, handles.value);
    const shown = members.filter((each) => permit(c.var.caller, "see-if-online", each).ok);
    const online = await onlineMembers(c.env);
    if (!online.ok) return online;
    return ok(shown.map((each) => ({ ...userOf(each), online: online.value.includes(each.id) })));
  }),
);

userRoutes.get("/api/bot/online", anyCaller, async (c) => {
  const bots = await visibleBots(c);
  if (!bots.ok) return problem(bots.error);
  const lines = firstFew(c, bots.value).map((bot) => jsonLine(accountOf(bot)));
  return c.body(lines.join(""), 200, NDJSON_HEADERS);
});
