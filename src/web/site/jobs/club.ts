import { html } from "lit";
import { onSubmit } from "../../base/forms.ts";
import { linkTo } from "../shell.ts";
import { foldedEmbedCode } from "../snippet.ts";
import { showJob } from "./layout.ts";

let tournament = "";

// A player's link also has her secret, which must not reach the code that is shown.
const follow = onSubmit((field) => {
  tournament = /(?:tournaments\/|^)([\w-]+)\/?(?:[?#\s]|$)/.exec(field("link").trim())?.[1] ?? "ID";
  redraw();
});

const redraw = await showJob(
  "club",
  (words) => html`<div class="box">
      <ol class="steps">
        <li>${words.signIn}</li>
        <li>${words.addMembers}</li>
        <li>${words.makeTournament}</li>
      </ol>
      <div class="actions">
        <a class="primary" href="${linkTo("/desk")}#members">${words.openDesk}</a>
        <a href="${linkTo("/desk")}#tournaments">${words.runTournament}</a>
      </div>
    </div>

    <h2>${words.memberHeading}</h2>
    <rookery-member></rookery-member>
    ${foldedEmbedCode(words, "rookery-member")}

    <h2>${words.follow}</h2>
    <form class="box" @submit=${follow}>
      <label for="link">${words.tournamentLink}</label>
      <div class="actions">
        <input id="link" name="link" dir="ltr" required maxlength="500" autocomplete="off" />
        <button>${words.show}</button>
      </div>
    </form>
    ${tournament && html`<rookery-tournament tournament=${tournament}></rookery-tournament>`}
    ${foldedEmbedCode(words, "rookery-tournament", `tournament="${tournament || "ID"}"`)}

    <h2>${words.organiser}</h2>
    <p>${words.organiserHint}</p>
    ${foldedEmbedCode(words, "rookery-organiser", 'tournament="ID" token="TOKEN"')}

    <h2>${words.ranking}</h2>
    <rookery-ranking></rookery-ranking>
    ${foldedEmbedCode(words, "rookery-ranking")}`,
);
