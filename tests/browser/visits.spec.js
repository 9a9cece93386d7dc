// Nothing but the user changes the user's work: not a course, a random board, a
// search, a painting or another tab.

import { seeded } from "../bench/boards.js";
import { SAMPLES } from "../solutions/programs.js";
import {
	button,
	choose,
	drag,
	drawnBoard,
	enter,
	expect,
	expectCode,
	expectNotes,
	get,
	PHONE,
	paste,
	showExample,
	test,
	useTool,
} from "../support/browser.js";

const LOG = [
	'입력값 〉 4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]',
	"기댓값 〉 14",
	"실행 결과 〉 실행한 결괏값 12이 기댓값 14과 다릅니다.",
].join("\n");

const storedDraft = (page) =>
	page.evaluate(() => localStorage["tiletrace.v1.draft"]);

test("the other puzzle's course leaves the draft and its puzzle alone", async ({
	app,
}) => {
	await paste(app, LOG);
	const before = await storedDraft(app);
	await choose(app, "play");
	await choose(app, "sacheon");
	await expect(button(app, "Board 1")).toHaveAttribute("aria-current", "true");
	await button(app.locator("#player"), "Show answer").click();
	await button(app, "Go back to it").click();
	await choose(app, "rounds");
	await expect(app.locator("#board")).toHaveValue(LOG);
	await expect(app.locator("#answer")).toHaveText("14");
	expect(await storedDraft(app)).toBe(before);
});

test("Back from a random board that followed a lesson gives the draft", async ({
	app,
}) => {
	const box = app.locator("#board");
	await paste(app, LOG);
	const before = await storedDraft(app);
	await choose(app, "play");
	for (const goBack of [
		() => app.goBack(),
		() => button(app, "Go back to it").click(),
	]) {
		await button(app, "Board 2").click();
		await expect(box).not.toHaveValue(LOG);
		const lesson = await box.inputValue();
		await useTool(app, "Random");
		await expect(box).not.toHaveValue(lesson);
		await goBack();
		await expect(box).toHaveValue(LOG);
	}
	expect(await storedDraft(app)).toBe(before);
});

test("a board that is typed during a search stays, and the verdict offers its own", async ({
	app,
}) => {
	// The search cannot end until its parser is let through.
	let release;
	const released = new Promise((resolve) => {
		release = resolve;
	});
	await app.route(/script.*\.wasm$/, async (route) => {
		await released;
		await route.continue();
	});
	await enter(app, "check");
	await app.fill("#check-source", SAMPLES["sacheon-splice.js"].source);
	await app.click("#check-run");
	await expect(app.locator("#check-run")).toHaveText("Stop");
	await enter(app, "watch");
	await app.fill("#board", "XXY/XXY");
	release();
	await expect
		.poll(() => app.evaluate(() => sessionStorage["tiletrace.v1.verdict"]))
		.toContain("counterexample");
	await expect(app.locator("#board")).toHaveValue("XXY/XXY");

	await enter(app, "check");
	await expect(app.locator("#check-finding")).toContainText(
		"about another board",
	);
	await button(app, "Show the verdict's board").click();
	await expect(app.locator("#board")).toHaveValue("AABBCC");
	await button(app, "Go back to it").click();
	await expect(app.locator("#board")).toHaveValue("XXY/XXY");
});

test("a painted board is not taken for a round that was printed", async ({
	app,
}) => {
	await paste(app, LOG);
	await useTool(app, "Paint");
	await choose(app, ".");
	const { canvas, at } = await drawnBoard(app.locator("#editor"), 4, 5);
	await canvas.click(at(0, 0));
	await app.click("#done");
	await app.locator("#boards button").first().click();
	await expect(app.locator("#answer")).toHaveText("14");
	// The search for prints waits for a pause in typing.
	await app.waitForTimeout(1000);
	expect(await get(app.locator("#player"), "differs")).toBeNull();
	await expect(app.locator("#printed-offer")).toHaveCount(0);
});

test.describe("on a phone", () => {
	test.use(PHONE);

	test("a stroke along a row of a pasted log paints that row", async ({
		app,
	}) => {
		await paste(app, LOG);
		await useTool(app, "Paint");
		await choose(app, "B");
		const { canvas, at } = await drawnBoard(app.locator("#editor"), 4, 5);
		const before = await canvas.boundingBox();
		const row = [0, 1, 2, 3, 4].map((col) => at(2, col).position);
		await drag(canvas, row);
		await expect(app.locator("#board")).toHaveValue(
			/"CCBDE",\s+"AAADE",\s+"BBBBB",\s+"CCBBF"\s+]$/,
		);
		expect(await canvas.boundingBox()).toEqual(before);
	});
});

test("a board of one row with its size takes the place of the text", async ({
	app,
}) => {
	await paste(app, "AAB\nAAB");
	await paste(app, "1 4 ABBA");
	await expect(app.locator("#board")).toHaveValue("1 4 ABBA");
	await expect(app.locator("#answer")).toHaveText("BA");
});

test("starter code of one puzzle does not stand in the way of the other's solution", async ({
	app,
}) => {
	await showExample(app, 2);
	await enter(app, "check");
	await button(app.locator("#starters"), "JavaScript").click();
	await expect(app.locator("#check select").first()).toContainText(
		/Sacheon.*Friends4.*Sacheon/s,
	);
	await app.fill("#check-source", SAMPLES["friends4-right-mask.js"].source);
	await app.click("#check-run");
	await expect(app.locator("#check-verdict")).toHaveAttribute(
		"data-verdict",
		"pass",
		{ timeout: 100_000 },
	);
});

// `tests/node/random-actions.test.js` does this at length, on the model alone. Here
// the address bar, the views and real reloads take part.
test("after random browsing in two tabs, the work is as it was left, and Undo retraces it", async ({
	app,
	context,
	site,
}) => {
	const random = seeded(7);
	const box = app.locator("#board");
	const backToDraft = button(app, "Go back to it");
	const other = await context.newPage();
	await other.goto(site.url);
	await app.bringToFront();

	const detours = [
		() => showExample(app, random(5)),
		() => enter(app, "watch").then(() => useTool(app, "Random")),
		() => app.goto(`${site.url}#v1-s4x4-1ZI1M1bMZU2IU1-3-1ye4p0r`),
		() => app.goto(`${site.url}#v1-damaged`),
		() => enter(app, ["watch", "check", "share"][random(3)]),
		() => app.reload(),
		async () => {
			await showExample(app, 0);
			await choose(app, "play");
			await choose(app, "sacheon");
			await expect(button(app, "Board 6")).toBeVisible();
		},
		async () => {
			await other.fill("#board", `ZZ/ZZ // ${random(1000)}`);
			await app.bringToFront();
		},
	];
	async function showDraft() {
		await enter(app, "watch");
		if (await backToDraft.isVisible()) await backToDraft.click();
		await choose(app, "rounds");
	}

	await enter(app, "check");
	await app.fill("#check-source", "# my code");
	// The random board needs the checker, which the editor has now brought.
	const texts = [];
	for (let edit = 2; edit < 6; edit++) {
		const row = "A".repeat(edit);
		texts.push(`${row}/${row} // mine`);
		await enter(app, "watch");
		await paste(app, texts.at(-1));
		await enter(app, "share");
		await choose(app, "edit");
		await app.getByLabel("Caption of this step").fill(`Caption ${edit}`);
		for (let count = 0; count < 6; count++)
			await detours[random(detours.length)]();
		await showDraft();
		await expect(box).toHaveValue(texts.at(-1));
	}

	const player = app.locator("#player");
	for (const text of texts.toReversed()) {
		await expect(box).toHaveValue(text);
		await expectNotes(player, "captions").toContain("Caption");
		await useTool(app, "Undo");
		await expectNotes(player, "captions").toBeUndefined();
		await useTool(app, "Undo");
	}
	await expect(app.locator("#answer")).toHaveText("14");
	await enter(app, "check");
	await expectCode(app, "# my code");
});
