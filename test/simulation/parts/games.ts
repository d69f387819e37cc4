// Players make games and play them, and the owner corrects and deletes some.
import assert from "node:assert/strict";
import { COLORS, opposite, SCORES } from "../../../src/protocol/chess.ts";
import { sha256 } from "../../../src/server/platform/secrets.ts";
import { checkCaughtUp, checkGames } from "../audits/games.ts";
import { checkRatings } from "../audits/ratings.ts";
import { OWNER } from "../client.ts";

const MOST_LIVE_GAMES = 8;
/** Below the room's limit for a minute, which the model does not know. */
const MOST_OFFERS = 5;

export const TIME_CONTROLS = [
  null,
  { initial: 30 },
  { initial: 60, increment: 2 },
  { initial: 900, increment: 10 },
  { daysPerMove: 1 },
];

const COMMANDS = [
  [80, "move"],
  [6, "draw"],
  [5, "takeback"],
  [4, "resign"],
  [1, "abort"],
  [1, "claim"],
];

/** Where a game can be listed. */
export const LISTINGS = [{}, { visibility: "public" }, { label: "club" }];

export class Games {
  requests = [
    [30, "play"],
    [3, "repeat"],
    [2, "watch"],
    [1.5, "takeSeat"],
    [1.5, "rematch"],
    [1, "rule"],
    [0.2, "deleteGame"],
  ];

  /** By the hash of their tokens. */
  #guests = new Map();
  #sent = [];
  #offers = new Map();

  constructor(episode) {
    this.episode = episode;
    this.client = episode.client;
    this.club = episode.club;
    this.chance = episode.world.chance;
  }

  /** `wasShown` are the members whose names come with these tokens. */
  async keep(secrets, wasShown) {
    for (const { token } of secrets.filter((secret) => secret?.token)) {
      this.#guests.set(await sha256(token), { token, wasShown });
    }
  }

  /** Nobody if the answer that held her token was lost, or if she has left the club. */
  playerAt(game, color) {
    const { member, tokenHash } = game.players[color] ?? {};
    const player = member ? this.club.find(member) : this.#guests.get(tokenHash);
    return player?.isLeaving ? undefined : player;
  }

  /** Someone who was given the game's link. */
  watcherOf({ players }) {
    return { wasShown: COLORS.flatMap((color) => players[color]?.member ?? []) };
  }

  playable(games = this.episode.liveGames()) {
    return games.filter(
      (game) =>
        game.model &&
        this.episode.games.get(game.id) === game &&
        COLORS.every((color) => this.playerAt(game, color)),
    );
  }

  async newGame() {
    const { chance } = this;
    const [one, other] = this.club.pickPair();
    const seats = chance.weighted([
      [5, { white: { member: one.id }, black: { member: other.id }, rated: true }],
      [
        3,
        {
          white: { name: "Ada" },
          black: { name: "Omid" },
          variant: chance.pick(["standard", "zebra"]),
        },
      ],
      [1, { white: { member: one.id }, black: "open" }],
      [1, { white: "open", black: { name: "Omid" } }],
    ]);
    const body = { ...seats, ...chance.pick(LISTINGS), timeControl: chance.pick(TIME_CONTROLS) };
    const maker = seats.rated ? OWNER : seats.white.member ? one : {};
    const created = await this.client.ask(maker, "POST", "/games", body);
    if (created.ok) await this.keep(Object.values(created.body.seats));
  }

  /** A stranger or any member takes an open seat. */
  async takeSeat() {
    const { chance } = this;
    const game = this.episode.liveGames().find((each) => each.model && !each.isFull);
    if (!game) return await this.newGame();
    const who = chance.percent(60) ? chance.pick(this.club.present) : {};
    if (who.id && COLORS.some((color) => game.players[color]?.member === who.id)) return;
    const joined = await this.client.ask(who, "POST", `/games/${game.id}/join`, {});
    if (!joined.ok) return;
    this.episode.reach("open seats taken");
    await this.keep([joined.body]);
  }

  play() {
    const { chance } = this;
    const games = this.playable();
    if (games.length < MOST_LIVE_GAMES && chance.percent(games.length < 3 ? 100 : 4))
      return this.newGame();
    const game = chance.pick(games);
    const { turn, seq, line, offers } = game.model;
    const offer = ["draw", "takeback"].find((type) => offers[type]);
    if (offer && chance.percent(60))
      return this.#command(game, opposite(offers[offer]), offer, { seq });

    const type = chance.weighted(COMMANDS);
    const color = chance.percent(type === "move" ? 96 : 50) ? turn : opposite(turn);
    const body = { seq: chance.percent(95) ? seq : chance.below(seq) };
    if (type === "draw" || type === "takeback") {
      this.#offers.set(game, (this.#offers.get(game) ?? 0) + 1);
      if (this.#offers.get(game) <= MOST_OFFERS) return this.#command(game, color, type, body);
    } else if (type !== "move") return this.#command(game, color, type, body);
    const move = chance.pick(line.position.legalMoves()).uci;
    const spent = chance.pick([undefined, 0, 2500]);
    return this.#command(game, color, "moves", { ...body, move, spent });
  }

  async #command(game, color, path, body) {
    this.#sent = [...this.#sent.slice(-20), [game, color, path, body]];
    if (this.playable([game]).length === 0) return;
    const player = this.playerAt(game, color);
    const answer = await this.client.ask(player, "POST", `/games/${game.id}/${path}`, body);
    this.#checkExists(game, answer);
  }

  #checkExists(game, { status }) {
    const mayBeGone =
      game.isWiped || game.isDeleted || game.settings.tournament || game.model.seq === 0;
    assert(status !== 404 || mayBeGone, `${game.id} was not found`);
  }

  /** As a client does that has heard no answer. */
  repeat() {
    return this.#sent.length > 0 ? this.#command(...this.chance.pick(this.#sent)) : this.play();
  }

  /** Mostly one of the latest, since their rooms are still there. */
  someGame() {
    const games = this.episode.games
      .values()
      .filter(({ model }) => model)
      .toArray();
    return this.chance.pick(this.chance.percent(80) ? games.slice(-10) : games);
  }

  async watch() {
    const game = this.someGame();
    if (!game) return await this.newGame();
    this.#checkExists(
      game,
      await this.client.ask(this.watcherOf(game), "GET", `/games/${game.id}`),
    );
  }

  async rematch() {
    const recent = [...this.episode.games.values()].slice(-12);
    const game = this.chance.pick(
      this.playable(recent).filter(({ model, next }) => model.reason && !next),
    );
    if (!game) return await this.play();
    for (const color of COLORS) await this.#command(game, color, "rematch", { seq: game.seq });
  }

  async rule() {
    const game = this.someGame();
    if (!game) return await this.newGame();
    const { id, round, board } = game.settings.tournament ?? {};
    this.episode.tournaments.get(id)?.ruledByOwner.add(`${round}.${board}`);
    const body = { score: this.chance.pick(SCORES) };
    this.#checkExists(game, await this.client.ask(OWNER, "PUT", `/games/${game.id}/result`, body));
  }

  async deleteGame() {
    const game = this.someGame();
    if (!game) return await this.newGame();
    game.isDeleted = true;
    this.episode.pages.excuseHomes();
    const { ok } = await this.client.ask(OWNER, "DELETE", `/games/${game.id}`);
    game.mustBeGone ||= ok;
  }

  checkAtRest() {
    return checkCaughtUp(this.episode);
  }

  async checkEnd() {
    await checkGames(this.episode);
    await checkRatings(this.episode);
  }
}
