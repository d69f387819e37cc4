import { type Figure, interleave, rounded } from "../figure.ts";
import { type Server, startRuntime, startServe } from "./runtime.ts";
import { several, Table } from "./table.ts";

interface Load {
  readonly games: number;
  readonly watchers: number;
  readonly rounds: number;
  readonly movesPerRound: number;
}

const ONE_GAME: Load = { games: 1, watchers: 0, rounds: 60, movesPerRound: 20 };

/** Each player answers at once, so with many games the server is never idle. */
async function besideFloor(
  { games, watchers, rounds, movesPerRound }: Load,
  start = (): Promise<Server> => startRuntime("rookery"),
): Promise<{ value: number; detail: string }> {
  await using rookery = await start();
  await using bare = await startRuntime("floor");
  const ours = await several(games, () => Table.atRookery(rookery));
  const theirs = await several(games, () => Table.atFloor(bare));
  for (const table of [...ours, ...theirs]) await table.addWatchers(watchers);

  const play = async (tables: Table[]): Promise<number[]> =>
    (await Promise.all(tables.map((table) => table.moves(movesPerRound)))).flat();
  const time = await interleave(rounds, { rookery: () => play(ours), floor: () => play(theirs) });
  return {
    value: time.rookery / time.floor,
    detail: `median ms: Rookery ${rounded(time.rookery)}, floor ${rounded(time.floor)}`,
  };
}

export async function* latencyBenchmark(): AsyncGenerator<Figure> {
  yield {
    name: "a move, socket to socket, 1 game: times the floor",
    atMost: 1.3,
    ...(await besideFloor(ONE_GAME)),
  };
  yield {
    name: "a move, socket to socket, 200 games: times the floor",
    atMost: 1.3,
    ...(await besideFloor({ games: 200, watchers: 0, rounds: 10, movesPerRound: 4 })),
  };
}

export async function* serveBenchmark(): AsyncGenerator<Figure> {
  yield {
    name: "a move through `rookery serve`, 1 game: times the floor",
    atMost: 1.8,
    ...(await besideFloor(ONE_GAME, startServe)),
  };
}

export async function* watchersBenchmark(): AsyncGenerator<Figure> {
  yield {
    name: "a move, to the last of 1,000 watchers: times the floor",
    atMost: 1.2,
    ...(await besideFloor({ games: 1, watchers: 1000, rounds: 40, movesPerRound: 3 })),
  };
}
