import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { RookeryClient } from "../../src/client/index.ts";
import { insist, serverForTest } from "../support/test-server.ts";

const PLAYERS = 64;
const BOARDS = PLAYERS / 2;
const LABEL = "crash";
const PATIENCE = { timeout: 120_000, interval: 200 };

/** In each round the server dies at another point: after this many rooms or resignations. */
const KILLS = [{ rooms: 4 }, { resignations: 1 }, { resignations: BOARDS }];

/** No answer comes soon enough to show that a round is half opened, but the files do. */
const roomsIn = (data) =>
  readdirSync(data, { recursive: true }).filter((name) => /GameRoom.\w{64}\.sqlite$/.test(name))
    .length;

test("64 players finish while the server is killed in every round", {
  timeout: 600_000,
}, async () => {
  let server = await serverForTest();
  const client = new RookeryClient(server.url, { ownerKey: server.ownerKey });
  const crash = async () => {
    await server.kill();
    server = await serverForTest({ data: server.data, port: server.port });
  };
  const listed = async (filters = {}) =>
    (await insist(() => client.listGames({ label: LABEL, limit: 100, ...filters }))).games;

  const { tournament, organiser, players } = await insist(() =>
    client.tournaments.create({
      name: "Crash open",
      system: "swiss",
      roundCount: KILLS.length,
      label: LABEL,
      players: Array.from({ length: PLAYERS }, (_, index) => ({ name: `Player ${index + 1}` })),
    }),
  );
  const desk = client.tournaments.organise(tournament.id, organiser.token);
  const live = client.tournaments.connect(tournament.id, { boards: true });
  onTestFinished(() => live.close());

  const played = [];
  for (const [index, kill] of KILLS.entries()) {
    const starting = insist(() => desk.startRound(index + 1));
    if (kill.rooms) {
      await expect
        .poll(() => roomsIn(server.data), { ...PATIENCE, interval: 1 })
        .toBeGreaterThanOrEqual(kill.rooms);
      await crash();
    }
    const round = (await starting).rounds[index];

    let resignations = 0;
    const boards = round.boards.map(async (board) => {
      const loser = board.board % 3 === 0 ? "white" : "black";
      const { token } = players[board[loser] - 1];
      await insist(() => client.send(board.game, token, { type: "resign", seq: 0 }));
      if (++resignations === kill.resignations) await crash();
      return { ...board, result: loser === "white" ? "0-1" : "1-0" };
    });
    played.push({ ...round, boards: await Promise.all(boards) });
    // Nobody asks the rooms again, so each must report by its own alarm.
    await expect.poll(() => live.tournament?.rounds, PATIENCE).toEqual(played);
  }

  const final = await insist(() => client.tournaments.get(tournament.id));
  expect(live.tournament).toEqual(final);
  // One event for each round and one for each result: none was heard twice.
  expect(final).toMatchObject({ status: "over", seq: KILLS.length * (1 + BOARDS) });
  const games = played.flatMap(({ boards }) => boards.map(({ game }) => game)).sort();
  const ids = async (filters) => (await listed(filters)).map(({ id }) => id).sort();
  await expect.poll(() => ids({ status: "over" }), PATIENCE).toEqual(games);
  expect(await ids()).toEqual(games);
});
