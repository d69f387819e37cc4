import { Task, TaskStatus } from "@lit/task";
import { type CSSResultGroup, html, type PropertyValues, unsafeCSS } from "lit";
import { type GameWords, gameArea } from "#texts/game";
import type { Answer, ClientError } from "../../client/http.ts";
import { formatFen } from "../../core/chess/notation/format-fen.ts";
import type { Position } from "../../core/chess/position.ts";
import { rulesOf } from "../../core/game/replay.ts";
import { COLORS, type Color } from "../../protocol/chess.ts";
import type { Player } from "../../protocol/game.ts";
import { parseGameLink } from "../../protocol/links.ts";
import type { NewGame } from "../../protocol/requests.ts";
import type { Rules } from "../../protocol/rules.ts";
import { button } from "../base/forms.ts";
import { explainRefusal, moverName } from "../base/game-text.ts";
import { importOnce } from "../base/on-demand.ts";
import { textsOf } from "../base/texts.ts";
import { define, Widget } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import type { BoardState } from "./board-state.ts";
import { CHOICE_ATTRIBUTES, checked } from "./choices.ts";
import type { GameController } from "./controller.ts";
import { exerciseView } from "./exercise-view.ts";
import { FocusKeeper } from "./focus.ts";
import { type Form, joinView, newGameView } from "./form-view.ts";
import styles from "./game.css";
import { gameView } from "./game-view.ts";
import { Keys } from "./keys.ts";
import { inviteLink, parseInvitePage } from "./links.ts";
import { Navigation } from "./navigation.ts";
import { ownGamesView, wayBackView } from "./own-games-view.ts";
import { documentInside, NO_RULES, type PageRules, pageRulesOf } from "./page-rules.ts";
import panelStyles from "./panel.css";
import { revealError } from "./scrolling.ts";
import { SeatForm, warnOfFen } from "./seat-form.ts";
import { requestOf, startOf } from "./setup.ts";

/** It brings the members' client with it. */
const loadBots = importOnce(() => import("./bots.ts"));

type Attribute = string | null | undefined;

const PRESETS = ["variant", "clock", "computer", "color", "fen", ...CHOICE_ATTRIBUTES];

/** `<rookery-game>`: starts, joins, plays, watches or replays a game. */
class GameWidget extends Widget<GameWords> {
  static override properties = {
    ...Object.fromEntries(
      [...PRESETS, "server", "token", "invite", "label", "orientation"].map((name) => [name, {}]),
    ),
    // The same id again counts, since the element may have gone on to a rematch or to the form.
    game: { hasChanged: () => true },
    rules: {},
    rulesInside: { state: true },
    pageRules: { state: true },
    nicknames: { type: Boolean },
    exercise: { type: Boolean },
    memberToken: { attribute: "member-token" },
    bots: { type: Boolean },
    invitePage: { attribute: "invite-page" },
  };
  static override styles: CSSResultGroup = [
    Widget.styles,
    unsafeCSS(diagramStyles + styles + panelStyles),
  ];

  declare game: Attribute;
  declare token: Attribute;
  declare invite: Attribute;
  declare memberToken: Attribute;
  declare orientation: Attribute;
  declare variant: Attribute;
  declare clock: Attribute;
  declare computer: Attribute;
  declare color: Attribute;
  declare fen: Attribute;
  declare opponents: Attribute;
  declare variants: Attribute;
  declare clocks: Attribute;
  declare colors: Attribute;
  declare levels: Attribute;
  declare label: Attribute;
  declare invitePage: Attribute;
  declare exercise: boolean | undefined;
  declare bots: boolean | undefined;
  declare nicknames: boolean | undefined;

  /** The address of a rule document or, as a property, the document. */
  declare rules: Attribute | Rules;
  declare private rulesInside: string | undefined;
  /** Null while they are being read. */
  declare pageRules: PageRules | null;

  protected override readonly texts = textsOf(gameArea);
  #firstMove: string | undefined;
  #wasOwnTurn = false;
  readonly #navigation: Navigation = new Navigation(this);
  readonly #seatForm = new SeatForm(this);
  readonly #focus = new FocusKeeper();
  readonly #bots = new Task(this, async () =>
    (await loadBots()).findBots(this.#navigation.lobby, this.#seatForm),
  );

  constructor() {
    super();
    this.pageRules = NO_RULES;
    const inside = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => {
      this.rulesInside = documentInside(this);
    }).observe(this, inside);
    new Task(this, {
      args: () => [this.rules, this.rulesInside] as const,
      task: (sources) => pageRulesOf(...sources),
      onComplete: (rules) => {
        this.pageRules = rules;
      },
    });
  }

  seek(request: NewGame): void {
    this.#takeSeat((player) => this.#navigation.lobby.seek(request, player));
  }

  protected override firstUpdated(): void {
    const root = this.renderRoot as ShadowRoot;
    new Keys(root, (by) => {
      const { controller } = this.#navigation;
      const board = controller?.showsReview ? null : controller?.board;
      board?.review(board.ply + by);
      return Boolean(board);
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { invitePage } = this;
    this.#focus.beforeDrawing(this.renderRoot as ShadowRoot);
    if (!this.hasUpdated) this.rulesInside = documentInside(this);
    if (changed.has("rules") || changed.has("rulesInside"))
      this.pageRules = this.rules || this.rulesInside !== undefined ? null : NO_RULES;
    if (!this.pageRules) return;
    if ([...PRESETS, "pageRules"].some((name) => changed.has(name)))
      this.#seatForm.preset(this, this.pageRules.rules);
    if (changed.has("invitePage") && invitePage)
      checked("invite-page", invitePage, parseInvitePage(invitePage), "a web address");
    this.#navigation.follow(changed);
    if (this.bots && !this.exercise && !this.#navigation.controller) this.#findBots();
  }

  protected override updated(): void {
    const { controller, scrolling } = this.#navigation;
    this.#focus.afterDrawing(this.renderRoot as ShadowRoot);
    scrolling.afterDrawing(
      this.renderRoot,
      this.words && controller?.board,
      controller?.connection.isSeated,
    );
    const own = this.#navigation.setAside ?? controller;
    const game = own?.connection.id ?? null;
    const yours = own?.isOwnTurn ?? false;
    if (yours !== this.#wasOwnTurn) this.emit("rookery-turn", { game, yours });
    this.#wasOwnTurn = yours;
  }

  protected override content(words: GameWords): unknown {
    const { setAside } = this.#navigation;
    const back = setAside && wayBackView(setAside, words, (id) => this.#navigation.goToSeat(id));
    return html`${back}${this.#screen(words)}`;
  }

  protected override placeholder(): unknown {
    return html`<div class="loading"></div>`;
  }

  #screen(words: GameWords): unknown {
    const { controller } = this.#navigation;
    if (!this.pageRules) return this.placeholder();
    if (this.pageRules.error && !controller) {
      return html`<p class="error" part="error" role="alert">${words.errors[this.pageRules.error]}</p>`;
    }
    if (this.exercise && (!controller || controller.heldMove)) return this.#exerciseView(words);
    if (!controller) {
      const ownGames = ownGamesView(this.#navigation.ownGames, words, (id) =>
        this.#navigation.goToSeat(id),
      );
      return newGameView(
        this.#form(words, () => this.#start()),
        ownGames,
      );
    }
    if (controller.board) return this.#gameView(words, controller, controller.board);
    const error = this.#explain(words, controller.error);
    return html`<div class="loading stack" .style=${`--_height: ${this.#navigation.height}px`}>
      <p role="status">${error ?? words.connection.connecting}</p>
      ${error ? button(words.newGame, () => this.#navigation.go(null)) : null}
    </div>`;
  }

  #gameView(words: GameWords, controller: GameController, board: BoardState): unknown {
    const { connection, invite } = controller;
    const { game } = board;
    const hasFreeSeat = invite || (game.open.length > 0 && !connection.isSeated);
    const join = (): Promise<void> =>
      this.#takeSeat((player) => this.#navigation.lobby.join(game.id, player, invite));
    const link = parseGameLink(controller.credentials.link ?? "");
    const context = {
      words,
      server: this.serverUrl,
      controller,
      connection,
      board,
      game,
      nicknames: this.#showsNicknames,
      inviteLink: link ? inviteLink(link, words.locale, this) : undefined,
      explain: (error: ClientError | null) => this.#explain(words, error),
      go: (id: string | null) =>
        id ? this.#navigation.openRematch(id) : this.#navigation.go(null),
    };
    return gameView(context, {
      orientation: controller.orientation(this.orientation),
      join: game.status === "waiting" && hasFreeSeat && joinView(this.#form(words, join)),
      restart: this.exercise ? "exercise" : this.#navigation.isForOneGame ? null : "form",
    });
  }

  #exerciseView(words: GameWords): unknown {
    const { setup } = this.#seatForm;
    const form = this.#form(words, () => {});
    const start = startOf(this.fen, rulesOf(setup));
    if (!start.ok) return html`<p class="error" part="error" role="alert">${form.error}</p>`;
    const color = setup.side === "random" ? start.value.turn : setup.side;
    const busy = form.busy || this.#navigation.controller !== null;
    return exerciseView(
      { ...form, busy },
      {
        start: start.value,
        color,
        orientation: COLORS.find((side) => side === this.orientation) ?? color,
        firstMove: busy ? this.#firstMove : undefined,
        begin: (move) => this.#beginExercise(start.value, color, move),
      },
    );
  }

  #form(words: GameWords, submit: () => void): Form {
    const form = this.#seatForm;
    return {
      words,
      setup: form.setup,
      presets: this,
      isMember: Boolean(this.#navigation.lobby.member),
      busy: form.busy,
      error: this.#explain(words, form.error),
      bots: this.#bots.value,
      nicknames: this.#showsNicknames,
      findBots: () => this.#findBots(),
      change: (field, value) => form.change(field, value),
      submit,
    };
  }

  #explain(words: GameWords, error: ClientError | null): unknown {
    const { game, activeColor = "white" } = this.#navigation.controller?.connection ?? {};
    const player = game?.players[activeColor] ?? null;
    const mover = moverName(player, activeColor, words, this.#showsNicknames);
    return error && explainRefusal(error, words, mover);
  }

  /** A game inside another widget, such as a tournament, follows the attribute that it reflects. */
  get #showsNicknames(): boolean {
    const { host } = this.getRootNode() as Partial<ShadowRoot>;
    return Boolean(this.nicknames || host?.hasAttribute?.("nicknames"));
  }

  /** It costs a request, so it waits until the visitor turns to the opponents, or the page asks. */
  #findBots(): void {
    if (this.#bots.status === TaskStatus.INITIAL) this.#bots.run();
  }

  #start(): void {
    const { setup } = this.#seatForm;
    const request = requestOf(setup, this);
    const { lobby } = this.#navigation;
    const bots = setup.opponent === "bot" ? this.#bots.value : undefined;
    if (setup.opponent === "anyone") this.seek(request);
    else
      this.#takeSeat((player) => bots?.challenge(lobby, request, player) ?? lobby.create(request));
  }

  async #beginExercise(start: Position, side: Color, firstMove?: string): Promise<void> {
    const setup = { ...this.#seatForm.setup, opponent: "computer", side } as const;
    const request = requestOf(setup, { fen: formatFen(start), label: this.label });
    this.#firstMove = firstMove;
    await this.#takeSeat(() => this.#navigation.lobby.create(request), firstMove);
  }

  async #takeSeat(take: (player: Player) => Answer<string>, firstMove?: string): Promise<void> {
    const id = await this.#seatForm.submit(take);
    const { error } = this.#seatForm;
    const { controller } = this.#navigation;
    if (error) this.updateComplete.then(() => revealError(this.renderRoot));
    if (id) this.#navigation.goToSeat(id, firstMove);
    else if (error?.code === "invalid-fen") warnOfFen(this.fen, error);
    else if (error && controller) {
      controller.report(error);
      this.#seatForm.error = null;
    }
  }
}

define("rookery-game", GameWidget);
