// Every route, with every kind of credential. A new route needs a line in TABLE.
// group-credentials.test.ts does the same for teachers and pupils.
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import document from "../../../contract/openapi.json";
import { app } from "../../../src/server/app.ts";
import { call } from "../../support/api.ts";
import { newGame } from "../../support/games.ts";
import { newGroup, newHomework, setRole } from "../../support/groups.ts";
import { asOwner } from "../../support/history.ts";
import { openLines } from "../../support/lichess.ts";
import { newMember } from "../../support/members.ts";
import { newTournament } from "../../support/tournaments.ts";

const EVERYONE = "none seat otherSeat member otherMember revoked owner";

/** Who gets in, and where. All others must get 401 or 403. The doors are as on a new server. */
const TABLE = {
  [EVERYONE]: `
    GET /v1/games/:id/board.svg
    GET /v1/games/:id/board.txt
    GET /v1/games/:id/game.pgn
    GET /v1/games/:id/socket
    GET /v1/homework/:id/socket
    GET /v1/club
    GET /v1/doors
    GET /v1/health
    GET /v1/lucky/palindrome
    GET /v1/lucky/quiz
    POST /v1/lucky/quiz/attempts
    POST /v1/lucky/quiz/tries
    POST /v1/lucky/sum
    GET /v1/lucky/validate
    GET /v1/move-message
    GET /v1/nickname
    GET /v1/members/:id/socket
    GET /v1/openapi.json
    POST /v1/positions
    GET /v1/rules.schema.json
    DELETE /v1/sign-in
    POST /v1/sign-in
    GET /v1/squares
    GET /v1/squares/valid
    POST /api/token/test
    GET /game/export/:id
    GET /v1/variants`,
  "none member otherMember owner": `
    GET /v1/games
    GET /v1/games.pgn`,
  "none seat otherSeat member otherMember owner": `
    GET /api/bot/online
    GET /api/users/status
    GET /v1/bots
    POST /v1/games
    POST /v1/seeks
    POST /v1/games/:id/join`,
  "none seat member owner": `
    GET /v1/games/:id`,
  "member owner": `
    GET /v1/homework/:id`,
  "seat member": `
    POST /v1/games/:id/abort
    POST /v1/games/:id/claim
    POST /v1/games/:id/claim-victory
    POST /v1/games/:id/draw
    DELETE /v1/games/:id/draw
    POST /v1/games/:id/moves
    POST /v1/games/:id/rematch
    DELETE /v1/games/:id/rematch
    POST /v1/games/:id/resign
    POST /v1/games/:id/takeback
    DELETE /v1/games/:id/takeback`,
  member: `
    POST /api/challenge/:id/cancel
    GET /api/board/game/stream/:id
    POST /api/board/game/:id/abort
    POST /api/board/game/:id/claim-draw
    POST /api/board/game/:id/claim-victory
    POST /api/board/game/:id/claim-victory/
    POST /api/board/game/:id/draw/:choice
    POST /api/board/game/:id/move/:move
    POST /api/board/game/:id/resign
    POST /api/board/game/:id/takeback/:choice
    GET /api/bot/game/stream/:id
    POST /api/bot/game/:id/abort
    POST /api/bot/game/:id/claim-draw
    POST /api/bot/game/:id/claim-victory
    POST /api/bot/game/:id/claim-victory/
    POST /api/bot/game/:id/draw/:choice
    POST /api/bot/game/:id/move/:move
    POST /api/bot/game/:id/resign
    POST /api/bot/game/:id/takeback/:choice
    POST /v1/homework/:id/attempts
    DELETE /v1/challenges/:id`,
  otherMember: `
    POST /api/challenge/:id/accept
    POST /api/challenge/:id/decline
    POST /v1/challenges/:id/accept
    POST /v1/challenges/:id/decline`,
  "member otherMember": `
    GET /api/account
    GET /api/account/playing
    GET /api/challenge
    POST /api/challenge/ai
    POST /api/challenge/:username
    GET /api/stream/event
    GET /api/board/game/:id/chat
    POST /api/board/game/:id/chat
    GET /api/bot/game/:id/chat
    POST /api/bot/game/:id/chat
    GET /v1/challenges
    POST /v1/challenges
    GET /v1/challenges/:id
    GET /v1/me
    GET /v1/me/games
    GET /v1/me/homework
    PUT /v1/tournaments/:id/entry
    GET /v1/me/push
    PUT /v1/me/push
    DELETE /v1/me/push
    GET /v1/me/ratings`,
  "member otherMember owner": `
    GET /v1/members
    GET /v1/members/:id
    GET /v1/ranking`,
  owner: `
    PUT /v1/club
    PUT /v1/doors
    GET /v1/doors/labels
    PUT /v1/doors/labels
    DELETE /v1/games
    DELETE /v1/games/:id
    PUT /v1/games/:id/players/:color
    PUT /v1/games/:id/result
    POST /v1/games/:id/seats/:color
    GET /v1/webhooks
    GET /v1/backups
    POST /v1/backups
    POST /v1/backups/:id/parts
    POST /v1/backups/:id/end
    POST /v1/restores
    PUT /v1/restores/:id/parts/:part
    POST /v1/restores/:id/end
    POST /v1/imports
    GET /v1/lucky/quiz/:month
    PUT /v1/lucky/quiz/:month
    GET /v1/lucky/quiz/:month/results
    DELETE /v1/lucky/quiz/guesses
    POST /v1/members
    POST /v1/members/batch
    GET /v1/groups
    POST /v1/groups
    GET /v1/groups/:id
    PUT /v1/groups/:id
    DELETE /v1/groups/:id
    GET /v1/groups/:id/lesson
    PUT /v1/groups/:id/members/:member
    DELETE /v1/groups/:id/members/:member
    POST /v1/groups/:id/move
    GET /v1/groups/:id/homework
    POST /v1/groups/:id/homework
    PUT /v1/homework/:id
    DELETE /v1/homework/:id
    GET /v1/homework/:id/results
    GET /v1/removed-members
    POST /v1/results
    PUT /v1/members/:id
    DELETE /v1/members/:id
    POST /v1/members/:id/tokens
    DELETE /v1/members/:id/tokens
    GET /v1/owner
    POST /v1/owner/session
    DELETE /v1/owner/session
    GET /v1/tournaments
    POST /v1/tournaments
    POST /v1/tournaments/import
    DELETE /v1/tournaments/:id
    POST /v1/tournaments/:id/organiser/token`,
  [`${EVERYONE} player otherPlayer organiser otherOrganiser`]: `
    GET /v1/tournaments/:id/games.pgn
    GET /v1/tournaments/:id/report.trf
    GET /v1/tournaments/:id/socket
    GET /v1/tournaments/:id/standings.csv`,
  "none member otherMember player organiser owner": `
    GET /v1/tournaments/:id`,
  "member player organiser owner": `
    DELETE /v1/tournaments/:id/entry
    DELETE /v1/tournaments/:id/challenges/:challenge
    POST /v1/tournaments/:id/challenges/:challenge/accept`,
  "member organiser owner": `
    PUT /v1/tournaments/:id/players/:player/ready
    DELETE /v1/tournaments/:id/players/:player/ready`,
  "organiser owner": `
    PUT /v1/tournaments/:id
    POST /v1/tournaments/:id/start
    POST /v1/tournaments/:id/end
    POST /v1/tournaments/:id/challenges
    POST /v1/tournaments/:id/games
    PUT /v1/tournaments/:id/games/:board
    DELETE /v1/tournaments/:id/games/:board
    DELETE /v1/tournaments/:id/rounds/:round/absences/:player
    PUT /v1/tournaments/:id/rounds/:round/boards/:board/winner
    POST /v1/tournaments/:id/players
    PUT /v1/tournaments/:id/players/:player
    POST /v1/tournaments/:id/players/:player/token
    PUT /v1/tournaments/:id/rounds/:round
    DELETE /v1/tournaments/:id/rounds/:round
    PUT /v1/tournaments/:id/rounds/:round/absences/:player
    PUT /v1/tournaments/:id/rounds/:round/boards/:board
    PUT /v1/tournaments/:id/rounds/:round/boards/:board/pairing
    DELETE /v1/tournaments/:id/rounds/:round/boards/:board/result`,
};

/** Makes what the segment before `:id` names, and gives its id. */
const IDS = {
  challenges: async ({ member, otherMember }) =>
    (await member.call("POST", "/v1/challenges", { opponent: otherMember.id })).body.challenge.id,
  homework: async ({ member }) => {
    const group = await newGroup("5a");
    await setRole(group, member, "pupil");
    return (await newHomework(group)).id;
  },
  games: ({ game }) => game.id,
  members: ({ member }) => member.id,
  tournaments: ({ event }) => event.id,
};

// Lichess's paths.
Object.assign(IDS, {
  challenge: IDS.challenges,
  game: IDS.games,
  stream: IDS.games,
  export: IDS.games,
});

const PARAMS = { choice: "no", month: "2030-01", color: "white" };

const rows = Object.entries(TABLE).flatMap(([admitted, routes]) =>
  routes
    .trim()
    .split(/\n\s*/)
    .map((route) => ({ route, admitted: admitted.split(" ") })),
);

const otherGame = await newGame();
const otherEvent = await newTournament();
const [otherMember, revoked] = [await newMember(), await newMember()];
await asOwner("DELETE", `/v1/members/${revoked.id}/tokens`);

test("the table has every route, once", () => {
  const served = app.routes
    .filter(({ method }) => method !== "ALL")
    .map(({ method, path }) => `${method} ${path.replace(/\{.*?\}(?=\/|$)/g, "")}`);
  expect(rows.map(({ route }) => route).sort()).toEqual([...new Set(served)].sort());
});

test.each(rows)("$route", async ({ route, admitted }) => {
  const [method, pattern] = route.split(" ");
  const member = await newMember();
  const game = await newGame({ white: { member: member.id } });
  const players = [{ member: member.id }, { name: "Guest" }];
  const event =
    pattern.includes("/tournaments/") && (await newTournament({ players, online: false }));
  const scene = { game, member, otherMember, event };
  const tokens = {
    none: undefined,
    otherSeat: otherGame.seats.white.token,
    revoked: revoked.token,
    otherMember: otherMember.token,
    seat: game.seats.black.token,
    member: member.token,
    ...(event && {
      otherPlayer: otherEvent.tokens[2],
      otherOrganiser: otherEvent.organiser,
      player: event.tokens[2],
      organiser: event.organiser,
    }),
    // Last, since the owner may delete what the others ask about.
    owner: env.OWNER_KEY,
  };
  const id = await IDS[/(\w+)\/:id/.exec(pattern)?.[1]]?.(scene);
  const path = pattern.replace(/:(\w+)/g, (_, name) => ({ ...PARAMS, id })[name] ?? "1");
  // The documented example, so that no refusal of the body hides the answer about the credential.
  const operation = document.paths[pattern.replace(/:(\w+)/g, "{$1}")]?.[method.toLowerCase()];
  const example = operation?.requestBody?.content["application/json"]?.example;
  const body = example?.code ? { code: member.code } : example;

  await env.DB.exec("DELETE FROM doors");
  const gotIn = [];
  for (const [kind, token] of Object.entries(tokens)) {
    const { status } = pattern.includes("/stream/")
      ? await openLines(path, token)
      : await call(method, path, { token, body });
    expect(status, kind).toBeLessThan(500);
    if (status !== 401 && status !== 403) gotIn.push(kind);
  }
  expect(gotIn.sort()).toEqual(admitted.toSorted());
});
