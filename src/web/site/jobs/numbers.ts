import { html } from "lit";
import { onSubmit } from "../../base/forms.ts";
import { fill } from "../../base/language.ts";
import { foldedEmbedCode } from "../snippet.ts";
import { showJob } from "./layout.ts";

let sent = "";

const send = onSubmit((field) => {
  sent = `lucky=${field("lucky")}`;
  redraw();
});

const redraw = await showJob(
  "numbers",
  (words) => html`<div class="gallery">
    <div>
      <h2>${words.quiz}</h2>
      <rookery-quiz></rookery-quiz>
      ${foldedEmbedCode(words, "rookery-quiz")}
      <h2>${words.number}</h2>
      <form class="box" @submit=${send}>
        <rookery-number name="lucky" label=${words.numberLabel}></rookery-number>
        <button>${words.send}</button>
        <output>${sent && fill(words.sent, { value: sent })}</output>
      </form>
      ${foldedEmbedCode(words, "rookery-number", `name="lucky" label="${words.numberLabel}"`)}
    </div>
    <div>
      <h2>${words.slots}</h2>
      <rookery-slots reels="3,2"></rookery-slots>
      ${foldedEmbedCode(words, "rookery-slots", 'reels="3,2"')}
      <h2>${words.nickname}</h2>
      <rookery-nickname></rookery-nickname>
      ${foldedEmbedCode(words, "rookery-nickname")}
      <h2>${words.palindrome}</h2>
      <rookery-palindrome></rookery-palindrome>
      ${foldedEmbedCode(words, "rookery-palindrome")}
    </div>
  </div>`,
);
