// A walk's list of calls, its focus, and its layout on each size of screen.

import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { SAMPLES } from "../solutions/programs.js";
import {
	button,
	choose,
	enter,
	expect,
	get,
	PHONE,
	picture,
	set,
	test,
} from "../support/browser.js";

const CODE = `def solution(m, n, board):
  for t in "AB":
    joined(t)
  return "IMPOSSIBLE"
def joined(t):
  look()
  return t == "B"`;

function joined(tile, result, first) {
	const span = { first, last: first + 1 };
	return { function: "joined", args: [tile], result, depth: 1, ...span };
}

/** A walk that is written by hand, so that its steps are known. */
const WALK = {
	rows: ["A*A", "B.B"],
	code: CODE,
	variable: "board",
	legend: [],
	round_ends: [],
	is_cut: false,
	steps: [
		{ line: 2, function: "solution" },
		{ line: 3 },
		{ line: 6, function: "joined", reads: [[0, 0]] },
		{ line: 7, reads: [[0, 1]] },
		{ line: 3, function: "solution" },
		{ line: 6, function: "joined", reads: [[1, 0]] },
		{ line: 7, reads: [[1, 2]] },
		{ line: 4, function: "solution" },
	],
	calls: [joined("A", "False", 3), joined("B", "True", 6)],
	loops: [{ line: 2, first: 1, last: 7, depth: 0 }],
};
const FOCUS = { job: "route", lines: [[5, 7]], steps: [3, 4], wrong_cells: [] };

/** A reader's player, with its list of calls unfolded. */
async function embed(post, walk, attributes = "") {
	const packed = gzipSync(JSON.stringify(walk)).toString("base64");
	const player = await post(
		`<tile-trace lang="en" puzzle="sacheon" board="A*A/B.B" walk="v1-${packed}" style="width: 720px" ${attributes}></tile-trace>`,
	);
	await button(player, "More").click();
	return player;
}

const entry = (player, name) => player.getByRole("treeitem", { name });

async function showMethod(app, board) {
	await app.fill("#board", board);
	await app.locator("#board").blur();
	await choose(app, "code");
	await app.locator("#player .variables").waitFor();
	return app.locator("#player");
}

test("picking a call goes to its last step, until the position leaves it", async ({
	post,
}) => {
	const player = await embed(post, WALK);
	await expect(player.getByRole("treeitem")).toHaveText([
		/for t in "AB"\s+line 2/,
		/joined\(A\)\s+False/,
		/joined\(B\)\s+True/,
	]);
	const band = player.locator(".band");
	await expect(band).toHaveCount(0);

	await set(player, "step", 7);
	const oneStep = await picture(player);
	await entry(player, /^for t/).click();
	expect(await get(player, "step")).toBe(7);
	expect(await picture(player)).not.toBe(oneStep);
	await player.press("Escape");
	expect(await picture(player)).toBe(oneStep);

	await entry(player, "joined(A) False").click();
	expect(await get(player, "step")).toBe(4);
	await button(player, "Step back").click();
	await expect(player.getByRole("treeitem", { selected: true })).toHaveText(
		/joined\(A\)/,
	);
	await expect(band).toBeVisible();
	await button(player, "Step back").click();
	await expect(player.getByRole("treeitem", { selected: true })).toHaveCount(0);
	await expect(band).toHaveCount(0);
});

test("the list is a tree for the keyboard and a screen reader", async ({
	page,
	post,
}) => {
	const player = await embed(post, { ...WALK, focus: FOCUS }, 'step="1"');
	const tree = player.getByRole("tree");
	await tree.press("End");
	await expect(tree).toHaveAttribute(
		"aria-activedescendant",
		await entry(player, "joined(B) True").getAttribute("id"),
	);
	expect(await get(player, "step")).toBe(1);
	await tree.press("Enter");
	expect(await get(player, "step")).toBe(7);
	await tree.press("ArrowLeft");
	await tree.press("ArrowLeft");
	await expect(player.getByRole("treeitem")).toHaveAttribute(
		"aria-expanded",
		"false",
	);
	await tree.press("PageDown");
	expect(await get(player, "step")).toBe(8);
	await expect(tree).toBeFocused();

	await set(player, "step", 4);
	await page.evaluate(axe.source);
	for (const theme of ["light", "dark"]) {
		await page.emulateMedia({ colorScheme: theme });
		await picture(player);
		const violations = await player.evaluate(async (element) => {
			const results = await window.axe.run(element);
			return results.violations.map(({ id }) => id);
		});
		expect(violations, theme).toEqual([]);
	}
});

test("a focus shades its lines, marks its entry and replaces the flag, and an embed keeps the sentence", async ({
	post,
}) => {
	const walk = { ...WALK, focus: FOCUS };
	const player = await embed(post, walk, 'versus=".*./B.B" step="4"');
	await expect(player.locator(".listing [data-focus] i")).toHaveText([
		"5",
		"6",
		"7",
	]);
	await expect(entry(player, "The part to look at")).toHaveText(/joined\(A\)/);
	await expect(player.locator(".band")).toBeVisible();
	await expect(player.locator(".flag")).toHaveCount(0);
	await expect(player.locator(".finding")).toBeVisible();
});

test("in a blog's column the code stands beside the board, and the list under the controls", async ({
	post,
}) => {
	const player = await embed(post, WALK);
	const boards = await player.locator(".boards").boundingBox();
	const listing = await player.locator(".listing").boundingBox();
	expect(listing.x + listing.width).toBeLessThanOrEqual(boards.x);
	expect(listing.height).toBeGreaterThan(100);
	const controls = await player.locator(".controls").boundingBox();
	const calls = await player.locator(".calls").boundingBox();
	expect(calls.y).toBeGreaterThan(controls.y + controls.height);
	expect(calls.height).toBeGreaterThan(100);
});

test("the list follows the position, and scrolls only itself", async ({
	app,
}) => {
	await app.setViewportSize({ width: 1280, height: 400 });
	const player = await showMethod(app, "CCBDE/AAADE/AAABF/CCBBF");
	await set(player, "step", (await get(player, "steps")) - 60);
	const current = player.locator(".calls [aria-current]");
	await expect(current).toBeInViewport({ ratio: 0.9 });
	expect(await get(player.locator(".calls"), "scrollTop")).toBeGreaterThan(0);
	expect(await app.evaluate(() => scrollY)).toBe(0);
});

test("beside the editor, the list unfolds from a button", async ({ app }) => {
	await enter(app, "check");
	await app.fill("#check-source", SAMPLES["sacheon-splice.js"].source);
	await app.click("#check-run");
	const player = app.locator("#player");
	await button(player, "Calls").waitFor({ timeout: 60_000 });
	await expect(player.getByRole("tree")).toBeHidden();
	await button(player, "Calls").click();
	await entry(player, /^Round 1/).click();
	expect(await get(player, "round")).toBe(1);
	await expect(player.locator(".listing")).toHaveCount(0);
});

test("on a low laptop screen, a walk's board takes the stage's height", async ({
	app,
}) => {
	await app.setViewportSize({ width: 1366, height: 630 });
	const player = await showMethod(app, "CCBDE/AAADE/AAABF/CCBBF");
	const { height } = await player.locator(".stage").boundingBox();
	expect(height).toBeGreaterThanOrEqual(400);
	for (const part of [".caption", ".controls", ".calls", ".variables"]) {
		await expect(player.locator(part), part).toBeInViewport({ ratio: 1 });
	}
});

/** Runs in the page. What the player's layout is like over all steps. */
function measureEachStep(player) {
	const find = (selector) => player.shadowRoot.querySelector(selector);
	const parts = [".stage", ".legend", ".controls", ".program", ".scope"];
	const layouts = new Set();
	let isClipped = false;
	for (let step = 0; step <= player.steps; step++) {
		player.step = step;
		const boxes = parts.map((part) => find(part).getBoundingClientRect());
		layouts.add(JSON.stringify(boxes));
		const variables = find(".variables");
		isClipped ||= variables.scrollWidth > variables.clientWidth;
		isClipped ||= variables.scrollHeight > variables.clientHeight;
	}
	return { layoutCount: layouts.size, isClipped };
}

test.describe("on a small phone", () => {
	test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

	test("code and calls share one place, under the board, its caption and the buttons", async ({
		app,
	}) => {
		const player = await showMethod(app, "A.B./*.../..BA");
		await expect(player.getByRole("tree")).toBeHidden();
		await button(player, "Calls").tap();
		await expect(player.locator(".listing")).toBeHidden();
		await entry(player, /^first\(/).tap();
		await entry(player, /^joined\(g, "A".* false$/).tap();
		await expect(entry(player, /^clear\(/)).toHaveCount(2);

		await player.evaluate((element) => element.scrollIntoView());
		for (const part of [".stage", ".caption", ".controls", ".calls"]) {
			await expect(player.locator(part), part).toBeInViewport({ ratio: 1 });
		}
	});

	test("nothing moves from step to step, and no variable is cut off", async ({
		app,
	}) => {
		const player = await showMethod(app, "A.B./*.../..BA");
		expect(await player.evaluate(measureEachStep)).toEqual({
			layoutCount: 1,
			isClipped: false,
		});
	});
});
