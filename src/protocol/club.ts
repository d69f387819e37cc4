import type { TournamentSummary } from "./tournament.ts";

export const CLUB_LIMITS = {
  /** In characters. */
  about: 4_000,
  legalNotice: 4_000,
  privacy: 30_000,
  /** Every page carries the logo, so that it costs no request. */
  logoBytes: 32 * 1024,
  events: 20,
} as const;

/** What the owner says of her club. All of it is public, and her words are plain text. */
export interface Club {
  /** Once it has one, the home page is the club's. */
  name: string | null;
  /** The language of its pages. With null, each visitor gets her browser's. */
  language: string | null;
  /** As `#rrggbb`. */
  color: string | null;
  /** A PNG, JPEG or WebP picture, as a `data:` URL in base64. */
  logo: string | null;
  about: string;
  legalNotice: string;
  privacy: string;
  /** The ids of the tournaments that the home page leads to. */
  events: string[];
}

/** What the server writes into each of its pages. The optional parts go only to the page that shows them. */
export interface ClubOnPage
  extends Pick<Club, "name" | "language" | "color" | "logo">,
    Partial<Pick<Club, "about" | "legalNotice" | "privacy">> {
  hasLegalTexts: boolean;
  events?: Pick<TournamentSummary, "id" | "name" | "status">[];
  showsRanking?: boolean;
}

/** The id of the `<script type="application/json">` that holds it. */
export const CLUB_ELEMENT = "rookery-club";

/** The size of the file in a `data:` URL. */
export function logoBytes(logo: string): number {
  return Math.floor((logo.replace(/^[^,]*,|=/g, "").length * 3) / 4);
}
