// Makes the pictures in `docs/images/` and the sheets of the sample posts, by using
// the built site as a visitor would. Build again afterwards, to put the new sheets
// in the site.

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
const SCREENSHOT_SIZE = { width: 1280, height: 760 };
const FRAME_MS = 60;
/** The film plays this much faster than the page. */
const FILM_SPEED = 1.5;
const VERDICT_LIMIT_MS = 100_000;

/** The method, with a fall that never reaches the top row. */
const WRONG_SOLUTION = readFileSync(
	join(root, "web/puzzles/friends4/method/solution.py"),
	"utf8",
).replace("range(len(g) - 1, -1, -1)", "range(len(g) - 1, 0, -1)");

/**
 * @typedef {object} Scene
 * @property {number} step
 * @property {string} en its caption in English
 * @property {string} [ko] and in Korean, for a sample post
 */

/** The sheet in each sample post. */
const SAMPLE_SHEETS = [
	{
		puzzle: "friends4",
		board: "CCBDE/AAADE/AAABF/CCBBF",
		perRow: 2,
		scenes: [
			{ step: 1, en: "Two squares cover 6 blocks", ko: "2×2 두 곳, 블록 6개" },
			{ step: 2, en: "They go together", ko: "한꺼번에 사라집니다" },
			{
				step: 4,
				en: "The fall lines up 8 more",
				ko: "떨어지면 8개가 또 모입니다",
			},
			{
				step: 6,
				en: "No square is left: 6 + 8 = 14",
				ko: "더는 없습니다. 6 + 8 = 14",
			},
		],
	},
	{
		puzzle: "sacheon",
		board: "ABB/CCA",
		perRow: 3,
		scenes: [
			{
				step: 1,
				en: "A is blocked,\nso B goes",
				ko: "A가 막혀 있어\nB부터 지웁니다",
			},
			{
				step: 3,
				en: "That opens\na route for A",
				ko: "그러면 A의\n길이 열립니다",
			},
			{ step: 5, en: "C goes last", ko: "마지막은 C" },
		],
	},
];

/** The figure that `docs/embedding.md` makes: one column's fall, in the method. */
const FALL = {
	board: "BD/CE/AA/AA/FG",
	range: "65-88",
	scenes: [
		{ step: 71, en: "A blank joins the queue" },
		{ step: 74, en: "So does the next one" },
		{ step: 79, en: "C drops to the lowest" },
		{ step: 81, en: "Its old cell joins the queue" },
		{ step: 86, en: "B drops to the next blank" },
	],
};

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
	return page.click(`label:has([value="${value}"])`);
}

/**
 * Saves the figure from the Post view.
 * @param {Page} page
 * @param {"picture" | "gif"} form
 * @param {string} path
 */
async function saveFigure(page, form, path) {
	await choose(page, form);
	const download = page.waitForEvent("download");
	await page.click("#share-save");
	await (await download).saveAs(path);
}

/**
 * Adds each scene, and writes its caption.
 * @param {Page} page
 * @param {Scene[]} scenes
 * @param {"en" | "ko"} language
 */
async function writeScenes(page, scenes, language) {
	await choose(page, "edit");
	for (const scene of scenes) {
		await page.locator("#player .slider").fill(String(scene.step));
		await page.click("#share-add-scene");
		await page.fill("#share-caption", scene[language] ?? scene.en);
		await page.keyboard.press("Enter");
	}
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
	await saveFigure(page, "gif", imagePath(`sacheon${extension}`));
	await page.close();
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
 * The guide's figure as a sheet and as a GIF, and the Post view that makes it.
 * @param {Page} page
 */
async function makeGuidePictures(page) {
	await page.fill("#board", FALL.board);
	await choose(page, "code");
	await choose(page, "Python");
	await openView(page, "share");
	await page.selectOption("#share-range", FALL.range);
	await writeScenes(page, FALL.scenes, "en");
	await saveFigure(page, "gif", imagePath("post-fall.gif"));

	await page.locator("#share-parts").getByLabel("Variables").uncheck();
	await choose(page, "picture");
	await choose(page, "720");
	await dropFocus(page);
	await page.screenshot({ path: imagePath("post-view.png") });
	await saveFigure(page, "picture", imagePath("post-fall.png"));
}

/**
 * A sample post's sheet, once for each theme.
 * @param {typeof SAMPLE_SHEETS[number]} sheet
 * @param {"en" | "ko"} language
 */
async function makeSampleSheet({ puzzle, board, perRow, scenes }, language) {
	const page = await openPage(language);
	/** @param {string} value one that only the wanted list has */
	const listWith = (value) =>
		page.locator(`#share select:has([value="${value}"])`).first();
	await page.fill("#board", board);
	await openView(page, "share");
	await writeScenes(page, scenes, language);
	// The rounds have only one part to hide, the coordinates.
	await page.locator("#share-parts input").uncheck();
	await listWith(String(perRow)).selectOption(String(perRow));
	await page.click("#share-more summary");
	for (const theme of ["light", "dark"]) {
		await listWith(theme).selectOption(theme);
		const name = `${puzzle}.${language}.${theme}.png`;
		const path = join(root, "web/embed/samples/images", name);
		await saveFigure(page, "picture", path);
	}
	await page.close();
}

await makeReadmeGifs("en-US", ".gif");
await makeReadmeGifs("ko-KR", ".ko.gif");

const checkPage = await openPage("en-US");
await checkPage.setViewportSize(SCREENSHOT_SIZE);
await makeFaultPicture(checkPage);
await makeCallsPicture(checkPage);
await checkPage.close();

// A new page has no code of the user's, about which Post would ask.
const postPage = await openPage("en-US");
await postPage.setViewportSize(SCREENSHOT_SIZE);
await makeGuidePictures(postPage);
await postPage.close();

for (const sheet of SAMPLE_SHEETS) {
	await makeSampleSheet(sheet, "en");
	await makeSampleSheet(sheet, "ko");
}

await browser.close();
await server.close();
