import { LIMITS } from "../../protocol/limits.ts";
import { nameKey, wordsOf } from "../../text/spellings.ts";

/** Each step is stored by itself, so a request that runs out of CPU has still made progress. */
const NAMES_PER_STEP = 1000;
/** Well within the 50 queries that a free request has. */
const MOST_STEPS = 20;
/** Names with the same letters, such as Amir and Mira, among which a person's are looked for. */
const MOST_ANAGRAMS = 200;

/**
 * Sorted letters are the same in any word order and with any spacing. They are stored, so a change
 * to them or to `wordsOf` needs a migration that sets `names.letters` to NULL.
 */
function lettersOf(words: readonly string[]): string {
  return [...words.join("")].sort().join("");
}

/** Whether two names have the same words, or the same letters once a surname has changed ends. */
function areSameName(one: readonly string[], other: readonly string[]): boolean {
  const turnsInto = (words: readonly string[], text: string): boolean =>
    words.some((_, at) => [...words.slice(at), ...words.slice(0, at)].join("") === text);
  return (
    one.toSorted().join() === other.toSorted().join() ||
    turnsInto(one, other.join("")) ||
    turnsInto(other, one.join(""))
  );
}

/** Makes the names that have been stored since the last call findable by their other spellings. */
export async function indexNames(db: D1Database): Promise<void> {
  const select = db.prepare(`SELECT key FROM names WHERE letters IS NULL LIMIT ${NAMES_PER_STEP}`);
  const update = db.prepare(
    "UPDATE names SET letters = pair.value ->> 1 FROM json_each(?) AS pair WHERE names.key = pair.value ->> 0",
  );
  let waiting = (await select.all<{ key: string }>()).results;
  for (let step = 0; step < MOST_STEPS && waiting.length > 0; step++) {
    const pairs = waiting.map(({ key }) => [key, lettersOf(wordsOf(key))]);
    const answers = await db.batch<{ key: string }>([update.bind(JSON.stringify(pairs)), select]);
    waiting = answers[1].results;
  }
}

/** The keys under which games have the person whose name was typed. Its own key comes first. */
export async function findSpellings(db: D1Database, typed: string): Promise<string[]> {
  const own = nameKey(typed);
  const words = wordsOf(own);
  if (words.length === 0) return [own];
  await indexNames(db);
  const { results } = await db
    .prepare(`SELECT key FROM names WHERE letters = ? LIMIT ${MOST_ANAGRAMS}`)
    .bind(lettersOf(words))
    .all<{ key: string }>();
  const others = results.map(({ key }) => key).filter((key) => areSameName(words, wordsOf(key)));
  return [...new Set([own, ...others])].slice(0, LIMITS.spellings);
}
