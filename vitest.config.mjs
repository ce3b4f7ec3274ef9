import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Each package runs vitest in its own folder, and all of them find this file.
export default defineConfig({
  test: {
    dir: process.cwd(),
    include: ["test/**/*.test.{ts,tsx}"],
    // Transforming the sources is most of a short run. With one root, the packages share the result.
    root: fileURLToPath(new URL(".", import.meta.url)),
    experimental: { fsModuleCache: true },
    // A package's test files share one copy of the modules, and so any build or browser that they start.
    isolate: false,
    unstubGlobals: true,
    // No test is timed. These only stop a hang, even on a slow and busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: Number(process.env.PATIENCE_MS ?? 60_000) } },
  },
});
