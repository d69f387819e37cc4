import type { EditorWords } from "#texts/editor";
import type { GameWords } from "#texts/game";
import type { HelpWords } from "#texts/help";
import type { RulesError } from "../../core/chess/rules/errors.ts";
import { parseRules } from "../../core/chess/rules/parse-rules.ts";
import type { RuleSet } from "../../core/chess/rules/rule-set.ts";
import type { Color } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { type Changes, withDefaults } from "./draft.ts";
import type { Brush } from "./paint.ts";

const MAX_UNDO = 50;

export type Words = EditorWords & { readonly game: GameWords; readonly help: HelpWords };

export interface Play {
  readonly opponent: "computer" | "friend" | "nobody";
  /** New for each press of the button, so that the board does not return to an earlier game. */
  readonly elementId: string;
  /** The game's id, once there is one. */
  readonly game?: string | null;
}

/** What the user has picked. It is no part of the document. */
export interface Tools extends Brush {
  readonly step: "pieces" | "board" | "winning" | "share";
  /** The letter of the piece whose moves are shown. */
  readonly letter: string;
  readonly half: "moves" | "rightHalf";
  /** The piece that a click puts on the board, as in a FEN, or `-` for none. */
  readonly stamp: string;
  /** Whose goal squares a click changes. */
  readonly goalSide: Color;
  /** A hand-made start, which comes back when the shuffle is turned off. */
  readonly startBeforeShuffle?: string;
  /** Set while the rules are being played. */
  readonly play?: Play;
}

const FIRST_TOOLS: Tools = {
  step: "pieces",
  letter: "n",
  half: "moves",
  gait: "leap",
  purpose: "both",
  symmetry: "all",
  stamp: "P",
  goalSide: "white",
};

export interface EditorState {
  /** The document, and then its earlier versions. */
  readonly versions: readonly Rules[];
  readonly tools: Tools;
  /** The field whose keystrokes made the present version. */
  readonly typingIn?: string;
  /** A link or JSON text that was refused, which leaves the document as it was. */
  readonly refused?: { readonly text: string; readonly error: RulesError };
}

const storageKey = (): string => `rules:${location.pathname}`;

/** The state from before a reload. The tab's own copy comes first, so two tabs can hold two documents. */
export function storedState(first: Rules): EditorState {
  const key = storageKey();
  return {
    versions: readStorage("tab", key) ?? readStorage("browser", key) ?? [first],
    tools: { ...FIRST_TOOLS, ...readStorage<Tools>("tab", `${key}:tools`) },
  };
}

/** Reads and changes the state that the widget holds in a reactive property, and stores each change. */
export class Editor {
  readonly #host: { state: EditorState };

  constructor(host: { state: EditorState }) {
    this.#host = host;
  }

  get rules(): Rules {
    return this.#host.state.versions[0];
  }

  get set(): RuleSet {
    return withDefaults(this.rules);
  }

  get tools(): Tools {
    return this.#host.state.tools;
  }

  get refused(): EditorState["refused"] {
    return this.#host.state.refused;
  }

  /** Why the document cannot be played yet. */
  get error(): RulesError | undefined {
    const parsed = parseRules(this.rules);
    return parsed.ok ? undefined : parsed.error;
  }

  get canUndo(): boolean {
    return this.#host.state.versions.length > 1;
  }

  pick(changes: Partial<Tools>): void {
    const tools = { ...this.tools, ...changes };
    this.#host.state = { ...this.#host.state, tools, typingIn: undefined };
    writeStorage("tab", `${storageKey()}:tools`, tools);
  }

  change(changes: Changes): void {
    this.#replace({ ...this.rules, ...changes });
  }

  /** A run of keystrokes in one field is one step to undo. */
  type(field: string, changes: Changes): void {
    const { versions, typingIn } = this.#host.state;
    this.#save(
      [{ ...this.rules, ...changes }, ...versions.slice(field === typingIn ? 1 : 0)],
      field,
    );
  }

  /** Takes JSON text from outside, but only a document that can be played. */
  load(text: string): void {
    const parsed = parseRules(text);
    if (!parsed.ok) {
      this.#host.state = { ...this.#host.state, refused: { text, error: parsed.error } };
      return;
    }
    this.#replace(parsed.value);
    this.pick({ startBeforeShuffle: undefined });
  }

  undo(): void {
    if (this.canUndo) this.#save(this.#host.state.versions.slice(1));
  }

  #replace(rules: Rules): void {
    const { versions } = this.#host.state;
    const isSame = JSON.stringify(rules) === JSON.stringify(this.rules);
    this.#save(isSame ? versions : [rules, ...versions]);
  }

  #save(all: readonly Rules[], typingIn?: string): void {
    const versions = all.slice(0, MAX_UNDO);
    this.#host.state = { versions, tools: this.tools, typingIn };
    writeStorage("tab", storageKey(), versions);
    writeStorage("browser", storageKey(), versions);
  }
}
