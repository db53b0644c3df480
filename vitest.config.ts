import { defineConfig } from "vitest/config";

// Suites that need more than Node have a suffix of their own: `x.browser.test.ts`.
const SUITES = ["browser", "faults", "agents", "postgres", "install", "soak"];
const filesOf = (suffix: string) => [`{apps,packages}/*/src/**/*${suffix}.test.{ts,tsx}`];
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: { name: "default", include: filesOf(""), exclude: SUITES.flatMap((s) => filesOf(`.${s}`)), ...timeouts },
      },
      ...SUITES.map((name) => ({ test: { name, include: filesOf(`.${name}`), ...timeouts } })),
    ],
  },
});
