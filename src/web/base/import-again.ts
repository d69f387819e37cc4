// Chromium remembers that an import has failed, so each new try needs a new address.
const LONGEST_PAUSE = 300_000;

/** Calls `attempt` after longer and longer pauses, until it works. */
async function keepTrying<Module>(attempt: () => Promise<Module>, tries = 0): Promise<Module> {
  await new Promise((resume) => {
    setTimeout(resume, Math.min(1000 * 2 ** tries, LONGEST_PAUSE));
    addEventListener("online", resume, { once: true });
  });
  return attempt().catch(() => keepTrying(attempt, tries + 1));
}

function importFrom<Module>(url: string): Promise<Module> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ url);
}

/** The server maps this folder to /assets/. The files that this one imports get new addresses too. */
function inNewFolder(url: string): string {
  return url.replace(/\/assets\/(again\/\d+\/)?/, `/assets/again/${Date.now()}/`);
}

/** Tries a failed import of one of our files until it works. */
export function importAgain<Module>(url: string): Promise<Module> {
  return keepTrying(() => importFrom(inNewFolder(url)));
}

/**
 * The same for an `import()` in our code, where only the error knows the file's address. Safari's
 * does not name it, but Safari does not remember a failure either. The file is tried alone first,
 * so that it shares the code that is already running.
 */
export function importAfterFailure<Module>(
  error: Error,
  load: () => Promise<Module>,
): Promise<Module> {
  const url = /http\S+/.exec(error.message)?.[0];
  if (!url) return keepTrying(load);
  return keepTrying(() =>
    importFrom<Module>(`${url}?${Date.now()}`).catch(() => importFrom(inNewFolder(url))),
  );
}
