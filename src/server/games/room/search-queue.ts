/** After this many polls with no progress in the running search, its room is taken to be gone. */
const MAX_IDLE_POLLS = 500;

/** Module state, and so shared by every room in the isolate, as the search's memory is. */
const queue: Ticket[] = [];
let progress = 0;

/**
 * A place in the queue for the isolate's one search. Rooms poll for their turn. A promise would not
 * do: a room can be evicted in the middle of its search, and would then never resolve it.
 */
export class Ticket {
  #progressSeen = -1;
  #idlePolls = 0;
  readonly #wantedBy: number;

  /** The queue is ordered by `wantedBy`, but a search that has begun stays first. */
  constructor(wantedBy: number) {
    this.#wantedBy = wantedBy;
    const place = queue.findIndex((other, index) => index > 0 && other.#wantedBy > wantedBy);
    queue.splice(place === -1 ? queue.length : place, 0, this);
  }

  get isFirst(): boolean {
    return queue[0] === this;
  }

  /** Says whether it is this ticket's turn. One that was dropped as idle joins the queue again. */
  poll(): boolean {
    if (!queue.includes(this)) queue.push(this);
    this.#idlePolls = progress === this.#progressSeen ? this.#idlePolls + 1 : 0;
    this.#progressSeen = progress;
    if (!this.isFirst && this.#idlePolls >= MAX_IDLE_POLLS) queue[0].leave();
    return this.isFirst;
  }

  noteProgress(): void {
    progress++;
  }

  leave(): void {
    const place = queue.indexOf(this);
    if (place === -1) return;
    queue.splice(place, 1);
    // Restarts everyone's count of idle polls, now for the next search.
    if (place === 0) progress++;
  }
}
