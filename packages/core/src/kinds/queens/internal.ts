// What the generator builds this kind with.
export {
  countPieces,
  neighboursOf,
  regionAreas,
  regionRows,
  withCellIn,
} from "../../regions/board.ts";
export { COLUMNS, houseOf, indexOf, REGIONS, ROWS } from "./houses.ts";
export { loop } from "./reasoner.ts";
export { QueensState } from "./state.ts";
export { blockRegion } from "./techniques/blocking.ts";
