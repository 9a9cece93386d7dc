import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "browser",
  outputDir: "../target/playwright",
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  workers: "100%",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
