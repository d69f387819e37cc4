import { html } from "lit";
import { embedCode, foldedEmbedCode, snippet } from "../snippet.ts";
import { showJob } from "./layout.ts";

const THEME = `:root {
  --rookery-accent: #7a3e9d;
  --rookery-on-accent: white;
  --rookery-dark-square: #a58bb8;
}`;

showJob(
  "embed",
  (words) => html`<p>${words.paste}</p>
    ${embedCode(words, "rookery-game", 'clock="10+5"')}

    <h2>${words.preview}</h2>
    <rookery-game clock="10+5"></rookery-game>

    <h2>${words.colours}</h2>
    <p>${words.coloursHint}</p>
    ${snippet(THEME, words)}

    <h2>${words.list}</h2>
    <p>${words.listHint}</p>
    <rookery-games refresh="off"></rookery-games>
    ${foldedEmbedCode(words, "rookery-games")}`,
);
