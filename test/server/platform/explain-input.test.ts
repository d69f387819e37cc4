import { expect, test } from "vitest";
import * as z from "zod";
import { explainInput } from "../../../src/server/platform/explain-input.ts";
import { nameSchema } from "../../../src/server/platform/schemas.ts";

const player = z.union([
  z.strictObject({ firstName: nameSchema, lastName: nameSchema }),
  z.strictObject({ name: nameSchema }),
  z.strictObject({}),
]);
const seat = z.union([player, z.enum(["invite", "open"])]).default("invite");
const schema = z.strictObject({
  white: seat,
  clock: z.strictObject({ initial: z.int().min(1) }).nullish(),
});

test.each([
  [{ white: { firstName: "A" } }, "white.lastName is required."],
  [{ white: { name: "" } }, "white.name must not be empty."],
  [{ white: { name: 5 } }, "white.name must be a string."],
  [{ white: { name: "a\ud800" } }, "white.name must not contain control characters."],
  [
    { white: { name: "A", age: 9 } },
    "white.age is not a known field: use firstName, lastName or name.",
  ],
  [{ white: { nmae: "A" } }, "white.nmae is not a known field: use firstName, lastName or name."],
  [
    { white: { firstName: "A", lastName: "B", name: "C" } },
    "white.name cannot be combined with the fields beside it.",
  ],
  [{ white: "closed" }, 'white must be an object, "invite" or "open".'],
  [{ clock: { inital: 5 } }, "clock.inital is not a known field: use initial."],
  [{ clock: { initial: 0 } }, "clock.initial must be at least 1."],
  [{ clock: { initial: 1.5 } }, "clock.initial must be a whole number."],
])("%j is explained", (input, detail) => {
  expect(explainInput(schema, input, "body")).toMatchObject({
    code: "invalid-request",
    detail,
    params: { field: detail.split(" ")[0] },
  });
});

test("good input comes back cleaned", () => {
  const value = schema.parse({ white: { name: " Zoe\u0308 " } });
  expect(value).toEqual({ white: { name: "Zo\u00eb" } });
});
