import type { GameWords } from "#texts/game";
import type { Answer, ClientError } from "../../client/http.ts";
import type { Connection } from "../../client/live-game.ts";
import { type Color, opposite, VARIANTS } from "../../protocol/chess.ts";
import { type Game, type Move, OFFERS, type Offer } from "../../protocol/game.ts";
import type { NewGame } from "../../protocol/requests.ts";
import { DAY, SECOND } from "../../protocol/time.ts";
import type { Emit } from "../api.ts";
import { BoardState } from "./board-state.ts";
import { GameConnection } from "./connection.ts";
import type { Lobby } from "./lobby.ts";
import { OpponentWait } from "./opponent-wait.ts";
import { type Credentials, isSeat } from "./saved-games.ts";
import { playSound, toggleSound } from "./sound.ts";

/** What the controller needs from the element that shows it. */
export interface Host {
  requestUpdate(): void;
  readonly emit: Emit;
  openRematch(id: string): void;
  finished(id: string): void;
  seekAgain(request: NewGame): void;
}

/** What the element brings to a game. Its secrets are the page's to keep, so they are not stored. */
export interface Opening {
  readonly token?: string;
  readonly invite?: string;
  /** In UCI: an exercise's first move, made before its game existed. */
  readonly firstMove?: string;
  /** Settles when the game is wanted on the screen. A player's seat does not wait for it. */
  readonly wanted: Promise<void>;
}

const OUTAGES: unknown[] = ["unreachable", "unavailable", "unexpected-answer"];

type Copied = "link" | "invite" | "device";

/** What every view of a game is given. */
export interface ViewContext {
  readonly words: GameWords;
  readonly server: string;
  readonly controller: GameController;
  readonly connection: GameConnection;
  readonly board: BoardState;
  readonly game: Game;
  /** The link for the seat that waits for a friend. */
  readonly inviteLink: string | undefined;
  readonly nicknames: boolean;
  explain(error: ClientError | null): unknown;
  /** Shows another game, or with null the new-game form. */
  go(id: string | null): void;
}

/** The state of one open game: its connection, its board and the panel's prompts. */
export class GameController {
  readonly connection: GameConnection;
  /** Null until the game has come, and once it has been deleted. */
  board: BoardState | null = null;
  error: ClientError | null = null;
  /** The action that waits for "are you sure?". */
  confirming: "resign" | "draw" | null = null;
  copied: Copied | null = null;
  flipped = false;
  showsDeviceLink = false;
  showsReview = false;
  /** This player's offer that the opponent has just turned down. */
  declined: Offer | null = null;
  readonly wait = new OpponentWait(() => this.#host.requestUpdate());
  /** Whether a takeback, and not a move, led to this position. */
  tookBack = false;
  #hasTriedMember = false;
  #lastState: Connection = "closed";
  readonly #lobby: Lobby;
  readonly #host: Host;
  readonly #opening: Opening;

  constructor(lobby: Lobby, id: string, opening: Opening, host: Host) {
    this.#lobby = lobby;
    this.#host = host;
    this.#opening = opening;
    this.connection = new GameConnection(lobby.client, id, {
      changed: () => this.#onChange(),
      declined: (offer, by) => {
        if (this.connection.activeColor === opposite(by)) this.change({ declined: offer });
      },
      refused: (error, token) => {
        if (error.code === "not-found") this.board = null;
        if (token) lobby.credentials.discard(id, token);
        if (token) this.#useSavedTokens();
        if (!token || !this.connection.isSeated) this.report(error);
      },
    });
    if (opening.token) this.connection.takeSeat(opening.token);
    else this.#useSavedTokens();
    lobby.recover(id).then((recovered) => recovered && this.#useSavedTokens());
    opening.wanted.then(() => this.connection.watch());
  }

  /** An exercise's first move, for as long as the game has not taken it over. */
  get heldMove(): string | undefined {
    return this.connection.colors.length > 0 || this.error ? undefined : this.#opening.firstMove;
  }

  get isOwnTurn(): boolean {
    const { colors, game } = this.connection;
    return game?.status === "active" && colors.length === 1 && colors[0] === game.turn;
  }

  /** Whether the visitor plays or waits here, and would lose her place by leaving. */
  get isOwnGame(): boolean {
    return this.connection.isSeated && !this.connection.game?.result;
  }

  get credentials(): Credentials {
    return this.#lobby.credentials.at(this.connection.id);
  }

  get invite(): string | undefined {
    return this.credentials.invite ?? (this.connection.isSeated ? undefined : this.#opening.invite);
  }

  /** The side at the bottom. `preferred` is the `orientation` attribute. */
  orientation(preferred?: string | null): Color {
    const { colors } = this.connection;
    const waiting = this.connection.game?.players;
    const coming = this.invite && waiting?.white && !waiting.black ? "black" : "white";
    const own = colors.length === 1 ? colors[0] : coming;
    const side = preferred === "white" || preferred === "black" ? preferred : own;
    return this.flipped ? opposite(side) : side;
  }

  change(
    changes: Partial<
      Pick<
        GameController,
        "confirming" | "copied" | "declined" | "flipped" | "showsDeviceLink" | "showsReview"
      >
    >,
  ): void {
    Object.assign(this, changes);
    this.#host.requestUpdate();
  }

  toggleSound(): void {
    toggleSound();
    this.#host.requestUpdate();
  }

  report(error: ClientError | null): void {
    this.error = error;
    this.#host.requestUpdate();
  }

  /** Shows a command's refusal, if it gets one. */
  async run(command: Answer<unknown>): Promise<void> {
    this.confirming = this.declined = null;
    this.report(null);
    const answer = await command;
    if (!answer.ok) this.report(answer.error);
  }

  async copy(what: Copied, text: string, question: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.change({ copied: what });
      setTimeout(() => this.change({ copied: null }), 2 * SECOND);
    } catch {
      // Pages on plain HTTP, and many frames, have no clipboard.
      prompt(question, text);
    }
  }

  /** Gives up on an opponent who does not move, and asks for "Anyone" again. */
  async leaveForAnother(): Promise<void> {
    const { sought } = this.credentials;
    await this.run(this.connection.send({ type: "abort" }));
    if (sought && !this.error) this.#host.seekAgain(sought);
  }

  /** The server withdraws a request while its page is out of reach. Now that it is back, ask again. */
  #seeksAgain({ id, result, players }: Game): boolean {
    const { sought } = this.credentials;
    if (!sought || result?.reason !== "abandoned" || (players.white && players.black)) return false;
    this.#lobby.credentials.forget(id);
    this.#host.seekAgain(sought);
    return true;
  }

  #useSavedTokens(): void {
    for (const token of this.credentials.tokens) this.connection.takeSeat(token);
  }

  /** Only once, so that a token that has been revoked is not sent again and again. */
  #seatMember({ players, result, updatedAt }: Game): void {
    const { member } = this.#lobby;
    // An archived game has no seats. That takes an hour, and a day allows for a wrong clock here.
    if (result && Date.now() - Date.parse(updatedAt) > DAY) return;
    if (!member || this.#hasTriedMember || this.connection.isSeated) return;
    this.#hasTriedMember = Object.values(players).some((player) => player?.member === member.id);
    if (this.#hasTriedMember) this.connection.takeSeat(member.token);
  }

  #onChange(): void {
    const { game, live, colors, state } = this.connection;
    this.#host.requestUpdate();
    if (!game || this.#seeksAgain(game)) return;
    // A connection that has come back puts an end to the notice that it was down.
    const isBack = state === "open" && this.#lastState !== "open";
    if (isBack && OUTAGES.includes(this.error?.code)) this.error = null;
    this.#lastState = state;
    this.#seatMember(game);
    const before = this.board?.game;
    if (this.board) this.board.update(game);
    else this.#firstSnapshot(game);
    if (before && game.seq > before.seq) this.#announce(before, game);
    const color = colors.length === 1 ? colors[0] : undefined;
    this.wait.update(game, color, color && live ? live.claimableIn() : null);
    this.#remember(game, color);
  }

  /** Keeps what the list of the visitor's games needs to know. */
  #remember({ id, result, next }: Game, color: Color | undefined): void {
    const { credentials } = this.#lobby;
    const saved = this.credentials;
    const over = result !== null;
    if (over) this.#host.finished(id);
    // An archived game has no seats, but its rematch may still be played.
    if (over && !next && this.connection.live?.connection === "closed") credentials.forget(id);
    else if (isSeat(saved) && (saved.color !== color || saved.over !== over))
      credentials.change(id, { color, over });
  }

  #firstSnapshot(game: Game): void {
    // A later server may have rule sets that this script lacks.
    if (game.rules || VARIANTS.some((known) => known === game.variant))
      this.board = new BoardState(this.connection, game, (error) => this.report(error));
    else this.report({ code: "unknown-variant", detail: "" });
    if (this.board) this.board.premove = this.#opening.firstMove ?? null;
    const isInviteSpent = this.invite && game.status === "active" && !this.credentials.joining;
    if (isInviteSpent && !this.#lobby.credentials.holds(game.id))
      this.report({ code: "unauthorized", detail: "" });
  }

  /** Emits events and plays sounds. It compares states, so moves made during an outage count too. */
  #announce(before: Game, game: Game): void {
    const differs = ({ uci }: Move, index: number): boolean => uci !== before.moves[index]?.uci;
    const firstNew = game.moves.findIndex(differs);
    const moves = firstNew < 0 ? [] : game.moves.slice(firstNew);
    const hasEnded = game.result && !before.result;
    if (game.fen !== before.fen) this.tookBack = moves.length === 0;
    if (hasEnded) this.tookBack = false;
    if (game.fen !== before.fen || hasEnded) this.error = this.confirming = this.declined = null;
    if (OFFERS.some((offer) => game.offers[offer] && !before.offers[offer])) this.declined = null;
    // A move in reply to a draw offer declines it.
    const wasOffering = before.offers.draw && before.offers.draw === this.connection.activeColor;
    if (wasOffering && moves.length > 0 && !game.offers.draw && !hasEnded) this.declined = "draw";

    for (const move of moves) {
      const fen = this.board?.fenAfter(move);
      if (fen) this.#host.emit("rookery-move", { game: game.id, move, fen });
    }
    if (hasEnded && game.result)
      this.#host.emit("rookery-end", { game: game.id, result: game.result });

    const san = moves.at(-1)?.san;
    if (hasEnded) playSound("end");
    else if (game.status !== before.status || (san && game.check)) playSound("check");
    else if (san) playSound(san.includes("x") ? "capture" : "move");

    if (game.next && !before.next && this.connection.isSeated) this.#host.openRematch(game.next);
  }
}
