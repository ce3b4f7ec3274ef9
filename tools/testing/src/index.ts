export {
  lacksBrowser,
  launchBrowser,
  launchWithExtension,
} from "./browser.ts";
export { corpusPath, hasCorpus, readCorpus, referencePath, workspacePath } from "./corpus.ts";
export { findProgram } from "./programs.ts";
export { techniqueExamples } from "./technique-page.ts";
