import { html } from "lit";
import { showPage } from "./shell.ts";
import { foldedEmbedCode } from "./snippet.ts";

showPage({
  title: (words) => words.rules,
  body: (words) => html`<div class="hero"><h1>${words.rules}</h1></div>
    <rookery-rules></rookery-rules>
    ${foldedEmbedCode(words, "rookery-rules")}`,
});
