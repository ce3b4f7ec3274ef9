// SEND + MORE = MONEY, with a different digit for each letter.
import { ConstraintProblem } from "@gridwright/core";

const letters = ["S", "E", "N", "D", "M", "O", "R", "Y"] as const;
const carries = ["c1", "c2", "c3"] as const;

const sum = ConstraintProblem.over([...letters, ...carries], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
sum.allDifferent(letters);
for (const first of ["S", "M"] as const) sum.constrain([first], (digit) => digit > 0);
for (const carry of carries) sum.constrain([carry], (value) => value <= 1);

// One small constraint for each column prunes far sooner than one for the whole sum would.
const addsUp = (carryIn: number, top: number, bottom: number, digit: number, carryOut: number) =>
  carryIn + top + bottom === digit + 10 * carryOut;
sum
  .constrain(["D", "E", "Y", "c1"], (...column) => addsUp(0, ...column))
  .constrain(["c1", "N", "R", "E", "c2"], addsUp)
  .constrain(["c2", "E", "O", "N", "c3"], addsUp)
  .constrain(["c3", "S", "M", "O"], (carry, S, M, O) => addsUp(carry, S, M, O, M));

const { domains } = sum.arcConsistency();
console.log(`Before any search: S is ${domains.S}, M is ${domains.M} and O is ${domains.O}`);

for (const { S, E, N, D, M, O, R, Y } of sum.solutions()) {
  console.log(`${S}${E}${N}${D} + ${M}${O}${R}${E} = ${M}${O}${N}${E}${Y}`);
}
