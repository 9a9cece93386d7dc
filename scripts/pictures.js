// Makes the pictures in `docs/images/`, by using the built site as a visitor
// would.

/** @import { Page } from "@playwright/test" */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { Film } from "./film.js";
import { serve } from "./serve.js";
import { ensureChromium } from "./setup.js";
import { root } from "./shell.js";

/** Not the port of `npm start`, which may be running. */
const PORT = 5174;
const FILM_SIZE = { width: 1240, height: 720 };
const FRAME_MS = 60;
/** The film plays this much faster than the page. */
const FILM_SPEED = 1.5;
const VERDICT_LIMIT_MS = 100_000;

/** The method, with a fall that never reaches the top row. */
const WRONG_SOLUTION = readFileSync(
	join(root, "web/puzzles/friends4/method/solution.py"),
	"utf8",
).replace("range(len(g) - 1, -1, -1)", "range(len(g) - 1, 0, -1)");

const server = await serve(PORT);
const browser = await chromium.launch({
	executablePath: await ensureChromium(),
});

/** @param {string} name */
function imagePath(name) {
	return join(root, "docs/images", name);
}

/**
 * Takes the focus away, so that no ring or caret is in the picture.
 * @param {Page} page
 */
function dropFocus(page) {
	return page.click("h1");
}

/** @param {string} locale */
async function openPage(locale) {
	const page = await browser.newPage({ locale, viewport: FILM_SIZE });
	await page.clock.install();
	await page.goto(`http://127.0.0.1:${PORT}/`, { waitUntil: "networkidle" });
	await page.locator("#player .slider").fill("0");
	await dropFocus(page);
	return page;
}

/**
 * @param {Page} page
 * @param {"watch" | "check" | "share"} view
 */
function openView(page, view) {
	return page.click(`#views [value=${view}]`);
}

/**
 * @param {Page} page
 * @param {string} value of a radio button
 */
function choose(page, value) {
	return page.click(`label:has([value=${value}])`);
}

/**
 * Saves a picture from the Post view.
 * @param {Page} page
 * @param {"gif" | "png" | "rounds"} kind
 * @param {string} name
 */
async function savePicture(page, kind, name) {
	await choose(page, kind);
	const download = page.waitForEvent("download");
	await page.click("#share-save");
	await (await download).saveAs(imagePath(name));
}

/** @param {Page} page */
async function pasteWrongSolution(page) {
	await openView(page, "check");
	await page.fill("#check-source", WRONG_SOLUTION);
}

/** @param {Page} page */
async function findCounterexample(page) {
	await page.click("#check-run");
	await page.locator("#check-focus").waitFor({ timeout: VERDICT_LIMIT_MS });
}

/**
 * Plays the example with the page's clock stopped, a frame at a time.
 * @param {Page} page
 * @param {Film} film
 */
async function filmExample(page, film) {
	const isPlaying = () =>
		page
			.locator("#player")
			.evaluate((player) => Reflect.get(player, "playing"));
	const soon = await page.evaluate(() => Date.now() + 500);
	await page.clock.pauseAt(soon);
	await film.shoot(600);
	await page.locator("#player .play").dispatchEvent("click");
	while (await isPlaying()) {
		await page.clock.runFor(FRAME_MS * FILM_SPEED);
		await film.shoot(FRAME_MS);
	}
	await film.shoot(500);
	await page.clock.resume();
}

/**
 * The README's two GIFs: a film of the page, and one that the page makes.
 * @param {string} locale
 * @param {string} extension
 */
async function makeReadmeGifs(locale, extension) {
	const page = await openPage(locale);
	const film = new Film(page);
	await filmExample(page, film);
	await pasteWrongSolution(page);
	await page.keyboard.press("ControlOrMeta+Home");
	await dropFocus(page);
	await film.shoot(1000);
	await findCounterexample(page);
	await page.waitForTimeout(1000);
	await film.shoot(4000);
	const gif = await film.toGif(await browser.newPage(), FILM_SIZE);
	writeFileSync(imagePath(`page${extension}`), gif);

	await openView(page, "watch");
	const muziExample = page.locator("#examples button").nth(4);
	await muziExample.click();
	await choose(page, "rounds");
	await openView(page, "share");
	await savePicture(page, "gif", `sacheon${extension}`);
}

/** @param {Page} page */
async function makeFaultPicture(page) {
	await pasteWrongSolution(page);
	await findCounterexample(page);
	await dropFocus(page);
	await page.screenshot({ path: imagePath("fault.png") });
}

/**
 * The method's walk, on a route check that returns false.
 * @param {Page} page
 */
async function makeCallsPicture(page) {
	await openView(page, "watch");
	await page.fill("#board", "A..*./B...B/....A");
	await choose(page, "code");
	await choose(page, "Python");
	await page
		.getByRole("button", { name: /return False/ })
		.first()
		.click();
	await dropFocus(page);
	await page.screenshot({ path: imagePath("calls.png") });
}

/**
 * The still pictures of the sample post.
 * @param {Page} page
 */
async function makePostPictures(page) {
	// A check leaves the code as the subject.
	await openView(page, "watch");
	await choose(page, "rounds");
	await openView(page, "share");
	await page.fill("#board", "A.../..../*..A");
	await page.click("#share-more summary");
	await page.fill("#share-marks", "0,0 0,3 2,3; x 0,0 1,0 1,1 2,1 2,3");
	await page.fill("#share-caption", "One bend is allowed. More are not.");
	await page.getByLabel("Hide the coordinates").check();
	await savePicture(page, "png", "post-rule.png");
	await page.fill("#board", "ABB/CCA");
	await savePicture(page, "rounds", "post-rounds.png");
}

/**
 * Saves a GIF of the method's walk, from the next run of one line to the next
 * run of another.
 * @param {Page} page
 * @param {{ board: string, firstLine: number, lastLine: number, name: string }} walk
 */
async function saveWalk(page, { board, firstLine, lastLine, name }) {
	/** @param {string | RegExp} label */
	const press = (label) => page.getByRole("button", { name: label }).click();
	await page.fill("#board", board);
	await press(new RegExp(`^${firstLine} `));
	await press("Start here");
	await press(new RegExp(`^${lastLine} `));
	await press("End here");
	await savePicture(page, "gif", name);
}

/**
 * The sample post's two walks.
 * @param {Page} page
 */
async function makePostWalks(page) {
	await openView(page, "watch");
	await choose(page, "code");
	await choose(page, "Python");
	await openView(page, "share");
	await choose(page, "gif");
	await page.selectOption("#player .speed", "2");
	await saveWalk(page, {
		board: "A.*/.../..A",
		firstLine: 9,
		lastLine: 33,
		name: "post-routes.gif",
	});
	await saveWalk(page, {
		board: "BC/CB/AA/AA",
		firstLine: 38,
		lastLine: 38,
		name: "post-fall.gif",
	});
}

await makeReadmeGifs("en-US", ".gif");
await makeReadmeGifs("ko-KR", ".ko.gif");

const page = await openPage("en-US");
await page.setViewportSize({ width: 1280, height: 760 });
await makeFaultPicture(page);
await makeCallsPicture(page);
await makePostPictures(page);
await makePostWalks(page);

await browser.close();
await server.close();
