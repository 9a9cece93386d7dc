// A figure is a range of steps, some scenes within it, and what to show. Every export
// keeps to it, and the preview is the export.

import { readFileSync } from "node:fs";
import {
	addScenes,
	button,
	choose,
	download,
	enter,
	expect,
	expectNotes,
	get,
	openPost,
	PHONE,
	postMistake,
	presented,
	savePicture,
	set,
	showPreview,
	snippet,
	test,
	unfold,
} from "../support/browser.js";

const FURTHER = "Further boards in the same post";

const stageSwitch = (page) => page.locator("#share-head :checked");
const rangeOf = (page) => page.locator("#share-range");
const expectScenes = (page) =>
	expect.poll(() =>
		page
			.locator("#share-scenes .scene")
			.evaluateAll((scenes) => scenes.map((scene) => scene.ariaLabel)),
	);

async function postMethod(page) {
	await choose(page, "code");
	await expect(page.locator("#player .listing")).toBeVisible();
	await enter(page, "share");
}

test("the view opens on the preview, and a move or a tool turns it to Edit", async ({
	app,
}) => {
	await enter(app, "share");
	const board = app.locator("#player .stage");
	for (const name of ["Step forward", "Route"]) {
		await expect(stageSwitch(app)).toHaveValue("720");
		await expect(app.locator("#share-preview canvas")).toBeVisible();
		await expect(board).toBeHidden();
		await button(app, name).click();
		await expect(stageSwitch(app)).toHaveValue("edit");
		await expect(board).toBeVisible();
		await showPreview(app);
	}
	await rangeOf(app).selectOption({ label: "Round 2" });
	await app.fill("#board", "AAB/AAB");
	await expect(stageSwitch(app)).toHaveValue("720");
});

test("the previews of a picture and a GIF are the files that are saved", async ({
	app,
}) => {
	await enter(app, "share");
	await addScenes(app, 1, 3);
	const preview = await showPreview(app, "360");
	const png = await savePicture(app, "picture");
	const sheet = preview.locator("canvas");
	await expect
		.poll(() => sheet.evaluate((canvas) => canvas.toDataURL()))
		.toBe(`data:image/png;base64,${png.toString("base64")}`);
	expect((await sheet.boundingBox()).width).toBeLessThanOrEqual(360);

	const gif = await savePicture(app, "gif");
	const shownBytes = await preview.locator("img").evaluate(async ({ src }) => {
		const response = await fetch(src);
		return [...new Uint8Array(await response.arrayBuffer())];
	});
	expect(gif.equals(Buffer.from(shownBytes))).toBe(true);
});

test("the preview of a player has the snippet's attributes, and no controls if it has none", async ({
	app,
}) => {
	await openPost(app, "player");
	await addScenes(app, 2, 4);
	await app.getByLabel("Only the board and its caption").check();
	const text = await snippet(app, FURTHER);
	const player = (await showPreview(app)).locator("tile-trace");
	await expect(player.locator(".caption")).toBeVisible();
	await expect(player.locator(".controls")).toBeHidden();
	const tag = await player.evaluate(
		({ outerHTML }) => outerHTML.split("></")[0],
	);
	expect(text).toContain(`${tag}>`);
	expect([
		(await player.boundingBox()).width,
		await get(player, "step"),
	]).toEqual([720, 2]);
	await expect(app.locator("tile-trace").first()).toHaveId("player");
});

test("scenes are added, gone to and removed, and outlast Undo, a reload and a second tab", async ({
	app,
	context,
	site,
}) => {
	await app.fill("#board", "DBA/C*A/CDB");
	await openPost(app);
	await addScenes(app, 5);
	await set(app.locator("#player"), "step", 1);
	await app.getByLabel("Caption of this step").fill("Mine");
	const both = ["Scene 1, step 1", "Scene 2, step 5"];
	await expectScenes(app).toEqual(both);

	await button(app, "Remove the scene of step 5").click();
	await expectScenes(app).toEqual(["Scene 1, step 1"]);
	await expect(app.locator("#share-add-scene")).toBeFocused();
	await app.reload();
	await button(app, "Undo").click();
	await button(app, "Scene 2, step 5").click();
	await expect(stageSwitch(app)).toHaveValue("edit");
	expect(await get(app.locator("#player"), "step")).toBe(5);

	const other = await context.newPage();
	await other.goto(site.url);
	await enter(other, "share");
	await expectScenes(other).toEqual(both);
	await rangeOf(other).selectOption({ label: "Round 1" });
	await expectScenes(app).toEqual([
		"Scene 1, step 1",
		"Step 5, outside the range",
	]);
});

test("the scenes that were chosen automatically can be taken as a start", async ({
	app,
}) => {
	await enter(app, "share");
	const sheet = app.locator("#share-preview canvas");
	const description = await sheet.getAttribute("aria-label");
	await button(app, "Start from those").click();
	await expect(app.locator("#share-scenes li").nth(1)).toBeVisible();
	await expect(sheet).toHaveAttribute("aria-label", description);
});

test("every snippet and the HTML file keep to the framing, and the link does not change", async ({
	app,
	post,
}) => {
	await postMethod(app);
	await rangeOf(app).selectOption({ index: 2 });
	const range = (await rangeOf(app).inputValue()).split("-").map(Number);
	const scenes = [range[0] + 1, range[0] + 2];
	await addScenes(app, 0, ...scenes);
	const link = await snippet(app, "Link");
	await app.getByLabel("Variables", { exact: true }).first().uncheck();
	await unfold(app, "share-crop");
	await app.getByLabel("First row").selectOption("1");
	await app.getByLabel("Last column").selectOption("2");
	expect(await snippet(app, "Link")).toBe(link);

	const file = await download(app, "Save as an HTML file, for use offline");
	const texts = [
		String(file),
		await snippet(app, "tistory"),
		await snippet(app, "jekyll"),
	];
	const iframe = await snippet(app, "Iframe");
	const further = await snippet(app, FURTHER);

	// The request is caught in the browser, and never sent.
	const pens = [];
	await app.context().route("https://codepen.io/**", (route) => {
		pens.push(new URLSearchParams(route.request().postData()).get("data"));
		return route.fulfill({ body: "" });
	});
	await app.locator("#share > select").selectOption("velog");
	await button(app, "Open in CodePen").click();
	await expect.poll(() => pens.length).toBeGreaterThan(0);
	const [tag] = further.match(/<tile-trace .*?>/);
	for (const text of [...texts, JSON.parse(pens[0]).html]) {
		expect(text.includes(tag)).toBe(true);
	}

	await post(further + iframe);
	const crop = { rows: [1, 3], cols: [0, 2] };
	for (const player of [
		app.locator("tile-trace"),
		app.frameLocator("iframe").locator("tile-trace"),
	]) {
		await expect
			.poll(() => presented(player, "framing"))
			.toEqual({ range, scenes, hide: ["variables"], crop });
		await expect.poll(() => get(player, "step")).toBe(scenes[0]);
	}
});

test("the calls and loops round the present step head the list of ranges", async ({
	app,
}) => {
	await postMethod(app);
	const step = 40;
	await set(app.locator("#player"), "step", step);
	const near = rangeOf(app).locator("optgroup").first().locator("option");
	await expect(near.first()).toContainText("while True");
	const ranges = await near.evaluateAll((options) =>
		options.map(({ value }) => value.split("-").map(Number)),
	);
	expect(ranges.length).toBeGreaterThan(1);
	expect(ranges.filter(([first, last]) => first > step || last < step)).toEqual(
		[],
	);
});

test("the band on the slider sets the range, by keyboard too", async ({
	app,
}) => {
	await enter(app, "share");
	await rangeOf(app).selectOption({ label: "Round 2" });
	await app
		.locator("#player")
		.getByRole("slider", { name: "Start of the range" })
		.press("ArrowLeft");
	await expect(rangeOf(app).locator(":checked")).toHaveText("Steps 3 to 6");
	await button(app, "Undo").click();
	await expect(rangeOf(app).locator(":checked")).toHaveText("Round 2");
});

test("only the parts that a subject has can be hidden", async ({ app }) => {
	const parts = app.locator("#share-parts label");
	await openPost(app);
	await expect(parts).toHaveText(["Coordinates"]);
	await app.getByLabel("Show the method's code").check();
	await expect(parts).toHaveText(["Code", "Variables", "Coordinates"]);
	await postMistake(app, "Only one round");
	await expect(parts).toHaveText(["Coordinates", "Right board"]);
});

test("the keyboard draws a route, which adds its scene", async ({ app }) => {
	await enter(app, "share");
	await button(app, "Route").click();
	await app.locator("#player .stage").focus();
	for (const key of ["ArrowDown", "Shift+ArrowRight", "Shift+ArrowDown"]) {
		await app.keyboard.press(key);
	}
	await expect(app.locator("#share-pen-options [role=status]")).toHaveText(
		"Row 2, column 1",
	);
	await app.keyboard.press("Enter");
	await expectNotes(app.locator("#player"), "marks").toBe("0: 1,0 1,1 2,1");
	await expectScenes(app).toEqual(["Scene 1, step 0"]);
});

test("the steps that an earlier release picked are the scenes", async ({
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
	await app.fill("#board", "DBA/C*A/CDB");
	await enter(app, "share");
	await expectScenes(app).toEqual([
		"Scene 1, step 1",
		"Scene 2, step 4",
		"Scene 3, step 6",
	]);
	await expect(app.getByLabel("Scenes in a row")).toHaveValue("3");
});

test("it warns that the method gives another answer where blocks float", async ({
	app,
}) => {
	await postMethod(app);
	await expect(app.locator("#share .warning")).toHaveCount(0);
	await app.fill("#board", "AA/../AA");
	await expect(app.locator("#share .warning")).toContainText(
		"Here it gives another answer",
	);
});

for (const [name, use] of Object.entries({
	"1280x760": {},
	"390x720": PHONE,
	"375x553": { ...PHONE, viewport: { width: 375, height: 553 } },
})) {
	test.describe(`at ${name}`, () => {
		test.use(use);

		test("a figure is composed, and its preview and its button share the screen", async ({
			app,
		}) => {
			const press = (control) =>
				use.hasTouch ? control.tap() : control.click();
			await postMethod(app);
			for (let count = 0; count < 6; count++) {
				await press(button(app, "Step forward"));
				await press(app.locator("#share-add-scene"));
			}
			await expect(app.locator("#share-scenes li")).toHaveCount(6);
			await showPreview(app);
			await app.evaluate(() => scrollTo(0, 0));
			for (const id of ["head", "preview", "range", "add-scene", "save"]) {
				await expect(app.locator(`#share-${id}`)).toBeInViewport({ ratio: 1 });
			}
			const pageWidth = await app.evaluate(
				() => document.documentElement.scrollWidth,
			);
			expect(pageWidth).toBe(app.viewportSize().width);
		});
	});
}
