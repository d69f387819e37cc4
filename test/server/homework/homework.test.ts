import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { HOMEWORK_LIMITS } from "../../../src/protocol/homework.ts";
import { newGroup } from "../../support/groups.ts";
import { asOwner } from "../../support/history.ts";
import { newMember } from "../../support/members.ts";
import { TestSocket } from "../../support/socket.ts";

const MATE_IN_ONE = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra8# *\n\n';
const MATE_IN_TWO =
  '[FEN "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1"]\n\n1. Ra7 (1. Rb7 Kg8 2. Ra8#) Kg8 2. Rb8# *\n\n';
const CSV = "PuzzleId,FEN,Moves\na,6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1,a7a6 e1e7 a6a5 d1d8";

async function newClass() {
  const { id, teacher, pupils } = await newGroup("5a", "Ann", "Bob");
  const [ann, bob] = pupils;
  const post = (body) =>
    teacher.call("POST", `/v1/groups/${id}/homework`, { title: "Mates", ...body });
  const set = async (puzzles = MATE_IN_ONE + MATE_IN_TWO) => {
    const { status, body } = await post({ puzzles });
    expect(status, JSON.stringify(body)).toBe(201);
    const path = `/v1/homework/${body.id}`;
    const attempt = async (pupil, puzzle, moves, more = {}) =>
      (await pupil.call("POST", `${path}/attempts`, { puzzle, moves, ...more })).body.solved;
    const results = async () => (await teacher.call("GET", `${path}/results`)).body.pupils;
    return { id: body.id, path, attempt, results };
  };
  return { id, teacher, ann, bob, post, set };
}

test("a set reaches its pupils, and the teacher sees how each has done", async () => {
  const { ann, bob, set } = await newClass();
  const { id, path, attempt, results } = await set();
  expect(await attempt(ann, 0, ["a1a8"])).toBe(true);
  expect(await attempt(ann, 1, ["a2a7", "b1b2"])).toBe(false);
  expect(await attempt(ann, 1, ["b1b7", "a2a8"])).toBe(true);
  expect(await attempt(bob, 1, ["a2a7"])).toBe(false);

  const [hers, his] = await results();
  expect(hers).toMatchObject({
    member: ann.id,
    name: "Ann",
    puzzles: [
      { solved: true, mistakes: 0 },
      { solved: true, mistakes: 1, wrong: [["a2a7", "b1b2"]] },
    ],
  });
  expect(his.puzzles).toMatchObject([
    { tried: false },
    { tried: true, solved: false, mistakes: 0 },
  ]);
  expect((await ann.call("GET", "/v1/me/homework")).body.homework).toMatchObject([
    { id, title: "Mates", due: null, puzzleCount: 2, solved: 2, finished: 2 },
  ]);
  expect((await bob.call("GET", path)).body.results).toEqual(his.puzzles);
});

test("in CSV the first move is the opponent's, and the replies are not sent", async () => {
  const { ann, set } = await newClass();
  const { attempt } = await set(CSV);
  for (const moves of ["a7a6 e1e7", "e1e7 a6a5 d1d8", "h2h3 e1e7 d1d8"])
    expect(await attempt(ann, 0, moves.split(" ")), moves).toBe(false);
  expect(await attempt(ann, 0, ["e1e7", "d1d8"])).toBe(true);
});

test("an attempt counts once however often it comes, and none is lost among others", async () => {
  const { ann, set } = await newClass();
  const { attempt, results } = await set(MATE_IN_ONE);
  await Promise.all(["a1a2", "a1a3", "a1a2", "a1a4"].map((move) => attempt(ann, 0, [move])));
  expect((await results())[0].puzzles[0].mistakes).toBe(3);
  await attempt(ann, 0, ["a1a8"], { hints: 1 });
  await attempt(ann, 0, ["a1a5"]);
  expect((await results())[0].puzzles[0]).toMatchObject({ solved: true, mistakes: 3, hints: 1 });
});

test("a puzzle whose solution she has seen is not solved", async () => {
  const { ann, set } = await newClass();
  const { attempt, results } = await set(MATE_IN_ONE);
  await attempt(ann, 0, [], { sawSolution: true });
  expect(await attempt(ann, 0, ["a1a8"])).toBe(false);
  expect((await results())[0].puzzles[0]).toMatchObject({ solved: false, sawSolution: true });
});

test.for([
  [
    `${MATE_IN_ONE}[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Rh8 *`,
    400,
    "bad-puzzle",
    /^Line 7: 1\. Rh8/,
  ],
  [`${CSV}\nb,8/8/8 w,a1a2 a2a3`, 400, "bad-puzzle", /^Line 3/],
  ["1. e4 e5 *", 400, "bad-puzzle", /^Line 1: .*FEN tag/],
  ["", 400, "no-puzzles", /no puzzle/],
  [MATE_IN_ONE.repeat(HOMEWORK_LIMITS.puzzles + 1), 413, "too-many-puzzles", /100 puzzles/],
])("a bad set is refused with its cause: %#", async ([puzzles, status, reason, detail]) => {
  const { ann, post } = await newClass();
  expect((await post({ puzzles })).body).toMatchObject({
    status,
    reason,
    detail: expect.stringMatching(detail),
  });
  expect((await ann.call("GET", "/v1/me/homework")).body.homework).toEqual([]);
});

test("a full set fits in a request, with an annotator's comments", async () => {
  const annotated = MATE_IN_ONE.replace("*", `{${"The back rank is weak. ".repeat(50)}} *`);
  const { post } = await newClass();
  const { body } = await post({ puzzles: annotated.repeat(HOMEWORK_LIMITS.puzzles) });
  expect(body.puzzleCount).toBe(HOMEWORK_LIMITS.puzzles);
});

test("a bad attempt or date is refused, and a set can be changed and deleted", async () => {
  const { id, teacher, ann, post, set } = await newClass();
  const { path } = await set();
  for (const body of [
    { puzzle: 2, moves: [] },
    { puzzle: 0, moves: ["Ra8"] },
  ])
    expect((await ann.call("POST", `${path}/attempts`, body)).status).toBe(400);
  expect((await post({ puzzles: MATE_IN_ONE, due: "2027-02-30" })).status).toBe(400);
  await teacher.call("PUT", path, { due: "2027-02-03" });
  const list = async () => (await teacher.call("GET", `/v1/groups/${id}/homework`)).body.homework;
  expect(await list()).toMatchObject([{ title: "Mates", due: "2027-02-03" }]);
  await teacher.call("DELETE", path);
  expect([await list(), (await ann.call("GET", path)).status]).toEqual([[], 404]);
});

test("only the group's teachers and the owner hear that the results have changed", async () => {
  const [{ teacher, ann, set }, other] = [await newClass(), await newClass()];
  const homework = await set();
  const greet = async (token) => {
    const socket = await TestSocket.open(homework);
    socket.raw.send(JSON.stringify({ type: "hello", token }));
    return { socket, answer: (await socket.hear(({ type }) => type !== "ready")).type };
  };
  for (const token of [ann.token, other.teacher.token, other.ann.token, "nonsense"]) {
    const { socket, answer } = await greet(token);
    expect([answer, await socket.closed]).toEqual(["error", 1008]);
  }
  const silent = await TestSocket.open(homework);
  const admitted = [await greet(teacher.token), await greet(env.OWNER_KEY)];
  await homework.attempt(ann, 0, ["a1a8"]);
  for (const { socket } of admitted) await socket.hear(({ type }) => type === "changed", 2);
  expect(silent.messages).toEqual([{ type: "ready" }]);
});

test("removing a pupil erases her results, and deleting a group its homework", async () => {
  const { id, ann, bob, set } = await newClass();
  const homework = await set();
  for (const pupil of [ann, bob]) await homework.attempt(pupil, 0, ["a1a8"]);
  const stored = async (query) => (await env.DB.prepare(query).bind(homework.id).raw()).flat();
  const members = () => stored("SELECT member FROM homework_results WHERE homework = ?");
  await asOwner("DELETE", `/v1/members/${ann.id}`);
  expect(await members()).toEqual([bob.id]);
  const cy = await newMember("Cy", { group: id });
  await homework.attempt(cy, 0, ["a1a8"]);
  await asOwner("DELETE", `/v1/members/${cy.id}?erase=true`);
  expect(await members()).toEqual([bob.id]);
  await asOwner("DELETE", `/v1/groups/${id}?erase=true`);
  expect([await members(), await stored("SELECT id FROM homework WHERE id = ?")]).toEqual([[], []]);
});
