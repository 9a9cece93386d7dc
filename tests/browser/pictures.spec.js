import { GifReader } from "omggif";
import {
	longCascade,
	randomBlocks,
	randomPairs,
	seeded,
} from "../bench/boards.js";
import {
	button,
	choose,
	expect,
	openPost,
	postMistake,
	savePicture,
	set,
	test,
	useExtra,
} from "../support/browser.js";
import { OFFICIAL } from "../support/official.js";
import { every, sweep } from "../support/sweep.js";

const [A, B, C] = ["255,201,60", "90,180,245", "255,128,112"];

function countColour(rgba, colour) {
	const [r, g, b] = colour.split(",").map(Number);
	let count = 0;
	for (let at = 0; at < rgba.length; at += 4)
		count += rgba[at] === r && rgba[at + 1] === g && rgba[at + 2] === b;
	return count;
}

const decodePng = (page, bytes) =>
	page.evaluate(async (base64) => {
		const image = Object.assign(new Image(), {
			src: `data:image/png;base64,${base64}`,
		});
		await image.decode();
		// An eighth of the size is enough to find flat colours in.
		const context = new OffscreenCanvas(
			image.width >> 3,
			image.height >> 3,
		).getContext("2d");
		context.imageSmoothingEnabled = false;
		context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
		const { data, width } = context.getImageData(
			0,
			0,
			context.canvas.width,
			context.canvas.height,
		);
		return { size: [image.width, image.height], width, rgba: [...data] };
	}, bytes.toString("base64"));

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

test("the PNG of a step is downloaded or copied", async ({ app }) => {
	await set(app.locator("#player"), "round", 1);
	const { rgba, size } = await decodePng(app, await savePicture(app, "png"));
	expect([A, B].map((colour) => countColour(rgba, colour) > 0)).toEqual([
		false,
		true,
	]);
	await button(app, "Copy it instead").click();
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
 * Notes each text that a picture is given, with its size when the picture is
 * 360 px wide.
 */
async function watchWords(app) {
	await app.evaluate(() => {
		const { fillText } = CanvasRenderingContext2D.prototype;
		window.words = [];
		CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
			if (text.length > 3 && !this.canvas.isConnected)
				window.words.push([text, Number(this.font.match(/([\d.]+)px/)[1])]);
			fillText.call(this, text, ...rest);
		};
	});
	return async (name) => {
		const bytes = await savePicture(app, name);
		const width =
			name === "gif" ? bytes.readUInt16LE(6) : bytes.readUInt32BE(16);
		const words = await app.evaluate(() => window.words.splice(0));
		expect(
			Math.min(...words.map(([, size]) => (size * 360) / width)),
		).toBeGreaterThanOrEqual(11);
		return words
			.map(([text]) => text)
			.join(" ")
			.replaceAll("\u00a0", " ");
	};
}

test("a sheet holds the steps that are picked, in columns", async ({ app }) => {
	const { rgba, width } = await decodePng(
		app,
		await savePicture(app, "rounds"),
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

	const wordsOf = await watchWords(app);
	await button(app, "Mark, holes, fall").click();
	await app.getByLabel("Round 2: holes").uncheck();
	expect(await wordsOf("rounds")).toBe(
		"Start Round 1: 6 blocks Round 1: holes Round 1: fall Round 2: 8 blocks Answer: 14",
	);
	const heightOf = async () =>
		(await savePicture(app, "rounds")).readUInt32BE(20);
	const three = await heightOf();
	await app.getByLabel("Columns", { exact: true }).selectOption("2");
	expect(await heightOf()).toBeGreaterThan(three * 1.5);
	await app.getByLabel("Columns", { exact: true }).selectOption("1");
	await wordsOf("rounds");
	await expect(app.locator("#share-made img")).not.toHaveCount(0);
	await button(app, "None").click();
	await app.click("#share-save");
	await expect(app.locator("#share-status")).toContainText("No step is picked");
});

test("words can be read at 360 px on any board, and a long game becomes several sheets", async ({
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
		for (const name of ["png", "gif", "rounds"]) await wordsOf(name);
	}
	await expect(app.locator("#share-status")).toContainText("sheets are ready");
	const sheets = await app
		.locator("#share-made a")
		.evaluateAll((all) => all.map((each) => each.download));
	expect(new Set(sheets).size).toBeGreaterThan(2);
});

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
	for (const name of ["gif", "png", "rounds"]) {
		const words = await wordsOf(name);
		for (const part of [
			"✗ Only one round: 6",
			"✓ Right answer: 14",
			"these 2 squares were missed",
		])
			expect(words, name).toContain(part);
		await expect(
			app.getByRole("textbox", { name: "Markdown for the picture" }),
		).toHaveValue(/^!\[.*Friends4 4x5.*squares were missed/);
	}
});

test("a picture of another round does not point at marks that it lacks", async ({
	app,
}) => {
	await postMistake(app, "Erasing while scanning");
	const wordsOf = await watchWords(app);
	expect(await wordsOf("png")).toContain("outlined");
	await set(app.locator("#player"), "step", 99);
	expect(await wordsOf("png")).not.toContain("outlined");
	await expect(
		app.getByRole("textbox", { name: "Markdown for the picture" }),
	).not.toHaveValue(/outlined/);
});

test("a picture of a zoomed board says that it has the whole board", async ({
	app,
}) => {
	await app.fill("#board", longCascade(30).join("\n"));
	await button(app, "Zoom in").click();
	await savePicture(app, "png");
	await expect(app.locator("#share-status")).toContainText("the whole board");
});

test("a small comparison is one sheet, and the author's caption takes the place of its sentence", async ({
	app,
}) => {
	await app.fill("#board", "ABB/CCA");
	await postMistake(app, "Not going back to A");
	const wordsOf = await watchWords(app);
	await wordsOf("rounds");
	await expect(app.locator("#share-status")).toContainText(
		"sheet1.png is ready",
	);
	await app.getByLabel("Caption of this step").fill("Here it goes wrong");
	for (const name of ["png", "gif", "rounds"]) {
		const words = await wordsOf(name);
		expect(
			[words.includes("Here it goes wrong"), words.includes("another pair")],
			name,
		).toEqual([true, false]);
	}
});

test("a long caption makes only its own row of a sheet taller", async ({
	app,
}) => {
	await app.fill("#board", "AABB/CCDD/EEFF/GGHH");
	await button(app, "Step forward").click();
	const heights = [];
	for (const caption of ["a", "a\nb\nc\nd"]) {
		await app.getByLabel("Caption of this step").fill(caption);
		heights.push((await savePicture(app, "rounds")).readUInt32BE(20));
	}
	// Three lines of 17 px, at four pixels each.
	expect(heights[1] - heights[0]).toBe(3 * 17 * 4);
});

test("the author's captions, marks and tile are in the pictures", async ({
	app,
}) => {
	const [ACCENT, BLOCKED] = ["43,89,217", "207,35,56"];
	async function colours() {
		const { rgba } = await decodePng(app, await savePicture(app, "png"));
		return [ACCENT, BLOCKED].map((colour) => countColour(rgba, colour) > 0);
	}
	await app.fill("#board", "A../.*./..A");
	expect(await colours()).toEqual([false, false]);
	await useExtra(app.locator("#player"), "Show the routes of A");
	expect(await colours()).toEqual([true, false]);
	await app.locator("#player").press("Escape");
	await app.getByLabel("Marks of this step").fill("x 0,0 0,1 2,1 2,2; 9,9");
	await expect(app.locator("#share-marks-fault")).toContainText(
		"“9,9” is left out",
	);
	expect(await colours()).toEqual([false, true]);

	const wordsOf = await watchWords(app);
	await app.getByLabel("Caption of this step").fill("Two bends are too many");
	for (const name of ["png", "gif", "rounds"])
		expect(await wordsOf(name)).toContain("Two bends are too many");
	await app.getByLabel("Hide this caption").check();
	expect(await wordsOf("png")).toBe("");
	const before = await savePicture(app, "png");
	await app.getByLabel("Hide the coordinates").check();
	expect((await savePicture(app, "png")).readUInt32BE(20)).toBeLessThan(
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
		() => app.locator("#player .forward").click(),
		() => app.getByLabel("Theme").selectOption("dark"),
		() => app.fill("#board", "AA/AA"),
		() => button(app, "한국어").click(),
	]) {
		await savePicture(app, "png");
		names.add((await app.locator("#share-status").textContent()).split(" ")[0]);
		await change();
		await expect(app.locator("#share-status")).toHaveText("");
	}
	expect(names.size).toBe(4);
});

test("copying a step does not end a GIF, and a change that does says so", async ({
	app,
}) => {
	await app.fill("#board", longCascade(30).join("\n"));
	const saved = app.waitForEvent("download", { timeout: 100_000 });
	await app.click("#share-save");
	await choose(app, "png");
	await button(app, "Copy it instead").click();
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
			await choose(app, "png");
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
