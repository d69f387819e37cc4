import type { GameSummary } from "./game.ts";
import type { Member } from "./members.ts";

export const GROUP_LIMITS = {
  groups: 200,
  /** Pupils and teachers of one group. */
  members: 200,
  groupsOfMember: 20,
} as const;

export const ROLES = ["pupil", "teacher"] as const;
export type Role = (typeof ROLES)[number];

export interface Group {
  id: string;
  name: string;
}

export interface GroupWithMembers extends Group {
  members: { member: Member; role: Role }[];
}

/** What goes on in a group now. */
export interface Lesson {
  /** Its pupils' unfinished games, newest first. */
  games: GameSummary[];
  /** The ids of the pupils whose own page is open, if that was asked. */
  present?: string[];
}
