import { html } from "lit";
import { foldedEmbedCode } from "../snippet.ts";
import { showJob } from "./layout.ts";

const ROOK_MATE = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1";

showJob(
  "study",
  (words) => html`<h2>${words.annotated}</h2>
    <rookery-pgn ply="5" openable>
      1. e4 e5 2. Bc4 Nc6 3. Qh5 {${words.threat} [%cal Rh5f7,Rc4f7]} Nf6?? (3... g6) 4. Qxf7# 1-0
    </rookery-pgn>
    ${foldedEmbedCode(words, "rookery-pgn", 'src="/your-games.pgn"')}

    <h2>${words.puzzles}</h2>
    <rookery-puzzle library></rookery-puzzle>
    ${foldedEmbedCode(words, "rookery-puzzle", 'src="/your-puzzles.pgn"')}

    <h2>${words.exercise}</h2>
    <p>${words.exerciseHint}</p>
    <rookery-game exercise computer="8" fen=${ROOK_MATE}></rookery-game>
    ${foldedEmbedCode(words, "rookery-game", `exercise computer="8" fen="${ROOK_MATE}"`)}`,
);
