import type { Club, ClubOnPage } from "../../protocol/club.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { hasPupils } from "../access/groups.ts";

const UNNAMED: Club = {
  name: null,
  language: null,
  color: null,
  logo: null,
  about: "",
  legalNotice: "",
  privacy: "",
  events: [],
};

export async function readClub(db: D1Database): Promise<Club> {
  const rows = await db.prepare("SELECT field, value FROM club").raw<[string, string]>();
  const chosen = Object.fromEntries(rows.map(([field, value]) => [field, JSON.parse(value)]));
  return { ...UNNAMED, ...chosen };
}

/** As anyone may read it. */
export async function readPublicClub(db: D1Database): Promise<Club> {
  const club = await readClub(db);
  const hidden = await eventsWithPupils(db, club.events);
  return { ...club, events: club.events.filter((id) => !hidden.includes(id)) };
}

/** Changes the fields that are named, and gives them all. */
export async function setClub(
  db: D1Database,
  changes: Partial<Club>,
): Promise<Result<Club, Refusal>> {
  if ((await eventsWithPupils(db, changes.events)).length > 0) {
    const detail = "A tournament in which pupils play cannot be shown on the club's page.";
    return refuse("not-allowed", detail, "event-has-pupils");
  }
  await db
    .prepare("INSERT OR REPLACE INTO club SELECT key, ?1 -> fullkey FROM json_each(?1)")
    .bind(JSON.stringify(changes))
    .run();
  return ok(await readPublicClub(db));
}

async function eventsWithPupils(db: D1Database, ids: string[] = []): Promise<string[]> {
  const find = db.prepare(`SELECT value FROM json_each(?) WHERE ${hasPupils("value")}`);
  return (await find.bind(JSON.stringify(ids)).raw<[string]>()).flat();
}

/** In the order given, without those that have been deleted, or that a pupil has entered since. */
export async function readEvents(db: D1Database, ids: string[]): Promise<ClubOnPage["events"]> {
  const { results } = await db
    .prepare(
      `SELECT tournaments.id, summary ->> 'name' AS name, summary ->> 'status' AS status
       FROM json_each(?) AS chosen JOIN tournaments ON tournaments.id = chosen.value
       WHERE NOT ${hasPupils("tournaments.id")} ORDER BY chosen.key`,
    )
    .bind(JSON.stringify(ids))
    .all<NonNullable<ClubOnPage["events"]>[number]>();
  return results;
}
