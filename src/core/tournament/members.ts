// A tournament's players who are members: what their own pages show, renaming, and erasure.
import type { MemberEntry, PlayerDetails } from "../../protocol/tournament.ts";
import { playsAt } from "../pairing/cards.ts";
import type { Change, Created, Entrant, PlayerEdit, TournamentEvent } from "./events.ts";
import { changesNothing, isInProgress, playerOfMember, type TournamentState } from "./state.ts";
import { viewChallenge } from "./view.ts";

export interface EntryOfMember {
  readonly member: string;
  readonly entry: MemberEntry;
}

export function entriesOf({ players, rounds, challenges }: TournamentState): EntryOfMember[] {
  const open = rounds.at(-1)?.boards.filter(isInProgress) ?? [];
  return players.flatMap(({ id, member, withdrawn }) => {
    if (!member) return [];
    const challenge = challenges.find(({ from, to }) => from === id || to === id);
    const entry = {
      player: id,
      withdrawn,
      round: rounds.length,
      board: open.find((board) => playsAt(board, id))?.board ?? null,
      challenge: challenge ? viewChallenge(challenge) : null,
    };
    return { member: member.id, entry };
  });
}

const NO_DETAILS: Required<PlayerDetails> = {
  fideId: null,
  title: null,
  federation: null,
  birthDate: null,
  sex: null,
};

function anonymous(player: number): PlayerEdit {
  return { name: `Player ${player}`, ...NO_DETAILS };
}

/** Gives a member her new name, or with null makes her anonymous. Her results stay. */
export function renameMember(
  tournament: TournamentState,
  member: string,
  name: string | null,
): Change | null {
  const player = playerOfMember(tournament, member);
  if (!player) return null;
  const edit = name === null ? anonymous(player.id) : { name };
  return changesNothing(edit, player) ? null : { type: "edit-player", player: player.id, edit };
}

/** The event as it would be had she always been anonymous, or null if it is not about her. */
export function withoutName(
  tournament: TournamentState,
  member: string,
  event: Created | TournamentEvent,
): Created | TournamentEvent | null {
  const player = playerOfMember(tournament, member);
  if (!player) return null;
  const isHers = (entrant: Entrant): boolean => entrant.member?.id === member;
  const blank = anonymous(player.id);
  switch (event.type) {
    case "created": {
      const players = event.players.map((each) => (isHers(each) ? { ...each, ...blank } : each));
      return event.players.some(isHers) ? { ...event, players } : null;
    }
    case "enter":
      return isHers(event.entrant) ? { ...event, entrant: { ...event.entrant, ...blank } } : null;
    case "edit-player": {
      const overlap = Object.entries(blank).filter(([field]) => field in event.edit);
      const edit = { ...event.edit, ...Object.fromEntries(overlap) };
      return event.player === player.id ? { ...event, edit } : null;
    }
    default:
      return null;
  }
}
