import type { Color } from "../../protocol/chess.ts";
import type { Game } from "../../protocol/game.ts";
import type { Challenge } from "../../protocol/members.ts";
import type { LineStream } from "./line-stream.ts";
import { type Board, challengeJson, isPlayable, type Members, ownGame } from "./views.ts";

const CHALLENGE_EVENTS: Partial<Record<Challenge["status"], string>> = {
  pending: "challenge",
  declined: "challengeDeclined",
  cancelled: "challengeCanceled",
};

/** A member's event stream: her challenges, and the start and end of each of her games. */
export class EventFeed {
  readonly stream: LineStream;
  /** News can come twice, and lichess-bot would start an engine for each `gameStart`. */
  readonly #games = new Set<Game["id"]>();
  readonly #challenges = new Set<Challenge["id"]>();
  readonly #origin: string;

  constructor(stream: LineStream, origin: string) {
    this.stream = stream;
    this.#origin = origin;
    this.stream.sendBlank();
  }

  tellChallenge(challenge: Challenge): void {
    const { id, status } = challenge;
    const isNews = status === "pending" ? !this.#challenges.has(id) : this.#challenges.delete(id);
    if (!isNews) return;
    if (status === "pending") this.#challenges.add(id);
    const type = CHALLENGE_EVENTS[status];
    if (type) this.stream.send({ type, challenge: challengeJson(challenge, this.#origin) });
  }

  tellGame(game: Board, color: Color, members: Members): void {
    const isNews = game.result ? this.#games.delete(game.id) : !this.#games.has(game.id);
    if (!isNews || !isPlayable(game)) return;
    if (!game.result) this.#games.add(game.id);
    const type = game.result ? "gameFinish" : "gameStart";
    this.stream.send({ type, game: ownGame(game, color, members) });
  }
}
