// The pixels of pictures and GIFs, and how they are saved. tests/node/pictures.test.js
// has their layout, and scenes.spec.js how a figure is composed.

import { GifReader } from "omggif";
import {
	longCascade,
	randomBlocks,
	randomPairs,
	seeded,
} from "../bench/boards.js";
import {
	addScenes,
	button,
	choose,
	circleCell,
	enter,
	expect,
	get,
	openPost,
	postMistake,
	savePicture,
	set,
	test,
	unfold,
	useExtra,
} from "../support/browser.js";
import { OFFICIAL } from "../support/official.js";
import { every, sweep } from "../support/sweep.js";

const [A, B, C] = ["255,201,60", "90,180,245", "255,128,112"];

const POST_WIDTH = 720;
const PHONE_WIDTH = 360;

function countColour(rgba, colour) {
	const [r, g, b] = colour.split(",").map(Number);
	let count = 0;
	for (let at = 0; at < rgba.length; at += 4)
		count += rgba[at] === r && rgba[at + 1] === g && rgba[at + 2] === b;
	return count;
}

/** An eighth of the size is enough to find flat colours in. */
async function decodePng(page, bytes, scale = 1 / 8) {
	const { pixels, ...sizes } = await page.evaluate(
		async ([base64, share]) => {
			const image = new Image();
			image.src = `data:image/png;base64,${base64}`;
			await image.decode();
			const size = [image.width, image.height];
			const [width, height] = size.map((length) => Math.floor(length * share));
			const context = new OffscreenCanvas(width, height).getContext("2d");
			context.imageSmoothingEnabled = false;
			context.drawImage(image, 0, 0, width, height);
			const { data } = context.getImageData(0, 0, width, height);
			// A list of numbers would take far longer to leave the page.
			const letters = Array.from(data, (byte) => String.fromCharCode(byte));
			return { size, width, pixels: btoa(letters.join("")) };
		},
		[bytes.toString("base64"), scale],
	);
	return { ...sizes, rgba: Buffer.from(pixels, "base64") };
}

async function coloursIn(page, colours) {
	const { rgba } = await decodePng(page, await savePicture(page, "picture"));
	return colours.map((colour) => countColour(rgba, colour) > 0);
}

const markdownOf = (page) =>
	page.getByRole("textbox", { name: "Markdown for the picture" });

async function postMethod(page) {
	await page.getByLabel("Show the method's code").check();
	await expect(page.locator("#player .listing")).toBeVisible();
}

test.beforeEach(({ app }) => openPost(app));

test("the GIF shows each phase with its caption, and holds only what changed", async ({
	app,
}) => {
	const gif = new GifReader(await savePicture(app, "gif"));
	const rgba = new Uint8Array(gif.width * gif.height * 4);
	const rests = [];
	let area = 0;
	for (let index = 0; index < gif.numFrames(); index++) {
		gif.decodeAndBlitFrameRGBA(index, rgba);
		const { delay, width, height } = gif.frameInfo(index);
		expect(delay).toBeGreaterThanOrEqual(2);
		area += width * height;
		const caption = Buffer.from(rgba.subarray(-gif.width * 4 * 80)).toString(
			"base64",
		);
		if (delay > 50)
			rests.push({
				delay,
				score: Buffer.from(rgba.subarray(0, gif.width * 4 * 40)).toString(
					"base64",
				),
				tiles: [A, B, C].map((colour) => countColour(rgba, colour)),
				caption,
			});
	}
	const inFullColour = rests.map(({ tiles }) =>
		[..."ABC"].filter((_, letter) => tiles[letter] > 1000).join(""),
	);
	// Unmarked blocks are dimmed in the marking phase.
	expect(inFullColour).toEqual(["ABC", "A", "BC", "BC", "BC", "", ""]);
	expect(new Set(rests.map((rest) => rest.caption)).size).toBe(7);
	// The count grows twice.
	expect(new Set(rests.map((rest) => rest.score)).size).toBe(3);
	expect(gif.numFrames()).toBeGreaterThan(15);
	expect(area).toBeLessThan(gif.numFrames() * gif.width * gif.height * 0.7);
	expect(gif.loopCount()).toBe(0);
});

function secondsOf(bytes) {
	const gif = new GifReader(bytes);
	return (
		Array.from(
			{ length: gif.numFrames() },
			(_, at) => gif.frameInfo(at).delay,
		).reduce((a, b) => a + b) / 100
	);
}

test("each official example's GIF is under 300 kB and lasts 8 to 16 s, and the speed applies", async ({
	app,
}) => {
	let seconds;
	for (const language of sweep(["한국어", "EN"], every(2))) {
		await button(app, language).click();
		for (const { board } of OFFICIAL) {
			await app.fill("#board", board);
			const bytes = await savePicture(app, "gif");
			seconds = secondsOf(bytes);
			expect(
				[bytes.length < 300_000, seconds >= 8, seconds <= 16],
				`${board}: ${seconds} s`,
			).toEqual([true, true, true]);
		}
	}
	await app.locator("#player .speed").selectOption("2");
	expect(secondsOf(await savePicture(app, "gif"))).toBeCloseTo(seconds / 2, 0);
});

test("the judge's hardest boards stay under 5 MB and 500 frames", {
	tag: "@full",
}, async ({ app }) => {
	for (const rows of [
		longCascade(30),
		longCascade(24),
		randomBlocks(seeded(1), 30, 30, 2),
		randomPairs(seeded(5), 100, 100, 26, 0.003),
	]) {
		await app.fill("#board", rows.join("\n"));
		const bytes = await savePicture(app, "gif");
		expect(bytes.length).toBeLessThan(5_000_000);
		expect(new GifReader(bytes).numFrames()).toBeLessThan(500);
		expect(new GifReader(bytes).numFrames()).toBeGreaterThan(
			await app.locator("#player").evaluate((player) => player.rounds),
		);
	}
});

test("long work shows progress and can be cancelled", async ({ app }) => {
	await app.fill("#board", longCascade(60).join("\n"));
	await choose(app, "gif");
	await app.click("#share-save");
	await expect
		.poll(() =>
			app.locator("#share-busy progress").evaluate((bar) => bar.value),
		)
		.toBeGreaterThan(0);
	await button(app, "Cancel").click();
	await expect(app.locator("#share-status")).toHaveText("Cancelled.");
	await expect(app.locator("#share-busy progress")).toBeHidden();
});

test("the picture of one scene is downloaded or copied", async ({ app }) => {
	await addScenes(app, 3);
	const { rgba, size } = await decodePng(
		app,
		await savePicture(app, "picture"),
	);
	expect([A, B].map((colour) => countColour(rgba, colour) > 0)).toEqual([
		false,
		true,
	]);
	await button(app, "Copy the picture").click();
	await expect(app.locator("#share-status")).toContainText("on the clipboard");
	const copied = await app.evaluate(async () => {
		const { width, height } = await createImageBitmap(
			await (await navigator.clipboard.read())[0].getType("image/png"),
		);
		return [width, height];
	});
	expect(copied).toEqual(size);
});

/**
 * Gives a function that saves the figure in a form, and tells what was written on
 * it: each text with its size in CSS pixels, and the picture's width in those.
 */
async function watchTexts(app) {
	await app.evaluate(() => {
		const { drawImage, fillText } = CanvasRenderingContext2D.prototype;
		window.texts = [];
		CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
			const { canvas, font } = this;
			const size = Number(font.match(/([\d.]+)px/)[1]) * this.getTransform().a;
			if (!canvas.isConnected) window.texts.push({ text, size });
			fillText.call(this, text, ...rest);
		};
		// Each board is painted apart, at the picture's scale, and then drawn on it.
		CanvasRenderingContext2D.prototype.drawImage = function (...args) {
			if (this.canvas.dataset.width) window.picture = this.canvas;
			drawImage.apply(this, args);
		};
	});
	return async (form) => {
		await choose(app, form);
		await app.evaluate(() => window.texts.splice(0));
		await savePicture(app, form);
		return app.evaluate(() => {
			const canvas = window.picture;
			const width = Number(canvas.dataset.width);
			const texts = window.texts.map(({ text, size }) => ({
				text: text.replaceAll("\u00a0", " "),
				size: (size * width) / canvas.width,
			}));
			return { width, texts };
		});
	};
}

/** Tiles, coordinates and the numbers of scenes are shorter. */
const isWords = ({ text }) => text.length > 3;

/**
 * As `watchTexts`, but it gives only the words. They must be legible in a column of
 * `columnWidth`, which shrinks a wider picture. A row of scenes needs a post's.
 */
async function watchWords(app, columnWidth = PHONE_WIDTH) {
	const textsOf = await watchTexts(app);
	return async (form) => {
		const { texts, width } = await textsOf(form);
		const words = texts.filter(isWords);
		const shrinking = Math.min(1, columnWidth / width);
		expect(
			words.filter(({ size }) => size * shrinking < 11),
			`${width} px wide`,
		).toEqual([]);
		return words.map(({ text }) => text).join(" ");
	};
}

test("a sheet has each round side by side, until scenes are picked", async ({
	app,
}) => {
	const { rgba, width } = await decodePng(
		app,
		await savePicture(app, "picture"),
	);
	const panel = (index) =>
		rgba.filter(
			(_, at) => Math.floor((((at >> 2) % width) * 3) / width) === index,
		);
	const marked = [0, 1, 2].map((index) =>
		[A, B, C]
			.map((colour) => Number(countColour(panel(index), colour) > 0))
			.join(""),
	);
	expect(marked).toEqual(["100", "011", "000"]);

	const wordsOf = await watchWords(app, POST_WIDTH);
	await addScenes(app, 0, 1, 2, 3, 4, 7);
	expect(await wordsOf("picture")).toBe(
		"Start Round 1: 6 blocks Round 1: holes Round 1: fall Round 2: 8 blocks Answer: 14",
	);
	const heights = [];
	for (const perRow of ["3", "2"]) {
		await app.getByLabel("Scenes in a row").selectOption(perRow);
		heights.push((await savePicture(app, "picture")).readUInt32BE(20));
	}
	expect(heights[1]).toBeGreaterThan(heights[0] * 1.5);
});

test("the words of one scene and of a GIF can be read at 360 px on any board", async ({
	app,
}) => {
	const wordsOf = await watchWords(app);
	for (const rows of sweep(
		[
			[`A${".".repeat(59)}A`],
			randomPairs(seeded(5), 100, 100, 26, 0.003),
			longCascade(12),
		],
		every(2),
	)) {
		await app.fill("#board", rows.join("\n"));
		await addScenes(app, 1);
		for (const form of ["picture", "gif"]) {
			expect(await wordsOf(form)).not.toBe("");
		}
	}
});

test("a long game becomes several sheets, each with its link", async ({
	app,
}) => {
	const wordsOf = await watchWords(app, POST_WIDTH);
	await app.fill("#board", longCascade(12).join("\n"));
	await wordsOf("picture");
	await expect(app.locator("#share-status")).toContainText("sheets are ready");
	const sheets = await app
		.locator("#share-made a")
		.evaluateAll((all) => all.map((each) => each.download));
	expect(new Set(sheets).size).toBeGreaterThan(2);
});

test("a crop leaves the other tiles out of a picture and a GIF", async ({
	app,
}) => {
	await addScenes(app, 0);
	expect(await coloursIn(app, [A, B, C])).toEqual([true, true, true]);
	// These rows and columns hold the six blocks of A.
	await unfold(app, "share-crop");
	await app.getByLabel("First row").selectOption("1");
	await app.getByLabel("Last row").selectOption("2");
	await app.getByLabel("Last column").selectOption("2");
	expect(await coloursIn(app, [A, B, C])).toEqual([true, false, false]);

	const gif = new GifReader(await savePicture(app, "gif"));
	const rgba = new Uint8Array(gif.width * gif.height * 4);
	gif.decodeAndBlitFrameRGBA(0, rgba);
	const hasColour = (colour) => countColour(rgba, colour) > 0;
	expect([A, B, C].map(hasColour)).toEqual([true, false, false]);
});

test("a sheet of a walk has its function's code once, unless code is hidden", async ({
	app,
}) => {
	await postMethod(app);
	const player = app.locator("#player");
	for (const line of [/^4 /, /^5 /, /^5 /]) {
		await player.getByRole("button", { name: line }).click();
		await app.click("#share-add-scene");
	}
	await expect(app.locator("#share-scenes li")).toHaveCount(3);
	const wordsOf = await watchWords(app, POST_WIDTH);
	const headers = async () => (await wordsOf("picture")).match(/def \w+/g);
	expect(await headers()).toEqual(["def square"]);
	await app.locator("#share-parts").getByLabel("Code").uncheck();
	expect(await headers()).toBeNull();
});

test("the Markdown of a walk's GIF tells of the code, and not of the game", async ({
	app,
}) => {
	await savePicture(app, "gif");
	await expect(markdownOf(app)).toHaveValue(/round by round/);
	await postMethod(app);
	const range = app.locator("#share-range");
	const call = range.locator("option", { hasText: /square/ }).first();
	await set(app.locator("#player"), "step", 40);
	const [first, last] = (await call.getAttribute("value")).split("-");
	await range.selectOption(`${first}-${last}`);
	await savePicture(app, "gif");
	await expect(markdownOf(app)).toHaveValue(
		new RegExp(
			`square.*: the code line by line, from step ${first} to ${last}]`,
		),
	);
});

test("a value that a program stores in a cell is at least 11 px high on a sheet", async ({
	app,
}) => {
	await enter(app, "check");
	await app.fill(
		"#check-source",
		"function solution(m, n, board) {\n  const g = board.map((row) => [...row]);\n  g[0][0] = -1;\n  let a = 1;\n  a++;\n  a++;\n  a++;\n  return -2;\n}",
	);
	await app.click("#check-run");
	await app.locator("#player .variables").waitFor({ timeout: 100_000 });
	// The counterexample is so small that its cells would stay large.
	await app.fill("#board", OFFICIAL[0].board);
	await button(app, "Run on this board").click();
	await app.locator("#player .variables").waitFor({ timeout: 100_000 });
	await enter(app, "share");
	await button(app, "Include my code").click();
	await openPost(app);
	const steps = await get(app.locator("#player"), "steps");
	await addScenes(app, ...[5, 4, 3, 2, 1, 0].map((back) => steps - back));
	await app.getByLabel("Scenes in a row").selectOption("6");
	await expectLegibleLabels(app);
});

test("an author's text on a cell is at least 11 px high, with six scenes in a row", async ({
	app,
}) => {
	await addScenes(app, 5, 4, 3, 2, 1, 0);
	await app.getByLabel("Scenes in a row").selectOption("6");
	await button(app, "Text").click();
	await app.locator("#player .stage").press("Enter");
	await expectLegibleLabels(app);
});

async function expectLegibleLabels(app) {
	const textsOf = await watchTexts(app);
	const { texts, width } = await textsOf("picture");
	const labels = texts.filter(({ text }) => text === "-1");
	expect(width).toBeLessThanOrEqual(POST_WIDTH);
	expect(labels.length).toBeGreaterThan(0);
	expect(labels.filter(({ size }) => size < 11)).toEqual([]);
}

/** As WCAG defines it. */
function contrastOf(...colours) {
	const luminances = colours.map((colour) => {
		const [red, green, blue] = colour.map((byte) => {
			const share = byte / 255;
			return share <= 0.04045
				? share / 12.92
				: ((share + 0.055) / 1.055) ** 2.4;
		});
		return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
	});
	return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

for (const [shade, col, blue] of [
	["light", 1, B],
	["dark", 6, "37,99,201"],
]) {
	test(`a mark of the default colour stands out on a ${shade} blue tile`, async ({
		app,
	}) => {
		async function pixels() {
			const bytes = await savePicture(app, "picture");
			return (await decodePng(app, bytes, 1)).rgba;
		}
		await app.fill("#board", "ABCDEFGH/ABCDEFGH");
		await addScenes(app, 0);
		const before = await pixels();
		await circleCell(app, 0, col);
		const after = await pixels();

		const tile = blue.split(",").map(Number);
		let strikingCount = 0;
		for (let at = 0; at < before.length; at += 4) {
			if (before.subarray(at, at + 3).join() !== blue) continue;
			const marked = [...after.subarray(at, at + 3)];
			if (contrastOf(tile, marked) >= 4.5) strikingCount++;
		}
		expect(strikingCount / countColour(before, blue)).toBeGreaterThan(0.03);
	});
}

test("a GIF says so when it drops rounds", { tag: "@full" }, async ({
	app,
}) => {
	await app.fill("#board", longCascade(48).join("\n"));
	await savePicture(app, "gif");
	await expect(app.locator("#share-status")).toContainText(
		/runs for \d+ min.*rounds were dropped: it shows \d+ of \d+/,
	);
});

test("a comparison is exported with both plays marked, and the Markdown says what it shows", async ({
	app,
}) => {
	await postMistake(app, "Only one round");
	const wordsOf = await watchWords(app);
	for (const name of ["gif", "picture"]) {
		const words = await wordsOf(name);
		for (const part of [
			"✗ Only one round: 6",
			"✓ Right answer: 14",
			"these 2 squares were missed",
		])
			expect(words, name).toContain(part);
		await expect(markdownOf(app)).toHaveValue(
			/^!\[.*Friends4 4x5.*squares were missed/,
		);
	}
});

test("a picture of another round does not point at marks that it lacks", async ({
	app,
}) => {
	await postMistake(app, "Erasing while scanning");
	const wordsOf = await watchWords(app);
	expect(await wordsOf("picture")).toContain("outlined");
	await addScenes(app, 99);
	expect(await wordsOf("picture")).not.toContain("outlined");
	await expect(markdownOf(app)).not.toHaveValue(/outlined/);
});

test("zooming the player changes no picture", async ({ app }) => {
	await app.fill("#board", longCascade(30).join("\n"));
	await addScenes(app, 1);
	const whole = await savePicture(app, "picture");
	await button(app, "Zoom in").click();
	expect((await savePicture(app, "picture")).equals(whole)).toBe(true);
});

test("a small comparison is one sheet, and the author's caption takes the place of its sentence", async ({
	app,
}) => {
	await app.fill("#board", "ABB/CCA");
	await postMistake(app, "Not going back to A");
	const wordsOf = await watchWords(app);
	expect(await wordsOf("picture")).toContain("another pair");
	await expect(app.locator("#share-status")).toContainText(".png is ready");
	await app.getByLabel("Caption of this step").fill("Here it goes wrong");
	for (const name of ["picture", "gif"]) {
		const words = await wordsOf(name);
		expect(
			[words.includes("Here it goes wrong"), words.includes("another pair")],
			name,
		).toEqual([true, false]);
	}
});

test("the author's captions, marks and tile are in the pictures", async ({
	app,
}) => {
	const [ACCENT, BLOCKED] = ["43,89,217", "207,35,56"];
	const colours = () => coloursIn(app, [ACCENT, BLOCKED]);
	await app.fill("#board", "A../.*./..A");
	await addScenes(app, 0);
	expect(await colours()).toEqual([false, false]);
	await useExtra(app.locator("#player"), "Show the routes of A");
	expect(await colours()).toEqual([true, false]);
	await app.locator("#player").press("Escape");
	await button(app, "Illegal").click();
	await app.locator("#player .stage").focus();
	for (const key of [
		"Shift+ArrowRight",
		"Shift+ArrowDown",
		"Shift+ArrowDown",
		"Enter",
	]) {
		await app.keyboard.press(key);
	}
	expect(await colours()).toEqual([false, true]);

	const wordsOf = await watchWords(app);
	await app.getByLabel("Caption of this step").fill("Two bends are too many");
	for (const name of ["picture", "gif"])
		expect(await wordsOf(name)).toContain("Two bends are too many");
	await app.getByLabel("Hide this caption").check();
	expect(await wordsOf("picture")).toBe("");
	const before = await savePicture(app, "picture");
	await app.getByLabel("Coordinates").uncheck();
	expect((await savePicture(app, "picture")).readUInt32BE(20)).toBeLessThan(
		before.readUInt32BE(20),
	);
	await app.getByLabel("Hide this caption").uncheck();
	await expect(app.locator("#player .caption")).toHaveText(
		"Two bends are too many",
	);
});

test("a picture is called ready only while it is true, and each has a name of its own", async ({
	app,
}) => {
	const names = new Set();
	for (const change of [
		() => addScenes(app, 1),
		() => app.getByLabel("Theme").selectOption("dark"),
		() => app.fill("#board", "AA/AA"),
		() => button(app, "한국어").click(),
	]) {
		await savePicture(app, "picture");
		names.add((await app.locator("#share-status").textContent()).split(" ")[0]);
		await change();
		await expect(app.locator("#share-status")).toHaveText("");
	}
	expect(names.size).toBe(4);
});

test("copying a picture does not end a GIF, and a change that does says so", async ({
	app,
}) => {
	await app.fill("#board", longCascade(30).join("\n"));
	const saved = app.waitForEvent("download", { timeout: 100_000 });
	await choose(app, "gif");
	await app.click("#share-save");
	await choose(app, "picture");
	await button(app, "Copy the picture").click();
	expect((await saved).suggestedFilename()).toMatch(/\.gif$/);
	await app.fill("#board", longCascade(60).join("\n"));
	await choose(app, "gif");
	await app.click("#share-save");
	await app.getByLabel("Theme").selectOption("dark");
	await expect(app.locator("#share-status")).toContainText("Stopped");
});

test.describe("on a dark system, in KakaoTalk's browser", () => {
	test.use({
		colorScheme: "dark",
		userAgent: "Mozilla/5.0 (Linux; Android 14; wv) KAKAOTALK 11.0.0",
	});

	test("a picture is light unless dark is chosen, and is shown to be saved", async ({
		app,
	}) => {
		for (const [theme, corner] of [
			["light", 255],
			["auto", 255],
			["dark", 25],
		]) {
			await app.getByLabel("Theme").selectOption(theme);
			await choose(app, "picture");
			await app.click("#share-save");
			await expect(app.locator("#share-status")).toContainText(
				"Press and hold",
			);
			const [, base64] = (
				await app.locator("#share-made img").getAttribute("src")
			).split("data:image/png;base64,");
			expect(
				(await decodePng(app, Buffer.from(base64, "base64"))).rgba[0],
				theme,
			).toBe(corner);
		}
	});
});
