import { gamesTo, setupOf } from "../../core/tournament/errands.ts";
import { viewSummary } from "../../core/tournament/view.ts";
import { deleteGames } from "../games/archive/store.ts";
import type { Env } from "../platform/env.ts";
import type { Delivery, Outbox } from "../platform/outbox.ts";
import { type Webhook, webhookDeliveries } from "../webhooks/send.ts";
import { type Ledger, type OwedErrand, owedErrands, view } from "./arbiter.ts";
import { saveTournament } from "./store.ts";

const COPY = "database";

/** All that a tournament has to tell anyone but its rooms. */
export function toOthers(ledger: Ledger, outbox: Outbox, env: Env): Delivery[] {
  const { id } = ledger.tournament;
  const webhooks = (): Webhook[] =>
    ledger.milestones.map(({ type, seq, at, round }) => ({
      id: `${id}-${seq}-${type === "tournament.ended" ? "end" : "round"}`,
      type,
      subject: id,
      at,
      data: () => ({ tournament: view(ledger), round }),
    }));
  return [...toCopy(ledger, outbox, env), ...webhookDeliveries(env, webhooks)];
}

export function toCopy({ tournament, events }: Ledger, outbox: Outbox, env: Env): Delivery[] {
  const unsaved = events.at(outbox.confirmed(COPY) + 1);
  if (!unsaved) return [];
  const send = () => saveTournament(env.DB, viewSummary(tournament), [...events]);
  return [{ to: COPY, seq: tournament.seq, dueAt: unsaved.at, send }];
}

/** One event's errands at a time for each room, so that a ruling cannot come before its game. */
export function toRooms(ledger: Ledger, env: Env): Delivery[] {
  // A free invocation may make 50 queries, so the games to delete share one.
  let deletion: Promise<void> | undefined;
  const deleteFromHistory = (): Promise<void> => {
    deletion ??= deleteGames(env.DB, gamesTo("delete", owedErrands(ledger)));
    return deletion;
  };
  return Array.from(ledger.errands, ([game, errands]) => {
    const [{ seq, at }] = errands;
    const send = async (): Promise<void> => {
      for (const errand of errands.filter((each) => each.seq === seq)) {
        if (errand.type === "delete") await deleteFromHistory();
        await run(errand, ledger, env);
      }
    };
    return { to: game, seq, dueAt: at, send };
  });
}

async function run(errand: OwedErrand, { tournament }: Ledger, env: Env): Promise<void> {
  const room = env.ROOMS.getByName(errand.game);
  switch (errand.type) {
    case "open": {
      const setup = setupOf(tournament, errand.game);
      if (setup) await room.create(setup);
      return;
    }
    case "delete":
      return await room.wipe();
    default: {
      const amended = await room.amend(errand.game, { ...errand, order: errand.seq });
      // Any other refusal would come again, such as that for a game which the owner has deleted.
      if (!amended.ok && amended.error.code === "unavailable")
        throw new Error(amended.error.detail);
    }
  }
}
