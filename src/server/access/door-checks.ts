import { type Audience, admits } from "../../protocol/doors.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Visibility } from "../../protocol/game.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { withDatabase } from "../platform/outages.ts";
import { readDoors, readLabelDoors } from "./door-store.ts";

const WHO: Record<Audience, string> = {
  anyone: "anyone",
  members: "members",
  owner: "the server's owner",
};

/** Whether the doors let this caller start such a game. */
export async function checkMayStart(
  db: D1Database,
  caller: Audience,
  { label, visibility }: { readonly label: string | null; readonly visibility: Visibility },
): Promise<Result<void, Refusal>> {
  if (caller === "owner") return ok(undefined);
  const doors = await withDatabase(() =>
    Promise.all([readDoors(db), label === null ? null : readLabelDoors(db, label)]),
  );
  // Play does not depend on D1, so in an outage a game that no visitor's list shows still starts.
  if (!doors.ok) return label === null && visibility === "unlisted" ? ok(undefined) : doors;

  const [{ startGames }, labelDoors] = doors.value;
  if (!admits(startGames, caller)) {
    const detail = `Only ${WHO[startGames]} may start games here.`;
    return refuse("forbidden", detail, "games-closed", { audience: startGames });
  }
  if (labelDoors && !admits(labelDoors.addGames, caller)) {
    const detail = `Only ${WHO[labelDoors.addGames]} may add games to this label.`;
    return refuse("forbidden", detail, "label-closed", { audience: labelDoors.addGames });
  }
  return ok(undefined);
}
