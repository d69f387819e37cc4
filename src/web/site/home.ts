// The club's own page, once it has a name. Until then, the tour.
import { html, nothing } from "lit";
import type { SiteWords } from "#texts/site";
import { club } from "../base/club.ts";
import { showTour } from "./jobs/play.ts";
import { linkTo, paragraphs, showPage } from "./shell.ts";

function eventsView({ club: words }: SiteWords): unknown {
  if (!club.events?.length) return nothing;
  return html`<h2>${words.events}</h2>
    <ul class="events">${club.events.map(
      ({ id, name, status }) => html`<li><a href=${linkTo(`/tournaments/${id}`)}>
        <b><bdi>${name}</bdi></b> <small>${words.stages[status]}</small></a></li>`,
    )}</ul>`;
}

// The page is one request of the Worker, and the ranking a second. Nothing else calls unasked.
function clubView(words: SiteWords): unknown {
  return html`<div class="hero">
      ${club.logo ? html`<img class="logo" src=${club.logo} alt="" width="96" height="96" />` : nothing}
      <h1><bdi>${club.name}</bdi></h1>
    </div>
    <div class="about">${paragraphs(club.about)}</div>
    <p class="actions centred"><a class="primary" href=${linkTo("/me")}>${words.club.signIn}</a></p>
    ${eventsView(words)}
    <h2>${words.club.play}</h2>
    <rookery-game clock="10+5"></rookery-game>
    ${club.showsRanking ? html`<h2>${words.ranking}</h2><rookery-ranking></rookery-ranking>` : nothing}
    <h2>${words.puzzles}</h2>
    <rookery-puzzle src="/library/mate-in-two.pgn" daily></rookery-puzzle>`;
}

if (club.name) showPage({ title: () => "", body: clubView });
else showTour();
