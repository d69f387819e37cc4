import { expect, test } from "vitest";
import { call } from "../../support/api.ts";

const GOOD = '{"a":[1],"b":[2]}';
const LIMIT = 64 * 1024;
const bytes = (text) => new TextEncoder().encode(text);
const post = (body, headers) => call("POST", "/v1/lucky/sum", { body, headers });
const inChunks = (...texts) => ReadableStream.from(texts.map(bytes));

test.each([undefined, "application/json", "application/x-www-form-urlencoded", "text/plain; a, b"])(
  "JSON is read with the Content-Type %s",
  async (type) => {
    expect((await post(bytes(GOOD), type && { "Content-Type": type })).body.sum).toBe(3);
  },
);

test("a byte order mark is skipped", async () => {
  expect((await post(`\ufeff${GOOD}`)).body.sum).toBe(3);
});

test.each([
  [undefined, "missing-field", "a is required."],
  [" \n", "missing-field", "a is required."],
  ["null", "invalid-field", "The body must be an object."],
  ["[]", "invalid-field", "The body must be an object."],
  ['{"a":[1],"b":[2],"c":3}', "unknown-field", "c is not a known field: use a or b."],
  ['{"a":[1],"b":[2],"__proto__":{}}', "unknown-field", "__proto__ is not a known field"],
  ['{"a":', "broken-json", "valid JSON"],
  [new Uint8Array([0x22, 0xff, 0x22]), "broken-utf8", "UTF-8"],
])("the body %j is refused as %s", async (body, reason, detail) => {
  const answer = await post(body);
  expect(answer.body).toMatchObject({ status: 400, code: "invalid-request", reason });
  expect(answer.body.detail).toContain(detail);
});

test("the limit is 64 KiB exactly, with or without a length", async () => {
  const padding = " ".repeat(LIMIT - GOOD.length);
  expect((await post(GOOD + padding)).status).toBe(200);
  expect((await post(inChunks(GOOD, padding))).status).toBe(200);
  expect((await post(`${GOOD + padding} `)).body).toMatchObject({ status: 413, code: "too-large" });
  expect((await post(inChunks(GOOD, padding, " "))).status).toBe(413);
});

test("an oversize body is refused before it ends", async () => {
  const neverEnds = new ReadableStream({ start: (out) => out.enqueue(new Uint8Array(LIMIT + 1)) });
  expect((await post(neverEnds)).status).toBe(413);
});
