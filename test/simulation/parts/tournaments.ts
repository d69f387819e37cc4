// Organisers run events of every system, and their players queue and challenge.
import { BOARD_RESULTS, SYSTEMS } from "../../../src/protocol/tournament.ts";
import { checkTournaments } from "../audits/tournaments.ts";
import { OWNER } from "../client.ts";
import { LISTINGS, TIME_CONTROLS } from "./games.ts";

/** How many go on side by side. */
const AT_ONCE = 2;

export class Tournaments {
  requests = [[9, "organise"]];

  /** Those whose making was answered. */
  #events = [];

  constructor(episode) {
    this.episode = episode;
    this.client = episode.client;
    this.chance = episode.world.chance;
  }

  someEvent() {
    const events = this.#events.filter(({ id }) => this.episode.tournaments.has(id));
    return this.chance.pick(events.slice(-AT_ONCE));
  }

  /** A teacher's for her class, or the owner's for those in no class, or for anyone. */
  #whoPlays() {
    const { club } = this.episode;
    const group = this.chance.pick(club.groups);
    return this.chance.weighted([
      [
        5,
        { maker: group.teacher, group: group.id, invited: club.pupilsOf(group), entriesOpen: true },
      ],
      [
        4,
        {
          maker: OWNER,
          invited: club.present.filter(({ isPupil }) => !isPupil),
          entriesOpen: true,
        },
      ],
      [1, { maker: OWNER, invited: club.present }],
    ]);
  }

  async #create() {
    const { chance, episode } = this;
    const { maker, invited, ...access } = this.#whoPlays();
    const members = chance.several(Math.min(2 + chance.below(3), invited.length), invited);
    if (!access.entriesOpen) episode.club.introduce(members);
    // In turn, so that a short run has a Swiss, and an episode has them all.
    const system = SYSTEMS[this.#events.length % SYSTEMS.length];
    const created = await this.client.ask(maker, "POST", "/tournaments", {
      ...{ name: "Friday", system, ...access, ...chance.pick(LISTINGS) },
      ...(system === "arena" && { minutes: chance.pick([2, 60, 1440]) }),
      ...(system === "ladder" && { reach: 2, challengeDays: 1 }),
      ...(["swiss", "round-robin"].includes(system) && { roundCount: 3 }),
      online: system === "arena" || chance.percent(85),
      rated: chance.percent(70),
      timeControl: chance.pick(TIME_CONTROLS),
      players: [...members.map(({ id }) => ({ member: id })), { name: "Lina" }, { name: "Bo" }],
    });
    if (!created.ok) return;
    const { tournament, organiser, players } = created.body;
    const { id } = tournament;
    // An event's link shows all who are in it, or who come later.
    const watcher = {
      wasShown: (access.entriesOpen ? invited : members).map((member) => member.id),
    };
    const viewerOf = ({ token }) => ({ ...watcher, token });
    await episode.players.keep(players, watcher.wasShown);
    episode.reach(`${system} events`);
    this.#events.push({
      ...{ id, watcher, witness: episode.tournamentWitness(id), organiser: viewerOf(organiser) },
      players: players.map((secret, index) => members[index] ?? viewerOf(secret)),
      latecomers: access.entriesOpen ? invited.filter((each) => !members.includes(each)) : [],
    });
  }

  async organise() {
    const { chance } = this;
    const event = this.someEvent();
    const isDone = event?.witness.view.status === "over" || event?.witness.isDeleted;
    if (!event || chance.percent(isDone ? 40 : 1)) return await this.#create();
    const { view } = event.witness;
    const ask = (method, path, body, who = event.organiser) =>
      this.client.ask(who, method, `/tournaments/${event.id}${path}`, body);
    const own = { arena: this.#inArena, ladder: this.#onLadder }[view.system] ?? this.#inRounds;
    const latecomer = chance.pick(event.latecomers);
    await chance.weighted([
      [85, () => own.call(this, event, ask)],
      [10, () => ask("GET", "")],
      [latecomer ? 3 : 0, () => ask("PUT", "/entry", undefined, latecomer)],
      [0.4, () => this.#delete(event)],
    ])();
  }

  #delete({ id, witness }) {
    witness.isDeleted = true;
    this.episode.pages.excuseHomes();
    return this.client.ask(OWNER, "DELETE", `/tournaments/${id}`);
  }

  /** A player acts for herself, and the organiser for one who came late. */
  #player({ players, organiser }, id) {
    return players[id - 1] ?? organiser;
  }

  #inRounds({ witness: { view } }, ask) {
    const { chance } = this;
    const { rounds, system } = view;
    const latest = rounds.at(-1);
    if (!latest || (latest.boards.every(({ result }) => result) && chance.percent(70))) {
      return ask("PUT", `/rounds/${rounds.length + 1}`, {});
    }
    const round = chance.percent(80) ? latest : chance.pick(rounds);
    const { board, black } = chance.pick(round.boards);
    const atBoard = `/rounds/${round.number}/boards/${board}`;
    const isCup = system === "knockout";
    return chance.weighted([
      [35, () => ask("PUT", atBoard, { result: chance.pick(BOARD_RESULTS) })],
      [isCup ? 15 : 0, () => ask("PUT", atBoard, { result: chance.pick(["1/2-1/2", "1-0"]) })],
      [
        isCup ? 10 : 0,
        () => ask("PUT", `${atBoard}/winner`, { player: chance.pick([black, black, null]) }),
      ],
      [20, () => ask("GET", "")],
      [10, () => ask("PUT", `/rounds/${latest.number}`, {})],
      [6, () => ask("DELETE", `${atBoard}/result`)],
      [6, () => ask("PUT", `${atBoard}/pairing`, { white: black })],
      [6, () => ask("DELETE", `/rounds/${latest.number}`)],
    ])();
  }

  /** What an arena and a ladder have in common. */
  #corrections({ view }, ask) {
    const { chance } = this;
    const board = chance.pick(view.games.slice(-5))?.board;
    return [
      [board ? 20 : 0, () => ask("PUT", `/games/${board}`, { result: chance.pick(BOARD_RESULTS) })],
      [board ? 3 : 0, () => ask("DELETE", `/games/${board}`)],
      [1, () => ask("POST", "/end")],
    ];
  }

  #inArena(event, ask) {
    const { chance } = this;
    const { players, status } = event.witness.view;
    if (status === "waiting" && chance.percent(60)) return ask("POST", "/start");
    const queue = (method, { id }) =>
      ask(method, `/players/${id}/ready`, undefined, this.#player(event, id));
    return chance.weighted([
      [60, () => Promise.all(chance.several(2, players).map((each) => queue("PUT", each)))],
      [6, () => queue("DELETE", chance.pick(players))],
      ...this.#corrections(event.witness, ask),
    ])();
  }

  #onLadder(event, ask) {
    const { chance } = this;
    const { standings, challenges } = event.witness.view;
    const place = 1 + chance.below(standings.length - 1);
    const from = standings[place].player;
    const to = standings[Math.max(0, place - 1 - chance.below(3))].player;
    const open = chance.pick(challenges);
    const as = (id) => this.#player(event, id);
    const played = { white: from, black: to, result: chance.pick(BOARD_RESULTS.slice(0, 3)) };
    const record = async (key) => {
      // The second is the repeat of a client that has heard nothing.
      const answers = await Promise.all(
        [1, 2].map(() => ask("POST", "/games", { ...played, key })),
      );
      if (answers.some(({ ok }) => ok)) event.witness.recorded.push(key);
    };
    return chance.weighted([
      [30, () => ask("POST", "/challenges", { from, to }, as(from))],
      [open ? 25 : 0, () => ask("POST", `/challenges/${open.id}/accept`, undefined, as(open.to))],
      [open ? 4 : 0, () => ask("DELETE", `/challenges/${open.id}`, undefined, as(open.from))],
      [15, () => record(`step-${this.episode.world.steps}`)],
      ...this.#corrections(event.witness, ask),
    ])();
  }

  checkEnd() {
    return checkTournaments(this.episode);
  }
}
