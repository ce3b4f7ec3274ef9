import {
  colourGraph,
  diagnose,
  explain,
  fingerprint,
  type Graph,
  grade,
  hint,
  readPosition,
  readPuzzle,
  solve,
} from "@gridwright/core";
import { generate } from "@gridwright/generator";
import { graphScene } from "@gridwright/render/internal";
import { readImage } from "./images.ts";
import { renderPng, scenePng } from "./pictures.ts";

/** What a worker can be asked to do. Arguments and results are plain data. */
export const TASKS = {
  colourGraph,
  diagnose,
  explain,
  fingerprint,
  generate,
  grade,
  hint,
  mapPng: (graph: Graph, colouring: readonly number[]) => scenePng(graphScene(graph, colouring)),
  readImage,
  readPosition,
  readPuzzle,
  renderPng,
  scenePng,
  solve,
};

export type Tasks = typeof TASKS;
