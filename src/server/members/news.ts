// Every change to a member's challenges or games passes through one of these two functions.
import type { GameRecord } from "../../core/game/state.ts";
import { viewGame } from "../../core/game/view.ts";
import type { Challenge } from "../../protocol/members.ts";
import type { RoomEnv } from "../games/room/game-room.ts";
import { type ChallengeRow, markStarted, viewChallenges } from "./challenge-rows.ts";
import { seatStatements } from "./games.ts";
import { rateGame } from "./ratings.ts";
import { withStreams } from "./streams.ts";

/** A game with a member was made, joined, ended or corrected. Its room calls this until it succeeds. */
export async function gameChanged(env: RoomEnv, game: GameRecord): Promise<void> {
  await env.DB.batch([...seatStatements(env.DB, game), markStarted(env.DB, game.id)]);
  await rateGame(env.DB, game);
  const { moves: _, ...board } = viewGame(game);
  const told = await withStreams(env, (streams) => streams.gameChanged(board));
  if (!told.ok) throw new Error(told.error.detail);
}

/** Makes, answers or cancels a challenge. Null if `write`, which returns the row, changed none. */
export async function changeChallenge(
  env: RoomEnv,
  write: D1PreparedStatement,
): Promise<Challenge | null> {
  const { results } = await write.all<ChallengeRow>();
  const [challenge = null] = await viewChallenges(env.DB, results);
  // If this fails, so have the streams, and a stream that opens again is told what is waiting.
  if (challenge) await withStreams(env, (streams) => streams.challengeChanged(challenge));
  return challenge;
}
