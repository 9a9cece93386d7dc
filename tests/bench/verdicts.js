// Times checks on the page, from the click to the verdict.

/** @import { Page } from "@playwright/test" */

import {
	FAULTY_COMPILED,
	FRIENDS4_CPP,
	SACHEON_CPP,
} from "../solutions/compiled.js";
import { ENDLESS } from "../solutions/loops.js";
import {
	edited,
	FAULTY,
	FRIENDS4,
	FRIENDS4_PYTHON,
	SACHEON,
} from "../solutions/programs.js";
import { printTable, secondsSince } from "./report.js";

/** The first C++ program has to wait for the compiler to load. */
const MAX_VERDICT_WAIT_MS = 100_000;
/** How long a user who does not click at once takes to read the code over. */
const PAUSE_MS = 10_000;

const WRONG_SACHEON_CPP = edited(SACHEON_CPP, ["across || down", "across"]);

/**
 * The rows run in this order, in one tab. `isNewVisit` reloads the page first,
 * which stops Python and the compiler but keeps their downloads. `pauses` waits
 * between the paste and the click.
 * @type {[string, string, { isNewVisit?: boolean, pauses?: boolean }?][]}
 */
const CHECKS = [
	["JavaScript, right Friends4", FRIENDS4],
	["JavaScript, right Sacheon", SACHEON],
	["JavaScript, wrong answer", FAULTY[0].source],
	["JavaScript, endless rounds", ENDLESS.js],
	["JavaScript, empty endless loop", "function solution() { for (;;); }"],
	["Python, right Friends4, first run", FRIENDS4_PYTHON],
	[
		"Python, the same on a new visit, after a pause",
		FRIENDS4_PYTHON,
		{ isNewVisit: true, pauses: true },
	],
	["Python, endless rounds", ENDLESS.py],
	["C++, wrong Sacheon with `bits/stdc++.h`, first run", WRONG_SACHEON_CPP],
	[
		"C++, the same on a new visit, after a pause",
		WRONG_SACHEON_CPP,
		{ isNewVisit: true, pauses: true },
	],
	["C++, that program put right", SACHEON_CPP],
	["C++, wrong Friends4 with three headers", FAULTY_COMPILED[0].source],
	["C++, that program put right too", FRIENDS4_CPP],
	["C++, endless rounds", ENDLESS.cpp],
];

/**
 * Looks on every frame. A locator looks too seldom for timing.
 * @param {Page} page
 * @param {string} selector
 */
function waitUntilShown(page, selector) {
	return page.waitForFunction(
		(wanted) =>
			[...document.querySelectorAll(wanted)].some((node) =>
				node.checkVisibility({ visibilityProperty: true }),
			),
		selector,
		{ timeout: MAX_VERDICT_WAIT_MS },
	);
}

/**
 * @param {Page} page with the code in its editor
 * @returns {Promise<string[]>} the verdict, and the seconds until a
 *   counterexample or the verdict first shows, and until the check has ended
 */
async function measureCheck(page) {
	const start = performance.now();
	await page.click("#check-run");
	await waitUntilShown(page, "#check-found, #check-verdict[data-verdict]");
	const secondsToShow = secondsSince(start);
	await waitUntilShown(page, "#check-verdict[data-verdict]");
	const secondsToEnd = secondsSince(start);
	const verdict = await page.getAttribute("#check-verdict", "data-verdict");
	return [String(verdict), secondsToShow.toFixed(1), secondsToEnd.toFixed(1)];
}

/** @param {Page} page */
export async function reportVerdicts(page) {
	await page.click("#views [value=check]");
	const rows = [];
	for (const [name, source, { isNewVisit, pauses } = {}] of CHECKS) {
		if (isNewVisit) {
			// The page would otherwise open with the last verdict on show.
			await page.fill("#check-source", "");
			await page.reload();
			await page.click("#views [value=check]");
		}
		await page.fill("#check-source", source);
		if (pauses) await page.waitForTimeout(PAUSE_MS);
		rows.push([name, ...(await measureCheck(page))]);
	}
	printTable(
		"Verdicts on the page, in seconds",
		["Program", "Verdict", "First shown", "With cause and walk"],
		rows,
	);
}
