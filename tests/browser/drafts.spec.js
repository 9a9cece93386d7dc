// The user's work is never lost or altered: not by a link, another tab, Undo,
// painting or a full store.

import { encodeLink } from "../../web/model/link.js";
import {
	button,
	choose,
	drag,
	drawnBoard,
	enter,
	expect,
	fillStorage,
	PHONE,
	paste,
	showExample,
	test,
	useTool,
} from "../support/browser.js";
import { every, sweep } from "../support/sweep.js";

const DRAFT = "// mine\n[AAB, AAC]";
const linkTo = (site, rows, puzzle = "friends4") =>
	`${site.url}#${encodeLink({ puzzle, rows, step: 0 })}`;
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

async function newTab(context, site) {
	const page = await context.newPage();
	await page.goto(site.url);
	await expect(page.locator("#board")).toBeVisible();
	return page;
}

async function pasteOver(page, text) {
	await page.locator("#board").selectText();
	await paste(page, text);
}

for (const [device, options] of sweep(
	Object.entries({ "on a phone": PHONE, "on a laptop": {} }),
	every(2),
)) {
	const press = (locator, where) =>
		options.hasTouch ? locator.tap(where) : locator.click(where);

	async function paintCell(app, [height, width], cell) {
		const { canvas, at } = await drawnBoard(
			app.locator("#editor"),
			height,
			width,
		);
		await press(canvas, at(...cell));
	}

	test.describe(device, () => {
		test.use(options);

		test("a draft outlives eleven links, and a link is stored only once it is edited", async ({
			app,
			site,
			context,
		}) => {
			const box = app.locator("#board");
			await app.fill("#board", DRAFT);
			const before = await stored(app);
			for (let count = 0; count < 11; count++) {
				// Half of them load the page anew.
				if (count % 2) await app.goto("about:blank");
				await app.goto(linkTo(site, Array(2).fill("B".repeat(count + 2))));
				await expect(app.locator("#answer")).toHaveText(String(2 * count + 4));
			}
			await app.reload();
			await expect(app.locator("#answer")).toHaveText("24");
			await press(button(app, "Go back to it"));
			await expect(box).toHaveValue(DRAFT);
			await app.goBack();
			await expect(app.locator("#answer")).toHaveText("24");
			await app.goto(site.url);
			await expect(box).toHaveValue(DRAFT);
			expect(await stored(app)).toBe(before);

			await app.goto(linkTo(site, ["CC", "CC"]));
			await expect(box).toHaveValue("CC\nCC");
			await box.press("ControlOrMeta+End");
			await box.pressSequentially("\nCC");
			await app.reload();
			await expect(box).toHaveValue("CC\nCC\nCC");
			await expect((await newTab(context, site)).locator("#board")).toHaveValue(
				"CC\nCC\nCC",
			);
			for (let step = 0; step < 2; step++) await useTool(app, "Undo");
			await expect(box).toHaveValue(DRAFT);
		});

		test("reloading an older tab does not overwrite what a closed tab wrote", async ({
			app,
			site,
			context,
		}) => {
			await app.fill("#board", "AA/AA // A's");
			const other = await newTab(context, site);
			await other.fill("#board", "BB/BB // B's");
			await other.close();
			await app.reload();
			await expect(app.locator("#board")).toHaveValue("AA/AA // A's");
			await expect((await newTab(context, site)).locator("#board")).toHaveValue(
				"BB/BB // B's",
			);
		});

		test("after painting, a board of the other puzzle is still told apart", async ({
			app,
			site,
			context,
		}) => {
			await useTool(app, "Paint");
			await paintCell(app, [4, 5], [0, 0]);
			await expect(app.locator("#board")).toHaveValue(/^ACBDE/);
			const restarted = await newTab(context, site);
			for (const page of [restarted, app]) {
				await page.bringToFront();
				await paste(page, "NRYN\nARYA");
				await expect(page.locator("#answer")).toHaveText("RYAN");
			}
		});

		test("every replacement is a step, and Redo survives a reload", async ({
			app,
		}) => {
			await showExample(app, 1);
			await paste(app, "XX/XX");
			await pasteOver(app, "YYY/YYY");
			await useTool(app, "Undo");
			await expect(app.locator("#board")).toHaveValue("XX/XX");
			await app.reload();
			await useTool(app, "Redo");
			await expect(app.locator("#board")).toHaveValue("YYY/YYY");
		});

		test("Ctrl+Z in the box is the page's Undo", async ({ app }) => {
			const box = app.locator("#board");
			await paste(app, DRAFT);
			await showExample(app, 3);
			await box.press("ControlOrMeta+z");
			await expect(box).toHaveValue(DRAFT);
			await box.press("ControlOrMeta+End");
			await box.pressSequentially(" // more");
			await box.press("ControlOrMeta+z");
			await expect(box).toHaveValue(DRAFT);
			await box.press("ControlOrMeta+Shift+z");
			await expect(box).toHaveValue(`${DRAFT} // more`);
		});

		test("the first stroke on an empty box can be undone", async ({ app }) => {
			await useTool(app, "Clear");
			await useTool(app, "Paint");
			await paintCell(app, [5, 5], [4, 1]);
			await expect(app.locator("#board")).toHaveValue(/\.A\.\.\./);
			for (const near of [
				button(app, "Undo"),
				app.locator("#editor canvas"),
				app.locator(".brushes"),
			])
				await expect(near).toBeInViewport({ ratio: 1 });
			await press(button(app, "Undo"));
			await expect(app.locator("#board")).toHaveValue("");
			const { colours } = await drawnBoard(app.locator("#editor"), 5, 5);
			expect(new Set(colours.flat()).size).toBe(1);
		});

		test("the picked board stays picked through Enter and an input method", async ({
			app,
			context,
		}) => {
			await paste(app, '2\t2\t["AA", "AA"]\t4\n2\t3\t["BBB", "BBB"]\t6');
			await press(app.locator("#boards button").last());
			await app.locator("#board").press("ControlOrMeta+End");
			await app.keyboard.press("Enter");
			await expect(app.locator("#answer")).toHaveText("6");
			const keyboard = await context.newCDPSession(app);
			for (const text of ["ㅁ", "메"])
				await keyboard.send("Input.imeSetComposition", {
					text,
					selectionStart: 1,
					selectionEnd: 1,
				});
			await keyboard.send("Input.insertText", { text: "메" });
			await expect(app.locator("#board")).toHaveValue(/6\n메$/);
			await expect(app.locator("#answer")).toHaveText("6");
		});

		test("Back from a link gives the text, even one with an error", async ({
			app,
			site,
		}) => {
			for (const leavesPage of [false, true]) {
				await app.fill("#board", "AAB\nAA");
				if (leavesPage) await app.goto("about:blank");
				await app.goto(linkTo(site, ["CC", "CC"]));
				await expect(app.locator("#answer")).toHaveText("4");
				await app.goBack();
				if (leavesPage) await app.goBack();
				await expect(app.locator("#board")).toHaveValue("AAB\nAA");
			}
		});

		test("painting asks before it replaces text that is no board", async ({
			app,
		}) => {
			await app.fill("#board", "AAB\nAA");
			await useTool(app, "Paint");
			await expect(app.locator("#editor-question")).toContainText(
				"cannot be painted",
			);
			await expect(app.locator("#editor canvas")).toBeHidden();
			await app.fill("#board", "AAB\nAAB");
			await expect(app.locator("#editor canvas")).toBeVisible();
			await app.fill("#board", "AAB\nA");
			await press(button(app, "Start a blank board"));
			await expect(app.locator("#editor canvas")).toBeVisible();
			await press(button(app, "Undo"));
			await expect(app.locator("#board")).toHaveValue("AAB\nA");
		});

		test("a full localStorage is reported, for the board and for the code", async ({
			app,
		}) => {
			await fillStorage(app);
			await paste(app, DRAFT);
			await expect(app.locator("#messages .warning")).toContainText(
				"will be lost with this tab",
			);
			await enter(app, "check");
			await app.fill("#check-source", "def solution(m, n, board): pass");
			await expect(app.locator("#check .warning")).toContainText(
				"will be lost with this tab",
			);
			await app.reload();
			await expect(app.locator("#board")).toHaveValue(DRAFT);
			await expect(app.locator("#messages .warning")).toContainText(
				"will be lost with this tab",
			);
		});
	});
}

test.describe("on a phone", () => {
	test.use(PHONE);

	test("a stroke stays on its row while messages come and go", async ({
		app,
	}) => {
		const editor = app.locator("#editor");
		await useTool(app, "Paint");
		for (const [brush, row] of [
			[".", "....."],
			["B", "BBBBB"],
		]) {
			await choose(app, brush);
			const { canvas, at } = await drawnBoard(editor, 4, 5);
			const { y } = await canvas.boundingBox();
			await drag(
				canvas,
				[0, 1, 2, 3, 4].map((col) => at(2, col).position),
			);
			await expect(app.locator("#board")).toHaveValue(
				`CCBDE\nAAADE\n${row}\nCCBBF`,
			);
			await expect(app.locator("#messages .warning")).toHaveCount(
				brush === "." ? 1 : 0,
			);
			expect((await canvas.boundingBox()).y).toBe(y);
		}
	});
});

test("a stored draft of the wrong shape does not stop the page", async ({
	app,
}) => {
	for (const draft of [
		'{"input":{"text":"AA/AA","choice":"auto","selected":"length"},"past":[null,7]}',
		'{"input":{"text":"AA/AA","choice":{}},"past":"x","future":{"length":3}}',
		"[[[",
	]) {
		await app.evaluate((text) => {
			sessionStorage.clear();
			for (const name of ["draft", "solution", "settings"])
				localStorage[`tiletrace.v1.${name}`] = text;
		}, draft);
		await app.reload();
		await enter(app, "check");
		await expect(app.locator("#check-source")).toBeVisible();
		await enter(app, "watch");
		await expect(app.locator("#answer")).toHaveText(
			draft === "[[[" ? "14" : "4",
		);
	}
});
