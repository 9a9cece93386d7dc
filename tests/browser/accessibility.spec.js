import axe from "axe-core";
import { randomPairs, seeded } from "../bench/boards.js";
import {
	button,
	choose,
	enter,
	expect,
	nextFrames,
	openPost,
	set,
	showPreview,
	test,
	unfold,
	withoutCode,
} from "../support/browser.js";
import { every, sweep } from "../support/sweep.js";

const LARGE = randomPairs(seeded(5), 100, 100, 26, 0.003).join("\n");

/** Calls `look` in each view, with its folds open. */
async function inEachView(app, look) {
	await enter(app, "check");
	await app.locator("#check-source").waitFor();
	await look();
	for (const tool of ["answer", "mistake", "prints"]) {
		await withoutCode(app, tool);
		await look();
	}
	await app.click("#with-code");
	for (const form of ["player", "gif", "picture"]) {
		await openPost(app, form);
		await app.locator("#share-tools > button").last().click();
		await app.locator("#share-add-scene").dispatchEvent("click");
		await look();
		const preview = await showPreview(app);
		await preview.locator("canvas, img").first().waitFor();
		await look();
	}
	await enter(app, "watch");
	if (await app.isVisible("label:has([value=play])")) {
		await choose(app, "play");
		await app.locator("#course").waitFor();
		await look();
		await app.locator("#player .moves button").nth(2).click();
		await look();
		await choose(app, "rounds");
	}
	await unfold(app, "rules");
	await app.focus("#board");
	await app.click("#more");
	await app.locator("#menu").waitFor();
	await app.locator("#player .more").dispatchEvent("click", { bubbles: false });
	await look();
}

async function violations(page) {
	await nextFrames(page);
	await page.evaluate(axe.source);
	const found = await page.evaluate(
		async () => (await window.axe.run()).violations,
	);
	return found.flatMap((violation) =>
		violation.nodes.map((node) => `${violation.id}: ${node.target}`),
	);
}

for (const locale of sweep(["ko-KR", "en-US"], every(2))) {
	for (const colorScheme of sweep(["light", "dark"], every(2))) {
		test.describe(`${locale}, ${colorScheme}`, () => {
			test.use({ locale, colorScheme });

			test("axe finds no violation", async ({ app }) => {
				await expect(app.locator("html")).toHaveAttribute(
					"lang",
					locale.slice(0, 2),
				);
				await expect(app.locator("#player .root")).toHaveCSS(
					"color-scheme",
					colorScheme,
				);
				expect(await violations(app)).toEqual([]);
				await app.fill("#board", LARGE);
				await set(app.locator("#player"), "step", 9);
				await inEachView(app, async () =>
					expect(await violations(app)).toEqual([]),
				);
				await app.fill("#board", "[aa, aa] 5\n[AA, AA] 4\n[AAB, AA]");
				await app.click("#edit");
				await expect(app.locator("#editor canvas")).toBeVisible();
				expect(await violations(app)).toEqual([]);
				await app.fill("#board", "AAB\nAA");
				expect(await violations(app)).toEqual([]);
			});
		});
	}
}

test("the switch changes captions and errors too, and is remembered", async ({
	app,
}) => {
	await set(app.locator("#player"), "step", 1);
	await button(app, "한국어").click();
	await expect(app.locator("#player .caption")).toContainText(
		"1라운드: 2x2가 2곳",
	);
	await app.fill("#board", "AAB\nAA");
	await app.reload();
	await expect(app.locator("#messages")).toHaveText(
		"보드의 둘째 줄이 2칸입니다. 다른 줄은 3칸입니다. 위치 보기",
	);
});

test("box, answer and player are on the first screen of a laptop", async ({
	app,
}) => {
	for (const text of ["TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ", LARGE]) {
		await app.fill("#board", text);
		for (const part of [
			"#board",
			"#answer",
			"#player canvas",
			"#player .caption",
		]) {
			await expect(app.locator(part)).toBeInViewport({ ratio: 1 });
		}
	}
});

test("at 320 px nothing scrolls sideways", async ({ app }) => {
	await app.setViewportSize({ width: 320, height: 640 });
	async function expectNarrow() {
		await nextFrames(app, 10);
		expect(await app.evaluate(() => document.documentElement.scrollWidth)).toBe(
			320,
		);
	}
	for (const text of sweep(
		[LARGE, `[AA, AA]\n[${"A".repeat(90)}, B]`],
		every(2),
	)) {
		await app.fill("#board", text);
		await inEachView(app, expectNarrow);
		await app.focus("#board");
		await app.click("#edit");
		await expectNarrow();
	}
});
