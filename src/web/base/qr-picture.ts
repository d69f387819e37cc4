import { html } from "lit";
import { encode } from "uqr";

/** In modules. Scanners need this much white around the code. */
const QUIET_ZONE = 4;

export function qrPicture(link: string, label: string): unknown {
  const { size, data } = encode(link, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}"
      shape-rendering="crispEdges">
      <rect width="100%" height="100%" fill="#fff" /><path d=${squares.join("")} />
    </svg>`;
}
