import { html } from "lit";
import "./push-switch.ts";
import { showPage } from "./shell.ts";

showPage({
  title: (words) => words.member,
  body: (words) => html`<h1 class="compact">${words.member}</h1>
    <rookery-member></rookery-member>
    <rookery-push-switch></rookery-push-switch>
    <h2>${words.ranking}</h2>
    <rookery-ranking></rookery-ranking>`,
});
