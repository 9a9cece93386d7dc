// The element as a guest in someone's post.

import {
	button,
	drawnBoard,
	expect,
	get,
	nextFrames,
	picture,
	snippet,
	test,
} from "../support/browser.js";

const tag = (attributes = "") =>
	`<tile-trace lang="en" board="CCBDE/AAADE/AAABF/CCBBF" ${attributes}></tile-trace>`;
const GAP = '<div style="height:2000px"></div>';
const corner = (player) =>
	player
		.locator("canvas")
		.evaluate((canvas) =>
			canvas.getContext("2d").getImageData(0, 0, 1, 1).data.join(),
		);

test("made in a hidden tab of the post, it waits, and is whole when shown", async ({
	post,
	page,
}) => {
	const players = await post(
		`<div hidden>${tag('step="1" autoplay speed="0.1"')}${tag('step="1"')}</div>${tag('step="1"')}`,
	);
	await nextFrames(page);
	expect(await get(players.first(), "playing")).toBe(false);
	await page
		.locator("body > div")
		.evaluate((tab) => tab.removeAttribute("hidden"));
	await expect.poll(() => get(players.first(), "playing")).toBe(true);
	expect(await picture(players.nth(1))).toBe(await picture(players.nth(2)));
});

test("using one of two scrolls nothing, by pointer or by any arrow", async ({
	post,
	page,
}) => {
	const players = await post(
		`${tag()}${GAP}${tag()}${GAP}<div style="width:3000px">wide</div>`,
	);
	await button(players.first(), "Step forward").click();
	await players.last().evaluate((each) => each.scrollIntoView());
	const scrolled = () => page.evaluate(() => [scrollX, scrollY]);
	const before = await scrolled();
	await players.last().locator(".caption").click();
	for (const key of [
		"ArrowRight",
		"ArrowDown",
		"ArrowDown",
		"ArrowUp",
		"ArrowLeft",
		"ArrowRight",
	])
		await page.keyboard.press(key);
	await nextFrames(page, 20);
	expect([
		await scrolled(),
		await get(players.first(), "step"),
		await get(players.last(), "step"),
	]).toEqual([before, 1, 2]);
});

test("a host's text-indent changes nothing", async ({ post, page }) => {
	const player = await post(tag('versus="" versus-answer="0"'));
	const before = await player.screenshot();
	await page.addStyleTag({ content: "* { text-indent: 4em !important }" });
	expect((await player.screenshot()).equals(before)).toBe(true);
});

test("a letter can be read on a tile of any colour", async ({ post }) => {
	const colours = ["navy", "oklch(30% 0.1 20)", "rgb(0 0 0 / 5%)", "no-colour"];
	const style = colours
		.map((colour, at) => `--tile-trace-tile-${at + 1}:${colour}`)
		.join(";");
	const player = await post(
		`<tile-trace puzzle="sacheon" board="AB/AB/CD/CD" theme="light" style="${style}"></tile-trace>`,
	);
	const inks = await player
		.locator(".chip")
		.evaluateAll((chips) =>
			chips.map((chip) => chip.style.color === "rgb(255, 255, 255)"),
		);
	expect(inks).toEqual([true, true, false, false]);
	const { canvas, at } = await drawnBoard(player, 4, 2);
	const hasWhite = (canvasElement, { x, y }) =>
		new Uint32Array(
			canvasElement.getContext("2d").getImageData(x - 12, y - 12, 24, 24).data
				.buffer,
		).includes(0xffffffff);
	const drawn = [];
	for (const cell of [
		[0, 0],
		[0, 1],
		[2, 0],
		[2, 1],
	])
		drawn.push(await canvas.evaluate(hasWhite, at(...cell).position));
	expect(drawn).toEqual(inks);
});

test("marks or captions that cannot be read are named, and the rest is shown", async ({
	post,
}) => {
	const player = await post(tag(`marks="0: 1,1; 0: 9,9" captions='["a"]'`));
	await expect(player.locator(".notes")).toContainText(
		/captions is left out.*“0: 9,9” is left out/,
	);
	expect(await get(player, "answer")).toBe(14);
});

test.describe("on a dark system", () => {
	test.use({ colorScheme: "dark" });

	test("a snippet is light unless its author asks, and a released one still follows the system", async ({
		app,
		post,
	}) => {
		const light = await snippet(app, "Further boards in the same post");
		await app.getByLabel("Theme").selectOption("auto");
		const players = await post(
			light + (await snippet(app, "Further boards in the same post")) + tag(),
		);
		const schemes = await players
			.locator(".root")
			.evaluateAll((all) =>
				all.map((each) => getComputedStyle(each).colorScheme),
			);
		expect(schemes).toEqual(["light", "dark", "dark"]);
	});

	test("in print it is dark on white and in one piece, and its tiles stay square", async ({
		post,
		page,
	}) => {
		const player = await post(
			tag('theme="dark" style="--tile-trace-text:#fff"'),
		);
		await page.emulateMedia({ media: "print" });
		await expect(player.locator(".caption")).toHaveCSS(
			"color",
			"rgb(28, 32, 41)",
		);
		await expect.poll(() => corner(player)).toBe("255,255,255,255");
		await expect(player).toHaveCSS("break-inside", "avoid");
		// Paper has another width, and nothing is drawn again for it.
		await expect(player.locator("canvas")).toHaveCSS("object-fit", "contain");
		await page.emulateMedia({ media: "screen" });
		await expect.poll(() => corner(player)).toBe("25,28,35,255");
	});
});
