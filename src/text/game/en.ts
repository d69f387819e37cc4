export { default as WORDS } from "#texts/en/game";
export type { GameWords } from "#texts/game";
