// Brings a copy of a tournament up to date from the socket's short messages.
import { tablesOf } from "../core/tournament/systems/tables.ts";
import type {
  BoardUpdate,
  RoundBoard,
  Tournament,
  TournamentUpdate,
} from "../protocol/tournament.ts";

/** One result can move every row of the standings, so they are worked out here and not sent. */
export function withUpdate(old: Tournament, update: TournamentUpdate): Tournament {
  const changed = update.type === "result" ? withBoards(old, [update]) : withLists(old, update);
  const { system, games, rounds } = changed;
  const results = {
    ...changed,
    rounds: games ? [{ bye: null, absent: [], boards: games }] : rounds,
  };
  const { seq, status } = update;
  return { ...changed, ...tablesOf(system, results), seq, status };
}

function withLists(
  old: Tournament,
  { boards, players, challenges, settled }: Extract<TournamentUpdate, { type: "update" }>,
): Tournament {
  const open = old.challenges?.filter(({ id }) => !settled.includes(id));
  return {
    ...withBoards(old, boards),
    // Merged, since the organiser's copy has fields that no update carries.
    players: old.players.map((each) => ({ ...each, ...players.find(({ id }) => id === each.id) })),
    ...(open && { challenges: [...open, ...challenges] }),
  };
}

export function withBoards(old: Tournament, updates: readonly BoardUpdate[]): Tournament {
  const merge = (number: number, boards: RoundBoard[]): RoundBoard[] => {
    const news = updates.filter(({ round }) => round === number).map(({ board }) => board);
    return [...new Map([...boards, ...news].map((each) => [each.board, each])).values()];
  };
  if (old.games) return { ...old, games: merge(1, old.games) };
  const rounds = old.rounds.map((each) => ({ ...each, boards: merge(each.number, each.boards) }));
  return { ...old, rounds };
}
