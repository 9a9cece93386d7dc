// The element's `range`, `scenes`, `hide` and `crop`, a reader's quiet player, and
// the band on an author's slider.

import { gzipSync } from "node:zlib";
import { encodeLink } from "../../web/model/link.js";
import { MIN_SCENE_REST_MS, passageMs } from "../../web/player/pace.js";
import { TILE_COLOURS } from "../../web/player/theme.js";
import {
	button,
	clipboard,
	drawnBoard,
	expect,
	get,
	nextFrames,
	picture,
	set,
	stopClock,
	test,
	useExtra,
} from "../support/browser.js";

/** It has two rounds, and so steps 0 to 6. */
const ROWS = ["CCBDE", "AAADE", "AAABF", "CCBBF"];
const VERSUS = 'versus="A../CCA;A../..A;.../..." versus-answer="BCA"';

/** A walk that is written by hand, so that its steps are known. */
const WALK = {
	rows: ["A*A", "B.B"],
	code: `def solution(m, n, board):
  for t in "AB":
    joined(t)
  return "IMPOSSIBLE"
def joined(t):
  look(at_the_first_tile_of_the_pair, and_then_at_every_cell_up_to_the_second)
  return t == "B"`,
	variable: "board",
	legend: [],
	round_ends: [],
	is_cut: false,
	steps: [
		{ line: 2, function: "solution" },
		{ line: 3 },
		{ line: 6, function: "joined", reads: [[0, 0]] },
		{ line: 7, reads: [[0, 1]] },
		{ line: 3, function: "solution" },
		{ line: 6, function: "joined", reads: [[1, 0]] },
		{ line: 7, reads: [[1, 2]] },
		{ line: 4, function: "solution" },
	],
	calls: [
		{
			function: "joined",
			args: ["A"],
			result: "False",
			depth: 1,
			first: 3,
			last: 4,
		},
		{
			function: "joined",
			args: ["B"],
			result: "True",
			depth: 1,
			first: 6,
			last: 7,
		},
	],
	loops: [{ line: 2, first: 1, last: 7, depth: 0 }],
};

const rounds = (attributes) =>
	`<tile-trace board="${ROWS.join("/")}" ${attributes}></tile-trace>`;
const sacheon = (attributes) =>
	`<tile-trace puzzle="sacheon" board="ABB/CCA" ${attributes}></tile-trace>`;

function walk(attributes) {
	const packed = gzipSync(JSON.stringify(WALK)).toString("base64");
	return `<tile-trace puzzle="sacheon" board="A*A/B.B" walk="v1-${packed}" ${attributes}></tile-trace>`;
}

/** Null removes the attribute. */
const change = (player, name, value) =>
	player.evaluate(
		(element, [key, text]) => {
			if (text === null) element.removeAttribute(key);
			else element.setAttribute(key, text);
		},
		[name, value],
	);

/** The step after each key. */
async function stepsAfterKeys(player, keys) {
	const steps = [];
	for (const key of keys) {
		await player.locator(".stage").first().press(key);
		steps.push(await get(player, "step"));
	}
	return steps;
}

/** Plays, and gives the first steps that events tell of. */
const stepsPlayed = (player, count) =>
	player.evaluate(
		(element, wanted) =>
			new Promise((resolve) => {
				const steps = [];
				element.addEventListener("stepchange", ({ detail }) => {
					steps.push(detail.step);
					if (steps.length === wanted) resolve([...steps]);
				});
				element.play();
			}),
		count,
	);

test.describe("range", () => {
	test("no key, setter or loop leaves it", async ({ post }) => {
		const player = await post(rounds('range="2-4" loop speed="20"'));
		expect(await get(player, "step")).toBe(2);
		expect(await get(player, "steps")).toBe(6);
		await expect(button(player, "Step back")).toBeDisabled();
		await expect(player.getByRole("slider")).toHaveAttribute("min", "2");
		await expect(player.getByRole("slider")).toHaveAttribute("max", "4");

		const keys = [
			"ArrowLeft",
			"End",
			"ArrowRight",
			"PageDown",
			"Home",
			"PageUp",
		];
		expect(await stepsAfterKeys(player, keys)).toEqual([2, 4, 4, 4, 2, 2]);
		await set(player, "round", 2);
		expect(await get(player, "step")).toBe(4);
		await set(player, "step", 0);
		expect(await get(player, "step")).toBe(2);
		expect(await stepsPlayed(player, 4)).toEqual([3, 4, 2, 3]);
	});

	test("autoplay ends with it", async ({ post }) => {
		const player = await post(rounds('range="1-3" autoplay speed="20"'));
		await expect.poll(() => get(player, "step")).toBe(3);
		await expect.poll(() => get(player, "playing")).toBe(false);
		expect(await get(player, "step")).toBe(3);
	});

	test("it can be changed and removed", async ({ post }) => {
		const player = await post(rounds('controls="strip"'));
		await change(player, "range", "3-99");
		expect(await get(player, "step")).toBe(3);
		await expect(player.getByRole("slider")).toHaveAttribute("max", "6");
		await expect(player.locator(".strip button")).toHaveText([/1/, /2/]);
		await change(player, "range", null);
		expect(await stepsAfterKeys(player, ["ArrowLeft", "Home"])).toEqual([2, 0]);
	});

	test("a comparison opens on it, and has no sentence about other steps", async ({
		post,
	}) => {
		const player = await post(sacheon(`${VERSUS} range="1-2"`));
		expect(await get(player, "step")).toBe(1);
		await expect(player.locator(".finding, .flag")).toHaveCount(0);
		await change(player, "range", "3-4");
		expect(await get(player, "step")).toBe(3);
		await expect(player.locator(".finding")).toBeVisible();
	});

	test("a walk lists its functions and calls, and no click leaves it", async ({
		post,
	}) => {
		const player = await post(walk('range="3-4"'));
		const numbers = player.locator(".listing i");
		await expect(numbers).toHaveText(["5", "6", "7"]);
		// Line 6 runs next at step 6, and so does a read of the first B.
		await numbers.nth(1).click();
		expect(await get(player, "step")).toBe(3);
		const { canvas, at } = await drawnBoard(player, 2, 3);
		await canvas.click(at(1, 0));
		expect(await get(player, "step")).toBe(3);

		await button(player, "More").click();
		const entries = player.getByRole("treeitem");
		await expect(entries).toHaveText([/for t/, /joined\(A\)/]);
		await entries.first().click();
		expect(await get(player, "step")).toBe(4);

		await change(player, "range", "1-2");
		await expect(numbers).toHaveText(["1", "2", "3", "4"]);
	});
});

test.describe("scenes", () => {
	test("keys and playing stop only on those in the range", async ({ post }) => {
		const player = await post(
			rounds('scenes="6 1 3 5" range="0-5" loop speed="20"'),
		);
		expect(await get(player, "step")).toBe(1);
		await expect(player.locator(".tick")).toHaveCount(3);
		const keys = [
			"ArrowLeft",
			"ArrowRight",
			"PageDown",
			"ArrowRight",
			"Home",
			"End",
		];
		expect(await stepsAfterKeys(player, keys)).toEqual([1, 3, 5, 5, 1, 5]);
		await expect(button(player, "Step forward")).toBeDisabled();
		expect(await stepsPlayed(player, 4)).toEqual([1, 3, 5, 1]);
	});

	test("`step` chooses where to open, even between two", async ({ post }) => {
		const player = await post(rounds('scenes="1 5" step="3"'));
		expect(await get(player, "step")).toBe(3);
		await button(player, "Step back").click();
		expect(await get(player, "step")).toBe(1);
	});

	test("a lone one is opened on, and leaves every step in reach", async ({
		post,
	}) => {
		const player = await post(rounds('scenes="3"'));
		expect(await get(player, "step")).toBe(3);
		const keys = ["ArrowRight", "ArrowLeft", "ArrowLeft"];
		expect(await stepsAfterKeys(player, keys)).toEqual([4, 3, 2]);
	});

	test("the steps between are played quickly, and a scene then rests", async ({
		page,
		post,
	}) => {
		await page.clock.install();
		const player = await post(walk('scenes="1 5 8"'));
		await stopClock(page);
		const litLine = player.locator(".listing [aria-current] i");
		await button(player, "Play").click();
		// Of the four steps to the next scene, this is in the third.
		await page.clock.runFor(passageMs(4) * 0.65);
		await expect(litLine).toHaveText("7");
		await page.clock.runFor(passageMs(4) * 0.35 + MIN_SCENE_REST_MS / 2);
		await expect(litLine).toHaveText("3");
		expect(await get(player, "step")).toBe(5);
	});

	test("with reduced motion, the next is shown at once", async ({
		page,
		post,
	}) => {
		await page.emulateMedia({ reducedMotion: "reduce" });
		await page.clock.install();
		const player = await post(walk('scenes="1 8"'));
		await stopClock(page);
		await button(player, "Step forward").click();
		await expect(player.locator(".listing [aria-current] i")).toHaveText("4");
	});
});

test.describe("hide and crop", () => {
	test("a walk's code and variables go one by one", async ({ post }) => {
		const player = await post(walk('hide="code" step="3"'));
		await expect(player.locator(".listing")).toHaveCount(0);
		await expect(player.locator(".variables")).toBeVisible();
		await change(player, "hide", "variables");
		await expect(player.locator(".listing")).toBeVisible();
		await expect(player.locator(".variables")).toHaveCount(0);
		await change(player, "hide", "code variables");
		await expect(player.locator(".listing, .variables, .legend")).toHaveCount(
			0,
		);
		expect(await get(player, "step")).toBe(3);
	});

	test("coordinates go as they do with their own attribute", async ({
		post,
	}) => {
		const players = await post(
			rounds("") + rounds('hide="coordinates"') + rounds('coordinates="none"'),
		);
		const hidden = await picture(players.nth(1));
		expect(hidden).not.toBe(await picture(players.nth(0)));
		expect(hidden).toBe(await picture(players.nth(2)));
	});

	test("without the right board, the other play is drawn, read out and copied", async ({
		page,
		post,
	}) => {
		const player = await post(sacheon(`${VERSUS} hide="right"`));
		await expect(player.locator("canvas")).toHaveCount(1);
		await expect(player.locator(".title b")).toHaveText(/My code/);
		await expect(player.locator(".caption")).toHaveText("");
		const { colours } = await drawnBoard(player, 2, 3);
		expect(colours[1][2]).toBe(TILE_COLOURS[0]);
		await expect(player.locator(".text")).toHaveText("A..\n..A");
		await useExtra(player, "Copy this board as text");
		await expect.poll(() => clipboard(page)).toBe("A..\n..A");
		await change(player, "hide", null);
		await expect(player.locator("canvas")).toHaveCount(2);
	});

	test("cropped cells keep their coordinates, for the pointer and for marks", async ({
		post,
	}) => {
		const player = await post(sacheon('crop="1-1,1-9"'));
		const { canvas, at, colours } = await drawnBoard(player, 1, 2);
		expect(colours).toEqual([[TILE_COLOURS[2], TILE_COLOURS[0]]]);

		const plain = await picture(player);
		await change(player, "marks", "0: 0,1; 0: 1,0");
		expect(await picture(player)).toBe(plain);
		await change(player, "marks", "0: 1,2");
		expect(await picture(player)).not.toBe(plain);

		await canvas.click(at(0, 1));
		await expect(player.locator(".place")).toHaveText("row 1, col 2");
		expect(await get(player, "point")).toBe("A");
	});
});

test("a value that cannot be used is named, and the rest is shown", async ({
	post,
}) => {
	const player = await post(
		rounds('range="5-2" scenes="x 3 40" hide="tiles" crop="7-9,0-1"'),
	);
	const notes = player.locator(".notes");
	for (const text of [
		"range: “5-2”",
		"scenes: “x”",
		"scenes: “40”",
		"hide: “tiles”",
		"crop: “7-9,0-1”",
	]) {
		await expect(notes).toContainText(text);
	}
	expect(await get(player, "step")).toBe(3);
	await change(player, "lang", "ko");
	await change(player, "range", "40-50");
	await expect(notes).toContainText("range: “40-50” 값을");
	await expect(player.getByRole("slider")).toHaveAttribute("min", "0");
});

test("a game has all of its board and its steps", async ({ post }) => {
	const players = await post(
		sacheon('mode="play"') + sacheon('mode="play" range="2-3" crop="0-0,0-0"'),
	);
	expect(await get(players.nth(1), "step")).toBe(0);
	expect(await picture(players.nth(1))).toBe(await picture(players.nth(0)));
});

test("the iframe takes all four from its query", async ({ page, site }) => {
	const fragment = encodeLink({ puzzle: "friends4", rows: ROWS, step: 0 });
	const query = "range=1-5&scenes=2+4&hide=coordinates&crop=0-0,3-4";
	await page.goto(`${site.url}embed.html?${query}#${fragment}`);
	const player = page.locator("tile-trace");
	await expect(player.getByRole("slider")).toHaveValue("2");
	expect((await get(player, "presentation")).framing).toEqual({
		range: [1, 5],
		scenes: [2, 4],
		hide: ["coordinates"],
		crop: { rows: [0, 0], cols: [3, 4] },
	});
});

test.describe("a reader's player", () => {
	test("has all but the main controls behind one button", async ({ post }) => {
		const player = await post(walk('step="3"'));
		const controls = player.locator(
			":is(button, input, select):not(.listing *):visible",
		);
		const labels = await controls.evaluateAll((all) =>
			all.map((each) => each.ariaLabel),
		);
		expect(labels).toEqual([
			"Step back",
			"Play",
			"Step forward",
			"Position",
			"More",
		]);
		await expect(player.getByRole("tree")).toBeHidden();
		await button(player, "More").click();
		await expect(player.getByRole("tree")).toBeVisible();
		await expect(player.getByLabel("Speed")).toBeVisible();
	});

	test("cuts off no line on a phone", async ({ post }) => {
		const player = await post(walk('step="3" style="width: 360px"'));
		const cutOff = await player
			.locator(
				".player, .listing, .listing button, .legend span, .variables, .caption",
			)
			.evaluateAll((all) =>
				all
					.filter(
						(each) =>
							each.scrollWidth > each.clientWidth ||
							each.scrollHeight > each.clientHeight,
					)
					.map((each) => each.textContent),
			);
		expect(cutOff).toEqual([]);
	});
});

test("a mark is dark with a light rim on a blue tile, and its text is legible on a small cell", async ({
	page,
	post,
}) => {
	await page.addInitScript(() => {
		const { prototype } = CanvasRenderingContext2D;
		const { fillText, stroke } = prototype;
		window.strokeColours = [];
		prototype.fillText = function (text, ...rest) {
			if (text === "-1") window.labelFont = this.font;
			fillText.call(this, text, ...rest);
		};
		prototype.stroke = function (...path) {
			window.strokeColours.push(this.strokeStyle);
			stroke.apply(this, path);
		};
	});
	await post(
		`<tile-trace puzzle="friends4" board="ABCDEFGH/HGFEDCBA" marks='0: 0,6; 0: 0,1 "-1"' style="width: 240px"></tile-trace>`,
	);
	await nextFrames(page);
	const colours = await page.evaluate(() => window.strokeColours);
	expect(new Set(colours)).toEqual(new Set(["#ffffff", "#1c2029"]));
	const font = await page.evaluate(() => window.labelFont);
	expect(Number(font.match(/([\d.]+)px/)[1])).toBeGreaterThanOrEqual(11);
});

test("an author's handles change the range, and not the position", async ({
	page,
	post,
}) => {
	const player = await post(rounds(""));
	await player.evaluate((element) => {
		window.calls = [];
		function show(range) {
			const rangeBand = {
				range,
				scenes: [3],
				onChange(next, { isDragged }) {
					window.calls.push(`${next.join("-")} ${isDragged ? "drag" : "key"}`);
					show(next);
				},
				onEnd: () => window.calls.push("end"),
			};
			element.show({
				...element.presentation,
				framing: { range },
				rangeBand,
				hidesStage: true,
			});
		}
		show([2, 5]);
	});
	await expect(player.locator(".stage")).toBeHidden();
	await expect(player.locator(".tick")).toHaveCount(1);

	await player
		.getByRole("slider", { name: "Start of the range" })
		.press("ArrowRight");
	const lastHandle = player.getByRole("slider", { name: "End of the range" });
	await lastHandle.hover();
	await page.mouse.down();
	await page.mouse.move(0, 0);
	await page.mouse.up();
	await expect(lastHandle).toHaveAttribute("aria-valuenow", "3");
	await expect
		.poll(() => page.evaluate(() => window.calls))
		.toEqual(["3-5 key", "end", "3-3 drag", "end"]);
	expect(await get(player, "step")).toBe(0);
	await set(player, "step", 6);
	expect(await get(player, "step")).toBe(6);
});
