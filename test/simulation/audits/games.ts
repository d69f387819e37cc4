// Whether history has each game as its witness saw it.
import assert from "node:assert/strict";
import { COLORS } from "../../../src/protocol/chess.ts";
import { OWNER } from "../client.ts";
import { objectAt } from "../objects.ts";

/** The games that were made and have no tombstone. */
export async function keptGames({ world, games }) {
  const deleted = new Set((await world.rows("SELECT id FROM tombstones")).map(({ id }) => id));
  return new Set(games.values().filter(({ id, model }) => model && !deleted.has(id)));
}

/** Reads D1 directly, since a request would wake the rooms. */
export async function checkCaughtUp(episode) {
  const rows = await episode.world.rows("SELECT id, seq FROM games");
  const saved = new Map(rows.map(({ id, seq }) => [id, seq]));
  for (const { id, seq } of await keptGames(episode)) {
    assert(saved.get(id) >= seq, `History has not caught up with ${id}`);
  }
}

export async function checkGames(episode) {
  for (const [id, { binding }] of episode.objects) {
    assert(!episode.world.isScheduled(id), `The alarm of ${binding} ${id} never stops`);
    const isLeft = binding === "ROOMS" && (await objectAt(episode, binding, id).hasStorage());
    assert(!isLeft, `The room of ${id} was never deleted`);
  }
  const kept = await keptGames(episode);
  for (const game of episode.games.values()) await checkGame(episode, game, kept.has(game));
  const [stray] = (await episode.world.rows("SELECT id FROM games")).filter(
    ({ id }) => !episode.games.get(id)?.model,
  );
  assert(!stray, `History has ${stray?.id}, which nobody made`);
}

async function checkGame({ client, games }, game, isKept) {
  const { id, model } = game;
  const answer = await client.ask(OWNER, "GET", `/games/${id}`);
  if (!isKept) {
    assert.equal(answer.status, 404, `${id} came back after it was deleted`);
    // A tournament deletes an undone pairing's game, and a deleted game its unannounced rematch.
    const mayGo = !model || game.isDeleted || game.settings.tournament || model.ply === 0;
    const isLostRematch = games.values().some(({ lostRematch }) => lostRematch === id);
    return assert(mayGo || isLostRematch, `${id} was deleted unasked`);
  }
  assert(!game.mustBeGone && !game.isWiped, `${id} was not deleted`);
  assert.equal(answer.status, 200, `History lost ${id}`);
  const stored = answer.body;
  assert(stored.seq >= game.seq, `History lost an event of ${id}`);
  assert.deepEqual(
    stored.moves.map(({ uci, clock }) => [uci, clock]),
    model.line.moves.map(({ uci }, index) => [
      uci,
      model.clocks[index + 1]?.[COLORS[index % 2]] ?? null,
    ]),
    `History has wrong moves or clocks for ${id}`,
  );
  game.see(stored);
  checkGameWebhooks(game);
}

function checkGameWebhooks({ id, webhooks, turns, result, mayMissWebhooks }) {
  const told = [...webhooks.values()].sort((one, other) => one.seq - other.seq);
  assert.equal(
    new Set(told.map(({ seq }) => seq)).size,
    told.length,
    `An event of ${id} has two webhooks`,
  );
  for (const seq of turns) {
    assert(
      told.some((each) => each.seq === seq && each.type === "game.turn"),
      `No webhook told of turn ${seq} in ${id}`,
    );
  }
  if (mayMissWebhooks) return;
  const end = told.findLast(({ type }) => type === "game.ended");
  assert.deepEqual(end?.result, result, `No webhook told of the result of ${id}`);
}
