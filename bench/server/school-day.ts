import assert from "node:assert/strict";
import {
  type Answer,
  GroupClient,
  HomeworkClient,
  LiveHome,
  MemberClient,
} from "../../src/client/index.ts";
import { MINUTE } from "../../src/protocol/time.ts";
import type { Figure } from "../figure.ts";
import type { Meter } from "../workers/metered.ts";
import { OWNER_KEY, startRuntime } from "./runtime.ts";

const [CLASSES, PUPILS, PUZZLES, ROUNDS] = [10, 25, 10, 2];
/** The teacher's screen looks every 30 s for 45 minutes, and for ten of them asks who is present. */
const [LOOKS, ROLL_CALLS] = [90, 20];
const PUZZLE = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra8# *\n\n';

async function must<Value>(call: Answer<Value>): Promise<Value> {
  const answer = await call;
  assert(answer.ok, JSON.stringify(answer));
  return answer.value;
}

/**
 * One class's day, times ten. Each pupil opens her home, plays two rounds, and solves ten puzzles at
 * the second try. The teacher's grid is read after every try. The games' own cost is left out.
 */
export async function* schoolDayBenchmark(): AsyncGenerator<Figure> {
  await using runtime = await startRuntime("metered");
  const { client, members, url } = runtime;
  const groups = new GroupClient(url, OWNER_KEY);
  const { id: group } = await must(groups.create("5a"));
  const teacher = await must(members.add({ name: "Teacher" }));
  await must(groups.setRole(group, teacher.member.id, "teacher"));
  const list = Array.from({ length: PUPILS }, (_, nth) => ({ name: `Pupil ${nth}`, group }));
  const { members: pupils } = await must(members.addMany(list));
  await fetch(`${url}/meter`);

  using pages = new DisposableStack();
  for (const { token } of pupils) {
    const hers = new MemberClient(url, token);
    await must(hers.signIn({ token }));
    const page = new LiveHome(url, token);
    pages.defer(() => page.close());
    await new Promise((shown) => page.on("home", shown));
    await must(hers.ranking());
  }
  const lessons = new GroupClient(url, teacher.token);
  let now = Date.UTC(2100, 0);
  const ring = async (query: string): Promise<void> => {
    now += MINUTE / 10;
    await (await fetch(`${url}/clock?now=${now}&${query}`)).text();
  };
  for (let round = 0; round < ROUNDS; round++) {
    const players = pupils.map(({ member }) => ({ member: member.id }));
    const event = { name: "Lesson", system: "swiss", roundCount: 1, group, players } as const;
    const { id } = (await must(client.tournaments.create(event))).tournament;
    const { rounds } = await must(client.tournaments.organise(id).start());
    await ring(`hall=${id}`);
    for (let look = 0; look < LOOKS / ROUNDS; look++)
      await must(lessons.lesson(group, { present: round === 0 && look < ROLL_CALLS }));
    for (const { game, black } of rounds[0].boards) {
      await must(client.send(game ?? "", pupils[black - 1].token, { type: "resign" }));
      await ring(`ring=${game}`);
      await ring(`hall=${id}`);
    }
    for (const { token } of pupils) await must(new MemberClient(url, token).pastGames());
  }

  const desk = new HomeworkClient(url, teacher.token);
  const set = await must(desk.set(group, { title: "Mates", puzzles: PUZZLE.repeat(PUZZLES) }));
  for (const { token } of pupils) {
    const hers = new HomeworkClient(url, token);
    await must(hers.listOwn());
    await must(hers.get(set.id));
    for (let puzzle = 0; puzzle < PUZZLES; puzzle++) {
      for (const move of ["a1a7", "a1a8"]) {
        await must(hers.attempt(set.id, { puzzle, moves: [move] }));
        await must(desk.results(set.id));
      }
    }
    await must(hers.listOwn());
  }

  const meter: Meter = await (await fetch(`${url}/meter`)).json();
  const all = (...counts: number[]): number => CLASSES * counts.reduce((a, b) => a + b);
  const calls = all(meter.inboxCalls, meter.markerCalls);
  const written = all(meter.workerD1RowsWritten, meter.inboxD1RowsWritten, meter.hallD1RowsWritten);
  const read = all(meter.workerD1RowsRead, meter.inboxD1RowsRead, meter.d1RowsRead);
  yield {
    name: `requests to the Worker in a day of ${CLASSES * PUPILS} pupils, besides their games`,
    value: all(meter.workerRequests),
    detail: `${calls} calls to inboxes and markers; ${all(meter.inboxRowsWritten, meter.hallRowsWritten)} rows written in inboxes and tournaments; in D1 ${written} written and ${read} read`,
  };
}
