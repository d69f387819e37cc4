// What is worth telling a member whose page is closed. It is all derived from her home.
import type { PushWords } from "#texts/push";
import { opposite } from "../../../protocol/chess.ts";
import type { Home, HomeGame } from "../../../protocol/home.ts";
import type { Challenge } from "../../../protocol/members.ts";
import { DAY } from "../../../protocol/time.ts";
import type { MemberTournament } from "../../../protocol/tournament.ts";

export interface Notice {
  /** The same for as long as the notice stands, so that it is sent once. */
  readonly key: string;
  /** The id of what it is about. */
  readonly tag: string;
  readonly path: string;
  readonly notBefore?: number;
  text(words: PushWords): [title: string, body: string];
}

/** She is warned when this much of her time for a move is left. */
const WARNING_SHARE = 1 / 4;

function ofChallenge({ id, challenger: { name } }: Challenge): Notice {
  return {
    key: id,
    tag: id,
    path: "/me",
    text: (words) => [words.challenge, name ? words.challengeFrom({ name }) : ""],
  };
}

function ofGame(game: HomeGame, tournaments: readonly MemberTournament[]): Notice[] {
  const { id, ply, timeControl: control, moveBy } = game;
  if (!game.isYourMove || !moveBy || !control || !("daysPerMove" in control)) return [];
  const name = game.players[opposite(game.you)]?.name;
  const notice = (kind: "yourMove" | "lowOnTime", notBefore?: number): Notice => ({
    key: `${id} ${ply} ${kind}`,
    tag: id,
    path: `/play/${id}`,
    notBefore,
    text: (words) => [words[kind], name ? words.gameAgainst({ name }) : ""],
  });
  const warning = notice(
    "lowOnTime",
    Date.parse(moveBy) - control.daysPerMove * DAY * WARNING_SHARE,
  );
  const event = tournaments.find((each) => each.id === game.tournament?.id);
  // The start of a round has its own notice.
  return ply === 0 && event && hasRounds(event) ? [warning] : [notice("yourMove"), warning];
}

function hasRounds({ system }: MemberTournament): boolean {
  return system !== "arena" && system !== "ladder";
}

function ofTournament(event: MemberTournament): Notice[] {
  const { id, name, entry } = event;
  const common = { tag: id, path: `/tournaments/${id}` };
  if (entry?.challenge && entry.challenge.to === entry.player) {
    return [
      { ...common, key: `${id} ${entry.challenge.id}`, text: (words) => [words.challenge, name] },
    ];
  }
  if (!entry?.board || !hasRounds(event)) return [];
  const { round, board } = entry;
  const text: Notice["text"] = (words) => [name, words.roundStarted({ round, board })];
  return [{ ...common, key: `${id} ${round} ${board}`, text }];
}

export function noticesOf({ challenges, games, tournaments }: Home): Notice[] {
  return [
    ...challenges.incoming.map(ofChallenge),
    ...games.flatMap((game) => ofGame(game, tournaments)),
    ...tournaments.flatMap(ofTournament),
  ];
}
