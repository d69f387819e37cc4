// A stand-in for the platform, in this process: D1 and Durable Objects over node:sqlite. Nothing in
// it waits for real I/O, so the order of all that happens follows from the seed.
import { hash, timingSafeEqual } from "node:crypto";
import { DatabaseSync } from "node:sqlite";
import { setImmediate } from "node:timers/promises";
import { runEpisode } from "../episode.ts";
import { GameRoom, LichessStreams, MemberInbox, TournamentHall } from "../objects.ts";

// Node's own run on other threads, and end in no fixed order.
Object.assign(crypto.subtle, {
  digest: async (_, bytes) => hash("sha256", bytes, "buffer"),
  timingSafeEqual,
});

class Sqlite {
  db = new DatabaseSync(":memory:");
  #statements = new Map();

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
      bind: (...bound) => statement(sql, bound),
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

  constructor(Class, name) {
    this.Class = Class;
    this.name = name;
  }

  async call(method, args) {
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
    const abort = (reason) => {
      if (!stored) return;
      stored = null;
      this.#awake = null;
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
      getWebSockets: () => [],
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
    this.#stored.sqlite.db.close();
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
      list: ({ prefix }) => [...stored().kv].filter(([key]) => key.startsWith(prefix)),
    },
    transactionSync: (work) => stored().sqlite.transaction(work),
    getAlarm: async () => stored().alarm,
    setAlarm,
    deleteAlarm: () => setAlarm(null),
    async sync() {},
    deleteAll() {
      stored().sqlite.db.close();
      Object.assign(stored(), { sqlite: new Sqlite(), kv: new Map(), alarm: null });
    },
  };
}

export async function run({ migrations, isTraced, ...plan }) {
  const sqlite = new Sqlite();
  for (const { sql } of migrations) sqlite.db.exec(sql);
  const actors = new Map();
  const namespace = (Class) => ({
    getByName(name) {
      if (!actors.has(name)) actors.set(name, new Actor(Class, name));
      return new Proxy(
        {},
        {
          get:
            (_, method) =>
            (...args) =>
              actors.get(name).call(method, args),
        },
      );
    },
  });
  const bindings = {
    DB: database(sqlite),
    ROOMS: namespace(GameRoom),
    TOURNAMENTS: namespace(TournamentHall),
    INBOXES: namespace(MemberInbox),
    STREAMS: namespace(LichessStreams),
  };
  const host = { bindings, canWait: true, idle: () => setImmediate() };
  const trace = [];
  const outcome = await runEpisode(host, plan, isTraced ? (line) => trace.push(line) : undefined);
  for (const actor of actors.values()) actor.close();
  sqlite.db.close();
  return { ...outcome, trace };
}
