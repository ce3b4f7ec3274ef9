export * from "./screenshot.ts";
