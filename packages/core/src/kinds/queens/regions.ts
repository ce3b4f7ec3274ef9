export * from "../../regions/board.ts";
