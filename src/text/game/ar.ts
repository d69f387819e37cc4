export { default as WORDS } from "#texts/ar/game";
