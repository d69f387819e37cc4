import { html, nothing } from "lit";
import { club } from "../base/club.ts";
import { paragraphs, showPage } from "./shell.ts";

const section = (heading: string, text?: string): unknown =>
  text ? html`<h2>${heading}</h2>${paragraphs(text)}` : nothing;

showPage({
  title: (words) => words.club.legal,
  body: ({ club: words }) => html`<div class="about">
    <h1 class="unseen">${words.legal}</h1>
    ${section(words.legalNotice, club.legalNotice)} ${section(words.privacy, club.privacy)}
    ${club.hasLegalTexts ? nothing : html`<p>${words.noLegal}</p>`}
  </div>`,
});
