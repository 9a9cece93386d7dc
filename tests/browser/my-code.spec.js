// "My code" as a subject: its tab, its place in a post, and the saved figures.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SAMPLES } from "../solutions/programs.js";
import {
	button,
	choose,
	enter,
	expect,
	fillStorage,
	get,
	postMistake,
	set,
	snippet,
	test,
} from "../support/browser.js";
import { ROOT } from "../support/server.js";

const WRONG = SAMPLES["sacheon-splice.js"].source;
const captionOf = (page) => page.getByLabel("Caption of this step");

/** Waits until the player walks that code on that board. */
function expectWalk(page, code, board) {
	const read = () =>
		page
			.locator("#player")
			.evaluate(({ walk }) => walk && [walk.code, walk.rows.join("/")]);
	return expect
		.poll(read, { timeout: 60_000 })
		.toEqual([code.trimEnd(), board]);
}

async function findCounterexample(page) {
	await enter(page, "check");
	await page.fill("#check-source", WRONG);
	await page.click("#check-run");
	await expectWalk(page, WRONG, "AABBCC");
}

async function openMyCodeTab(page, code) {
	await enter(page, "check");
	await page.fill("#check-source", code);
	await enter(page, "watch");
	await choose(page, "code");
	await choose(page, "mine");
}

test("it runs again on each board, with the right board only where they differ", async ({
	app,
}) => {
	const player = app.locator("#player");
	await app.fill("#board", "A.A");
	await openMyCodeTab(app, WRONG);
	await expectWalk(app, WRONG, "A.A");
	await expect(player.locator(".stage canvas:visible")).toHaveCount(1);

	await app.fill("#board", "AABBCC");
	await expectWalk(app, WRONG, "AABBCC");
	await expect(player.locator(".stage canvas:visible")).toHaveCount(2);

	await set(player, "step", 5);
	await app.reload();
	await expectWalk(app, WRONG, "AABBCC");
	expect(await get(player, "step")).toBe(5);

	await choose(app, "rounds");
	await choose(app, "code");
	await expect(app.getByRole("radio", { name: "My code" })).toBeChecked();
});

test("it says why there is nothing to show", async ({ app }) => {
	for (const [code, reason] of [
		["", "Paste your solution"],
		[SAMPLES["friends4-text-block.java"].source, "cannot run Java"],
		[SAMPLES["friends4-top-row.cpp"].source, /Download \(\d+ MB\)/],
		[SAMPLES["friends4-stray-brace.js"].source, "Not judged"],
		[WRONG, /Friends4.*Sacheon|Sacheon.*Friends4/],
	]) {
		await openMyCodeTab(app, code);
		await expect(app.locator("#my-code")).toContainText(reason);
		await expect(app.locator("#player")).toBeHidden();
	}
	await enter(app, "share");
	await expect(app.locator("#share-save")).toBeHidden();
	await button(app, "Show only the boards").click();
	await expect(app.locator("#share-save")).toBeVisible();
});

test("a wrong run says so, even with no right board beside it", async ({
	app,
}) => {
	await openMyCodeTab(app, "function solution(m, n, board) {\n  return 16;\n}");
	await expect(app.locator("#method")).toContainText(
		"✗ Your code returned 16.",
	);
});

test("in Post, a new board gets the user's code, and never ours", async ({
	app,
}) => {
	await choose(app, "code");
	await findCounterexample(app);
	await enter(app, "share");
	await button(app, "Include my code").click();
	await app.fill("#board", "BAAB");
	await expectWalk(app, WRONG, "BAAB");
	expect(await snippet(app, "Further boards in the same post")).toContain(
		"walk=",
	);
	expect(await snippet(app, "Link")).not.toMatch(/-w(py|js)/);
});

test("the preview for Notion lacks the code, as its address does", async ({
	app,
}) => {
	await findCounterexample(app);
	await enter(app, "share");
	await button(app, "Include my code").click();
	await choose(app, "player");
	const player = app.locator("#share-preview tile-trace");
	await expect(player.locator(".listing")).toBeVisible();
	await app
		.locator('#share select:has([value="notion"])')
		.selectOption("notion");
	await expect(player.locator(".own-title")).toBeVisible();
	await expect(player.locator(".listing")).toHaveCount(0);
});

test("copying a link is no choice to publish the code", async ({ app }) => {
	await findCounterexample(app);
	await enter(app, "share");
	await button(app, "Copy the link").click();
	await expect(app.locator("#share")).toContainText(
		"A link never holds your code",
	);
	await choose(app, "player");
	await expect(button(app, "Include my code")).toBeVisible();
});

test("hiding the right board keeps the walk's captions and its step", async ({
	app,
}) => {
	const player = app.locator("#player");
	await findCounterexample(app);
	await enter(app, "share");
	await choose(app, "edit");
	await set(player, "step", 9);
	await captionOf(app).fill("Here");
	for (const [name, boardCount] of [
		["Hide the right board", 1],
		["Show the right board", 2],
	]) {
		await button(app, name).click();
		await expect(player.locator(".stage canvas:visible")).toHaveCount(
			boardCount,
		);
		await expect(player.locator(".caption")).toHaveText("Here");
	}
});

test("figures of version 1 can be read in the list, and come back with their subjects", async ({
	app,
}) => {
	const file = join(ROOT, "tests/fixtures/stored/figures-of-subjects.json");
	await app.evaluate(
		(text) => localStorage.setItem("tiletrace.v1.figures", text),
		readFileSync(file, "utf8"),
	);
	await app.reload();
	await app.fill("#board", "ABB/CCA");
	await enter(app, "share");
	await app.click("#saved-figures summary");
	await expect(app.locator("#saved-figures dd")).toHaveText([
		"On the method",
		"On a mistake",
		"On my code",
	]);

	const caption = app.locator("#player .caption");
	await enter(app, "watch");
	await choose(app, "code");
	await expect(caption).toHaveText("On the method");
	await postMistake(app, "Not going back to A");
	await expect(caption).toHaveText("On a mistake");
	await enter(app, "check");
	await app.click("#with-code");
	await findCounterexample(app);
	await set(app.locator("#player"), "step", 68);
	await expect(caption).toHaveText("On my code");
	await button(app, "Hide the right board").click();
	await expect(caption).toHaveText("On my code");
});

test("deleting a saved figure makes room in a full storage, and can be undone", async ({
	app,
}) => {
	const list = app.locator("#saved-figures");
	await enter(app, "share");
	await choose(app, "edit");
	await captionOf(app).fill("<b>Long</b> ".repeat(100).trim());
	await app.fill("#board", "AA/AA");
	await fillStorage(app);
	await captionOf(app).fill("Short");
	await expect(app.locator("#share-saving")).toContainText("Saved figures");

	await list.locator("summary").click();
	await button(list.locator("li", { hasText: "<b>Long" }), "Delete").click();
	await expect(app.locator("#share-saving")).toBeHidden();
	await expect(list.locator("dd")).toHaveText(["Short"]);
	await app.keyboard.press("Enter");
	await expect(list.locator("li")).toHaveCount(2);
});
