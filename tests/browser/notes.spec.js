// Nothing that an author typed or drew is lost, or shown where it does not
// belong.

import { readFileSync } from "node:fs";
import { encodeLink } from "../../web/model/link.js";
import {
	addScenes,
	button,
	choose,
	circleCell,
	expect,
	expectNotes,
	fillStorage,
	openPost,
	PHONE,
	postMistake,
	savePicture,
	snippet,
	test,
	useExtra,
} from "../support/browser.js";

const captionOf = (page) => page.getByLabel("Caption of this step");
const markdownOf = (page) =>
	page.getByRole("textbox", { name: "Markdown for the picture" });
const shownOn = (page) => page.locator("#player .caption");

async function openPen(page) {
	await openPost(page, "player");
	await page.locator("#share > select").selectOption("velog");
}

async function write(page, step, caption) {
	await page.locator("#player .slider").fill(String(step));
	await captionOf(page).fill(caption);
}

test.beforeEach(async ({ app }) => {
	await app.fill("#board", "DBA/C*A/CDB");
	await openPost(app);
});

test("a mark that an earlier release could not read is still listed", async ({
	app,
}) => {
	const file = new URL(
		"../fixtures/stored/figures-2-picked.json",
		import.meta.url,
	);
	await app.evaluate(
		(text) => localStorage.setItem("tiletrace.v1.figures", text),
		readFileSync(file, "utf8"),
	);
	await app.reload();
	await app.locator("#share-scenes .scene").nth(1).click();
	await circleCell(app, 1, 1);
	await app.click("#saved-figures summary");
	await expect(app.locator("#saved-figures dd")).toHaveText([
		"B goes next.",
		"1,1",
		"abc",
	]);
});

test("a hidden caption outlasts a step and a reload", async ({ app }) => {
	await write(app, 0, "Mine");
	await app.getByLabel("Hide this caption").check();
	await button(app, "Step forward").click();
	await expect(app).toHaveURL(/-1-n/);
	await app.reload();
	await openPost(app);
	await app.locator("#player .back").click();
	await expect(shownOn(app)).toHaveText("");
	await app.getByLabel("Hide this caption").uncheck();
	await expect(shownOn(app)).toHaveText("Mine");
});

test("two tabs add to one board's notes", async ({ app, context, site }) => {
	const other = await context.newPage();
	await other.goto(site.url);
	await openPost(other);
	await write(other, 1, "Second tab");
	await write(app, 2, "First tab");
	for (const page of [app, other])
		await expectNotes(page.locator("#player"), "captions").toBe(
			'{"1":"Second tab","2":"First tab"}',
		);
});

test("an older link says that other notes are saved, and asks which to edit", async ({
	app,
	context,
}) => {
	await write(app, 0, "Old");
	await expect(app).toHaveURL(/Old/);
	const link = app.url();
	await write(app, 0, "New");
	await write(app, 3, "Later");
	await expect(app.locator("#share-other-notes")).toBeHidden();

	const other = await context.newPage();
	await other.goto(link);
	await openPost(other);
	await expect(shownOn(other)).toHaveText("Old");
	await expect(captionOf(other)).toBeHidden();
	await button(other, "Use the saved ones").click();
	await expect(other.locator("#share-other-notes")).toBeHidden();
	await circleCell(other, 0, 0);
	await expectNotes(other.locator("#player"), "captions").toBe(
		'{"0":"New","3":"Later"}',
	);
	await expectNotes(other.locator("#player"), "marks").toBe("0: 0,0");

	await other.goto("about:blank");
	await other.goto(link);
	await openPost(other);
	await button(other, "Add these to them").click();
	await expect(shownOn(other)).toHaveText("New");
});

test("a link's captions outlast another subject and a reload", async ({
	app,
	site,
}) => {
	const notes = { captions: '{"0":"Theirs"}' };
	const link = encodeLink({ puzzle: "sacheon", rows: ["A.A"], step: 0, notes });
	await app.goto(`${site.url}#${link}`);
	await choose(app, "code");
	await app.reload();
	await choose(app, "rounds");
	await expect(shownOn(app)).toHaveText("Theirs");
});

test("Ctrl+Z brings in nothing from another step", async ({ app }) => {
	await write(app, 2, "two");
	await app.locator("#player .back").click();
	await captionOf(app).pressSequentially("one");
	for (const key of ["ControlOrMeta+A", "Delete"])
		await app.keyboard.press(key);
	await button(app, "Step forward").click();
	await captionOf(app).press("ControlOrMeta+Z");
	await expect(captionOf(app)).toHaveValue("two");
	await app.keyboard.type("s");
	await app.keyboard.press("ControlOrMeta+Z");
	await expect(shownOn(app)).toHaveText("two");
});

test("the usual caption is edited where it stands, and Enter ends that", async ({
	app,
}) => {
	await captionOf(app).click();
	await app.keyboard.press("End");
	await app.keyboard.press("Backspace");
	await app.keyboard.type("!\n");
	await expect(captionOf(app)).not.toBeFocused();
	await expect(shownOn(app)).toHaveText("A 3x3 board. Try each letter from A!");
});

test("a comparison that was ended opens again from the saved figures, with its notes", async ({
	app,
}) => {
	await app.fill("#board", "ABB/CCA");
	await postMistake(app, "Not going back to A");
	await write(app, 4, "Here");
	await button(app, "Show only the right board").click();
	await app.click("#saved-figures summary");
	await button(app.locator("#saved-figures"), "Open").click();
	await expect(shownOn(app)).toHaveText("Here");
});

test("a comparison has notes of its own", async ({ app }) => {
	await app.fill("#board", "ABB/CCA");
	await write(app, 1, "Alone");
	await postMistake(app, "Not going back to A");
	await write(app, 4, "The left one took C");
	const player = app.locator("#player");
	for (let time = 0; time < 2; time++) {
		await expectNotes(player, "captions").toBe('{"4":"The left one took C"}');
		await button(app, "Show only the right board").click();
		await expectNotes(player, "captions").toBe('{"1":"Alone"}');
		await postMistake(app, "Not going back to A");
	}
});

test("a tile that is pointed at is explained, whatever the step's caption", async ({
	app,
}) => {
	await write(app, 0, "A goes\nfirst");
	expect(await shownOn(app).innerText()).toBe("A goes\nfirst");
	await useExtra(app.locator("#player"), "Show the routes of D");
	await expect(shownOn(app)).toContainText("D is blocked");
	await app.keyboard.press("Escape");
	await expect(captionOf(app)).toHaveValue("A goes\nfirst");
});

test("a caption that is written while a tile is pointed at belongs to its step", async ({
	app,
}) => {
	await useExtra(app.locator("#player"), "Show the routes of D");
	await captionOf(app).fill("Mine");
	await expect(shownOn(app)).toContainText(/^Mine\s+D is blocked/);
	await savePicture(app, "picture");
	await expect(markdownOf(app)).toHaveValue(/Mine]/);
	await addScenes(app, 1);
	await savePicture(app, "picture");
	await expect(markdownOf(app)).toHaveValue(/Mine → /);
});

test("a stored caption for a pointed tile still shows, and can be changed", async ({
	app,
	site,
}) => {
	const link = {
		puzzle: "sacheon",
		rows: ["ABB", "CCA"],
		step: 0,
		point: "A",
		notes: { captions: '{"0A":"Old"}' },
	};
	await app.goto(`${site.url}#${encodeLink(link)}`);
	await expect(shownOn(app)).toHaveText("Old");
	await openPost(app);
	await captionOf(app).fill("New");
	await expectNotes(app.locator("#player"), "captions").toBe('{"0A":"New"}');
});

test("a caption outlasts a reload that comes before the address has it", async ({
	app,
	context,
	site,
}) => {
	await captionOf(app).pressSequentially("All of it");
	await app.reload();
	await openPost(app);
	await expect(captionOf(app)).toHaveValue("All of it");
	await captionOf(app).fill("And more");
	const other = await context.newPage();
	await other.goto(site.url);
	await openPost(other);
	await expect(captionOf(other)).toHaveValue("And more");
});

test("a full storage is reported beside the caption", async ({ app }) => {
	await fillStorage(app);
	await write(app, 0, "Mine");
	await expect(app.locator("#share-saving")).toContainText(
		"will be lost with this tab",
	);
});

test("Undo takes back a mark and a caption, and goes to their step", async ({
	app,
}) => {
	const player = app.locator("#player");
	await write(app, 1, "Mine");
	await button(app, "Step forward").click();
	await button(app, "Circle, arrow").click();
	await player.locator("canvas").click();
	await expectNotes(player, "marks").toMatch(/^2: /);
	await app.keyboard.press("ControlOrMeta+Z");
	await expectNotes(player, "marks").toBeUndefined();
	await button(app, "Undo").click();
	await expect(shownOn(app)).toContainText("Round 1");
	await button(app, "Redo").click();
	await expect(shownOn(app)).toHaveText("Mine");
});

test("too long a caption or address is refused, and stays in its field", async ({
	app,
}) => {
	await write(app, 0, "Mine");
	await captionOf(app).fill("x".repeat(2001));
	await expect(app.locator("#share-caption-fault")).toContainText(
		"The limit is 2000 characters",
	);
	await expect(shownOn(app)).toHaveText("Mine");
	await captionOf(app).press("Backspace");
	await expect(app.locator("#share-caption-fault")).toBeHidden();
	await expect(shownOn(app)).toHaveText("x".repeat(2000));
	await app
		.getByLabel("Address of the uploaded picture")
		.fill(`![a](${" ".repeat(8000)}`);
	await expect(app.locator("#share-image-fault")).toContainText(
		"The limit is 8000 characters",
	);
});

test("an address may hold an apostrophe, and a pen may be a team's or private", async ({
	app,
}) => {
	for (const line of [
		'<img alt="it\'s" src="https://a.test/it\'s.png">',
		"![a](https://a.test/it's.png 'A title')",
	]) {
		await app.getByLabel("Address of the uploaded picture").fill(line);
		expect(await snippet(app, "Markdown for the picture")).toContain(
			"](https://a.test/it's.png)",
		);
	}
	await openPen(app);
	for (const [address, line] of [
		["editor/team/us/pen/019a-bc", "editor/team/us/embed/019a-bc"],
		["me/pen/abcDEF/0f3a9c?editors=1000", "me/embed/abcDEF/0f3a9c"],
	]) {
		await app
			.getByLabel("Address of the saved pen")
			.fill(`https://codepen.io/${address}`);
		expect(
			await app.getByRole("textbox", { name: "Line for velog" }).inputValue(),
		).toBe(`!codepen[${line}]`);
	}
});

test("a saved pen is called out of date once the notes change", async ({
	app,
}) => {
	await openPen(app);
	await app
		.getByLabel("Address of the saved pen")
		.fill("https://codepen.io/some-one/pen/abcDEF");
	await button(app, "Step forward").click();
	await expect(app.locator("#share-pen-fault")).toHaveText("");
	await write(app, 1, "Changed");
	await expect(app.locator("#share-pen-fault")).toContainText("has changed");
});

test("a picture is called out of date once its notes or its scenes change", async ({
	app,
}) => {
	const warning = app.locator("#share-image-outdated");
	await write(app, 1, "First");
	for (const change of [
		() => write(app, 1, "Second"),
		() => circleCell(app, 0, 0),
		() => addScenes(app, 3),
		() => app.getByLabel("Scenes in a row").selectOption("1"),
	]) {
		await savePicture(app, "picture");
		await button(app, "Step forward").click();
		await expect(warning).toHaveText("");
		await change();
		await expect(warning).toContainText(/has changed since sacheon-\w+\.png/);
	}
});

test.describe("on a phone", () => {
	test.use({ ...PHONE, viewport: { width: 360, height: 720 } });
	const LONG =
		"가운데 타일은 두 경로가 모두 막혀 있어서 아직 지울 수 없습니다. "
			.repeat(12)
			.trim();
	const boardHeight = async (scope) =>
		(await scope.locator(".stage").boundingBox()).height;
	const hiddenPart = (scope) =>
		scope
			.locator(".caption")
			.evaluate((each) => each.scrollHeight - each.clientHeight);

	test("a long caption is kept whole, and takes no room from the board", async ({
		app,
		post,
	}) => {
		const player = app.locator("#player");
		const before = await boardHeight(player);
		await captionOf(app).focus();
		await app.keyboard.insertText(LONG);
		await expect(shownOn(app)).toHaveText(LONG);
		expect(await boardHeight(player)).toBeGreaterThanOrEqual(before);
		expect(await hiddenPart(player)).toBe(0);

		await post(await snippet(app, "Iframe"));
		const frame = app.frameLocator("iframe");
		await expect(frame.locator(".caption")).toHaveText(LONG);
		expect(await boardHeight(frame)).toBeGreaterThan(180);
		expect(await hiddenPart(frame)).toBe(0);
	});

	test("in too low a frame the boards stay, and nothing overlaps", async ({
		post,
	}) => {
		const players = await post(
			`<tile-trace style="height:300px" board="ABB/CCA" captions='{"0":"${LONG}"}'></tile-trace>
      <tile-trace style="height:184px" board="ABB/CCA" versus="A../CCA;A../..A"></tile-trace>`,
		);
		expect(await hiddenPart(players.first())).toBe(0);
		for (const player of await players.all()) {
			const [stage, controls] = [
				player.locator(".stage").first(),
				player.locator(".controls"),
			];
			const [board, below] = [
				await stage.boundingBox(),
				await controls.boundingBox(),
			];
			expect(board.height).toBeGreaterThan(40);
			expect(board.y + board.height).toBeLessThanOrEqual(below.y);
		}
	});
});
