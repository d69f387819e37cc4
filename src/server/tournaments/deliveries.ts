// What a tournament's outbox carries: to its rooms, to D1 and its members, and to webhooks.
import type { GameReport } from "../../core/tournament/boards.ts";
import { gamesTo, setupOf } from "../../core/tournament/errands.ts";
import { entriesOf } from "../../core/tournament/members.ts";
import { viewSummary } from "../../core/tournament/view.ts";
import { deleteGames } from "../games/archive/store.ts";
import type { Env } from "../platform/env.ts";
import type { Delivery } from "../platform/outbox.ts";
import { rateBoard } from "../ratings/boards.ts";
import { type Webhook, webhookDeliveries } from "../webhooks/send.ts";
import type { Arbiter } from "./arbiter.ts";
import { type Ledger, type OwedErrand, view } from "./ledger.ts";
import { savedSeq, saveTournament } from "./store.ts";

const COPY = "copy";

/**
 * Is called once D1 has a change to these members' parts or ratings, and again until it returns.
 * Opening or closing the entries concerns all members. worker.ts names it.
 */
export type TellMembers = (env: Env, members: string[], concernsAll?: boolean) => Promise<void>;

export function toWebhooks(ledger: Ledger, env: Env): Delivery[] {
  const { id } = ledger.tournament;
  const webhooks = (): Webhook[] =>
    ledger.milestones.map(({ type, seq, at, round }) => ({
      id: `${id}-${seq}-${type === "tournament.ended" ? "end" : "round"}`,
      type,
      subject: id,
      at,
      data: () => ({ tournament: view(ledger), round }),
    }));
  return webhookDeliveries(env, webhooks);
}

/** It asks D1 which events it lacks, so the copy is whole again after D1 has been taken back in time. */
export function toCopy(
  ledger: Ledger,
  arbiter: Arbiter,
  env: Env,
  erase: (member: string) => Promise<unknown>,
  tell?: TellMembers,
): Delivery[] {
  const send = async (): Promise<void> => {
    const saved = await savedSeq(env.DB, ledger.tournament.id);
    if (!arbiter.ledger) return;
    const { seq } = ledger.tournament;
    const told = arbiter.outbox.confirmed(COPY);
    const tournament = viewSummary(ledger.tournament);
    const all = entriesOf(ledger.tournament);
    const copy = { summary: tournament, seq, events: arbiter.eventsAfter(saved), entries: all };
    const changed = await saveTournament(env.DB, copy, told);
    // Her erasure may have come before D1 knew that she plays here.
    for (const { member, isErased } of changed) if (isErased) await erase(member);
    const members = changed.map(({ member }) => member);
    await tell?.(env, members, ledger.entriesChangedAt > told);
  };
  return [{ to: COPY, seq: ledger.tournament.seq, dueAt: ledger.tournament.updatedAt, send }];
}

/** Takes in how a game stood once its room had the organiser's result of that `seq`. */
type HearRuled = (report: GameReport, seq: number) => void;

/** One event's errands at a time for each game, so that a ruling cannot come before its game. */
export function toRooms(
  ledger: Ledger,
  env: Env,
  hearRuled: HearRuled,
  tell?: TellMembers,
): Delivery[] {
  // A free invocation may make 50 queries, so the games to delete share one.
  let deletion: Promise<void> | undefined;
  const deleteFromHistory = (): Promise<void> => {
    deletion ??= deleteGames(env.DB, gamesTo("delete", ledger.errands));
    return deletion;
  };
  const nextErrands = new Map<string, OwedErrand[]>();
  for (const errand of ledger.errands) {
    const next = nextErrands.get(errand.game);
    if (!next) nextErrands.set(errand.game, [errand]);
    else if (next[0].seq === errand.seq) next.push(errand);
  }
  return Array.from(nextErrands, ([game, errands]) => {
    const send = async (): Promise<void> => {
      for (const errand of errands) {
        if (errand.type === "delete") await deleteFromHistory();
        await run(errand, ledger, env, hearRuled);
        if (errand.type === "rate") await tell?.(env, [errand.white, errand.black]);
        if (errand.type === "delete") await tell?.(env, errand.members);
      }
    };
    return { to: game, seq: errands[0].seq, dueAt: errands[0].at, send };
  });
}

async function run(
  errand: OwedErrand,
  ledger: Ledger,
  env: Env,
  hearRuled: HearRuled,
): Promise<void> {
  if (errand.type === "rate") return await rateBoard(env.DB, { ...errand, id: errand.game });
  const room = env.ROOMS.getByName(errand.game);
  switch (errand.type) {
    case "open": {
      const setup = setupOf(ledger.tournament, errand.game);
      if (setup) await room.create(setup);
      return;
    }
    case "delete":
      return await room.wipe();
    default: {
      const amended = await room.amend(errand.game, { ...errand, order: errand.seq });
      if (!amended.ok && amended.error.code === "unavailable")
        throw new Error(amended.error.detail);
      // Any other refusal would come again, such as that for a game which the owner has deleted.
      if (!amended.ok || errand.type !== "result") return;
      const { id: game, seq, fen, ply, moves, clock, result } = amended.value;
      const last = moves.at(-1);
      const lastMove = last ? { uci: last.uci, san: last.san } : null;
      const position = { game, seq, fen, ply, lastMove, clock };
      if (result) hearRuled({ result, position }, errand.seq);
    }
  }
}
