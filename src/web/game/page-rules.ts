// The house rules that a page gives its element.
import { rulesKey } from "../../core/chess/rules/key.ts";
import type { Rules } from "../../protocol/rules.ts";
import { SECOND } from "../../protocol/time.ts";
import { importOnce } from "../base/on-demand.ts";

const parser = importOnce(() => import("../../core/chess/rules/parse-rules.ts"));

export interface PageRules {
  readonly rules?: Rules;
  /** The same for equal documents. It is empty where the page gives none. */
  readonly key: string;
  /** Why the rules that the page gives cannot be played. */
  readonly error?: "invalid-rules" | "unreachable";
}

export const NO_RULES: PageRules = { key: "" };

/** The document inside an element. Any other text there is a fallback, such as "Loading…". */
export function documentInside(element: Element): string | undefined {
  const script = element.querySelector('script[type="application/json"]');
  const text = (script ?? element).textContent.trim();
  return script || text.startsWith("{") ? text : undefined;
}

/** The cause is for the page's author. The visitor gets a plain sentence. */
function refuse(error: PageRules["error"], cause: string): PageRules {
  console.warn(`<rookery-game> cannot play its rules. ${cause}`);
  return { key: "refused", error };
}

/** `given` is the element's `rules`: an address or a document. It wins over the text `inside`. */
export async function pageRulesOf(
  given?: Rules | string | null,
  inside?: string,
): Promise<PageRules> {
  if (given) return await (typeof given === "string" ? fetchRules(given) : readRules(given));
  return inside === undefined ? NO_RULES : await readRules(inside);
}

async function readRules(document: Rules | string): Promise<PageRules> {
  const rules = (await parser()).parseRules(document);
  if (!rules.ok) return refuse("invalid-rules", rules.error.detail);
  return { rules: rules.value, key: rulesKey(rules.value) };
}

async function fetchRules(url: string): Promise<PageRules> {
  try {
    // Revalidated, so that an author who edits the file sees the change at once.
    const response = await fetch(url, {
      cache: "no-cache",
      signal: AbortSignal.timeout(30 * SECOND),
    });
    if (response.ok) return await readRules(await response.text());
    return refuse("invalid-rules", `${url} answers with status ${response.status}.`);
  } catch {
    const hint = "A file on another site needs CORS, and the page's connect-src must allow it.";
    return refuse("unreachable", `${url} cannot be fetched. ${hint}`);
  }
}
