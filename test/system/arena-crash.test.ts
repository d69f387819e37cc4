import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { RookeryClient } from "../../src/client/index.ts";
import { insist, serverForTest } from "../support/test-server.ts";

const PLAYERS = 64;
const LABEL = "arena";
const WAITING = { timeout: 120_000, interval: 200 };
/** The server is killed when this many games have been resigned. */
const KILLS = [1, 20, 40];

test("an arena of 64 runs to its end while the server is killed three times", {
  timeout: 600_000,
}, async () => {
  let server = await serverForTest();
  const client = new RookeryClient(server.url, { ownerKey: server.ownerKey });
  const { tournament, players } = await insist(() =>
    client.tournaments.create({
      name: "Crash arena",
      system: "arena",
      minutes: 1,
      graceSeconds: 600,
      label: LABEL,
      players: Array.from({ length: PLAYERS }, (_, index) => ({ name: `Player ${index + 1}` })),
    }),
  );
  const { id } = tournament;
  const live = client.tournaments.connect(id);
  onTestFinished(() => live.close());
  const timesAsked = players.map(() => 0);
  const ready = async (player) => {
    const own = client.tournaments.play(id, players[player - 1].token);
    await insist(() => {
      timesAsked[player - 1]++;
      return own.setReady(player, true);
    }, "tournament-over");
  };
  for (const player of players) await ready(player.id);
  await insist(() => client.tournaments.organise(id).start());

  const results = new Map();
  let restarted = Promise.resolve();
  let resigned = 0;
  const play = async (board) => {
    const loser = board.board % 3 === 0 ? "white" : "black";
    await insist(() =>
      client.send(board.game, players[board[loser] - 1].token, { type: "resign", seq: 0 }),
    );
    if (KILLS.includes(++resigned)) {
      restarted = restarted.then(async () => {
        await server.kill();
        server = await serverForTest({ data: server.data, port: server.port });
      });
    }
    // After a second game they stop, which leaves history one page to check.
    if (board.board <= PLAYERS / 2) await Promise.all([ready(board.white), ready(board.black)]);
    return loser === "white" ? "0-1" : "1-0";
  };
  const isOpen = ({ result }) => !result;
  while (live.tournament?.status !== "over" || live.tournament.games.some(isOpen)) {
    for (const board of live.tournament?.games ?? []) {
      if (board.game && !results.has(board.game)) results.set(board.game, play(board));
    }
    await sleep(100);
  }
  const played = await Promise.all(results.values());
  await restarted;
  expect(resigned).toBeGreaterThanOrEqual(KILLS.at(-1));

  const final = await insist(() => client.tournaments.get(id));
  await expect.poll(() => live.tournament, WAITING).toEqual(final);
  const resultOf = new Map(final.games.map(({ game, result }) => [game, result]));
  expect([...results.keys()].map((game) => resultOf.get(game))).toEqual(played);
  for (const { player, scores, tiebreaks } of final.standings) {
    const hers = final.games.filter(
      ({ white, black, late }) => !late && [white, black].includes(player),
    );
    const won = hers.filter(({ white, result }) => (white === player) === (result === "1-0"));
    expect([scores.length, tiebreaks.wins]).toEqual([hers.length, won.length]);
    expect(hers.length).toBeLessThanOrEqual(timesAsked[player - 1]);
  }
  const listed = async () =>
    (await insist(() => client.listGames({ label: LABEL, limit: 100 }))).games;
  expect((await listed()).map((game) => game.id).sort()).toEqual([...resultOf.keys()].sort());
});
