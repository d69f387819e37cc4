// What the owner can do to games. Each asks first, and tells the list what has become of the game.
import { html } from "lit";
import { COLORS, type Color, SCORES, type Score } from "../../protocol/chess.ts";
import type { GameSummary } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { GameFilters } from "../../protocol/requests.ts";
import { type Option, selectField, textField } from "../base/fields.ts";
import { nameOf } from "../base/game-text.ts";
import { fill, joined } from "../base/language.ts";
import type { Desk, Field } from "./desk.ts";
import { issueLinks } from "./member-links.ts";

type Changed = (game: GameSummary) => void;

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

function seatIn(field: Field): Color {
  return field("color") === "black" ? "black" : "white";
}

export function setResult(desk: Desk, game: GameSummary, done: Changed): void {
  const { words } = desk;
  const wins = (color: Color): string => words.game.wins({ name: playerOf(desk, game, color) });
  const { drawn, unfinished } = words.game;
  const names = { "1-0": wins("white"), "0-1": wins("black"), "1/2-1/2": drawn, "*": unfinished };
  const scores = SCORES.map((score): Option => [score, names[score]]);
  desk.ask({
    title: words.games.rule,
    body: () => html`${selectField("score", words.games.result, scores, game.result?.score)}
      <p class="muted">${words.games.ruleHint}</p>`,
    action: words.save,
    act: (field) => desk.client.owner.setResult(game.id, field("score") as Score),
    done,
  });
}

export function renamePlayer(desk: Desk, game: GameSummary, done: Changed): void {
  const { words } = desk;
  desk.ask({
    title: words.rename,
    body: (field) => html`${seatField(desk, game)}
      ${textField("name", words.name, { value: game.players[seatIn(field)]?.name ?? "", maxlength: LIMITS.nameCharacters })}
      <p class="muted">${words.games.renameHint}</p>`,
    action: words.save,
    act: (field) => {
      const name = field("name");
      return desk.client.owner.renamePlayer(game.id, seatIn(field), name ? { name } : {});
    },
    done,
  });
}

export function reissueLink(desk: Desk, game: GameSummary): void {
  const { words } = desk;
  desk.ask<() => void>({
    title: words.newLink,
    body: (field) => html`${seatField(desk, game)}
      <p class="muted">${game.players[seatIn(field)]?.member ? words.games.memberSeat : words.games.reissueHint}</p>`,
    action: words.links.make,
    act: async (field) => {
      const color = seatIn(field);
      const name = playerOf(desk, game, color);
      // A member's seat has no link of its own: hers opens it.
      const id = game.players[color]?.member;
      if (id) return { ok: true, value: () => issueLinks(desk, [{ id, name }]) };
      const made = await desk.client.owner.reissueSeat(game.id, color);
      if (!made.ok) return made;
      return {
        ok: true,
        value: () => desk.showLinks([{ key: `${game.id} ${color}`, name, url: made.value.url }]),
      };
    },
    done: (next) => next(),
  });
}

export function deleteGame(desk: Desk, game: GameSummary, done: () => void): void {
  const { words } = desk;
  const [white, black] = COLORS.map((color) => playerOf(desk, game, color));
  desk.ask({
    title: fill(words.games.deleteOne, { white, black }),
    body: () => html`<p>${words.games.deleteHint}</p>`,
    action: words.delete,
    isDestructive: true,
    act: () => desk.client.owner.deleteGame(game.id),
    done: () => {
      desk.links = desk.links.filter(({ key }) => !key.startsWith(game.id));
      done();
    },
  });
}

export function deleteAll(
  desk: Desk,
  { player, label }: Pick<GameFilters, "player" | "label">,
  done: () => void,
): void {
  const { words } = desk;
  let count = 0;
  desk.ask({
    title: fill(words.games.deleteMany, { what: joined(words.locale, [player, label]).join("") }),
    body: () => html`<p>${words.games.deleteManyHint} ${words.games.deleteHint}</p>`,
    action: words.delete,
    isDestructive: true,
    act: (_field, { report }) =>
      desk.client.owner.deleteGames({ player, label, loose: true }, (deleted) => {
        count = deleted;
        report(words.deleted({ count }));
      }),
    done: () => {
      desk.say(words.deleted({ count }));
      done();
    },
  });
}
