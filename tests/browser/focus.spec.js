// The job that failed: its words on the verdict's card, its lines in the editor,
// and its steps in the player.

import { findProgram } from "../../scripts/shell.js";
import { FRIENDS4_JAVA } from "../solutions/compiled.js";
import { edited, FRIENDS4, SACHEON } from "../solutions/programs.js";
import {
	button,
	choose,
	clipboard,
	enter,
	expect,
	get,
	PHONE,
	set,
	test,
} from "../support/browser.js";
import { runOnJudge } from "../support/judge.js";

/** Sixty lines, which push the code after them out of the editor's sight. */
const LONG_COMMENT = "// A note.\n".repeat(60);

/** Its fall, on lines 81 to 83, leaves out the top row. */
const BAD_FALL =
	LONG_COMMENT +
	edited(
		FRIENDS4,
		["grid.map((row) => row[c])", "grid.slice(1).map((row) => row[c])"],
		["r >= 0; r--", "r > 0; r--"],
	) +
	`\n${LONG_COMMENT}`;
const FALL_LINES = [81, 82, 83];

async function check(app, source, verdict = "counterexample") {
	await enter(app, "check");
	await app.fill("#check-source", source);
	await app.click("#check-run");
	await expect(app.locator("#check-verdict")).toHaveAttribute(
		"data-verdict",
		verdict,
		{ timeout: 100_000 },
	);
	return app.locator("#player");
}

const sentence = (app) => app.locator("#check-focus p:not(.jobs)");
const shadedLines = (app) => app.locator(".cm-line.in-focus");

/** Polls the numbers of the shaded lines. The editor's DOM has only those near its view. */
function expectShaded(app) {
	const read = () =>
		app.locator(".cm-content").evaluate((content) => {
			const { view } = content.cmTile.root;
			return [...content.querySelectorAll(".in-focus")].map(
				(line) => view.state.doc.lineAt(view.posAtDOM(line)).number,
			);
		});
	return expect.poll(read);
}

async function expectFallInEditor(app) {
	await expectShaded(app).toEqual(FALL_LINES);
	await expect(shadedLines(app).first()).toBeInViewport();
	await expect(shadedLines(app).last()).toBeInViewport();
}

async function expectFallOnCard(app) {
	await expect(app.locator("#check-focus .job")).toHaveText([
		"✓ Find and erase",
		"✕ Fall",
	]);
	await expect(sentence(app)).toHaveText(
		"Round 1 ended with 2 blocks in mid-air. The code that lets blocks fall: lines 81–83",
	);
}

async function expectFallInPlayer(player) {
	await expect(player.locator(".own-text")).toHaveText("AA\n..\n..\nAA");
	await expect(player.locator(".text")).toHaveText("..\n..\nAA\nAA");
	await expect(player.locator(".own")).toHaveAccessibleName(
		/2 cells differ: row 0, col 0; row 0, col 1/,
	);
	await expect(player.locator(".legend")).toContainText(
		/read or written by lines 81–83\s*wrong/,
	);
	await expect(player.locator(".caption")).toHaveText(
		"The shaded lines read 6 cells",
	);
	expect(await get(player, "round")).toBe(1);
}

test("a fault in the fall is told on the card, shaded in the editor and shown on the board", async ({
	app,
}) => {
	const player = await check(app, BAD_FALL);
	await expectFallOnCard(app);
	await expectFallInEditor(app);
	await expectFallInPlayer(player);
	// The player's own sentence would say the same again.
	await expect(player.locator(".finding")).toBeHidden();
	expect(await app.evaluate(() => scrollY)).toBe(0);
});

test("the card's lines lead back to the focus, in the player and in the editor", async ({
	app,
}) => {
	const player = await check(app, BAD_FALL);
	await expectFallInPlayer(player);
	await set(player, "step", 1);
	await app.locator(".cm-scroller").evaluate((box) => box.scrollTo(0, 0));
	await expect(shadedLines(app).first()).not.toBeInViewport();

	await button(app, "lines 81–83").click();
	await expectFallInPlayer(player);
	await expectFallInEditor(app);
});

test("the shading goes once the code is edited, and Undo brings it back", async ({
	app,
}) => {
	const player = await check(app, BAD_FALL);
	await expectFallInEditor(app);
	await app.locator("#check-source").press("ControlOrMeta+Home");
	await app.keyboard.press("Enter");
	await expect(app.locator("#check-verdict")).toHaveText(
		"The code has changed since its last check.",
	);
	await app
		.locator(".cm-scroller")
		.evaluate((box) => box.scrollTo(0, box.scrollHeight / 2));
	await expect(
		app.locator(".cm-line", { hasText: "kept.pop()" }),
	).toBeVisible();
	await expectShaded(app).toEqual([]);
	// The player lists the code that was run, for which the line numbers still hold.
	await expect(player.locator(".listing [data-focus] i")).toHaveText(
		FALL_LINES.map(String),
	);

	await button(app, "Undo in the code").click();
	await expectFallInEditor(app);
	await expect(app.locator(".cm-line.lit")).toContainText("kept.pop()");
});

test("the focus outlasts a reload, and a visit to each other view", async ({
	app,
}) => {
	const player = await check(app, BAD_FALL);
	async function expectFocus() {
		await expectFallOnCard(app);
		await expectFallInEditor(app);
		await expectFallInPlayer(player);
	}
	await expectFocus();
	await expect(app).toHaveURL(/#v3-f4x2-/);
	await app.reload();
	await expectFocus();
	for (const view of ["watch", "share"]) {
		await enter(app, view);
		await expect(app.locator("#check-source")).toBeHidden();
		await enter(app, "check");
		await expectFocus();
	}
});

test("a fault in a route opens on the call that decided about the pair", async ({
	app,
}) => {
	const player = await check(app, edited(SACHEON, ["bends > 1", "bends > 2"]));
	await expect(app.locator(".job.failed")).toHaveText("✕ Route");
	await expect(sentence(app)).toContainText(
		"Round 1 took A, though that pair is blocked. The code that checks a route:",
	);
	await expect(shadedLines(app).filter({ hasText: "bends > 2" })).toBeVisible();

	const { calls, focus } = await get(player, "walk");
	const call = calls.find((each) => each.function === "canGo");
	expect(focus.steps).toEqual([call.first, call.last]);
	expect(await get(player, "step")).toBe(call.last);
	await expect(player.locator(".caption")).toContainText(
		/canGo\("A"\) returns \[/,
	);
	// A search reads in no order that a line could show.
	await expect(player.locator(".legend")).toContainText("read so far");
	await expect(
		player.getByRole("treeitem", { name: "The part to look at" }),
	).toHaveText(/canGo\("A"\)/);
});

test("a wrong count is told that its boards are right", async ({ app }) => {
	const player = await check(
		app,
		edited(FRIENDS4, ["total += marked.size", "total += marked.size + 1"]),
	);
	await expect(app.locator("#check-focus .job")).toHaveText([
		"✓ Find and erase",
		"✓ Fall",
		"✓ Repeat",
		"✕ Count",
	]);
	await expect(sentence(app)).toContainText(
		"Every move is right, and only the answer is wrong. The code that counts:",
	);
	await expect(
		shadedLines(app).filter({ hasText: "total += marked.size + 1" }),
	).toBeVisible();
	await expect(player.locator(".own")).toHaveAccessibleName("✗ My code: 5");
});

test("a pass has no focus, in a search or on one board", async ({ app }) => {
	const player = await check(app, FRIENDS4, "pass");
	await expect(app.locator("#check-focus")).toHaveCount(0);
	await button(app, "Run on this board").click();
	await expect(app.locator("#check-verdict")).toHaveText(
		"Right on this board: 14.",
	);
	await player.locator(".variables").waitFor();
	expect((await get(player, "walk")).focus).toBeFalsy();
	await expect(app.locator("#check-focus")).toHaveCount(0);
	await expectShaded(app).toEqual([]);
	await expect(player.locator(".band")).toHaveCount(0);
});

test("Java gets its focus after one paste back from the judge", async ({
	app,
}) => {
	test.skip(!process.env.CI && !findProgram("javac"), "no JDK");
	const fallsOneCell = `for (int cell : marked) grid[cell / n][cell % n] = 0;
            for (int c = 0; c < n; c++) for (int r = m - 1; r > 0; r--) {
                if (grid[r][c] != 0) continue;
                grid[r][c] = grid[r - 1][c];
                grid[r - 1][c] = 0;
            }`;
	const source = FRIENDS4_JAVA.replace(
		/for \(int cell : marked\) \{.*?\}/s,
		fallsOneCell,
	);
	await enter(app, "check");
	await app.fill("#check-source", source);
	await button(app, "Copy with a harness").click();
	await app.locator("#harness-next").click();
	await app.fill(
		"#harness-output",
		await runOnJudge("friends4", "java", await clipboard(app)),
	);
	await expect(app.locator(".job.failed")).toHaveText("✕ Fall");
	await expect(
		shadedLines(app).filter({ hasText: "= grid[r - 1][c]" }),
	).toBeInViewport();
	const player = app.locator("#player");
	await expect(player.locator(".legend")).toContainText("wrong");
	const { focus } = await get(player, "walk");
	expect(await get(player, "step")).toBe(focus.steps[1]);
});

test.describe("on a small phone", () => {
	test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

	test("the sentence and the boards share the first screen, and the lines lead to the code", async ({
		app,
	}) => {
		const player = await check(app, BAD_FALL);
		await expectFallOnCard(app);
		await expectFallInPlayer(player);
		for (const part of ["#check-verdict", "#check-focus", "#player .boards"]) {
			await expect(app.locator(part), part).toBeInViewport({ ratio: 1 });
		}
		const pageWidth = await app.evaluate(
			() => document.documentElement.scrollWidth,
		);
		expect(pageWidth).toBe(375);

		await button(app, "lines 81–83").tap();
		await expectFallInEditor(app);
		await choose(app, "result");
		await expectFallInPlayer(player);
	});
});
