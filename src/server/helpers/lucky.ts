import * as z from "zod";
import { isPalindrome, sumUp, validate } from "../../core/lucky/index.ts";
import { isDigit } from "../../core/lucky/numbers.ts";
import { LOCALES } from "../../core/lucky/validate.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { CREDENTIALS } from "../access/credentials.ts";
import { problems } from "../platform/problem.ts";
import { cacheable, route, routeGroup } from "../platform/route.ts";
import { digitsSchema, jsonAnswer, jsonBody, listSchema } from "../platform/schemas.ts";

const tags = ["Lucky numbers"];

const DIGIT = {
  accepts: isDigit,
  complaint: "must be a digit from 0 to 9",
  jsonSchema: { type: "integer", minimum: 0, maximum: 9 },
};

const digits = listSchema(DIGIT, 1, LIMITS.numberDigits);

export const luckyRoutes = routeGroup();

luckyRoutes.openapi(
  route({
    method: "post",
    path: "/v1/lucky/sum",
    credentials: CREDENTIALS.none,
    operationId: "sumUp",
    tags,
    summary: "Add two numbers, each given as its digits",
    request: {
      body: jsonBody(z.strictObject({ a: digits, b: digits }), { a: [1, 2, 3], b: [0, 7] }),
    },
    responses: {
      200: jsonAnswer(
        "The sum",
        z.object({
          sum: z.int().nullable().meta({ description: "Null above 2^53 - 1." }),
          exact: z.string().meta({ description: "The sum's digits, at any size." }),
        }),
        { sum: 130, exact: "130" },
      ),
      ...problems("invalid-request", "too-large"),
    },
  }),
  (c) => {
    const { a, b } = c.req.valid("json");
    const sum = sumUp(a, b);
    const isSafe = sum <= Number.MAX_SAFE_INTEGER;
    return c.json({ sum: isSafe ? Number(sum) : null, exact: String(sum) }, 200);
  },
);

luckyRoutes.openapi(
  route({
    method: "get",
    path: "/v1/lucky/palindrome",
    credentials: CREDENTIALS.none,
    operationId: "checkPalindrome",
    tags,
    summary: "Whether a number reads the same reversed",
    request: {
      query: z.strictObject({
        number: digitsSchema(LIMITS.numberDigits),
      }),
    },
    responses: {
      200: jsonAnswer("Leading zeros do not count", z.object({ palindrome: z.boolean() }), {
        palindrome: true,
      }),
      ...problems("invalid-request"),
    },
  }),
  (c) => cacheable(c, { palindrome: isPalindrome(c.req.valid("query").number) }),
);

luckyRoutes.openapi(
  route({
    method: "get",
    path: "/v1/lucky/validate",
    credentials: CREDENTIALS.none,
    operationId: "validateNumber",
    tags,
    summary: "Check the text of a number field",
    description: "It is valid when PHP 8.2's `(int)` cast makes it larger than 0.",
    request: {
      query: z.strictObject({
        input: z.string().max(LIMITS.numberDigits).meta({ example: "0.9" }),
        locale: z.enum(LOCALES).default("en").meta({
          description: "With `fa` or `ar`, native digits are read and the message is translated.",
        }),
      }),
    },
    responses: {
      200: jsonAnswer(
        "The message is empty when the input is valid",
        z.object({ valid: z.boolean(), message: z.string() }),
        { valid: false, message: "Must be a whole number larger than 0" },
      ),
      ...problems("invalid-request"),
    },
  }),
  (c) => {
    const { input, locale } = c.req.valid("query");
    const message = validate(input, locale);
    return cacheable(c, { valid: message === "", message });
  },
);
