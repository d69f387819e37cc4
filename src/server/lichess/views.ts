// Games and challenges in Lichess's shapes.
import { COLORS, type Color, opposite } from "../../protocol/chess.ts";
import type { Game, SeatedPlayer, TimeControl } from "../../protocol/game.ts";
import { formatGameLink } from "../../protocol/links.ts";
import type { Challenge, GameWithoutMoves, Member } from "../../protocol/members.ts";
import { SECOND } from "../../protocol/time.ts";
import { findMembers } from "../access/members.ts";
import {
  DECLINE_TEXTS,
  declineKeyOf,
  guestOf,
  numberedStatusOf,
  speedOf,
  statusOf,
  takesFen,
  type User,
  userOf,
  VARIANT_NAMES,
  variantKeyOf,
} from "./terms.ts";

/** Clients do sums with the clocks, so a game without one gets the largest 32-bit number. */
const UNTIMED = 2 ** 31 - 1;

/** Lichess's icons are characters of its own font. This one is in every font. */
const ICON = "♞";

export type Members = ReadonlyMap<string, Member>;
export type Board = GameWithoutMoves;

/** A seat keeps a member's name, but not her username. */
export function membersIn(
  db: D1Database,
  games: readonly Pick<Game, "players">[],
): Promise<Members> {
  const seated = games.flatMap(({ players }) => COLORS.map((color) => players[color]?.member));
  return findMembers(db, [...new Set(seated.filter((id) => id !== undefined))]);
}

function playerOf(player: SeatedPlayer | null, members: Members): User {
  if (player?.computer) return { name: `AI level ${player.computer}`, aiLevel: player.computer };
  const member = members.get(player?.member ?? "");
  return member ? userOf(member) : guestOf(player?.name ?? null);
}

/** Rules that Lichess lacks are `custom`, which a bot declines as it does any unknown variant. */
function kindOf(game: Pick<Game, "variant" | "initialFen" | "timeControl" | "rated">): {
  variant: { key: string; name: string };
  speed: string;
  perf: { name: string };
  rated: boolean;
} {
  const key = variantKeyOf(game);
  const name = key ? VARIANT_NAMES[key] : "Custom";
  const speed = speedOf(game.timeControl);
  const isChess = key === "standard" || key === "fromPosition";
  return {
    variant: { key: key ?? "custom", name },
    speed,
    perf: { name: isChess ? speed[0].toUpperCase() + speed.slice(1) : name },
    rated: game.rated ?? false,
  };
}

function incrementOf(control: TimeControl | null): number {
  return control && "initial" in control ? (control.increment ?? 0) : 0;
}

export function gameState({ clock, offers, result, moves, timeControl: control }: Game): object {
  return {
    type: "gameState",
    moves: moves.map(({ uci }) => uci).join(" "),
    wtime: clock?.white ?? UNTIMED,
    btime: clock?.black ?? UNTIMED,
    winc: incrementOf(control) * SECOND,
    binc: incrementOf(control) * SECOND,
    status: statusOf(result),
    winner: result?.winner ?? undefined,
    ...(offers.draw && { [`${offers.draw[0]}draw`]: true }),
    ...(offers.takeback && { [`${offers.takeback[0]}takeback`]: true }),
  };
}

export function gameFull(game: Game, members: Members): object {
  const { timeControl: control, players } = game;
  return {
    type: "gameFull",
    id: game.id,
    ...kindOf(game),
    createdAt: Date.parse(game.createdAt),
    white: playerOf(players.white, members),
    black: playerOf(players.black, members),
    initialFen: takesFen(variantKeyOf(game)) ? game.initialFen : "startpos",
    ...(control &&
      ("initial" in control
        ? { clock: { initial: control.initial * SECOND, increment: incrementOf(control) * SECOND } }
        : { daysPerTurn: control.daysPerMove })),
    state: gameState(game),
  };
}

/** Whether a Lichess client can be told of it: both seats are taken, and it knows the rules. */
export function isPlayable(game: Board): boolean {
  return variantKeyOf(game) !== null && COLORS.every((color) => game.players[color]);
}

/** As in `gameStart`, `gameFinish` and the list of games in progress. */
export function ownGame(game: Board, color: Color, members: Members): object {
  const { id, name, rating, aiLevel } = playerOf(game.players[opposite(color)], members);
  const kind = kindOf(game);
  return {
    id: game.id,
    gameId: game.id,
    fullId: game.id,
    ...kind,
    perf: game.variant === "standard" ? kind.speed : game.variant,
    color,
    fen: game.fen,
    lastMove: game.lastMove ?? "",
    source: aiLevel ? "ai" : "friend",
    hasMoved: game.ply > (game.turn === color ? 1 : 0),
    isMyTurn: !game.result && game.turn === color,
    secondsLeft: game.clock ? Math.floor(game.clock[color] / SECOND) : undefined,
    opponent: { id: id ?? null, username: name, rating, ai: aiLevel },
    status: numberedStatusOf(game.result),
    winner: game.result?.winner ?? undefined,
    compat: { bot: true, board: true },
  };
}

function timeControlOf(control: TimeControl | null): object {
  if (!control) return { type: "unlimited" };
  if ("daysPerMove" in control) return { type: "correspondence", daysPerTurn: control.daysPerMove };
  const increment = incrementOf(control);
  const show = `${control.initial / 60}+${increment}`;
  return { type: "clock", limit: control.initial, increment, show };
}

export const CHALLENGE_STATUSES: Record<Challenge["status"], string> = {
  pending: "created",
  accepted: "accepted",
  declined: "declined",
  cancelled: "canceled",
  expired: "canceled",
};

export function challengeJson(challenge: Challenge, server: string): object {
  const { id, challenger, declineReason } = challenge;
  const kind = kindOf(challenge);
  return {
    id,
    url: formatGameLink({ server, id }),
    status: CHALLENGE_STATUSES[challenge.status],
    challenger: challenger.id === null ? guestOf(challenger.name) : userOf(challenger),
    destUser: userOf(challenge.opponent),
    ...kind,
    perf: { ...kind.perf, icon: ICON },
    timeControl: timeControlOf(challenge.timeControl),
    color: challenge.color,
    finalColor: challenge.seat,
    ...(takesFen(variantKeyOf(challenge)) && { initialFen: challenge.initialFen }),
    ...(declineReason && {
      declineReason: DECLINE_TEXTS[declineReason],
      declineReasonKey: declineKeyOf(declineReason),
    }),
  };
}
