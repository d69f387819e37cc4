import { html } from "lit";
import { showJob } from "./layout.ts";

/** Only the list calls the server unasked: once, and only if the visitor scrolls to it. */
export function showTour(): void {
  showJob(
    "play",
    (words) => html`<rookery-game clock="10+5"></rookery-game>
    <h2>${words.puzzles}</h2>
    <rookery-puzzle src="/library/mate-in-one.pgn"></rookery-puzzle>
    <h2>${words.games}</h2>
    <rookery-games refresh="off"></rookery-games>`,
  );
}
