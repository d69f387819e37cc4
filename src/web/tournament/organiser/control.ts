import type { OrganiserWords } from "#texts/organiser";
import type { RosterWords } from "#texts/roster";
import type { Answer } from "../../../client/http.ts";
import type { Organiser } from "../../../client/tournaments.ts";
import type { EnteredPlayer, PlayerSecret, Tournament } from "../../../protocol/tournament.ts";
import type { EventWords, Screen } from "../screen.ts";

export type ControlWords = EventWords & { organiser: OrganiserWords; roster: RosterWords };

/** What the organiser's views are given. */
export interface Control extends Screen<ControlWords> {
  readonly isSaving: boolean;
  /** Whether the board or the player with this key has its further choices open. */
  isOpen(key: string): boolean;
  toggle(key: string): void;
  /** Makes a call, and shows its refusal or else `done`. Resolves to whether it worked. */
  run(
    call: (organiser: Organiser) => Answer<Tournament | EnteredPlayer | PlayerSecret | undefined>,
    done?: string,
  ): Promise<boolean>;
  /** The same for a call that adds `entry`. Each try has the same `key`, so that it is added once. */
  add(
    entry: object,
    call: (organiser: Organiser, key: string) => Answer<Tournament | EnteredPlayer>,
    done?: string,
  ): Promise<boolean>;
}
