import { shallowArrayEquals, Task, TaskStatus } from "@lit/task";
import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import type { Answer, ClientError } from "../../client/http.ts";

export interface Page<Item> {
  readonly items: readonly Item[];
  /** Leads to the next page. Null on the last. */
  readonly cursor: string | null;
}

export interface PageSource<Item> {
  /** The list is emptied and read again whenever these change. Without them, call `reload`. */
  args?(): readonly unknown[];
  /** `signal` is aborted once a later call has taken this one's place. */
  load(cursor: string | undefined, signal: AbortSignal): Answer<Page<Item>>;
  /** Called after each answer that is not stale. */
  loaded?(error: ClientError | null): void;
}

/** A list that is read a page at a time, with its "Show more" button. */
export class Pages<Item> implements ReactiveController {
  /** Why the latest call failed. The items from before it stay. */
  error: ClientError | null = null;
  #read: Page<Item> | null = null;
  #args: readonly unknown[] | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #source: PageSource<Item>;
  readonly #task: Task<[cursor?: string], void>;

  constructor(host: ReactiveControllerHost, source: PageSource<Item>) {
    this.#host = host;
    this.#source = source;
    this.#task = new Task(host, {
      task: ([cursor], { signal }) => this.#load(cursor, signal),
      onError: (error) => reportError(error),
    });
    host.addController(this);
  }

  get items(): readonly Item[] {
    return this.#read?.items ?? [];
  }

  /** For a row that has been added, changed or removed here. */
  set items(items: readonly Item[]) {
    this.#read = { items, cursor: this.#read?.cursor ?? null };
    this.#host.requestUpdate();
  }

  get isLoading(): boolean {
    return this.#task.status === TaskStatus.PENDING;
  }

  /** True once the server has said that there is nothing. */
  get isEmpty(): boolean {
    return this.#read?.items.length === 0 && !this.#read.cursor;
  }

  hostUpdate(): void {
    const args = this.#source.args?.();
    if (!args || (this.#args && shallowArrayEquals(this.#args, args))) return;
    this.#args = args;
    this.#read = this.error = null;
    this.reload();
  }

  /** Reads the first page again. The items stay until it has come. */
  reload(): Promise<void> {
    return this.#task.run([]);
  }

  moreButton(label: string): unknown {
    const cursor = this.#read?.cursor;
    if (!cursor) return nothing;
    return html`<button part="button" aria-disabled=${this.isLoading}
      @click=${() => this.isLoading || this.#task.run([cursor])}>${label}</button>`;
  }

  async #load(cursor: string | undefined, signal: AbortSignal): Promise<void> {
    const page = await this.#source.load(cursor, signal);
    if (signal.aborted) return;
    this.error = page.ok ? null : page.error;
    if (page.ok) {
      const items = [...(cursor ? this.items : []), ...page.value.items];
      this.#read = { items, cursor: page.value.cursor };
    }
    this.#source.loaded?.(this.error);
  }
}
