// "How the pieces move" and "how to win", drawn from the rules that the engine plays by.
import { html, nothing, type TemplateResult } from "lit";
import type { GameWords } from "#texts/game";
import { helpArea } from "#texts/help";
import { tablesOf } from "../../core/chess/engine/tables.ts";
import { describeRules, type PieceHelp, type ReachDiagram } from "../../core/chess/help.ts";
import type { RuleSet } from "../../core/chess/rules/rule-set.ts";
import {
  describePiece,
  describeWinning,
  kindName,
  type RuleWords,
} from "../../core/chess/rules-in-words.ts";
import type { BoardSize } from "../../core/chess/vocabulary.ts";
import type { Rules } from "../../protocol/rules.ts";
import { textsOf } from "../base/texts.ts";
import { diagram } from "../board/diagram.ts";
import { goalsOf } from "../board/position.ts";

const loadWords = textsOf(helpArea);

function capturesApart({ moves, captures }: ReachDiagram): boolean {
  return moves.join() !== captures.join();
}

function movesDiagram(size: BoardSize, letter: string, reach: ReachDiagram): TemplateResult {
  const hurdles = reach.hurdles.map((square) => [square, { color: "black", letter: "p" }]);
  const rings = capturesApart(reach) ? reach.captures : [];
  return diagram(
    size,
    { ...Object.fromEntries(hurdles), [reach.from]: { color: "white", letter } },
    { dots: reach.moves, shapes: rings.map((to) => ({ color: "red", from: to, to })) },
  );
}

function pieceFigure(piece: PieceHelp, rules: RuleSet, words: RuleWords): TemplateResult {
  const { letter, diagrams } = piece;
  const rings = diagrams.some(capturesApart) ? words.help.rings : nothing;
  return html`<li>
    <div class="stack">${diagrams.map((reach) => movesDiagram(rules, letter, reach))}</div>
    <p><b><bdi>${kindName(letter, rules, words)}</bdi></b> <span class="muted">${describePiece(piece, rules, words)} ${rings}</span></p>
  </li>`;
}

export async function helpView(document: Rules, game: GameWords): Promise<unknown> {
  const words = { ...game, help: await loadWords(game.locale) };
  const { rules } = tablesOf(document);
  const goals = goalsOf(document);
  const hasGoals = goals.white.length + goals.black.length > 0;
  const winning = html`<li class=${hasGoals ? "" : "plain"}>
    ${hasGoals ? diagram(rules, {}, { goals }) : nothing}
    <p><b>${words.help.howToWin}</b> <span class="muted">${describeWinning(rules, words).join(" ")}</span></p>
  </li>`;
  const unusualFirst = describeRules(document).pieces.toSorted(
    (one, other) => Number(one.usual) - Number(other.usual),
  );
  return html`<ul>${winning}${unusualFirst.map((piece) => pieceFigure(piece, rules, words))}</ul>`;
}
