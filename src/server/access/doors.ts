import type { Doors, LabelDoors } from "../../protocol/doors.ts";
import { type AccessLevel, admits } from "../../protocol/doors.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Visibility } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { withDatabase } from "../platform/outages.ts";

const DEFAULT_DOORS: Doors = { startGames: "anyone", publicMembers: false, publicBots: false };

const SELECT_LABELS =
  "SELECT label, add_games AS addGames, list_unlisted AS listUnlisted, list_imports FROM label_doors";

type LabelRow = LabelDoors & { list_imports: number };

function toLabelDoors({ list_imports, ...doors }: LabelRow): LabelDoors {
  return list_imports ? { ...doors, listImports: true } : doors;
}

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
  const row = await db.prepare(`${SELECT_LABELS} WHERE label = ?`).bind(label).first<LabelRow>();
  return row ? toLabelDoors(row) : { label, addGames: "anyone", listUnlisted: "anyone" };
}

/** The labels whose doors the owner has changed. */
export async function listLabelDoors(db: D1Database): Promise<LabelDoors[]> {
  return (await db.prepare(`${SELECT_LABELS} ORDER BY label`).all<LabelRow>()).results.map(
    toLabelDoors,
  );
}

/** False, and nothing changes, if that would be one label too many. */
export async function setLabelDoors(db: D1Database, doors: LabelDoors): Promise<boolean> {
  const { label, addGames, listUnlisted, listImports = false } = doors;
  if (addGames === "anyone" && listUnlisted === "anyone" && !listImports) {
    await db.prepare("DELETE FROM label_doors WHERE label = ?").bind(label).run();
    return true;
  }
  const { meta } = await db
    .prepare(
      `INSERT OR REPLACE INTO label_doors SELECT ?1, ?2, ?3, ?5
       WHERE (SELECT count(*) FROM label_doors WHERE label <> ?1) < ?4`,
    )
    .bind(label, addGames, listUnlisted, LIMITS.closedLabels, Number(listImports))
    .run();
  return meta.changes > 0;
}

const WHO: Record<AccessLevel, string> = {
  anyone: "anyone",
  members: "members",
  owner: "the server's owner",
};

/** Where a game would be listed. */
export interface Listing {
  readonly label: string | null;
  readonly visibility: Visibility;
}

/** Whether the doors let this caller start such a game. */
export async function checkMayStart(
  db: D1Database,
  caller: AccessLevel,
  { label, visibility }: Listing,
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
