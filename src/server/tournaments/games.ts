// What a game's room tells its tournament.
import type { GameState } from "../../core/game/state.ts";
import { viewPosition } from "../../core/tournament/view.ts";
import type { Env } from "../platform/env.ts";
import type { Delivery } from "../platform/outbox.ts";

/** How the game ended, and again after each correction. */
export function toTournament(game: GameState, env: Env): Delivery[] {
  const { result, settings, seq, updatedAt } = game;
  const id = settings.tournament?.id;
  if (!id || !result) return [];
  const send = (): Promise<void> =>
    env.TOURNAMENTS.getByName(id).hearResult(
      result,
      viewPosition(game, updatedAt),
      game.endedAt ?? updatedAt,
    );
  return [{ to: "tournament", seq, dueAt: updatedAt, send }];
}

/** A move, for those who watch the boards. Answers whether anyone still does. */
export async function relayMove(game: GameState, env: Env): Promise<boolean> {
  const id = game.settings.tournament?.id;
  if (!id) return false;
  return await env.TOURNAMENTS.getByName(id).hearMove(viewPosition(game, game.updatedAt));
}

export async function keepsGame({ id, settings }: GameState, env: Env): Promise<boolean> {
  return (
    !settings.tournament || (await env.TOURNAMENTS.getByName(settings.tournament.id).keepsGame(id))
  );
}

/** So that its board keeps no dead id. */
export async function loseGame({ id, settings }: GameState, env: Env): Promise<void> {
  if (settings.tournament) await env.TOURNAMENTS.getByName(settings.tournament.id).hearDeletion(id);
}
