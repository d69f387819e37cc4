import assert from "node:assert/strict";
import { MINUTE, SECOND } from "../../src/protocol/time.ts";
import type { RoundBoard } from "../../src/protocol/tournament.ts";
import type { Figure } from "../figure.ts";
import type { Meter } from "../workers/metered.ts";
import { startRuntime } from "./runtime.ts";

const [PLAYERS, MINUTES] = [64, 60];
const STEP = 2 * SECOND;

/** From 4 to 12 minutes, as games at 5+3 last. */
function lengthOf({ board }: RoundBoard): number {
  return 4 * MINUTE + ((board * 97) % 241) * STEP;
}

/** What an arena costs on top of its games, when everyone is ready again as soon as her game ends. */
export async function* arenaBenchmark(): AsyncGenerator<Figure> {
  await using runtime = await startRuntime("metered");
  const { client, url } = runtime;
  const created = await client.tournaments.create({
    name: "Class arena",
    system: "arena",
    minutes: MINUTES,
    graceSeconds: MINUTES * 60,
    players: Array.from({ length: PLAYERS }, (_, index) => ({ name: `Player ${index + 1}` })),
  });
  assert(created.ok);
  const { tournament, players } = created.value;
  const organiser = client.tournaments.organise(tournament.id);
  let now = Date.parse(tournament.createdAt);
  const ring = async (query: string): Promise<void> => {
    await (await fetch(`${url}/clock?now=${now}&${query}`)).text();
  };
  let requests = 0;
  const ready = async (player: number): Promise<void> => {
    requests++;
    await organiser.setReady(player, true);
  };

  for (const { id } of players) await ready(id);
  assert((await organiser.start()).ok);
  const endsAt = new Map<string, number>();
  for (let status = "active"; status !== "over"; now += STEP) {
    await ring(`hall=${tournament.id}`);
    const read = await client.tournaments.get(tournament.id);
    assert(read.ok);
    status = read.value.status;
    for (const board of read.value.games ?? []) {
      const { game, white, black, result } = board;
      if (!game || result) continue;
      if (!endsAt.has(game)) endsAt.set(game, now + lengthOf(board));
      if (endsAt.get(game) !== now) continue;
      assert((await client.send(game, players[black - 1].token, { type: "resign", seq: 0 })).ok);
      await ring(`ring=${game}`);
      await ring(`hall=${tournament.id}`);
      for (const player of [white, black]) await ready(player);
    }
  }
  const meter: Meter = await (await fetch(`${url}/meter`)).json();
  yield {
    name: `rows written by an arena of ${PLAYERS} players and ${MINUTES} minutes, besides its games`,
    value: meter.hallRowsWritten,
    detail: `${endsAt.size} games; ${meter.hallD1RowsWritten} rows in D1; ${requests} requests to join the queue; ${meter.hallAlarmsRung} alarms rung`,
  };
}
