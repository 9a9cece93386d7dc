// Code that runs on the board: the method, the user's own program, and either
// in a post.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import axe from "axe-core";
import { GifReader } from "omggif";
import { buildCommand } from "../../scripts/native.js";
import { SAMPLES } from "../solutions/programs.js";
import {
	button,
	choose,
	clipboard,
	download,
	drawnBoard,
	enter,
	expect,
	expectNotes,
	get,
	openPost,
	PHONE,
	picture,
	savePicture,
	set,
	snippet,
	test,
	useExtra,
} from "../support/browser.js";
import { OFFICIAL } from "../support/official.js";

const lit = (player) => player.locator(".listing [aria-current]");
const SECRET =
	'// </tile-trace><img src=x onerror="window.ran = 1"> {{ secret }}';
const SPLICE = `${SAMPLES["sacheon-splice.js"].source}\n${SECRET}`;
const unpacked = (html) =>
	JSON.parse(
		gunzipSync(Buffer.from(html.match(/ walk="v1-([^"]+)"/)[1], "base64")),
	);
const packed = (walk) =>
	`v1-${gzipSync(JSON.stringify(walk)).toString("base64")}`;

async function showMethod(app) {
	await choose(app, "code");
	await app.locator("#player .listing").waitFor();
	return app.locator("#player");
}

async function run(app, source) {
	await enter(app, "check");
	await app.fill("#check-source", source);
	await app.click("#check-run");
	await app.locator("#player .variables").waitFor({ timeout: 100_000 });
	return app.locator("#player");
}

test("the method is got about by buttons, keys, lines and cells, and fetches no Python", async ({
	app,
	site,
}) => {
	const before = site.requests.length;
	const player = await showMethod(app);
	await player.getByRole("button", { name: /^26 / }).click();
	await expect(player.locator(".caption")).toContainText("Only mark for now");
	await expect(player.locator(".variables mark")).toHaveText([
		"marked = ● × 2",
	]);
	await player.getByRole("button", { name: /^26 / }).click();
	await expect(player.locator(".variables")).toContainText(
		/^solution\(\).*marked = ● × 5.*r = 1c = 1/,
	);
	await app.keyboard.press("ArrowDown");
	await app.keyboard.press("Enter");
	await expect(lit(player)).toContainText("marked[r+1][c]");
	await expect(lit(player)).toBeInViewport({ ratio: 0.9 });

	await useExtra(player, "Next change");
	await expect(player.locator(".text")).toHaveText(
		"CCBDE\n.AADE\nAAABF\nCCBBF",
	);
	await player.press("]");
	await player.press("[");
	await expect(player.getByRole("slider")).toHaveAttribute(
		"aria-valuetext",
		/Line 32: g\[r\]\[c\] = '\.'$/,
	);
	await useExtra(player, "Next round");
	expect([await get(player, "round"), await get(player, "rows")]).toEqual([
		1,
		["...DE", "...DE", "CCBBF", "CCBBF"],
	]);

	const { canvas, at } = await drawnBoard(player, 4, 5);
	await canvas.click(at(3, 4));
	await expect(player.locator(".variables")).toContainText(
		/fall\(g, 4\)c = 4.*r = 3/,
	);
	await player.press("End");
	await expect(player.locator(".caption")).toContainText("It returns 14.");
	await canvas.click(at(3, 4));
	expect(await get(player, "step")).toBeLessThan(await get(player, "steps"));
	expect(
		site.requests.slice(before).filter((path) => path.includes("pyodide")),
	).toEqual([]);
	await app.evaluate(axe.source);
	expect(
		await app.evaluate(async () =>
			(await window.axe.run()).violations.map(({ id }) => id),
		),
	).toEqual([]);
});

test("a step shows its call, its condition and what a call returned", async ({
	app,
}) => {
	await app.fill("#board", "A*A");
	const player = await showMethod(app);
	await player.getByRole("button", { name: /^\d+ +return False/ }).click();
	const call = 'clear(g, "A", 0, 0, 0, 2)';
	await expect(player.locator(".variables")).toContainText(call);
	await expect(player.locator(".caption")).toContainText(
		`${call} returns false`,
	);
	await player.press("ArrowLeft");
	await expect(player.locator(".caption")).toContainText("condition is true");
	await button(app, "한국어").click();
	await expect(player.locator(".caption")).toContainText("조건이 참입니다");
});

test("playing passes over lines that touch nothing", async ({ app }) => {
	await app.fill("#board", "A*A");
	const player = await showMethod(app);
	await player.locator(".speed").selectOption("8");
	const lines = await player.evaluate(
		(each) =>
			new Promise((done) => {
				const seen = new Set();
				each.addEventListener("stepchange", () => {
					seen.add(
						each.walk.code
							.split("\n")
							[each.walk.steps[each.step - 1].line - 1].trim(),
					);
					if (each.step === each.steps) done([...seen]);
				});
				each.play();
			}),
	);
	expect([
		lines.includes("if g[r][c].isalpha():"),
		lines.includes("for c in range(n):"),
	]).toEqual([true, false]);
});

test("the step outlasts another language and a reload, and has a link and an iframe", async ({
	app,
	context,
	post,
}) => {
	const player = await showMethod(app);
	await player.getByRole("button", { name: /^14 / }).click();
	const step = await get(player, "step");
	await choose(app, "C++");
	await button(app, "Copy the code").click();
	expect(await clipboard(app)).toContain("#include <queue>");
	await button(app, "한국어").click();
	await expect(player.locator(".caption")).toContainText("가장 낮은 빈칸으로");
	await button(app, "EN").click();
	await app.reload();
	await expect(lit(player)).toContainText("18 ");
	await openPost(app);
	await app.getByLabel("Caption of this step").fill("It lands");
	const [link, iframe] = [
		await snippet(app, "Link"),
		await snippet(app, "Iframe"),
	];
	expect(link).toMatch(new RegExp(`#v3-f4x5-\\w+-${step}-wcpp-n`));
	await app.getByLabel("Show the method's code").uncheck();
	await expectNotes(player, "captions").toBeUndefined();

	const other = await context.newPage();
	await other.goto(link);
	await post(iframe, "");
	for (const each of [
		other.locator("#player"),
		app.frameLocator("iframe").locator("tile-trace"),
	]) {
		await expect(lit(each)).toHaveText(/^18 +g\[low\]\[c\] = g\[r\]\[c\];$/);
		await expect(each.locator(".caption")).toHaveText("It lands");
	}
});

test("the method's loops are on the lines of the listing that is shown", async ({
	app,
}) => {
	const player = await showMethod(app);
	await choose(app, "C++");
	await expect(player.locator(".listing")).toContainText("#include <queue>");
	const { code, loops } = await get(player, "walk");
	const lines = code.split("\n");
	const keywords = loops.map(({ line }) => lines[line - 1].match(/\w+/)?.[0]);
	expect(new Set(keywords)).toEqual(new Set(["while", "for"]));
});

test("the method follows the board, and adds under 15 kB to a snippet of an official example", async ({
	app,
}) => {
	const player = await showMethod(app);
	for (const { board, answer } of OFFICIAL) {
		await app.fill("#board", board);
		await expect
			.poll(() => player.evaluate(({ walk }) => walk?.returned))
			.toBe(String(answer));
		const html = await snippet(app, "Further boards in the same post");
		expect(
			[unpacked(html).rows.join("/"), html.length < 15_000],
			`${html.length}`,
		).toEqual([board, true]);
	}
	await enter(app, "watch");
	await app.fill("#board", "AA/../AA");
	await expect(app.locator("#method")).toContainText("where no block floats");
});

test("a counterexample opens on the job that failed, and the editor is its listing", async ({
	app,
}) => {
	const player = await run(app, SAMPLES["sacheon-skips-the-bend.py"].source);
	await expect(player.locator(".caption")).toHaveText(
		"row(g, 1, 1, 0, 'A') returns True",
	);
	await expect(player.locator(".band")).toBeVisible();
	await expect(player.locator(".listing")).toBeHidden();
	await app
		.locator(".cm-line", { hasText: "if g[r][c] != '.'" })
		.last()
		.click();
	await expect(player.locator(".caption")).toHaveText(
		/\[0(,\s|\]\[)1\] is '\w', so the condition is false$/,
	);
	await expect(player.locator(".variables")).toContainText(/^col\(\w/);
	await app.reload();
	await expect(app.locator(".cm-line.lit")).toContainText("if g[r][c] != '.'");
	await app.fill("#check-source", "# gone");
	await expect(lit(player)).toHaveText(/^9 +if g\[r\]\[c\]/);
});

test("marks that were left are drawn, and a program with no board still has lines and variables", async ({
	app,
}) => {
	await app.evaluate(() => {
		const { fillText } = CanvasRenderingContext2D.prototype;
		window.texts = new Set();
		CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
			window.texts.add(text);
			fillText.call(this, text, ...rest);
		};
	});
	const player = await run(
		app,
		"function solution(m, n, board) {\n  const g = board.map((row) => [...row]);\n  g[0][0] = -7;\n  return -1;\n}",
	);
	await expect
		.poll(() => app.evaluate(() => window.texts.has("-7")))
		.toBe(true);
	await run(
		app,
		"function solution(m, n, board) {\n  board = 0;\n  let area = m * n;\n  return -area;\n}",
	);
	await expect(player.locator(".variables")).toContainText("area = 4");
	await expect(app.locator(".cm-line.lit")).toContainText("return -area");
});

test("the user's code goes into a post only by choice, as text, and never into a link", async ({
	app,
	post,
}) => {
	const player = await run(app, SPLICE);
	const step = await get(player, "step");
	await enter(app, "share");
	await expect(app.locator("#share-save")).toBeHidden();
	await button(app, "Show only the boards").click();
	expect(await snippet(app, "Further boards in the same post")).not.toContain(
		"walk=",
	);
	await app.getByLabel("Show my code, line by line").check();
	await expect(lit(player)).toBeVisible();
	await app.getByLabel("Caption of this step").fill("Too late");
	const [html, iframe, link] = [
		await snippet(app, "tistory"),
		await snippet(app, "Iframe"),
		await snippet(app, "Link"),
	];
	await expect(app.locator("#share")).toContainText(
		"A link never holds your code",
	);
	for (const text of [link, iframe, app.url()])
		expect(text).toMatch(/#v3-s1x6-AABBCC-4-cree4r4eer2ee2aACB-\w{7}($|")/);
	expect(html).not.toContain("secret");

	await run(app, `// A comment moves each line.\n${SPLICE}`);
	await expect(app.locator("#check-verdict")).toHaveAttribute(
		"data-verdict",
		"counterexample",
	);
	await enter(app, "share");
	await choose(app, "edit");
	await choose(app, "player");
	await button(app, "Include my code").click();
	await expect(player.locator(".caption")).toHaveText("Too late");

	const shown = await post(html, '<meta charset="utf-8">');
	await expect(shown.locator(".caption")).toHaveText("Too late");
	await expect(shown.locator(".listing button").last()).toContainText(SECRET);
	expect([
		await get(shown, "step"),
		await get(shown, "differs"),
		await app.evaluate(() => window.ran),
	]).toEqual([step, 2, undefined]);
});

test("a picture shows the lit line, at about the size of a post's text", async ({
	app,
}) => {
	const player = await showMethod(app);
	await openPost(app);
	await app.evaluate(() => {
		const { fillText } = CanvasRenderingContext2D.prototype;
		window.code = [];
		window.words = [];
		CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
			const size = Number.parseFloat(this.font);
			window.words.push(text);
			if (/mono/.test(this.font))
				window.code.push({
					text,
					size,
					isSqueezed: this.measureText(text).width > room,
				});
			fillText.call(this, text, x, y, ...(room ? [room] : []));
		};
	});
	await player.getByRole("button", { name: /^5 / }).click();
	await app.click("#share-add-scene");
	await savePicture(app, "picture");
	const drawn = await app.evaluate(() => window.code.splice(0));
	expect(drawn.map(({ text }) => text.trim()).join(" ")).toMatch(
		/return t != '\.' and .* g\[r\+1\]\[c\+1\]/,
	);
	expect(await app.evaluate(() => window.words)).toContain("read");
	expect(
		drawn.filter(
			({ size, isSqueezed }) => size < 13 || size > 16 || isSqueezed,
		),
	).toEqual([]);
});

test("a GIF shows the range that is picked", async ({ app }) => {
	const player = await showMethod(app);
	await openPost(app);
	await player.getByRole("button", { name: /^5 / }).click();
	const range = app.locator("#share-range");
	const call = range.locator("optgroup option", { hasText: /square/ }).first();
	const [first, last] = (await call.getAttribute("value")).split("-");
	await range.selectOption(`${first}-${last}`);
	await app.reload();
	await expect(range).toHaveValue(`${first}-${last}`);
	const gif = new GifReader(await savePicture(app, "gif"));
	expect(gif.numFrames()).toBeLessThanOrEqual(last - first + 1);
});

test("a bad walk names its fault, and a good one can take its place", async ({
	app,
	post,
}) => {
	await showMethod(app);
	const good = unpacked(await snippet(app, "Further boards in the same post"));
	const player = await post(
		`<tile-trace lang="en" board="${good.rows.join("/")}" walk="x"></tile-trace>`,
	);
	const change = (text) =>
		player.evaluate(async (each, walk) => {
			each.setAttribute("walk", walk);
			await each.ready;
			return [each.error?.code, each.steps];
		}, text);
	for (const [text, fault] of [
		[packed(good).slice(0, -40), "cut off"],
		[packed(null), "damaged"],
		[packed({ ...good, steps: [{ line: 99 }] }), "damaged"],
		[
			packed({ ...good, steps: [{ line: 1, writes: [[9, 0, "A"]] }] }),
			"damaged",
		],
		[packed({ ...good, steps: [{ line: 1, vars: [7] }] }), "damaged"],
		[packed({ ...good, code: " ".repeat(2 ** 25) }), "too large"],
		[packed({ ...good, code: "\n".repeat(1_000_000) }), "too large"],
		[packed({ ...good, code: good.code + "\n".repeat(10_000) }), "10000 lines"],
		[
			packed({ ...good, code: good.code + "if ".repeat(70_000) }),
			"200000 characters",
		],
		[
			packed({ ...good, steps: Array(200_000).fill({ line: 1 }) }),
			"50000 steps",
		],
		[
			packed({
				...good,
				steps: Array.from({ length: 2000 }, (_, at) => ({
					line: 1,
					function: `f${at}`,
				})),
			}),
			"1000 functions",
		],
		[
			packed({
				...good,
				steps: [{ line: 1, reads: Array(1_000_000).fill([0, 0]) }],
			}),
			"damaged",
		],
		[packed({ ...good, round_ends: Array(1_000_000).fill(1) }), "damaged"],
		[packed({ ...good, calls: [{ ...good.calls[0], last: 1e6 }] }), "damaged"],
		[packed({ ...good, calls: [{ ...good.calls[0], args: [7] }] }), "damaged"],
		[
			packed({ ...good, calls: Array(50_001).fill(good.calls[0]) }),
			"50000 calls",
		],
		[packed({ ...good, rows: ["AA"] }), "another board"],
		["v2-abc", "newer"],
	]) {
		expect(await change(text)).toEqual(["bad_walk", 0]);
		await expect(player.getByRole("alert")).toContainText(fault);
	}
	const largest = {
		...good,
		code: "if x\n".repeat(9_999),
		steps: Array(50_000).fill({ line: 1, reads: [[0, 0]] }),
	};
	expect(
		await change(packed({ ...largest, round_ends: Array(50_000).fill(1) })),
	).toEqual([undefined, 50_000]);
	// Released walks also have findings, which are no longer shown.
	const findings = [{ kind: "unread", cells: [[0, 0]] }];
	expect(await change(packed({ ...good, findings }))).toEqual([
		undefined,
		good.steps.length,
	]);
	expect(await change(packed(good))).toEqual([undefined, good.steps.length]);
	await set(player, "step", 30);
	const forward = await picture(player);
	for (const step of [200, 30]) await set(player, "step", step);
	expect(await picture(player)).toBe(forward);
});

test("the page's file and the command's both play offline", async ({
	app,
	context,
}, { outputDir }) => {
	mkdirSync(outputDir, { recursive: true });
	const [code, ofPage, ofCommand] = ["a.js", "page.html", "command.html"].map(
		(name) => join(outputDir, name),
	);
	await run(app, SPLICE);
	await enter(app, "share");
	await button(app, "Include my code").click();
	await openPost(app, "player");
	writeFileSync(
		ofPage,
		await download(app, "Save as an HTML file, for use offline"),
	);
	writeFileSync(code, SPLICE);
	const walk = [
		"walk",
		"--lang",
		"en",
		"--puzzle",
		"sacheon",
		"--board",
		"AABBCC",
		"--html",
		ofCommand,
		code,
	];
	execFileSync(buildCommand(), walk);
	await context.setOffline(true);
	for (const file of [ofPage, ofCommand]) {
		await app.goto(pathToFileURL(file).href);
		await expect(app.locator(".caption")).toHaveText(
			"The shaded lines changed 2 cells",
		);
		await expect(app.locator(".own-title")).toHaveText("✗ My code: ACB");
	}
});

test.describe("on a phone", () => {
	test.use(PHONE);

	test("the method fits, and a tap on a cell leads to its line", async ({
		app,
	}) => {
		const player = await showMethod(app);
		const { canvas, at } = await drawnBoard(player, 4, 5);
		for (const line of ["t = g[r][c]", "if g[r][c] == '.'"]) {
			const before = await get(player, "step");
			await canvas.tap(at(2, 3));
			expect(await get(player, "step")).toBeGreaterThan(before);
			await expect(lit(player)).toBeInViewport({ ratio: 0.9 });
			await player.locator(".listing button", { hasText: line }).first().tap();
			await expect(lit(player)).toContainText(line);
		}
		for (const view of ["watch", "share"]) {
			await enter(app, view);
			await expect(
				app.locator(view === "share" ? "#share-save" : "#player .controls"),
			).toBeInViewport({ ratio: 1 });
		}
	});
});
