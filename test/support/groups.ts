import { asOwner } from "./history.ts";
import { newMember } from "./members.ts";

export const setRole = (group, member, role) =>
  asOwner("PUT", `/v1/groups/${group.id}/members/${member.id}`, { role });

/** A group with a `teacher`, and `pupils` of these names. */
export async function newGroup(name, ...pupilNames) {
  const group = (await asOwner("POST", "/v1/groups", { name })).body;
  const teacher = await newMember(`Teacher of ${name}`);
  await setRole(group, teacher, "teacher");
  const pupils = [];
  for (const each of pupilNames) pupils.push(await newMember(each, { group: group.id }));
  return { ...group, path: `/v1/groups/${group.id}`, teacher, pupils };
}

/** A set of one mate in one. */
export async function newHomework(group) {
  const puzzles = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ra8#';
  return (await asOwner("POST", `${group.path}/homework`, { title: "Mate", puzzles })).body;
}
