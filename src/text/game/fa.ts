export { default as WORDS } from "#texts/fa/game";
