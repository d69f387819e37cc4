import { html } from "lit";
import { linkTo } from "../shell.ts";
import { snippet } from "../snippet.ts";
import { showJob } from "./layout.ts";

const NEW_GAME = `curl ${location.origin}/v1/games \\
  -H 'Content-Type: application/json' \\
  -d '{"white": {"name": "Ada"}, "black": {"name": "Omid"}}'`;
const BOT_CONFIG = `url: "${location.origin}/"\ntoken: "TOKEN"`;

showJob(
  "developers",
  (words) => html`<h2>${words.callApi}</h2>
    <div class="box">
      <p>${words.callApiHint}</p>
      ${snippet(NEW_GAME, words)}
      <div class="actions">
        <a class="primary" href=${linkTo("/docs")}>${words.reference}</a>
        <a href="/v1/openapi.json">OpenAPI</a>
      </div>
    </div>

    <h2>${words.connectBot}</h2>
    <div class="box">
      <ol class="steps">
        <li>${words.addBot}</li>
        <li>${words.openDoor}</li>
        <li>${words.configureBot}</li>
      </ol>
      ${snippet(BOT_CONFIG, words)}
      <div class="actions"><a href="${linkTo("/desk")}#members">${words.openDesk}</a></div>
    </div>`,
);
