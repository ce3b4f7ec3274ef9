// What the generator builds this kind with.
export { digitName, digitsOf, gridText } from "./digits.ts";
export { boxShape, layoutOf } from "./layout.ts";
export { gradeDigits } from "./reasoner.ts";
export { fillGrid, searchDigits } from "./solver.ts";
