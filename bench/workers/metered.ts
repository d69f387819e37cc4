// The real Worker and room, with a meter on their storage and a clock that the benchmark winds.
import type { Env } from "../../src/server/platform/env.ts";
import worker, {
  TournamentHall as RealHall,
  MemberInbox as RealInbox,
  HomeworkMarker as RealMarker,
  GameRoom as RealRoom,
} from "../../src/worker.ts";

const emptyMeter = () => ({
  roomRowsWritten: 0,
  roomRowsRead: 0,
  alarmsSet: 0,
  alarmsRung: 0,
  deleteAlls: 0,
  d1RowsWritten: 0,
  d1RowsRead: 0,
  wakes: 0,
  hallRowsWritten: 0,
  hallAlarmsRung: 0,
  hallD1RowsWritten: 0,
  inboxCalls: 0,
  inboxRowsWritten: 0,
  inboxD1RowsWritten: 0,
  inboxD1RowsRead: 0,
  markerCalls: 0,
  workerRequests: 0,
  /** With those of the homework's markers. */
  workerD1RowsWritten: 0,
  workerD1RowsRead: 0,
});

export type Meter = ReturnType<typeof emptyMeter>;

let meter = emptyMeter();
/** A cursor's counts are final only once it has been read. */
const cursors: SqlStorageCursor<Record<string, SqlStorageValue>>[] = [];

// Far enough ahead that the platform rings no alarm by itself.
let now = Date.UTC(2100, 0);
Date.now = () => now;

function after<Target, Name extends keyof Target>(
  target: Target,
  name: Name,
  note: (result: never) => void,
): void {
  const original = (target[name] as (...args: unknown[]) => never).bind(target);
  Object.assign(target as object, {
    [name]: (...args: unknown[]) => {
      const result = original(...args);
      note(result);
      return result;
    },
  });
}

/** A key is a row in a table of the platform's own, which no cursor counts. */
function meterKeys(kv: SyncKvStorage, written: keyof Meter): void {
  for (const method of ["put", "delete"] as const) after(kv, method, () => meter[written]++);
}

function meteredDatabase(
  db: D1Database,
  written: keyof Meter = "d1RowsWritten",
  read: keyof Meter = "d1RowsRead",
): D1Database {
  type Row = Record<string, unknown>;
  type Metered = { real: D1PreparedStatement };
  const batch = async (statements: Metered[]): Promise<D1Result<Row>[]> => {
    const results = await db.batch<Row>(statements.map(({ real }) => real));
    for (const { meta } of results) {
      meter[written] += meta.rows_written;
      meter[read] += meta.rows_read;
    }
    return results;
  };
  // `first` and `raw` do not say what they cost, so each statement is sent as a batch.
  const metered = (real: D1PreparedStatement): object => {
    const all = async (): Promise<D1Result<Row>> => (await batch([{ real }]))[0];
    const first = async (column?: string): Promise<unknown> => {
      const [row] = (await all()).results;
      return (column ? row?.[column] : row) ?? null;
    };
    const raw = async (): Promise<unknown[][]> => (await all()).results.map(Object.values);
    return {
      real,
      all,
      run: all,
      first,
      raw,
      bind: (...values: unknown[]) => metered(real.bind(...values)),
    };
  };
  return { prepare: (sql: string) => metered(db.prepare(sql)), batch } as unknown as D1Database;
}

export class GameRoom extends RealRoom {
  readonly #alarmTime: () => Promise<number | null>;

  constructor(ctx: DurableObjectState, env: Env) {
    const { storage } = ctx;
    const alarmTime = storage.getAlarm.bind(storage);
    after(storage.sql, "exec", (cursor) => cursors.push(cursor));
    meterKeys(storage.kv, "roomRowsWritten");
    after(storage.kv, "get", () => meter.roomRowsRead++);
    after(storage, "getAlarm", () => meter.roomRowsRead++);
    after(storage, "setAlarm", () => meter.alarmsSet++);
    after(storage, "deleteAll", () => meter.deleteAlls++);
    meter.wakes++;
    super(ctx, { ...env, DB: meteredDatabase(env.DB) });
    this.#alarmTime = alarmTime;
  }

  /** Rings the alarm if its time has come, and gives the time that it is then set for. */
  async ringIfDue(): Promise<number | null> {
    if (((await this.#alarmTime()) ?? Infinity) <= now) {
      await this.ctx.storage.deleteAlarm();
      meter.alarmsRung++;
      await this.alarm();
    }
    return await this.#alarmTime();
  }
}

export class TournamentHall extends RealHall {
  constructor(ctx: DurableObjectState, env: Env) {
    after(ctx.storage.sql, "exec", (cursor: SqlStorageCursor<never>) => {
      meter.hallRowsWritten += cursor.rowsWritten;
    });
    meterKeys(ctx.storage.kv, "hallRowsWritten");
    after(ctx.storage, "setAlarm", () => meter.hallRowsWritten++);
    super(ctx, { ...env, DB: meteredDatabase(env.DB, "hallD1RowsWritten") });
  }

  async ringIfDue(): Promise<void> {
    if (((await this.ctx.storage.getAlarm()) ?? Infinity) > now) return;
    await this.ctx.storage.deleteAlarm();
    meter.hallAlarmsRung++;
    await this.alarm();
  }
}

export class MemberInbox extends RealInbox {
  constructor(ctx: DurableObjectState, env: Env) {
    meterKeys(ctx.storage.kv, "inboxRowsWritten");
    after(ctx.storage, "setAlarm", () => meter.inboxRowsWritten++);
    super(ctx, { ...env, DB: meteredDatabase(env.DB, "inboxD1RowsWritten", "inboxD1RowsRead") });
  }

  async ringIfDue(): Promise<void> {
    if (((await this.ctx.storage.getAlarm()) ?? Infinity) > now) return;
    await this.ctx.storage.deleteAlarm();
    await this.alarm();
  }
}

// Each of these is one request to the object.
for (const name of Object.getOwnPropertyNames(RealInbox.prototype)) {
  if (name === "constructor") continue;
  const method = Reflect.get(RealInbox.prototype, name);
  Reflect.set(MemberInbox.prototype, name, function (this: RealInbox, ...args: unknown[]) {
    meter.inboxCalls++;
    return method.apply(this, args);
  });
}

function withMeteredDatabase<Bindings extends Env>(env: Bindings): Bindings {
  return { ...env, DB: meteredDatabase(env.DB, "workerD1RowsWritten", "workerD1RowsRead") };
}

export class HomeworkMarker extends RealMarker {
  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, withMeteredDatabase(env));
  }

  override mark(...attempt: Parameters<RealMarker["mark"]>): ReturnType<RealMarker["mark"]> {
    meter.markerCalls++;
    return super.mark(...attempt);
  }
}

function takeReading(): Meter {
  const reading = meter;
  meter = emptyMeter();
  for (const { rowsWritten, rowsRead } of cursors.splice(0)) {
    reading.roomRowsWritten += rowsWritten;
    reading.roomRowsRead += rowsRead;
  }
  return reading;
}

export default {
  async fetch(request, env, ctx) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/meter") return Response.json(takeReading());
    if (pathname !== "/clock") {
      meter.workerRequests++;
      return await worker.fetch(request, withMeteredDatabase(env), ctx);
    }
    now = Number(searchParams.get("now"));
    const hall = searchParams.get("hall");
    if (hall) await env.TOURNAMENTS.getByName(hall).ringIfDue();
    for (const id of searchParams.getAll("inbox")) await env.INBOXES.getByName(id).ringIfDue();
    const room = searchParams.get("ring");
    return Response.json(room && (await env.ROOMS.getByName(room).ringIfDue()));
  },
} satisfies ExportedHandler<
  Env & {
    ROOMS: DurableObjectNamespace<GameRoom>;
    TOURNAMENTS: DurableObjectNamespace<TournamentHall>;
    INBOXES: DurableObjectNamespace<MemberInbox>;
  }
>;
