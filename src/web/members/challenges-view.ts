import { html, type TemplateResult } from "lit";
import type { Answer } from "../../client/http.ts";
import type { MemberClient } from "../../client/members.ts";
import { COLORS, type Color, opposite } from "../../protocol/chess.ts";
import type { Challenge, ChallengeLists, Member } from "../../protocol/members.ts";
import { type Option, selectField } from "../base/fields.ts";
import { button, onSubmit } from "../base/forms.ts";
import { describeTimeControl, rulesName } from "../base/game-text.ts";
import { fill, joined } from "../base/language.ts";
import { matchFields, memberOptions, readMatch } from "./match-form.ts";
import type { MemberWords } from "./member-element.ts";

const DECLINED_SHOWN = 3;

export interface ChallengeContext {
  readonly words: MemberWords;
  readonly client: MemberClient;
  readonly lists: ChallengeLists;
  /** Those whom she can challenge. Null until she opens the form. */
  readonly opponents: readonly Member[] | null;
  readonly label: string | undefined;
  openForm(): void;
  /** Makes a call unless one is under way, and shows its refusal. */
  act(call: () => Answer<unknown>): void;
}

function terms(challenge: Challenge, own: Color, { game }: MemberWords): TemplateResult {
  const facts = [
    html`<bdi>${rulesName(challenge, game)}</bdi>`,
    html`<bdi>${describeTimeControl(challenge.timeControl, game)}</bdi>`,
    challenge.rated && game.rated,
    challenge.color !== "random" && game.youPlay[own],
  ];
  return html`<span class="muted">${joined(game.locale, facts)}</span>`;
}

function form({ words, client, opponents, label, act }: ChallengeContext): TemplateResult {
  const { game } = words;
  if (!opponents?.length) return html`<p class="muted">${words.noOpponents}</p>`;
  const sides: Option[] = [["random", game.random], ...Object.entries(game.colors)];
  const send = onSubmit((field) => {
    const color = COLORS.find((each) => each === field("color")) ?? "random";
    act(() => client.challenge({ ...readMatch(field), opponent: field("opponent"), color, label }));
  });
  return html`<form class="stack" part="form" @submit=${send}>
    <div class="fields">
      ${selectField("opponent", game.fields.opponent, memberOptions(opponents, words))}
      ${selectField("color", game.fields.side, sides)}
    </div>
    ${matchFields(game)}
    <button class="primary" part="button">${words.send}</button>
  </form>`;
}

export function challengesView(context: ChallengeContext): TemplateResult {
  const { words, client, lists, act } = context;
  const incoming = (challenge: Challenge): TemplateResult => html`<li class="wrap" part="challenge">
    <p class="grow">${fill(words.challengeFrom, { name: challenge.challenger.name ?? words.visitor })}<br />
      ${terms(challenge, opposite(challenge.seat), words)}</p>
    ${button(words.game.accept, () => act(() => client.acceptChallenge(challenge.id)), "primary")}
    ${button(words.game.decline, () => act(() => client.declineChallenge(challenge.id)))}
  </li>`;
  const outgoing = (challenge: Challenge): TemplateResult => html`<li class="wrap" part="challenge">
    <p class="grow">${fill(words.challengeTo, { name: challenge.opponent.name })}<br />
      ${terms(challenge, challenge.seat, words)}</p>
    ${button(words.game.withdraw, () => act(() => client.cancelChallenge(challenge.id)))}
  </li>`;
  const declined = lists.outgoing
    .filter(({ status }) => status === "declined")
    .slice(0, DECLINED_SHOWN);
  return html`<ul class="items">
      ${lists.incoming.map(incoming)} ${lists.outgoing.filter(({ status }) => status === "pending").map(outgoing)}
      ${declined.map(({ opponent: { name } }) => html`<li class="muted" part="challenge">${fill(words.declined, { name })}</li>`)}
    </ul>
    ${context.opponents ? form(context) : button(words.challenge, context.openForm)}`;
}
