// The browser and the served site, for the scripts that time the page or the element.

/** @import { Page } from "@playwright/test" */

import { chromium } from "@playwright/test";
import { choose } from "../support/browser.js";
import { SITE, startServer } from "../support/server.js";

export const site = await startServer({ folder: SITE });
export const browser = await chromium.launch({
	executablePath: process.env.CHROMIUM,
});

/** The page, as on a first visit: nothing is stored or cached. */
export async function openPage() {
	const page = await browser.newPage({ locale: "en-US" });
	await page.goto(site.url, { waitUntil: "networkidle" });
	await page.locator("#player").evaluate((player) => player.pause());
	return page;
}

/**
 * Presses "Code", and waits for the method's walk.
 * @param {Page} page
 */
export async function openMethod(page) {
	await choose(page, "code");
	await page.waitForFunction(() => document.getElementById("player").walk);
}

export async function closeAll() {
	await browser.close();
	site.close();
}
