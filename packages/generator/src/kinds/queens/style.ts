import type { Difficulty } from "@gridwright/core";
import type { Random } from "../../random.ts";
import { type Motif, motifsOf, randomEmblem, type Theme } from "./motifs.ts";
import { fromMiddle, type Shape, type Symmetry, shapeWhere } from "./shapes.ts";

/** What gives one board its character. */
export interface Style {
  /** Bands that cover the board, from the inside out. The backdrops follow their edges. */
  readonly bands: readonly Shape[];
  /** How many large regions lie behind the figures. */
  readonly backdrops: number;
  /** A centrepiece that stays whole. */
  readonly emblem: Shape | null;
  /** None where the figures are cut from the bands. */
  readonly motifs: readonly Motif[];
  readonly symmetry: Symmetry | null;
}

/** A cell's place, and its distance in whole cells from the middle row and the middle column. */
interface Place {
  readonly row: number;
  readonly column: number;
  readonly down: number;
  readonly across: number;
}

interface Pattern {
  readonly bandOf: (place: Place, size: number) => number;
  readonly hasEmblem?: true;
  readonly symmetries: readonly (Symmetry | null)[];
  readonly themes: readonly (Theme | "bands")[];
}

const SQUARE: Pattern["themes"] = ["bands", "bands", "bands", "bars", "blocks", "elbows"];
const SLANTED: Pattern["themes"] = ["bands", "steps", "blocks", "tees"];
const ANY: Pattern["themes"] = ["bars", "blocks", "elbows", "tees", "steps", "letters"];

const PATTERNS = {
  open: { bandOf: () => 0, symmetries: ["mirror", "turn", null], themes: ANY },
  crest: { bandOf: () => 0, hasEmblem: true, symmetries: ["mirror"], themes: ANY },
  framedCrest: {
    bandOf: ({ down, across }, size) => Math.max(down, across, (size >> 1) - 2),
    hasEmblem: true,
    symmetries: ["mirror"],
    themes: SQUARE,
  },
  landscape: {
    bandOf: ({ row }, size) => Number(row < size >> 1),
    hasEmblem: true,
    symmetries: ["mirror"],
    themes: ANY,
  },
  frames: {
    bandOf: ({ down, across }) => Math.max(down, across),
    symmetries: ["mirror", "turn", null],
    themes: SQUARE,
  },
  corners: {
    bandOf: ({ row, column }) => Math.max(row, column),
    symmetries: ["diagonal", null],
    themes: SQUARE,
  },
  arches: {
    bandOf: ({ row, across }, size) => Math.max(row - (size >> 1), across),
    symmetries: ["mirror"],
    themes: SQUARE,
  },
  stairs: {
    bandOf: ({ row, column }) => (row + column) >> 1,
    symmetries: ["diagonal", null],
    themes: SLANTED,
  },
  diamonds: {
    bandOf: ({ down, across }) => (down + across) >> 1,
    symmetries: ["mirror"],
    themes: SLANTED,
  },
  peaks: {
    bandOf: ({ row, across }) => (row + across) >> 1,
    symmetries: ["mirror"],
    themes: SLANTED,
  },
  stripes: { bandOf: ({ row }) => row, symmetries: ["mirror"], themes: ANY },
} satisfies Record<string, Pattern>;

const knownBands = new Map<string, Shape[]>();

function bandsOf(name: keyof typeof PATTERNS, size: number): Shape[] {
  const { bandOf }: Pattern = PATTERNS[name];
  const bandAt = (row: number, column: number) =>
    bandOf({ row, column, down: fromMiddle(row, size), across: fromMiddle(column, size) }, size);
  const bands =
    knownBands.get(name + size) ??
    Array.from({ length: size }, (_, band) =>
      shapeWhere(size, (row, column) => bandAt(row, column) === band),
    ).filter((shape) => shape.some((columns) => columns !== 0));
  knownBands.set(name + size, bands);
  return bands;
}

/** Straight figures give too much away for the upper grades to arise often. */
const TOO_PLAIN: Record<Difficulty, Pattern["themes"]> = {
  easy: [],
  medium: [],
  hard: ["bars", "blocks"],
  expert: ["bars", "blocks", "bands"],
};

export function randomStyle(size: number, difficulty: Difficulty, random: Random): Style {
  const name = random.pick(Object.keys(PATTERNS)) as keyof typeof PATTERNS;
  const pattern: Pattern = PATTERNS[name];
  const bands = bandsOf(name, size);
  const theme = random.pick(pattern.themes.filter((each) => !TOO_PLAIN[difficulty].includes(each)));
  return {
    bands,
    emblem: pattern.hasEmblem ? randomEmblem(size, random) : null,
    backdrops: Math.min(2 + random.below(size >> 2), bands.length),
    motifs: theme === "bands" ? [] : motifsOf(theme),
    symmetry: random.pick(pattern.symmetries),
  };
}
