// What scripts/build provides.

/** Each element's module, relative to /embed.js. */
declare const WIDGET_URLS: Record<string, string>;

/** room.css, minified. */
declare const ROOM_STYLES: string;

declare module "*.css" {
  const text: string;
  export default text;
}
