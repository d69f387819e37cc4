// A ladder's challenges: all that are open, and what one player can do about hers.
import { html, nothing, type TemplateResult } from "lit";
import type { Answer } from "../../client/http.ts";
import type { TournamentPlayerClient } from "../../client/tournaments.ts";
import { withinReach } from "../../core/tournament/systems/ladder.ts";
import type { LadderChallenge, Tournament } from "../../protocol/tournament.ts";
import { formatDate } from "../../text/locale.ts";
import { button } from "../base/forms.ts";
import { fill } from "../base/language.ts";
import { isAt, latestBoards, playerName, type Screen } from "./screen.ts";

/** Makes a call as the player, and shows its refusal. Resolves to whether it worked. */
export type Act = (
  call: (client: TournamentPlayerClient) => Answer<Tournament>,
) => Promise<boolean>;

function termsOf(
  screen: Screen,
  { from, to, expiresAt }: LadderChallenge,
): Record<"from" | "to" | "date", string> {
  const date = formatDate(screen.locale, expiresAt, { dateStyle: "medium", timeStyle: "short" });
  return { from: playerName(screen, from), to: playerName(screen, to), date };
}

/** `controls` gives the organiser's buttons for a challenge. */
export function openChallengesView(
  screen: Screen,
  controls?: (challenge: LadderChallenge) => unknown,
): unknown {
  const { challenges = [] } = screen.tournament;
  const { ladder: words } = screen.words;
  if (challenges.length === 0) return nothing;
  const row = (
    challenge: LadderChallenge,
  ): TemplateResult => html`<li class="line" part="challenge">
    <span class="grow">${fill(words.open, termsOf(screen, challenge))}</span> ${controls?.(challenge)}
  </li>`;
  return html`<h3>${words.challenges}</h3><ul class="stack">${challenges.map(row)}</ul>`;
}

/** Her challenge, or else a button for each player whom she can challenge. */
export function ownChallengeView(screen: Screen, player: number, act: Act): unknown {
  const {
    tournament,
    words: { ladder: words, game },
  } = screen;
  const { reach, challenges = [], standings } = tournament;
  const challengeOf = (id: number): LadderChallenge | undefined =>
    challenges.find(({ from, to }) => id === from || id === to);
  const isPlaying = (id: number): boolean =>
    latestBoards(tournament).some((board) => !board.result && isAt(board, id));
  const isOut = tournament.status === "over" || tournament.players[player - 1].withdrawn;
  if (!reach || isOut || isPlaying(player)) return nothing;

  const own = challengeOf(player);
  if (own) {
    const isHers = own.from === player;
    const terms = termsOf(screen, own);
    const withdraw = button(game.withdraw, () => act((client) => client.withdrawChallenge(own.id)));
    const accept = button(
      game.accept,
      () => act((client) => client.acceptChallenge(own.id)),
      "primary",
    );
    return html`<div class="line unprinted" part="challenge">
      <p class="grow" role="status">${isHers ? fill(words.sent, terms) : fill(words.received, terms)}</p>
      ${isHers ? withdraw : accept}
    </div>`;
  }
  const choice = (id: number): TemplateResult => {
    const name = playerName(screen, id);
    return challengeOf(id) || isPlaying(id)
      ? html`<p class="muted">${fill(screen.words.errors["player-is-busy"], { player: name })}</p>`
      : button(html`<span>${fill(words.challenge, { name })}</span>`, () =>
          act((client) => client.challenge(id)),
        );
  };
  const above = withinReach(standings, reach, player);
  return html`<div class="line unprinted" part="challenge">${above.map(choice)}</div>`;
}
