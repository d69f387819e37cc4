import { html, nothing, type ReactiveController } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { LiveGame } from "../../client/live-game.ts";
import type { GameSummary } from "../../protocol/game.ts";
import { formatGameLink } from "../../protocol/links.ts";
import { MINUTE, SECOND } from "../../protocol/time.ts";
import { gameRow } from "../list/game-row.ts";
import type { Panel } from "./desk.ts";

/** Moves come over each game's socket. Only new games, and who has come, are asked for. */
const LOOK_AGAIN_AFTER = 30 * SECOND;
/** An arena pairs within three seconds of a game's end. */
const NEXT_GAME_AFTER = 4 * SECOND;
/** Asking who is present costs a call for each pupil, so it stops once the lesson has begun. */
const ROLL_CALL_LASTS = 10 * MINUTE;
const MOST_BOARDS = 40;

interface Board {
  readonly summary: GameSummary;
  readonly live: LiveGame;
}

/** A group's boards and those who are present, kept up to date while its panel is in view. */
export class Lesson implements ReactiveController {
  present: readonly string[] = [];
  #group: string | undefined;
  #boards: readonly Board[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #looks = 0;
  #rollCallEndsAt = 0;
  readonly #host: Panel;

  constructor(host: Panel) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.follow(undefined);
  }

  follow(group: string | undefined): void {
    if (group !== this.#group) this.#show([]);
    this.#group = group;
    this.#rollCallEndsAt = Date.now() + ROLL_CALL_LASTS;
    this.look();
  }

  /** Reads the lesson now, and again later. With `present`, also who is there. */
  async look(present: boolean = Date.now() < this.#rollCallEndsAt): Promise<void> {
    const [group, look] = [this.#group, ++this.#looks];
    this.#lookAfter(LOOK_AGAIN_AFTER);
    if (!group) return clearTimeout(this.#timer);
    const lesson = await this.#host.desk.groups.lesson(group, { present });
    if (!lesson.ok || group !== this.#group) return;
    this.present = lesson.value.present ?? this.present;
    if (look !== this.#looks) return;
    this.#show(lesson.value.games.slice(0, MOST_BOARDS));
  }

  /** After the start of an event, whose players take a moment to come to their boards. */
  async expectGames(): Promise<void> {
    this.#rollCallEndsAt = 0;
    await this.look();
    this.#lookAfter(NEXT_GAME_AFTER);
  }

  view(): unknown {
    const { words, desk } = this.#host;
    if (this.#boards.length === 0) return nothing;
    const board = ({ summary, live }: Board): unknown => {
      const link = formatGameLink({ server: desk.server, id: summary.id, lang: words.locale });
      return html`<li><a class="game" href=${link} target="_blank" rel="noopener">
        ${gameRow(live.game ?? summary, words.game, words.locale)}</a></li>`;
    };
    return html`<h3 class="title">${words.groups.boards}</h3>
      <ul class="lesson">${repeat(this.#boards, ({ summary }) => summary.id, board)}</ul>`;
  }

  #lookAfter(wait: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const isInView = !document.hidden && this.#host.offsetParent !== null;
      if (isInView) this.look();
      else this.#lookAfter(wait);
    }, wait);
  }

  /** Boards that are shown keep their places, and new ones come after them. */
  #show(games: readonly GameSummary[]): void {
    const kept = this.#boards.filter(({ summary }) => games.some(({ id }) => id === summary.id));
    for (const board of this.#boards) if (!kept.includes(board)) board.live.close();
    const added = games.filter(({ id }) => !kept.some(({ summary }) => summary.id === id));
    this.#boards = [...kept, ...added.map((summary) => ({ summary, live: this.#watch(summary) }))];
    this.#host.requestUpdate();
  }

  #watch({ id }: GameSummary): LiveGame {
    const live = new LiveGame(this.#host.desk.server, id);
    live.on("change", () => this.#host.requestUpdate());
    live.on("event", ({ state }) => state.result && this.#lookAfter(NEXT_GAME_AFTER));
    return live;
  }
}
