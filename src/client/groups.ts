import type { Group, GroupWithMembers, Lesson, Role } from "../protocol/groups.ts";
import { ok } from "../protocol/result.ts";
import { type Answer, type Call, requestJson, requestText } from "./http.ts";

function pathOf(...parts: string[]): string {
  return ["/v1/groups", ...parts.map(encodeURIComponent)].join("/");
}

/** The calls about groups. Pupils are added by `MemberClient`, with a `group`. */
export class GroupClient {
  readonly #server: string;
  readonly #bearer: string;

  /** `bearer` is the owner key or a teacher's token. */
  constructor(server: string, bearer: string) {
    this.#server = server;
    this.#bearer = bearer;
  }

  /** All of them for the owner, and her own for a teacher. */
  list(): Answer<{ groups: Group[] }> {
    return this.#call({ path: pathOf() });
  }

  get(id: string): Answer<GroupWithMembers> {
    return this.#call({ path: pathOf(id) });
  }

  lesson(id: string, query: { present?: boolean } = {}): Answer<Lesson> {
    return this.#call({ path: pathOf(id, "lesson"), query });
  }

  rename(id: string, name: string): Answer<Group> {
    return this.#call({ method: "PUT", path: pathOf(id), json: { name }, repeatable: true });
  }

  takeOut(id: string, member: string): Answer<void> {
    return this.#delete({ path: pathOf(id, "members", member) });
  }

  // For the owner

  create(name: string): Answer<Group> {
    return this.#call({ method: "POST", path: pathOf(), json: { name } });
  }

  setRole(id: string, member: string, role: Role): Answer<GroupWithMembers> {
    const path = pathOf(id, "members", member);
    return this.#call({ method: "PUT", path, json: { role }, repeatable: true });
  }

  movePupils(id: string, to: string): Answer<GroupWithMembers> {
    return this.#call({ method: "POST", path: pathOf(id, "move"), json: { to }, repeatable: true });
  }

  /** `erase` removes and erases the pupils who are in no other group. */
  delete(id: string, query: { erase?: boolean } = {}): Answer<void> {
    return this.#delete({ path: pathOf(id), query });
  }

  #call<Value>(call: Call): Answer<Value> {
    return requestJson(this.#server, { ...call, bearer: this.#bearer });
  }

  async #delete(call: Call): Answer<void> {
    const options = { method: "DELETE", bearer: this.#bearer, repeatable: true } as const;
    const reply = await requestText(this.#server, { ...call, ...options });
    return reply.ok ? ok(undefined) : reply;
  }
}
