import {
  diagnose,
  explain,
  hint,
  nextHint,
  readPosition,
  solve,
  walkthrough,
} from "@gridwright/core";
import { generate, generatePractice } from "@gridwright/generator";
import { readImage } from "./images.ts";
import { readAndColour } from "./maps.ts";
import { renderPng, scenePng } from "./pictures.ts";
import { readUpload } from "./uploads.ts";

/** What a worker can be asked to do. Arguments and results are plain data. */
export const TASKS = {
  diagnose,
  explain,
  generate,
  generatePractice,
  hint,
  nextHint,
  readAndColour,
  readImage,
  readPosition,
  readUpload,
  renderPng,
  scenePng,
  solve,
  walkthrough,
};

export type Tasks = typeof TASKS;
