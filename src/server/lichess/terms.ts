// Lichess's names for variants, speeds, endings and people.
import { formatFen, startPosition } from "../../core/chess/index.ts";
import { type GameResult, GOAL_TYPES, type Variant } from "../../protocol/chess.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Game, TimeControl } from "../../protocol/game.ts";
import type { DeclineReason, Member } from "../../protocol/members.ts";

export const VARIANT_NAMES = {
  standard: "Standard",
  chess960: "Chess960",
  fromPosition: "From Position",
  kingOfTheHill: "King of the Hill",
  threeCheck: "Three-check",
  antichess: "Antichess",
  horde: "Horde",
  racingKings: "Racing Kings",
  crazyhouse: "Crazyhouse",
  atomic: "Atomic",
};
export type VariantKey = keyof typeof VARIANT_NAMES;

type Start = Pick<Game, "variant" | "initialFen">;

/** Null where Lichess has no such game. Its clients play its other variants only from the start. */
export function variantKeyOf({ variant, initialFen }: Start): VariantKey | null {
  if (variant === "zebra" || variant === "custom") return null;
  if (variant === "chess960" || initialFen === formatFen(startPosition(variant))) return variant;
  return variant === "standard" ? "fromPosition" : null;
}

export function ownVariant(key: VariantKey): Variant {
  return key === "fromPosition" ? "standard" : key;
}

export const NO_SUCH_VARIANT = refuse(
  "not-allowed",
  "Lichess's API has no name for this game's rules. Play it in a browser or through /v1/.",
);

export function takesFen(key: VariantKey | null): boolean {
  return key === "chess960" || key === "fromPosition";
}

/** Each speed, and the seconds that 40 moves stay under. */
const SPEEDS = { ultraBullet: 30, bullet: 180, blitz: 480, rapid: 1500, classical: Infinity };

export function speedOf(control: TimeControl | null): string {
  const seconds =
    control && "initial" in control ? control.initial + 40 * (control.increment ?? 0) : Infinity;
  return Object.entries(SPEEDS).find(([, limit]) => seconds < limit)?.[0] ?? "correspondence";
}

const STATUSES: Partial<Record<GameResult["reason"], Status>> = {
  ...Object.fromEntries(GOAL_TYPES.map((goal) => [goal, "variantEnd"])),
  explosion: "variantEnd",
  checkmate: "mate",
  resignation: "resign",
  timeout: "outoftime",
  left: "timeout",
  forfeit: "noStart",
};

const STATUS_IDS = {
  started: 20,
  aborted: 25,
  mate: 30,
  resign: 31,
  stalemate: 32,
  timeout: 33,
  draw: 34,
  outoftime: 35,
  noStart: 37,
  unknownFinish: 38,
  variantEnd: 60,
};
type Status = keyof typeof STATUS_IDS;

export function numberedStatusOf(result: GameResult | null): { id: number; name: Status } {
  const name = statusOf(result);
  return { id: STATUS_IDS[name], name };
}

export function statusOf(result: GameResult | null): Status {
  if (!result) return "started";
  if (result.score === "*") return "aborted";
  if (result.reason === "stalemate") return result.winner ? "variantEnd" : "stalemate";
  return STATUSES[result.reason] ?? (result.winner ? "unknownFinish" : "draw");
}

export const DECLINE_TEXTS: Record<DeclineReason, string> = {
  generic: "The challenge was declined.",
  later: "Not now. Ask again later.",
  "too-fast": "That clock is too fast.",
  "too-slow": "That clock is too slow.",
  "time-control": "Not with that clock.",
  rated: "Only a rated game.",
  casual: "Only a casual game.",
  standard: "Only standard chess.",
  variant: "Not that variant.",
  "no-bot": "Not against a bot.",
  "only-bot": "Only against a bot.",
};

/** Lichess sends `toofast`, and its clients `tooFast`. */
export function declineKeyOf(reason: string): string {
  return reason.replace("-", "").toLowerCase();
}

export interface User {
  id?: string;
  name: string;
  title?: "BOT";
  rating?: number;
  aiLevel?: number;
}

/** A member who has no username goes by her id. */
export function userOf({ id, username, bot, rating }: Member): User & { id: string } {
  const name = username ?? id;
  return { id: name.toLowerCase(), name, ...(bot && { title: "BOT" }), rating: rating.rating };
}

/** A bot finds its colour by name, so a visitor's name must never equal a username. */
export function guestOf(name: string | null): User {
  const shown = `${name ?? "Anonymous"} (guest)`;
  return { id: shown.toLowerCase(), name: shown };
}

/** A member has one rating here, which stands for every speed. */
export function accountOf(member: Member): object {
  const { id, name, title } = userOf(member);
  const { rating, deviation, games, provisional } = member.rating;
  const perf = { games, rating, rd: deviation, prog: 0, ...(provisional && { prov: true }) };
  const speeds = [...Object.keys(SPEEDS), "correspondence"];
  return { id, username: name, title, perfs: Object.fromEntries(speeds.map((key) => [key, perf])) };
}
