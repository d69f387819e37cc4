// In mid-episode the club is backed up during play, and moves to an empty server. The witnesses stop
// at the backup's moment, so the new server must have all that came before it, and nothing after.
import { COLORS } from "../../../src/protocol/chess.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/protocol/time.ts";
import { OWNER } from "../client.ts";
import { downtime } from "../network.ts";

/** The longest that the file lies around. */
const WAITS = [
  [6, 5 * MINUTE],
  [3, 5 * HOUR],
  [1, 10 * DAY],
];

export class Backup {
  constructor(episode) {
    this.episode = episode;
    this.world = episode.world;
    this.client = episode.client;
  }

  async moveToAnotherServer() {
    const { episode, world } = this;
    world.step("backup");
    // Requests come to an end. What the objects still owe each other goes on.
    await world.pass(40 * SECOND);
    const header = await this.#start();
    const parts = [];
    await world.finish(() => this.#read(header, parts));

    await episode.kill();
    for (const id of episode.objects.keys()) world.cancel(id);
    episode.objects.clear();
    downtime.length = 0;
    world.host.replaceServer();
    this.client.dropRequests();
    world.now += world.chance.below(world.chance.weighted(WAITS));
    world.isDoomed = false;
    this.#goBackTo(header, parts);

    world.step("restore");
    const asleepUntil = world.now;
    await world.finish(() => this.#restore(header, parts));
    for (const each of episode.tournaments.values())
      each.standStill(header.takenAt, asleepUntil, world.now);
    episode.reach("restores");
  }

  /** Without faults, so that the witnesses know its moment to the millisecond. */
  async #start() {
    const { world, client } = this;
    let header = null;
    this.episode.network.endOutages();
    client.dropRequests();
    world.isStormy = false;
    await world.finish(async () => {
      ({ header } = (await client.insist(OWNER, "POST", "/backups")).value);
    });
    Object.assign(world, { isStormy: true, isDoomed: true, now: world.now + 1 });
    return header;
  }

  async #read({ id }, parts) {
    for (let cursor: string | null | undefined; cursor !== null; ) {
      this.world.after(0, () => this.#meddle());
      await this.world.sleep(this.world.chance.below(SECOND));
      const { value } = await this.client.insist(OWNER, "POST", `/backups/${id}/parts`, { cursor });
      if (value.part) parts.push(value.part);
      cursor = value.cursor;
    }
  }

  /** Life goes on while the file is read, and nobody notes what she does. */
  #meddle() {
    const { client, episode } = this;
    const { club, players } = episode;
    const { chance } = this.world;
    const game = chance.pick(players.playable());
    if (!game || chance.percent(20)) {
      const tooLate = Object.assign(club.newMember(), { isErased: true });
      return client.attempt(OWNER, "POST", "/members", { name: tooLate.name });
    }
    const path = `/games/${game.id}`;
    const player = players.playerAt(game, game.model.turn);
    const move = chance.pick(game.model.line.position.legalMoves()).uci;
    return chance.pick([
      () => client.attempt(player, "POST", `${path}/moves`, { move }),
      () =>
        client.attempt(players.playerAt(game, chance.pick(COLORS)), "POST", `${path}/resign`, {}),
      () => client.attempt(OWNER, "PUT", `${path}/result`, { score: "0-1" }),
    ])();
  }

  /** A backup finds games and events through D1, so it lacks a new one that D1 had not heard of. */
  #goBackTo({ takenAt }, parts) {
    const { games, tournaments, challenges, club } = this.episode;
    const has = (pattern, id) => parts.some((part) => pattern.test(part) && part.includes(id));
    for (const [id, game] of games) {
      const isBuried = has(/^\{"table":"tombstones/, `"${id}"`);
      // Its room may not have heard of the deletion, but is not in the backup.
      if (isBuried) game.isWiped = true;
      if (isBuried || has(/^\{"objects":"ROOMS/, `"${id}"`)) continue;
      if (has(/^\{"table":"games"/, `,"${id}",`)) continue;
      games.delete(id);
      challenges.forget(id);
    }
    for (const id of tournaments.keys()) {
      if (!has(/^\{"(table":"tournament|objects":"TOURNAMENTS)/, id)) tournaments.delete(id);
    }
    for (const game of this.episode.liveGames()) game.frozenAt = takenAt;
    club.forgetErasures();
    this.episode.excuseWebhooks();
  }

  async #restore(header, parts) {
    const { world, client } = this;
    const path = `/restores/${header.id}`;
    const lines = ['{"table"', '{"objects"'].flatMap((kind) =>
      parts.filter((part) => part.startsWith(kind)),
    );
    // As the desk and the command do after an interruption.
    for (let isDone = false; !isDone; await world.sleep(SECOND)) {
      let { value: index } = await client.insist(OWNER, "POST", "/restores", header);
      while (
        index < lines.length &&
        (await client.ask(OWNER, "PUT", `${path}/parts/${index}`, lines[index])).ok
      )
        index++;
      if (index < lines.length) continue;
      // No call to the closed club is still on its way.
      await world.sleep(30 * SECOND);
      for (let answer = { ok: true }; !isDone && (answer.ok || answer.status === 503); ) {
        answer = await client.ask(OWNER, "POST", `${path}/end`, { parts: lines.length });
        isDone = answer.body.value === true;
      }
    }
  }
}
