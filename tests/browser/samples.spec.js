// The sample posts name steps of the method's walk by number. These tests fail if a
// change to the method leaves a caption on another line than the one it speaks of.

import {
	button,
	enter,
	expect,
	get,
	presented,
	test,
} from "../support/browser.js";

const SQUARE = "return t != '.' and t == g[r][c+1] == g[r+1][c] == g[r+1][c+1]";
const MARK = "marked[r+1][c] = marked[r+1][c+1] = True";
const ENQUEUE = "blanks.append((r, c))";
const DROP = "g[low][c] = g[r][c]";

/**
 * For each post, its players' answers, the round in which its comparison differs,
 * and for each scene of a walk its line, with any call that returns a value there.
 */
const POSTS = {
	friends4: {
		answers: [6, 6, 4, 10],
		differs: 1,
		walks: {
			find: [
				[SQUARE, "square(g, 0, 0) true"],
				[MARK],
				[SQUARE, "square(g, 0, 1) true"],
				[MARK],
				[SQUARE, "square(g, 0, 2) false"],
			],
			fall: [[ENQUEUE], [ENQUEUE], [DROP], [ENQUEUE], [DROP], [ENQUEUE]],
		},
	},
	sacheon: {
		answers: ["A", "A", "BAC", "BCAD"],
		differs: 2,
		walks: {
			routes: [
				["return False", 'clear(g, "A", 0, 0, 0, 4) false'],
				["return True", 'clear(g, "A", 0, 0, 2, 0) true'],
				["return True", 'clear(g, "A", 2, 0, 2, 4) true'],
			],
		},
	},
};

function describeStep({ code, steps, calls }, step) {
	const line = code.split("\n")[steps[step - 1].line - 1].trim();
	const call = calls.findLast(({ last }) => last === step);
	if (!call?.result) return [line];
	return [line, `${call.function}(${call.args.join(", ")}) ${call.result}`];
}

async function expectScenes(player, expected) {
	await expect(player).toBeVisible();
	const walk = await get(player, "walk");
	const scenes = await presented(player, "framing.scenes");
	expect(scenes.map((step) => describeStep(walk, step))).toEqual(expected);

	const captions = JSON.parse(await player.getAttribute("captions"));
	expect(Object.keys(captions).map(Number)).toEqual(scenes);
	expect(await get(player, "step")).toBe(scenes[0]);
	await expect(player.locator(".caption")).toHaveText(captions[scenes[0]]);
}

for (const [puzzle, { answers, differs, walks }] of Object.entries(POSTS)) {
	for (const [language, colorScheme] of [
		["en", "light"],
		["ko", "dark"],
	]) {
		test(`the sample post ${puzzle}.${language} shows what its text says, and fits a phone`, async ({
			page,
			site,
		}) => {
			await page.setViewportSize({ width: 390, height: 720 });
			await page.emulateMedia({ colorScheme });
			await page.goto(`${site.url}samples/${puzzle}.${language}.html`);
			for (const [id, scenes] of Object.entries(walks)) {
				await expectScenes(page.locator(`#${id}`), scenes);
			}

			const players = page.locator("tile-trace");
			const states = await players.evaluateAll((all) =>
				all.map(({ answer, error }) => error ?? answer),
			);
			expect(states).toEqual(answers);
			await expect(players.locator(".notes")).toHaveText(answers.map(() => ""));
			expect(await get(page.locator("[versus]"), "differs")).toBe(differs);
			await expect(page.locator("main > pre")).toContainText("def solution(");

			const sheet = page.locator("picture img");
			expect(await get(sheet, "currentSrc")).toContain(
				`${puzzle}.${language}.${colorScheme}`,
			);
			expect(await get(sheet, "naturalWidth")).toBeGreaterThan(0);
			expect(await get(page.locator("html"), "scrollWidth")).toBe(390);

			for (const link of await page.locator("nav a, footer a").all()) {
				const address = await get(link, "href");
				expect(address).toContain(site.url);
				await expect(await page.request.get(address)).toBeOK();
			}
		});
	}
}

test("Post links to the sample post of the present puzzle and language", async ({
	app,
	site,
}) => {
	const link = app.locator("#share a[href^=samples]");
	await enter(app, "share");
	expect(await get(link, "href")).toBe(`${site.url}samples/friends4.en.html`);
	await app.fill("#board", "A.*/..A");
	await button(app, "한국어").click();
	await expect(link).toHaveAttribute("href", "samples/sacheon.ko.html");
});
