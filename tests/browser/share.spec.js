import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Liquid } from "liquidjs";
import MarkdownIt from "markdown-it";
import {
	button,
	download,
	enter,
	expect,
	expectCode,
	expectNotes,
	frontPage,
	get,
	openPost,
	set,
	snippet,
	test,
} from "../support/browser.js";
import { ROOT } from "../support/server.js";

/**
 * Stars, runs of dots and a hyphenated tag: all that Markdown likes to rewrite.
 */
const BOARD = "*..*A/...*./BB..A";
const markdown = new MarkdownIt({
	html: true,
	linkify: true,
	typographer: true,
});

const liquid = new Liquid({ strictFilters: true });
liquid.registerFilter("relative_url", (path) => `/repo${path}`);
/** As Jekyll's Chirpy theme publishes a post, on a project site. */
const published = (text) =>
	markdown.render(liquid.parseAndRenderSync(text)).replace(/\s+/g, " ");

async function expectShown(player) {
	await expect(player.locator(".score")).toHaveText("Order: A");
	expect([await get(player, "answer"), await get(player, "rows")]).toEqual([
		"AB",
		["*..*.", "...*.", "BB..."],
	]);
}

test.describe("with a board at round 1", () => {
	test.beforeEach(async ({ app }) => {
		await app.fill("#board", BOARD);
		await set(app.locator("#player"), "round", 1);
	});

	test("the address bar holds it, without adding to the history", async ({
		app,
		browser,
	}) => {
		const entries = await app.evaluate(() => history.length);
		for (const round of [2, 0, 1])
			await set(app.locator("#player"), "round", round);
		await expect(app).toHaveURL(/#v3-s3x5-\w+-2-\w+$/);
		expect(await app.evaluate(() => history.length)).toBe(entries);
		const reader = await browser.newPage();
		await reader.goto(app.url());
		await expectShown(reader.locator("#player"));
		await reader.close();
	});

	test("the link survives Markdown", async ({ app, post }) => {
		const link = await snippet(app, "Link");
		await app.fill("#board", "AA/AA");
		await post(markdown.render(`See ${link}. _Thanks_`));
		await app.getByRole("link").click();
		await expectShown(app.locator("#player"));
	});

	test("the element's snippet survives Markdown, on a second origin", async ({
		app,
		post,
	}) => {
		const text = await snippet(app, "Player, with the script from this site");
		expect(text).not.toMatch(/\n|\{\{|\{%/);
		const players = await post(
			markdown.render(`*One*\n\n${text}\n\nand another\n\n${text}`),
			"",
		);
		for (const player of [players.first(), players.last()])
			await expectShown(player);
	});

	test("the Jekyll snippet finds its script on a project site", async ({
		app,
		post,
		blog,
		site,
	}) => {
		const text = await snippet(app, "jekyll");
		blog.pages.set(
			"/repo/assets/tile-trace.js",
			await download(app, "Download tile-trace.js"),
		);
		expect(text).not.toContain(site.url);
		await expectShown(await post(published(text), ""));
	});

	test("a host's front page is not saved as the script, and a second try gets the script", async ({
		app,
	}) => {
		await app.route("**/tile-trace.js", frontPage);
		await snippet(app, "jekyll");
		await button(app, "Download tile-trace.js").click();
		await expect(app.getByText("tile-trace.js: 404").first()).toBeVisible();
		await app.unroute("**/tile-trace.js");
		expect(String(await download(app, "Download tile-trace.js"))).toBe(
			readFileSync(join(ROOT, "dist/site/tile-trace.js"), "utf8"),
		);
	});

	test("the inline script needs no host, and survives Liquid, Markdown and the loss of line ends", async ({
		app,
		post,
		site,
	}) => {
		const first = await snippet(app, "tistory");
		const further = await snippet(app, "Further boards in the same post");
		expect([further.length < 300, first.includes(site.url)]).toEqual([
			true,
			false,
		]);
		const fetched = [];
		app.on(
			"request",
			(request) => request.url().endsWith(".js") && fetched.push(request.url()),
		);
		const players = await post(
			published(`*One*\n\n${first}\n\nand_another_\n\n${further}\n\n${first}`),
			"",
		);
		for (const player of await players.all()) await expectShown(player);
		expect([await players.count(), fetched]).toEqual([3, []]);
	});

	test("without scripts, each snippet shows the board and its answer", async ({
		app,
		browser,
	}) => {
		const reader = await browser.newPage({ javaScriptEnabled: false });
		for (const label of [
			"tistory",
			"Further boards in the same post",
			"Iframe",
		]) {
			await reader.setContent(published(await snippet(app, label)));
			expect(await reader.locator("body p").innerText(), label).toBe(
				"*..*A\n...*.\nBB..A\nSacheon 3x5. Answer: AB.",
			);
		}
		await reader.close();
	});

	test("CodePen is handed the player and no code, and its address becomes velog's line", async ({
		app,
		post,
	}) => {
		await enter(app, "check");
		await app.fill("#check-source", "// secret");
		await openPost(app, "player");
		await app.locator("#share > select").selectOption("velog");
		await expect(button(app, "Open in CodePen")).toHaveAccessibleDescription(
			/sends the board.*codepen\.io/,
		);
		// The request is caught in the browser, and never sent.
		const requests = [];
		await app.context().route("https://codepen.io/**", (route) => {
			requests.push(route.request());
			return route.fulfill({ body: "" });
		});
		await button(app, "Open in CodePen").click();
		await expect.poll(() => requests.length).toBeGreaterThan(0);
		const fields = new URLSearchParams(requests[0].postData());
		const pen = JSON.parse(fields.get("data"));
		expect([
			requests[0].method(),
			requests[0].url(),
			[...fields.keys()],
			Object.keys(pen),
			pen.title,
		]).toEqual([
			"POST",
			"https://codepen.io/pen/define",
			["data"],
			["title", "html"],
			"Sacheon 3x5",
		]);
		expect(pen.html).not.toContain("secret");

		await app
			.getByLabel("Address of the saved pen")
			.fill("https://codepen.io/pen");
		await expect(app.locator("#share-pen-fault")).toContainText(
			"not a saved pen",
		);
		await app
			.getByLabel("Address of the saved pen")
			.fill("https://codepen.io/some-one/pen/abcDEF?editors=1000");
		await expect(
			app.getByRole("textbox", { name: "Line for velog" }),
		).toHaveValue("!codepen[some-one/embed/abcDEF]");

		await app.setViewportSize({ width: 768, height: 430 });
		const player = await post(pen.html, "");
		await expectShown(player);
		for (const part of ["canvas", ".play", ".caption"])
			await expect(player.locator(part)).toBeInViewport({ ratio: 1 });
		expect(
			await app.evaluate(() => document.documentElement.scrollHeight),
		).toBe(430);
	});

	test("the iframe survives Markdown, fills any frame, and links to the page", async ({
		app,
		post,
		context,
	}) => {
		await post(markdown.render(await snippet(app, "Iframe")), "");
		const frame = app.frameLocator("iframe");
		await expectShown(frame.locator("tile-trace"));
		for (const [width, height] of [
			[900, 700],
			[320, 360],
			[500, 240],
		]) {
			await app
				.locator("iframe")
				.evaluate((each, size) => Object.assign(each, size), { width, height });
			await expect
				.poll(() => frame.locator("tile-trace").boundingBox())
				.toMatchObject({ width, height });
			for (const part of ["canvas", ".play", ".caption"])
				await expect(frame.locator(part)).toBeInViewport({ ratio: 1 });
		}
		const opened = context.waitForEvent("page");
		await frame.getByRole("link", { name: "Open in tiletrace" }).click();
		await expectShown((await opened).locator("#player"));
	});

	test("the HTML file works offline", async ({ app, context }, {
		outputDir,
	}) => {
		await openPost(app, "player");
		mkdirSync(outputDir, { recursive: true });
		writeFileSync(
			join(outputDir, "saved.html"),
			await download(app, "Save as an HTML file, for use offline"),
		);
		await context.setOffline(true);
		await app.goto(pathToFileURL(join(outputDir, "saved.html")).href);
		await expectShown(app.locator("tile-trace"));
	});

	test("on localhost it says that readers cannot reach it, and links no picture there", async ({
		app,
	}) => {
		await openPost(app, "gif");
		expect(await snippet(app, "Markdown for the picture")).toMatch(
			/^!\[Animation of Sacheon 3x5: round by round, to the answer AB\]\(sacheon-\w+\.gif\)$/,
		);
		await button(app, "Copy the link").click();
		await expect(app.locator("#share .warning")).toContainText(
			"only on your computer",
		);
		await expectShown(app.locator("tile-trace"));
	});
});

test("the guide's Jekyll post shows its pictures and players, and fits a phone", async ({
	post,
	blog,
	page,
}) => {
	blog.pages.set(
		"/repo/assets/tile-trace.js",
		readFileSync(join(ROOT, "dist/site/tile-trace.js")),
	);
	const [, sample] = readFileSync(
		join(ROOT, "docs/embedding.md"),
		"utf8",
	).match(/```markdown\n(.*?)```/s);
	for (const [path, name] of sample.matchAll(/\/repo\/assets\/([\w-]+\.\w+)/g))
		blog.pages.set(path, readFileSync(join(ROOT, "docs/images", name)));
	await page.setViewportSize({ width: 360, height: 700 });
	const players = await post(
		published(sample),
		'<meta charset="utf-8"><style>img { max-width: 100% }</style>',
	);
	expect(
		await players.evaluateAll((all) =>
			all.map((each) => [each.answer, each.differs]),
		),
	).toEqual([
		["BAC", null],
		["BAC", 2],
		["MUZI", null],
	]);
	await expect(players.last().locator(".caption")).toHaveText(
		"Round 1: choose the pair that goes.",
	);
	expect(
		await page
			.locator("img")
			.evaluateAll((all) => all.map((each) => each.naturalWidth)),
	).toEqual([1434, 1104]);
	expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
		360,
	);
});

test("on a public host, snippets point at that host", async ({
	browser,
	site,
}) => {
	const page = await browser.newPage({
		locale: "en-US",
		permissions: ["clipboard-read", "clipboard-write"],
	});
	// Answered from the loopback server: no request leaves.
	await page.route("**", async (route) => {
		await route.fulfill({
			response: await route.fetch({
				url: route.request().url().replace("https://blog.example/t/", site.url),
			}),
		});
	});
	await page.goto("https://blog.example/t/");
	await openPost(page, "gif");
	await page
		.getByLabel("Address of the uploaded picture")
		.fill("https://img.example/a (1).gif");
	const html = markdown.render(await snippet(page, "Markdown for the picture"));
	expect(html).toMatch(
		/^<p><a href="https:\/\/blog.example\/t\/#v3-f4x5-[\w-]+"><img src="https:\/\/img.example\/a%20%281%29.gif" alt="Animation of Friends4 4x5: round by round, to the answer 14"><\/a>/,
	);
	await button(page, "Copy the link").click();
	await expect(page.locator("#share .copied")).toBeVisible();
	await expect(page.locator("#share .warning")).toHaveCount(0);
	expect(await snippet(page, "notion")).toMatch(
		/^https:\/\/blog.example\/t\/embed.html\?lang=en&theme=light#v3-/,
	);
	await page.close();
});

test("a damaged link gives a message and no board, and the draft can be brought back", async ({
	app,
	site,
}) => {
	await app.fill("#board", "AAA/AAA // mine");
	await app.goto("about:blank");
	await app.goto(`${site.url}#v1-f4x5-CCBDEAAADE`);
	await expect(app.locator("#messages")).toContainText("cut off or damaged");
	await expect(app.locator("#answer")).toHaveText("");
	await button(app, "Undo").click();
	await expect(app.locator("#board")).toHaveValue("AAA/AAA // mine");
	await app.goto(`${site.url}embed.html#v4-anything`);
	await expect(app.getByRole("alert")).toContainText("newer tiletrace");
});

test("neither a damaged link nor going back from a good one loses the user's text", async ({
	app,
	site,
}) => {
	const text = 'my notes\n["AAB", "AAC"]';
	await app.fill("#board", text);
	await expect(app).toHaveURL(/AABAAC/);
	await app.goto(`${site.url}#v1-s4x4-1ZI1M1bMZU2IU1-3-1ye4p0r`);
	await expect(app.locator("#answer")).toHaveText("MUZI");
	await app.goBack();
	await expect(app.locator("#board")).toHaveValue(text);
	await app.goto(`${site.url}#v1-s4x4-1ZI`);
	await expect(app.locator("#board")).toHaveValue("");
	await app.goto(site.url);
	await expect(app.locator("#board")).toHaveValue(text);
});

// These files are what users hold. Add to them; never change what is there, but
// for the captions that are expected.
const stored = (name) =>
	JSON.parse(readFileSync(join(ROOT, "tests/fixtures/stored", name), "utf8"));

test("stored links open, on the page and in the iframe", async ({
	page,
	site,
}) => {
	for (const { fragment, answer, caption } of stored("links.json")) {
		for (const file of ["", "embed.html"]) {
			await page.goto(`${site.url}${file}#${fragment}`);
			await expect(page.locator("tile-trace .caption")).toContainText(caption);
			expect(await get(page.locator("tile-trace"), "answer")).toBe(answer);
		}
	}
});

test("stored snippets open", async ({ post }) => {
	for (const { html, caption } of stored("snippets.json"))
		await expect((await post(html)).locator(".caption")).toContainText(caption);
});

for (const file of ["drafts.json", "drafts-2.json", "drafts-3.json"]) {
	test(`a stored draft opens: ${file}`, async ({ page, site }) => {
		const draft = stored(file);
		await page.addInitScript((items) => {
			// This also runs in the sandbox's frame, which has no storage.
			if (window === top) Object.assign(localStorage, items);
		}, draft.storage);
		await page.goto(site.url);
		await expect(page.locator("#board")).toHaveValue(draft.text);
		await expect(page.locator("#answer")).toHaveText(draft.answer);
		await enter(page, "check");
		await expectCode(page, draft.source);
		await enter(page, "watch");
		await button(page, "실행 취소").click();
		await expect(page.locator("#board")).toHaveValue(draft.before);
	});
}

test("stored counterexamples are listed", async ({ page, site }) => {
	await page.addInitScript(
		(text) => localStorage.setItem("tiletrace.v1.cases", text),
		JSON.stringify(stored("cases.json")),
	);
	await page.goto(site.url);
	await enter(page, "check");
	await expect(page.locator("#earlier li")).toContainText("AAA/AAA");
	await expect(page.locator("#earlier button").first()).toHaveAttribute(
		"title",
		"was 8, right: 6",
	);
});

for (const file of ["figures.json", "figures-2.json", "figures-3.json"]) {
	test(`a stored figure comes back with its board: ${file}`, async ({
		app,
	}) => {
		await app.evaluate(
			(text) => localStorage.setItem("tiletrace.v1.figures", text),
			JSON.stringify(stored(file)),
		);
		await app.fill("#board", "A.../..../*..A");
		expect(await snippet(app, "Markdown for the picture")).toBe(
			"![Sacheon 3x4. One bend is allowed. More are not.](images/post-rule.png)",
		);
		await expect(app.locator("#player .caption")).toHaveText(
			"One bend is allowed. More are not.",
		);
		await expectNotes(app.locator("#player"), "marks").toBe(
			"0: 0,0 0,3 2,3; 0: x 0,0 1,0 1,1 2,1 2,3",
		);
	});
}
