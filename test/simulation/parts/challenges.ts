// Members challenge each other. The first answer stands, and only an accepted challenge has a game.
import assert from "node:assert/strict";
import { TIME_CONTROLS } from "./games.ts";

export class Challenges {
  requests = [
    [1, "challenge"],
    [1.5, "answerChallenge"],
  ];

  /** Those whose making was answered, by id. */
  #made = new Map();

  constructor(episode) {
    this.episode = episode;
    this.client = episode.client;
    this.chance = episode.world.chance;
  }

  async challenge() {
    const { chance } = this;
    const { club } = this.episode;
    const [from, to] = chance.percent(80) ? club.pickPair() : chance.several(2, club.present);
    const terms = { rated: chance.percent(60), timeControl: chance.pick(TIME_CONTROLS) };
    const { ok, body } = await this.client.ask(from, "POST", "/challenges", {
      opponent: to.id,
      ...terms,
    });
    if (!ok) return;
    assert(from.sees(to), `${from.name} could challenge ${to.name}`);
    this.#made.set(body.challenge.id, { from, to, status: "pending", asked: new Set(["expired"]) });
  }

  async answerChallenge() {
    const [id, made] = this.chance.pick([...this.#made].slice(-3)) ?? [];
    if (!made) return await this.challenge();
    const [status, who, method, path] = this.chance.weighted([
      [6, ["accepted", made.to, "POST", "/accept"]],
      [2, ["declined", made.to, "POST", "/decline"]],
      [2, ["cancelled", made.from, "DELETE", ""]],
    ]);
    made.asked.add(status);
    const body = status === "declined" ? {} : undefined;
    const answer = await this.client.ask(who, method, `/challenges/${id}${path}`, body);
    if (!answer.ok) return;
    assert(
      [status, "pending"].includes(made.status),
      `${id} was ${made.status}, and then ${status}`,
    );
    if (made.status === "pending" && status === "accepted")
      this.episode.reach("accepted challenges");
    made.status = status;
  }

  /** For a game that a backup did not have yet. */
  forget(id) {
    this.#made.delete(id);
  }

  async checkAtRest() {
    const { world, games } = this.episode;
    const rows = await world.rows("SELECT id, stage FROM challenges");
    const stages = new Map(rows.map(({ id, stage }) => [id, stage]));
    for (const [id, { from, to, status, asked }] of this.#made) {
      const stage = stages.get(id);
      // Old ones are cleared away, and a member's go with her.
      if (!stage || from.isLeaving || to.isLeaving) continue;
      assert(stage !== "agreed", `Challenge ${id} was accepted, and never got its game`);
      const isRight = stage === status || (status === "pending" && asked.has(stage));
      assert(isRight, `Challenge ${id} is ${stage}, and not ${status}`);
      const hasGame = Boolean(games.get(id)?.model);
      assert.equal(hasGame, stage === "accepted", `Challenge ${id} disagrees with its game`);
    }
  }
}
