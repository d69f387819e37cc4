import type { Game } from "../../protocol/game.ts";
import { formatGameLink } from "../../protocol/links.ts";
import { formatTournamentLink } from "../../protocol/tournament.ts";
import { pgnOfGame } from "../game/pgn.ts";
import { readStoredFen, rulesOf } from "../game/replay.ts";
import { isForfeit } from "../pairing/cards.ts";
import { formatPgn } from "../pgn/format.ts";
import { RULINGS } from "./results.ts";
import { type Board, dateOf, type Round, type TournamentState } from "./state.ts";

/** Names and results are the tournament's, and moves come from `games`, where a board has one. */
export function formatRoundPgn(
  { id, settings, players }: TournamentState,
  round: Round,
  games: ReadonlyMap<string | null, Game>,
  server: string,
): string {
  const overTheBoard = ({ addedAt = round.startedAt, initialFen = round.initialFen }: Board) => ({
    tags: {
      Site: formatTournamentLink({ server, id }),
      Date: (dateOf(settings, round.number, addedAt) ?? "????-??-??").replaceAll("-", "."),
    },
    start: readStoredFen(initialFen, rulesOf(settings.game)),
    moves: [],
  });
  const texts = round.boards.map((each) => {
    const { board, result, ...sides } = each;
    const game = games.get(each.game);
    const record = game
      ? pgnOfGame(game, formatGameLink({ server, id: game.id }))
      : overTheBoard(each);
    const [white, black] = [players[sides.white - 1], players[sides.black - 1]];
    const tags = {
      ...record.tags,
      Event: settings.name,
      Round: `${round.number}`,
      White: white.name,
      Black: black.name,
      Board: `${board}`,
      ...(white.rating && { WhiteElo: `${white.rating}` }),
      ...(black.rating && { BlackElo: `${black.rating}` }),
      ...(result && isForfeit(result) && { Termination: "abandoned" }),
    };
    return formatPgn({ ...record, tags, score: result ? RULINGS[result].score : "*" });
  });
  return texts.join("");
}
