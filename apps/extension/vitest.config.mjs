import { mergeConfig } from "vitest/config";
import shared from "../../vitest.shared.mjs";

// The files run in turn in one process, so that they share one build and one browser.
export default mergeConfig(shared, { test: { fileParallelism: false, isolate: false } });
