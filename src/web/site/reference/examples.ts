// The reference's commands. Each works after those above it, and a test runs them in that order.
import type { Route } from "./openapi.ts";

export interface Example {
  readonly code: string;
  /** What the reader must know before running it. */
  readonly note?: string;
}

/** Create, join, move. */
export function walkThrough(server: string): Example[] {
  return [
    {
      note: "Create a game in which you have White. The answer has your seat's token, and an invite to the other seat.",
      code: `GAME=$(curl -s "${server}/v1/games" \\
  -d '{"white": {"name": "John Doe"}, "black": "invite"}')
ID=$(printf %s "$GAME" | jq -r .game.id)
SEAT_TOKEN=$(printf %s "$GAME" | jq -r .seats.white.token)
INVITE=$(printf %s "$GAME" | jq -r .seats.black.invite)`,
    },
    {
      note: "Your opponent joins with the invite, and gets a token of her own.",
      code: `BLACK_TOKEN=$(curl -s "${server}/v1/games/$ID/join" \\
  -d '{"invite": "'"$INVITE"'", "player": {"name": "Jane Roe"}}' | jq -r .token)`,
    },
    {
      note: "Each side moves with its token. Anyone who has the id can look.",
      code: `curl "${server}/v1/games/$ID/moves" \\
  -H "Authorization: Bearer $SEAT_TOKEN" -d '{"move": "e4"}'
curl "${server}/v1/games/$ID/moves" \\
  -H "Authorization: Bearer $BLACK_TOKEN" -d '{"move": "e5"}'
curl "${server}/v1/games/$ID/board.txt"`,
    },
    {
      note: "The examples below use these too. `new_game` starts a game, plays the moves that it is given, and sets `$SEAT_TOKEN` to White's token. Set `$OWNER_KEY` yourself for the owner's routes.",
      code: `VISITOR=visitor-$(date +%s)-$$
new_game() {
  GAME=$(curl -s "${server}/v1/games" -d '{"white": {}, "black": {}}')
  ID=$(printf %s "$GAME" | jq -r .game.id)
  SEAT_TOKEN=$(printf %s "$GAME" | jq -r .seats.white.token)
  side=white
  for move in "$@"; do
    curl -s -o /dev/null "${server}/v1/games/$ID/moves" -d '{"move": "'"$move"'"}' \\
      -H "Authorization: Bearer $(printf %s "$GAME" | jq -r ".seats.$side.token")"
    if [ $side = white ]; then side=black; else side=white; fi
  done
}`,
    },
  ];
}

interface Scene {
  /** Commands that bring about what the route needs. */
  readonly before?: string;
  /** Commands that undo what the reader would not want to keep. */
  readonly after?: string;
  /** Optional parameters that the example needs. */
  readonly query?: string;
  /** In place of the route's own example, as the shell should read it. */
  readonly body?: string;
  /** The file to send, where the body is not JSON. */
  readonly file?: string;
  /** An optional secret that it needs, by the name of its security scheme. */
  readonly secret?: string;
  readonly note?: string;
}

/** By `operationId`. A route that needs nothing has no entry. */
function scenes(server: string): Record<string, Scene> {
  const asWhite = (command: string): string =>
    `curl -s -o /dev/null -X POST "${server}/v1/games/$ID/${command}" \\\n  -H "Authorization: Bearer $SEAT_TOKEN"`;
  const resigned = `new_game e4 e5\n${asWhite("resign")}`;
  const owner = `-H "Authorization: Bearer $OWNER_KEY"`;
  const withMember = {
    before: `MEMBER=$(curl -s "${server}/v1/members" ${owner} \\
  -d '{"name": "Example '$RANDOM'"}')
MEMBER_ID=$(printf %s "$MEMBER" | jq -r .member.id)
MEMBER_TOKEN=$(printf %s "$MEMBER" | jq -r .token)`,
  };
  const newGroup = (variable: string): string =>
    `${variable}=$(curl -s "${server}/v1/groups" ${owner} -d '{"name": "Example"}' | jq -r .id)`;
  const withGroup = { before: newGroup("GROUP_ID") };
  const withBoth = { before: `${withGroup.before}\n${withMember.before}\nMEMBER=$MEMBER_ID` };
  const withHomework = {
    before: `${withBoth.before}
curl -s -o /dev/null -X PUT "${server}/v1/groups/$GROUP_ID/members/$MEMBER_ID" ${owner} \\
  -d '{"role": "pupil"}'
HOMEWORK_ID=$(curl -s "${server}/v1/groups/$GROUP_ID/homework" ${owner} \\
  -d '{"title": "Example", "puzzles": "FEN,Moves\\n7k/5ppp/8/8/8/8/8/R3K3 b - -,h8g8 a1a8"}' | jq -r .id)`,
  };
  const needMember = [
    "changeMember",
    "removeMember",
    "issueMemberToken",
    "revokeMemberTokens",
    "getMe",
    "getPushKey",
    "subscribeToPush",
    "unsubscribeFromPush",
    "listPastGames",
    "getRatingHistory",
    "listChallenges",
  ];
  return {
    ...Object.fromEntries(needMember.map((operationId) => [operationId, withMember])),
    signIn: {
      before: `${withMember.before}\nCODE=$(printf %s "$MEMBER" | jq -r .code)`,
      body: `'{"code": "'"$CODE"'"}'`,
    },
    setHomework: withGroup,
    listHomework: withGroup,
    listOwnHomework: withHomework,
    getHomework: withHomework,
    attemptHomework: withHomework,
    getHomeworkResults: withHomework,
    changeHomework: withHomework,
    deleteHomework: withHomework,
    getGroup: withGroup,
    getLesson: withGroup,
    renameGroup: withGroup,
    deleteGroup: withGroup,
    setGroupRole: withBoth,
    leaveGroup: withBoth,
    movePupils: {
      before: `${withGroup.before}\n${newGroup("NEXT_ID")}`,
      body: `'{"to": "'"$NEXT_ID"'"}'`,
    },
    listMembers: { secret: "ownerKey" },
    getRanking: { secret: "ownerKey" },
    getMember: { ...withMember, secret: "ownerKey" },
    createChallenge: {
      before: `${withMember.before}\nOPPONENT_ID=$MEMBER_ID\n${withMember.before}`,
      secret: "memberToken",
      body: `'{"opponent": "'"$OPPONENT_ID"'"}'`,
    },
    recordResult: {
      before: `${withMember.before}\nOPPONENT_ID=$MEMBER_ID\n${withMember.before}`,
      body: `'{"white": "'"$MEMBER_ID"'", "black": "'"$OPPONENT_ID"'", "result": "1-0"}'`,
    },
    setDoors: {
      before: `DOORS=$(curl -s "${server}/v1/doors")`,
      after: `curl -X PUT "${server}/v1/doors" ${owner} -d "$DOORS"`,
      note: "The last line puts the doors back as they were.",
    },
    deleteGames: { query: "label=example-to-delete" },
    joinGame: {
      before: `GAME=$(curl -s "${server}/v1/games" -d '{"white": {}, "black": "open"}')
ID=$(printf %s "$GAME" | jq -r .game.id)`,
      note: "This takes an open seat. A seat that is kept for someone needs its `invite`.",
    },
    deleteGame: { before: "new_game" },
    move: { before: "new_game" },
    resign: { before: "new_game e4 e5" },
    abort: { before: "new_game" },
    claimDraw: { before: "new_game Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8" },
    claimVictory: { note: "The answer is 409 until the opponent has left." },
    offerDraw: { before: "new_game e4 e5" },
    declineDraw: { before: `new_game e4 e5\n${asWhite("draw")}` },
    offerTakeback: { before: "new_game e4" },
    declineTakeback: { before: `new_game e4\n${asWhite("takeback")}` },
    offerRematch: { before: resigned },
    declineRematch: { before: `${resigned}\n${asWhite("rematch")}` },
    importGames: { before: `printf '[White "John Doe"]\\n\\n1. e4 e5 *\\n' > games.pgn` },
    importTournament: {
      before: `printf '%-80s%s\\n' '012 Club evening' '' \\
  '001    1      Ada' ' 1.0    1     2 w 1' '001    2      Omid' ' 0.0    2     1 b 0' > event.trf`,
      file: "event.trf",
    },
    getQuizMonth: { before: "MONTH=$(date -u +%Y-%m)" },
    setQuizMonth: {
      before: "MONTH=2099-01",
      note: "A new pattern clears the tries of that month's visitors.",
    },
  };
}

const shouted = (name: string): string =>
  name
    .replace(/^X-/, "")
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replaceAll("-", "_")
    .toUpperCase();

/** `{id}` is `$ID` for a game. Anything else that has an id gets a variable of its own. */
function addressOf({ path, parameters = [] }: Route, extra?: string): string {
  const query = parameters
    .filter((parameter) => parameter.required && parameter.in === "query")
    .map(({ name, schema }) => `${name}=${schema?.example ?? `$${shouted(name)}`}`);
  if (extra) query.push(extra);
  const filled = path
    .replace(/(?<=\/)(?!games)([\w-]+?)s?\/\{id\}/g, (whole, kind: string) =>
      whole.replace("{id}", `$${shouted(kind)}_ID`),
    )
    .replace(/\{(\w+)\}/g, (_, name: string) => `$${shouted(name)}`);
  return query.length > 0 ? `${filled}?${query.join("&")}` : filled;
}

function curlOf(route: Route, server: string, scene: Scene): string {
  const { method, parameters = [], requestBody, security = [] } = route;
  // A secret that is optional is left out, so that the command works without it.
  const isOptional = security.some((option) => Object.keys(option).length === 0);
  const secret = isOptional ? scene.secret : Object.keys(security[0] ?? {})[0];
  const json = requestBody?.content["application/json"];
  const example = JSON.stringify(json?.example)?.replaceAll("'", "'\\''");
  const body = scene.body ?? (example && `'${example}'`);
  const headers = parameters.filter((parameter) => parameter.required && parameter.in === "header");
  return [
    `curl ${method === "GET" ? "" : `-X ${method} `}"${server}${addressOf(route, scene.query)}"`,
    secret && `-H "Authorization: Bearer $${shouted(secret)}"`,
    ...headers.map(({ name }) => `-H "${name}: $${shouted(name)}"`),
    body && `-d ${body}`,
    requestBody && !json && `--data-binary @${scene.file ?? "games.pgn"}`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}

const KNOWN_VARIABLES = ["ID", "SEAT_TOKEN", "OWNER_KEY", "VISITOR"];

/** The route as a command. A variable that no example sets is named in the note. */
export function exampleOf(route: Route, server: string): Example {
  const scene = scenes(server)[route.operationId] ?? {};
  const { before = "", after = "", note = "" } = scene;
  const curl = curlOf(route, server, scene);
  const unset = [...curl.matchAll(/\$([A-Z_]+)/g)]
    .filter(([, name]) => !KNOWN_VARIABLES.includes(name) && !before.includes(`${name}=`))
    .map(([variable]) => `\`${variable}\``);
  return {
    code: `${before}\n${curl}\n${after}`.trim(),
    note: unset.length > 0 ? `First set ${unset.join(" and ")}. ${note}` : note,
  };
}
