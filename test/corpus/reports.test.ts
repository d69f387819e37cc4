import { expect, test } from "vitest";
import { RookeryClient } from "../../src/client/index.ts";
import { readCorpus } from "../support/corpus.ts";
import { serverForTest } from "../support/test-server.ts";

test("real report files import with their points, and export to files that read back the same", async () => {
  const server = await serverForTest();
  const { tournaments } = new RookeryClient(server.url, { ownerKey: server.ownerKey });
  const importText = (text) => tournaments.import(new TextEncoder().encode(text));
  const reportOf = async ({ id }) => (await tournaments.organise(id).report()).value;

  for (const name of ["gros-2010", "lichess-2020_06", "lichess-2021_03"]) {
    const text = readCorpus(`trf/${name}.trf`);
    const { tournament } = (await importText(text)).value;
    const points = tournament.standings
      .sort((a, b) => a.player - b.player)
      .map((each) => each.points);
    expect(points).toEqual(text.match(/^001.*/gm).map((line) => Number(line.slice(80, 84))));

    const report = await reportOf(tournament);
    const again = (await importText(report)).value.tournament;
    expect([again.players, again.rounds]).toEqual([tournament.players, tournament.rounds]);
    expect(await reportOf(again)).toBe(report);
    if (tournament.status === "over") continue;
    const { rounds } = (await tournaments.organise(again.id).startRound(again.rounds.length + 1))
      .value;
    expect(rounds.at(-1).absent.length).toBeGreaterThan(0);
  }
  const tooLarge = await importText(readCorpus("trf/karl-mala-2005.trf"));
  expect(tooLarge.error).toMatchObject({ reason: "trf-too-many-players", params: { line: 270 } });
});
