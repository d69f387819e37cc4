import { describe, expect, test } from "vitest";
import { call } from "../../support/api.ts";
import { expectProblem } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { TestSocket } from "../../support/socket.ts";
import { field, newTournament, TestTournament } from "../../support/tournaments.ts";

const importFile = (text) => asOwner("POST", "/v1/tournaments/import", text);
const reportOf = async (event) => (await event.try("GET", "/report.trf")).body;

async function imported(text) {
  const { status, body } = await importFile(text);
  expect(status, body.detail).toBe(201);
  return new TestTournament(body);
}

const FILE = `012 Spring open
022 Porto
042 24/03/2026
XXR 4
001    1 m  g Silva, Rui                        2410 POR     1900001 1978        1.5    1     3 w 1     2 b =
001    2 w wf Núñez, Inês                          0 ESP           0 2012/03/31  1.5    2     4 - +     1 w =  0000 - Z
001    3      Costa, Eva                        1900                             1.0    3     1 b 0     5 w W
001    4      Lima, Tomás                       1850                             1.5    4     2 - -         U  0000 - H
001    5      Reis, Bia                                                          0.5    5  0000 - H     3 b L
`;

describe("the report file", () => {
  test("has FIDE's details, and birth dates for the organiser only", async () => {
    const ada = {
      name: "Ada",
      fideId: 4100018,
      title: "WFM",
      federation: "ENG",
      birthDate: "2012-03-31",
    };
    const details = { city: "Leeds", federation: "ENG", chiefArbiter: "A. Arbiter" };
    const event = await newTournament({
      online: false,
      players: [ada, { name: "Bo" }],
      ...details,
    });
    const [viewer, organiser] = [await TestSocket.open(event), await TestSocket.open(event)];
    organiser.raw.send(JSON.stringify({ type: "hello", token: event.organiser }));
    await organiser.hear(({ tournament }) => tournament?.players[0].birthDate);
    await event.do("PUT", "", { roundDates: ["2026-05-01"] });
    expect((await event.playRound(1)).players[0]).toMatchObject({ fideId: 4100018, title: "WFM" });

    const lines = (await reportOf(event)).split("\r\n");
    expect(lines).toEqual(
      expect.arrayContaining([
        "022 Leeds",
        "032 ENG",
        "042 2026/05/01",
        "102 A. Arbiter",
        `${"132".padEnd(91)}26/05/01`,
        "142 1",
      ]),
    );
    expect(lines.at(-3)).toBe(
      `001    1  WFM ${"Ada".padEnd(38)} ENG     4100018 2012/03/31  1.0    1     2 w 1`,
    );
    const asBo = await call("GET", event.path, { token: event.tokens[2] });
    const shown = [
      asBo.body,
      viewer.messages,
      await event.read("/report.trf"),
      await event.read("/standings.csv"),
    ];
    expect(JSON.stringify(shown)).not.toMatch(/2012.03/);
  });

  test.each(["\n", "\r\n", "\r"])(
    "with lines that end in %j is imported, and paired on",
    async (end) => {
      const event = await imported(FILE.replaceAll("\n", end));
      const { body: tournament } = await event.try("GET", "");
      expect(tournament).toMatchObject({
        name: "Spring open",
        city: "Porto",
        roundCount: 4,
        seeding: [1, 2, 3, 4, 5],
      });
      expect(tournament.players[1]).toMatchObject({
        name: "Núñez, Inês",
        rating: null,
        title: "WFM",
        birthDate: "2012-03-31",
      });
      const points = Object.fromEntries(
        tournament.standings.map(({ player, points }) => [player, points]),
      );
      expect(points).toEqual({ 1: 1.5, 2: 1.5, 3: 1, 4: 1.5, 5: 0.5 });
      const report = await reportOf(event);
      expect(report).toMatch(/042 24\/03\/2026\r\n.*5 w W\r\n/s);
      expect(await reportOf(await imported(report))).toBe(report);

      expectProblem(await event.try("DELETE", "/rounds/2"), 409, "not-allowed", "board-has-begun");
      expect(await event.start(3)).toMatchObject({
        absent: [{ player: 2 }, { player: 4 }],
        boards: { length: 1 },
      });
      expect((await event.read()).standings.find(({ player }) => player === 4).points).toBe(1.5);
    },
  );

  test("keeps the byes that its line 240 asks for", async () => {
    const event = await imported(`240 H 003 0004 0005\n240 Z 004 0001\n${FILE}`);
    expect((await event.read()).plannedAbsences).toMatchObject([
      { round: 4, player: 1, points: 0 },
      { round: 3, player: 2, points: 0 },
      { round: 3, player: 4, points: 0.5 },
      { round: 3, player: 5, points: 0.5 },
    ]);
  });

  test("leaves those whom its line XXZ names out of the next round", async () => {
    const event = await imported(`${FILE}XXZ 4 5\n`);
    expect((await event.read()).plannedAbsences).toMatchObject([
      { round: 3, player: 2, points: 0 },
      { round: 3, player: 4, points: 0.5 },
      { round: 3, player: 5, points: 0 },
    ]);
  });

  test("is imported with pairing rules that no later round depends on", async () => {
    await imported(`${FILE}260 001 002    1    5\nXXA    1  0.0  0.0\nXXP\n`);
    const finished = FILE.replace("XXR 4", "XXR 2")
      .replace("1.5    4", "1.0    4")
      .replace(/ {2}0000 - [ZH]$/gm, "");
    const rules = "250       1.0 001 002    1    2\nXXA    1  1.0  1.0\nXXP 1 5\nXXZ 5\n";
    const event = await imported(finished + rules);
    expect(await event.read()).toMatchObject({ status: "over", plannedAbsences: [] });
  });

  test("reads back with the points of a bye that is two rounds ahead", async () => {
    const ahead = FILE.replace(" 0.5    5", " 1.0    5").replace(
      "3 b L",
      `3 b L${"0000 - H".padStart(20)}`,
    );
    await imported(await reportOf(await imported(ahead)));
  });

  test("has the games that a knockout finishes after it was ended", async () => {
    const event = await newTournament({ system: "knockout", online: false });
    await event.start(1);
    await event.do("POST", "/end");
    for (const board of [1, 2]) await event.result(1, board, "1-0");
    expect(await reportOf(event)).toMatch(/Player 1 .* 4 w 1\r\n/);
  });

  test("of an unfinished round robin goes on by the same table", async () => {
    const event = await newTournament({
      system: "round-robin",
      double: true,
      online: false,
      players: field(5),
    });
    for (const round of [1, 2, 3]) await event.playRound(round);
    const copy = await imported(await reportOf(event));
    expect((await copy.read()).standings).toEqual((await event.read()).standings);
    expect(await copy.start(4)).toEqual(await event.start(4));
  });

  const crowd = Array.from(
    { length: 257 },
    (_, index) => `${`001 ${`${index + 1}`.padStart(4)}      A`.padEnd(80)} 0.0`,
  );

  test.each([
    ["trf-no-players", 1, "[Event]"],
    ["trf-mismatch", 7, FILE.split("\n").slice(0, 8).join("\n")],
    ["trf-mismatch", 5, FILE.replace("1 b 0", "1 b 1")],
    ["trf-mismatch", 5, FILE.replace("1 b 0", "1 w 0")],
    ["trf-points", 7, FILE.replace(" 1.0 ", " 2.0 ")],
    ["trf-bad-field", 7, FILE.replace("1900     ", "19x0     ")],
    ["trf-bad-field", 9, FILE.replace("3 b L", "3 b ?")],
    ["trf-bad-field", 10, `${FILE}240 H 003 0006`],
    ["trf-bad-field", 10, `${FILE}XXZ 6`],
    ["trf-pairing-rule", 10, `${FILE}250       1.0 001 001    1    2`],
    ["trf-pairing-rule", 10, `${FILE}260 004 004    1    5`],
    ["trf-pairing-rule", 10, `${FILE}XXA    1  1.0  0.0`],
    ["trf-pairing-rule", 10, `${FILE}XXP 1 5`],
    ["trf-pairing-rule", 10, `${FILE}192 FIDE_DUTCH_2025_BAKU`],
    ["trf-repeated-player", 9, FILE.replace("001    5", "001    4")],
    ["trf-too-many-rounds", 4, FILE.replace("XXR 4", "XXR 51")],
    ["trf-too-many-players", 257, crowd.join("\n")],
  ])("is refused as %s at line %i, and nothing is stored", async (reason, line, text) => {
    const listed = async () => (await asOwner("GET", "/v1/tournaments?limit=100")).body;
    const before = await listed();
    const answer = await importFile(text);
    expectProblem(answer, 400, "invalid-request", reason);
    expect(answer.body).toMatchObject({
      params: { line },
      detail: expect.stringContaining(`Line ${line}:`),
    });
    expect(await listed()).toEqual(before);
  });
});
