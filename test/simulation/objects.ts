// The product's Durable Objects, with faulty bindings, simulated alarms, and a witness at the door.
import { MINUTE, SECOND } from "../../src/protocol/time.ts";
import * as product from "../../src/worker.ts";
import { GameWitness } from "./witnesses/game.ts";

/** The episode under way. A runtime makes objects by itself, so they cannot be handed it. */
let episode = null;

export function serve(next) {
  episode = next;
}

/** Calls an object past the network, as the platform does. */
export function objectAt({ world }, binding, id) {
  return world.host.bindings[binding].getByName(id);
}

export async function ring(binding, id) {
  const { world, ringing } = episode;
  const retry = () => world.isScheduled(id) || setAlarm(binding, id, world.now + 2 * SECOND);
  // The platform runs one alarm handler at a time, and runs it again if the object crashes.
  if (ringing.has(id)) return void retry();
  world.step("alarm", id);
  world.cancel(id);
  ringing.add(id);
  await objectAt(episode, binding, id).ring().catch(retry);
  ringing.delete(id);
}

function setAlarm(binding, id, time) {
  const { world } = episode;
  const isLate = world.isStormy && world.chance.percent(15);
  const at = Math.max(time, world.now) + (isLate ? 1 + world.chance.below(MINUTE) : 0);
  world.schedule(id, at, async () => {
    if (isLate) world.count("alarm: late", id);
    await ring(binding, id);
    if (!world.isStormy || !world.chance.percent(10)) return;
    world.count("alarm: doubled", id);
    await ring(binding, id);
  });
}

/** One stay of an object in memory, or of the Worker, which has no `ctx`. */
export class Life {
  isDead = false;
  /** How many answers it is waiting for. */
  callsOut = 0;

  constructor(ctx) {
    this.ctx = ctx;
  }

  async crash() {
    // What it has written stays: the platform lets no call out before that is so.
    await this.ctx.storage.sync();
    this.end();
  }

  end() {
    this.isDead = true;
    episode.tournaments.get(this.ctx.id.name)?.crash();
    this.ctx.abort("Durable Object reset (simulated).");
  }

  /** Unlike a crash, it leaves the sockets open. Gives whether the object was idle enough. */
  hibernate() {
    if (this.isDead || this.callsOut > 0 || !this.ctx.isIdle()) return false;
    this.isDead = true;
    this.ctx.hibernate();
    return true;
  }
}

function simulated(Product, binding) {
  return class extends Product {
    constructor(ctx) {
      const { storage, id } = ctx;
      const real = { setAlarm: storage.setAlarm, deleteAll: storage.deleteAll };
      storage.setAlarm = (time) => {
        const stored = real.setAlarm.call(storage, time);
        setAlarm(binding, id.name, time);
        return stored;
      };
      storage.deleteAll = () => {
        const deleted = real.deleteAll.call(storage);
        episode.world.cancel(id.name);
        return deleted;
      };
      const life = new Life(ctx);
      super(ctx, episode.network.envOf(life));
      this.life = life;
      episode.objects.set(id.name, { binding, life });
    }

    async ring() {
      await this.ctx.storage.deleteAlarm();
      await this.alarm();
    }

    crash() {
      return this.life.crash();
    }

    async hasStorage() {
      const { storage } = this.ctx;
      const tables = storage.sql.exec("SELECT name FROM sqlite_master WHERE name NOT GLOB '_cf_*'");
      return tables.toArray().length > 0 || (await storage.getAlarm()) !== null;
    }

    /** All that it has stored, as text. */
    dump() {
      const { sql, kv } = this.ctx.storage;
      const hasLog = sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'").toArray().length;
      return JSON.stringify([hasLog && sql.exec("SELECT * FROM log").toArray(), ...kv.list()]);
    }
  };
}

/**
 * Tells the object's witness of each call as it arrives, and gives the answer to the function that
 * the witness returns. So a witness knows what happened even when the caller never hears.
 */
function witnessed(Class, witnessOf, methods) {
  for (const name of methods) {
    const method = Class.prototype[name];
    Class.prototype[name] = async function (...args) {
      const { world } = episode;
      const id = this.ctx.id.name;
      // On the stand-in a crashed object runs on to its next wait, and may call itself meanwhile.
      if (this.life.isDead) return await method.apply(this, args);
      // The second argument is the command or the amendment.
      if (name !== "alarm") world.note(" ", name, id, args[1] ?? "");
      // A deletion that is owed at the moment of a backup is done again after the restore.
      const isSeen = !world.isDoomed || (name === "wipe" && episode.games.has(id));
      const hear = isSeen && world.check(() => witnessOf(id, this.ctx.storage)[name](...args));
      const answer = await method.apply(this, args);
      if (hear && !this.life.isDead && !world.isDoomed) world.check(() => hear(answer));
      return answer;
    };
  }
  return Class;
}

/** By their bindings. */
export const CLASSES = {
  ROOMS: witnessed(
    simulated(product.GameRoom, "ROOMS"),
    (id, storage) => episode.gameWitness(id).arrive(storage),
    GameWitness.METHODS,
  ),
  TOURNAMENTS: witnessed(
    simulated(product.TournamentHall, "TOURNAMENTS"),
    (id) => episode.tournamentWitness(id),
    ["create", "read", "command"],
  ),
  STREAMS: simulated(product.LichessStreams, "STREAMS"),
  INBOXES: simulated(product.MemberInbox, "INBOXES"),
  MARKERS: simulated(product.HomeworkMarker, "MARKERS"),
  REGISTRAR: simulated(product.Registrar, "REGISTRAR"),
  BACKUPS: simulated(product.Backups, "BACKUPS"),
};
