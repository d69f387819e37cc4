// One episode: an empty server, a storm of requests and faults with some lulls, and a long calm.
import assert from "node:assert/strict";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/protocol/time.ts";
import { sha256 } from "../../src/server/platform/secrets.ts";
import { Client } from "./client.ts";
import { downtime, Network } from "./network.ts";
import { objectAt, serve } from "./objects.ts";
import { Backup } from "./parts/backup.ts";
import { Challenges } from "./parts/challenges.ts";
import { Club } from "./parts/club.ts";
import { Games } from "./parts/games.ts";
import { Homework } from "./parts/homework.ts";
import { Pages } from "./parts/pages.ts";
import { Snoop } from "./parts/snoop.ts";
import { Tournaments } from "./parts/tournaments.ts";
import { GameWitness } from "./witnesses/game.ts";
import { TournamentWitness } from "./witnesses/tournament.ts";
import { type Host, World } from "./world.ts";

/** Something that people do at the club. */
interface Part {
  /** Pairs of a weight and the name of a method, which is one step. */
  readonly requests: readonly (readonly [number, string])[];
  /** What must be true once the faults have stopped for a while, though nobody has asked again. */
  checkAtRest?(): Promise<void>;
  /** What must be true once every game has run out. */
  checkEnd?(): Promise<void>;
}

const ACTIONS = [
  [80, "request"],
  [15, "evict"],
  [1.5, "wait"],
  [1, "jump"],
  [0.3, "outage"],
  [0.6, "lull"],
  [0.2, "stop"],
];

const WAITS = [
  [60, 20 * SECOND],
  [25, 5 * MINUTE],
  [10, 2 * HOUR],
  [2, 2 * DAY],
  [1, 40 * DAY],
];

/** The server's clock is set back or forward, or the platform does nothing for that long. */
const JUMPS = [
  [40, -2 * SECOND],
  [40, 10 * SECOND],
  [20, 10 * MINUTE],
  [1, 4 * DAY],
];

const STOPS = [
  [6, 2 * MINUTE],
  [3, 5 * HOUR],
  [1, 10 * DAY],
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
  /** By name, each object's binding and latest life. */
  objects = new Map();
  /** How often each thing that is worth testing has happened. */
  reached = {};
  #live = [];

  constructor(world) {
    this.world = world;
    this.network = new Network(world, (id, webhook) => this.#receive(id, webhook));
    this.client = new Client(this);
    this.club = new Club(this);
    this.players = new Games(this);
    this.organisers = new Tournaments(this);
    this.challenges = new Challenges(this);
    this.homework = new Homework(this);
    this.pages = new Pages(this);
    this.backup = new Backup(this);
    const parts: Part[] = [
      ...[this.club, this.players, this.organisers, this.challenges, this.homework],
      ...(world.host.isStandIn ? [this.pages] : []),
      new Snoop(this),
    ];
    this.parts = parts;
    this.requests = parts.flatMap((part) =>
      part.requests.map(([weight, what]) => [weight, [part, what]]),
    );
  }

  reach(what) {
    this.reached[what] = (this.reached[what] ?? 0) + 1;
  }

  gameWitness(id) {
    if (!this.games.has(id)) {
      this.games.set(id, new GameWitness(id));
      this.#live.push(this.games.get(id));
    }
    return this.games.get(id);
  }

  tournamentWitness(id) {
    if (!this.tournaments.has(id)) this.tournaments.set(id, new TournamentWitness(id, this.games));
    return this.tournaments.get(id);
  }

  liveGames() {
    this.#live = this.#live.filter(
      (game) => this.games.get(game.id) === game && (game.isLive || !game.model),
    );
    return this.#live;
  }

  #receive(id, { type, timestamp, data: { game, tournament, round } }) {
    if (this.world.isDoomed) return;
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
    world.isStormy = false;
    await this.club.found();

    world.isStormy = true;
    await this.#storm(steps / 2);
    if (world.host.isStandIn) await this.backup.moveToAnotherServer();
    await this.#storm(steps);

    await this.#rest();
    // Long enough for an untouched game to be abandoned.
    await world.pass(45 * DAY);
    for (const part of this.parts) await world.finish(() => part.checkEnd?.());
  }

  async #storm(untilStep) {
    const { world } = this;
    while (world.steps < untilStep) {
      await this[world.chance.weighted(ACTIONS)]();
      await world.pass(world.chance.below(300));
    }
  }

  async #rest() {
    const { world } = this;
    world.isStormy = false;
    world.note("calm");
    // The slowest retry, and an alarm that was already late, once for each link of the longest chain.
    await world.pass(20 * MINUTE);
    for (const part of this.parts) await world.finish(() => part.checkAtRest?.());
  }

  async lull() {
    this.world.step("lull");
    await this.#rest();
    this.world.isStormy = true;
  }

  request() {
    const { world } = this;
    const [part, what] = world.chance.weighted(this.requests);
    world.step(what);
    return world.start(() => part[what]());
  }

  /** It loses its memory, and whatever it has under way. */
  async evict() {
    const { world } = this;
    const { chance, host } = world;
    const awake = [...this.objects].filter(([, { life }]) => !life.isDead);
    const [id, { binding, life } = {}] =
      chance.pick(chance.percent(50) ? awake.filter(([id]) => this.games.has(id)) : awake) ?? [];
    if (!id) return;
    world.step("evict", id);
    if (host.isStandIn && chance.percent(80) && life.hibernate()) {
      return world.count("object: hibernated");
    }
    world.count("object: evicted");
    await world.start(() =>
      objectAt(this, binding, id)
        .crash()
        .catch(() => {}),
    );
  }

  /** As `kill -9` does to `rookery serve`. Nothing that was under way goes on. */
  async kill() {
    const { world } = this;
    this.client.dropRequests();
    const awake = () => [...this.objects.values()].filter(({ life }) => !life.isDead);
    // A doubled call wakes its object again, which would then wait for ever on a cancelled timer.
    do {
      await world.start(() => {
        for (const { life } of awake()) life.end();
        this.pages.closeAll();
      });
    } while (awake().length > 0);
    world.cancelTimers();
  }

  /** A self-hosted server is off for a while, and no time may pass for anyone. */
  async stop() {
    const { world } = this;
    if (!world.host.isStandIn) return;
    // Past every event, even if the clock has just been set back.
    await world.pass(10 * SECOND);
    const from = world.now;
    const to = from + SECOND + world.chance.below(world.chance.weighted(STOPS));
    world.step("stop", to - from);
    world.count("server: stopped");
    await this.kill();
    world.now = to;
    downtime.push({ from, to });
    for (const game of this.liveGames()) game.standStill(from, to);
    for (const tournament of this.tournaments.values()) tournament.standStill(from, to, to);
    if (to - from >= HOUR) this.excuseWebhooks();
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
    if (by >= HOUR) this.excuseWebhooks();
  }

  /** A webhook is given up after a day, whether or not the server was on. */
  excuseWebhooks() {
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
      ...episode.reached,
    },
    // Two runs that end with the same one drew the same ids, at the same times, with the same outcomes.
    fingerprint: await sha256(
      JSON.stringify(everyone.map(({ id, webhooks }) => [id, [...webhooks]])),
    ),
  };
}
