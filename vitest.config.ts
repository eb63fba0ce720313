import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["__tests__/**/*.test.ts"],
    // Much of the time goes into waiting for servers, so two cores still take two workers.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Tests start real sandboxes and fetch real packages; these bound a hang, and measure nothing.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    coverage: { provider: "v8", include: ["src/**/*.ts"], reporter: ["text-summary"], thresholds: { lines: 85 } },
  },
});
