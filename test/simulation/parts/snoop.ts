// Someone looks around: from a list or a shared game, she follows the ids that she is given.
// The client checks the names in each answer.
import { OWNER } from "../client.ts";

const STARTS = [
  ...["/games", "/games?label=club", "/games?status=open", "/games?player=NAME"],
  ...["/games?member=ID", "/games.pgn?label=club", "/games.pgn?player=NAME"],
  ...["/members", "/members/ID", "/ranking", "/removed-members", "/tournaments", "/groups"],
  ...["/me", "/me/games", "/me/ratings", "/me/homework", "/challenges"],
];

/** Where an id of each kind leads. */
const LEADS = {
  game: ["/games/ID", "/games/ID/game.pgn"],
  tournament: ["", "/standings.csv", "/games.pgn", "/report.trf"].map(
    (end) => `/tournaments/ID${end}`,
  ),
  member: ["/members/ID", "/games?member=ID"],
  group: ["/groups/ID", "/groups/ID/lesson", "/groups/ID/homework"],
  homework: ["/homework/ID", "/homework/ID/results"],
};

const DEPTH = 3;

export class Snoop {
  requests = [[3, "snoop"]];

  constructor(episode) {
    this.episode = episode;
    this.chance = episode.world.chance;
  }

  #kindOf(id) {
    const { games, tournaments, club, homework } = this.episode;
    if (games.has(id)) return "game";
    if (tournaments.has(id)) return "tournament";
    if (homework.sets.has(id)) return "homework";
    return club.groups.some((group) => group.id === id) ? "group" : "member";
  }

  #start() {
    const { chance, episode } = this;
    const { club, players, homework } = episode;
    const game = players.someGame();
    if (game && chance.percent(25)) return [players.watcherOf(game), `/games/${game.id}`];
    const viewer = chance.weighted([
      [1, OWNER],
      [3, {}],
      [6, chance.pick(club.members.filter(({ token }) => token))],
    ]);
    // The ids of members, groups and homework are no secret.
    const known = chance.pick([...club.groups.map(({ id }) => id), ...homework.sets.keys()]);
    if (chance.percent(20)) return [viewer, this.#follow(known)];
    const { id, name } = chance.pick(club.members);
    return [viewer, chance.pick(STARTS).replace("ID", id).replace("NAME", name)];
  }

  #follow(id) {
    return this.chance.pick(LEADS[this.#kindOf(id)]).replace("ID", id);
  }

  async snoop() {
    const { client } = this.episode;
    let [viewer, path] = this.#start();
    for (let depth = 0; path && depth < DEPTH; depth++) {
      let { ok, status, text } = await client.attempt(viewer, "GET", path);
      // A member who has no seat in a game watches it without her token.
      if (status === 401 && viewer.id && path.startsWith("/games/")) {
        ({ ok, text } = await client.attempt(Object.create(viewer, { token: {} }), "GET", path));
      }
      const ids = (ok && text.match(/\b[0-9a-f]{24}\b/g)) || [];
      const id = this.chance.pick(ids.filter((each) => !path.includes(each)));
      path = id && this.#follow(id);
    }
  }
}
