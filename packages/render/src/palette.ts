/**
 * Colours for regions. The first nine answer to Unicode's nine squares, and any two of the first
 * `FIXED_COLOURS` are clearly different, to colour-blind eyes too.
 */
export const PALETTE: readonly string[] =
  // biome-ignore format: a table
  [
  "#bba3e2","#ffc992","#96beff","#b3dfa0","#efefef","#ff7b60","#e6f388","#b9a27e","#8a909c","#dfa0bf","#62efea",
  "#bba3e2","#ffc992","#96beff","#b3dfa0","#efefef","#ff7b60","#e6f388","#b9a27e","#8a909c","#dfa0bf","#62efea","#bba3e2","#ffc992","#96beff","#b3dfa0",
];

export const FIXED_COLOURS = 11;
