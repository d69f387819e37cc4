import { html, nothing } from "lit";
import type { GameWords } from "#texts/game";
import type { Game } from "../../protocol/game.ts";
import { button } from "../base/forms.ts";
import { describeTimeControl, nameOf, rulesName } from "../base/game-text.ts";
import type { GameController } from "./controller.ts";

/** The visitor's games in progress, each a way back to it. */
export function ownGamesView(games: Game[], words: GameWords, open: (id: string) => void): unknown {
  if (games.length === 0) return nothing;
  const row = (game: Game): unknown => {
    const { id, players, status, turn, you, timeControl } = game;
    const whose = you === turn ? words.yourMove : words.toMove[turn];
    return html`<button part="button" @click=${() => open(id)}>
      <span class="grow">
        <bdi>${nameOf(players.white, "white", words)}</bdi> –
        <bdi>${nameOf(players.black, "black", words)}</bdi>
        ${game.variant === "standard" ? nothing : html`<bdi class="muted">${rulesName(game, words)}</bdi>`}
        <bdi class="muted">${describeTimeControl(timeControl, words)}</bdi>
      </span>
      <span class=${you === turn ? "" : "muted"}>${status === "waiting" ? words.waiting : whose}</span>
    </button>`;
  };
  return html`<div class="own-games" part="own-games" role="group" aria-label=${words.ownGames}>
    <p class="caption">${words.ownGames}</p>
    ${games.map(row)}
  </div>`;
}

/** Stands above a game that the visitor is watching while her own goes on. */
export function wayBackView(
  own: GameController,
  words: GameWords,
  open: (id: string) => void,
): unknown {
  const { id, game } = own.connection;
  const news = game?.result
    ? words.errors["game-over"]
    : game?.status === "waiting"
      ? words.waiting
      : own.isOwnTurn
        ? words.yourMove
        : words.ownGameGoesOn;
  return html`<div class="notice way-back" part="notice">
    <p class="grow" role="status">${news}</p>
    ${button(words.backToOwnGame, () => open(id), own.isOwnTurn ? "primary" : "")}
  </div>`;
}
