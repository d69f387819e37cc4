import assert from "node:assert/strict";
import { DAY, SECOND } from "../../src/protocol/time.ts";
import type { Figure } from "../figure.ts";
import type { Meter } from "../workers/metered.ts";
import { type Runtime, startRuntime } from "./runtime.ts";
import { Table } from "./table.ts";

const PLIES = 80;
const [INITIAL, INCREMENT] = [300, 3];
const HIBERNATES_AFTER = 10 * SECOND;

/** Seconds of thought for a move, from the seconds left and a number that varies from 0.25 to 1.75. */
const PACES: Record<string, (left: number, mood: number) => number> = {
  brisk: (_, mood) => 4 * mood,
  "using the clock": (left, mood) => (left / 25 + INCREMENT) * mood,
  "into time trouble": (left, mood) => (left / 10 + INCREMENT / 2) * mood,
};

/** Passes time for one room as the platform would: ringing its alarms, and hibernating it when quiet. */
class Timeline {
  #now: number;
  readonly #runtime: Runtime;
  readonly #id: string;

  constructor(runtime: Runtime, id: string, now: number) {
    this.#runtime = runtime;
    this.#id = id;
    this.#now = now;
  }

  async wait(milliseconds: number): Promise<void> {
    const end = this.#now + milliseconds;
    for (let alarm = await this.#jumpTo(this.#now, true); alarm !== null && alarm <= end; ) {
      alarm = await this.#jumpTo(alarm, true);
    }
    await this.#jumpTo(end, false);
  }

  async #jumpTo(time: number, ring: boolean): Promise<number | null> {
    if (time - this.#now >= HIBERNATES_AFTER) await this.#runtime.evict(this.#id);
    this.#now = time;
    return await (
      await fetch(`${this.#runtime.url}/clock?now=${time}&ring=${ring ? this.#id : ""}`)
    ).json();
  }
}

/** One player invites another, who joins 20 s later. They play 80 plies, one resigns, and both leave. */
async function meterGame(pace: (left: number, mood: number) => number): Promise<Meter> {
  await using runtime = await startRuntime("metered");
  const created = await runtime.client.createGame({
    white: { name: "John Doe" },
    label: "Club night",
    timeControl: { initial: INITIAL, increment: INCREMENT },
  });
  assert(created.ok);
  const { id, createdAt } = created.value.game;
  const timeline = new Timeline(runtime, id, Date.parse(createdAt));
  await timeline.wait(20 * SECOND);
  const table = await Table.at(runtime, created.value);
  const left = [INITIAL, INITIAL];
  for (let ply = 0; ply < PLIES; ply++) {
    const thought = pace(left[ply % 2], 0.25 + ((ply * 7) % 13) / 8);
    if (ply >= 2) left[ply % 2] += INCREMENT - thought;
    await timeline.wait(Math.round(thought * SECOND));
    await table.move();
  }
  await table.tell(table.white, { type: "resign" });
  await timeline.wait(5 * SECOND);
  await table.leave();
  await timeline.wait(DAY);
  return await (await fetch(`${runtime.url}/meter`)).json();
}

export async function* rowsBenchmark(): AsyncGenerator<Figure> {
  for (const [name, pace] of Object.entries(PACES)) {
    const meter = await meterGame(pace);
    yield {
      name: `rows written in the room, 5+3 ${name}`,
      value: meter.roomRowsWritten + meter.alarmsSet,
      atMost: 120,
      detail: `${meter.alarmsSet} of them alarms, and ${meter.deleteAlls} deleteAll; ${meter.roomRowsRead} rows read, ${meter.wakes} wakes, ${meter.alarmsRung} alarms rung`,
    };
    yield {
      name: `rows written in D1, 5+3 ${name}`,
      value: meter.d1RowsWritten,
      atMost: 30,
      detail: `${meter.d1RowsRead} rows read`,
    };
  }
}
