import { LIMITS } from "../../protocol/limits.ts";
import { lettersOf, nameKey, wordsOf } from "../../text/spellings.ts";

/** How many names with the same letters, such as Amir and Mira, are compared with the one typed. */
const MOST_ANAGRAMS = 200;
const OLD_NAMES_PER_QUERY = 1000;

/** Whether two names have the same words, or the same letters with the surname first or last. */
function areSameName(one: readonly string[], other: readonly string[]): boolean {
  const turnsInto = (words: readonly string[], text: string): boolean =>
    words.some((_, at) => [...words.slice(at), ...words.slice(0, at)].join("") === text);
  return (
    one.toSorted().join() === other.toSorted().join() ||
    turnsInto(one, other.join("")) ||
    turnsInto(other, one.join(""))
  );
}

/** The keys under which games have the person whose name was typed. Its own key comes first. */
export async function findSpellings(db: D1Database, typed: string): Promise<string[]> {
  const own = nameKey(typed);
  const words = wordsOf(own);
  if (words.length === 0) return [own];
  const anagrams = await readNames(db, `letters = ? LIMIT ${MOST_ANAGRAMS}`, lettersOf(own));
  const others = anagrams.filter((key) => areSameName(words, wordsOf(key)));
  return [...new Set([own, ...others])].slice(0, LIMITS.spellings);
}

/** Those keys, and then the keys of the names that have all the typed words, such as a surname. */
export async function findNamesWith(db: D1Database, typed: string): Promise<string[]> {
  const whole = await findSpellings(db, typed);
  const words = wordsOf(nameKey(typed));
  if (words.length === 0) return whole;
  // A name's sorted letters include those of each of its words. D1 takes a pattern of 50 bytes.
  const letters = [...lettersOf(nameKey(typed))].slice(0, 9);
  const candidates = await readNames(db, "letters GLOB ?", `*${letters.join("*")}*`);
  const found = candidates.filter((key) => words.every((word) => wordsOf(key).includes(word)));
  return [...new Set([...whole, ...found])].slice(0, LIMITS.namesWithPart);
}

/** The labels that differ from the typed one only in case. It reads one row for each label. */
export async function findLabels(db: D1Database, typed: string): Promise<string[]> {
  const { results } = await db
    .prepare(
      `WITH RECURSIVE labels (name) AS (
         SELECT '' UNION ALL
         SELECT (SELECT min(label) FROM games WHERE label > name) FROM labels WHERE name IS NOT NULL)
       SELECT name FROM labels WHERE name <> ''`,
    )
    .all<{ name: string }>();
  const same = results.map(({ name }) => name).filter((name) => nameKey(name) === nameKey(typed));
  return [...new Set([typed, ...same])].slice(0, LIMITS.spellings);
}

async function readNames(db: D1Database, where: string, value: string): Promise<string[]> {
  const [found, old] = await db.batch<{ key: string }>([
    db.prepare(`SELECT key FROM names WHERE ${where}`).bind(value),
    db.prepare(`SELECT key FROM names WHERE letters IS NULL LIMIT ${OLD_NAMES_PER_QUERY}`),
  ]);
  if (old.results.length > 0 && (await fillIn(db, old.results))) return readNames(db, where, value);
  return found.results.map(({ key }) => key);
}

/**
 * Earlier releases stored names without their letters. A migration cannot work those out, since
 * SQLite does not fold Unicode, so the first search after the upgrade does.
 */
async function fillIn(db: D1Database, names: readonly { key: string }[]): Promise<boolean> {
  const { meta } = await db
    .prepare(
      `UPDATE names SET letters = pair.value ->> 1 FROM json_each(?) AS pair
       WHERE names.key = pair.value ->> 0`,
    )
    .bind(JSON.stringify(names.map(({ key }) => [key, lettersOf(key)])))
    .run();
  return meta.changes > 0;
}
