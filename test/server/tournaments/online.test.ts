import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/protocol/time.ts";
import { sha256 } from "../../../src/server/platform/secrets.ts";
import { call } from "../../support/api.ts";
import { advance, expectProblem, FOOLS_MATE, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { TestSocket } from "../../support/socket.ts";
import { field, newTournament } from "../../support/tournaments.ts";

useStoppedClock();
afterEach(() => vi.restoreAllMocks());

async function started(settings) {
  const event = await newTournament(settings);
  const { boards } = await event.start(1);
  return { event, boards, games: boards.map((board) => event.gameAt(board)) };
}

const resultsOf = async (event) => (await event.read()).rounds[0].boards.map((b) => b.result);
const statusOf = async (id) => (await call("GET", `/v1/games/${id}`)).status;
const ofType = (wanted) => (message) => message.type === wanted;

describe("its games", () => {
  test("are played with the event's tokens, and report their results", async () => {
    const { event, games } = await started({ timeControl: { initial: 180 }, graceSeconds: 60 });
    const { token } = games[0].seats.white;
    expect((await call("GET", games[0].path, { token })).body).toMatchObject({
      timeControl: { initial: 180 },
      players: { white: { name: "Player 1" }, black: { name: "Player 3" } },
      tournament: { id: event.id, round: 1, board: 1 },
    });
    expectProblem(await games[0].post("white", "abort"), 409, "not-allowed");
    await games[0].play(...FOOLS_MATE);
    await games[0].ringAlarm();
    expect(await resultsOf(event)).toEqual(["0-1", null]);

    await games[1].play("e4");
    expect(await event.read("/games.pgn")).toMatch(/Qh4#.*0-1.*\[Board "2"\].*1\. e4/s);
    await games[1].wait(61 * SECOND);
    expect(await resultsOf(event)).toEqual(["0-1", "+/-"]);
    await event.gameAt((await event.start(2)).boards[0]).play("d4", "d5");
  });

  test("in Chess960 share one position in a round", async () => {
    const { games } = await started({ variant: "chess960" });
    const [first, second] = await Promise.all(games.map((game) => game.read()));
    expect(first).toMatchObject({ variant: "chess960", initialFen: second.initialFen });
  });

  test.each([
    ["live", 0],
    ["archived", 2 * HOUR],
  ])("ignore a late copy of a ruling that has been corrected, when %s", async (_, age) => {
    const { event, games } = await started();
    const [game] = games;
    await game.post("white", "resign");
    await game.wait(age);
    const { seq } = await event.result(1, 1, "1-0");
    const { result } = await game.read();
    await event.result(1, 1, "1/2-1/2");
    await game.wait(MINUTE);
    await game.evict();
    await game.room.amend(game.id, { type: "result", result, order: seq });
    expect((await game.read()).result.score).toBe("1/2-1/2");
    await game.wait(2 * HOUR);
    expect(await game.hasStorage()).toBe(false);
  });

  test("follow its house rules, in its PGN too", async () => {
    const rules = { name: "Amazons", pieces: { q: { moves: "QN" } } };
    const { event, games } = await started({ rules });
    for (const game of games) {
      await game.play("Qc3", "Qc6");
      await game.post("black", "resign");
      await game.ringAlarm();
    }
    await event.gameAt((await event.start(2)).boards[0]).play("Qe3");
    expect(await event.read()).toMatchObject({ variant: "custom", rules: { name: "Amazons" } });
    expect((await event.read("/games.pgn")).match(/1\. Q[ce]3/g)).toHaveLength(3);
  });

  test("with days for a move give as long for the first", async () => {
    const { event, games } = await started({ timeControl: { daysPerMove: 2 } });
    await games[0].play("e4");
    await call("GET", games[1].path, games[1].seats.black);
    await games[0].wait(DAY);
    expect(await resultsOf(event)).toEqual([null, null]);
    for (const game of games) await game.wait(DAY);
    expect(await resultsOf(event)).toEqual(["+/-", "-/+"]);
  });

  test("end when the organiser rules, and a result from before does not replace hers", async () => {
    const { event, games } = await started();
    await games[0].play("e4", "e5");
    await event.result(1, 1, "1/2-1/2");
    expect((await games[0].read()).result).toMatchObject({ reason: "adjudication" });

    // This room has not reported its mate yet.
    await games[1].play(...FOOLS_MATE);
    await event.result(1, 2, "1-0");
    await games[1].wait(2 * HOUR);
    expect(await games[1].hasStorage()).toBe(false);
    expect(await resultsOf(event)).toEqual(["1/2-1/2", "1-0"]);

    await event.result(1, 2, "-/-");
    expect((await games[1].read()).result).toMatchObject({ score: "*", reason: "forfeit" });
  });

  test("are deleted by an undo or a swap, and made again under new ids", async () => {
    const { event, boards } = await started({ players: field(6) });
    await event.do("DELETE", "/rounds/1");
    const again = (await event.start(1)).boards;
    const swapped = await event.do("PUT", "/rounds/1/boards/1/pairing", { black: again[1].black });
    const now = swapped.rounds[0].boards;
    for (const { game } of [...boards, again[0], again[1]]) expect(await statusOf(game)).toBe(404);
    expect(now[2]).toEqual(again[2]);

    await event.gameAt(now[0]).play("e4");
    expectProblem(await event.try("DELETE", "/rounds/1"), 409, "not-allowed", "board-has-begun");
    const real = await event.do("PUT", "/rounds/1/boards/2/pairing", { online: false });
    expect(real.rounds[0].boards[1].game).toBeNull();
    expect(await statusOf(now[1].game)).toBe(404);
  });

  test("take no first move in the instant of an undo", async () => {
    const { event, games } = await started();
    const batch = env.DB.batch.bind(env.DB);
    let answer = null;
    // The undo is stored by now, and the rooms are not deleted yet.
    vi.spyOn(env.DB, "batch").mockImplementationOnce(async (statements) => {
      const room = env.ROOMS.getByName(games[0].id);
      answer = await room.command(await sha256(event.tokens[1]), { type: "move", move: "e4" });
      return await batch(statements);
    });
    await event.do("DELETE", "/rounds/1");
    expect(answer).toMatchObject({ ok: false, error: { reason: "pairing-held" } });
    expect(await statusOf(games[0].id)).toBe(404);
  });

  test("take no first move while an outage keeps an undo from deleting them", async () => {
    const { event, games } = await started();
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const outage = vi.spyOn(env.DB, "batch").mockRejectedValue(new Error("D1_ERROR: outage"));
    await event.do("DELETE", "/rounds/1");
    await games[0].wait(30 * SECOND);
    const answer = await games[0].post("white", "moves", { move: "e4" });
    for (const spy of [logged, outage]) spy.mockRestore();
    expectProblem(answer, 503, "unavailable", "pairing-held");
    await runDurableObjectAlarm(event.hall);
    expect(await statusOf(games[0].id)).toBe(404);
  });

  test("go on at once after a refused undo, and soon after one that was cut short", async () => {
    const { event, games } = await started({ players: field(6) });
    await games[0].play("e4");
    expectProblem(await event.try("DELETE", "/rounds/1"), 409, "not-allowed", "board-has-begun");
    await games[1].play("e4");

    for (const game of games) await game.room.hold(true);
    await games[0].play("e5");
    await games[2].evict();
    expectProblem(await games[2].post("white", "resign"), 503, "unavailable", "pairing-held");
    await games[2].wait(10 * SECOND);
    await games[2].play("e4");
  });

  test("can be played after all by a no-show, but not played twice", async () => {
    const { event, games } = await started({ graceSeconds: 60 });
    await games[1].play(...FOOLS_MATE);
    await call("GET", games[0].path, games[0].seats.black);
    for (const game of games) await game.wait(61 * SECOND);
    expect(await resultsOf(event)).toEqual(["-/+", "0-1"]);
    const cleared = await event.do("DELETE", "/rounds/1/boards/1/result");
    await event.gameAt(cleared.rounds[0].boards[0]).play("e4", "e5");
    const refused = await event.try("DELETE", "/rounds/1/boards/2/result");
    expectProblem(refused, 409, "not-allowed", "game-was-played");
  });

  test("are made for someone who comes after all to a round robin", async () => {
    const event = await newTournament({ system: "round-robin" });
    await event.start(1, [{ player: 4, points: 0 }]);
    const cleared = await event.do("DELETE", "/rounds/1/boards/1/result");
    await event.gameAt(cleared.rounds[0].boards[0]).play("e4", "e5");
  });

  test("know a player by her new link only, also once they are over", async () => {
    const { event, games } = await started();
    await games[0].play(...FOOLS_MATE);
    await games[0].ringAlarm();
    const { token } = await event.do("POST", "/players/1/token");
    expect((await call("GET", games[0].path, { token })).body.you).toBe("white");
    expect((await call("GET", games[0].path, { token: event.tokens[1] })).status).toBe(401);
    expect(await resultsOf(event)).toEqual(["0-1", null]);
  });

  test("take no token from another event", async () => {
    const [{ games }, other] = [await started(), await newTournament()];
    for (const token of [other.tokens[1], other.organiser]) {
      games[0].seats.white = { token };
      expectProblem(await games[0].post("white", "moves", { move: "e4" }), 401, "unauthorized");
    }
  });

  test("take a player's new name and new link at once", async () => {
    const { event, games } = await started();
    const seated = await TestSocket.seated(games[0], "white");
    await event.do("PUT", "/players/1", { name: "Ada" });
    const link = await event.do("POST", "/players/1/token");
    expect(await seated.hear(ofType("error"))).toMatchObject({ code: "unauthorized" });
    expectProblem(await games[0].post("white", "moves", { move: "e4" }), 401, "unauthorized");
    games[0].seats.white = link;
    expect((await games[0].play("e4")).state.players.white.name).toBe("Ada");
  });

  test("all come and go with a round of 256 players", { timeout: 120_000 }, async () => {
    const { event, boards, games } = await started({ players: field(256) });
    expect(new Set(boards.map(({ game }) => game)).size).toBe(128);
    expect(await statusOf(boards[127].game)).toBe(200);

    const queries = vi.spyOn(env.DB, "batch");
    await event.do("DELETE", "/rounds/1");
    expect(queries.mock.calls.length).toBeGreaterThan(0);
    expect(queries.mock.calls.length).toBeLessThan(50);
    for (const game of games) expect(await game.hasStorage()).toBe(false);
    expect(await statusOf(boards[127].game)).toBe(404);
  });

  test("are deleted by the alarm if the database is out during an undo", async () => {
    const { event, games } = await started({ players: field(44) });
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const outage = vi.spyOn(env.DB, "batch").mockRejectedValue(new Error("D1_ERROR: outage"));
    expect((await event.do("DELETE", "/rounds/1")).rounds).toEqual([]);
    for (const spy of [logged, outage]) spy.mockRestore();
    expect(await games[21].hasStorage()).toBe(true);
    advance(SECOND);
    await runDurableObjectAlarm(event.hall);
    for (const { id } of games) expect(await statusOf(id)).toBe(404);
  });
});

describe("its socket", () => {
  test("brings rounds and results, and who is online to the organiser only", async () => {
    const event = await newTournament();
    const [organiser, player] = [await TestSocket.open(event), await TestSocket.open(event)];
    const hello = (socket, token) =>
      socket.exchange(JSON.stringify({ type: "hello", token }), "you");
    await hello(organiser, event.organiser);
    expect(await hello(player, event.tokens[3])).toEqual({ type: "you", you: 3 });
    await organiser.hear(({ online }) => online?.join() === "3");

    const round = await event.start(1);
    const paired = await player.hear(({ tournament }) => tournament?.rounds.length === 1);
    expect(paired.tournament.rounds).toEqual([round]);
    await event.result(1, 2, "0-1");
    expect(await player.hear(ofType("result"))).toMatchObject({
      board: { board: 2, result: "0-1" },
    });

    const heard = organiser.messages.length;
    await evictDurableObject(event.hall);
    await event.do("POST", "/players/3/token");
    expect(await player.hear(ofType("error"))).toMatchObject({ code: "unauthorized" });
    expect((await organiser.hear(ofType("presence"), heard)).online).toEqual([]);
    expect(player.messages.filter(ofType("presence"))).toEqual([]);
    expect(await player.exchange("{}", "error")).toMatchObject({ code: "invalid-request" });
  });

  test("brings every board's moves, which rooms relay only while somebody watches", async () => {
    const { event, games } = await started();
    const isRelaying = () =>
      runInDurableObject(games[0].room, (_, { storage }) => storage.kv.get("relay") ?? false);
    const viewer = await TestSocket.open(event);
    await games[0].play("e4");
    expect(await isRelaying()).toBe(false);

    const watch = (boards) =>
      viewer.exchange(JSON.stringify({ type: "watch", boards }), "positions");
    expect((await watch(true)).positions).toMatchObject([{ ply: 1 }, { ply: 0 }]);
    await Promise.all([games[0].evict(), evictDurableObject(event.hall)]);
    await games[0].play("c5");
    await viewer.hear(({ positions }) => positions?.[0].lastMove?.san === "c5");
    await games[1].play(...FOOLS_MATE);
    await games[1].ringAlarm();
    await viewer.hear(({ positions }) => positions?.[0].lastMove?.san === "Qh4#");

    await watch(false);
    await games[0].play("Nf3");
    await vi.waitFor(async () => expect(await isRelaying()).toBe(false));
    await games[0].play("d6");
    expect((await watch(true)).positions).toMatchObject([{ ply: 4 }, { ply: 4 }]);
  });
});

describe("its copy in D1", () => {
  async function loseStorage(stub) {
    await runInDurableObject(stub, (_, { storage }) => storage.deleteAll());
    await evictDurableObject(stub);
  }

  test("brings it back, with its links, when the object and its rooms are gone", async () => {
    const { event, games } = await started();
    await games[0].play(...FOOLS_MATE);
    await games[1].play("e4", "e5");
    for (const game of games) await game.wait(5 * MINUTE);
    await runDurableObjectAlarm(event.hall);
    const before = await event.read();
    for (const stub of [event.hall, ...games.map(({ room }) => room)]) await loseStorage(stub);

    expect(await event.read()).toEqual(before);
    await runDurableObjectAlarm(event.hall);
    expect((await games[0].read()).result.reason).toBe("checkmate");
    const replayed = await event.do("DELETE", "/rounds/1/boards/2/result");
    await event.gameAt(replayed.rounds[0].boards[1]).play("d4");
  });

  test("catches up after an outage, and after the database went back in time", async () => {
    const event = await newTournament({ online: false });
    await env.DB.exec(
      "CREATE TRIGGER outage BEFORE INSERT ON tournament_events BEGIN SELECT RAISE(ABORT, 'outage'); END",
    );
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const after = await event.playRound(1);
    logged.mockRestore();
    await env.DB.exec(
      "DROP TRIGGER outage; DELETE FROM tournament_events; DELETE FROM tournaments",
    );
    advance(MINUTE);
    await runDurableObjectAlarm(event.hall);
    await loseStorage(event.hall);
    expect(await event.read()).toEqual(after);
  });

  test("finishes its deletion unasked if the database's answer is lost", async () => {
    const event = await newTournament();
    vi.spyOn(console, "error").mockImplementation(() => {});
    const batch = env.DB.batch.bind(env.DB);
    vi.spyOn(env.DB, "batch").mockImplementationOnce(async (statements) => {
      await batch(statements);
      throw new Error("D1_ERROR: outage");
    });
    expectProblem(await asOwner("DELETE", event.path), 503, "unavailable");
    await evictDurableObject(event.hall);
    advance(SECOND);
    await runDurableObjectAlarm(event.hall);
    expectProblem(await call("GET", event.path), 404, "not-found");
  });

  test("is listed for the owner, newest first, until she deletes it", async () => {
    advance(HOUR * 1000);
    const older = await newTournament();
    advance(1);
    const { event, games } = await started({ name: "Newer" });
    const { body: page } = await asOwner("GET", "/v1/tournaments?limit=1");
    expect(page.tournaments).toMatchObject([{ id: event.id, name: "Newer", status: "active" }]);
    const next = await asOwner("GET", `/v1/tournaments?limit=1&cursor=${page.cursor}`);
    expect(next.body.tournaments).toMatchObject([{ id: older.id }]);

    const viewer = await TestSocket.open(event);
    expect((await asOwner("DELETE", event.path)).status).toBe(204);
    expect(await viewer.closed).toBe(4404);
    await games[0].play(...FOOLS_MATE);
    await games[0].wait(2 * HOUR);
    expect(await games[0].hasStorage()).toBe(false);
    expectProblem(await call("GET", event.path), 404, "not-found");
    expect((await asOwner("GET", "/v1/tournaments")).body.tournaments[0].id).toBe(older.id);
  });
});
