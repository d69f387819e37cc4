// The members, who may see whose name, and their renaming, removal and erasure.
import assert from "node:assert/strict";
import { OWNER, type Viewer } from "../client.ts";
import { objectAt } from "../objects.ts";

/** Each member's name has her number in it, so that it is found in any text. A nickname is in capitals. */
const NAME = /[Zz]q(\d+)x/g;

class Member {
  id = null;
  token = null;
  /** Those whom the owner has put in one event with her, or with a pupil of hers. */
  wasShown = [];
  isLeaving = false;
  /** The server has begun to erase her, so it must finish by itself. */
  isBeingErased = false;
  /** From now on, her name must be nowhere. */
  isErased = false;

  /** `roles` has her role in each of her groups, by its id. */
  constructor(number, roles) {
    this.name = `Zq${number}x`;
    this.roles = roles;
    this.isPupil = Object.values(roles).includes("pupil");
    this.isTeacher = Object.values(roles).includes("teacher");
  }

  /** The manual's rule. */
  sees(other) {
    if (!this.isPupil && !other.isPupil) return true;
    return Object.keys(this.roles).some((group) => group in other.roles);
  }
}

export class Club {
  requests = [
    [0.25, "rename"],
    [0.25, "remove"],
  ];

  /** By number. */
  members = [];
  /** Each has an `id` and a `teacher`. */
  groups = [];

  constructor(episode) {
    this.episode = episode;
    this.client = episode.client;
    this.chance = episode.world.chance;
  }

  /** Those who have a token, and are staying. */
  get present() {
    return this.members.filter(({ token, isLeaving }) => token && !isLeaving);
  }

  find(id) {
    return this.members.find((member) => member.id && member.id === id);
  }

  pupilsOf({ id }) {
    return this.present.filter(({ roles }) => roles[id] === "pupil");
  }

  /** Two members who see each other. */
  pickPair() {
    const one = this.chance.pick(this.present);
    const others = this.present.filter((other) => other !== one && one.sees(other));
    return others.length > 0 ? [one, this.chance.pick(others)] : this.pickPair();
  }

  /** Two classes with a teacher each, a pupil who is in both, and members in no group. */
  async found() {
    const { client } = this;
    this.isPublic = this.chance.percent(30);
    await client.ask(OWNER, "PUT", "/doors", { publicMembers: this.isPublic });
    for (const name of ["4a", "4b"]) {
      const { id } = (await client.ask(OWNER, "POST", "/groups", { name })).body;
      const teacher = await this.#addToGroups({ [id]: "teacher" });
      this.groups.push({ id, teacher });
      for (const _ of [1, 2, 3]) await this.#add(this.groups.at(-1));
    }
    await this.#addToGroups(Object.fromEntries(this.groups.map(({ id }) => [id, "pupil"])));
    for (const _ of [1, 2, 3]) await this.#add();
  }

  newMember(roles = {}) {
    this.members.push(new Member(this.members.length, roles));
    return this.members.at(-1);
  }

  async #add(group, member = this.newMember(group && { [group.id]: "pupil" })) {
    const body = { name: member.name, group: group?.id };
    const added = await this.client.ask(group?.teacher ?? OWNER, "POST", "/members", body);
    if (added.ok) Object.assign(member, { id: added.body.member.id, token: added.body.token });
    return member;
  }

  async #addToGroups(roles) {
    const member = await this.#add(undefined, this.newMember(roles));
    for (const [group, role] of Object.entries(roles)) {
      await this.client.ask(OWNER, "PUT", `/groups/${group}/members/${member.id}`, { role });
    }
    return member;
  }

  /** An event shows its players to each other, and to their teachers. */
  introduce(players) {
    const teachers = this.groups
      .filter(({ id }) => players.some(({ roles }) => roles[id] === "pupil"))
      .map(({ teacher }) => teacher);
    for (const { wasShown } of [...players, ...teachers])
      wasShown.push(...players.map(({ id }) => id));
  }

  checkNames(viewer: Viewer, text, where) {
    if (this.episode.world.isDoomed) return;
    for (const [, number] of text.matchAll(NAME)) {
      const member = this.members[number];
      assert(!member.isErased, `${where} showed ${member.name}, who has been erased`);
      const maySee =
        viewer === OWNER ||
        viewer.wasShown?.includes(member.id) ||
        (this.isPublic && !member.isPupil) ||
        viewer.sees?.(member);
      assert(maySee, `${where} showed ${member.name} to ${viewer.name ?? "a stranger"}`);
    }
  }

  async rename() {
    const member = this.chance.pick(this.present);
    const name = `${member.name} ${this.chance.pick(["Roe", "Doe", "Poe"])}`;
    await this.client.ask(OWNER, "PUT", `/members/${member.id}`, { name });
  }

  /** Mostly with erasure, and now and then again for one who has left. A newcomer takes her place. */
  async remove() {
    const { chance, episode } = this;
    const leavers = this.members.filter(({ isLeaving, isErased }) => isLeaving && !isErased);
    const member = chance.pick([
      ...leavers,
      ...leavers,
      ...this.present.filter((each) => !each.isTeacher),
    ]);
    const erase = chance.percent(80);
    const group = this.groups.find(({ id }) => id in member.roles);
    if (!member.isLeaving && !(await this.#add(group)).token) return;
    Object.assign(member, { isLeaving: true, wasOnlyRemoved: member.wasOnlyRemoved || !erase });
    episode.pages.excuseHomes();
    const { ok } = await this.client.ask(OWNER, "DELETE", `/members/${member.id}?erase=${erase}`);
    member.isBeingErased ||= ok && erase;
  }

  /** A backup may catch an erasure halfway. One that had not been answered is asked for again. */
  forgetErasures() {
    for (const member of this.members) member.wasOnlyRemoved ||= member.isLeaving;
  }

  async checkAtRest() {
    const removed = await this.episode.world.rows("SELECT id FROM removed_members");
    const due = removed
      .map(({ id }) => this.find(id))
      .filter((each) => !each.isErased && (each.isBeingErased || !each.wasOnlyRemoved));
    for (const member of due) {
      member.isErased = true;
      this.episode.reach("erasures");
    }
    if (due.length > 0) await this.#checkStorage();
  }

  checkEnd() {
    return this.#checkStorage();
  }

  async #checkStorage() {
    const { episode } = this;
    const { world } = episode;
    const tables = await world.rows(
      "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf_*'",
    );
    for (const { name } of tables) {
      const rows = await world.rows(`SELECT * FROM "${name}"`);
      for (const row of rows)
        this.checkNames(OWNER, JSON.stringify(row), `${name} ${row.id ?? ""}`);
    }
    // A room keeps its log as it was until it deletes itself, and shows only the latest name.
    for (const [id, { binding }] of episode.objects) {
      if (binding === "ROOMS") continue;
      this.checkNames(OWNER, await objectAt(episode, binding, id).dump(), `${binding} ${id}`);
    }
  }
}
