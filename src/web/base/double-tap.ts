/** The longest time between the two halves of a double tap, in milliseconds. */
const DOUBLE_TAP = 500;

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
    const shield = document.createElement("div");
    shield.className = "shield";
    // The focus stays where the first press has put it.
    shield.onmousedown = (press) => press.preventDefault();
    let frame = 0;
    // An open dialog is above all else, and the press may be about to open or close one.
    const keepOnTop = (): void => {
      const top = root.querySelector("dialog[open]") ?? root;
      if (shield.parentNode !== top) centreOn(top.appendChild(shield), clientX, clientY);
      frame = requestAnimationFrame(keepOnTop);
    };
    keepOnTop();
    setTimeout(() => {
      cancelAnimationFrame(frame);
      shield.remove();
    }, DOUBLE_TAP);
  };
  root.addEventListener("click", cover, true);
}

/** Its place is measured, because the host page decides what `position: fixed` is relative to. */
function centreOn(shield: HTMLElement, left: number, top: number): void {
  shield.style.translate = "";
  const { x, y, width, height } = shield.getBoundingClientRect();
  shield.style.translate = `${left - x - width / 2}px ${top - y - height / 2}px`;
}
