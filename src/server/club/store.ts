import type { Club, ClubOnPage } from "../../protocol/club.ts";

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

/** Changes the fields that are named, and gives them all. */
export async function setClub(db: D1Database, changes: Partial<Club>): Promise<Club> {
  await db
    .prepare("INSERT OR REPLACE INTO club SELECT key, ?1 -> fullkey FROM json_each(?1)")
    .bind(JSON.stringify(changes))
    .run();
  return await readClub(db);
}

/** In the order given, without those that have been deleted. */
export async function readEvents(db: D1Database, ids: string[]): Promise<ClubOnPage["events"]> {
  const { results } = await db
    .prepare(
      `SELECT tournaments.id, summary ->> 'name' AS name, summary ->> 'status' AS status
       FROM json_each(?) AS chosen JOIN tournaments ON tournaments.id = chosen.value
       ORDER BY chosen.key`,
    )
    .bind(JSON.stringify(ids))
    .all<NonNullable<ClubOnPage["events"]>[number]>();
  return results;
}
