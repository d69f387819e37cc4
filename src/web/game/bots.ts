// The bots that are online, as opponents in the form.
import { html } from "lit";
import type { GameWords } from "#texts/game";
import type { Answer, ClientError } from "../../client/http.ts";
import { MemberClient } from "../../client/members.ts";
import type { Player } from "../../protocol/game.ts";
import type { Challenge, Member } from "../../protocol/members.ts";
import type { NewGame } from "../../protocol/requests.ts";
import { fail, ok } from "../../protocol/result.ts";
import { SECOND } from "../../protocol/time.ts";
import { fill } from "../base/language.ts";
import type { Lobby } from "./lobby.ts";
import type { SeatForm } from "./seat-form.ts";

/** Seconds between looks for the answer, each of which is a request. A free bot answers at once. */
const LOOKS = [0.3, 0.7, 1, 1, 2, 2, 3, 5, 5, 5, 5];
/** Most bots decline a game without a clock, which is what the form begins with. */
const USUAL_CLOCK = "10+5";

/** For a visitor, the list is empty unless the server's owner shows bots. */
export async function findBots(lobby: Lobby, form: SeatForm): Promise<Bots> {
  const found = await new MemberClient(lobby.client.server, lobby.member?.token).onlineBots();
  return new Bots(found.ok ? found.value.bots : [], form);
}

export class Bots {
  readonly #online: readonly Member[];
  readonly #form: SeatForm;

  constructor(online: readonly Member[], form: SeatForm) {
    this.#online = online;
    this.#form = form;
  }

  get #chosen(): Member | undefined {
    const { opponent, bot } = this.#form.setup;
    return opponent === "bot" ? this.#online.find(({ id }) => id === bot) : undefined;
  }

  choices(): unknown {
    return this.#online.map(
      (bot) => html`<label class="choice" part="choice">
        <input type="radio" name="opponent" .checked=${bot === this.#chosen}
          @change=${() => this.#choose(bot)} /><bdi>${bot.name}</bdi>
      </label>`,
    );
  }

  hint({ bots: words }: GameWords): unknown {
    return fill(this.#form.busy ? words.waiting : words.hint, { name: this.#chosen?.name ?? "" });
  }

  #choose({ id }: Member): void {
    this.#form.change("bot", id);
    this.#form.change("opponent", "bot");
    const { clock, choices } = this.#form.setup;
    if (clock === "none" && choices.clock.includes(USUAL_CLOCK))
      this.#form.change("clock", USUAL_CLOCK);
  }

  /** Challenges the chosen bot. If it accepts, saves the seat and resolves to the game's id. */
  async challenge(lobby: Lobby, game: NewGame, player: Player): Answer<string> {
    const { client, credentials, member } = lobby;
    const bot = this.#chosen;
    const refused = (error: ClientError): Awaited<Answer<string>> =>
      fail({ ...error, params: { bot: bot?.name ?? "" } });
    const { white: _white, black: _black, shuffle: _shuffle, ...settings } = game;
    const request = { ...settings, opponent: bot?.id ?? "", color: this.#form.setup.side, player };
    const made = await new MemberClient(client.server, member?.token).challenge(request);
    if (!made.ok) return refused(made.error);

    const { challenge, token } = made.value;
    const { id } = challenge;
    // Saved first, so that after a reload the game is among the visitor's own.
    credentials.change(id, {
      ...(token ? { tokens: [token] } : { asMember: true }),
      color: challenge.seat,
    });
    const asker = new MemberClient(client.server, token ?? member?.token);
    const answer = await this.#awaitAnswer(asker, id, bot);
    if (!answer.ok) return answer;
    if (answer.value.status === "accepted") return ok(id);
    credentials.forget(id);
    const silence = this.#chosen === bot ? "no-answer" : "withdrawn";
    return refused({
      code: "declined",
      detail: "",
      reason: answer.value.declineReason ?? silence,
    });
  }

  /** Gives up after half a minute, or when the visitor has picked another opponent. */
  async #awaitAnswer(client: MemberClient, id: string, bot?: Member): Answer<Challenge> {
    for (const seconds of LOOKS) {
      await new Promise((resolve) => setTimeout(resolve, seconds * SECOND));
      if (this.#chosen !== bot) break;
      const seen = await client.getChallenge(id);
      if (seen.ok && seen.value.status !== "pending") return seen;
    }
    const cancelled = await client.cancelChallenge(id);
    // The answer may have come just before.
    return cancelled.ok ? cancelled : await client.getChallenge(id);
  }
}
