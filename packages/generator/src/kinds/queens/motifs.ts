import { orientations } from "@gridwright/core/internal";

/** A small figure in one orientation. */
export interface Motif {
  readonly rows: readonly number[];
  readonly width: number;
  readonly cells: readonly { readonly row: number; readonly column: number }[];
}

/** Figures that look well together. A slash ends a row. */
const DRAWINGS = {
  bars: ["###", "####", "#####", "######"],
  blocks: ["##/##", "###/###", "###/###/###", "####/####", "###"],
  elbows: ["##/#.", "###/#..", "###/#../#..", "####/#...", "####/#.../#.../#..."],
  tees: ["###/.#.", "###/.#./.#.", ".#./###/.#.", "#####/..#../..#..", ".#./###/.#./.#."],
  steps: ["##/#.", "##./.##", "##./.##/..#", "###/##./#..", "##../.##./..##"],
  letters: [
    "###/#.#",
    "###/#.#/#.#",
    "###/#../#..",
    "###/.#./.#.",
    "#.#/###/#.#",
    "##./.#./.##",
    "####/#..#",
  ],
  /** For a queen with no room for the theme's figures. */
  scraps: ["##", "###", "##/#."],
};

export type Theme = keyof typeof DRAWINGS;

function turnsOf(drawing: string): Motif[] {
  const lines = drawing.split("/");
  const marks = lines.join("");
  return orientations({ rows: lines.length, columns: lines[0].length }).map(
    ({ shape, sources }) => {
      const width = shape.columns;
      const cells = [...sources.keys()]
        .filter((cell) => marks[sources[cell]] === "#")
        .map((cell) => ({ row: Math.floor(cell / width), column: cell % width }));
      const rows = new Array<number>(shape.rows).fill(0);
      for (const { row, column } of cells) rows[row] |= 1 << column;
      return { rows, width, cells };
    },
  );
}

const built = new Map<Theme, readonly Motif[]>();

export function motifsOf(theme: Theme): readonly Motif[] {
  const motifs = built.get(theme) ?? DRAWINGS[theme].flatMap(turnsOf);
  built.set(theme, motifs);
  return motifs;
}
