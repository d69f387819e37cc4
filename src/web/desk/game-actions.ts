// What the owner can do to games. Each asks first. One that changes a game resolves to the rows
// that take its place in the list, or to undefined if she cancelled.
import { html, nothing } from "lit";
import type { Answer } from "../../client/index.ts";
import { COLORS, type Color, SCORES, type Score } from "../../protocol/chess.ts";
import type { GameSummary } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { GameFilters } from "../../protocol/requests.ts";
import { type Option, selectField, textField } from "../base/fields.ts";
import { nameOf } from "../base/game-text.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import type { Desk, Question } from "./desk.ts";
import type { NamedLink } from "./links.ts";

type Rows = Promise<GameSummary[] | undefined>;
export type SeatLink = NamedLink & { readonly color: Color };

function playerOf({ words }: Desk, game: GameSummary, color: Color): string {
  return nameOf(game.players[color], color, words.game);
}

function seatField(desk: Desk, game: GameSummary): unknown {
  const { colors } = desk.words.game;
  const seats = COLORS.map(
    (color): Option => [color, `${colors[color]}: ${playerOf(desk, game, color)}`],
  );
  return selectField("color", desk.words.games.seat, seats);
}

async function amend(
  desk: Desk,
  question: Omit<Question, "act">,
  change: (field: (name: string) => string) => Answer<GameSummary>,
): Rows {
  let rows: GameSummary[] | undefined;
  await desk.ask({
    ...question,
    act: async (field) => {
      const game = await change(field);
      if (game.ok) rows = [game.value];
      return game;
    },
  });
  return rows;
}

export function ruleOn(desk: Desk, game: GameSummary): Rows {
  const { words } = desk;
  const wins = (color: Color): string => words.game.wins({ name: playerOf(desk, game, color) });
  const { drawn, unfinished } = words.game;
  const names = { "1-0": wins("white"), "0-1": wins("black"), "1/2-1/2": drawn, "*": unfinished };
  const scores = SCORES.map((score): Option => [score, names[score]]);
  const body =
    (): unknown => html`${selectField("score", words.games.result, scores, game.result?.score)}
    <p class="muted">${words.games.ruleHint}</p>`;
  return amend(desk, { title: words.games.rule, body, action: words.save }, (field) =>
    desk.client.owner.setResult(game.id, field("score") as Score),
  );
}

export function renamePlayer(desk: Desk, game: GameSummary): Rows {
  const { words } = desk;
  const body = (): unknown => html`${seatField(desk, game)}
    ${textField("name", words.name, { maxlength: LIMITS.nameCharacters })}
    <p class="muted">${words.games.renameHint}</p>`;
  return amend(desk, { title: words.rename, body, action: words.save }, (field) => {
    const name = field("name");
    return desk.client.owner.renamePlayer(game.id, field("color") as Color, name ? { name } : {});
  });
}

export async function reissueLink(desk: Desk, game: GameSummary): Promise<SeatLink | undefined> {
  const { words } = desk;
  let link: SeatLink | undefined;
  await desk.ask({
    title: words.newLink,
    body: () => html`${seatField(desk, game)}<p class="muted">${words.games.reissueHint}</p>`,
    action: words.links.make,
    act: async (field) => {
      const color = field("color") as Color;
      const member = game.players[color]?.member;
      // A member's seat has no link of its own: hers opens it.
      const made = await (member
        ? desk.members.issueToken(member)
        : desk.client.owner.reissueSeat(game.id, color));
      if (made.ok) link = { color, name: playerOf(desk, game, color), url: made.value.url };
      return made;
    },
  });
  return link;
}

export async function deleteGame(desk: Desk, game: GameSummary): Rows {
  const { words } = desk;
  const [white, black] = COLORS.map((color) => playerOf(desk, game, color));
  const isDeleted = await desk.ask({
    title: fill(words.games.deleteOne, { white, black }),
    body: () => html`<p>${words.games.deleteHint}</p>`,
    action: words.delete,
    isDestructive: true,
    act: () => desk.client.owner.deleteGame(game.id),
  });
  return isDeleted ? [] : undefined;
}

export async function deleteAll(
  desk: Desk,
  { player, label }: Pick<GameFilters, "player" | "label">,
): Promise<void> {
  const words = desk.words.games;
  let progress: unknown;
  await desk.ask({
    title: fill(words.deleteMany, { what: [player, label].filter(Boolean).join(" · ") }),
    body: () =>
      html`<p>${words.deleteHint}</p>${progress ? html`<p role="status">${progress}</p>` : nothing}`,
    action: desk.words.delete,
    isDestructive: true,
    act: () =>
      desk.client.owner.deleteGames({ player, label }, (deleted) => {
        progress = fill(desk.words.deleted, { count: inDigitsOf(desk.locale, deleted) });
        desk.redraw();
      }),
  });
  desk.say(progress);
}
