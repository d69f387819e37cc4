// Every route, asked about a pupil, her game, her group or its event, by a teacher and a pupil of that
// group and of another. They get in where any member does, and otherwise only as EXTRA says.
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import document from "../../../contract/openapi.json";
import { app } from "../../../src/server/app.ts";
import { call } from "../../support/api.ts";
import { newGame } from "../../support/games.ts";
import { newGroup, newHomework } from "../../support/groups.ts";
import { asOwner } from "../../support/history.ts";
import { openLines } from "../../support/lichess.ts";
import { newMember } from "../../support/members.ts";
import { TestSocket } from "../../support/socket.ts";
import { newTournament } from "../../support/tournaments.ts";

const EXTRA = {
  "teacher otherTeacher": `
    GET /v1/groups
    GET /v1/tournaments
    POST /v1/tournaments`,
  teacher: `
    GET /v1/groups/:id
    PUT /v1/groups/:id
    GET /v1/groups/:id/lesson
    GET /v1/groups/:id/homework
    POST /v1/groups/:id/homework
    PUT /v1/homework/:id
    DELETE /v1/homework/:id
    GET /v1/homework/:id/results
    DELETE /v1/groups/:id/members/:member
    POST /v1/members
    POST /v1/members/batch
    PUT /v1/members/:id
    DELETE /v1/members/:id
    POST /v1/members/:id/tokens
    DELETE /v1/members/:id/tokens
    POST /v1/results
    DELETE /v1/tournaments/:id
    POST /v1/tournaments/:id/organiser/token`,
  // She has been challenged, and the event is open for entries.
  pupil: `
    POST /v1/homework/:id/attempts
    POST /api/challenge/:id/accept
    POST /api/challenge/:id/decline
    GET /v1/challenges/:id
    POST /v1/challenges/:id/accept
    POST /v1/challenges/:id/decline`,
  "teacher pupil": `
    GET /v1/homework/:id
    PUT /v1/tournaments/:id/entry`,
};

const SECRET_NAME = "Zelda Pupil";
const [here, there] = [await newGroup("5a", "Classmate"), await newGroup("5b", "Stranger")];
const [teacher, pupil] = [here.teacher, here.pupils[0]];
const outsider = await newMember("Adult");
const callers = {
  outsider,
  otherPupil: there.pupils[0],
  otherTeacher: there.teacher,
  pupil,
  teacher,
};

async function newScene(pattern) {
  const her = await newMember(SECRET_NAME, { group: here.id });
  const kind = /(\w+)\/:id/.exec(pattern)?.[1] ?? "";
  const scene = { her, id: { members: her.id, groups: here.id }[kind] };
  if (kind === "homework") return { her, id: (await newHomework(here)).id };
  if (kind.startsWith("challenge")) {
    const { body } = await her.call("POST", "/v1/challenges", { opponent: pupil.id });
    return { her, id: body.challenge.id };
  }
  if (kind === "tournaments") {
    const players = [{ member: her.id }, { name: "Guest" }];
    const event = await newTournament({
      players,
      group: here.id,
      online: false,
      entriesOpen: true,
    });
    return { her, event, id: event.id };
  }
  return scene.id
    ? scene
    : { her, id: (await newGame({ white: { member: her.id }, visibility: "public" })).id };
}

/** The documented example, made to be about her. */
function bodyFor(method, pattern, her) {
  const operation = document.paths[pattern.replace(/:(\w+)/g, "{$1}")]?.[method.toLowerCase()];
  const example = operation?.requestBody?.content["application/json"]?.example;
  const newPupil = { name: "New", group: here.id };
  const own = {
    "/v1/members": newPupil,
    "/v1/members/batch": { members: [newPupil] },
    "/v1/results": { ...example, white: her.id, black: pupil.id },
    "/v1/challenges": { opponent: her.id },
    "/v1/sign-in": { code: outsider.code },
  };
  return example && (own[pattern] ?? example);
}

const routes = new Set(
  app.routes
    .filter(({ method }) => method !== "ALL")
    .map(({ method, path }) => `${method} ${path.replace(/\{.*?\}(?=\/|$)/g, "")}`),
);

test.each([...routes])("%s", async (route) => {
  const [method, pattern] = route.split(" ");
  const { her, event, id } = await newScene(pattern);
  const params = { id, member: her.id, choice: "no", month: "2030-01", color: "white" };
  const path = pattern.replace(/:(\w+)/g, (_, name) => params[name] ?? "1");
  const body = bodyFor(method, pattern, her);
  await asOwner("PUT", "/v1/doors", { publicMembers: true });

  const ask = async (token) =>
    pattern.includes("/stream/")
      ? await openLines(path, token)
      : await call(method, path, { token, body });
  const getsIn = ({ status }) => status !== 401 && status !== 403;
  const gotIn = [];
  for (const [kind, { token }] of Object.entries(callers)) {
    const answer = await ask(token);
    expect(answer.status, kind).toBeLessThan(500);
    if (getsIn(answer)) gotIn.push(kind);
    // A game's or an event's own link is shared on purpose. Nothing else names her to a stranger.
    const isLink = /(games|export|tournaments)\/:id/.test(pattern);
    if (!isLink && kind !== "pupil" && kind !== "teacher")
      expect(JSON.stringify(answer.body ?? ""), kind).not.toContain(SECRET_NAME);
  }

  const listed = Object.keys(EXTRA).find((key) => EXTRA[key].split(/\n\s*/).includes(route));
  const isOrganisers = event && !listed && getsIn(await ask(event.organiser));
  const extra = listed?.split(" ") ?? (isOrganisers ? ["teacher"] : []);
  expect(gotIn.sort()).toEqual((gotIn.includes("outsider") ? Object.keys(callers) : extra).sort());
  await env.DB.prepare("DELETE FROM group_members WHERE member = ?").bind(her.id).run();
  await env.DB.prepare("UPDATE members SET name = 'Gone' WHERE id = ?").bind(her.id).run();
  await env.DB.exec("DELETE FROM games; DELETE FROM challenges");
});

test("on sockets, a teacher has no seat, and organises only her own group's event", async () => {
  const { id } = await newScene("/v1/games/:id");
  const { event } = await newScene("/v1/tournaments/:id");
  const inHall = {};
  for (const [kind, { token }] of Object.entries(callers)) {
    const atBoard = await TestSocket.open({ path: `/v1/games/${id}` });
    expect(await atBoard.ask({ type: "hello", token }), kind).toMatchObject({ type: "error" });
    inHall[kind] = await TestSocket.open(event);
    inHall[kind].raw.send(JSON.stringify({ type: "hello", token }));
  }
  const isOrganiser = ({ you }) => you === "organiser";
  // Her hello was the last.
  await inHall.teacher.hear(isOrganiser);
  const organisers = Object.keys(inHall).filter((kind) => inHall[kind].messages.some(isOrganiser));
  expect(organisers).toEqual(["teacher"]);
});
