import { readStorage, writeStorage } from "../base/storage.ts";

/** The attributes that say what kind of game an element is for. */
const KIND = ["fen", "variant", "clock", "computer", "color", "label"];
/** Query parameters that do not make a page another page. */
const INCIDENTAL = /^(lang|utm_.*|fbclid|gclid)$/;

/** Which game an element was showing, so that a reload returns to it. */
export class Bookmark {
  /** The element's `game` attribute, as the page first gave it. */
  readonly given: string;
  readonly #element: string;
  readonly #kind: string;

  /** `rulesKey` stands for the page's house rules, which can change while their address stays. */
  constructor(element: Element, server: string, given: string, rulesKey = "") {
    const root = element.getRootNode() as ParentNode;
    const place = element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
    this.given = given;
    this.#element = `${place}:${server}/${given}`;
    this.#kind = JSON.stringify(KIND.map((name) => element.getAttribute(name))) + rulesKey;
    this.#adoptOlder();
  }

  get id(): string | null {
    return readStorage<string>("tab", this.#key()) ?? readStorage<string>("browser", this.#key());
  }

  set id(id: string | null) {
    writeStorage("tab", this.#key(), id);
    writeStorage("browser", this.#key(), id);
  }

  /** A game that the visitor has picked and has no seat in. Only this tab returns to it. */
  get watched(): string | null {
    return readStorage<string>("tab", `watched:${this.#key()}`);
  }

  set watched(id: string | null) {
    writeStorage("tab", `watched:${this.#key()}`, id);
  }

  /** A finished game is still there after a reload, but not on the next visit. */
  expire(id: string): void {
    if (readStorage("browser", this.#key()) !== id) return;
    writeStorage("tab", this.#key(), id);
    writeStorage("browser", this.#key(), null);
  }

  #key(): string {
    const query = [...new URLSearchParams(location.search)]
      .filter(([name]) => !INCIDENTAL.test(name))
      .sort();
    return `page:${location.pathname}?${new URLSearchParams(query)}:${this.#element}:${this.#kind}`;
  }

  /** Older bookmarks name only the path. The first element that finds one takes it over. */
  #adoptOlder(): void {
    const key = `game:${location.pathname}:${this.#element}`;
    for (const scope of ["tab", "browser"] as const) {
      const id = readStorage<string>(scope, key);
      if (!id) continue;
      writeStorage(scope, this.#key(), id);
      writeStorage(scope, key, null);
    }
  }
}
