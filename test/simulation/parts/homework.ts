// Teachers set puzzles, and pupils try them. The grid has each answered attempt once, and no other.
import assert from "node:assert/strict";

const PUZZLES = ["6k1/5ppp/8/8/8/8/8/R3K3", "7k/6pp/8/8/8/8/8/R3K3"]
  .map((board) => `[FEN "${board} w - - 0 1"]\n\n1. Ra8# *\n`)
  .join("\n");
const SOLUTION = "a1a8";
const MISTAKES = ["a1a2", "a1b1", "e1e2"];

export class Homework {
  requests = [
    [0.15, "setHomework"],
    [3, "attempt"],
    [0.5, "readGrid"],
  ];

  /** By id. `cells` has, for each pupil and puzzle, the moves that were sent and that must count. */
  sets = new Map();

  constructor(episode) {
    this.episode = episode;
    this.client = episode.client;
    this.chance = episode.world.chance;
  }

  async setHomework() {
    const group = this.chance.pick(this.episode.club.groups);
    const homework = { title: "Mates", puzzles: PUZZLES };
    const set = await this.client.ask(
      group.teacher,
      "POST",
      `/groups/${group.id}/homework`,
      homework,
    );
    if (set.ok) this.sets.set(set.body.id, { id: set.body.id, group, cells: new Map() });
  }

  #cell({ cells }, member, puzzle) {
    const key = `${member} ${puzzle}`;
    if (!cells.has(key)) cells.set(key, { sent: new Set(), counted: new Set() });
    return cells.get(key);
  }

  /** Often two at once, as when a tablet comes online again. */
  async attempt() {
    const { chance } = this;
    const set = [...this.sets.values()].at(-1);
    if (!set) return await this.setHomework();
    const pupil = chance.pick(this.episode.club.pupilsOf(set.group));
    const puzzle = chance.below(2);
    const moves = chance.several(1 + chance.below(2), [...MISTAKES, SOLUTION]);
    await Promise.all(moves.map((move) => this.#send(set, pupil, puzzle, move)));
  }

  async #send(set, pupil, puzzle, move) {
    const { sent, counted } = this.#cell(set, pupil.id, puzzle);
    const checkGrids = !sent.has(move) && this.episode.pages.expectChange(set.id);
    sent.add(move);
    const path = `/homework/${set.id}/attempts`;
    const { ok, body } = await this.client.ask(pupil, "POST", path, { puzzle, moves: [move] });
    if (!ok || pupil.isLeaving) return;
    assert.equal(body.solved, move === SOLUTION, `${set.id} misjudged ${move}`);
    // A mistake after the solution does not count.
    if (move !== SOLUTION && sent.has(SOLUTION)) return;
    counted.add(move);
    this.episode.reach("homework attempts");
    if (checkGrids) checkGrids();
  }

  async readGrid(set = this.chance.pick([...this.sets.values()])) {
    if (!set) return await this.setHomework();
    const due = new Map([...set.cells].map(([key, { counted }]) => [key, [...counted]]));
    const pupils = this.episode.club.pupilsOf(set.group);
    const { ok, body } = await this.client.ask(
      set.group.teacher,
      "GET",
      `/homework/${set.id}/results`,
    );
    if (!ok) return;
    for (const { id, name } of pupils.filter(({ isLeaving }) => !isLeaving)) {
      const row = body.pupils.find(({ member }) => member === id);
      assert(row, `${set.id} has no row for ${name}`);
      for (const [puzzle, { solved, mistakes, wrong }] of row.puzzles.entries()) {
        const shown = [...wrong.flat(), ...(solved ? [SOLUTION] : [])];
        const { sent } = this.#cell(set, id, puzzle);
        const where = `${set.id}, for ${name}'s puzzle ${puzzle},`;
        assert.equal(new Set(wrong.flat()).size, mistakes, `${where} counts a mistake twice`);
        for (const move of shown) assert(sent.has(move), `${where} has ${move} unasked`);
        for (const move of due.get(`${id} ${puzzle}`) ?? []) {
          assert(shown.includes(move), `${where} lost ${move}`);
        }
      }
    }
  }

  async checkEnd() {
    for (const set of this.sets.values()) await this.readGrid(set);
  }
}
