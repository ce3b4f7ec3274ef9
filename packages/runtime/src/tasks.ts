import {
  diagnose,
  explain,
  fingerprint,
  grade,
  hint,
  readPosition,
  readPuzzle,
  solve,
} from "@gridwright/core";
import { generate } from "@gridwright/generator";
import { readImage } from "./images.ts";
import { renderPng, scenePng } from "./pictures.ts";

/** What a worker can be asked to do. Arguments and results are plain data. */
export const TASKS = {
  diagnose,
  explain,
  fingerprint,
  generate,
  grade,
  hint,
  readImage,
  readPosition,
  readPuzzle,
  renderPng,
  scenePng,
  solve,
};

export type Tasks = typeof TASKS;
