import type { BackupStatus } from "../protocol/backup.ts";
import type { Color, Score } from "../protocol/chess.ts";
import type { Club } from "../protocol/club.ts";
import type { Deletion, Purge, QuizResults } from "../protocol/desk.ts";
import type { Doors, LabelDoors } from "../protocol/doors.ts";
import type { Game, Player } from "../protocol/game.ts";
import type { ImportOptions, ImportReport } from "../protocol/imports.ts";
import type { QuizSettings } from "../protocol/quiz.ts";
import type { GameFilters } from "../protocol/requests.ts";
import { ok } from "../protocol/result.ts";
import type { WebhookStatus } from "../protocol/webhooks.ts";
import { type Answer, type Call, requestJson, requestText } from "./http.ts";
import { importCall } from "./imports.ts";

function gamePath(id: string): string {
  return `/v1/games/${encodeURIComponent(id)}`;
}

function monthPath(month: string): string {
  return `/v1/lucky/quiz/${encodeURIComponent(month)}`;
}

/** The owner's calls about games, history, webhooks, the doors and the quiz. Each is safe to repeat. */
export class OwnerClient {
  readonly #server: string;
  readonly #key?: string;

  constructor(server: string, ownerKey?: string) {
    this.#server = server;
    this.#key = ownerKey;
  }

  /** A server with no usable key refuses with the reason `owner-key-unset` or `owner-key-too-short`. */
  checkKey(): Answer<void> {
    return this.#send({ path: "/v1/owner" });
  }

  /** For the server's own pages, which then send `OWNER_STAND_IN` in place of the key. */
  startSession(): Answer<void> {
    return this.#send({ method: "POST", path: "/v1/owner/session" });
  }

  endSession(): Answer<void> {
    return this.#send({ method: "DELETE", path: "/v1/owner/session" });
  }

  /** Adds the games of a PGN file, as text or bytes, in one request. */
  importGames(
    pgn: string | Uint8Array<ArrayBuffer>,
    options: ImportOptions = {},
  ): Answer<ImportReport> {
    return this.#ask(importCall(pgn, options));
  }

  deleteGame(id: string): Answer<void> {
    return this.#send({ method: "DELETE", path: gamePath(id) });
  }

  /** Deletes a label's or a player's games, in as many requests as it takes, and counts them. */
  async deleteGames(
    { label, player, loose }: Pick<GameFilters, "label" | "player" | "loose">,
    onProgress?: (deleted: number) => void,
  ): Answer<number> {
    let deleted = 0;
    let cursor: string | undefined;
    do {
      const query = { label, player, loose, cursor };
      const step = await this.#ask<Deletion>({ method: "DELETE", path: "/v1/games", query });
      if (!step.ok) return step;
      deleted += step.value.deleted;
      onProgress?.(deleted);
      cursor = step.value.cursor ?? undefined;
    } while (cursor);
    return ok(deleted);
  }

  /** Ends a game, or corrects its result. */
  setResult(id: string, score: Score): Answer<Game> {
    return this.#ask({ method: "PUT", path: `${gamePath(id)}/result`, json: { score } });
  }

  /** Gives a player a new link, and ends the old one. */
  reissueSeat(id: string, color: Color): Answer<{ token: string; url: string }> {
    return this.#ask({ method: "POST", path: `${gamePath(id)}/seats/${color}` });
  }

  /** `{}` makes the player anonymous. */
  renamePlayer(id: string, color: Color, player: Player): Answer<Game> {
    return this.#ask({ method: "PUT", path: `${gamePath(id)}/players/${color}`, json: player });
  }

  getWebhooks(): Answer<WebhookStatus> {
    return this.#ask({ path: "/v1/webhooks" });
  }

  getClub(): Answer<Club> {
    return this.#ask({ path: "/v1/club" });
  }

  /** A field that is left out stays as it is. */
  setClub(changes: Partial<Club>): Answer<Club> {
    return this.#ask({ method: "PUT", path: "/v1/club", json: changes });
  }

  getBackupStatus(): Answer<BackupStatus> {
    return this.#ask({ path: "/v1/backups" });
  }

  getDoors(): Answer<Doors> {
    return this.#ask({ path: "/v1/doors" });
  }

  /** A door that is left out stays as it is. */
  setDoors(doors: Partial<Doors>): Answer<Doors> {
    return this.#ask({ method: "PUT", path: "/v1/doors", json: doors });
  }

  /** The labels whose doors have been changed. */
  listLabelDoors(): Answer<{ labels: LabelDoors[] }> {
    return this.#ask({ path: "/v1/doors/labels" });
  }

  setLabelDoors(doors: LabelDoors): Answer<LabelDoors> {
    return this.#ask({ method: "PUT", path: "/v1/doors/labels", json: doors });
  }

  /** A month is `yyyy-mm`, in UTC. */
  getQuizResults(month: string): Answer<QuizResults> {
    return this.#ask({ path: `${monthPath(month)}/results` });
  }

  /** A new pattern clears what that month's visitors have tried. */
  setQuizMonth({ month, ...json }: QuizSettings): Answer<QuizSettings> {
    return this.#ask({ method: "PUT", path: monthPath(month), json });
  }

  /** Deletes the guesses of the months before this one, or before the current one, and counts them. */
  async purgeQuizGuesses(before?: string): Answer<number> {
    let deleted = 0;
    for (;;) {
      const path = "/v1/lucky/quiz/guesses";
      const step = await this.#ask<Purge>({ method: "DELETE", path, query: { before } });
      if (!step.ok) return step;
      deleted += step.value.deleted;
      if (step.value.done) return ok(deleted);
    }
  }

  #ask<Value>(call: Call): Answer<Value> {
    return requestJson(this.#server, { ...call, bearer: this.#key, repeatable: true });
  }

  /** For a call whose answer has no body. */
  async #send(call: Call): Answer<void> {
    const reply = await requestText(this.#server, { ...call, bearer: this.#key, repeatable: true });
    return reply.ok ? ok(undefined) : reply;
  }
}
