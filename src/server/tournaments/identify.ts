import { WRONG_TOKEN } from "../../core/tournament/refusals.ts";
import { playerOfToken, type TournamentState } from "../../core/tournament/state.ts";
import type { Refusal } from "../../protocol/errors.ts";
import { parseMemberToken } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Participant } from "../../protocol/tournament.ts";
import { checkOwnerKey } from "../access/auth.ts";
import { memberOfToken } from "../members/tokens.ts";
import type { Env } from "../platform/env.ts";
import { orUnavailable } from "../platform/outages.ts";
import { sha256 } from "../platform/secrets.ts";

/** What a token proves by itself. Finding it awaits, so it comes before the state is read. */
export type Proof =
  | { readonly type: "owner" }
  | { readonly type: "member"; readonly id: string }
  | { readonly type: "token"; readonly hash: string };

export async function proofOf(env: Env, token: string): Promise<Result<Proof, Refusal>> {
  if (parseMemberToken(token)) {
    const member = await orUnavailable(() => memberOfToken(env.DB, token));
    return member.ok ? ok({ type: "member", id: member.value.id }) : member;
  }
  const owner = await checkOwnerKey(env, token);
  return ok(owner.ok ? { type: "owner" } : { type: "token", hash: await sha256(token) });
}

/** The owner may do all that the organiser may. */
export function identify(tournament: TournamentState, proof: Proof): Result<Participant, Refusal> {
  if (proof.type === "owner") return ok("organiser");
  if (proof.type === "token" && proof.hash === tournament.organiserHash) return ok("organiser");
  const player =
    proof.type === "member"
      ? tournament.players.find(({ member }) => member?.id === proof.id)
      : playerOfToken(tournament, proof.hash);
  return player ? ok(player.id) : WRONG_TOKEN;
}
