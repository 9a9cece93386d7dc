// Times the Post view's sheets and GIFs, from the click to the download.

/** @import { Page } from "@playwright/test" */
/** @import { NamedBoard } from "./inputs.js" */

import { statSync } from "node:fs";
import { choose, openPost } from "../support/browser.js";
import { closeAll, openMethod, openPage } from "./chromium.js";
import {
	CASCADE,
	EXAMPLE,
	JUDGE_BLOCKS,
	JUDGE_PAIRS,
	LARGEST,
} from "./inputs.js";
import { formatKb, printTable, secondsSince } from "./report.js";

const MAX_WAIT_MS = 100_000;

/**
 * @param {Page} page with the Post view open
 * @param {"picture" | "gif"} form
 * @returns {Promise<string[]>} the seconds and the kilobytes
 */
async function measureSave(page, form) {
	await choose(page, form);
	const start = performance.now();
	const [download] = await Promise.all([
		page.waitForEvent("download", { timeout: MAX_WAIT_MS }),
		page.click("#share-save"),
	]);
	const seconds = secondsSince(start);
	const bytes = statSync(await download.path()).size;
	return [seconds.toFixed(1), formatKb(bytes)];
}

/**
 * @param {NamedBoard} board
 * @param {{ isWalk?: boolean }} [options] `isWalk` shows the method, and not the rounds
 * @returns {Promise<string[]>} a row of the table
 */
async function measurePictures({ name, rows }, { isWalk } = {}) {
	const page = await openPage();
	await page.fill("#board", rows.join("/"));
	if (isWalk) await openMethod(page);
	await openPost(page);
	const sheet = await measureSave(page, "picture");
	const gif = await measureSave(page, "gif");
	await page.close();
	return [isWalk ? `Walk: ${name}` : name, ...sheet, ...gif];
}

const rows = [];
for (const board of [EXAMPLE, JUDGE_BLOCKS, CASCADE, JUDGE_PAIRS, LARGEST]) {
	rows.push(await measurePictures(board));
}
rows.push(await measurePictures(EXAMPLE, { isWalk: true }));
printTable(
	"Sheets and GIFs",
	["Figure", "Sheet, seconds", "Sheet, kB", "GIF, seconds", "GIF, kB"],
	rows,
);
await closeAll();
