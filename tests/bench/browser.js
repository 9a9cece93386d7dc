// Times the built page in Chromium, and reports the sizes of its files.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "../support/server.js";
import { longCascade, randomBlocks, randomPairs, seeded } from "./boards.js";
import { browser, closeAll, openPage, site } from "./chromium.js";
import { timePlayer } from "./in-page.js";
import { formatKb, median, percentile, printTable, repeat } from "./report.js";
import { reportVerdicts } from "./verdicts.js";

const PASTES_PER_ROW = 7;

/** All the tables draw from this, so their order decides their boards. */
const random = seeded(1);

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

console.log(`\nChromium ${browser.version()}, headless, 1280x720`);
await reportSizes();
await reportPlayer();
await reportVerdicts(await openPage());
await closeAll();
