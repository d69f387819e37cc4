import type { Context, TypedResponse } from "hono";
import type { TournamentCommand } from "../../core/tournament/decide.ts";
import { NO_SUCH_TOURNAMENT } from "../../core/tournament/refusals.ts";
import type { Refusal } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Tournament } from "../../protocol/tournament.ts";
import { bearerOf } from "../access/credentials.ts";
import type { AppEnv, Env } from "../platform/env.ts";
import { withObject } from "../platform/outages.ts";
import { type ProblemResponse, problem, problems } from "../platform/problem.ts";
import { isGameId } from "../platform/secrets.ts";
import type { TournamentHall } from "./hall.ts";
import { tournamentAnswer } from "./schemas.ts";
import { tournamentsOfMember } from "./store.ts";

/** Calls a tournament's object. All of its calls are safe to repeat. */
export async function atTournament<Value>(
  env: Env,
  id: string,
  call: (hall: DurableObjectStub<TournamentHall>) => Promise<Result<Value, Refusal>>,
): Promise<Result<Value, Refusal>> {
  // The two kinds of id have one form.
  if (!isGameId(id)) return NO_SUCH_TOURNAMENT;
  const reached = await withObject(
    "tournament",
    id,
    () => call(env.TOURNAMENTS.getByName(id)),
    true,
  );
  return reached.ok ? reached.value : reached;
}

/** Only the tournament's object can tell whether the token is the organiser's. */
export async function runCommand(
  c: Context<AppEnv>,
  id: string,
  command: TournamentCommand,
): Promise<Result<Tournament, Refusal>> {
  return await atTournament<Tournament>(c.env, id, (hall) => hall.command(bearerOf(c), command));
}

export async function answerCommand(
  c: Context<AppEnv>,
  id: string,
  command: TournamentCommand,
): Promise<TypedResponse<Tournament, 200, "json"> | ProblemResponse> {
  const after = await runCommand(c, id, command);
  return after.ok ? c.json(after.value, 200) : problem(after.error);
}

export const commandProblems = problems(
  "invalid-request",
  "unauthorized",
  "forbidden",
  "not-found",
  "not-allowed",
  "too-large",
  "unavailable",
);

export const commandResponses = { 200: tournamentAnswer, ...commandProblems };

async function inTournamentsOf(
  env: Env,
  member: string,
  call: (hall: DurableObjectStub<TournamentHall>) => Promise<Result<null, Refusal>>,
): Promise<Result<null, Refusal>> {
  for (const id of await tournamentsOfMember(env.DB, member)) {
    const done = await atTournament<null>(env, id, call);
    if (!done.ok && done.error.code !== "not-found") return done;
  }
  return ok(null);
}

/** Takes a member's name out of every tournament that she has entered. */
export function eraseFromTournaments(env: Env, member: string): Promise<Result<null, Refusal>> {
  return inTournamentsOf(env, member, (hall) => hall.eraseMember(member));
}

export function renameInTournaments(
  env: Env,
  member: string,
  name: string,
): Promise<Result<null, Refusal>> {
  return inTournamentsOf(env, member, (hall) => hall.renameMember(member, name));
}
