/** Mistakes that are easy to make, at least one for each part of the simulation. */
export const BUGS = [
  {
    name: "The outbox takes a failed delivery for a confirmed one",
    file: "src/server/platform/outbox.ts",
    right: "if (!(await finishesIn(TIMEOUT, delivery.send())))",
    wrong: "if (!(await finishesIn(TIMEOUT, delivery.send().catch(() => {}))))",
  },
  {
    name: "A room that wakes starts the running clock afresh",
    file: "src/server/games/room/referee.ts",
    right: "else this.#game = apply(this.#game, entry);",
    wrong: "else this.#game = { ...apply(this.#game, entry), turnStartedAt: Date.now() };",
  },
  {
    name: "A rating change is stored although another game has changed that rating since it was read",
    file: "src/server/ratings/rate.ts",
    right: "AND ?5 = (",
    wrong: "AND ?5 <= (",
  },
  {
    name: "A broadcast reaches only the first socket",
    file: "src/server/platform/sockets.ts",
    right: "for (const socket of sockets) sendText(socket, text);",
    wrong: "sendText(sockets[0], text);",
  },
  {
    name: "An inbox forgets that it must look at a challenge, if the Worker never says so",
    file: "src/server/members/inbox/challenge-watch.ts",
    right: "this.#kv.put(PREFIX + id, Date.now() + GRACE);",
    wrong: "this.#kv.delete(PREFIX + id);",
  },
  {
    name: "News counts as delivered although an inbox has not heard it",
    file: "src/server/members/news.ts",
    right: "await Promise.all(calls);",
    wrong: "",
  },
  {
    name: "An arena pairs a player who is still in a game",
    file: "src/core/tournament/systems/arena.ts",
    right: "const freeAt = isPlaying ? Infinity :",
    wrong: "const freeAt = isPlaying ? 0 :",
  },
  {
    name: "A knockout's bracket follows a correction that came after the next round was paired",
    file: "src/core/tournament/systems/knockout.ts",
    right: "(advanced ?? winnerOfMatch(boards))",
    wrong: "(winnerOfMatch(boards) ?? advanced)",
  },
  {
    name: "A ladder records a game again when the request is repeated",
    file: "src/core/tournament/challenges.ts",
    right: "if (key && isRepeat(tournament, key)) return ok(null);",
    wrong: "",
  },
  {
    name: "A pupil is told that her attempt counts although D1 has failed",
    file: "src/server/homework/store.ts",
    right: "return (await save.first()) !== null;",
    wrong: "return Boolean(await save.first().catch(() => true));",
  },
  {
    name: "An erasure leaves her name in the games whose rooms are gone",
    file: "src/server/members/renaming.ts",
    right: "if (changed.length > 0) await saveSeats(env.DB, changed);",
    wrong: "",
  },
  {
    name: "The clocks run while the server is off",
    file: "src/server/platform/downtime.ts",
    right: "return loaded ?? [];",
    wrong: "return [];",
  },
  {
    name: "A backup has a room's moves from after its moment",
    file: "src/server/platform/portable.ts",
    right: ".slice(0, end < 0 ? undefined : end)",
    wrong: "",
  },
  {
    name: "The ranking shows pupils to those outside their groups",
    file: "src/server/members/ratings.ts",
    right: 'isSeenBy(who, "members.id")',
    wrong: '"TRUE"',
  },
];
