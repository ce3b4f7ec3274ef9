export { corpusPath, hasCorpus, readCorpus, referencePath } from "./corpus.ts";
export { findProgram } from "./programs.ts";
