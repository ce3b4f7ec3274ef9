import { hasCorpus } from "@gridwright/testing";
import { hasCadical, raceCadical } from "../../cadical.ts";
import { printRaces, type Suite } from "../../harness.ts";
import { encodeSkyscrapers } from "./encoding.ts";
import { corpusBoards } from "./peers.ts";

export const skyscrapersSolving: Suite = {
  name: "skyscrapers-solve",
  about: "Proving the corpus's skyscrapers unique, against cadical",
  run() {
    if (!hasCorpus) console.log("Left out: the corpus is not present.");
    if (!hasCorpus || !hasCadical()) return;
    printRaces([raceCadical("Prove skyscrapers unique", corpusBoards(), encodeSkyscrapers)]);
  },
};
