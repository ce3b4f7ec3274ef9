export * from "./game.ts";
export { withGivens } from "./position.ts";
