// What a tournament's events mean for its games' rooms, and for the ratings of its real boards.
import { COLORS, type Color } from "../../protocol/chess.ts";
import type { BoardResult } from "../../protocol/tournament.ts";
import type { Amendment } from "../game/amend.ts";
import type { GameSetup } from "../game/events.ts";
import { person, type Seat } from "../game/seats.ts";
import type { Change, Pairing } from "./events.ts";
import { RULINGS } from "./results.ts";
import {
  allBoards,
  type Board,
  findGame,
  isInProgress,
  type Player,
  type TournamentState,
} from "./state.ts";

type RoomErrand =
  | { readonly type: "open" }
  /** Its `members` are told afterwards, since their homes list it and their ratings count it. */
  | { readonly type: "delete"; readonly members: string[] }
  | Amendment;

/** Rates a game on a real board between two members. A forfeit or a null score takes its rating back. */
interface RatingErrand {
  readonly type: "rate";
  readonly white: string;
  readonly black: string;
  readonly score: BoardResult | null;
}

/** Something that a tournament has to do about one game, and repeats until it is done. */
export type Errand = { readonly game: string } & (RoomErrand | RatingErrand);

function toEachGame(boards: readonly Pairing[], what: RoomErrand): Errand[] {
  return boards.flatMap(({ game }) => (game ? { game, ...what } : []));
}

/** `before` is the tournament without the event. */
export function errandsOf(before: TournamentState, event: Change): Errand[] {
  const { rounds } = before;
  const boardsAt = (round: number, places: readonly { board: number }[]): Board[] =>
    rounds[round - 1].boards.filter(({ board }) => places.some((each) => each.board === board));
  const deleteGame = (board: Board): Errand[] => {
    const members = COLORS.flatMap((color) => before.players[board[color] - 1].member?.id ?? []);
    return toEachGame([board], { type: "delete", members });
  };
  const discard = (round: number, boards: readonly Board[]): Errand[] => [
    ...boards.flatMap(deleteGame),
    ...boards.flatMap((board) => (board.result ? rate(before, round, board, null) : [])),
  ];
  switch (event.type) {
    case "pair":
      return toEachGame(event.boards, { type: "open" });
    case "add-boards":
      return [
        ...toEachGame(event.boards, { type: "open" }),
        ...event.boards.flatMap((board) =>
          board.result ? rate(before, rounds.length, board, board.result) : [],
        ),
      ];
    case "undo":
      return rounds[rounds.length - 1].boards.flatMap(deleteGame);
    case "remove-board":
      return discard(event.round, boardsAt(event.round, [event]));
    case "re-pair":
      return [
        ...discard(event.round, boardsAt(event.round, event.boards)),
        ...toEachGame(event.boards, { type: "open" }),
      ];
    case "rule": {
      const [board] = boardsAt(event.round, [event]);
      return [
        ...toEachGame([board], { type: "result", result: RULINGS[event.result] }),
        ...rate(before, event.round, board, event.result),
      ];
    }
    case "edit-player": {
      const { name, tokenHash } = event.edit;
      return COLORS.flatMap((color) => {
        const hers = allBoards(before).filter((board) => board[color] === event.player);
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

/** The ids of a board's two members, if both are people. */
function membersAt({ players }: TournamentState, board: Pairing): [string, string] | null {
  const [white, black] = COLORS.map((color) => players[board[color] - 1].member);
  return white && black && !white.bot && !black.bot ? [white.id, black.id] : null;
}

/** An online game is rated by its room. A real board is rated under the name of its place. */
function rate(
  tournament: TournamentState,
  round: number,
  board: Board,
  result: BoardResult | null,
): Errand[] {
  const members = membersAt(tournament, board);
  if (!tournament.settings.ratesRealBoards || !members || board.game || board.report) return [];
  const [white, black] = members;
  const game = `${tournament.id}/${round}/${board.board}`;
  return [{ type: "rate", game, white, black, score: result }];
}

export function gamesTo(type: "open" | "delete", errands: readonly Errand[]): string[] {
  return errands.filter((errand) => errand.type === type).map(({ game }) => game);
}

/**
 * After a restore, a game may have ended, or lost its room, unheard. An amendment that changes
 * nothing makes history give it back, and its room then reports how it ended.
 */
export function errandsAfterRestore(tournament: TournamentState): Errand[] {
  return allBoards(tournament)
    .filter(isInProgress)
    .flatMap((board) => {
      const { tokenHash } = tournament.players[board.white - 1];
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
  const rated = membersAt(tournament, board) ? game.rated : undefined;
  const initialFen = board.initialFen ?? round.initialFen;
  const place = { id: tournament.id, name, round: round.number, board: board.board, grace };
  return {
    id,
    settings: { ...game, rated, initialFen, tournament: place },
    seats: { white: seat("white"), black: seat("black") },
  };
}
