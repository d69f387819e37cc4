import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { requestJson, requestText } from "../../../src/client/http.ts";
import { RookeryClient } from "../../../src/client/index.ts";
import { MemberClient } from "../../../src/client/members.ts";
import { PROJECT, rookery, scratchFolder } from "../../support/server.ts";
import { STORED_AT, startServerAt } from "./clock.ts";

// The last was made by the release that brought members and tournaments.
const FORMATS = ["1", "2", "2-club"];

async function openFolder(stem) {
  const data = scratchFolder();
  execFileSync("tar", ["-xzf", `${stem}.tar.gz`, "-C", data]);
  return await startServerAt(STORED_AT, data);
}

async function restoreBackup(stem) {
  const server = await startServerAt(STORED_AT, scratchFolder());
  const args = ["restore", `${stem}.rookery`, "--server", server.url];
  const { code, stderr } = await rookery(args, { env: { OWNER_KEY: server.ownerKey } }).ended;
  expect(code, stderr).toBe(0);
  return server;
}

const FIXTURES = [
  ...FORMATS.map((format) => ["a data folder", format, openFolder]),
  ["a backup of a club", "2-club", restoreBackup],
];

const RELEASED_MIGRATIONS = {
  "schema.sql": "2df589c0e707bd39a5b13956c9e9496bc74b027a588c53fb79d51a4d6e8c6f71",
  "schema_002_search.sql": "fdeaa9a2f193071b55b5ce3229a74cefab17685312d88fbbb924994e52cdab28",
  "schema_003_rules.sql": "fac99633aa1c890abc2287dec94b5d6adcb7573ad507fd6f4c918945e1095e3b",
  "schema_004_members.sql": "768d5e21b487dae6d1c877ee43a65ae7587b4958d979e465097791ec4bc61c71",
  "schema_005_doors.sql": "637845025a4effb7303a08aab7fcbf70201d3c18e043b3bb680eb79dbccbc07c",
  "schema_006_webhooks.sql": "fefe29b3a6c83652ae738167556186ed50d58c285d57dd0758b80b2b6017fd58",
  "schema_007_tournaments.sql": "13562d4c6782e14925fa7167c3bc7b9d8e9b0990e1eed4b085cd9fead514b62b",
};

// Legal moves come in no particular order.
const withSortedMoves = (key, value) => (key === "legalMoves" ? value.toSorted() : value);

test.each(FIXTURES)(
  "%s in format %s opens whole, and its live game plays on",
  async (_, format, open) => {
    const stem = join(PROJECT, `test/data/format-${format}`);
    const { live, archived, event, online, pgn, readings } = JSON.parse(
      readFileSync(`${stem}.json`, "utf8"),
      withSortedMoves,
    );
    const server = await open(stem);
    onTestFinished(server.stop);

    // The changelog's upgrade step for a label whose imports are listed on a page.
    const doors = {
      label: "Stored",
      addGames: "anyone",
      listUnlisted: "anyone",
      listImports: true,
    };
    await new RookeryClient(server.url, { ownerKey: server.ownerKey }).owner.setLabelDoors(doors);
    const client = new RookeryClient(server.url);
    const idsOf = async (player) =>
      (await client.listGames({ player, label: "Stored" })).value.games.map(({ id }) => id);
    const asStored = await idsOf("سارا کریمی");
    expect(asStored).not.toEqual([]);
    expect(await idsOf("كَريمي، سارا")).toEqual(asStored);

    for (const { request, answer } of readings) {
      const { text } = (await requestText(server.url, request)).value;
      // A list showed a running game's start, and catches up with its moves once its room wakes.
      for (const game of answer.games?.filter(({ id }) => id === live.id) ?? [])
        Object.assign(game, { fen: expect.any(String), ply: expect.toBeOneOf([0, 3]) });
      // A later release may add fields.
      if (typeof answer === "string") expect(text).toBe(answer);
      else expect(JSON.parse(text, withSortedMoves), request.path).toMatchObject(answer);
    }

    const retry = await client.send(live.id, live.tokens.white, {
      type: "move",
      move: "e3",
      seq: 6,
    });
    expect(retry.value.state).toMatchObject({ seq: 8, ply: 3 });
    const reply = await client.send(live.id, live.tokens.black, {
      type: "move",
      move: "e6",
      seq: 8,
    });
    expect(reply.value.state).toMatchObject({ seq: 9, ply: 4, offers: { draw: null } });
    const late = await client.send(archived.id, archived.tokens.white, { type: "rematch", seq: 4 });
    expect(late.error.code).toBe("game-over");
    const bytes = new TextEncoder().encode(pgn);
    const again = await requestJson(server.url, {
      method: "POST",
      path: "/v1/imports",
      bytes,
      bearer: server.ownerKey,
    });
    expect(again.value).toMatchObject({ imported: 0, duplicates: 1 });
    const { token } = (await new MemberClient(server.url, server.ownerKey).add({ name: "Ada" }))
      .value;
    expect((await new MemberClient(server.url, token).me()).value.games).toEqual([]);

    // Format 1 has no tournaments.
    if (!event) return;
    const put = (path, json) =>
      requestJson(server.url, {
        method: "PUT",
        path: event.path + path,
        json,
        bearer: event.token,
      });
    await put("/rounds/1/boards/2", { result: "0-1" });
    await put("/rounds/2", {});
    expect((await requestJson(server.url, { path: event.path })).value.rounds).toHaveLength(2);

    if (!online) return;
    const read = async (path, bearer) => (await requestJson(server.url, { path, bearer })).value;
    const { id, white, black } = online.playing;
    await requestJson(server.url, {
      method: "POST",
      path: `/v1/games/${id}/resign`,
      json: {},
      bearer: black,
    });
    const results = async () =>
      (await read(online.path, online.token)).rounds[0].boards.map(({ result }) => result);
    await expect.poll(results, { timeout: 30_000 }).toEqual(["0-1", "1-0"]);
    const rating = async () => (await read("/v1/me", white)).member.rating.rating;
    await expect.poll(rating, { timeout: 30_000 }).toBeGreaterThan(1500);
  },
);

test.each(Object.entries(RELEASED_MIGRATIONS))("%s is as it was released", (name, hash) => {
  const text = readFileSync(join(PROJECT, "migrations", name), "utf8").replaceAll("\r\n", "\n");
  expect(createHash("sha256").update(text).digest("hex")).toBe(hash);
});
