import type { Doors, LabelDoors } from "../../protocol/doors.ts";
import { LIMITS } from "../../protocol/limits.ts";

const DEFAULT_DOORS: Doors = { startGames: "anyone", publicMembers: false, publicBots: false };

const SELECT_LABELS =
  "SELECT label, add_games AS addGames, list_unlisted AS listUnlisted FROM label_doors";

export async function readDoors(db: D1Database): Promise<Doors> {
  const rows = await db.prepare("SELECT name, value FROM doors").raw<[string, string]>();
  const chosen = Object.fromEntries(rows.map(([name, value]) => [name, JSON.parse(value)]));
  return { ...DEFAULT_DOORS, ...chosen };
}

/** Changes the doors that are named, and gives them all. */
export async function setDoors(db: D1Database, changes: Partial<Doors>): Promise<Doors> {
  await db
    .prepare("INSERT OR REPLACE INTO doors SELECT key, ?1 -> fullkey FROM json_each(?1)")
    .bind(JSON.stringify(changes))
    .run();
  return await readDoors(db);
}

export async function readLabelDoors(db: D1Database, label: string): Promise<LabelDoors> {
  const row = await db.prepare(`${SELECT_LABELS} WHERE label = ?`).bind(label).first<LabelDoors>();
  return row ?? { label, addGames: "anyone", listUnlisted: "anyone" };
}

/** The labels that are not open to anyone. */
export async function listLabelDoors(db: D1Database): Promise<LabelDoors[]> {
  return (await db.prepare(`${SELECT_LABELS} ORDER BY label`).all<LabelDoors>()).results;
}

/** False, and nothing changes, if that would close one label too many. */
export async function setLabelDoors(db: D1Database, doors: LabelDoors): Promise<boolean> {
  const { label, addGames, listUnlisted } = doors;
  if (addGames === "anyone" && listUnlisted === "anyone") {
    await db.prepare("DELETE FROM label_doors WHERE label = ?").bind(label).run();
    return true;
  }
  const { meta } = await db
    .prepare(
      `INSERT OR REPLACE INTO label_doors SELECT ?1, ?2, ?3
       WHERE (SELECT count(*) FROM label_doors WHERE label <> ?1) < ?4`,
    )
    .bind(label, addGames, listUnlisted, LIMITS.closedLabels)
    .run();
  return meta.changes > 0;
}
