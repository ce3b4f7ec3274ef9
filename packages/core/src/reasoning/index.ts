export { type Explanation, explain, grade, type Step } from "./explain.ts";
export { DIFFICULTIES, type Difficulty, type Technique } from "./grade.ts";
export { type Hint, type HintStage, hint } from "./hint.ts";
