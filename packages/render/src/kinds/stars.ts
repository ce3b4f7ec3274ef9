import type { StarsPuzzle } from "@gridwright/core";
import type { Look } from "../look.ts";
import { type Figure, path, type Segment } from "../scene/scene.ts";
import { regionLook } from "./regions.ts";

function star(ink: string): Figure[] {
  const corners = Array.from({ length: 10 }, (_, corner): Segment => {
    const [radius, angle] = [corner % 2 === 0 ? 29 : 13, (corner * Math.PI) / 5];
    return [corner === 0 ? "M" : "L", radius * Math.sin(angle), 2 - radius * Math.cos(angle)];
  });
  return [path([...corners, ["Z"]], { fill: ink, stroke: ink, lineWidth: 3 })];
}

const look = regionLook({ name: "star", mark: "★", tile: "y", draw: star });

export const stars: Look<StarsPuzzle> = {
  ...look,
  features: (puzzle, view) => ({
    ...look.features(puzzle, view),
    variant: `${puzzle.stars} stars`,
  }),
};
