import { html, type TemplateResult } from "lit";

const PATHS = {
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  flip: "M8 19V5L4 9M16 5v14l4-4",
  link: "M9 15l6-6M11 6l1-1a4.5 4.5 0 017 7l-1 1M13 18l-1 1a4.5 4.5 0 01-7-7l1-1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  soundOn: "M4 9v6h3l5 4V5L7 9zM16 9a4 4 0 010 6M18 6a8 8 0 010 12",
  soundOff: "M4 9v6h3l5 4V5L7 9zM16 10l4 4M20 10l-4 4",
  device: "M8 3h8a1 1 0 011 1v16a1 1 0 01-1 1H8a1 1 0 01-1-1V4a1 1 0 011-1zM11 18h2",
  pen: "M5 19l1-4L16 5l3 3L9 18z",
  folder: "M3 5h6l2 3h10v11H3z",
  done: "M5 13l4 4L19 7",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg viewBox="0 0 24 24" width="1.35em" height="1.35em" aria-hidden="true" fill="none"
    stroke="currentColor" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"><path d=${PATHS[name]} /></svg>`;
}
