import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["__tests__/**/*.test.ts"],
    // Tests start real sandboxes and fetch real packages; these bound a hang, and measure nothing.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    coverage: { provider: "v8", include: ["src/**/*.ts"], reporter: ["text-summary"], thresholds: { lines: 85 } },
  },
});
