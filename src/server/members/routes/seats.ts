import { SAME_MEMBER } from "../../../core/game/refusals.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import type { SeatRequest } from "../../../protocol/game.ts";
import type { Member } from "../../../protocol/members.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import type { Caller } from "../../access/auth.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { membersToSeat } from "../seating.ts";

/** The member that each request names, if it names one and the caller may seat her. */
export async function membersSeatedBy(
  db: D1Database,
  caller: Caller,
  requests: readonly SeatRequest[],
): Promise<Result<(Member | undefined)[], Refusal>> {
  const named = requests.map((each) =>
    typeof each === "object" && "member" in each ? each.member : undefined,
  );
  const ids = named.filter((id) => id !== undefined);
  if (ids.length === 0) return ok(requests.map(() => undefined));
  if (!caller.owner && ids.some((id) => id !== caller.member?.id)) {
    const detail =
      "Only the owner or that member can give a member a seat. Others can challenge her.";
    return refuse(caller.member ? "forbidden" : "unauthorized", detail, "not-your-seat");
  }
  if (ids[0] === ids[1]) return SAME_MEMBER;
  const members = await orUnavailable(() => membersToSeat(db, ids));
  return members.ok ? ok(named.map((id) => members.value.get(id ?? ""))) : members;
}
