// The product's Durable Objects, with faulty bindings, simulated alarms, and a witness at the door.
import { MINUTE, SECOND } from "../../src/protocol/time.ts";
import * as product from "../../src/worker.ts";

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

/** One stay of an object in memory. */
class Life {
  isDead = false;

  constructor(ctx) {
    this.ctx = ctx;
  }

  async crash() {
    // What it has written stays: the platform lets no call out before that is so.
    await this.ctx.storage.sync();
    this.isDead = true;
    episode.tournaments.get(this.ctx.id.name)?.crash();
    this.ctx.abort("Durable Object reset (simulated).");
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
      // The second argument is the command or the amendment.
      if (name !== "alarm") world.note(" ", name, id, args[1] ?? "");
      const hear = world.check(() => witnessOf(id, this.ctx.storage)[name](...args));
      const answer = await method.apply(this, args);
      if (!this.life.isDead) world.check(() => hear?.(answer));
      return answer;
    };
  }
  return Class;
}

export const GameRoom = witnessed(
  simulated(product.GameRoom, "ROOMS"),
  (id, { kv }) =>
    Object.assign(episode.gameWitness(id), { isOnHold: Boolean(kv.get("held-until")) }),
  ["create", "read", "command", "hold", "amend", "wipe", "alarm"],
);

export const TournamentHall = witnessed(
  simulated(product.TournamentHall, "TOURNAMENTS"),
  (id) => episode.tournamentWitness(id),
  ["create", "read", "command"],
);

export const LichessStreams = simulated(product.LichessStreams, "STREAMS");

export const MemberInbox = simulated(product.MemberInbox, "INBOXES");
