import { once } from "node:events";
import { request as send } from "node:http";
import Ajv from "ajv/dist/2020";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import document from "../../contract/openapi.json";
import { HomeworkClient } from "../../src/client/homework.ts";
import { GroupClient, RookeryClient } from "../../src/client/index.ts";
import { MemberClient } from "../../src/client/members.ts";
import { startServer } from "../support/server.ts";
import { exampleFor, operations, requestsFor } from "./requests.ts";

const RUNS = 40;

const server = await startServer();
const owner = new RookeryClient(server.url, { ownerKey: server.ownerKey });
afterAll(() => server.stop());

// Clients must tolerate a field that the document lacks, but the server must not send one.
const ajv = new Ajv({ strict: false, validateFormats: false });
const closed = (_, part) =>
  part?.type && part.properties ? { additionalProperties: false, ...part } : part;
ajv.addSchema(JSON.parse(JSON.stringify(document), closed), "api");

function expectDocumented(operation, response, text) {
  const type = response.headers.get("Content-Type")?.split(";")[0];
  const { content } =
    operation.responses[response.status] ?? expect.fail(`Undeclared ${response.status}: ${text}`);
  if (!content) return expect(text).toBe("");
  expect(Object.keys(content)).toContain(type);
  const steps = [
    "paths",
    operation.path,
    operation.method.toLowerCase(),
    "responses",
    `${response.status}`,
    "content",
    type,
    "schema",
  ];
  const matches = ajv.getSchema(
    `api#/${steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/")}`,
  );
  matches(type.endsWith("json") ? JSON.parse(text) : text);
  expect(matches.errors, text).toBeNull();
}

/** Each call leaves a game in the state in which the next command is likeliest to succeed. */
const SCENES = {
  waiting: [{ white: {}, black: "open", visibility: "public" }],
  active: [{ white: {}, black: {}, timeControl: { initial: 600, increment: 1 } }],
  claimable: [{ white: {}, black: {}, fen: "7k/R7/6K1/8/8/8/8/8 w - - 100 120" }],
  moved: [
    { white: {}, black: { computer: 1 } },
    { type: "move", move: "e4" },
  ],
  over: [{ white: {}, black: { name: "B" }, visibility: "public" }, { type: "resign" }],
};

async function stage(scene) {
  if (scene === "missing") return { id: "0".repeat(24), token: "none" };
  const [settings, command] = SCENES[scene];
  const { game, seats } = (await owner.createGame(settings)).value;
  if (command) await owner.send(game.id, seats.white.token, { ...command, seq: 0 });
  return { id: game.id, token: seats.white.token };
}

const club = new MemberClient(server.url, server.ownerKey);
const newMember = async () => (await club.add({ name: "Ada" })).value;
const groups = new GroupClient(server.url, server.ownerKey);

function oncePerOperation(make) {
  const staged = new Map();
  return (operation) => {
    if (!staged.has(operation)) staged.set(operation, make(operation));
    return staged.get(operation);
  };
}

/** Two for each operation, since there can be only so many. */
async function stageGroups() {
  const [from, to] = [(await groups.create("5a")).value, (await groups.create("6a")).value];
  return { id: from.id, member: (await newMember()).member.id, fields: { to: to.id } };
}

/** The set is the document's example, so that the example of an attempt fits it. */
async function stageHomework({ path }) {
  const group = (await groups.create("5a")).value.id;
  const { token } = (await club.add({ name: "Ada", group })).value;
  const { body } = exampleFor(document.paths["/v1/groups/{id}/homework"].post);
  const { id } = (await new HomeworkClient(server.url, server.ownerKey).set(group, body)).value;
  return path.endsWith("/attempts") ? { id, token } : { id };
}

/** One for each operation, since members' challenges are rate-limited. */
async function stageChallenge({ method }) {
  const [from, to] = [await newMember(), await newMember()];
  const opponent = to.member.id;
  const { challenge } = (await new MemberClient(server.url, from.token).challenge({ opponent }))
    .value;
  return {
    id: challenge.id,
    token: method === "POST" ? to.token : from.token,
    fields: { opponent: from.member.id },
  };
}

/** Player 1 is absent from its first round, so that each route's example has something to act on. */
async function stageTournament() {
  const players = ["A", "B", "C"].map((name) => ({ name }));
  const made = await owner.tournaments.create({
    name: "T",
    system: "swiss",
    online: false,
    players,
  });
  const { id } = made.value.tournament;
  await owner.tournaments.organise(id).startRound(1, [{ player: 1, points: 0 }]);
  return { id };
}

/** An event of the system that the route belongs to, in which its example can succeed. */
async function stageEvent({ path }) {
  const players = ["A", "B", "C"].map((name) => ({ name }));
  const make = async (settings) =>
    (await owner.tournaments.create({ name: "T", players, ...settings })).value;
  if (path.endsWith("/ready")) return (await make({ system: "arena", minutes: 1 })).tournament;
  if (path.endsWith("/entry")) {
    const { member, token } = await newMember();
    const { tournament } = await make({
      system: "swiss",
      players: [...players, { member: member.id }],
    });
    return { id: tournament.id, token };
  }
  if (!/winner$|challenges|games(\/|$)/.test(path)) return await stageTournament();
  const system = path.endsWith("/winner") ? "knockout" : "ladder";
  const { id } = (await make({ system, online: false })).tournament;
  const organiser = owner.tournaments.organise(id);
  await organiser.start();
  if (system === "knockout") return { id };
  await organiser.recordGame({ white: 2, black: 1, result: "0-1" });
  return { id, challenge: (await organiser.challenge(2, 3)).value.challenges[0].id };
}

/** By what follows `/v1/`: makes what `{id}` names, and a token that may act on it. */
const STAGES = {
  games: async ({ path, security }, scene) => {
    const { id, token } = path.includes("{id}") ? await stage(scene) : {};
    return security?.some((scheme) => scheme.seatToken) ? { id, token } : { id };
  },
  "sign-in": async () => ({ fields: { code: (await newMember()).code } }),
  homework: oncePerOperation(stageHomework),
  members: async () => ({ id: (await newMember()).member.id }),
  me: newMember,
  groups: oncePerOperation(stageGroups),
  results: async () => ({
    fields: { white: (await newMember()).member.id, black: (await newMember()).member.id },
  }),
  tournaments: stageEvent,
  challenges: oncePerOperation(stageChallenge),
};

const entriesOf = (part) =>
  Object.entries(typeof part === "object" && part ? part : {})
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, String(value).toWellFormed()]);

async function perform(operation, { path, query, header, body }, scene, secret) {
  const {
    id,
    token,
    challenge,
    member,
    fields = {},
  } = (await STAGES[operation.path.split("/")[2]]?.(operation, scene)) ?? {};
  const filled = operation.path.replace(/\{(\w+)\}/g, (_, name) =>
    (name === "id" || name === "member") && typeof path?.[name] === "string"
      ? { id, member }[name]
      : (name === "challenge" && challenge) ||
        encodeURIComponent(new Map(entriesOf(path)).get(name)?.replaceAll(".", "") || "x"),
  );
  const wantsToken = operation.security?.some((scheme) => scheme.memberToken || scheme.seatToken);
  const staged = Object.entries(fields).filter(([name]) => typeof body?.[name] === "string");
  const json = staged.length > 0 ? { ...body, ...Object.fromEntries(staged) } : body;
  const bearer = { right: (wantsToken && token) || server.ownerKey, wrong: "wrong" }[secret];
  return await fetch(`${server.url}${filled}?${new URLSearchParams(entriesOf(query))}`, {
    method: operation.method,
    headers: [
      ...entriesOf(header).map(([name, value]) => [name, encodeURIComponent(value)]),
      ...(bearer ? [["Authorization", `Bearer ${bearer}`]] : []),
    ],
    body: typeof body === "string" ? body : JSON.stringify(json),
  });
}

test.each(operations)("$method $path answers as documented, and never 500", async (operation) => {
  const statuses = new Set();
  const examples = Object.keys(SCENES).map((scene) => [exampleFor(operation), scene, "right"]);
  await fc.assert(
    fc.asyncProperty(
      requestsFor(operation),
      fc.constantFrom(...Object.keys(SCENES), "missing"),
      fc.constantFrom(...Array(8).fill("right"), "wrong", "none"),
      async (...request) => {
        const response = await perform(operation, ...request);
        const text = await response.text();
        statuses.add(response.status);
        expect(response.status, text).toBeLessThan(500);
        // An address that is spoiled badly enough belongs to no operation.
        if (!text.includes('"no-such-route"')) expectDocumented(operation, response, text);
      },
    ),
    { seed: 20261225, numRuns: RUNS, examples, endOnFailure: true },
  );
  // Otherwise only refusals were checked. A plain request cannot open the socket.
  // Victory takes a real minute to claim, so the rooms' tests see to that answer.
  const canSucceed = !operation.responses[101] && operation.operationId !== "claimVictory";
  if (canSucceed) expect(Math.min(...statuses)).toBeLessThan(300);
});

const withBody = operations.filter(({ requestBody }) => requestBody);

test.each(withBody)(
  "$method $path refuses a huge body before it has arrived",
  async ({ method, path, security }) => {
    const takesOwner = security?.some((scheme) => scheme.ownerKey);
    const bearer = takesOwner ? server.ownerKey : (await newMember()).token;
    const request = send(
      server.url + path.replace("{id}", "0".repeat(24)).replace("{month}", "2030-01"),
      {
        method,
        headers: {
          Authorization: `Bearer ${bearer}`,
          "X-Visitor": "v".repeat(16),
          "Content-Length": 2 ** 30,
        },
      },
    );
    request.on("error", () => {}).write("{");
    const [response] = await once(request, "response");
    request.destroy();
    expect(response.statusCode).toBe(413);
  },
);

test("the server's log stays empty of secrets and failures", () => {
  expect(server.output().split("Rookery is ready")[1]).not.toMatch(
    /\b[0-9a-f]{48}\b|failed|error/i,
  );
});
