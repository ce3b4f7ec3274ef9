import { ConstraintProblem } from "@gridwright/core";

const states = ["WA", "NT", "SA", "Q", "NSW", "V", "T"];
const borders = "WA-NT WA-SA NT-SA NT-Q SA-Q SA-NSW SA-V Q-NSW NSW-V".split(" ");

const map = ConstraintProblem.over(states, ["red", "green", "blue"]);
for (const border of borders) map.constrain(border.split("-"), (one, other) => one !== other);

console.log(map.solve().solution);
console.log(`${map.count().count} colourings in all`);
