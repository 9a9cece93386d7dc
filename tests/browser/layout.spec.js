// The three entrances, and how the page shows what it read.

import { TILE_COLOURS } from "../../web/player/theme.js";
import { layOut } from "../../web/puzzles/view.js";
import { randomBlocks, seeded } from "../bench/boards.js";
import { SAMPLES } from "../solutions/programs.js";
import {
	button,
	choose,
	drawnBoard,
	enter,
	expect,
	expectCode,
	get,
	nextFrames,
	openPost,
	PHONE,
	paste,
	set,
	showExample,
	test,
	useTool,
} from "../support/browser.js";
import { OFFICIAL } from "../support/official.js";
import { sweep } from "../support/sweep.js";

const FULL_CELL_PX = 72;
const LOG =
	'입력값 〉 2, 3, ["AAA", "AAA"]\n기댓값 〉 6\n실행 결과 〉 실행한 결괏값 8이 기댓값 6과 다릅니다.';

test("the three views share one player, a reload keeps the view, and Back and Forward move between them", async ({
	app,
}) => {
	const views = {
		check: "#check-source",
		share: "#share-save",
		watch: "#random",
	};
	async function expectView(view) {
		await expect(app.locator(views[view])).toBeInViewport();
		await expect(app.locator(`#views [value=${view}]`)).toHaveAttribute(
			"aria-current",
			"true",
		);
		await expect(app.locator("#board")).toBeInViewport({ ratio: 1 });
		expect(await get(app.locator("tile-trace"), "step")).toBe(2);
	}
	await app.fill("#board", "AAB/AAB");
	await set(app.locator("#player"), "step", 2);
	for (const view of Object.keys(views)) {
		await enter(app, view);
		await app.reload();
		await expectView(view);
	}
	await app.fill("#board", "BAA/BAA");
	await set(app.locator("#player"), "step", 2);
	for (const [move, view] of [
		["goBack", "share"],
		["goBack", "check"],
		["goBack", "watch"],
		["goForward", "check"],
	]) {
		await app[move]();
		await expectView(view);
		await expect(app.locator("#board")).toHaveValue("BAA/BAA");
	}
});

for (const [device, use] of Object.entries({ laptop: {}, phone: PHONE })) {
	for (const locale of sweep(
		["en-US", "ko-KR"],
		(each) => (each === "ko-KR") === (device === "phone"),
	)) {
		test.describe(`on a ${device}, ${locale}`, () => {
			test.use({ ...use, locale });

			/**
			 * The parts are in sight, and the board is the largest thing on the stage.
			 * Nothing scrolls, but that a phone may scroll to a walk's program and
			 * its variables, or to what follows the Post view's main button.
			 */
			async function expectFit(app, ...parts) {
				await app.evaluate(() => document.fonts.ready);
				for (const part of [
					...parts,
					"#views",
					"#player .boards",
					"#player .controls",
				])
					await expect(app.locator(part), part).toBeInViewport({ ratio: 1 });
				const { overflow, programHeight, belowButton, board, others } =
					await app.evaluate(() => {
						const inPlayer = [
							...document
								.querySelector("#player")
								.shadowRoot.querySelectorAll(".player, .main, .panel > *"),
						];
						const [player, boards, ...rest] = inPlayer;
						const scrollers = [
							document.documentElement,
							document.querySelector("#panel"),
							player,
						];
						const mainButton = document.querySelector("#share .primary");
						const buttonBottom = mainButton?.getBoundingClientRect().bottom;
						const pageHeight = document.documentElement.scrollHeight;
						return {
							belowButton: buttonBottom ? pageHeight - buttonBottom : 0,
							overflow: scrollers.flatMap((each) => [
								each.scrollHeight - each.clientHeight,
								each.scrollWidth - each.clientWidth,
							]),
							programHeight: rest
								.filter((each) => each.matches(".program, .scope"))
								.reduce((sum, each) => sum + each.offsetHeight, 0),
							board: boards.offsetHeight,
							others: [
								...rest,
								...document.querySelectorAll("#source, #check-finding"),
							].map((each) => each.offsetHeight),
						};
					});
				const [pageOverflow, ...otherOverflows] = overflow;
				expect(pageOverflow).toBeLessThanOrEqual(
					use.isMobile ? programHeight + belowButton : 0,
				);
				expect(Math.max(...otherOverflows)).toBeLessThanOrEqual(0);

				// Where a phone scrolls, the board stops growing once its cells are full size.
				const rows = await get(app.locator("#player"), "rows");
				const mayScroll = use.isMobile && programHeight + belowButton > 0;
				const fullSize = mayScroll ? rows.length * FULL_CELL_PX : Infinity;
				const largestOther = Math.max(200, ...others);
				expect(board).toBeGreaterThan(Math.min(largestOther, fullSize));
			}

			test("each view fits, for each official example", async ({ app }) => {
				for (const index of OFFICIAL.keys()) {
					await showExample(app, index);
					await expectFit(
						app,
						"#board",
						"#answer",
						...(use.isMobile ? [] : ["#rule", "#examples"]),
					);
					await enter(app, "share");
					await choose(app, "edit");
					for (const kind of ["player", "gif", "picture"]) {
						await choose(app, kind);
						await expectFit(
							app,
							"#share .primary",
							"#share-add-scene",
							...(use.isMobile ? [] : ["#share-more"]),
						);
					}
				}
			});

			test("a verdict fits with its boards", async ({ app }) => {
				for (const name of [
					"sacheon-splice.js",
					"friends4-mask-counts-twice.js",
				]) {
					await enter(app, "check");
					if (use.isMobile) await choose(app, "work");
					await app.fill("#check-source", SAMPLES[name].source);
					await expect(app.locator("#check-run")).toBeInViewport({ ratio: 1 });
					await app.click("#check-run");
					await expect(app.locator("#check-verdict")).toHaveAttribute(
						"data-verdict",
						"counterexample",
						{ timeout: 60_000 },
					);
					await expectFit(app, "#check-finding");
				}
			});
		});
	}
}

const LARGE_BOARD = randomBlocks(seeded(1), 30, 30, 4).join("\n");
const SHORT_SCREENS = {
	"375x553": { ...PHONE, viewport: { width: 375, height: 553 } },
	"360x600": { ...PHONE, viewport: { width: 360, height: 600 } },
	"1366x630": { viewport: { width: 1366, height: 630 } },
};

/**
 * Runs in the page. Names the controls on the stage that are cut off or covered
 * even after scrolling to them. It scrolls only what a user can, whereas
 * `scrollIntoView` also scrolls a box with `overflow: hidden`.
 */
function findUnreachableControls() {
	const { shadowRoot } = document.querySelector("#player");
	const parentOf = (node) => node.parentElement ?? node.getRootNode().host;

	function scrollTo(control) {
		control.scrollIntoView({ block: "center", inline: "center" });
		for (let box = parentOf(control); box; box = parentOf(box)) {
			const { overflowX, overflowY } = getComputedStyle(box);
			if (overflowX === "hidden") box.scrollLeft = 0;
			if (overflowY === "hidden") box.scrollTop = 0;
		}
	}

	function isReachable(control) {
		scrollTo(control);
		const { left, width, top, bottom } = control.getBoundingClientRect();
		return [top + 2, bottom - 2].every((y) => {
			const hit = control.getRootNode().elementFromPoint(left + width / 2, y);
			return control.contains(hit);
		});
	}

	const controls = [
		...document.querySelectorAll(
			":is(#stage-head, #share-scene-bar) :is(button, label), #share .primary",
		),
		...shadowRoot.querySelectorAll(
			":not(canvas, .listing) > :is(button, input, select), .listing, .calls, .variables",
		),
	];
	return controls
		.filter((control) => control.checkVisibility() && !isReachable(control))
		.map((control) => control.ariaLabel ?? control.textContent.trim());
}

/** Runs in the page. Gives the titles and scores that the zoom buttons touch. */
function findTextsUnderZoom() {
	const { shadowRoot } = document.querySelector("#player");
	const zoom = shadowRoot.querySelector(".zoom").getBoundingClientRect();
	const touchesZoom = ({ left, right, top, bottom }) =>
		left < zoom.right &&
		right > zoom.left &&
		top < zoom.bottom &&
		bottom > zoom.top;

	const texts = shadowRoot.querySelectorAll(".title b, .score, .own-score");
	const touched = [...texts].filter((text) => {
		const range = new Range();
		range.selectNodeContents(text);
		return [...range.getClientRects()].some(touchesZoom);
	});
	return touched.map((text) => text.textContent);
}

for (const [size, use] of Object.entries(SHORT_SCREENS)) {
	test.describe(`on a screen of ${size}`, () => {
		test.use({ ...use, reducedMotion: "reduce" });

		/** @param {string} control one that the player must have in this state */
		async function expectUsable(app, control) {
			await app.locator(`#player ${control}`).waitFor({ timeout: 60_000 });
			await app.evaluate(() => document.fonts.ready);
			// The zoom buttons appear once the board has been drawn.
			await nextFrames(app);
			await expect
				.poll(() => app.evaluate(findUnreachableControls), control)
				.toEqual([]);
			expect(await app.evaluate(findTextsUnderZoom)).toEqual([]);
		}

		test("every control can be reached in rounds, a game, the method and Post", async ({
			app,
		}) => {
			await expectUsable(app, ".strip");
			await choose(app, "code");
			await expectUsable(app, ".listing");
			await enter(app, "share");
			await choose(app, "edit");
			await expectUsable(app, ".listing");

			await enter(app, "watch");
			await choose(app, "rounds");
			await app.fill("#board", LARGE_BOARD);
			await app.locator("#player .more").click();
			await expectUsable(app, ".zoom");
			await enter(app, "share");
			await choose(app, "edit");
			await expectUsable(app, ".zoom");
			await enter(app, "watch");
			await choose(app, "play");
			await expectUsable(app, ".confirm");
		});

		test("every control can be reached in a comparison, and zoom touches no title", async ({
			app,
		}) => {
			await app.fill("#board", LARGE_BOARD);
			await useTool(app, "Compare with a mistake");
			await app.locator("#mistakes button").first().click();
			await enter(app, "watch");
			await expectUsable(app, ".finding");
			await expect(app.locator("#player .zoom")).toBeVisible();
		});

		test("every control can be reached in a walk beside the right play", async ({
			app,
		}) => {
			await enter(app, "check");
			await app.fill("#check-source", SAMPLES["sacheon-splice.js"].source);
			await app.click("#check-run");
			await expectUsable(app, ".variables");
			await expect(app.locator("#player .own")).toBeVisible();
		});
	});
}

test("on a low laptop screen, a 30x30 board takes the stage's height", async ({
	app,
}) => {
	await app.setViewportSize(SHORT_SCREENS["1366x630"].viewport);
	await app.fill("#board", LARGE_BOARD);
	const canvas = await app.locator("#player canvas").boundingBox();
	const { left, right } = layOut({ height: 30, width: 30 }, canvas, 1);
	expect(right - left).toBeGreaterThanOrEqual(390);
	for (const part of [".caption", ".controls", ".strip"]) {
		await expect(app.locator(`#player ${part}`)).toBeInViewport({ ratio: 1 });
	}
});

/**
 * Runs in the page. WCAG's contrast between the lightest and the darkest pixel
 * round each point, which are a tile's and its letter's.
 */
function contrastsAround(canvas, points) {
	const SIDE = 18;
	const context = canvas.getContext("2d");
	function light(byte) {
		const value = byte / 255;
		return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
	}
	return points.map(({ x, y }) => {
		const { data } = context.getImageData(
			x - SIDE / 2,
			y - SIDE / 2,
			SIDE,
			SIDE,
		);
		const luminances = [];
		for (let at = 0; at < data.length; at += 4) {
			const [red, green, blue] = [...data.slice(at, at + 3)].map(light);
			luminances.push(0.2126 * red + 0.7152 * green + 0.0722 * blue);
		}
		return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
	});
}

for (const theme of ["dark", "light"]) {
	test(`the letter of every dimmed tile is legible in the ${theme} theme`, async ({
		post,
	}) => {
		// The square of the last two rows is marked, which dims the alphabet.
		const rows = [
			"ABCDEFGHIJKLM",
			"NOPQRSTUVWXYZ",
			"AABCDEFGHIJKL",
			"AAMNOPQRSTUVW",
		];
		const player = await post(
			`<tile-trace puzzle="friends4" board="${rows.join("/")}" step="1" theme="${theme}"></tile-trace>`,
		);
		const { canvas, colours, at } = await drawnBoard(player, 4, 13);
		const [plainA] = TILE_COLOURS;
		expect(colours[2][0]).toBe(plainA);
		expect(colours[0][0]).not.toBe(plainA);

		const points = [0, 1].flatMap((row) =>
			[...rows[row]].map((_, col) => at(row, col).position),
		);
		const contrasts = await canvas.evaluate(contrastsAround, points);
		// This is WCAG's least contrast for large or bold text.
		expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(3);
	});
}

test("the box is as tall as its board, and a long list of boards keeps the picked one in sight", async ({
	app,
}) => {
	const hidden = () =>
		app
			.locator("#board")
			.evaluate((box) => [
				box.scrollHeight - box.clientHeight,
				box.clientHeight % 22,
			]);
	for (const index of OFFICIAL.keys()) {
		await showExample(app, index);
		expect(await hidden()).toEqual([0, 0]);
	}
	await paste(app, `${'["AA", "AA"]\n'.repeat(120)}${LOG}`);
	await expect(app.locator("#boards-title")).toHaveText("Board 121 of 121");
	await expect(app.locator("#boards [aria-current=true]")).toBeInViewport({
		ratio: 1,
	});
	await expect(app.locator("#rule")).toBeInViewport({ ratio: 1 });
	await app.fill("#board", "AA\n".repeat(30));
	expect((await hidden())[1]).toBe(0);
});

test("the strip shows the rounds, and leads to each", async ({ app }) => {
	const rounds = app.locator("#player .strip button");
	await expect(rounds).toHaveText(["Start", "Round 1 −6", "Round 2 −8"]);
	await expect(app.locator("#player .parts i")).toHaveCount(2);
	await rounds.nth(1).click();
	expect(await get(app.locator("#player"), "round")).toBe(1);
	await expect(rounds.nth(1)).toHaveAttribute("aria-current", "true");
	const pictures = () =>
		rounds
			.locator("img")
			.evaluateAll((all) => new Set(all.map(({ src }) => src)).size);
	await expect.poll(pictures).toBe(3);
});

test("the check view shows no example, nor a board from before a pass, and offers starter code", async ({
	app,
}) => {
	await showExample(app, 2);
	await enter(app, "check");
	await button(app, "JavaScript").click();
	await expect(app.locator("#check-source")).toContainText('let answer = ""');
	const puzzleChoice = app.getByLabel("Puzzle that the code solves");
	await expect(puzzleChoice.locator("option:checked")).toContainText("Sacheon");
	await expect(app.locator("#player")).toBeHidden();
	await app.click("#check-run");
	await expect(app.locator("#player")).toBeVisible();
	await app.fill("#check-source", SAMPLES["sacheon-requires-assert.js"].source);
	await app.click("#check-run");
	await expect(app.locator("#check-verdict")).toHaveAttribute(
		"data-verdict",
		"pass",
		{ timeout: 60_000 },
	);
	await expect(app.locator("#player")).toBeHidden();
	await app.fill("#board", "ABB/CCA");
	await expect(app.locator("#player")).toBeVisible();
});

test("the box marks the chosen board's rows, where the text stands", async ({
	app,
}) => {
	const filler = "// note\n".repeat(30);
	await paste(
		app,
		`😀 한글\t["AAB", "AAC"]\n${filler}x = [['X', 'Y'],\n     ['Y', 'X']]`,
	);
	const marks = app.locator("#marks mark");
	await expect(marks).toHaveText(["AAB", "AAC"]);
	await expect(marks.first()).toBeInViewport();
	await app.locator("#boards button").last().click();
	await expect(marks).toHaveText([/X', 'Y/, /Y', 'X/]);
	await expect(marks.first()).toBeInViewport();
	const { x, y, height } = await marks.first().boundingBox();
	await app.mouse.click(x + 1, y + height / 2);
	const [marked, atCaret] = [
		await marks.first().textContent(),
		await app
			.locator("#board")
			.evaluate((box) => box.value.slice(box.selectionStart)),
	];
	expect(atCaret.slice(0, marked.length)).toBe(marked);
});

test("choosing the other puzzle shows its example, and a board that fits both offers the other", async ({
	app,
}) => {
	await choose(app, "sacheon");
	await expect(app.locator("#answer")).toHaveText("ABCD");
	await expect(app.locator("#messages")).toBeEmpty();
	await paste(app, "AB/AA");
	await button(app, "Solve it as Sacheon").click();
	await expect(app.locator("#messages")).toContainText("A stands 3 times");
	await button(app, "Solve it as Friends4").click();
	await expect(app.locator("#answer")).toHaveText("0");
});

test("a failed test's log leads to the diagnosis", async ({ app }) => {
	await paste(app, LOG);
	await button(app, "Find the cause").click();
	await expect(app.locator("#guess-result")).toContainText(
		"overlaps count twice",
	);
	await expect(app.locator("#guess-result")).toBeInViewport();
});

test("pasted code is offered to the checker, whose earlier code can be brought back", async ({
	app,
}) => {
	await enter(app, "check");
	await app.fill("#check-source", "// earlier");
	await enter(app, "watch");
	const code = "function solution(m, n, board) {\n  return 0;\n}";
	await paste(app, code);
	await expect(app.locator("#messages .error")).toHaveCount(0);
	await button(app, "Take it to the checker").click();
	await expectCode(app, code);
	await expect(app.locator("#answer")).toHaveText("14");
	await button(app, "Undo in the code").click();
	await expectCode(app, "// earlier");
});

test("the reason for IMPOSSIBLE is one click from the answer", async ({
	app,
}) => {
	await expect(button(app, "Why?")).toBeHidden();
	await paste(app, "CC*\nAB*\nBA*");
	await button(app, "Why?").click();
	await expect(app.locator("#player .caption")).toContainText(
		"A is blocked by B, B by A.",
	);
});

test("the theme for a post shows in the player, and only there and then", async ({
	app,
}) => {
	await openPost(app);
	await app.getByRole("combobox", { name: "Theme" }).selectOption("dark");
	await expect(app.locator("#player .root")).toHaveCSS("color-scheme", "dark");
	await enter(app, "watch");
	await nextFrames(app);
	await expect(app.locator("#player .root")).toHaveCSS("color-scheme", "light");
});

test("a paste with nothing in focus goes to the box, and one over a selected tile swaps just that", async ({
	app,
}) => {
	await app.evaluate(() => navigator.clipboard.writeText("AB/BA"));
	await app.keyboard.press("ControlOrMeta+V");
	await expect(app.locator("#board")).toHaveValue("AB/BA");
	await showExample(app, 0);
	await app.locator("#board").evaluate((box) => box.setSelectionRange(0, 1));
	await paste(app, "R");
	await expect(app.locator("#board")).toHaveValue("RCBDE\nAAADE\nAAABF\nCCBBF");
});
