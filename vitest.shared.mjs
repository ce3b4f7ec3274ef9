import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    // No test is timed; this only stops a hang, even on a slow and busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Transforming the sources is most of a short run, so keep the result between runs.
    experimental: { fsModuleCache: true },
  },
});
