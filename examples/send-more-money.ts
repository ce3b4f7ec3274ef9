// SEND + MORE = MONEY, with a different digit for each letter.
import { ConstraintProblem } from "@gridwright/core";

const letters = [..."SENDMORY"];
const sum = ConstraintProblem.over(letters, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
sum.allDifferent(letters);
sum.occurrences(["S", "M"], 0, "=", 0);

/** Each letter of a word with its place value. */
const termsOf = (word: string, sign: number) =>
  [...word].reverse().map((letter, place) => [sign * 10 ** place, letter] as const);
sum.linear([...termsOf("SEND", 1), ...termsOf("MORE", 1), ...termsOf("MONEY", -1)], "=", 0);

const { domains } = sum.arcConsistency();
console.log(`Before any search: S is ${domains.S}, M is ${domains.M} and O is ${domains.O}`);

for (const { S, E, N, D, M, O, R, Y } of sum.solutions()) {
  console.log(`${S}${E}${N}${D} + ${M}${O}${R}${E} = ${M}${O}${N}${E}${Y}`);
}
