import { HOUR, SECOND } from "../../src/protocol/time.ts";
import { Chance } from "./chance.ts";

/** What the simulation needs of a platform. */
export interface Host {
  /** `DB` and the namespaces of the classes in objects.ts, all without faults. */
  readonly bindings: object;
  /** Only there can work wait for a simulated timer, and are there sockets, stops and restores. */
  readonly isStandIn: boolean;
  /** Puts an empty server in this one's place. */
  replaceServer?(): void;
  /** Resolves once `work`, and all that it set going, has ended or is waiting for a timer. */
  idle(work: Promise<void>): Promise<void>;
}

/** So far ahead that a real runtime rings no alarm by itself. */
const START = Date.UTC(2100, 0);

/** What the server logs when a fault reaches it. Anything else in its log is a bug. */
const EXPECTED_IN_LOG =
  /simulated|No answer in time|cannot be reached just now|The receiver|has not released/;

/** The time, the chance and the events to come in one episode. */
export class World {
  now = START;
  steps = 0;
  /** Once it is false, nothing fails and nothing is late. */
  isStormy = true;
  /** From the moment of a backup until its server is given up. What happens then will not count. */
  isDoomed = false;
  /** How often each kind of fault was injected. */
  faults = {};
  failure = null;
  #events = new Map();
  #timers = 0;

  constructor(host: Host, seed, trace) {
    this.host = host;
    this.chance = new Chance(seed);
    this.trace = trace;
  }

  /** Gives the server this world's time and chance, and reads its log. */
  takeOverGlobals() {
    // Each fault makes an error, and its stack is costly.
    Error.stackTraceLimit = this.trace ? 10 : 0;
    Date.now = () => this.now;
    Math.random = () => this.chance.next();
    crypto.getRandomValues = (bytes) =>
      Object.assign(
        bytes,
        bytes.map(() => this.chance.below(256)),
      );
    globalThis.setTimeout = (act, wait) => this.host.isStandIn && this.after(wait, act);
    globalThis.clearTimeout = (timer) => this.cancel(timer);
    globalThis.scheduler = { wait: (wait) => this.sleep(wait) };
    AbortSignal.timeout = (wait) => {
      const controller = new AbortController();
      setTimeout(() => controller.abort(), wait);
      return controller.signal;
    };
    console.error = ({ message, gameId, error }) => {
      if (!EXPECTED_IN_LOG.test(error)) this.fail(new Error(`${message} (${gameId}): ${error}`));
    };
  }

  note(...words) {
    this.trace?.(
      `${this.steps} ${new Date(this.now).toISOString().slice(5)} ${words.map((word) => (typeof word === "string" ? word : JSON.stringify(word))).join(" ")}`,
    );
  }

  count(fault, ...details) {
    this.faults[fault] = (this.faults[fault] ?? 0) + 1;
    this.note("FAULT", fault, ...details);
  }

  fail(error) {
    if (!this.failure) this.note("FAILED", error.stack);
    this.failure ??= error;
  }

  /** For a check that runs inside the server, which might swallow its error. */
  check(assertions) {
    try {
      return assertions();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Replaces the event that has this key, if there is one. */
  schedule(key, at, act) {
    this.#events.set(key, { key, at, act });
  }

  after(wait, act) {
    this.schedule(++this.#timers, this.now + Math.ceil(wait), act);
    return this.#timers;
  }

  cancel(key) {
    this.#events.delete(key);
  }

  cancelTimers() {
    for (const key of this.#events.keys()) if (typeof key === "number") this.cancel(key);
  }

  isScheduled(key) {
    return this.#events.has(key);
  }

  async sleep(wait) {
    if (this.host.isStandIn) await new Promise((resolve) => this.after(wait, resolve));
  }

  /** Starts something, and goes on as soon as it has ended or is waiting. */
  async start(act) {
    await this.host.idle((async () => act())().catch((error) => this.fail(error)));
    if (this.failure) throw this.failure;
  }

  /** Starts something, and lets time pass until it has ended. */
  async finish(act) {
    let isDone = false;
    await this.start(async () => {
      await act();
      isDone = true;
    });
    for (const limit = this.now + HOUR; !isDone; await this.pass(SECOND)) {
      if (this.now > limit) throw new Error("A request never ended");
    }
  }

  /** Lets time pass, with all that falls due in it. */
  async pass(milliseconds) {
    const end = this.now + milliseconds;
    for (;;) {
      let next = null;
      for (const event of this.#events.values()) if (!next || event.at < next.at) next = event;
      if (!next || next.at > end) break;
      this.cancel(next.key);
      this.now = Math.max(this.now, next.at);
      await this.start(next.act);
    }
    this.now = end;
  }

  /** Reads D1 past the network, and so wakes nothing. */
  async rows(sql) {
    return (await this.host.bindings.DB.prepare(sql).all()).results;
  }

  /** Counts a step, unless the storm is over. */
  step(...words) {
    if (this.isStormy) this.steps++;
    this.note(...words);
  }
}
