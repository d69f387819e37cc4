import { COLORS, type Color } from "../../protocol/chess.ts";
import type { Amendment } from "../game/amend.ts";
import type { GameSetup } from "../game/events.ts";
import { person, type Seat } from "../game/seats.ts";
import type { Change, Pairing } from "./events.ts";
import { RULINGS } from "./results.ts";
import { type Board, findGame, type Player, type Round, type TournamentState } from "./state.ts";

/** What a tournament has to tell a game's room. */
export type Errand = { readonly game: string } & ({ readonly type: "open" | "delete" } | Amendment);

function toEachGame(
  boards: readonly Pairing[],
  what: Amendment | { type: "open" | "delete" },
): Errand[] {
  return boards.flatMap(({ game }) => (game ? { game, ...what } : []));
}

function allBoards(rounds: readonly Round[]): Board[] {
  return rounds.flatMap(({ boards }) => boards);
}

/** What an event means for the rooms. `before` is the tournament without it. */
export function errandsOf({ rounds }: TournamentState, event: Change): Errand[] {
  switch (event.type) {
    case "pair":
      return toEachGame(event.boards, { type: "open" });
    case "undo":
      return toEachGame(allBoards(rounds.slice(-1)), { type: "delete" });
    case "re-pair": {
      const old = event.boards.map(({ board }) => rounds[event.round - 1].boards[board - 1]);
      return [
        ...toEachGame(old, { type: "delete" }),
        ...toEachGame(event.boards, { type: "open" }),
      ];
    }
    case "rule": {
      const board = rounds[event.round - 1].boards[event.board - 1];
      return toEachGame([board], { type: "result", result: RULINGS[event.result] });
    }
    case "edit-player": {
      const { name, tokenHash } = event.edit;
      return COLORS.flatMap((color) => {
        const hers = allBoards(rounds).filter((board) => board[color] === event.player);
        return [
          ...(name ? toEachGame(hers, { type: "name", color, player: { name } }) : []),
          ...(tokenHash ? toEachGame(hers, { type: "token", color, tokenHash }) : []),
        ];
      });
    }
    default:
      return [];
  }
}

export function gamesTo(type: "open" | "delete", errands: readonly Errand[]): string[] {
  return errands.filter((errand) => errand.type === type).map(({ game }) => game);
}

/**
 * After a restore, a game may have ended, or lost its room, unheard. An amendment that changes
 * nothing makes history give it back, and its room then reports how it ended.
 */
export function errandsAfterRestore({ rounds, players }: TournamentState): Errand[] {
  return allBoards(rounds)
    .filter(({ result, report }) => !result && !report)
    .flatMap((board) => {
      const { tokenHash } = players[board.white - 1];
      return toEachGame([board], { type: "token", color: "white", tokenHash });
    });
}

/** Null if the game must not be made: its pairing is undone, or it has been played already. */
export function setupOf(tournament: TournamentState, id: string): GameSetup | null {
  const found = findGame(tournament, id);
  if (!found || found.board.report) return null;
  const { round, board } = found;
  const { name, graceSeconds: grace, game } = tournament.settings;
  const playerAt = (color: Color): Player => tournament.players[board[color] - 1];
  const seat = (color: Color): Seat => {
    const { name, tokenHash, member } = playerAt(color);
    const player = { ...person({ name }, tokenHash), ...(member && { member: member.id }) };
    return { access: "assigned", player };
  };
  const rated = COLORS.every((color) => playerAt(color).member?.bot === false)
    ? game.rated
    : undefined;
  const place = { id: tournament.id, name, round: round.number, board: board.board, grace };
  return {
    id,
    settings: { ...game, rated, initialFen: round.initialFen, tournament: place },
    seats: { white: seat("white"), black: seat("black") },
  };
}
