// A visitor who tries everything that she learns on every route of the API.
import { exports } from "cloudflare:workers";
import document from "../../contract/openapi.json";
import { call } from "./api.ts";
import { TestSocket } from "./socket.ts";

const PARAMS = { color: "white", month: "2030-01" };

const OPERATIONS = [
  ...Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody }]) => ({
      method: method.toUpperCase(),
      path,
      query: parameters.filter((each) => each.in === "query").map(({ name }) => name),
      body: requestBody?.content["application/json"]?.example,
    })),
  ),
  // Lichess's routes are not in the document. These take no member's token.
  { method: "GET", path: "/game/export/{id}", query: [] },
  { method: "GET", path: "/api/users/status?ids={id}", query: [] },
  { method: "GET", path: "/api/bot/online", query: [] },
];

/** All that a socket says, unasked and when asked for everything. */
async function listen(path) {
  const headers = { Upgrade: "websocket" };
  const { webSocket } = await exports.default.fetch(`https://rookery.test${path}`, { headers });
  if (!webSocket) return "";
  const socket = new TestSocket(webSocket);
  const synced = async () => {
    await socket.hear(() => true);
    const whole = socket.messages[0].type;
    socket.raw.send('{"type": "watch", "boards": true}');
    // A member's socket knows neither message.
    await socket.exchange('{"type": "sync"}', whole === "ok" ? "error" : whole);
    await socket.close();
  };
  await Promise.race([socket.closed, synced().catch(() => undefined)]);
  return JSON.stringify(socket.messages);
}

/** Starts from these ids and labels, with no credential. Gives all that was answered, as one text. */
export async function crawl(start) {
  const ids = new Set(start.ids);
  const labels = new Set(start.labels);
  const answers = [];
  const learn = (text) => {
    answers.push(text);
    for (const [id] of text.matchAll(/\b[0-9a-f]{24}\b/g)) ids.add(id);
    for (const [, label] of text.matchAll(/"label":"([^"]+)"/g)) labels.add(label);
  };
  const ask = async ({ method, body }, path) => {
    if (path.endsWith("/socket")) return learn(await listen(path));
    learn(JSON.stringify((await call(method, path, { body })).body));
  };

  const withId = OPERATIONS.filter(({ path }) => path.includes("{id}"));
  const fill = ({ path }, id) =>
    path.replace(/\{(\w+)\}/g, (_, name) => ({ ...PARAMS, id })[name] ?? 1);
  for (const each of OPERATIONS) {
    // The document itself has made-up ids.
    if (!withId.includes(each) && !each.path.endsWith(".json")) await ask(each, fill(each));
  }

  const tried = new Set();
  while (tried.size < ids.size + labels.size) {
    for (const label of labels.difference(tried)) {
      tried.add(label);
      for (const each of OPERATIONS.filter(({ query }) => query.includes("label"))) {
        await ask(each, `${each.path}?label=${encodeURIComponent(label)}`);
      }
    }
    for (const id of ids.difference(tried)) {
      tried.add(id);
      for (const each of withId) await ask(each, fill(each, id));
    }
  }
  return answers.join("\n");
}
