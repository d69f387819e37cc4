/** Whom a door lets through, from the widest to the narrowest. Each includes those after it. */
export const ACCESS_LEVELS = ["anyone", "members", "owner"] as const;
export type AccessLevel = (typeof ACCESS_LEVELS)[number];

/** What the owner allows on the whole server. */
export interface Doors {
  startGames: AccessLevel;
  /** Whether the public may see members' names and their ranking. */
  publicMembers: boolean;
  /** Whether visitors may play the bots that are online. */
  publicBots: boolean;
}

/** What the owner allows under one label. */
export interface LabelDoors {
  label: string;
  addGames: AccessLevel;
  listUnlisted: AccessLevel;
  /** Whether strangers also see its unlisted imports and events' games. Left out of an answer if not. */
  listImports?: boolean;
}

/** Whether a door lets a caller through. `caller` is the narrowest audience that she belongs to. */
export function admits(door: AccessLevel, caller: AccessLevel): boolean {
  return ACCESS_LEVELS.indexOf(caller) >= ACCESS_LEVELS.indexOf(door);
}
