// The SQL of a search. One filter leads, through its index. The others are checked row by row.
import { COLORS, type Variant } from "../../protocol/chess.ts";
import { VISIBILITIES } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isSeenBy } from "../access/groups.ts";
import type { Principal } from "../access/principal.ts";
import type { Stage } from "../games/archive/rows.ts";

/** A game's place in the order of pages. It stays put while games are added. */
export interface Cursor {
  readonly created_at: number;
  readonly serial: number;
}

export interface Filters {
  readonly status?: Stage;
  readonly variant?: Variant;
  /** As `rulesKey` gives them. */
  readonly rules?: string;
  readonly member?: string;
  /** Inclusive. */
  readonly since?: number;
  /** Exclusive. */
  readonly until?: number;
  readonly excludeAborted?: boolean;
}

/** A search once the player's spellings and what the caller may see are known. */
export interface Scope extends Filters {
  readonly spellings?: readonly string[];
  readonly labels?: readonly string[];
  /** `casual` games were played here, outside any event. */
  readonly unlisted: "all" | "casual" | "none";
  /** Whose sight of members decides which of their games are shown. With none, no such game is. */
  readonly viewer: Principal | null;
}

/** The next `size` games of the leading index. */
export interface Stretch {
  readonly after?: Cursor;
  readonly size: number;
}

interface Query {
  readonly sql: string;
  readonly values: unknown[];
}

/** A request for an opponent that its maker walked away from is abandoned with no move. */
const NOT_ABORTED = `result ->> 'reason' IS NOT 'aborted'
  AND (result ->> 'reason' IS NOT 'abandoned' OR ply > 0)`;

type Bind = (value: unknown) => string;
type Range = (bind: Bind) => string[];
type FilterName = "status" | "member" | "player" | "label" | "variant" | "rules" | "date";

const LISTED = {
  all: "TRUE",
  casual: "(visibility = 'public' OR fingerprint IS NULL AND settings ->> 'tournament' IS NULL)",
  none: "visibility = 'public'",
};

/**
 * The queries whose rows, once merged, begin with the stretch. They give the games that fail a
 * filter too, with `matches` 0: a WHERE would let SQLite read on through any number of those.
 */
export function stretchQueries(
  scope: Scope,
  stretch: Stretch,
  columns: readonly string[],
): Query[] {
  const { spellings = [], labels = [] } = scope;
  const split: Partial<Record<FilterName, Scope[]>> = {
    player: spellings.map((each) => ({ ...scope, spellings: [each] })),
    label: labels.map((each) => ({ ...scope, labels: [each] })),
  };
  const scopes = split[leadingFilter(scope)] ?? [scope];
  return scopes.flatMap((each) =>
    rangesOf(each, stretch.after).map((range) => rangeQuery(each, range, stretch.size, columns)),
  );
}

/**
 * Given `(created_at, serial) < (?, ?)`, SQLite seeks by the time alone and reads through every game
 * of that millisecond, and an import has thousands. So the cursor's millisecond is its own range.
 */
function rangesOf({ since = -Infinity, until = Infinity }: Filters, cursor?: Cursor): Range[] {
  const before =
    (end: number): Range =>
    (bind) => [
      ...(since > -Infinity ? [`created_at >= ${bind(since)}`] : []),
      ...(end < Infinity ? [`created_at < ${bind(end)}`] : []),
    ];
  if (!cursor || cursor.created_at >= until) return [before(until)];
  if (cursor.created_at < since) return [before(since)];
  const sameTime: Range = (bind) => [
    `created_at = ${bind(cursor.created_at)}`,
    `serial < ${bind(cursor.serial)}`,
  ];
  return [sameTime, before(cursor.created_at)];
}

/**
 * An index gives games in page order only for one value of each of its leading columns. So the
 * query has a branch for each combination, and SQLite merges them, reading no further in any than
 * the page needs. D1 allows five branches, and this makes four at most.
 */
function rangeQuery(scope: Scope, range: Range, size: number, columns: readonly string[]): Query {
  const values: unknown[] = [];
  const bind = (value: unknown): string => `?${values.push(value)}`;
  const leading = leadingFilter(scope);
  const { [leading]: scans = [], ...others } = scansOf(scope, bind);
  const checks = [
    ...Object.values<Scan[]>(others).map(
      (choices) => `(${choices.map((choice) => choice.where).join(" OR ")})`,
    ),
    LISTED[scope.unlisted],
    gameIsSeenBy(scope.viewer),
    ...(scope.rules ? [`rules_key = ${bind(scope.rules)}`] : []),
    ...(scope.excludeAborted ? [NOT_ABORTED] : []),
  ];
  const visible = scope.unlisted === "none" ? ["public"] : VISIBILITIES;
  const audiences =
    leading === "label" || leading === "member"
      ? ["TRUE"]
      : visible.map((each) => `visibility = '${each}'`);
  const times = range(bind);
  const branches = scans.flatMap(({ index, where }) =>
    audiences.map(
      (audience) =>
        `SELECT serial, ${columns.join()}, (${checks.join(" AND ")}) AS matches
         FROM games ${index ? `INDEXED BY ${index}` : ""} WHERE ${[where, audience, ...times].join(" AND ")}`,
    ),
  );
  const order = `ORDER BY created_at DESC, serial DESC LIMIT ${bind(size)}`;
  return { sql: `${branches.join(" UNION ALL ")} ${order}`, values };
}

/** A condition on a row of `games`: she may see each member who plays it. */
export function gameIsSeenBy(viewer: Principal | null): string {
  return COLORS.map((color) => {
    const member = `games.seats ->> '$.${color}.player.member'`;
    return `(${member} IS NULL OR ${viewer ? isSeenBy(viewer, member) : "FALSE"})`;
  }).join(" AND ");
}

/** One way to satisfy a filter, and the index that finds such games. */
interface Scan {
  readonly index?: string;
  readonly where: string;
}

function scansOf(
  { status, member, spellings, labels, variant, rules }: Scope,
  bind: Bind,
): Partial<Record<FilterName, Scan[]>> {
  const scan = (index: string, column: string, values: readonly string[]): Scan => ({
    index: `games_by_${index}`,
    where:
      values.length === 1
        ? `${column} = ${bind(values[0])}`
        : `${column} IN (SELECT value FROM json_each(${bind(JSON.stringify(values))}))`,
  });
  const stages = status === "waiting" ? ["waiting", "open"] : status && [status];
  return {
    date: [{ index: "games_by_date", where: "TRUE" }],
    ...(stages && { status: stages.map((stage) => scan("stage", "stage", [stage])) }),
    ...(spellings && {
      player: ["white", "black"].map((color) => scan(color, `${color}_key`, spellings)),
    }),
    // No index has her games in page order, so each page reads them all.
    ...(member && {
      member: [{ where: `id IN (SELECT game FROM member_games WHERE member = ${bind(member)})` }],
    }),
    ...(labels && { label: [scan("label", "label", labels)] }),
    ...(variant && { variant: [scan("variant", "variant", [variant])] }),
    ...(rules && {
      rules: [{ index: "games_by_variant", where: "variant = 'custom'" }],
    }),
  };
}

/** The filter that is likely to match fewest games. Unfinished games are few, and finished ones most. */
function leadingFilter({ status, member, spellings, labels, variant, rules }: Scope): FilterName {
  if (member) return "member";
  if (status && status !== "over") return "status";
  // Each name takes a query of its own, and a common surname has too many.
  if (spellings && spellings.length <= LIMITS.spellings) return "player";
  if (labels) return "label";
  if (variant) return "variant";
  if (rules) return "rules";
  return status ? "status" : "date";
}
