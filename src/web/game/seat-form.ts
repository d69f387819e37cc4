import type { ReactiveControllerHost } from "lit";
import type { Answer, ClientError } from "../../client/http.ts";
import { rulesOf } from "../../core/game/replay.ts";
import type { Player } from "../../protocol/game.ts";
import type { Rules } from "../../protocol/rules.ts";
import { writeStorage } from "../base/storage.ts";
import { type Presets, playerNamed, type Setup, setupFrom, startOf } from "./setup.ts";

/** The state of the forms that lead to a seat: their fields, and the request under way. */
export class SeatForm {
  setup = setupFrom({});
  busy = false;
  error: ClientError | null = null;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Fills in the fields from the attributes, and keeps the names that were typed. */
  preset(presets: Presets, rules?: Rules): void {
    const { name, secondName } = this.setup;
    this.setup = { ...setupFrom(presets), name, secondName, rules };
    const start = startOf(presets.fen, rulesOf(this.setup));
    this.error = start.ok ? null : { code: "invalid-fen", detail: "" };
    if (!start.ok) warnOfFen(presets.fen, start.error);
  }

  change(field: keyof Setup, value: string): void {
    this.setup = { ...this.setup, [field]: value };
    // A refusal was about the form as it stood. The page's start position is still the same.
    if (this.error?.code !== "invalid-fen" || field === "variant") this.error = null;
    this.#host.requestUpdate();
  }

  /** Resolves to the game's id, or to null if it was refused or another request is under way. */
  async submit(take: (player: Player) => Answer<string>): Promise<string | null> {
    if (this.busy) return null;
    this.busy = true;
    this.error = null;
    this.#host.requestUpdate();
    writeStorage("browser", "name", this.setup.name);
    const taken = await take(playerNamed(this.setup.name));
    this.busy = false;
    if (!taken.ok) this.error = taken.error;
    this.#host.requestUpdate();
    return taken.ok ? taken.value : null;
  }
}

/** The reason is for the page's author. The visitor gets a plain sentence. */
export function warnOfFen(fen: Presets["fen"], { detail }: ClientError): void {
  console.warn(`<rookery-game fen="${fen}"> cannot be played. ${detail}`);
}
