// What scripts/build provides.

/** Each element's module and then all that it imports, relative to /embed.js. */
declare const WIDGET_URLS: Record<string, [string, ...string[]]>;

/** room.css, minified. */
declare const ROOM_STYLES: string;

declare module "*.css" {
  const text: string;
  export default text;
}
