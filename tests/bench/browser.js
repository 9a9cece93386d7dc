// Times the built page in Chromium, and reports the sizes of its files.

/** @import { Page } from "@playwright/test" */

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { OFFICIAL } from "../support/official.js";
import { SITE, startServer } from "../support/server.js";
import { longCascade, randomBlocks, randomPairs, seeded } from "./boards.js";
import { timePlayer, timeStepsBack } from "./in-page.js";
import {
	formatKb,
	median,
	percentile,
	printTable,
	repeat,
	secondsSince,
} from "./report.js";
import { reportVerdicts } from "./verdicts.js";

const PASTES_PER_ROW = 7;

/** All the tables draw from this, so their order decides their boards. */
const random = seeded(1);

const site = await startServer({ folder: SITE });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

async function openPage() {
	const page = await browser.newPage({ locale: "en-US" });
	await page.goto(site.url, { waitUntil: "networkidle" });
	await page.locator("#player").evaluate((player) => player.pause());
	return page;
}

/** @param {string[]} paths the addresses of files in the site */
function gzippedBytes(paths) {
	let bytes = 0;
	for (const path of paths) {
		const file = path === "/" ? "index.html" : path;
		bytes += gzipSync(readFileSync(join(SITE, file))).length;
	}
	return bytes;
}

/** This must run first, since it counts every request that the server has had. */
async function reportSizes() {
	const page = await openPage();
	await page.close();
	const fonts = site.requests.filter((path) => path.endsWith(".woff2"));
	const fontBytes = gzippedBytes(fonts);
	const pageBytes = gzippedBytes(site.requests) - fontBytes;
	printTable(
		"Sizes, in kB gzipped",
		["File", "Size"],
		[
			["The page's first load", formatKb(pageBytes)],
			["The font, which follows", formatKb(fontBytes)],
			["`tile-trace.js`", formatKb(gzippedBytes(["tile-trace.js"]))],
		],
	);
}

/**
 * @param {string} name
 * @param {(index: number) => string[]} makeBoard
 * @returns {Promise<string[]>} a row of the table
 */
async function measurePlayer(name, makeBoard) {
	const page = await openPage();
	const texts = repeat(PASTES_PER_ROW, (index) => makeBoard(index).join("\n"));
	const { pasteMs, jumpMs, frameMs } = await page.evaluate(timePlayer, texts);
	await page.close();
	return [
		name,
		pasteMs[0].toFixed(0),
		median(pasteMs).toFixed(0),
		median(frameMs).toFixed(1),
		percentile(frameMs, 0.95).toFixed(1),
		Math.max(...jumpMs).toFixed(0),
	];
}

async function reportPlayer() {
	const boardMakers = {
		"Friends4 30x30, 2 letters": () => randomBlocks(random, 30, 30, 2),
		"Sacheon 100x100, 26 pairs": () => randomPairs(random, 100, 100, 26, 0.002),
		"Friends4 500x500, 2 letters": () => randomBlocks(random, 500, 500, 2),
		// A cascade is not random, so its size is what makes each paste differ.
		"Friends4 500x500, one square a round": (index) =>
			longCascade(500 - 2 * index),
	};
	const rows = [];
	for (const [name, makeBoard] of Object.entries(boardMakers)) {
		rows.push(await measurePlayer(name, makeBoard));
	}
	printTable(
		"The page, in ms",
		[
			"Board",
			"First paste",
			"Median paste",
			"Median frame",
			"95th percentile frame",
			"Slowest jump",
		],
		rows,
	);
}

/**
 * @param {string} name
 * @param {string} boardText
 * @returns {Promise<(string | number)[]>} a row of the table
 */
async function measureWalk(name, boardText) {
	const page = await openPage();
	await page.fill("#board", boardText);

	const start = performance.now();
	await page.click("label:has([value=code])");
	await page.waitForFunction(() => document.getElementById("player").walk);
	const openMs = performance.now() - start;

	const player = page.locator("#player");
	const stepMs = await player.evaluate(timeStepsBack);
	const walkJson = await player.evaluate(({ walk }) => JSON.stringify(walk));
	const steps = await player.evaluate((element) => element.steps);
	await page.close();

	// A snippet holds the walk gzipped and in base64, which makes 4 bytes of 3.
	const snippetBytes = (gzipSync(walkJson).length * 4) / 3;
	return [
		name,
		steps,
		openMs.toFixed(0),
		median(stepMs).toFixed(1),
		formatKb(snippetBytes),
	];
}

async function reportWalks() {
	const blocks = randomBlocks(random, 30, 30, 2);
	const pairs = randomPairs(random, 100, 100, 26, 0.002);
	const rows = [
		await measureWalk("Friends4 6x6, the second example", OFFICIAL[1].board),
		await measureWalk("Friends4 30x30, 2 letters", blocks.join("/")),
		await measureWalk("Sacheon 100x100, 26 pairs", pairs.join("/")),
	];
	printTable(
		"The method's walk",
		["Board", "Steps", "ms to open", "ms a step", "kB in a snippet"],
		rows,
	);
}

/**
 * @param {Page} page with the Share view open
 * @param {string} boardText
 * @returns {Promise<{ seconds: number, bytes: number }>}
 */
async function measureGif(page, boardText) {
	await page.fill("#board", boardText);
	const start = performance.now();
	const [download] = await Promise.all([
		page.waitForEvent("download"),
		page.click("#share-save"),
	]);
	const seconds = secondsSince(start);
	const bytes = statSync(await download.path()).size;
	return { seconds, bytes };
}

/** @param {Page} page */
async function reportGifs(page) {
	await page.click("#views [value=share]");
	await page.click("label:has([value=edit])");
	await page.click("label:has([value=gif])");
	const examples = [];
	for (const { board } of OFFICIAL) {
		examples.push(await measureGif(page, board));
	}
	const cascade = await measureGif(page, longCascade(30).join("/"));

	const worstSeconds = Math.max(...examples.map((gif) => gif.seconds));
	const worstBytes = Math.max(...examples.map((gif) => gif.bytes));
	printTable(
		"GIFs",
		["Board", "Seconds", "kB"],
		[
			[
				"The six examples, at worst",
				worstSeconds.toFixed(1),
				formatKb(worstBytes),
			],
			[
				"30x30, one square a round",
				cascade.seconds.toFixed(1),
				formatKb(cascade.bytes),
			],
		],
	);
}

console.log(`\nChromium ${browser.version()}, headless, 1280x720`);
await reportSizes();
await reportPlayer();
await reportWalks();
const page = await openPage();
await reportGifs(page);
await reportVerdicts(page);

await browser.close();
site.close();
