// Who a caller is in an event, and which commands that lets her give.
import { asPlayer, type TournamentCommand } from "../../core/tournament/decide.ts";
import type { TournamentState } from "../../core/tournament/state.ts";
import type { Refusal } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Participant } from "../../protocol/tournament.ts";
import { permit } from "../access/permissions.ts";
import type { Principal } from "../access/principal.ts";
import type { Ledger } from "./ledger.ts";

/** A principal's part in an event. A member who has not entered has none, and may look on. */
export function partOf(
  who: Principal,
  tournament: TournamentState,
): Result<Participant | undefined, Refusal> {
  const part = permit(who, "take-part", tournament);
  return part.ok || who.type === "token" ? part : ok(undefined);
}

export interface Visit {
  readonly ledger: Ledger;
  readonly who: Principal;
  readonly you: Participant | undefined;
}

/** The command as the caller may give it. */
export function permitted(
  { ledger, who, you }: Visit,
  command: TournamentCommand,
): Result<TournamentCommand, Refusal> {
  if (command.type === "enter-herself" && who.type === "member") {
    const isForHer = permit(who, "enter-herself", ledger.tournament);
    if (who.member.id === command.entrant.member?.id) return isForHer.ok ? ok(command) : isForHer;
  }
  const own = typeof you === "number" && asPlayer(ledger.tournament, you, command);
  if (own) return ok(own);
  const allowed = permit(who, "organise", ledger.tournament);
  return allowed.ok ? ok(command) : allowed;
}
