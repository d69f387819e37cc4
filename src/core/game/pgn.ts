import type { EndReason } from "../../protocol/chess.ts";
import type { Game, SeatedPlayer, TimeControl } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { DAY, SECOND } from "../../protocol/time.ts";
import { formatClockComment, formatPgn, type PgnRecord } from "../pgn/index.ts";
import { readStoredFen, rulesOf } from "./replay.ts";

const SECONDS_A_DAY = DAY / SECOND;

/** The PGN standard's words. Any other ending is `normal`. */
const TERMINATIONS: Partial<Record<EndReason, string>> = {
  timeout: "time forfeit",
  aborted: "abandoned",
  abandoned: "abandoned",
  left: "abandoned",
  forfeit: "abandoned",
  "move-limit": "adjudication",
  adjudication: "adjudication",
};

export function terminationOf(reason: EndReason): string {
  return TERMINATIONS[reason] ?? "normal";
}

/** A game that was played here, as far as it has got. `site` is its address. */
export function formatGamePgn(game: Game, site: string): string {
  return formatPgn(pgnOfGame(game, site));
}

export function pgnOfGame(game: Game, site: string): PgnRecord {
  const { players, result, tournament } = game;
  const date = game.createdAt.slice(0, 10).replaceAll("-", ".");
  return {
    tags: {
      Event: tournament?.name ?? game.label ?? "?",
      Site: site,
      Date: game.playedOn?.replaceAll("-", ".") ?? date,
      Round: tournament ? `${tournament.round}` : "-",
      White: nameOf(players.white),
      Black: nameOf(players.black),
      ...(tournament && { Board: `${tournament.board}` }),
      UTCDate: date,
      UTCTime: game.createdAt.slice(11, 19),
      TimeControl: formatTimeControlTag(game.timeControl),
      Termination: result ? terminationOf(result.reason) : "unterminated",
    },
    start: readStoredFen(game.initialFen, rulesOf(game)),
    moves: game.moves.map(({ san, uci, clock }) => ({
      san,
      uci,
      comments: clock === null ? [] : [formatClockComment(clock)],
    })),
    score: result?.score ?? "*",
  };
}

function nameOf(player: SeatedPlayer | null): string {
  return player?.computer ? `Computer (level ${player.computer})` : (player?.name ?? "?");
}

function formatTimeControlTag(control: TimeControl | null): string {
  if (!control) return "-";
  if ("daysPerMove" in control) return `1/${control.daysPerMove * SECONDS_A_DAY}`;
  return `${control.initial}+${control.increment ?? 0}`;
}

/** A `TimeControl` tag, if it is one that a game here could have. */
export function parseTimeControlTag(tag: string): TimeControl | null {
  const daysPerMove = Number(/^1\/(\d+)$/.exec(tag)?.[1]) / SECONDS_A_DAY;
  if (isFromOneTo(LIMITS.daysPerMove, daysPerMove)) return { daysPerMove };
  const match = /^(\d+)(?:\+(\d+))?$/.exec(tag);
  const [initial, increment] = [Number(match?.[1]), Number(match?.[2] ?? 0)];
  const fits = initial <= LIMITS.initialSeconds && increment <= LIMITS.incrementSeconds;
  return fits && initial + increment > 0 ? { initial, increment } : null;
}

function isFromOneTo(most: number, value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= most;
}
