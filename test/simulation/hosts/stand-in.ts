// A stand-in for the platform, in this process: D1 and Durable Objects over node:sqlite. Nothing in
// it waits for real I/O, so the order of all that happens follows from the seed.
import { hash, timingSafeEqual } from "node:crypto";
import { DatabaseSync } from "node:sqlite";
import { setImmediate } from "node:timers/promises";
import { runEpisode } from "../episode.ts";
import { CLASSES } from "../objects.ts";
import { Sockets } from "./sockets.ts";

// Node's own run on other threads, and end in no fixed order.
Object.assign(crypto.subtle, {
  digest: async (_, bytes) => hash("sha256", bytes, "buffer"),
  timingSafeEqual,
});

class Sqlite {
  /** Opened at first use, since many objects have no tables. */
  #db = null;
  #statements = new Map();

  get db() {
    this.#db ??= new DatabaseSync(":memory:");
    return this.#db;
  }

  close() {
    this.#db?.close();
  }

  query(sql, values = []) {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.db.prepare(sql));
    return this.#statements.get(sql).all(...values);
  }

  transaction(work) {
    this.query("BEGIN");
    try {
      const outcome = work();
      this.query("COMMIT");
      return outcome;
    } catch (error) {
      this.query("ROLLBACK");
      throw error;
    }
  }
}

function database(sqlite) {
  const statement = (sql, values) => {
    const rows = () => sqlite.query(sql, values);
    return {
      rows,
      bind: (...bound) =>
        statement(
          sql,
          bound.map((each) => (typeof each === "boolean" ? Number(each) : each)),
        ),
      first: async (column) => (column ? rows()[0]?.[column] : rows()[0]) ?? null,
      all: async () => ({ results: rows() }),
      run: async () => ({ results: rows() }),
      raw: async () => rows().map(Object.values),
    };
  };
  return {
    prepare: (sql) => statement(sql, []),
    batch: async (all) => sqlite.transaction(() => all.map(({ rows }) => ({ results: rows() }))),
  };
}

/** One Durable Object: what it has stored, and its instance if it is in memory. */
class Actor {
  #stored = { sqlite: new Sqlite(), kv: new Map(), alarm: null };
  #awake = null;
  #sockets = new Sockets((method, args) =>
    this.call(method, args).catch((error) => {
      // Only a reset is no bug.
      if (!error.retryable) throw error;
    }),
  );

  constructor(Class, name) {
    this.Class = Class;
    this.name = name;
  }

  async call(method, args) {
    if (method === "fetch") args = [new Request(...args)];
    this.#awake ??= this.#wake();
    const { instance, gates, callers } = this.#awake;
    const { promise, resolve, reject } = Promise.withResolvers();
    const run = async () => {
      do await Promise.all(gates);
      while (gates.size > 0);
      if (callers.has(reject)) resolve(await instance[method](...args));
    };
    callers.add(reject);
    run().catch((error) => reject(Object.assign(error, { remote: true })));
    return await promise.finally(() => callers.delete(reject));
  }

  #wake() {
    const gates = new Set();
    const callers = new Set();
    let stored = this.#stored;
    const hibernate = () => {
      stored = null;
      this.#awake = null;
    };
    const abort = (reason) => {
      if (!stored) return;
      hibernate();
      this.#sockets.closeAll();
      for (const reject of callers) reject(Object.assign(new Error(reason), { retryable: true }));
      callers.clear();
    };
    const ctx = {
      id: { name: this.name },
      storage: storage(() => {
        if (!stored) throw new Error("Durable Object reset (simulated).");
        return stored;
      }),
      abort,
      hibernate,
      isIdle: () => callers.size === 0 && gates.size === 0,
      ...this.#sockets.state,
      // A timer that outlives its object must not reach the sockets of the next.
      getWebSockets: () => (stored ? this.#sockets.state.getWebSockets() : []),
      async blockConcurrencyWhile(work) {
        const gate = Promise.withResolvers();
        gates.add(gate.promise);
        try {
          return await work();
        } catch (error) {
          abort(error.message);
          return await new Promise(() => {});
        } finally {
          gates.delete(gate.promise);
          gate.resolve();
        }
      },
    };
    return { instance: new this.Class(ctx), gates, callers };
  }

  close() {
    this.#stored.sqlite.close();
  }
}

function storage(stored) {
  const setAlarm = (time) => {
    stored().alarm = time;
  };
  return {
    sql: {
      exec(sql, ...values) {
        const rows = stored().sqlite.query(sql, values);
        return Object.assign(rows, { toArray: () => rows });
      },
    },
    kv: {
      get: (key) => stored().kv.get(key),
      put: (key, value) => stored().kv.set(key, value),
      delete: (key) => stored().kv.delete(key),
      list: ({ prefix = "" } = {}) => [...stored().kv].filter(([key]) => key.startsWith(prefix)),
    },
    transactionSync: (work) => stored().sqlite.transaction(work),
    getAlarm: async () => stored().alarm,
    setAlarm,
    deleteAlarm: () => setAlarm(null),
    async sync() {},
    deleteAll() {
      stored().sqlite.close();
      Object.assign(stored(), { sqlite: new Sqlite(), kv: new Map(), alarm: null });
    },
  };
}

/** An empty server. */
function newServer(migrations) {
  const sqlite = new Sqlite();
  for (const sql of migrations) sqlite.db.exec(sql);
  const actors = new Map();
  const bindings = { DB: database(sqlite) };
  for (const [binding, Class] of Object.entries(CLASSES)) {
    const getByName = (name) => {
      const actor = actors.get(name) ?? new Actor(Class, name);
      actors.set(name, actor);
      const method =
        (_, key) =>
        (...args) =>
          actor.call(key, args);
      return new Proxy({}, { get: method });
    };
    bindings[binding] = { getByName };
  }
  const close = () => {
    for (const each of [sqlite, ...actors.values()]) each.close();
  };
  return { bindings, close };
}

export async function run({ migrations, isTraced, ...plan }) {
  const host = {
    ...newServer(migrations),
    isStandIn: true,
    idle: () => setImmediate(),
    replaceServer() {
      host.close();
      Object.assign(host, newServer(migrations));
    },
  };
  const trace = [];
  const outcome = await runEpisode(host, plan, isTraced ? (line) => trace.push(line) : undefined);
  host.close();
  return { ...outcome, trace };
}
