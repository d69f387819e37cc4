// The one script that a host page includes. It fetches the code of the elements that it finds.

import { importAgain } from "./base/import-again.ts";

// Adopted, since a strict Content Security Policy allows no `<style>`.
const sheet = new CSSStyleSheet();
sheet.replaceSync(ROOM_STYLES);
document.adoptedStyleSheets.push(sheet);

const missing = new Map(Object.entries(WIDGET_URLS));

/** Fetches an element's code. Only an element inside a shadow root needs this called for it. */
export async function load(tag: string): Promise<void> {
  const url = missing.get(tag);
  if (!url) return;
  missing.delete(tag);
  if (!customElements.get(tag)) await import(url).catch(() => importAgain(url));
}

function scan(): void {
  for (const tag of missing.keys()) {
    // Unlike a query, this collection is cached, which matters on a page that changes all the time.
    if (document.getElementsByTagName(tag).length > 0) load(tag);
  }
}

new MutationObserver(scan).observe(document, { childList: true, subtree: true });
scan();
