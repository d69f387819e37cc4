// Every change to a member's challenges or games passes through this file.

import { hasMember } from "../../core/game/seats.ts";
import { eventsAfter, type GameRecord, type GameState } from "../../core/game/state.ts";
import { viewGame, withoutMoves } from "../../core/game/view.ts";
import type { Challenge } from "../../protocol/members.ts";
import type { Env } from "../platform/env.ts";
import type { Delivery, Outbox } from "../platform/outbox.ts";
import { rateGame } from "../ratings/rate.ts";
import { type ChallengeRow, markStarted, viewChallenges } from "./challenge-rows.ts";
import { seatStatements } from "./games.ts";
import { withStreams } from "./streams.ts";

const MEMBERS = "members";

/** What a room owes: which games each member has, and her rating. For moves, `/v1/me` asks it. */
export function toMembers(game: GameState, env: Env, outbox: Outbox): Delivery[] {
  if (!hasMember(game.seats)) return [];
  const news = eventsAfter(game, outbox.confirmed(MEMBERS)).findLast(
    (event) => event.type === "created" || event.type === "join" || "result" in event,
  );
  if (!news) return [];
  // Use the sequence number of the event that caused this, not the game's latest. D1 treats a lower
  // number as done, so two tries under different numbers could each leave the rating to the other.
  const seq = game.seq - (game.events.length - 1 - game.events.lastIndexOf(news));
  const send = (): Promise<void> => gameChanged(env, { ...game, seq });
  return [{ to: MEMBERS, seq, dueAt: news.at, send }];
}

/** A game with a member was made, joined, ended or corrected. Its room calls this until it succeeds. */
export async function gameChanged(env: Env, game: GameRecord): Promise<void> {
  await env.DB.batch([...seatStatements(env.DB, game), markStarted(env.DB, game.id)]);
  await rateGame(env.DB, game);
  const board = withoutMoves(viewGame(game));
  const told = await withStreams(env, (streams) => streams.gameChanged(board));
  if (!told.ok) throw new Error(told.error.detail);
}

/** Makes, answers or cancels a challenge. Null if `write`, which returns the row, changed none. */
export async function changeChallenge(
  env: Env,
  write: D1PreparedStatement,
): Promise<Challenge | null> {
  const { results } = await write.all<ChallengeRow>();
  const [challenge = null] = await viewChallenges(env.DB, results);
  // If this fails, so have the streams, and a stream that opens again is told what is waiting.
  if (challenge) await withStreams(env, (streams) => streams.challengeChanged(challenge));
  return challenge;
}
