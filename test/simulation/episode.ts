// One episode: an empty server, a storm of requests and faults, and then a calm in which nobody asks.
import assert from "node:assert/strict";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/protocol/time.ts";
import { sha256 } from "../../src/server/platform/secrets.ts";
import { checkCaughtUp, checkEnd, RATINGS_AUDIT } from "./audit.ts";
import { Network } from "./network.ts";
import { objectAt, serve } from "./objects.ts";
import { People } from "./people.ts";
import { GameWitness, TournamentWitness } from "./witnesses.ts";
import { type Host, World } from "./world.ts";

const REQUESTS = [
  [36, "play"],
  [4, "repeat"],
  [3, "watch"],
  [1.5, "rematch"],
  [1.5, "rule"],
  [0.2, "deleteGame"],
  [0.3, "visitHome"],
  [5, "organise"],
];

const ACTIONS = [
  [60, "request"],
  [20, "evict"],
  [3, "wait"],
  [2, "jump"],
  [0.4, "outage"],
];

const WAITS = [
  [60, 20 * SECOND],
  [25, 5 * MINUTE],
  [10, 2 * HOUR],
  [2, 2 * DAY],
  [1, 40 * DAY],
];

/** The server's clock is set back or forward, or the server is off for that long. */
const JUMPS = [
  [40, -2 * SECOND],
  [40, 10 * SECOND],
  [20, 10 * MINUTE],
  [1, 4 * DAY],
];

const OUTAGES = [
  [3, ["D1", MINUTE]],
  [1, ["D1", 20 * MINUTE]],
  [1, ["call", 20 * SECOND]],
  [1, ["webhook", 3 * HOUR]],
];

class Episode {
  games = new Map();
  tournaments = new Map();
  /** The objects whose alarm handler is running. */
  ringing = new Set();
  #live = [];

  constructor(world) {
    this.world = world;
    this.network = new Network(world, (id, webhook) => this.#receive(id, webhook));
    this.people = new People(this);
  }

  gameWitness(id) {
    if (!this.games.has(id)) {
      this.games.set(id, new GameWitness(id));
      this.#live.push(this.games.get(id));
    }
    return this.games.get(id);
  }

  tournamentWitness(id) {
    if (!this.tournaments.has(id)) this.tournaments.set(id, new TournamentWitness(id));
    return this.tournaments.get(id);
  }

  liveGames() {
    this.#live = this.#live.filter((game) => game.isLive || !game.model);
    return this.#live;
  }

  #receive(id, { type, timestamp, data: { game, tournament, round } }) {
    const { webhooks, isWiped } = game
      ? this.games.get(game.id)
      : this.tournaments.get(tournament.id);
    // A late call can open a deleted game again, until its room finds the tombstone.
    if (isWiped) return;
    const told = { type, timestamp, round, seq: game?.seq, result: game?.result };
    assert.deepEqual(told, webhooks.get(id) ?? told, `Two webhooks have the id ${id}`);
    webhooks.set(id, told);
  }

  async run(steps) {
    const { world } = this;
    for (const sql of RATINGS_AUDIT) await world.host.bindings.DB.prepare(sql).run();
    world.isStormy = false;
    await this.people.enrol();

    world.isStormy = true;
    while (world.steps < steps) {
      await this[world.chance.weighted(ACTIONS)]();
      await world.pass(world.chance.below(300));
    }

    world.isStormy = false;
    world.note("calm");
    // The slowest retry, and an alarm that was already late, once for each link of the longest chain.
    await world.pass(20 * MINUTE);
    await checkCaughtUp(this);
    // Long enough for an untouched game to be abandoned.
    await world.pass(45 * DAY);
    await checkEnd(this);
    if (world.failure) throw world.failure;
  }

  request() {
    const { world } = this;
    const what = world.chance.weighted(REQUESTS);
    world.step(what);
    return world.start(() => this.people[what]());
  }

  /** It loses its memory, and whatever it has under way. */
  async evict() {
    const { world } = this;
    const [binding, witnesses] = world.chance.percent(85)
      ? ["ROOMS", world.chance.percent(60) ? this.liveGames() : [...this.games.values()].slice(-10)]
      : ["TOURNAMENTS", [...this.tournaments.values()].slice(-2)];
    const id = world.chance.pick(witnesses)?.id;
    if (!id) return;
    world.step("evict", id);
    world.count("object: evicted");
    await world.start(() =>
      objectAt(this, binding, id)
        .crash()
        .catch(() => {}),
    );
  }

  wait() {
    const { world } = this;
    world.step("wait");
    return world.pass(world.chance.below(world.chance.weighted(WAITS)));
  }

  async jump() {
    const { world } = this;
    const by = world.chance.below(world.chance.weighted(JUMPS));
    world.step("jump", by);
    world.count(by < 0 ? "time: set back" : "time: jumped ahead");
    // No call stays on the way for that long.
    if (by > MINUTE) await world.pass(30 * SECOND);
    world.now += by;
    if (by < HOUR) return;
    // A webhook is given up after a day, whether or not the server was on.
    for (const game of this.games.values()) {
      game.turns = [];
      game.mayMissWebhooks = !game.isLive;
    }
    for (const tournament of this.tournaments.values()) tournament.mayMissWebhooks = true;
  }

  outage() {
    const { world } = this;
    const [kind, longest] = world.chance.weighted(OUTAGES);
    world.step("outage");
    this.network.startOutage(kind, world.chance.below(longest));
  }
}

/** The host must be new, with the schema in its database. */
export async function runEpisode(host: Host, { seed, steps }, trace) {
  const world = new World(host, seed, trace);
  world.takeOverGlobals();
  const episode = new Episode(world);
  serve(episode);
  await episode.run(steps).catch((error) => world.fail(error));

  const games = [...episode.games.values()];
  const everyone = [...games, ...episode.tournaments.values()];
  const sum = (items, count) => items.reduce((total, item) => total + count(item), 0);
  return {
    steps: world.steps,
    failure: world.failure?.message,
    faults: world.faults,
    reached: {
      games: games.length,
      moves: sum(games, ({ model }) => model?.ply ?? 0),
      rematches: sum(games, ({ next }) => Number(next !== null)),
      "rated games": sum(games, ({ settings }) => Number(Boolean(settings?.rated))),
      "tournament rounds": sum(
        [...episode.tournaments.values()],
        ({ view }) => view?.rounds.length ?? 0,
      ),
      webhooks: sum(everyone, ({ webhooks }) => webhooks.size),
    },
    // Two runs that end with the same one drew the same ids, at the same times, with the same outcomes.
    fingerprint: await sha256(
      JSON.stringify(everyone.map(({ id, webhooks }) => [id, [...webhooks]])),
    ),
  };
}
