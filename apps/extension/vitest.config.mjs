import { mergeConfig } from "vitest/config";
import shared from "../../vitest.shared.mjs";

// One browser at a time.
export default mergeConfig(shared, { test: { fileParallelism: false } });
