import { describe, expect, test } from "vitest";
import swiss from "../../data/swiss.json";
import { call } from "../../support/api.ts";
import { expectProblem } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { createTournament, field, newTournament } from "../../support/tournaments.ts";

const overTheBoard = (settings) => newTournament({ online: false, ...settings });
const pairs = ({ boards }) => boards.map(({ white, black }) => [white, black]);
const pointsOf = ({ standings }, id) => standings.find(({ player }) => player === id).points;

describe("making one", () => {
  test("gives everyone a link, and shows no secret again", async () => {
    const { body } = await createTournament({ players: [{ name: "Ada" }, { name: "Bo" }] });
    const url = `https://rookery.test/tournaments/${body.tournament.id}`;
    expect(body).toMatchObject({
      url,
      tournament: { status: "waiting", roundCount: 1, rounds: [] },
      organiser: { url: `${url}#organiser=${body.organiser.token}` },
      players: body.players.map(({ token }, i) => ({ id: i + 1, url: `${url}#token=${token}` })),
    });
    const shown = await call("GET", `/v1/tournaments/${body.tournament.id}`);
    expect(shown.body).toEqual(body.tournament);
    expect(JSON.stringify(shown.body)).not.toMatch(/[0-9a-f]{48}/);
  });

  test.each([
    [{ players: field(257) }, /256/],
    [{ players: field(1) }, /2/],
    [{ roundCount: 51 }, /50/],
    [{ system: "round-robin", roundCount: 7 }, /6/],
    [{ double: true }, /round robin/],
    [{ players: [{ name: "Ada" }, { member: "nobody" }] }, /No member/],
  ])("refusal %# says why", async (settings, words) => {
    const answer = await createTournament(settings);
    expectProblem(answer, 400, "invalid-request");
    expect(answer.body.detail).toMatch(words);
  });
});

describe("a Swiss", () => {
  test.each([
    ["absences", ({ absent }) => absent.length > 1],
    ["a double forfeit", ({ boards }) => boards.some(([, , result]) => result === "-/-")],
    ["a large field", ({ boards }) => boards.length > 15],
  ])("with %s is paired and ranked as the reference programs do it", async (_, hasIt) => {
    const given = swiss.find(({ rounds }) => rounds.some(hasIt));
    const event = await overTheBoard({
      players: given.ratings.map((rating) => ({ name: "A player", rating })),
      firstColor: given.firstColor,
      roundCount: given.rounds.length,
    });
    for (const [index, { absent, bye, boards }] of given.rounds.entries()) {
      const away = absent.map(([player, points]) => ({ player, points }));
      const round = await event.start(index + 1, away);
      expect(round.bye).toBe(bye);
      expect(pairs(round).sort()).toEqual(boards.map((board) => board.slice(0, 2)).sort());
      for (const { board, white } of round.boards) {
        await event.result(index + 1, board, boards.find(([id]) => id === white)[2]);
      }
    }
    const { status, standings } = await event.read();
    expect(status).toBe("over");
    expect(
      standings
        .sort((a, b) => a.player - b.player)
        .map(({ points, tiebreaks }) => [points, ...Object.values(tiebreaks)]),
    ).toEqual(given.final);
  });

  test("is seeded by rating, and then by the order of entry", async () => {
    const players = [null, 1500, 1900, 1500].map((rating) => ({ name: "A", rating }));
    const round = await (await overTheBoard({ players })).start(1);
    expect(round.boards).toEqual([
      { board: 1, white: 3, black: 4, game: null, result: null },
      { board: 2, white: 1, black: 2, game: null, result: null },
    ]);
  });

  test("pairs a round once, however often it is asked, and only in its turn", async () => {
    const event = await overTheBoard({ players: field(5) });
    const absent = [{ player: 2, points: 0.5 }];
    const rounds = await Promise.all([1, 2, 3].map(() => event.start(1, absent)));
    expect(rounds).toEqual(Array(3).fill(await event.start(1)));
    const refused = async (round, reason, body) =>
      expectProblem(await event.try("PUT", `/rounds/${round}`, body), 409, "not-allowed", reason);
    await refused(1, "already-paired", { absent: [{ player: 3, points: 0 }] });
    await refused(2, "results-missing");
    await refused(3, "not-next-round");
    await refused(4, "no-more-rounds");
    for (const wrong of [[{ player: 6, points: 0 }], [...absent, ...absent]]) {
      expectProblem(await event.try("PUT", "/rounds/2", { absent: wrong }), 400, "invalid-request");
    }
    expect((await event.read()).seq).toBe(1);
  });

  test("with no legal pairing changes nothing, and can be ended there", async () => {
    const event = await overTheBoard({ players: field(2), roundCount: 3 });
    const before = await event.playRound(1);
    expectProblem(await event.try("PUT", "/rounds/2"), 409, "not-allowed", "no-legal-pairing");
    expect(await event.read()).toEqual(before);
    expect(await event.do("PUT", "", { roundCount: 1 })).toMatchObject({ status: "over" });
  });

  test("takes late entries, withdrawals, new names and corrections", async () => {
    const event = await overTheBoard({ roundCount: 3 });
    await event.playRound(1);
    const late = { name: "Late", token: "a".repeat(32) };
    await event.do("POST", "/players", late);
    await event.do("POST", "/players", { name: "Later" });
    expect((await event.do("POST", "/players", late)).player.id).toBe(5);
    await event.do("PUT", "/rounds/1/absences/5", { points: 0.5 });
    expectProblem(
      await event.try("PUT", "/rounds/1/absences/1", { points: 1 }),
      409,
      "not-allowed",
    );
    await event.do("PUT", "/players/2", { withdrawn: true });
    await event.do("PUT", "/players/3", { name: "Renamed" });
    const second = await event.start(2);
    expect([...pairs(second).flat(), second.bye].sort()).toEqual([1, 3, 4, 5, 6]);

    const after = await event.result(1, 1, "1/2-1/2");
    expect(after.rounds[1]).toEqual(second);
    expect([1, 5].map((id) => pointsOf(after, id))).toEqual([0.5, 0.5]);
    expect(after.players).toMatchObject([{}, { withdrawn: true }, { name: "Renamed" }, {}, {}, {}]);
  });

  test("gives no late entry the organiser's own token", async () => {
    const event = await overTheBoard();
    const answer = await event.try("POST", "/players", { name: "Late", token: event.organiser });
    expectProblem(answer, 409, "not-allowed", "token-in-use");
  });

  test("takes no 257th player late either", async () => {
    const event = await overTheBoard({ players: field(256) });
    const answer = await event.try("POST", "/players", { name: "One more" });
    expectProblem(answer, 409, "not-allowed", "too-many-players");
  });

  test("swaps players, colours and the bye, but never into a second meeting", async () => {
    const event = await overTheBoard({ players: field(5) });
    expect(pairs(await event.start(1)).join(" ")).toBe("1,3 4,2");
    const set = (round, change) => event.try("PUT", `/rounds/${round}/boards/1/pairing`, change);
    const shown = async (change) => {
      const [round] = (await set(1, change)).body.rounds;
      return `${pairs(round).join(" ")} ${round.bye}`;
    };
    expect(await shown({ white: 3 })).toBe("3,1 4,2 5");
    expect(await shown({ white: 3 })).toBe("3,1 4,2 5");
    expect(await shown({ white: 5, black: 2 })).toBe("5,2 4,1 3");
    await event.result(1, 2, "1-0");
    expectProblem(await set(1, { black: 1 }), 409, "not-allowed", "board-has-begun");
    await event.result(1, 1, "1-0");
    await event.start(2);
    expectProblem(await set(2, { white: 1, black: 4 }), 409, "not-allowed", "already-met");
  });

  test("undoes a round that has no result", async () => {
    const event = await overTheBoard();
    await event.start(1);
    await event.result(1, 2, "0-1");
    expectProblem(await event.try("DELETE", "/rounds/1"), 409, "not-allowed", "board-has-begun");
    await event.do("DELETE", "/rounds/1/boards/2/result");
    await event.do("DELETE", "/rounds/1");
    expect(await event.do("DELETE", "/rounds/1")).toMatchObject({ status: "waiting", rounds: [] });
  });
});

describe("a round robin", () => {
  test("of two cycles gives each pair both colours", async () => {
    const event = await overTheBoard({ system: "round-robin", double: true, players: field(3) });
    for (let round = 1; round <= 6; round++) await event.playRound(round);
    const { status, rounds, standings } = await event.read();
    expect(status).toBe("over");
    expect(rounds.flatMap(pairs).sort().join(" ")).toBe("1,2 1,3 2,1 2,3 3,1 3,2");
    expect(standings.map(({ points }) => points)).toEqual([2, 2, 2]);
  });

  test("fixes its table in round 1, and whoever is away forfeits", async () => {
    const event = await newTournament({ system: "round-robin", players: field(5) });
    await event.do("PUT", "/players/5", { withdrawn: true });
    const { boards } = await event.start(1, [{ player: 4, points: 0 }]);
    expect(boards[0]).toEqual({ board: 1, white: 1, black: 4, game: null, result: "+/-" });
    expect((await event.read()).roundCount).toBe(3);
    for (const [method, path, body] of [
      ["POST", "/players", { name: "Late" }],
      ["PUT", "/players/5", { withdrawn: false }],
      ["PUT", "/players/3", { rating: 2900 }],
    ]) {
      expectProblem(await event.try(method, path, body), 409, "not-allowed", "table-is-fixed");
    }
  });

  test("does not claim to have left out someone who is paired", async () => {
    const event = await overTheBoard({ system: "round-robin" });
    const absent = [{ player: 4, points: 0 }];
    expect(await event.start(1, absent)).toEqual(await event.start(1, absent));
    const answer = await event.try("PUT", "/rounds/1", { absent: [{ player: 2, points: 0 }] });
    expectProblem(answer, 409, "not-allowed", "already-paired");
  });
});

test("tokens work in their own event only, and a new link ends the old", async () => {
  const [event, other] = [await overTheBoard(), await overTheBoard()];
  const start = (token) => call("PUT", `${event.path}/rounds/1`, { token });
  expectProblem(await start(other.organiser), 401, "unauthorized");
  expectProblem(await start(event.tokens[1]), 403, "forbidden");
  expect((await call("GET", event.path, { token: event.tokens[2] })).body.you).toBe(2);
  expectProblem(await call("GET", event.path, { token: other.tokens[2] }), 401, "unauthorized");
  expectProblem(await event.try("POST", "/players", { member: "any" }), 403, "forbidden");

  const { body: link } = await asOwner("POST", `${event.path}/organiser/token`);
  expectProblem(await start(event.organiser), 401, "unauthorized");
  expect((await start(link.token)).status).toBe(200);
});

describe("the files", () => {
  async function playedEvent() {
    const names = ["=HYPERLINK(1)", 'Bo "B", Jr;@x', "سارا کریمی", "🙂".repeat(40), "Eve"];
    const players = names.map((name, index) => ({ name, rating: [1500, 2000][index] }));
    const event = await overTheBoard({ players, roundCount: 2 });
    await event.start(1);
    await event.result(1, 1, "1/2-1/2");
    await event.result(1, 2, "-/+");
    await event.start(2, [{ player: 4, points: 0.5 }]);
    return event;
  }

  test("the report has FIDE's columns", async () => {
    const event = await playedEvent();
    // A pairing program would refuse the blank results of the round in progress.
    expect(
      (await event.read("/report.trf")).match(/^001.*/gm).map((line) => line.slice(-8)),
    ).toEqual(["   3 w =", "   4 b +", "   1 b =", "0000 - H", "0000 - U"]);
    for (const board of [1, 2]) await event.result(2, board, "1/2-0");
    const lines = (await event.read("/report.trf")).split("\r\n");
    expect(lines).toEqual(expect.arrayContaining(["012 Friday", "062 5", "072 2", "XXR 2"]));
    const columns = (line, ...ranges) =>
      ranges.map(([from, to]) =>
        Array.from(line)
          .slice(from - 1, to)
          .join(""),
      );
    const rows = lines
      .filter((line) => line.startsWith("001"))
      .map((line) => columns(line, [5, 8], [15, 17], [49, 52], [81, 84], [92, 99], [102, 109]));
    expect(rows).toEqual([
      ["   1", "Bo ", "2000", " 0.5", "   3 w =", expect.stringMatching(/\d b 0$/)],
      ["   2", "=HY", "1500", " 1.5", "   4 b +", expect.stringMatching(/\d w =$/)],
      ["   3", "سار", "    ", expect.any(String), "   1 b =", expect.any(String)],
      ["   4", "🙂🙂🙂", "    ", " 0.5", "   2 w -", "0000 - H"],
      ["   5", "Eve", "    ", expect.any(String), "0000 - U", expect.any(String)],
    ]);
  });

  test("the spreadsheet runs no name", async () => {
    const csv = await (await playedEvent()).read("/standings.csv");
    expect(csv).toMatch(/^rank,player,name,rating,points,buchholzCut1,.*,round2\r\n/);
    expect(csv).toMatch(/,1,'=HYPERLINK\(1\),1500,1,.*,4b\+,/);
    expect(csv).toContain(`,2,"Bo ""B"", Jr;'@x",2000,0.5,`);
  });

  test("the PGN has every board", async () => {
    const event = await playedEvent();
    expect((await event.read("/games.pgn")).match(/^\[Board/gm)).toHaveLength(4);
    const first = await event.read("/games.pgn?round=1");
    expect(first.match(/^\[(Event|Round|Result|Board) .*/gm).join("")).toBe(
      '[Event "Friday"][Round "1"][Result "1/2-1/2"][Board "1"]' +
        '[Event "Friday"][Round "1"][Result "0-1"][Board "2"]',
    );
  });
});
