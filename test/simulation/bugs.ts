/** Mistakes that are easy to make, and that do no harm until something fails. */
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
];
