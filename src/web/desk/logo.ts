import { CLUB_LIMITS, logoBytes } from "../../protocol/club.ts";

/** In pixels: enough for the icon of an installed site. */
const SIDE = 256;
export const LARGEST_PICTURE_MEGABYTES = 20;

/** Any picture that the browser can read, as a small square logo. Undefined for another file. */
export async function logoFrom(file: File): Promise<string | undefined> {
  if (file.size > LARGEST_PICTURE_MEGABYTES * 1e6) return undefined;
  const picture = await createImageBitmap(file).catch(() => undefined);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  if (!picture || !context) return undefined;
  const scale = SIDE / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  const png = canvas.toDataURL("image/png");

  // A photograph is too large as PNG. JPEG has no transparency, so it gets a white ground.
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = "white";
  context.fillRect(0, 0, SIDE, SIDE);
  const jpegs = [0.9, 0.6, 0.3].map((quality) => canvas.toDataURL("image/jpeg", quality));
  return [png, ...jpegs].find((logo) => logoBytes(logo) <= CLUB_LIMITS.logoBytes);
}
