// The club, as the server has written it into its own pages. A page of another site has none.
import { CLUB_ELEMENT, type Club, type ClubOnPage } from "../../protocol/club.ts";

/** Dispatched on `window` when the owner has changed it at the desk. */
export const CLUB_EVENT = "rookery-club";

export const club: Partial<ClubOnPage> = JSON.parse(
  document.getElementById(CLUB_ELEMENT)?.textContent || "{}",
);

export function changeClub({ name, language, color, logo, legalNotice, privacy }: Club): void {
  const hasLegalTexts = Boolean(legalNotice || privacy);
  Object.assign(club, { name, language, color, logo, hasLegalTexts });
  dispatchEvent(new Event(CLUB_EVENT));
}
