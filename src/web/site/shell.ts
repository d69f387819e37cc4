import { html, nothing, render, type TemplateResult } from "lit";
import { type SiteWords, siteArea } from "#texts/site";
import { LANGUAGES, LOCALES, type Locale, parseLocale } from "../../text/locale.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { textsOf } from "../base/texts.ts";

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
    askedLocale() ?? [...stored, ...navigator.languages].map(parseLocale).find(Boolean) ?? "en"
  );
}

/** A link to another of the server's pages, which keeps the `?lang=` of this one. */
export function linkTo(path: string): string {
  const asked = askedLocale();
  return asked ? `${path}?lang=${asked}` : path;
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
  const languageButton = (locale: Locale): TemplateResult =>
    html`<button lang=${locale} aria-pressed=${locale === words.locale} @click=${() => choose(locale)}>${LANGUAGES[locale].name}</button>`;

  const showTitle = (): void => {
    document.title = `${isYourMove ? `● ${words.yourMove} · ` : ""}${page.title(words)} · Rookery`;
  };
  addEventListener("rookery-turn", (event) => {
    isYourMove = (event as CustomEvent<{ yours: boolean }>).detail.yours;
    showTitle();
  });

  const draw = (): void => {
    document.documentElement.lang = words.locale;
    document.documentElement.dir = LANGUAGES[words.locale].direction;
    showTitle();
    render(
      html`<header>
          <a class="brand" href=${linkTo("/")}><img src="/favicon.svg" alt="" width="28" height="28" />Rookery</a>
          <a href=${linkTo("/docs")}>${words.api}</a>
          ${page.locale ? nothing : html`<div class="languages" role="group" aria-label=${words.language}>${LOCALES.map(languageButton)}</div>`}
        </header>
        <main>${page.body(words)}</main>
        <footer><a href="/third-party-notices.txt">${words.notices}</a></footer>`,
      document.body,
    );
  };
  draw();
  return draw;
}
