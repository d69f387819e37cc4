// A browser may refuse storage, and even throw when it is named. Nothing here throws.

/** `tab` lasts until the tab is closed. `browser` is shared by the site's tabs, and stays. */
export type Scope = "tab" | "browser";

const fallback = new Map<string, unknown>();

const VISIT = "rookery:visit";
/** What belongs to the device and not to whoever is using it. */
const OF_THE_DEVICE = /^rookery:\w+:(language|sound|member:)/;

/** During a member's visit to a shared device, nothing of hers outlasts the tab. */
function storageOf(scope: Scope, key: string): Storage {
  const isHers = sessionStorage.getItem(VISIT) !== null && !OF_THE_DEVICE.test(key);
  return scope === "tab" || isHers ? sessionStorage : localStorage;
}

/** Ends the visit under way, with all that it has stored, and may start another. */
export function setVisit(isOn: boolean): void {
  try {
    const stored = sessionStorage.getItem(VISIT) === null ? [] : Object.keys(sessionStorage);
    for (const key of stored) {
      if (key.startsWith("rookery:") && !OF_THE_DEVICE.test(key)) sessionStorage.removeItem(key);
    }
    if (isOn) sessionStorage.setItem(VISIT, "true");
  } catch {
    // Storage is blocked, so nothing outlasts the tab anyway.
  }
}

export function readStorage<Value>(scope: Scope, name: string): Value | null {
  const key = `rookery:${scope}:${name}`;
  if (fallback.has(key)) return fallback.get(key) as Value | null;
  try {
    const text = storageOf(scope, key).getItem(key);
    if (text) return JSON.parse(text);
  } catch {
    // Storage is blocked, so the value may be in the history entry.
  }
  return history.state?.[key] ?? null;
}

/** `null` removes the value. Returns false if storage is blocked. */
export function writeStorage(scope: Scope, name: string, value: unknown): boolean {
  const key = `rookery:${scope}:${name}`;
  try {
    if (value === null) storageOf(scope, key).removeItem(key);
    else storageOf(scope, key).setItem(key, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, value);
    writeToHistory(key, value);
    return false;
  }
}

/** The history entry survives a reload where storage is blocked. The page's own state stays. */
function writeToHistory(key: string, value: unknown): void {
  const state = history.state ?? {};
  try {
    if (state.constructor === Object) history.replaceState({ ...state, [key]: value }, "");
  } catch {
    // The value then lasts as long as the page.
  }
}

/** The rest of each name in the `browser` scope that starts with `prefix`. */
export function storedNames(prefix: string): string[] {
  const start = `rookery:browser:${prefix}`;
  try {
    return Object.keys(storageOf("browser", start))
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}
