import { diagnose, explain, hint, readPosition, solve } from "@gridwright/core";
import { generate } from "@gridwright/generator";
import { readImage } from "./images.ts";
import { readAndColour } from "./maps.ts";
import { renderPng, scenePng } from "./pictures.ts";

/** What a worker can be asked to do. Arguments and results are plain data. */
export const TASKS = {
  diagnose,
  explain,
  generate,
  hint,
  readAndColour,
  readImage,
  readPosition,
  renderPng,
  scenePng,
  solve,
};

export type Tasks = typeof TASKS;
