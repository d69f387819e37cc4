// Turns Web Push on and off for this browser. Only the server's own page can have its service worker.
import { Task } from "@lit/task";
import { css, html, nothing } from "lit";
import type { MemberClient } from "../../client/members.ts";
import type { NewSubscription } from "../../protocol/home.ts";
import { toBase64Url } from "../../text/base64.ts";
import { button } from "../base/forms.ts";
import { storedToken } from "../base/member-token.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { define } from "../base/widget.ts";
import { MemberElement, type MemberWords } from "../members/member-element.ts";

/** Whose news this browser's subscription brings. */
const SUBSCRIBER = "member:subscriber";

type State = "hidden" | "needsHomeScreen" | "unsupported" | "blocked" | "off" | "on" | "failed";

async function pushManager(): Promise<PushManager | undefined> {
  if (!("serviceWorker" in navigator && "PushManager" in window)) return undefined;
  await navigator.serviceWorker.register("/service-worker.js");
  return (await navigator.serviceWorker.ready).pushManager;
}

/** The server is told at each visit, since it forgets a subscription when her links are revoked. */
async function subscribe(manager: PushManager, client: MemberClient, lang: string): Promise<State> {
  const key = await client.pushKey();
  if (!key.ok) return key.error.code === "unauthorized" ? "hidden" : "failed";
  const old = await manager.getSubscription();
  // A server that was restored from a backup has new keys.
  const oldKey = old?.options.applicationServerKey;
  if (oldKey && toBase64Url(oldKey) !== key.value.publicKey) await old.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: key.value.publicKey };
  const subscription = (await manager.subscribe(options)).toJSON() as NewSubscription;
  return (await client.subscribe({ ...subscription, lang })).ok ? "on" : "failed";
}

class PushSwitch extends MemberElement {
  static override styles = [MemberElement.styles, css`.frame { margin-top: 1rem; }`];

  /** What she has just asked for. It counts once, so it is not among the task's arguments. */
  #wish: "keep" | "on" | "off" = "keep";
  readonly #state = new Task(this, {
    args: () => [this.client, this.locale],
    task: () => this.#settle().catch((): State => "failed"),
  });

  protected override render(): unknown {
    return (this.#state.value ?? "hidden") === "hidden" ? nothing : super.render();
  }

  protected override content({ push: words }: MemberWords): unknown {
    const state = this.#state.value;
    if (!state || state === "hidden") return nothing;
    const turn = async (wish: "on" | "off"): Promise<void> => {
      // Safari asks her only if this comes straight from her tap.
      if (wish === "on") await Notification.requestPermission();
      this.#wish = wish;
      await this.#state.run();
    };
    return html`<div class="stack">
      <h2 class="title">${words.title}</h2>
      <p class=${state === "failed" ? "error" : "muted"} role="status">${words[state]}</p>
      ${state === "on" ? button(words.turnOff, () => turn("off")) : nothing}
      ${state === "off" || state === "failed" ? button(words.turnOn, () => turn("on"), "primary") : nothing}
    </div>`;
  }

  async #settle(): Promise<State> {
    const { client, locale } = this;
    const wish = this.#wish;
    this.#wish = "keep";
    // On a shared device, her news would reach the next child.
    const member = storedToken(origin, "tab") ? undefined : this.member;
    const manager = await pushManager();
    const subscription = await manager?.getSubscription();
    const isHers = member && (readStorage("browser", SUBSCRIBER) ?? member.id) === member.id;
    const isWanted = wish === "on" || (wish === "keep" && subscription && isHers);
    if (subscription && !isWanted) {
      await subscription.unsubscribe();
      // The server would otherwise find out at its next push.
      if (isHers) await client.unsubscribe(subscription.endpoint);
    }
    if (!member) return "hidden";
    // Only Safari on an iPhone or iPad has `standalone`.
    if (!manager)
      return "standalone" in navigator && !navigator.standalone ? "needsHomeScreen" : "unsupported";
    if (Notification.permission === "denied") return "blocked";
    if (!isWanted || Notification.permission !== "granted") return "off";
    writeStorage("browser", SUBSCRIBER, member.id);
    return await subscribe(manager, client, locale);
  }
}

define("rookery-push-switch", PushSwitch);
