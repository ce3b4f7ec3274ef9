import { mergeConfig } from "vitest/config";
import shared from "../../vitest.shared.mjs";

// One browser at a time, and as much patience as a slow machine needs.
export default mergeConfig(shared, {
  test: { fileParallelism: false, expect: { poll: { timeout: 60_000 } } },
});
