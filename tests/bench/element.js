// Times `<tile-trace>` in a post: its start, and its steps.

/** @import { NamedBoard } from "./inputs.js" */

import { pack } from "../../web/player/walk/attribute.js";
import { browser, closeAll, openMethod, openPage, site } from "./chromium.js";
import { timeElementStart, timeStepsBack } from "./in-page.js";
import { EXAMPLE, JUDGE_BLOCKS, JUDGE_PAIRS, LARGEST } from "./inputs.js";
import { median, printTable } from "./report.js";

const STARTS_PER_ROW = 3;

/**
 * @param {NamedBoard} board
 * @param {string} [attributes]
 */
function tagOf({ rows }, attributes = "") {
	return `<tile-trace board="${rows.join("/")}" ${attributes}></tile-trace>`;
}

/**
 * A player of the method's walk, which the page records.
 * @param {NamedBoard} board
 */
async function tagWithWalk(board) {
	const page = await openPage();
	await page.fill("#board", board.rows.join("/"));
	await openMethod(page);
	const walk = await page.locator("#player").evaluate((player) => player.walk);
	await page.close();
	return tagOf(board, `walk="${await pack(walk)}"`);
}

/**
 * Opens a post in a tab that has nothing cached, and starts its players.
 * @param {string} body
 */
async function openPost(body) {
	site.pages.set("/post.html", `<!doctype html><body>${body}</body>`);
	const page = await browser.newPage({ locale: "en-US" });
	await page.goto(`${site.url}post.html`);
	const startMs = await page.evaluate(timeElementStart, "tile-trace.js");
	return { page, startMs };
}

/**
 * @param {string} name
 * @param {string} body
 * @returns {Promise<string[]>} a row of the table
 */
async function measurePost(name, body) {
	const startTimes = [];
	const stepTimes = [];
	for (let index = 0; index < STARTS_PER_ROW; index++) {
		const { page, startMs } = await openPost(body);
		startTimes.push(startMs);
		if (index === 0) {
			const player = page.locator("tile-trace").first();
			stepTimes.push(...(await player.evaluate(timeStepsBack)));
		}
		await page.close();
	}
	return [name, median(startTimes).toFixed(0), median(stepTimes).toFixed(1)];
}

const rows = [];
for (const board of [EXAMPLE, JUDGE_BLOCKS, JUDGE_PAIRS, LARGEST]) {
	rows.push(await measurePost(board.name, tagOf(board)));
}
const twentyPlayers = tagOf(EXAMPLE).repeat(20);
rows.push(await measurePost("20 players of the example", twentyPlayers));
for (const board of [EXAMPLE, JUDGE_BLOCKS]) {
	rows.push(await measurePost(`Walk: ${board.name}`, await tagWithWalk(board)));
}
printTable("The element in a post, in ms", ["Player", "Start", "A step"], rows);
await closeAll();
