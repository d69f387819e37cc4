// What players, organisers and the owner do, all through the public routes.
import assert from "node:assert/strict";
import { COLORS, opposite, SCORES } from "../../src/protocol/chess.ts";
import { BOARD_RESULTS } from "../../src/protocol/tournament.ts";
import { sha256 } from "../../src/server/platform/secrets.ts";
import worker from "../../src/worker.ts";
import { OWNER_KEY } from "./network.ts";

const MEMBERS = 6;
const MOST_LIVE_GAMES = 8;
/** Below the room's limit for a minute, which the model does not know. */
const MOST_OFFERS = 5;

const TIME_CONTROLS = [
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

export class People {
  members = [];
  /** By the token's hash, or the member's id. */
  #tokens = new Map();
  #organisers = new Map();
  #sent = [];
  #offers = new Map();

  constructor(episode) {
    this.episode = episode;
    this.chance = episode.world.chance;
    this.env = episode.network.envOf(null);
  }

  async request(method, path, token, body) {
    const response = await worker.fetch(
      new Request(`https://rookery.test/v1${path}`, {
        method,
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        body: body && JSON.stringify(body),
      }),
      this.env,
    );
    const { status } = response;
    this.episode.world.note(" ", status, method, path);
    if ([400, 401, 403, 500].includes(status)) {
      assert.fail(`${method} ${path} was answered ${await response.text()}`);
    }
    return response;
  }

  async enrol() {
    for (let number = 1; number <= MEMBERS; number++) {
      const added = await this.request("POST", "/members", OWNER_KEY, { name: `Member ${number}` });
      const { member, token } = await added.json();
      this.members.push(member.id);
      this.#tokens.set(member.id, token);
    }
  }

  async #keep(secrets) {
    for (const secret of secrets) {
      if (secret) this.#tokens.set(await sha256(secret.token), secret.token);
    }
  }

  /** None if the answer that held it was lost. */
  #tokenOf(game, color) {
    const { member, tokenHash } = game.players[color];
    return this.#tokens.get(member ?? tokenHash);
  }

  #playable(games) {
    return games.filter(
      (game) => game.model && COLORS.every((color) => this.#tokenOf(game, color)),
    );
  }

  async newGame() {
    const { chance } = this;
    const rated = chance.percent(50);
    const [white, black] = rated
      ? chance.several(2, this.members).map((member) => ({ member }))
      : [{ name: "Ada" }, { name: "Omid" }];
    const variant = rated ? "standard" : chance.pick(["standard", "zebra"]);
    const body = { white, black, rated, variant, timeControl: chance.pick(TIME_CONTROLS) };
    // The owner may seat members. A visitor passes the doors.
    const created = await this.request("POST", "/games", rated && OWNER_KEY, body);
    if (created.ok) await this.#keep(Object.values((await created.json()).seats));
  }

  play() {
    const { chance } = this;
    const games = this.#playable(this.episode.liveGames());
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
    const answer = await this.request(
      "POST",
      `/games/${game.id}/${path}`,
      this.#tokenOf(game, color),
      body,
    );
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
  #someGame() {
    const games = this.episode.games
      .values()
      .filter(({ model }) => model)
      .toArray();
    return this.chance.pick(this.chance.percent(80) ? games.slice(-10) : games);
  }

  async watch() {
    const game = this.#someGame();
    if (!game) return await this.newGame();
    this.#checkExists(game, await this.request("GET", `/games/${game.id}`));
  }

  async rematch() {
    const recent = [...this.episode.games.values()].slice(-12);
    const game = this.chance.pick(
      this.#playable(recent).filter(({ model, next }) => model.reason && !next),
    );
    if (!game) return await this.play();
    for (const color of COLORS) await this.#command(game, color, "rematch", { seq: game.seq });
  }

  async rule() {
    const game = this.#someGame();
    if (!game) return await this.newGame();
    const { id, round, board } = game.settings.tournament ?? {};
    this.episode.tournaments.get(id)?.ruledByOwner.add(`${round}.${board}`);
    const body = { score: this.chance.pick(SCORES) };
    this.#checkExists(game, await this.request("PUT", `/games/${game.id}/result`, OWNER_KEY, body));
  }

  async deleteGame() {
    const game = this.#someGame();
    if (!game) return await this.newGame();
    game.isDeleted = true;
    const { ok } = await this.request("DELETE", `/games/${game.id}`, OWNER_KEY);
    game.mustBeGone ||= ok;
  }

  async visitHome() {
    await this.request("GET", "/me", this.#tokens.get(this.chance.pick(this.members)));
  }

  async newTournament() {
    const { chance } = this;
    const members = chance.several(2 + chance.below(3), this.members).map((member) => ({ member }));
    const created = await this.request("POST", "/tournaments", OWNER_KEY, {
      name: "Friday",
      system: chance.pick(["swiss", "round-robin"]),
      roundCount: 3,
      rated: chance.percent(70),
      timeControl: chance.pick(TIME_CONTROLS),
      players: [...members, { name: "Lina" }, { name: "Bo" }],
    });
    if (!created.ok) return;
    const { tournament, organiser, players } = await created.json();
    await this.#keep(players);
    this.#organisers.set(this.episode.tournamentWitness(tournament.id), organiser.token);
  }

  async organise() {
    const { chance } = this;
    const [tournament, token] = [...this.#organisers].at(-1) ?? [];
    const isDone = tournament?.view.status === "over" || tournament?.isDeleted;
    if (!tournament || chance.percent(isDone ? 50 : 1)) return await this.newTournament();

    const { id, rounds } = tournament.view;
    const ask = (method, path, body) =>
      this.request(method, `/tournaments/${id}${path}`, token, body);
    const latest = rounds.at(-1);
    if (!latest || (latest.boards.every(({ result }) => result) && chance.percent(70))) {
      return await ask("PUT", `/rounds/${rounds.length + 1}`, {});
    }
    const round = chance.percent(80) ? latest : chance.pick(rounds);
    const { board, black } = chance.pick(round.boards);
    const atBoard = `/rounds/${round.number}/boards/${board}`;
    const remove = () => {
      tournament.isDeleted = true;
      return this.request("DELETE", `/tournaments/${id}`, OWNER_KEY);
    };
    await chance.weighted([
      [35, () => ask("GET", "")],
      [35, () => ask("PUT", atBoard, { result: chance.pick(BOARD_RESULTS) })],
      [10, () => ask("PUT", `/rounds/${latest.number}`, {})],
      [6, () => ask("DELETE", `${atBoard}/result`)],
      [6, () => ask("PUT", `${atBoard}/pairing`, { white: black })],
      [6, () => ask("DELETE", `/rounds/${latest.number}`)],
      [0.5, remove],
    ])();
  }
}
