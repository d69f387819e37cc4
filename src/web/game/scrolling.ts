import type { Board } from "../board/board.ts";
import type { BoardState } from "./board-state.ts";

/** Less than this share of it in the window, and a box counts as cut. */
const MOSTLY = 0.85;

/** Brings into view the current move, an offer, and a game or a link that the visitor has asked for. */
export class Scrolling {
  #shownPly = "";
  #deviceLink: Element | null = null;
  #awaited: "game" | "start" | null = null;
  #board: Element | null = null;
  #news: Element | null = null;
  /** Marks the board and the players' bars while an edge of the window cuts them. */
  readonly #edges = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries)
        target.toggleAttribute("data-cut", intersectionRatio < MOSTLY);
    },
    { threshold: MOSTLY },
  );

  /** Only a visitor's own press may lead here, so that no other game scrolls the page. */
  revealNextGame(): void {
    this.#awaited = "game";
  }

  afterDrawing(root: ParentNode, board: BoardState | null | undefined, isPlayer?: boolean): void {
    const status = board?.game.status;
    const ply = `${board?.ply} ${status}`;
    if (ply !== this.#shownPly) revealCurrentMove(root);
    this.#shownPly = ply;

    const deviceLink = root.querySelector(".device .notice");
    if (deviceLink !== this.#deviceLink) deviceLink?.scrollIntoView({ block: "nearest" });
    this.#deviceLink = deviceLink;

    this.#followEdges(root);
    const news = root.querySelector(".prompt, .status.over");
    // The board must not move under a piece in hand, so the news then waits for the next drawing.
    if (!root.querySelector<Board>("rookery-board")?.isHoldingPiece) {
      if (news && news !== this.#news && this.#board && isPlayer) uncover(this.#board, news);
      this.#news = news;
    }

    const isWaiting = status === "waiting";
    if (!status || !this.#awaited || (isWaiting && this.#awaited === "start")) return;
    this.#awaited = isWaiting ? "start" : null;
    const target = root.querySelector(isWaiting ? ".panel" : '[part="board"]');
    // The board draws itself after the widget, and has no height until then.
    requestAnimationFrame(() => target?.scrollIntoView({ block: "nearest" }));
  }

  #followEdges(root: ParentNode): void {
    const board = root.querySelector('[part="board"]');
    if (board === this.#board) return;
    this.#board = board;
    this.#edges.disconnect();
    for (const each of root.querySelectorAll('[part="board"], .player')) this.#edges.observe(each);
  }
}

/** The button that was refused may be the last thing in the window, and the reason is under it. */
export function revealError(root: ParentNode): void {
  root.querySelector(".error")?.scrollIntoView({ block: "nearest" });
}

/** An offer with no room under the board rises over it and the clock. The page then makes room. */
function uncover(board: Element, news: Element): void {
  const bar = board.nextElementSibling ?? board;
  const box = news.closest(".news")?.getBoundingClientRect();
  const { left, right } = board.getBoundingClientRect();
  const isBelow = box && box.left < right && box.right > left;
  if (!isBelow || box.top >= bar.getBoundingClientRect().bottom || board.hasAttribute("data-cut"))
    return;
  for (const each of [board, bar]) each.scrollIntoView({ block: "nearest" });
}

/** Scrolls only the list: `scrollIntoView` would move the host page too. */
function revealCurrentMove(root: ParentNode): void {
  const list = root.querySelector(".moves");
  const current = list?.querySelector<HTMLElement>('[aria-current="true"]');
  list?.scrollTo(0, current ? current.offsetTop - list.clientHeight / 2 : 0);
}
