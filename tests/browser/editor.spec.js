import {
	button,
	choose,
	drawnBoard,
	expect,
	test,
} from "../support/browser.js";

async function openEditor(app, text) {
	await app.fill("#board", text);
	await button(app, "Paint").click();
	await expect(app.locator("#editor canvas")).toBeVisible();
	return [app.locator("#editor"), app.locator("#board")];
}

test("a drag paints, text and grid stay in step, and one undo takes the stroke back", async ({
	app,
}) => {
	const [editor, box] = await openEditor(app, '["BBBB", "AAAA"]');
	const { canvas, at } = await drawnBoard(editor, 2, 4);
	await canvas.hover(at(0, 0));
	await app.mouse.down();
	await canvas.hover(at(0, 2));
	await app.mouse.up();
	await expect(box).toHaveValue("AAAB\nAAAA");
	await expect(app.locator("#answer")).toHaveText("6");
	await button(app, "Undo").click();
	await expect(box).toHaveValue('["BBBB", "AAAA"]');
	await button(app, "Redo").click();
	await expect(box).toHaveValue("AAAB\nAAAA");

	await box.fill("AAB\nAAB\nAAA");
	await expect(editor.getByLabel("Rows", { exact: true })).toHaveValue("3");
	await app.mouse.move(0, 0);
	const { colours } = await drawnBoard(editor, 3, 3);
	expect(
		colours
			.flat()
			.map((colour) => (colour === colours[0][0] ? "A" : "B"))
			.join(""),
	).toBe("AABAABAAA");
});

test("a half-finished Sacheon board stays editable from the keyboard", async ({
	app,
}) => {
	const [editor, box] = await openEditor(app, "...\nA.A");
	await editor.getByRole("application").focus();
	await app.keyboard.press("b");
	await expect(app.locator("#messages")).toContainText("B stands 1 time");
	for (const key of ["ArrowRight", "*", "ArrowDown", "b"])
		await app.keyboard.press(key);
	await expect(box).toHaveValue("B*.\nABA");
	await expect(app.locator("#answer")).toHaveText("IMPOSSIBLE");
	await expect(app.locator("#editor-cell")).toHaveText("Row 1, column 1: B");
	await app.keyboard.press("ControlOrMeta+z");
	await expect(box).toHaveValue("B*.\nA.A");
});

test("the size can be changed", async ({ app }) => {
	const [editor, box] = await openEditor(app, "AAB\nAAB");
	for (const [label, value, text] of [
		["Rows", "3", "...\nAAB\nAAB"],
		["Columns", "2", "..\nAA\nAA"],
		["Columns", "501", "..\nAA\nAA"],
	]) {
		await editor.getByLabel(label, { exact: true }).fill(value);
		await editor.getByLabel(label, { exact: true }).blur();
		await expect(box).toHaveValue(text);
	}
});

test.describe("with touch", () => {
	test.use({ hasTouch: true });

	test("painting one of several boards leaves the pasted text whole", async ({
		app,
	}) => {
		const pasted = "[BBB, AAA]\n[CC, CC]";
		const [editor, box] = await openEditor(app, pasted);
		const { canvas, at } = await drawnBoard(editor, 2, 3);
		await canvas.tap(at(0, 0));
		await canvas.tap(at(0, 1));
		await expect(box).toHaveValue(
			`${pasted}\n\n// 그린 보드, painted\n2, 3, [\n  "AAB",\n  "AAA"\n]`,
		);
		await expect(app.locator("#answer")).toHaveText("4");
	});
});

test("each brush has the colour that it paints", async ({ app }) => {
	const [editor] = await openEditor(app, "MMB\nMMB");
	for (const [col, letter] of ["Q", "B", "A"].entries()) {
		const brush = editor.getByRole("radio", { name: letter, exact: true });
		const colour = await brush.evaluate(
			(radio) =>
				getComputedStyle(radio.parentNode.querySelector("b")).backgroundColor,
		);
		await choose(app, letter);
		const { canvas, at } = await drawnBoard(editor, 2, 3);
		await canvas.click(at(0, col));
		const painted = (await drawnBoard(editor, 2, 3)).colours[0][col];
		expect(`rgb(${[...Buffer.from(painted.slice(1), "hex")].join(", ")})`).toBe(
			colour,
		);
	}
});

test("painting keeps the notes round a board", async ({ app }) => {
	const pasted = '# notes\nboard = ["BBB", "AAA"]';
	const [editor, box] = await openEditor(app, pasted);
	const { canvas, at } = await drawnBoard(editor, 2, 3);
	for (const col of [0, 1]) await canvas.click(at(0, col));
	await expect(box).toHaveValue(
		`${pasted}\n\n// 그린 보드, painted\n2, 3, [\n  "AAB",\n  "AAA"\n]`,
	);
});
