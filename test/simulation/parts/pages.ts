// Open pages, each with a socket: boards, events, members' homes and teachers' grids. One that is
// still open after a lull must show what a page would that was opened then.
import assert from "node:assert/strict";
import { withBoards, withUpdate } from "../../../src/client/tournament-updates.ts";
import { COLORS } from "../../../src/protocol/chess.ts";

const MOST_PAGES = 24;

const isOpen = ({ socket }) => socket?.readyState === WebSocket.OPEN;

function send(socket, message) {
  if (isOpen({ socket })) socket.send(JSON.stringify(message));
}

/** Each takes a message in, and says what its page shows. */
const KINDS = {
  board: {
    hear(page, { type, game, state, id, color }) {
      if (type === "ok" && id === "hello") page.color = color;
      if (type === "event") {
        assert.equal(state.seq, page.state.seq + 1, `${page.path} skipped or repeated an event`);
      }
      page.state = game ?? state ?? page.state;
    },
    shows: ({ state: { seq, fen, result, next } }) => ({ seq, fen, result, next }),
  },
  event: {
    hear(page, message, socket) {
      if (message.type === "tournament") page.state = message.tournament;
      else if (message.type === "opened") page.state = withBoards(page.state, message.boards);
      else if (message.type !== "result" && message.type !== "update") return;
      else if (message.seq === page.state.seq + 1) page.state = withUpdate(page.state, message);
      else send(socket, { type: "sync" });
    },
    shows: ({ state }) => JSON.parse(JSON.stringify(state)),
  },
  home: {
    hear(page, { type, home }) {
      if (type === "home") page.state = home;
    },
    shows: ({ state: { member, games, challenges, tournaments } }) => ({
      rating: member.rating.rating,
      games: games.map(({ id, status, moveBy }) => `${id} ${status} ${Boolean(moveBy)}`).sort(),
      challenges: Object.values(challenges).flatMap((list) =>
        list.filter(({ status }) => status === "pending").map(({ id }) => id),
      ),
      tournaments: tournaments.map(({ id, entry }) => ({ id, entry })),
    }),
  },
  grid: {
    hear(page, { type }) {
      if (type !== "changed") return;
      assert(page.isTeachers, `${page.path} let ${page.viewer.name} in`);
      page.changes++;
    },
  },
};

export class Pages {
  requests = [
    [3, "openBoard"],
    [1, "openEvent"],
    [2, "openHome"],
    [0.6, "openGrid"],
    [5, "moveBySocket"],
    [0.3, "closePage"],
  ];

  #pages = [];
  #moves = 0;
  /** No outbox carries news of what the owner deletes, so an open home may miss it. */
  #areHomesExcused = false;

  constructor(episode) {
    this.episode = episode;
    this.chance = episode.world.chance;
  }

  #open(kind) {
    this.#pages = this.#pages.filter(isOpen);
    return this.#pages.filter((page) => !kind || page.kind === kind);
  }

  async #connect(page) {
    const hear = (message, socket) => KINDS[page.kind].hear(page, message, socket);
    page.socket = await this.episode.client.connect(page.viewer, page.path, hear);
    const { token } = page.viewer;
    if (token) send(page.socket, { type: "hello", token, ...page.hello });
    return page;
  }

  async #add(page) {
    this.#pages.push(await this.#connect(page));
    if (this.#open().length > MOST_PAGES) this.closePage();
    return page;
  }

  closePage() {
    this.chance.pick(this.#open())?.socket.close();
  }

  /** For a server that has gone. It hears nothing of this. */
  closeAll() {
    for (const { socket } of this.#open())
      socket.readyState = socket.peer.readyState = WebSocket.CLOSED;
  }

  async openBoard() {
    const { players } = this.episode;
    const game = this.chance.pick(players.playable());
    if (!game) return await players.newGame();
    const seated = this.chance.percent(80) && players.playerAt(game, this.chance.pick(COLORS));
    const viewer = seated || players.watcherOf(game);
    const path = `/games/${game.id}/socket`;
    await this.#add({ kind: "board", viewer, path, game, hello: { id: "hello" } });
  }

  /** From what her page shows, which is all that a browser knows. */
  moveBySocket() {
    const boards = this.#open("board").filter(
      ({ color, state }) => color === state.turn && !state.result,
    );
    const page = this.chance.pick(boards);
    if (!page) return this.episode.players.play();
    const { seq, legalMoves } = page.state;
    send(page.socket, { type: "move", id: ++this.#moves, seq, move: this.chance.pick(legalMoves) });
    return this.episode.reach("moves by socket");
  }

  async openEvent() {
    const event = this.episode.organisers.someEvent();
    if (!event) return;
    const path = `/tournaments/${event.id}/socket`;
    const { socket } = await this.#add({ kind: "event", viewer: event.watcher, path });
    if (this.chance.percent(30)) send(socket, { type: "watch", boards: true });
  }

  /** Now and then, someone tries another member's. */
  async openHome() {
    const { present } = this.episode.club;
    const viewer = this.chance.pick(present);
    const { id } = this.chance.percent(90) ? viewer : this.chance.pick(present);
    await this.#add({ kind: "home", viewer, path: `/members/${id}/socket` });
  }

  excuseHomes() {
    this.#areHomesExcused = true;
  }

  async openGrid() {
    const { homework, club } = this.episode;
    const set = [...homework.sets.values()].at(-1);
    if (!set) return;
    const { teacher } = set.group;
    const viewer = this.chance.percent(60) ? teacher : this.chance.pick(club.present);
    const path = `/homework/${set.id}/socket`;
    await this.#add({ kind: "grid", viewer, path, isTeachers: viewer === teacher, changes: 0 });
  }

  /** Gives a check that each grid of this set that is open now has been told of a change since. */
  expectChange(set) {
    const grids = this.#open("grid").filter(
      ({ path, changes }) => path.includes(set) && changes > 0,
    );
    const before = grids.map(({ changes }) => changes);
    return () => {
      const missed = grids.some((page, index) => isOpen(page) && page.changes === before[index]);
      assert(!missed, `An open grid of ${set} was not told of an attempt`);
    };
  }

  async checkAtRest() {
    if (this.#areHomesExcused) for (const { socket } of this.#open("home")) socket.close();
    this.#areHomesExcused = false;
    const pages = this.#open().filter(({ state }) => state);
    // All first, since opening a page can bring others up to date.
    const shown = pages.map((page) => KINDS[page.kind].shows(page));
    const fresh = await Promise.all(pages.map((page) => this.#connect({ ...page, state: null })));
    await this.episode.world.sleep(0);
    for (const [index, page] of fresh.entries()) {
      if (!page.state) continue;
      const pair = [shown[index], KINDS[page.kind].shows(page)];
      assert.deepEqual(
        ...pair,
        `${page.path} is out of date\n${pair.map((each) => JSON.stringify(each)).join("\n")}`,
      );
      this.episode.reach("pages compared");
    }
    for (const { socket } of fresh) socket.close();
  }
}
