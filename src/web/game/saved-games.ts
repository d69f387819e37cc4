import type { Color } from "../../protocol/chess.ts";
import type { NewGame } from "../../protocol/requests.ts";
import { readStorage, storedNames, writeStorage } from "../base/storage.ts";

/** What this visitor holds for one game. Browsers have it stored in this shape. */
export interface Credentials {
  /** Two, for two people at one screen. */
  readonly tokens: readonly string[];
  /** The tokens came from different tabs, and no tab may take them all. */
  readonly apart?: boolean;
  /** An invite that the visitor was given and has not used. */
  readonly invite?: string;
  /** The token of a join that may have gone through without its answer arriving. */
  readonly joining?: string;
  /** The invite link that the visitor, who made the game, is to pass on. */
  readonly link?: string;
  /** What the visitor asked for, if "Anyone" led to this game. */
  readonly sought?: NewGame;
  /** The visitor sat down as a member, so her sign-in and not a token holds the seat. */
  readonly asMember?: boolean;
  /** The side that the one token plays. */
  readonly color?: Color;
  /** The game is known to have ended. Its tokens still serve a rematch. */
  readonly over?: boolean;
}

const NONE: Credentials = { tokens: [] };

export function isSeat({ tokens, asMember }: Credentials): boolean {
  return tokens.length > 0 || asMember === true;
}

/** Older records lack `apart`. A game with an invite is never for two at one screen. */
function isApart({ tokens, apart, link }: Credentials): boolean {
  return tokens.length > 1 && Boolean(apart || link);
}

/**
 * The credentials for one server. Each tab stores its own, so that two tabs can play each other.
 * Local storage has those of every tab, so that closing one loses nothing.
 */
export class CredentialStore {
  readonly #prefix: string;

  constructor(server: string) {
    this.#prefix = `seat:${server}/`;
  }

  at(id: string): Credentials {
    const shared = this.#inBrowser(id);
    return this.#inTab(id) ?? (isApart(shared) ? NONE : shared);
  }

  /** Whether any tab has taken a seat in this game. */
  holds(id: string): boolean {
    return [this.at(id), this.#inBrowser(id)].some(isSeat);
  }

  /** The tokens that a tab with none of its own has to choose from. */
  choices(id: string): readonly string[] {
    return this.at(id).tokens.length > 0 ? [] : this.#inBrowser(id).tokens;
  }

  /** The games with a seat of ours that are not known to have ended. */
  unfinished(): string[] {
    return storedNames(this.#prefix).filter((id) => this.holds(id) && !this.#inBrowser(id).over);
  }

  /** Whether the change will outlast this tab. */
  change(id: string, changes: Partial<Credentials>): boolean {
    const own = { ...this.at(id), ...changes };
    const shared = this.#inBrowser(id);
    const tokens = [...new Set([...shared.tokens, ...own.tokens])];
    const apart =
      isApart(shared) || tokens.length > Math.max(shared.tokens.length, own.tokens.length);
    writeStorage("tab", this.#prefix + id, own);
    return writeStorage("browser", this.#prefix + id, { ...own, tokens, apart });
  }

  /** Drops a token that the server has refused, so that a damaged link costs no seat. */
  discard(id: string, token: string): void {
    const without = (held: Credentials): Credentials => ({
      ...held,
      tokens: held.tokens.filter((each) => each !== token),
    });
    const own = without(this.at(id));
    writeStorage("browser", this.#prefix + id, without(this.#inBrowser(id)));
    writeStorage("tab", this.#prefix + id, own.tokens.length > 0 || own.invite ? own : null);
  }

  forget(id: string): void {
    writeStorage("tab", this.#prefix + id, null);
    writeStorage("browser", this.#prefix + id, null);
  }

  #inTab(id: string): Credentials | null {
    return readStorage<Credentials>("tab", this.#prefix + id);
  }

  #inBrowser(id: string): Credentials {
    return readStorage<Credentials>("browser", this.#prefix + id) ?? NONE;
  }
}
