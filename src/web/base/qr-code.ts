import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { importOnce } from "./on-demand.ts";

const encoder = importOnce(() => import("./qr-picture.ts"));

/**
 * A link as a QR code: an `svg.qr` that fills its container. It is black on white in any theme.
 * The encoder is fetched on first use, and runs only when the link changes: a page can have hundreds.
 */
export function qrCode(link: string, label: string): unknown {
  return guard([link, label], () =>
    until(encoder().then(({ qrPicture }) => qrPicture(link, label))),
  );
}
