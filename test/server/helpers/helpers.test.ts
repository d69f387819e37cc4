import { expect, test } from "vitest";
import { version } from "../../../package.json";
import phpCases from "../../data/validate.json";
import { call } from "../../support/api.ts";

const JOHN = "firstName=John&lastName=Doe";
const sum = (a, b) => call("POST", "/v1/lucky/sum", { body: { a, b } });

test.each([
  ["health", { status: "ok", version }],
  ["squares", { ranks: [1, 2, 3, 4, 5, 6, 7, 8], files: [..."ABCDEFGH"] }],
  ["squares/valid?rank=4&file=e", { valid: true }],
  ["squares/valid?rank=9&file=A", { valid: false }],
  ["squares/valid?rank=0x4&file=A", { valid: false }],
  ["squares/valid?rank=&file=", { valid: false }],
  [`nickname?${JOHN}`, { nickname: "JOOE" }],
  ["nickname?firstName=علی‌رضا&lastName=+فیروزجا+", { nickname: "علجا" }],
  [`move-message?${JOHN}&square=a1`, { message: "JOOE moved to A1", valid: true }],
  [
    `move-message?${JOHN}&square=A10`,
    { message: "JOOE attempted to move to A10, but that is not a valid square", valid: false },
  ],
  ["lucky/palindrome?number=1441", { palindrome: true }],
  ["lucky/palindrome?number=۱۲٣", { palindrome: false }],
  ["lucky/validate?input=۱۲&locale=fa", { valid: true, message: "" }],
  ["lucky/validate?input=&locale=ar", { valid: false, message: "هذا الحقل مطلوب" }],
])("GET /v1/%s", async (path, expected) => {
  const { status, headers, body } = await call("GET", `/v1/${path}`);
  expect([status, body]).toEqual([200, expected]);
  expect(headers.get("Cache-Control")).toMatch(/^public, max-age=\d+$/);
});

test.each([
  ["squares/valid?rank=1", "file is required."],
  ["nickname?firstName=+&lastName=Doe", "firstName must not be empty."],
  ["nickname?firstName=J%00o&lastName=Doe", "firstName must not contain control characters."],
  [`nickname?${JOHN}&lastName=Roe`, "lastName must be a single string."],
  ["nickname?firstname=J&lastName=D", "firstname is not a known field: use firstName or lastName."],
  ["lucky/palindrome?number=-1", "number must be a whole number, 0 or more, in digits."],
  ["lucky/validate?input=1&locale=de", 'locale must be "en", "fa" or "ar".'],
])("GET /v1/%s is refused", async (path, detail) => {
  const { status, body } = await call("GET", `/v1/${path}`);
  expect([status, body.code, body.detail]).toEqual([400, "invalid-request", detail]);
});

test("a name's limit counts characters as a reader sees them", async () => {
  const statusOf = async (name) =>
    (await call("GET", `/v1/nickname?firstName=${name}&lastName=D`)).status;
  expect(await statusOf("👍🏽".repeat(100))).toBe(200);
  expect(await statusOf("a".repeat(101))).toBe(400);
  expect(await statusOf(`a${"\u0301".repeat(2_000)}`)).toBe(400);
});

test("validate gets its input through the query unchanged", async () => {
  for (const { input, message } of phpCases.slice(0, 100)) {
    const { body } = await call("GET", `/v1/lucky/validate?${new URLSearchParams({ input })}`);
    expect(body, input).toEqual({ valid: message === "", message });
  }
});

test("a sum is a JSON number only while that is exact", async () => {
  const largest = [...String(Number.MAX_SAFE_INTEGER)].map(Number);
  expect((await sum([1, 2, 3], [0, 7])).body).toEqual({ sum: 130, exact: "130" });
  expect((await sum(largest, [0])).body.sum).toBe(Number.MAX_SAFE_INTEGER);
  expect((await sum(largest, [1])).body).toEqual({ sum: null, exact: "9007199254740992" });
});

test("a sum names the digit that is wrong", async () => {
  expect((await sum([1], [2, 10])).body.detail).toBe("b[1] must be a digit from 0 to 9.");
  expect((await sum([1.5, "2"], [2])).body.detail).toBe("a[0] must be a digit from 0 to 9.");
  expect((await sum("12", [2])).body.detail).toBe("a must be an array.");
  expect((await sum([1])).body).toMatchObject({ reason: "missing-field", params: { field: "b" } });
  expect((await sum([], [2])).body.detail).toBe("a must not be empty.");
});

test("a number has at most 10,000 digits", async () => {
  const palindrome = (length) => call("GET", `/v1/lucky/palindrome?number=${"7".repeat(length)}`);
  expect((await palindrome(10_000)).body).toEqual({ palindrome: true });
  expect((await palindrome(10_001)).status).toBe(400);
  expect((await sum(Array(10_000).fill(9), [1])).body.exact).toBe(`1${"0".repeat(10_000)}`);
  expect((await sum(Array(10_001).fill(9), [1])).status).toBe(400);
});
