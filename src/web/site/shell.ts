import { html, nothing, render, type TemplateResult } from "lit";
import { type SiteWords, siteArea } from "#texts/site";
import { LANGUAGES, LOCALES, type Locale, parseLocale } from "../../text/locale.ts";
import { CLUB_EVENT, club } from "../base/club.ts";
import { textOf } from "../base/forms.ts";
import { joined } from "../base/language.ts";
import { signInAt } from "../base/member-token.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { textsOf } from "../base/texts.ts";
import { wearClubLook } from "./club-look.ts";

const loadWords = textsOf(siteArea);

export interface Page {
  title(words: SiteWords): string;
  body(words: SiteWords): unknown;
  /** For a page that exists in one language. */
  readonly locale?: Locale;
}

const askedLocale = (): Locale | undefined =>
  parseLocale(new URLSearchParams(location.search).get("lang"));

function preferredLocale(): Locale {
  const stored = (["tab", "browser"] as const).map((scope) =>
    readStorage<string>(scope, "language"),
  );
  return (
    askedLocale() ??
    [...stored, club.language, ...navigator.languages].map(parseLocale).find(Boolean) ??
    "en"
  );
}

/** A link to another of the server's pages, which keeps the `?lang=` of this one. */
export function linkTo(path: string): string {
  const asked = askedLocale();
  return asked ? `${path}?lang=${asked}` : path;
}

/** The owner's plain text. An empty line parts two paragraphs. */
export function paragraphs(text = ""): unknown {
  return text.split(/\n\s*\n/).map((each) => each && html`<p dir="auto">${each}</p>`);
}

function languageMenu(words: SiteWords, choose: (locale: Locale) => void): TemplateResult {
  return html`<select aria-label=${words.language} @change=${(event: Event) => choose(textOf(event) as Locale)}>
    ${LOCALES.map((code) => html`<option value=${code} lang=${code} .selected=${code === words.locale}>${LANGUAGES[code].name}</option>`)}
  </select>`;
}

function footerView(words: SiteWords): TemplateResult {
  const link = (path: string, text: string): TemplateResult =>
    html`<a href=${linkTo(path)}>${text}</a>`;
  return html`<footer>
    ${club.hasLegalTexts ? link("/legal", words.club.legal) : nothing}
    ${club.name ? [link("/desk", words.desk), link("/tour", "Rookery")] : nothing}
    <a href="/third-party-notices.txt">${words.notices}</a>
  </footer>`;
}

/** Draws a page between the site's header and footer. Gives the function that redraws it. */
export async function showPage(page: Page): Promise<() => void> {
  // Some links do not carry the language, such as those of a widget in English.
  if (askedLocale()) writeStorage("tab", "language", askedLocale());
  let words = await loadWords(page.locale ?? preferredLocale());
  let isYourMove = false;

  const choose = async (locale: Locale): Promise<void> => {
    writeStorage("tab", "language", locale);
    writeStorage("browser", "language", locale);
    const url = new URL(location.href);
    url.searchParams.delete("lang");
    history.replaceState(history.state, "", url);
    words = await loadWords(locale);
    draw();
  };

  const showTitle = (): void => {
    const parts = [isYourMove && `● ${words.yourMove}`, page.title(words), club.name ?? "Rookery"];
    document.title = joined(words.locale, parts).join("");
  };
  addEventListener("rookery-turn", (event) => {
    isYourMove = (event as CustomEvent<{ yours: boolean }>).detail.yours;
    showTitle();
  });

  const draw = (): void => {
    document.documentElement.lang = words.locale;
    document.documentElement.dir = LANGUAGES[words.locale].direction;
    showTitle();
    wearClubLook();
    render(
      html`<header>
          <a class="brand" href=${linkTo("/")}><img src=${club.logo ?? "/favicon.svg"} alt="" width="28" height="28" /><bdi>${club.name ?? "Rookery"}</bdi></a>
          ${signInAt(origin) && location.pathname !== "/me" ? html`<a href=${linkTo("/me")}>${words.member}</a>` : nothing}
          ${club.name ? nothing : html`<a href=${linkTo("/docs")}>${words.api}</a>`}
          ${page.locale ? nothing : languageMenu(words, choose)}
        </header>
        <main>${page.body(words)}</main>
        ${footerView(words)}`,
      document.body,
    );
  };
  addEventListener(CLUB_EVENT, async () => {
    words = await loadWords(page.locale ?? preferredLocale());
    draw();
  });
  draw();
  return draw;
}
