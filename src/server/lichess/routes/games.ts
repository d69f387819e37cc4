// The Board API and the Bot API, which differ only in their prefix.
import type { Context } from "hono";
import { parseMove } from "../../../core/chess/index.ts";
import type { DrawClaimOnLeaver } from "../../../core/game/leaving.ts";
import { replay } from "../../../core/game/replay.ts";
import { opposite } from "../../../protocol/chess.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import type { Command, Game } from "../../../protocol/game.ts";
import { memberKey } from "../../../protocol/members.ts";
import type { CommandAnswer } from "../../../protocol/requests.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { memberOnly } from "../../access/credentials.ts";
import { atGame, readGame, refuseArchived } from "../../games/rooms.ts";
import type { AppEnv } from "../../platform/env.ts";
import { routeGroup } from "../../platform/route.ts";
import { answer, DONE, openStream } from "./shared.ts";

type Outcome = Promise<Result<object, Refusal>>;

function read(c: Context<AppEnv>): Promise<Result<Game, Refusal>> {
  return readGame(c.env, c.req.param("id") ?? "", memberKey(c.var.member.id));
}

export async function run(c: Context<AppEnv>, command: Command | DrawClaimOnLeaver): Outcome {
  const key = memberKey(c.var.member.id);
  const done = await atGame<CommandAnswer>(c.env, c.req.param("id") ?? "", {
    repeatable: false,
    live: (room) => room.command(key, command, undefined, true),
    archived: (game) => refuseArchived(game, key),
  });
  return done.ok ? ok(DONE) : done;
}

function isHerLastMove(game: Game, text: string): boolean {
  const index = game.ply - (game.turn === game.you ? 2 : 1);
  if (index < 0) return false;
  const move = parseMove(replay(game)[index], text);
  return move.ok && move.value.uci === game.moves[index].uci;
}

/**
 * These moves carry no `seq`. The room recognises a quick repeat. A later one is refused as illegal,
 * and only then is it worth asking whether it was one.
 */
async function move(c: Context<AppEnv>, text: string, claim: boolean): Outcome {
  const played = await run(c, { type: "move", move: text, claim });
  if (played.ok || played.error.code === "unavailable") return played;
  const game = await read(c);
  return game.ok && isHerLastMove(game.value, text) ? ok(DONE) : played;
}

/** A move would decline the opponent's offer, so agreeing to one takes its place. */
async function moveOfferingDraw(c: Context<AppEnv>, text: string): Outcome {
  const game = await read(c);
  if (!game.ok) return game;
  const { offers, you } = game.value;
  if (you && offers.draw === opposite(you)) return await run(c, { type: "draw" });
  const played = await move(c, text, true);
  // The move stands even if the offer is refused, as it is once the game is over.
  if (played.ok) await run(c, { type: "draw" });
  return played;
}

async function offerOrClaimDraw(c: Context<AppEnv>): Outcome {
  const game = await read(c);
  return game.ok ? await run(c, { type: game.value.claimable ? "claim" : "draw" }) : game;
}

const isYes = (word: string | undefined): boolean => /^(yes|true|1)$/i.test(word ?? "");
const CHOICE = ":choice{(?:yes|no|true|false)}";

export const gameRoutes = routeGroup();

gameRoutes.get("/stream/:id", memberOnly, (c) => openStream(c, { game: c.req.param("id") }));

gameRoutes.post("/:id/move/:move", memberOnly, (c) => {
  const text = c.req.param("move");
  const offersDraw = isYes(c.req.query("offeringDraw"));
  return answer(() => (offersDraw ? moveOfferingDraw(c, text) : move(c, text, false)));
});

for (const type of ["abort", "resign", "claim-victory"] as const) {
  gameRoutes.post(`/:id/${type}`, memberOnly, (c) => answer(() => run(c, { type })));
}
// As berserk spells it.
gameRoutes.post("/:id/claim-victory/", memberOnly, (c) =>
  answer(() => run(c, { type: "claim-victory" })),
);

gameRoutes.post("/:id/claim-draw", memberOnly, (c) =>
  answer(() => run(c, { type: "claim-victory", takesDraw: true })),
);

gameRoutes.post(`/:id/draw/${CHOICE}`, memberOnly, (c) =>
  answer(() =>
    isYes(c.req.param("choice")) ? offerOrClaimDraw(c) : run(c, { type: "draw", decline: true }),
  ),
);

gameRoutes.post(`/:id/takeback/${CHOICE}`, memberOnly, (c) =>
  answer(() => run(c, { type: "takeback", decline: !isYes(c.req.param("choice")) })),
);

// There is no chat. But lichess-bot greets before its first move, and never moves if that fails.
gameRoutes.post("/:id/chat", memberOnly, (c) => c.json(DONE));
gameRoutes.get("/:id/chat", memberOnly, (c) => c.json([]));
