// Makes the pictures in `docs/images/` with the built site.

/** @import { Page } from "@playwright/test" */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { loadGif } from "../web/wasm/gif.js";
import { serve } from "./serve.js";
import { ensureChromium } from "./setup.js";
import { root } from "./shell.js";

const PORT = 5174;
const SCREEN = { width: 1240, height: 720 };
const FRAME_MS = 60;
const programs = JSON.parse(
	readFileSync(join(root, "tests/fixtures/programs.json"), "utf8"),
);
const pathOf = (/** @type {string} */ name) => join(root, "docs/images", name);

const server = await serve(PORT);
const browser = await chromium.launch({
	executablePath: await ensureChromium(),
});
const blank = await browser.newPage();

/** @param {string} locale */
async function open(locale) {
	const page = await browser.newPage({ locale, viewport: SCREEN });
	await page.clock.install();
	await page.goto(`http://127.0.0.1:${PORT}/`, { waitUntil: "networkidle" });
	await page.locator("#player .slider").fill("0");
	await page.click("h1");
	return page;
}

/**
 * @param {Page} page
 * @param {string} value of a radio button
 */
const choose = (page, value) => page.click(`label:has([value=${value}])`);

/**
 * @param {Page} page
 * @param {string} kind
 * @param {string} name
 */
async function save(page, kind, name) {
	await choose(page, kind);
	const [download] = await Promise.all([
		page.waitForEvent("download"),
		page.click("#share-save"),
	]);
	await download.saveAs(pathOf(name));
}

/**
 * The browser decodes its own screenshot.
 * @param {Buffer} png
 */
async function pixelsOf(png) {
	const base64 = await blank.evaluate(
		async (url) => {
			const image = await createImageBitmap(await (await fetch(url)).blob());
			const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
				new OffscreenCanvas(image.width, image.height).getContext("2d")
			);
			context.drawImage(image, 0, 0);
			const reader = new FileReader();
			reader.readAsDataURL(
				new Blob([context.getImageData(0, 0, image.width, image.height).data]),
			);
			await new Promise((resolve) => reader.addEventListener("load", resolve));
			return String(reader.result).split(",")[1];
		},
		`data:image/png;base64,${png.toString("base64")}`,
	);
	return Buffer.from(base64, "base64");
}

/**
 * Films the page: an example plays, and then a wrong solution is shown its
 * mistake.
 * @param {Page} page
 * @param {string} name
 */
async function film(page, name) {
	/** @type {{ png: Buffer, ms: number }[]} */
	const frames = [];
	/** @param {number} ms */
	async function shoot(ms) {
		const [png, last] = [await page.screenshot(), frames.at(-1)];
		if (last?.png.equals(png)) last.ms += ms;
		else frames.push({ png, ms });
	}

	await page.clock.pauseAt(await page.evaluate(() => Date.now() + 500));
	await shoot(600);
	await page.locator("#player .play").dispatchEvent("click");
	while (
		await page
			.locator("#player")
			.evaluate((player) => Reflect.get(player, "playing"))
	) {
		await page.clock.runFor(FRAME_MS * 1.5);
		await shoot(FRAME_MS);
	}
	await shoot(500);
	await page.clock.resume();

	await page.click("#views [value=check]");
	await page.fill("#check-source", programs["friends4-scan-stops.py"].source);
	await page.keyboard.press("ControlOrMeta+Home");
	await page.click("h1");
	await shoot(1000);
	await page.click("#check-run");
	await page.locator("#player .finding").waitFor({ timeout: 100_000 });
	await page.waitForTimeout(1000);
	await shoot(4000);

	const { GifWriter } = await loadGif();
	const samples = await Promise.all(
		[0, 5, frames.length - 1].map((at) => pixelsOf(frames[at].png)),
	);
	const writer = new GifWriter(
		SCREEN.width,
		SCREEN.height,
		Buffer.concat(samples),
	);
	for (const { png, ms } of frames) writer.add(await pixelsOf(png), ms / 10);
	writeFileSync(pathOf(name), writer.finish());
}

for (const [locale, ending] of [
	["en-US", ".gif"],
	["ko-KR", ".ko.gif"],
]) {
	const page = await open(locale);
	await film(page, `page${ending}`);
	await page.click("#views [value=watch]");
	await page.locator("#examples button").nth(4).click();
	await page.click("#views [value=share]");
	await save(page, "gif", `sacheon${ending}`);
}

const page = await open("en-US");
await page.setViewportSize({ width: 1280, height: 760 });
await page.click("#views [value=check]");
await page.fill("#check-source", programs["friends4-scan-stops.py"].source);
await page.click("#check-run");
await page.locator("#player .finding").waitFor({ timeout: 100_000 });
await page.click("h1");
await page.screenshot({ path: pathOf("compare.png") });

// The pictures of the sample post.
await page.click("#views [value=share]");
await page.fill("#board", "A.../..../*..A");
await page.click("#share-more summary");
await page.fill("#share-marks", "0,0 0,3 2,3; x 0,0 1,0 1,1 2,1 2,3");
await page.fill("#share-caption", "One bend is allowed. More are not.");
await page.getByLabel("Hide the coordinates").check();
await save(page, "png", "post-rule.png");
await page.fill("#board", "ABB/CCA");
await save(page, "rounds", "post-rounds.png");

await page.click("#views [value=watch]");
await choose(page, "code");
await page.click("#views [value=share]");

/**
 * Saves the GIF of the method's walk, between the next runs of two lines.
 * @param {number[]} lines
 * @param {string} name
 */
async function saveStretch(lines, name) {
	for (const [at, end] of ["Start here", "End here"].entries()) {
		await page
			.getByRole("button", { name: new RegExp(`^${lines[at]} `) })
			.click();
		await page.getByRole("button", { name: end }).click();
	}
	await save(page, "gif", name);
}
await choose(page, "gif");
await page.selectOption("#player .speed", "2");
await page.fill("#board", "A.*/.../..A");
await saveStretch([9, 33], "post-routes.gif");
await page.fill("#board", "BC/CB/AA/AA");
await saveStretch([38, 38], "post-fall.gif");

await browser.close();
await server.close();
