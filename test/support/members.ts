import { env } from "cloudflare:workers";
import { expect } from "vitest";
import { call } from "./api.ts";
import { newGame } from "./games.ts";

/** A new member: her fields, her `token` and `code`, and `call` for requests that carry it. */
export async function newMember(name = "Ada Lovelace", fields = {}) {
  const added = await call("POST", "/v1/members", {
    body: { name, ...fields },
    token: env.OWNER_KEY,
  });
  expect(added.status, JSON.stringify(added.body)).toBe(201);
  const { member, token, code } = added.body;
  return {
    ...member,
    token,
    code,
    call: (method, path, body) => call(method, path, { body, token }),
  };
}

/** A game in which the owner pairs two members, who play it with their own tokens. */
export async function memberGame(white, black, settings = {}) {
  const game = await newGame({
    white: { member: white.id },
    black: { member: black.id },
    ...settings,
  });
  game.seats = { white, black };
  return game;
}
