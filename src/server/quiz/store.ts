import { PATTERNS } from "../../core/lucky/patterns.ts";
import type { Purge, QuizResults } from "../../protocol/desk.ts";
import { LIMITS } from "../../protocol/limits.ts";
import {
  PATTERN_KEYS,
  type PatternKey,
  type Quiz,
  type QuizSettings,
} from "../../protocol/quiz.ts";

export const DEFAULT_LIMITS = { tries: 20, attempts: 3 } as const;
const FIRST_PATTERN: PatternKey = "palindromes";

export function monthAt(time: number): string {
  return new Date(time).toISOString().slice(0, "yyyy-mm".length);
}

/**
 * Draws the month's pattern unless it has one. It is a single statement, so two first visitors at
 * once get the same draw. The month after counts too, in case the owner has set it already.
 */
function drawMonth(db: D1Database, month: string): D1PreparedStatement {
  const sql = `
    WITH before AS (SELECT pattern FROM quiz_months WHERE month < ?1 ORDER BY month DESC LIMIT 1),
         later AS (SELECT pattern FROM quiz_months WHERE month > ?1 ORDER BY month LIMIT 1)
    INSERT INTO quiz_months (month, pattern, tries, attempts)
    SELECT ?1, iif(EXISTS (SELECT 1 FROM before), (
             SELECT value FROM json_each(?2) WHERE value NOT IN before AND value NOT IN later
             ORDER BY random() LIMIT 1
           ), ?3), ?4, ?5
    WHERE NOT EXISTS (SELECT 1 FROM quiz_months WHERE month = ?1)`;
  const { tries, attempts } = DEFAULT_LIMITS;
  return db.prepare(sql).bind(month, JSON.stringify(PATTERN_KEYS), FIRST_PATTERN, tries, attempts);
}

function selectMonth(db: D1Database, month: string): D1PreparedStatement {
  return db
    .prepare("SELECT month, pattern, tries, attempts FROM quiz_months WHERE month = ?")
    .bind(month);
}

/** Reading the current month draws its pattern if it has none. Other months are only read. */
export async function readMonth(
  db: D1Database,
  month: string,
  now: number,
): Promise<QuizSettings | null> {
  if (month === monthAt(now)) await drawMonth(db, month).run();
  return await selectMonth(db, month).first<QuizSettings>();
}

/** A new pattern makes the month's guesses meaningless, so they go with the old one. */
export async function setMonth(
  db: D1Database,
  { month, pattern, tries, attempts }: QuizSettings,
): Promise<void> {
  const clear = `
    DELETE FROM quiz_guesses
    WHERE month = (SELECT month FROM quiz_months WHERE month = ? AND pattern <> ?)`;
  await db.batch([
    db.prepare(clear).bind(month, pattern),
    db
      .prepare(
        "INSERT OR REPLACE INTO quiz_months (month, pattern, tries, attempts) VALUES (?, ?, ?, ?)",
      )
      .bind(month, pattern, tries, attempts),
  ]);
}

/** How a month went. It reads all of the month's guesses, so it is for the owner alone. */
export async function readResults(db: D1Database, settings: QuizSettings): Promise<QuizResults> {
  const [totals, named] = await db.batch(
    [
      `SELECT count(DISTINCT visitor) AS visitors, count(*) FILTER (WHERE kind = 'tries') AS tried
       FROM quiz_guesses WHERE month = ?`,
      `SELECT guess AS pattern, count(*) AS visitors FROM quiz_guesses
       WHERE month = ? AND kind = 'attempts' GROUP BY guess ORDER BY visitors DESC, guess`,
    ].map((sql) => db.prepare(sql).bind(settings.month)),
  );
  const patterns = named.results as QuizResults["named"];
  return {
    ...settings,
    ...(totals.results[0] as Pick<QuizResults, "visitors" | "tried">),
    solved: patterns.find(({ pattern }) => pattern === settings.pattern)?.visitors ?? 0,
    named: patterns,
  };
}

/** Deletes some of the guesses of the months before this one. Each counts as a row written. */
export async function purgeGuesses(db: D1Database, before: string): Promise<Purge> {
  const purge = `
    DELETE FROM quiz_guesses WHERE (month, visitor, kind, guess) IN (
      SELECT month, visitor, kind, guess FROM quiz_guesses WHERE month < ? LIMIT ?)`;
  const [purged, left] = await db.batch([
    db.prepare(purge).bind(before, LIMITS.guessesPerPurge),
    db.prepare("SELECT 1 FROM quiz_guesses WHERE month < ? LIMIT 1").bind(before),
  ]);
  return { deleted: purged.meta.changes, done: left.results.length === 0 };
}

interface Entrant {
  readonly month: string;
  readonly visitor: string;
}

/** Each kind is named after the column of `quiz_months` that limits it. */
export type Guess = { kind: "tries"; guess: string } | { kind: "attempts"; guess: PatternKey };

/**
 * Spends a guess, if one is given and is new and within the limit, and gives the quiz as the
 * visitor then sees it. One transaction does both, so limits hold however many come at once.
 */
export async function playQuiz(db: D1Database, who: Entrant, guess?: Guess): Promise<Quiz> {
  const answers = await db.batch([
    drawMonth(db, who.month),
    ...(guess ? [spend(db, who, guess)] : []),
    selectMonth(db, who.month),
    db
      .prepare("SELECT kind, guess FROM quiz_guesses WHERE month = ? AND visitor = ? ORDER BY turn")
      .bind(who.month, who.visitor),
  ]);
  const [months, guesses] = answers.slice(-2).map(({ results }) => results);
  return viewQuiz(months[0] as QuizSettings, guesses as Guess[]);
}

function spend(
  db: D1Database,
  { month, visitor }: Entrant,
  { kind, guess }: Guess,
): D1PreparedStatement {
  const sql = `
    INSERT OR IGNORE INTO quiz_guesses (month, visitor, kind, guess, turn)
    SELECT ?1, ?2, ?3, ?4, spent
    FROM (SELECT count(*) AS spent FROM quiz_guesses WHERE month = ?1 AND visitor = ?2 AND kind = ?3)
    WHERE spent < (SELECT ${kind} FROM quiz_months WHERE month = ?1)`;
  return db.prepare(sql).bind(month, visitor, kind, guess);
}

function viewQuiz(settings: QuizSettings, guesses: Guess[]): Quiz {
  const { matches } = PATTERNS[settings.pattern];
  const tries = guesses
    .filter(({ kind }) => kind === "tries")
    .map(({ guess }) => ({ number: guess, lucky: matches(Number(guess)) }));
  const attempts = guesses
    .filter((each) => each.kind === "attempts")
    .map(({ guess }) => ({ pattern: guess, correct: guess === settings.pattern }));
  return {
    month: settings.month,
    choices: PATTERN_KEYS.map((key) => ({ key, label: PATTERNS[key].label })),
    tries,
    attempts,
    triesLeft: Math.max(0, settings.tries - tries.length),
    attemptsLeft: Math.max(0, settings.attempts - attempts.length),
    solved: attempts.some(({ correct }) => correct),
  };
}
