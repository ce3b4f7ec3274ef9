export { readImage } from "./images.ts";
export type { ColouredMap } from "./maps.ts";
export { renderPdf, renderPng, scenePng } from "./pictures.ts";
export { BusyError, createPool, type Pool } from "./pool.ts";
export { serveTasks } from "./serve.ts";
export type { Tasks } from "./tasks.ts";
