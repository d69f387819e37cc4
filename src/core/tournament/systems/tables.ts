// Apart from `SystemRules`, since a browser works these out too and has no use for pairing.
import type { System, Tournament } from "../../../protocol/tournament.ts";
import { standings as arena } from "./arena.ts";
import { bracketOf, standings as knockout } from "./knockout.ts";
import { standings as ladder } from "./ladder.ts";
import { standings as roundRobin } from "./round-robin.ts";
import { standings as swiss } from "./swiss.ts";
import type { Results } from "./system.ts";

const STANDINGS = { swiss, "round-robin": roundRobin, knockout, arena, ladder };

/** What follows from the results. The standings have the best first, as if the event ended now. */
export function tablesOf(
  system: System,
  results: Results,
): Pick<Tournament, "standings" | "bracket"> {
  const standings = STANDINGS[system](results);
  return system === "knockout" ? { standings, bracket: bracketOf(results) } : { standings };
}
