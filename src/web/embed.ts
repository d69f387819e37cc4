// The one script that a host page includes. It fetches the code of the elements that it finds.

import { importAgain } from "./base/import-again.ts";

// Adopted, since a strict Content Security Policy allows no `<style>`.
const sheet = new CSSStyleSheet();
sheet.replaceSync(ROOM_STYLES);
document.adoptedStyleSheets.push(sheet);

const missing = new Map(Object.entries(WIDGET_URLS));

/** A browser would find a module's imports one level at a time, with a round trip for each. */
function preload(url: string): void {
  const link = document.createElement("link");
  link.rel = "modulepreload";
  link.href = new URL(url, import.meta.url).href;
  // Unlike an import, a link does not inherit the nonce that a page's policy may ask for.
  link.nonce = document.querySelector<HTMLElement>("script[nonce]")?.nonce ?? "";
  document.head.append(link);
}

/** Fetches an element's code. Only an element inside a shadow root needs this called for it. */
export async function load(tag: string): Promise<void> {
  const urls = missing.get(tag);
  missing.delete(tag);
  if (!urls || customElements.get(tag)) return;
  urls.forEach(preload);
  await import(urls[0]).catch(() => importAgain(urls[0]));
}

function scan(): void {
  for (const tag of missing.keys()) {
    // Unlike a query, this collection is cached, which matters on a page that changes all the time.
    if (document.getElementsByTagName(tag).length > 0) load(tag);
  }
}

new MutationObserver(scan).observe(document, { childList: true, subtree: true });
scan();
