// The zebra puzzle. Each thing is a variable, and its value is the number of its house.
import { ConstraintProblem } from "@gridwright/core";

const people = ["Englishman", "Spaniard", "Ukrainian", "Norwegian", "Japanese"] as const;
const groups = [
  people,
  ["red", "green", "ivory", "yellow", "blue"],
  ["dog", "snails", "fox", "horse", "zebra"],
  ["coffee", "tea", "milk", "juice", "water"],
  ["Old Gold", "Kools", "Chesterfield", "Lucky Strike", "Parliament"],
] as const;

const together = (one: number, other: number) => one === other;
const nextDoor = (one: number, other: number) => Math.abs(one - other) === 1;

const street = ConstraintProblem.over(groups.flat(), [1, 2, 3, 4, 5]);
for (const group of groups) street.allDifferent(group);
street
  .constrain(["Englishman", "red"], together)
  .constrain(["Spaniard", "dog"], together)
  .constrain(["coffee", "green"], together)
  .constrain(["Ukrainian", "tea"], together)
  .constrain(["green", "ivory"], (green, ivory) => green === ivory + 1)
  .constrain(["Old Gold", "snails"], together)
  .constrain(["Kools", "yellow"], together)
  .constrain(["milk"], (house) => house === 3)
  .constrain(["Norwegian"], (house) => house === 1)
  .constrain(["Chesterfield", "fox"], nextDoor)
  .constrain(["Kools", "horse"], nextDoor)
  .constrain(["Lucky Strike", "juice"], together)
  .constrain(["Japanese", "Parliament"], together)
  .constrain(["Norwegian", "blue"], nextDoor);

for (const houses of street.solutions()) {
  const whoHas = (thing: keyof typeof houses) =>
    people.find((person) => houses[person] === houses[thing]);
  console.log(`The ${whoHas("water")} drinks water and the ${whoHas("zebra")} owns the zebra.`);
}

for (const inference of ["none", "forward-checking", "arc"] as const) {
  const { nodes } = street.count({ inference, fewestValues: false, degree: false });
  console.log(`${inference}: ${nodes} nodes`);
}
