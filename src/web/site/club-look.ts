import { club } from "../base/club.ts";

/** These keep text in the accent above WCAG's 4.5 to 1, on our pages and on their tinted boxes. */
const BRIGHTEST_ON_LIGHT = 0.12;
const DARKEST_ON_DARK = 0.36;

/** WCAG's relative luminance. */
function luminance(channels: number[]): number {
  const [red, green, blue] = channels.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Moves a `#rrggbb` towards black (0) or white (255), until it can be read. */
function shade(color: string, towards: number, isLegible: (luminance: number) => boolean): string {
  let channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  while (!isLegible(luminance(channels)))
    channels = channels.map((value) => value + (towards - value) / 20);
  return `rgb(${channels.map(Math.round).join(" ")})`;
}

/** Gives the page the club's colour, and its tab the logo. */
export function wearClubLook(): void {
  const { color, logo } = club;
  const { style } = document.documentElement;
  style.setProperty(
    "--club-on-light",
    color ? shade(color, 0, (value) => value <= BRIGHTEST_ON_LIGHT) : "",
  );
  style.setProperty(
    "--club-on-dark",
    color ? shade(color, 255, (value) => value >= DARKEST_ON_DARK) : "",
  );
  document.querySelector('link[rel="icon"]')?.setAttribute("href", logo ?? "/favicon.svg");
}
