import { HOMEWORK } from "../homework/panel.ts";
import { BACKUP } from "./backup.ts";
import { CLUB } from "./club.ts";
import type { Section } from "./desk.ts";
import { DOORS } from "./doors.ts";
import { GAMES } from "./games.ts";
import { GROUPS } from "./groups.ts";
import { IMPORT } from "./import.ts";
import { MEMBERS } from "./members.ts";
import { QUIZ } from "./quiz.ts";
import { RESULTS } from "./results.ts";
import { TOURNAMENTS } from "./tournaments.ts";
import { WEBHOOKS } from "./webhooks.ts";

/** In the order of her jobs. The first opens with the desk. */
export const SECTIONS: readonly Section[] = [
  CLUB,
  MEMBERS,
  GROUPS,
  HOMEWORK,
  RESULTS,
  TOURNAMENTS,
  GAMES,
  IMPORT,
  DOORS,
  BACKUP,
  QUIZ,
  WEBHOOKS,
];
