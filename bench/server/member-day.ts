import assert from "node:assert/strict";
import { LiveHome, MemberClient } from "../../src/client/index.ts";
import { MINUTE } from "../../src/protocol/time.ts";
import type { Figure } from "../figure.ts";
import type { Meter } from "../workers/metered.ts";
import { startRuntime } from "./runtime.ts";

const CONNECTIONS = 3;
const ROUNDS = 3;
const CLUB = 200;
/** A tenth of the free plan's day, in requests and in rows written. */
const TENTH = 10_000;

/**
 * What a member's inbox spends in a busy day with her home open: three connections, a challenge and
 * its game, a tournament's three rounds, and one move each in a days-a-move game.
 */
export async function* memberDayBenchmark(): AsyncGenerator<Figure> {
  await using runtime = await startRuntime("metered");
  const { client, members, url } = runtime;
  const added = await members.addMany(["A", "B", "C", "D"].map((name) => ({ name })));
  assert(added.ok);
  const links = added.value.members;
  const players = links.map(({ member }) => ({ member: member.id }));
  let now = Date.UTC(2100, 0);
  const ring = async (query = ""): Promise<void> => {
    now += MINUTE;
    const inboxes = players.map(({ member }) => `inbox=${member}`).join("&");
    await (await fetch(`${url}/clock?now=${now}&${inboxes}&${query}`)).text();
  };
  const resign = async (game: string, token: string): Promise<void> => {
    assert((await client.send(game, token, { type: "resign" })).ok);
    await ring(`ring=${game}`);
  };
  const slowGames = [];
  for (const first of [0, 2]) {
    const [white, black] = players.slice(first);
    const made = await members.createGame({ white, black, timeControl: { daysPerMove: 3 } });
    assert(made.ok);
    slowGames.push({ id: made.value.game.id, pair: links.slice(first, first + 2) });
  }
  await fetch(`${url}/meter`);

  using pages = new DisposableStack();
  for (const { token } of links) {
    for (let count = 1; count <= CONNECTIONS; count++) {
      const page = new LiveHome(url, token);
      await new Promise((shown) => page.on("home", shown));
      if (count < CONNECTIONS) page.close();
      else pages.defer(() => page.close());
    }
  }
  for (const { id, pair } of slowGames) {
    for (const [ply, move] of ["e4", "e5"].entries()) {
      assert((await client.send(id, pair[ply].token, { type: "move", move })).ok);
      await ring(`ring=${id}`);
    }
    const [from, to] = pair.map(({ token }) => new MemberClient(url, token));
    const sent = await from.challenge({
      opponent: pair[1].member.id,
      timeControl: { initial: 600 },
    });
    assert(sent.ok);
    await ring();
    assert((await to.acceptChallenge(sent.value.challenge.id)).ok);
    await resign(sent.value.challenge.id, pair[0].token);
  }
  const made = await client.tournaments.create({
    name: "Club night",
    system: "round-robin",
    players,
  });
  assert(made.ok);
  const { id } = made.value.tournament;
  for (let round = 1; round <= ROUNDS; round++) {
    const started = await client.tournaments.organise(id).startRound(round);
    assert(started.ok);
    for (const { game, black } of started.value.rounds[round - 1].boards) {
      await resign(game ?? "", links[black - 1].token);
      await ring(`hall=${id}`);
    }
  }

  const meter: Meter = await (await fetch(`${url}/meter`)).json();
  const each = (count: number): number => count / links.length;
  yield {
    name: "calls to a member's inbox in a busy day",
    value: each(meter.inboxCalls),
    atMost: TENTH / CLUB,
    detail: `${each(meter.inboxRowsWritten)} rows written; in D1 ${each(meter.inboxD1RowsWritten)} written and ${each(meter.inboxD1RowsRead)} read`,
  };
}
