export * from "./hint.ts";
export * from "./link.ts";
export * from "./picture.tsx";
export * from "./screenshot.ts";
export * from "./use-media.ts";
export * from "./words.ts";
export * from "./worker.ts";
