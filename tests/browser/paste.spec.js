// Every pasted board gets its own answer.

import { encodeLink } from "../../web/model/link.js";
import {
	button,
	enter,
	expect,
	get,
	PHONE,
	paste,
	test,
	unfold,
} from "../support/browser.js";

const BOARDS = [
	["CCBDE\nAAADE\nAAABF\nCCBBF\n", "14"],
	["AABBC\nAABBC\nDDEFC", "8"],
	["NRYN\nARYA", "RYAN"],
];
const selection = (box) =>
	box.evaluate((each) => [each.selectionStart, each.selectionEnd]);

/** Wherever the focus is. */
async function pressPaste(page, text) {
	await page.evaluate((each) => navigator.clipboard.writeText(each), text);
	await page.keyboard.press("ControlOrMeta+V");
}

test("three boards pasted in a row by keyboard give three answers", async ({
	app,
}) => {
	const box = app.locator("#board");
	for (const [text, answer] of BOARDS) {
		await paste(app, text);
		await expect(app.locator("#answer")).toHaveText(answer);
		expect([await box.inputValue(), await selection(box)]).toEqual([
			text,
			[text.length, text.length],
		]);
	}
	await app.keyboard.press("ControlOrMeta+Z");
	await expect(app.locator("#answer")).toHaveText("8");
});

test.describe("on a phone", () => {
	test.use(PHONE);

	test("three boards from the keyboard's clipboard give three answers", async ({
		app,
	}) => {
		for (const [text, answer] of BOARDS) {
			// Beside the rows, since two quick taps on a word select it.
			await app
				.locator("#board")
				.tap({ position: { x: 100 + 4 * text.length, y: 10 } });
			await app.keyboard.insertText(text);
			await expect(app.locator("#answer")).toHaveText(answer);
			await expect(app.locator("#board")).toHaveValue(text);
		}
	});
});

test("a board is pasted wherever the focus is, except in another text field", async ({
	app,
}) => {
	const controls = [
		button(app, "Step forward"),
		app.locator("#examples button").first(),
		app.locator("#views [value=share]"),
	];
	for (const [index, control] of controls.entries()) {
		await control.click();
		await pressPaste(app, BOARDS.at(-1 - index)[0]);
		await expect(app.locator("#answer")).toHaveText(BOARDS.at(-1 - index)[1]);
	}
	await unfold(app, "share-more");
	await app.getByLabel("Address of the uploaded picture").focus();
	await pressPaste(app, "AA/AA");
	await enter(app, "check");
	await app.locator("#check-source").focus();
	await pressPaste(app, "BB/BB");
	await expect(app.locator("#check-source")).toHaveText("BB/BB");
	await expect(app.locator("#board")).toHaveValue(BOARDS[0][0]);
});

test("a log replaces a board that was clicked into, but a row or a paste over a part is an edit", async ({
	app,
}) => {
	const box = app.locator("#board");
	await box.fill(Array(12).fill("ABABAB").join("\n"));
	await box.click({ position: { x: 30, y: 50 } });
	await pressPaste(
		app,
		'입력값 〉 2, 3, ["AAA", "AAA"]\n기댓값 〉 6\n실행 결과 〉 실행한 결괏값 8이 기댓값 6과 다릅니다.',
	);
	await expect(app.locator("#answer")).toHaveText("6");

	await pressPaste(app, "AB\nCD\nEF\nAB");
	await box.evaluate((each) => each.setSelectionRange(3, 8));
	await pressPaste(app, "AB\nAB");
	expect(await selection(box)).toEqual([8, 8]);
	await box.press("ControlOrMeta+End");
	await pressPaste(app, "\nCC");
	await expect(box).toHaveValue("AB\nAB\nAB\nAB\nCC");
});

test("a click into a board shows it, and its error stands in place of an answer", async ({
	app,
}) => {
	await paste(app, '["AAB", "AA"]\n["BBB", "BBB"]');
	await expect(app.locator("#messages")).toContainText(
		/^Row 1 has 2 cells, but the board is 3 wide/,
	);
	await expect(app.locator("#answer")).toHaveText("");
	await expect(app.locator("#player")).toBeHidden();
	const { lineHeight, paddingTop } = await app
		.locator("#board")
		.evaluate((box) => {
			const style = getComputedStyle(box);
			return {
				lineHeight: Number.parseFloat(style.lineHeight),
				paddingTop: Number.parseFloat(style.paddingTop),
			};
		});
	await app
		.locator("#board")
		.click({ position: { x: 40, y: paddingTop + 1.5 * lineHeight } });
	await expect(app.locator("#answer")).toHaveText("6");
});

test("going back to the user's own text keeps its step", async ({
	app,
	site,
}) => {
	const player = app.locator("#player");
	await paste(app, "DBA/C*A/CDB");
	for (const [step, leavesPage] of [
		[3, false],
		[5, true],
	]) {
		await player.locator(".slider").fill(String(step));
		if (leavesPage) await app.goto("about:blank");
		await app.goto(
			`${site.url}#${encodeLink({ puzzle: "friends4", rows: ["AA", "AA"], step: 1 })}`,
		);
		await button(app, "Go back to it").click();
		await expect(app.locator("#answer")).toHaveText("ABCD");
		expect(await get(player, "step")).toBe(step);
	}
});
