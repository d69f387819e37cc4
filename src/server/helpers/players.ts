import * as z from "zod";
import { FILES, isValidSquare, messageFor, nickname, RANKS } from "../../core/players/index.ts";
import { withoutDirectionMarks } from "../../text/direction-marks.ts";
import { CREDENTIALS } from "../access/credentials.ts";
import { problems } from "../platform/problem.ts";
import { cacheable, route, routeGroup } from "../platform/route.ts";
import { jsonAnswer, nameSchema } from "../platform/schemas.ts";

const tags = ["Squares and nicknames"];

const names = {
  firstName: nameSchema.meta({ example: "John" }),
  lastName: nameSchema.meta({ example: "Doe" }),
};

export const playerRoutes = routeGroup();

playerRoutes.openapi(
  route({
    method: "get",
    path: "/v1/squares",
    credentials: CREDENTIALS.none,
    operationId: "listSquares",
    tags,
    summary: "The board's ranks and files",
    responses: {
      200: jsonAnswer(
        "Ranks and files, in order",
        z.object({ ranks: z.array(z.int()), files: z.array(z.string()) }),
        { ranks: [...RANKS], files: [...FILES] },
      ),
      ...problems(),
    },
  }),
  (c) => cacheable(c, { ranks: [...RANKS], files: [...FILES] }),
);

playerRoutes.openapi(
  route({
    method: "get",
    path: "/v1/squares/valid",
    credentials: CREDENTIALS.none,
    operationId: "checkSquare",
    tags,
    summary: "Whether a square is on the board",
    request: {
      query: z.strictObject({
        rank: z
          .string()
          .overwrite(withoutDirectionMarks)
          .meta({ description: "1 to 8", example: "4" }),
        file: z.string().meta({ description: "A to H, in either case", example: "e" }),
      }),
    },
    responses: {
      200: jsonAnswer("False for any value off the board", z.object({ valid: z.boolean() }), {
        valid: true,
      }),
      ...problems("invalid-request"),
    },
  }),
  (c) => {
    const { rank, file } = c.req.valid("query");
    // Number() alone would also read "0x4" and "4e0".
    return cacheable(c, { valid: /^\d+$/.test(rank) && isValidSquare(Number(rank), file) });
  },
);

playerRoutes.openapi(
  route({
    method: "get",
    path: "/v1/nickname",
    credentials: CREDENTIALS.none,
    operationId: "getNickname",
    tags,
    summary: "A player's nickname",
    request: { query: z.strictObject(names) },
    responses: {
      200: jsonAnswer(
        "The first name's first two characters and the last name's last two, in upper case",
        z.object({ nickname: z.string() }),
        { nickname: "JOOE" },
      ),
      ...problems("invalid-request"),
    },
  }),
  (c) => {
    const { firstName, lastName } = c.req.valid("query");
    return cacheable(c, { nickname: nickname(firstName, lastName) });
  },
);

playerRoutes.openapi(
  route({
    method: "get",
    path: "/v1/move-message",
    credentials: CREDENTIALS.none,
    operationId: "getMoveMessage",
    tags,
    summary: "The message for a player's move to a square",
    request: {
      query: z.strictObject({ ...names, square: z.string().meta({ example: "A1" }) }),
    },
    responses: {
      200: jsonAnswer(
        "The message, and whether the square is on the board",
        z.object({ message: z.string(), valid: z.boolean() }),
        { message: "JOOE moved to A1", valid: true },
      ),
      ...problems("invalid-request"),
    },
  }),
  (c) => {
    const { firstName, lastName, square } = c.req.valid("query");
    return cacheable(c, messageFor(nickname(firstName, lastName), square));
  },
);
