// Times walks on the page: the method's, and a wrong program's with its focus.

/** @import { Page } from "@playwright/test" */
/** @import { NamedBoard } from "./inputs.js" */

import assert from "node:assert/strict";
import { pack } from "../../web/player/walk/attribute.js";
import { choose, enter, get } from "../support/browser.js";
import { closeAll, openMethod, openPage } from "./chromium.js";
import { timeStepsBack } from "./in-page.js";
import {
	BAD_FALL,
	EXAMPLE,
	JUDGE_BLOCKS,
	JUDGE_PAIRS,
	LARGEST_WITH_FOCUS,
} from "./inputs.js";
import { formatKb, median, printTable, timeAsyncMs } from "./report.js";

/**
 * Steps through the walk on show, and closes the page.
 * @param {Page} page
 * @param {string} name
 * @param {number} openMs
 * @returns {Promise<(string | number)[]>} a row of the table
 */
async function rowOfWalk(page, name, openMs) {
	const player = page.locator("#player");
	const stepMs = await player.evaluate(timeStepsBack);
	const steps = await get(player, "steps");
	const attribute = await pack(await get(player, "walk"));
	await page.close();
	return [
		name,
		steps,
		openMs.toFixed(0),
		median(stepMs).toFixed(1),
		formatKb(attribute.length),
	];
}

/** @param {NamedBoard} board */
async function measureMethod({ name, rows }) {
	const page = await openPage();
	await page.fill("#board", rows.join("/"));
	const openMs = await timeAsyncMs(() => openMethod(page));
	return rowOfWalk(page, name, openMs);
}

/**
 * The time to open takes in running the program, recording it and finding its focus.
 * @param {NamedBoard} board
 */
async function measureWrongProgram({ name, rows }) {
	const page = await openPage();
	await page.fill("#board", rows.join("/"));
	await enter(page, "check");
	await page.fill("#check-source", BAD_FALL);
	await enter(page, "watch");
	await openMethod(page);

	const openMs = await timeAsyncMs(async () => {
		await choose(page, "mine");
		await page.waitForFunction(
			(code) => document.getElementById("player").walk?.code === code,
			BAD_FALL,
		);
	});
	const { focus } = await get(page.locator("#player"), "walk");
	assert.ok(focus, `no focus on ${name}`);
	return rowOfWalk(page, name, openMs);
}

const HEADINGS = [
	"Board",
	"Steps",
	"ms to open",
	"ms a step",
	"kB in a snippet",
];
printTable("The method's walk", HEADINGS, [
	await measureMethod(EXAMPLE),
	await measureMethod(JUDGE_BLOCKS),
	await measureMethod(JUDGE_PAIRS),
]);
printTable("A wrong program's walk, with its focus", HEADINGS, [
	await measureWrongProgram(EXAMPLE),
	await measureWrongProgram(LARGEST_WITH_FOCUS),
]);
await closeAll();
