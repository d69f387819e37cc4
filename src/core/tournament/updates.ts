// The short messages that tell viewers of one change. client/tournament-updates.ts applies them.
import type { BoardUpdate, TournamentUpdate } from "../../protocol/tournament.ts";
import type { Change } from "./events.ts";
import { takesEntries } from "./players.ts";
import type { TournamentState } from "./state.ts";
import { statusOf } from "./systems/index.ts";
import { viewBoard, viewChallenge, viewPlayer } from "./view.ts";

/** Null for a change that viewers are told of by sending the whole tournament. */
export function updateFor(
  before: TournamentState,
  change: Change,
  after: TournamentState,
  unopened: ReadonlySet<string>,
): TournamentUpdate | null {
  if (takesEntries(after) !== takesEntries(before)) return null;
  const head = { seq: after.seq, status: statusOf(after) };
  const boards = (): BoardUpdate[] =>
    changed(before.rounds, after.rounds).flatMap(({ number: round, boards }) =>
      changed(before.rounds[round - 1].boards, boards).map((board) => ({
        round,
        board: viewBoard(after, board, unopened),
      })),
    );
  switch (change.type) {
    case "re-pair": {
      // A result that is taken back, at a real board.
      const [{ game }, ...others] = change.boards;
      const isOneBoard = others.length === 0 && change.bye === before.rounds[change.round - 1].bye;
      return isOneBoard && !game ? { type: "result", ...head, ...boards()[0] } : null;
    }
    case "rule":
    case "report":
    case "game-deleted":
    case "winner":
      return { type: "result", ...head, ...boards()[0] };
    case "add-boards":
    case "ready":
    case "challenge":
    case "withdraw-challenge":
      return {
        type: "update",
        ...head,
        boards: boards(),
        players: changed(before.players, after.players).map((each) => viewPlayer(after, each)),
        challenges: changed(before.challenges, after.challenges).map(viewChallenge),
        settled: changed(after.challenges, before.challenges).map(({ id }) => id),
      };
    default:
      return null;
  }
}

/** `apply` keeps the objects that it does not change. */
function changed<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const old = new Set(before);
  return after.filter((item) => !old.has(item));
}
