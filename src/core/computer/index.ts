export { type AnalysisRequest, analyse } from "./analyse.ts";
export type { GameSoFar } from "./game-so-far.ts";
export { type Analysis, finish } from "./slices.ts";
export { type Solution, solve } from "./solve.ts";
export { acceptsDraw, type Choice, chooseMove, type ThinkRequest, think } from "./think.ts";
