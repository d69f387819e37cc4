import { html, nothing, type TemplateResult } from "lit";
import { type Answer, requestText } from "../../client/http.ts";
import type { Offer } from "../../protocol/game.ts";
import { parseMemberToken } from "../../protocol/members.ts";
import { savePgn } from "../base/download.ts";
import { button, onSubmit } from "../base/forms.ts";
import { type IconName, icon } from "../base/icons.ts";
import { qrCode } from "../base/qr-code.ts";
import { loadMoveReader } from "./board-state.ts";
import type { ViewContext } from "./controller.ts";
import { playLink } from "./links.ts";
import { isSoundOn } from "./sound.ts";

function linkField(caption: string, link: string): TemplateResult {
  return html`<label>
    <span class="caption">${caption}</span>
    <input class="input" part="input" dir="ltr" readonly .value=${link}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
  </label>`;
}

export function inviteView({ words, controller, game, inviteLink }: ViewContext): unknown {
  if (!inviteLink || game.status !== "waiting") return nothing;
  const copy = (): Promise<void> => controller.copy("invite", inviteLink, words.sendInvite);
  return html`<div class="notice stack" part="notice">
    ${linkField(words.sendInvite, inviteLink)}
    ${button(controller.copied === "invite" ? words.copied : words.copyInvite, copy, "primary")}
  </div>`;
}

export function deviceView(context: ViewContext): unknown {
  const { words, server, controller, connection, game } = context;
  const [token, secondToken] = connection.tokens;
  // A link has room for only one seat. A member has her own link, which opens far more than this game.
  if (!token || secondToken || parseMemberToken(token) || game.result) return nothing;
  const { showsDeviceLink } = controller;
  const link = playLink({ server, id: game.id, token }, words.locale);
  const copy = (): Promise<void> => controller.copy("device", link, words.otherDevice);
  const toggle = (): void => controller.change({ showsDeviceLink: !showsDeviceLink });
  const details = (): TemplateResult => html`<div class="notice stack">
    <div class="code">${qrCode(link, words.qrCode)}</div>
    ${linkField(words.deviceHint, link)}
    ${button(controller.copied === "device" ? words.copied : words.copy, copy)}
  </div>`;
  // Safari forgets a seat after a week without a visit, and such a game can take longer than that.
  const isLong = game.timeControl && "daysPerMove" in game.timeControl;
  return html`<div class="device" part="device">
    ${isLong && game.ply < 4 ? html`<p class="muted">${words.keepLinkHint}</p>` : nothing}
    <button class="tool" aria-expanded=${showsDeviceLink} @click=${toggle}>
      ${icon("device")}${isLong ? words.keepLink : words.otherDevice}
    </button>
    ${showsDeviceLink ? details() : nothing}
  </div>`;
}

export function typedMoveView({ words, connection, board, game }: ViewContext): unknown {
  if (game.status !== "active" || !connection.activeColor) return nothing;
  const submit = onSubmit(async (field, form) => {
    const text = field("move");
    const input = form.querySelector("input");
    if (!text || !input) return;
    // Emptied at once, so that the next move can be typed. A refused one comes back.
    input.value = "";
    if (!(await board.type(text))) input.value ||= text;
  });
  return html`<form class="row" @focusin=${loadMoveReader} @submit=${submit}>
    <input class="input" part="input" name="move" dir="ltr" aria-label=${words.typeMove}
      placeholder=${words.typeMove} maxlength="40" autocomplete="off" autocapitalize="off"
      autocorrect="off" spellcheck="false" enterkeyhint="send" />
    <button class="send" part="button">${words.move}</button>
  </form>`;
}

/** Where "New game" leads: to the form, to the exercise's start, or nowhere but for a player. */
export type Restart = "form" | "exercise" | null;

/** What a player can do besides moving. */
export function actionsView(context: ViewContext, restart: Restart): unknown {
  const { words, connection, game, go } = context;
  const isPlaying = connection.isSeated && !game.result;
  const buttons = isPlaying ? duringTheGame(context) : afterTheGame(context, restart);
  // Someone whose invite was cancelled has no seat, and nothing to watch either.
  const neverBegan = game.result && !(game.players.white && game.players.black);
  const cameToPlay = (connection.isSeated || neverBegan) && !game.tournament;
  const canRestart = !isPlaying && (restart || cameToPlay);
  const again = restart === "exercise" ? words.tryAgain : words.newGame;
  if (!buttons && !canRestart) return nothing;
  return html`<div class="actions">${buttons}${canRestart ? button(again, () => go(null)) : null}</div>`;
}

/** A button that keeps its place while it cannot be used, so that the others keep theirs. */
function action(label: string, isUsable: unknown, press: () => void, kind = ""): TemplateResult {
  return html`<button class=${kind} part="button" aria-disabled=${!isUsable}
    @click=${() => isUsable && press()}>${label}</button>`;
}

function duringTheGame({ words, controller, connection, board, game, go }: ViewContext): unknown {
  const { activeColor, colors } = connection;
  if (!activeColor) return null;
  const abort = async (): Promise<void> => {
    await controller.run(connection.send({ type: "abort" }));
    if (game.status === "waiting" && !controller.error) go(null);
  };
  if (game.status === "waiting") return button(words.cancelGame, abort);

  const isShared = colors.length > 1;
  const hasMoved = game.ply > (isShared || activeColor === board.start.turn ? 0 : 1);
  const offer = (type: Offer) => (): Promise<void> => controller.run(connection.offer(type));
  const confirm = (confirming: "resign" | "draw") => (): void => controller.change({ confirming });
  const claim = (): Promise<void> => controller.run(connection.send({ type: "claim" }));
  // A tournament's game is played out: it has no takeback, abort or rematch.
  const isCasual = !game.tournament;
  return [
    isCasual && !game.rated
      ? action(words.takeback, hasMoved && !game.offers.takeback, offer("takeback"))
      : null,
    game.claimable
      ? button(words.claim, claim, "primary")
      : action(words.draw, game.ply > 1 && !game.offers.draw, (isShared ? confirm : offer)("draw")),
    game.ply > 1 || !isCasual
      ? action(words.resign, true, confirm("resign"))
      : button(words.abort, abort),
  ];
}

function afterTheGame(context: ViewContext, restart: Restart): unknown {
  const { words, controller, connection, game, go } = context;
  const { next, players, offers } = game;
  if (next) return button(words.goToRematch, () => go(next), "primary");
  // A rematch would give the visitor the other side of an exercise.
  const isOpen = connection.activeColor && players.white && players.black && !game.tournament;
  if (!isOpen || restart === "exercise") return null;
  const rematch = (): Promise<void> => controller.run(connection.offer("rematch"));
  return action(words.rematch, !offers.rematch || connection.colors[1], rematch, "primary");
}

export function toolsView(context: ViewContext): TemplateResult {
  const { words, server, controller, game } = context;
  const tool = (name: IconName, label: string, press: () => void, on?: boolean): TemplateResult =>
    html`<button class="tool" aria-label=${label} title=${label} aria-pressed=${on ?? nothing}
      @click=${press}>${icon(name)}</button>`;
  const copy = (): Promise<void> =>
    controller.copy("link", playLink({ server, id: game.id }, words.locale), words.copyLink);
  return html`<div class="tools" part="tools">
    ${tool("flip", words.flip, () => controller.change({ flipped: !controller.flipped }))}
    ${tool(isSoundOn() ? "soundOn" : "soundOff", words.sound, () => controller.toggleSound(), isSoundOn())}
    ${tool(controller.copied === "link" ? "done" : "link", words.copyLink, copy)}
    ${tool("download", words.download, () => controller.run(downloadPgn(server, game.id)))}
    <span class="unseen" role="status">${controller.copied && words.copied}</span>
  </div>`;
}

/** A link to another origin cannot name its file, and on an error it would leave the game's page. */
async function downloadPgn(server: string, id: string): Answer<unknown> {
  const reply = await requestText(server, { path: `/v1/games/${id}/game.pgn` });
  if (reply.ok) savePgn(`rookery-${id}.pgn`, reply.value.text);
  return reply;
}
