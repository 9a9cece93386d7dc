import { defineConfig } from "@playwright/test";
import { IS_FULL } from "./support/sweep.js";

export default defineConfig({
	testDir: "browser",
	outputDir: "../target/playwright",
	forbidOnly: !!process.env.CI,
	// These are slow, and quicker tests cover their kind.
	grepInvert: IS_FULL ? undefined : /@full/,
	fullyParallel: true,
	workers: "100%",
	reporter: "list",
	timeout: 120_000,
	expect: { timeout: 15_000 },
	use: {
		locale: "en-US",
		viewport: { width: 1280, height: 760 },
		permissions: ["clipboard-read", "clipboard-write"],
		// Emulating a GPU would cost about a tenth of the time.
		launchOptions: {
			executablePath: process.env.CHROMIUM,
			args: ["--disable-gpu", "--disable-software-rasterizer"],
		},
	},
});
