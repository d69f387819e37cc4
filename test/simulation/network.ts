// Everything that leaves the Worker or an object passes through here, and may go wrong on the way.
import { SECOND } from "../../src/protocol/time.ts";
import { CLASSES } from "./objects.ts";

export const OWNER_KEY = "the-owner-key-of-a-simulated-server";

/** When the server was not running. The product reads it once in a process, so episodes share it. */
export const downtime = [];

const LATEST = 20 * SECOND;
const SLOWEST = 10 * SECOND;

/** In percent, of all calls in an episode. A rough one seldom gets a long request through. */
const ROUGHNESS = [4, 10, 24];

/** By weight. A crash is the caller's, while it waits. */
const FAULTS = [
  [4, "lost"],
  [5, "answer lost"],
  [3, "repeated"],
  [3, "late"],
  [3, "slow"],
  [3, "answer slow"],
  [1, "crash before"],
  [2, "crash after"],
];

const ERRORS = {
  D1: () => new Error("D1_ERROR: Network connection lost (simulated)."),
  call: () => Object.assign(new Error("Network connection lost (simulated)."), { retryable: true }),
  webhook: () => new TypeError("Network connection lost (simulated)."),
};

/**
 * A restore's first or last call may arrive late, and rename or drop tables under its own retry. D1
 * reports that like an outage, and the next try goes on. Any other error in SQL is a bug.
 */
const MOVED_LATE = /no such table|already exists/;

const never = () => new Promise(() => {});

export class Network {
  /** When each outage ends. */
  #downUntil = { D1: 0, call: 0, webhook: 0 };
  #world;
  #roughness;

  /** `receive` takes each webhook that arrives. */
  constructor(world, receive) {
    this.#world = world;
    this.#roughness = world.chance.pick(ROUGHNESS);
    downtime.length = 0;
    globalThis.fetch = (_, { headers, body }) =>
      this.#send("webhook", null, headers["webhook-id"], async () => {
        world.check(() => receive(headers["webhook-id"], JSON.parse(body)));
        return { ok: true };
      });
  }

  startOutage(kind, milliseconds) {
    this.#downUntil[kind] = this.#world.now + milliseconds;
    this.#world.count(`${kind}: outage`, milliseconds);
  }

  endOutages() {
    this.#downUntil = { D1: 0, call: 0, webhook: 0 };
  }

  /** The bindings of an object or of the Worker. `caller` is its `Life`. */
  envOf(caller) {
    const unlimited = { limit: async () => ({ success: true }) };
    return {
      OWNER_KEY,
      WEBHOOK_URL: "http://127.0.0.1/simulated",
      WEBHOOK_SECRET: `whsec_${btoa(OWNER_KEY)}`,
      NEW_GAMES: unlimited,
      DB: this.#database(caller),
      DOWNTIME: { fetch: async () => ({ json: async () => downtime }) },
      ...Object.fromEntries(
        Object.keys(CLASSES).map((name) => [name, this.#namespace(name, caller)]),
      ),
    };
  }

  #namespace(binding, caller) {
    const namespace = this.#world.host.bindings[binding];
    const method =
      (id, name) =>
      (...args) =>
        this.#send("call", caller, `${name} ${id}`, () => namespace.getByName(id)[name](...args));
    return { getByName: (id) => new Proxy({}, { get: (_, name) => method(id, name) }) };
  }

  #database(caller) {
    const { DB } = this.#world.host.bindings;
    const send = (sql, effect) => this.#send("D1", caller, sql.trim().slice(0, 30), effect);
    const statement = (sql, values) => {
      const real = () => DB.prepare(sql).bind(...values);
      return {
        sql,
        real,
        bind: (...bound) => statement(sql, bound),
        first: (...column) => send(sql, () => real().first(...column)),
        all: () => send(sql, () => real().all()),
        raw: () => send(sql, () => real().raw()),
        run: () => send(sql, () => real().run()),
      };
    };
    return {
      prepare: (sql) => statement(sql, []),
      batch: (all) => send(all.at(-1).sql, () => DB.batch(all.map(({ real }) => real()))),
    };
  }

  #draw(kind, caller) {
    const { isStormy, now, chance, host } = this.#world;
    if (!isStormy) return null;
    if (now < this.#downUntil[kind]) return "refused in an outage";
    if (!chance.percent(this.#roughness)) return null;
    const fault = chance.weighted(FAULTS);
    if (fault.includes("crash") && !caller?.ctx) return null;
    if (fault.includes("slow") && !host.isStandIn) return null;
    // D1 repeats only reads.
    return fault === "repeated" && kind === "D1" ? null : fault;
  }

  async #send(kind, caller, label, effect) {
    if (caller?.isDead) return never();
    const world = this.#world;
    const fault = this.#draw(kind, caller);
    if (fault) world.count(`${kind}: ${fault}`, label);
    if (caller) caller.callsOut++;
    try {
      return await this.#suffer(fault, kind, caller, label, effect);
    } catch (error) {
      const isRestore = kind === "D1" && caller?.ctx?.id.name === "backups" && !world.isDoomed;
      throw isRestore && MOVED_LATE.test(error.message) ? ERRORS.D1() : error;
    } finally {
      if (caller) caller.callsOut--;
      // An object that has crashed hears nothing more.
      if (caller?.isDead) await never();
    }
  }

  async #suffer(fault, kind, caller, label, effect) {
    const world = this.#world;
    const unheard = () => effect().catch(() => {});
    switch (fault) {
      case null:
        return await effect();
      case "repeated":
        await unheard();
        return await effect();
      case "slow":
        await world.sleep(world.chance.below(SLOWEST));
        return await effect();
      case "answer slow":
        return await effect().finally(() => world.sleep(world.chance.below(SLOWEST)));
      case "crash after":
        await unheard();
        return await caller.crash();
      case "crash before":
        return await caller.crash();
      case "answer lost":
        await unheard();
        break;
      case "late":
        // It takes effect after its caller has been told that it failed.
        world.after(world.chance.below(LATEST), () => {
          world.step("late arrival of", label);
          return unheard();
        });
    }
    throw ERRORS[kind]();
  }
}
