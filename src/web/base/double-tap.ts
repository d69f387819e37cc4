/** The longest time between the two halves of a double tap, in milliseconds. */
export const DOUBLE_TAP = 500;

/**
 * Makes a double tap or double click on any link or `part="button"` in this root count once. A press
 * often changes what is under the finger, so the spot is covered for a moment and the second tap lands
 * on nothing. A button that is meant to be pressed again and again, such as "Next move", has no such part.
 */
export function absorbSecondTaps(root: HTMLElement | DocumentFragment): void {
  const cover = (event: Event): void => {
    const { target, detail, clientX, clientY } = event as MouseEvent;
    const isByKey = detail === 0;
    if (isByKey || !(target as Element).closest('a, [part~="button"]')) return;
    const shield = root.appendChild(document.createElement("div"));
    shield.className = "shield";
    // Its place is measured, because the host page decides what `position: fixed` is relative to.
    const { x, y, width, height } = shield.getBoundingClientRect();
    shield.style.translate = `${clientX - x - width / 2}px ${clientY - y - height / 2}px`;
    // The focus stays where the first press has put it.
    shield.onmousedown = (press) => press.preventDefault();
    setTimeout(() => shield.remove(), DOUBLE_TAP);
  };
  root.addEventListener("click", cover, true);
}
