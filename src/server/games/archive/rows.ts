import { rulesKey } from "../../../core/chess/index.ts";
import type { GameRecord, PlayedMove, Settings } from "../../../core/game/state.ts";
import { statusOf } from "../../../core/game/state.ts";
import { viewOpenSeats, viewPlayers } from "../../../core/game/view.ts";
import type { Variant } from "../../../protocol/chess.ts";
import type { GameSummary, Status, Visibility } from "../../../protocol/game.ts";
import { nameKey } from "../../../text/spellings.ts";

const FORMAT = 2;

export type Stage = Status | "open";

/** A row of `games`, as schema.sql describes it, less the columns that only imports have. */
export interface GameRow {
  id: string;
  format: number;
  seq: number;
  stage: Stage;
  visibility: Visibility;
  variant: Variant;
  label: string | null;
  white_key: string | null;
  black_key: string | null;
  created_at: number;
  updated_at: number;
  initial_fen: string;
  time_control: string | null;
  seats: string;
  ply: number;
  fen: string;
  clocks: string | null;
  result: string | null;
  next_id: string | null;
  played_on: string | null;
  moves: string;
  settings: string | null;
  rules_key: string | null;
  first_result: string | null;
}

export const SUMMARY_COLUMNS = [
  "id",
  "variant",
  "label",
  "created_at",
  "time_control",
  "seats",
  "ply",
  "fen",
  "result",
  "played_on",
  "settings",
] as const satisfies (keyof GameRow)[];

/** All of a `GameRow` that it takes to make the record again. */
export const RECORD_COLUMNS = [
  ...SUMMARY_COLUMNS,
  "format",
  "seq",
  "visibility",
  "updated_at",
  "initial_fen",
  "clocks",
  "first_result",
  "next_id",
  "moves",
] as const satisfies (keyof GameRow)[];

export type RecordRow = Pick<GameRow, (typeof RECORD_COLUMNS)[number]>;

export type SummaryRow = Pick<GameRow, (typeof SUMMARY_COLUMNS)[number]>;

type PackedMove = [uci: string, san: string, clock: number | null, after: number | null];

function toJson(value: object | null): string | null {
  return value && JSON.stringify(value);
}

function fromJson<Value>(text: string | null): Value | null {
  return text === null ? null : JSON.parse(text);
}

export function nameKeysOf(seats: GameRecord["seats"]): Pick<GameRow, "white_key" | "black_key"> {
  const [white, black] = [seats.white, seats.black].map(({ player }) =>
    player?.name ? nameKey(player.name) : null,
  );
  // If both players have the same name, a search must still find the game only once.
  return { white_key: white, black_key: black === white ? null : black };
}

export function toRow(game: GameRecord): GameRow {
  const { seats, createdAt } = game;
  const { variant, initialFen, timeControl, visibility, label, ...otherSettings } = game.settings;
  const pack = ({ uci, san, clock, at }: PlayedMove): PackedMove => [
    uci,
    san,
    clock,
    at === null ? null : at - createdAt,
  ];
  return {
    id: game.id,
    format: FORMAT,
    seq: game.seq,
    stage: viewOpenSeats(game).length > 0 ? "open" : statusOf(game),
    visibility,
    variant,
    label,
    ...nameKeysOf(seats),
    created_at: createdAt,
    updated_at: game.updatedAt,
    initial_fen: initialFen,
    time_control: toJson(timeControl),
    seats: JSON.stringify(seats),
    ply: game.moves.length,
    fen: game.fen,
    clocks: toJson(game.clocks),
    result: toJson(game.result),
    first_result: toJson(game.firstResult ?? null),
    next_id: game.next,
    played_on: game.playedOn ?? null,
    moves: JSON.stringify(game.moves.map(pack)),
    settings: Object.keys(otherSettings).length > 0 ? JSON.stringify(otherSettings) : null,
    rules_key: otherSettings.rules ? rulesKey(otherSettings.rules) : null,
  };
}

export function toRecord(row: RecordRow): GameRecord {
  if (row.format > FORMAT) {
    throw new Error(
      `History has format ${row.format}, from a later release. Deploy that release again.`,
    );
  }
  const moves: PackedMove[] = JSON.parse(row.moves);
  return {
    id: row.id,
    seq: row.seq,
    settings: {
      ...fromJson<object>(row.settings),
      variant: row.variant,
      initialFen: row.initial_fen,
      timeControl: fromJson(row.time_control),
      visibility: row.visibility,
      label: row.label,
    },
    seats: JSON.parse(row.seats),
    moves: moves.map(([uci, san, clock, after]) => ({
      uci,
      san,
      clock,
      at: after === null ? null : row.created_at + after,
    })),
    fen: row.fen,
    clocks: fromJson(row.clocks),
    result: fromJson(row.result),
    ...(row.first_result && { firstResult: JSON.parse(row.first_result) }),
    next: row.next_id,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    ...(row.played_on && { playedOn: row.played_on }),
  };
}

export function toSummary(row: SummaryRow): GameSummary {
  const game: Pick<GameRecord, "seats" | "result"> = {
    seats: JSON.parse(row.seats),
    result: fromJson(row.result),
  };
  const rules = fromJson<Partial<Settings>>(row.settings)?.rules;
  return {
    id: row.id,
    variant: row.variant,
    ...(rules && { rules }),
    status: statusOf(game),
    players: viewPlayers(game.seats),
    open: viewOpenSeats(game),
    result: game.result,
    ply: row.ply,
    fen: row.fen,
    timeControl: fromJson(row.time_control),
    label: row.label,
    createdAt: new Date(row.created_at).toISOString(),
    ...(row.played_on && { playedOn: row.played_on }),
  };
}
