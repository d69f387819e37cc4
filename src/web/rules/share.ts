// The ways in which a document leaves the editor. A link has it in the fragment, so no server keeps it.
import type { Rules } from "../../protocol/rules.ts";
import type { Locale } from "../../text/locale.ts";

export function rulesLink(rules: Rules, server: string, locale: Locale): string {
  const query = locale === "en" ? "" : `?lang=${locale}`;
  return `${server}/rules${query}#${new URLSearchParams({ rules: JSON.stringify(rules) })}`;
}

/** The document in this page's address, as JSON text. It is taken out, so that later edits count. */
export function takeLinkedRules(): string | null {
  const text = new URLSearchParams(location.hash.slice(1)).get("rules");
  if (text !== null) history.replaceState(history.state, "", location.pathname + location.search);
  return text;
}

/** An exercise for one is shared as its `puzzle`, in PGN. */
export function snippetOf(rules: Rules, server: string, locale: Locale, puzzle?: string): string {
  const tag = puzzle ? "rookery-puzzle" : "rookery-game";
  // A name must not be able to close the script element, or to open a tag.
  const json = JSON.stringify(rules).replaceAll("<", "\\u003c");
  const text = puzzle?.trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return [
    `<script type="module" src="${server}/embed.js"></script>`,
    `<${tag}${locale === "en" ? "" : ` lang="${locale}"`}>`,
    text ?? `  <script type="application/json">${json}</script>`,
    `</${tag}>`,
  ].join("\n");
}
