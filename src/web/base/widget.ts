import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  unsafeCSS,
} from "lit";
import type { Locale } from "../../text/locale.ts";
import type { Emit } from "../api.ts";
import { absorbSecondTaps } from "./double-tap.ts";
import { explainFieldFaults } from "./field-faults.ts";
import { directionOf, localeOf } from "./language.ts";
import type { Texts } from "./texts.ts";
import styles from "./widget.css";

function originOf(address: string): string | undefined {
  try {
    return /^http.*/.exec(new URL(address).origin)?.[0];
  } catch {
    return undefined;
  }
}

/** The base of every element. It has a server, a theme, a card, and words in the page's language. */
export abstract class Widget<Words> extends LitElement {
  static override properties: PropertyDeclarations = {
    server: {},
    loading: {},
    locale: { state: true },
    words: { state: true },
  };
  static override styles: CSSResultGroup = unsafeCSS(styles);

  declare server: string | null | undefined;
  /** `eager` calls the API at once, wherever the widget is. See `Viewport`. */
  declare loading: string | null | undefined;
  declare locale: Locale;
  /** Where its words come from, such as `textsOf(listArea, { game: gameArea })`. */
  protected abstract readonly texts: Texts<Words>;
  /** Null until they have loaded. */
  declare protected words: Words | null;
  readonly #languageWatch = new MutationObserver(() => this.#readLanguage());

  constructor() {
    super();
    this.locale = "en";
    this.words = null;
    // Vue reads a bare attribute as true only if the property already holds a boolean.
    for (const [name, { type }] of (this.constructor as typeof LitElement).elementProperties)
      if (type === Boolean) Reflect.set(this, name, false);
  }

  get serverUrl(): string {
    return originOf(this.server ?? "") ?? new URL(import.meta.url).origin;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    for (const root of [this, document]) {
      this.#languageWatch.observe(root, { attributeFilter: ["lang"], subtree: true });
    }
    this.#readLanguage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#languageWatch.disconnect();
  }

  /** Tells the host page. False if a listener cancelled the event. */
  readonly emit: Emit = (name, detail, cancelable = false) => {
    const options = { detail, cancelable, bubbles: true, composed: true };
    return this.dispatchEvent(new CustomEvent(name, options));
  };

  protected abstract content(words: Words): unknown;

  /** Shown until the words have loaded. */
  protected placeholder(): unknown {
    return null;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    absorbSecondTaps(root);
    explainFieldFaults(root);
    return root;
  }

  protected override update(changed: PropertyValues): void {
    if (changed.has("server") && this.server && !originOf(this.server)) {
      console.warn(
        `<${this.localName} server="${this.server}"> is ignored. It takes https://HOST.`,
      );
    }
    super.update(changed);
  }

  protected override render(): unknown {
    return html`<div class="frame"><div class="card ${this.words ? "" : "unready"}" part="card" lang=${this.locale} dir=${directionOf(this.locale)}>
      ${this.words ? this.content(this.words) : this.placeholder()}
    </div></div>`;
  }

  async #readLanguage(): Promise<void> {
    const locale = localeOf(this);
    this.locale = locale;
    const words = await this.texts(locale, async () => {
      // English serves while the download fails, if it can be had.
      const english = await this.texts("en");
      this.words ??= english;
    });
    if (locale === this.locale) this.words = words;
  }
}

/** A page can include the script twice, or from two deploys. The first definition stands. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
