import { plainText } from "../../core/chess/notation/typed-text.ts";
import { EXIT } from "../command.ts";
import { wrap } from "../terminal/terminal.ts";
import { lookUps } from "./look-ups.ts";
import type { Action, Match, Outcome } from "./match.ts";
import { promotionAnswer, promotionQuestion } from "./promotion.ts";
import { saveAction } from "./save.ts";
import type { Screen } from "./screen.ts";

/** At the prompt for a promotion piece, the user may type another move instead. */
const LOOKS_LIKE_A_MOVE = /\p{Nd}|o-?o/iu;

/** `claim draw` is a plain claim. */
const NO_MOVE = /^((a )?draw)?$/i;

const HOW_TO_MOVE =
  "Type a move as e4, Nf3, O-O or e8=Q, or by its squares, as e2e4 or e2 e4. Capital letters on the board are White's pieces.";

const HOW_TO_DROP = " Drop a piece from your hand as N@c3, and a pawn as @c3.";

/** A promotion that waits for its piece. */
interface PendingPromotion {
  /** The move in SAN, with some piece. */
  readonly example: string;
  readonly claim: boolean;
}

/** Reads moves and actions until the user leaves. */
export class Conversation {
  readonly #match: Match;
  readonly #screen: Screen;
  readonly #actions: readonly Action[];
  #promotion: PendingPromotion | null = null;

  constructor(match: Match, screen: Screen) {
    this.#match = match;
    this.#screen = screen;
    const claim: Action = {
      name: "claim",
      argument: "[MOVE]",
      help: "Claim a draw by repetition or fifty moves, now or with this move",
      run: async (move) =>
        NO_MOVE.test(move) ? this.#report(await match.claim()) : this.#move(move, true),
    };
    this.#actions = [
      ...lookUps(match, screen),
      ...match.actions,
      ...(match.actions.length > 0 ? [claim] : []),
      saveAction(match, screen),
      { name: "help", aliases: ["?"], help: "This list", run: () => this.#help() },
      { name: "quit", aliases: ["exit"], help: "Leave", run: () => screen.stop() },
    ];
  }

  /** Resolves to the exit code. */
  async run(): Promise<number> {
    const screen = this.#screen;
    try {
      await Promise.race([this.#loop(), screen.stopped]);
    } finally {
      screen.stop();
    }
    // Lets the pending read end its line before the farewell is printed.
    await new Promise(setImmediate);
    screen.say(...this.#match.farewell());
    return screen.wasInterrupted ? EXIT.interrupted : EXIT.ok;
  }

  async #loop(): Promise<void> {
    for (;;) {
      await this.#match.ready();
      const line = await this.#screen.read(() =>
        this.#promotion ? "Piece> " : this.#match.prompt(),
      );
      if (line === null) return;
      await this.#take(line);
    }
  }

  async #take(line: string): Promise<void> {
    const promotion = this.#promotion;
    this.#promotion = null;
    if (!line) return;
    const [word] = line.split(/\s/, 1);
    const name = plainText(word).toLowerCase();
    const argument = line.slice(word.length).trim();
    // An alias counts only on its own, since "n f3" is a move.
    const action = this.#actions.find(
      (each) => each.name === name || (!argument && each.aliases?.includes(name)),
    );
    const piece = promotion && promotionAnswer(this.#match.view.start.rules, line);

    if (promotion && piece) {
      await this.#move(promotion.example.replace(/=./, `=${piece.toUpperCase()}`), promotion.claim);
    } else if (action) {
      if (argument && !action.argument) this.#screen.say(`Type ${name} on its own.`);
      else await action.run(argument);
    } else if (promotion && !LOOKS_LIKE_A_MOVE.test(line)) {
      this.#askForPiece(promotion);
    } else {
      await this.#move(line, false);
    }
  }

  async #move(text: string, claim: boolean): Promise<void> {
    const outcome = await this.#match.move(text, claim);
    if (!outcome.ok && outcome.error.code === "promotion-required") {
      this.#askForPiece({ example: String(outcome.error.params?.example), claim });
    } else {
      this.#report(outcome);
    }
  }

  #askForPiece(promotion: PendingPromotion): void {
    this.#promotion = promotion;
    this.#screen.say(promotionQuestion(this.#match.view.start.rules));
  }

  #report(outcome: Outcome): void {
    if (outcome.ok) return;
    const { code, detail } = outcome.error;
    this.#screen.say(
      detail,
      ...(code === "unreadable-move" ? ["Type help for the commands."] : []),
    );
  }

  #help(): void {
    const rows = this.#actions.flatMap(({ name, argument = "", help }) =>
      wrap(help, `  ${name} ${argument}`.padEnd(18)),
    );
    const { drops } = this.#match.view.start.rules;
    this.#screen.say(...wrap(HOW_TO_MOVE + (drops ? HOW_TO_DROP : "")), "", ...rows);
  }
}
