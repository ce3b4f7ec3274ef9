import { defineConfig, mergeConfig } from "vitest/config";

const shared = defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    // No test is timed; this only stops a hang, even on a slow and busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Transforming the sources is most of a short run, so keep the result between runs.
    experimental: { fsModuleCache: true },
  },
});

export default shared;

/** For code with no side effects: its test files share one copy of the modules, which loads once. */
export const pure = mergeConfig(shared, { test: { isolate: false } });
