/**
 * Colours for regions. The first nine match Unicode's nine squares, and any two of the first
 * `FIXED_COLOURS` are clearly different, to colour-blind eyes too.
 */
export const PALETTE: readonly string[] = [
  "#c1a7ee",
  "#ffbe78",
  "#44a1fb",
  "#ace2a6",
  "#f2f5eb",
  "#f3724e",
  "#f4e86a",
  "#b69476",
  "#8a95b5",
  "#f096a9",
  "#51dcde",
  "#f9d1d5",
  "#5ab688",
  "#d9a522",
  "#628cfa",
  "#d5ceff",
  "#ce72ac",
  "#d8fdd8",
  "#a1bb41",
  "#53b1cc",
  "#ffefbe",
  "#d57a34",
  "#bcc1bd",
  "#d37be1",
  "#c0e9ff",
  "#f48381",
];

export const FIXED_COLOURS = 11;
