import { coordinatesOf, type Shape } from "@gridwright/core";
import { sidesOf } from "../grid/sides.ts";
import { median } from "../numbers.ts";
import { maybeEmpty, notEmpty, type Slot, slotOf } from "./guess.ts";

/** A board draws its signs or walls alike. So a side with as much ink as they have is not bare. */
export function sideSlots(shape: Shape, all: readonly number[][], inks: readonly number[]): Slot[] {
  const usual = median(inks.filter((_, at) => all[at][0] < 0.1)) || Number.NaN;
  const bare = median(inks.filter((_, at) => all[at][0] > 0.9));
  return sidesOf(shape).map((cells, at) => {
    const share = (inks[at] - bare) / (usual - bare);
    return slotOf(
      { type: "side", cells },
      share > 0.6 ? notEmpty(all[at]) : share < 0.15 ? maybeEmpty(all[at]) : all[at],
    );
  });
}

/** The sides that have this value, as pairs of coordinates. Their values follow those of the cells. */
export function sidesWith(shape: Shape, values: readonly number[], wanted: number) {
  return sidesOf(shape)
    .filter((_, index) => values[shape.rows * shape.columns + index] === wanted)
    .map((side) => side.map((cell) => coordinatesOf(shape, cell)));
}
