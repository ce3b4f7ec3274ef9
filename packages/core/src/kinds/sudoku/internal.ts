// What the generator builds this kind with.
export { digitsOf, gridText } from "./digits.ts";
export { layoutOf } from "./layout.ts";
export { gradeDigits, loop } from "./reasoner.ts";
export { fillGrid, searchDigits } from "./solver.ts";
