// The club, as the server has written it into its own pages. A page of another site has none.
import { CLUB_ELEMENT, type ClubOnPage } from "../../protocol/club.ts";

/** Dispatched on `window` when the owner has changed it at the desk. */
export const CLUB_EVENT = "rookery-club";

export const club: Partial<ClubOnPage> = JSON.parse(
  document.getElementById(CLUB_ELEMENT)?.textContent || "{}",
);

export function changeClub(changes: Partial<ClubOnPage>): void {
  Object.assign(club, changes);
  dispatchEvent(new Event(CLUB_EVENT));
}
