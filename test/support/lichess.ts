import { exports } from "cloudflare:workers";
import { expect, onTestFinished } from "vitest";
import { newMember } from "./members.ts";

/** Opens a stream of JSON lines, until the test ends. `next` gives null once it has closed. */
export async function openLines(path, token, body) {
  const response = await exports.default.fetch(`https://rookery.test${path}`, {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  const { status, headers } = response;
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let text = "";
  async function nextLine() {
    while (!text.includes("\n")) {
      const { done, value } = await reader.read();
      if (done) return null;
      text += decoder.decode(value, { stream: true });
    }
    const [line] = text.split("\n", 1);
    text = text.slice(line.length + 1);
    return line;
  }
  async function next() {
    const line = await nextLine();
    return line === "" ? await next() : JSON.parse(line);
  }
  const close = () => reader.cancel().catch(() => {});
  onTestFinished(close);
  return { status, headers, nextLine, next, close };
}

let people = 0;

/** A member with a username, who also has `post` and `stream` for paths under `/api`. */
export async function newUser(fields = {}) {
  const member = await newMember("Ada Lovelace", { username: `User${++people}`, ...fields });
  return {
    ...member,
    post: (path, body) => member.call("POST", `/api${path}`, body),
    get: async (path) => (await member.call("GET", `/api${path}`)).body,
    stream: (path) => openLines(`/api${path}`, member.token),
  };
}

export function expectOk({ status, body }) {
  expect({ status, body }).toEqual({ status: 200, body: { ok: true } });
}

export function expectError({ status, headers, body }, expected, words = "") {
  expect({ status, body }).toEqual({
    status: expected,
    body: { error: expect.stringContaining(words) },
  });
  expect(headers.get("Content-Type")).toBe("application/json");
}
