import { startOf } from "./core/game/start.ts";
import { VARIANTS } from "./protocol/chess.ts";
import { app } from "./server/app.ts";
import type { Env } from "./server/platform/env.ts";
import { graphemes } from "./text/graphemes.ts";

export { GameRoom } from "./server/games/room/game-room.ts";
export { LichessStreams } from "./server/lichess/streams.ts";
export { TournamentHall } from "./server/tournaments/hall.ts";

// Start-up has a second of CPU, and a free request only 10 ms. Setting up a game compiles
// its rule tables, and the engine's code with them.
for (const variant of VARIANTS) startOf(variant, undefined, 0);
// The first name that is not ASCII would otherwise load the Unicode data that splits it.
graphemes("é");

export default { fetch: app.fetch } satisfies ExportedHandler<Env>;
