import { startOf } from "./core/game/start.ts";
import { VARIANTS } from "./protocol/chess.ts";
import { LICHESS_PATH } from "./protocol/lichess.ts";
import { app } from "./server/app.ts";
import { servePage } from "./server/club/pages.ts";
import { GameRoom as Room } from "./server/games/room/game-room.ts";
import { toMembers } from "./server/members/from-rooms.ts";
import { hearTournament } from "./server/members/news.ts";
import type { Env } from "./server/platform/env.ts";
import { keepsGame, loseGame, relayMove, toTournament } from "./server/tournaments/games.ts";
import { TournamentHall as Hall } from "./server/tournaments/hall.ts";
import { toWebhooks } from "./server/webhooks/games.ts";
import { graphemes } from "./text/graphemes.ts";

export { Backups } from "./server/backup/backups.ts";
export { HomeworkMarker } from "./server/homework/marker.ts";
export { LichessStreams } from "./server/lichess/streams.ts";
export { MemberInbox } from "./server/members/inbox/inbox.ts";
export { Registrar } from "./server/members/registrar.ts";

/** A game's room, with the features that hear from it. */
export class GameRoom extends Room {
  constructor(ctx: DurableObjectState, env: Env) {
    const background = [toWebhooks, toTournament];
    super(ctx, env, {
      prompt: [toMembers],
      background,
      tournament: { relayMove, keepsGame, loseGame },
    });
  }
}

export class TournamentHall extends Hall {
  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env, hearTournament);
  }
}

// Start-up has a second of CPU, and a free request only 10 ms. Setting up a game compiles
// its rule tables, and the engine's code with them.
for (const variant of VARIANTS) startOf(variant, undefined, 0);
// The first name that is not ASCII would otherwise load the Unicode data that splits it.
graphemes("é");

export default {
  async fetch(request, env, context) {
    const { pathname } = new URL(request.url);
    const isApi = /^\/v1(\/|$)/.test(pathname) || LICHESS_PATH.test(pathname);
    const page = isApi ? undefined : await servePage(request, env);
    return page ?? (await app.fetch(request, env, context));
  },
} satisfies ExportedHandler<Env>;
