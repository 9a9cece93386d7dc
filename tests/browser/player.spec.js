import { MOVE_MS } from "../../web/player/pace.js";
import { longCascade, randomPairs, seeded } from "../bench/boards.js";
import {
	button,
	clipboard,
	drawnBoard,
	expect,
	get,
	nextFrames,
	picture,
	readColours,
	set,
	stopClock,
	test,
	useExtra,
} from "../support/browser.js";
import { OFFICIAL } from "../support/official.js";

const FRIENDS4 =
	'<tile-trace board="TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ"></tile-trace>';
const SACHEON = '<tile-trace board=".ZI./M.**/MZU./.IU."></tile-trace>';

/** Counts how often the canvas is wiped for a new frame. */
const countFrames = (player) =>
	player.locator("canvas").evaluate((canvas) => {
		const context = canvas.getContext("2d");
		const { fillRect } = context;
		window.frames_drawn = 0;
		context.fillRect = (...box) => {
			if (box[2] === canvas.width) window.frames_drawn++;
			fillRect.apply(context, box);
		};
	});
const framesDrawn = (page) => page.evaluate(() => window.frames_drawn);

test("a Friends4 round is marked, removed and fallen, and each phase can be copied", async ({
	page,
	post,
}) => {
	await page.emulateMedia({ reducedMotion: "reduce" });
	const player = await post(FRIENDS4);
	const startRows = await get(player, "rows");
	const start = await drawnBoard(player, 6, 6);
	for (const [caption, pixels, copied] of [
		[
			"Round 1: 3 squares, 11 blocks.",
			"??????/RR??CC/RRR?CC/?RR???/??????/??????",
			startRows.join("/"),
		],
		["Round 1: 11 blocks go.", "TTTANT/..FA../...F../T..RAA/TTMMMF/TMMTTJ"],
		["Round 1: 6 blocks fall.", "...A../...A../T.TFNT/TTFRAA/TTMMMF/TMMTTJ"],
	]) {
		await button(player, "Step forward").click();
		await expect(player.locator(".caption")).toHaveText(caption);
		const { colours } = await drawnBoard(player, 6, 6);
		expect(readColours(colours, start.colours, startRows).join("/")).toBe(
			pixels,
		);
		const text = (copied ?? pixels).replaceAll("/", "\n");
		await useExtra(player, "Copy this board as text");
		expect(await clipboard(page)).toBe(text);
		expect(await player.locator(".text").textContent()).toBe(text);
	}
	expect(await get(player, "round")).toBe(1);
});

test("a step looks the same however it is reached", async ({ post }) => {
	const player = await post(
		`<tile-trace board="${longCascade(10).join("/")}"></tile-trace>`,
	);
	await set(player, "step", 14);
	const first = await picture(player);
	await player.press("End");
	expect(await picture(player)).not.toBe(first);
	await player.getByRole("slider").fill("15");
	await button(player, "Step back").click();
	await expect.poll(() => picture(player)).toBe(first);
});

for (const [reducedMotion, isAnimated] of [
	["no-preference", true],
	["reduce", false],
]) {
	test(`blocks ${isAnimated ? "really fall" : "jump under reduced motion"}, and nothing is drawn at rest`, async ({
		page,
		post,
	}) => {
		await page.emulateMedia({ reducedMotion });
		await page.clock.install();
		const player = await post(FRIENDS4);
		await set(player, "step", 3);
		const landed = await picture(player);
		await set(player, "step", 2);
		const hanging = await picture(player);
		await stopClock(page);
		await countFrames(player);
		async function pictureAfter(ms) {
			await page.clock.runFor(ms);
			return player.locator("canvas").evaluate((each) => each.toDataURL());
		}

		await button(player, "Step forward").click();
		const halfWay = await pictureAfter(MOVE_MS / 2);
		expect(halfWay).not.toBe(hanging);
		expect(halfWay !== landed).toBe(isAnimated);
		expect(await pictureAfter(MOVE_MS)).toBe(landed);
		const drawn = await framesDrawn(page);
		if (isAnimated) expect(drawn).toBeGreaterThanOrEqual(5);
		else expect(drawn).toBe(1);

		await page.clock.runFor(10 * MOVE_MS);
		expect(await framesDrawn(page)).toBe(drawn);
	});
}

test("Sacheon draws the route, says who had to wait, and grows the answer", async ({
	post,
}) => {
	const player = await post(SACHEON);
	await set(player, "step", 3);
	await expect(player.locator(".caption")).toHaveText(
		"Round 2: U is joined. I is blocked by Z and a wall.",
	);
	await expect(player.locator(".score")).toHaveText("Order: M");
	await set(player, "step", 7);
	await expect(player.locator(".score")).toHaveText("Order: MUZ");
	const { canvas, at } = await drawnBoard(player, 4, 4);
	const colourAt = ({ position }) =>
		canvas.evaluate(
			(each, { x, y }) =>
				[...each.getContext("2d").getImageData(x, y, 1, 1).data].join(),
			position,
		);
	for (const row of [0, 1, 2])
		expect(await colourAt(at(row, 1))).toBe("43,89,217,255");
	expect(await colourAt(at(2, 2))).toBe("238,240,245,255");
});

test.describe("with touch", () => {
	test.use({ hasTouch: true });

	test("pointing at, tapping or focusing a tile shows its routes", async ({
		page,
		post,
	}) => {
		const player = await post(SACHEON);
		const caption = player.locator(".caption");
		const { canvas, at } = await drawnBoard(player, 4, 4);
		const plain = await picture(player);
		await canvas.hover(at(3, 1));
		await expect(caption).toHaveText("I is blocked by Z and a wall.");
		await expect(player.locator(".place")).toHaveText("row 3, col 1");
		await page.mouse.move(0, 0);
		expect(await picture(player)).toBe(plain);
		await canvas.tap(at(0, 1));
		await expect(caption).toHaveText("Z can go: nothing is in its way.");
		await player.locator(".more").tap();
		await button(player, "Show the routes of M").focus();
		await expect(caption).toHaveText("M can go: nothing is in its way.");
		expect(await picture(player)).not.toBe(plain);
	});
});

test("IMPOSSIBLE ends on a picture and a sentence of why", async ({ post }) => {
	const player = await post('<tile-trace board="AB/BA"></tile-trace>');
	const start = await picture(player);
	await player.press("End");
	await expect(player.locator(".caption")).toContainText(
		"A is blocked by B, B by A.",
	);
	expect(await picture(player)).not.toBe(start);
});

test("keys work only while the player has the focus, and the wheel scrolls the page", async ({
	page,
	post,
}) => {
	const player = await post(`${FRIENDS4}<div style="height:3000px"></div>`);
	// With a loop, playing cannot end by itself between two presses of Space.
	await player.evaluate((each) => each.toggleAttribute("loop"));
	await page.keyboard.press("ArrowRight");
	expect(await get(player, "step")).toBe(0);
	await player.focus();
	for (const [key, step] of [
		["ArrowRight", 1],
		["End", 6],
		["ArrowLeft", 5],
		["Home", 0],
	]) {
		await page.keyboard.press(key);
		expect(await get(player, "step")).toBe(step);
	}
	for (const playing of [true, false]) {
		await page.keyboard.press("Space");
		expect(await get(player, "playing")).toBe(playing);
	}
	expect(await page.evaluate(() => scrollY)).toBe(0);
	await player.locator("canvas").hover();
	await page.mouse.wheel(0, 300);
	await expect.poll(() => page.evaluate(() => scrollY)).toBe(300);
});

test.describe("in a game, a double press is one action", () => {
	const FIRST_SQUARE = [
		[1, 0],
		[1, 1],
		[2, 0],
		[2, 1],
	];
	const ROUND_2 = "Right. Round 2: choose the blocks that go.";
	const WHILE_MS = 1000;

	/**
	 * A game of two rounds, with the first round's blocks chosen. The clock is
	 * stopped, so that any two presses are a double one until a test says not.
	 */
	async function openGame(page, post) {
		await page.emulateMedia({ reducedMotion: "reduce" });
		await page.clock.install();
		const player = await post(
			'<tile-trace mode="play" puzzle="friends4" board="BBD/AAE/AAF/BBG"></tile-trace>',
		);
		const { canvas, at } = await drawnBoard(player, 4, 3);
		await stopClock(page);
		for (const cell of FIRST_SQUARE) await canvas.click(at(...cell));
		return { player, canvas, at, caption: player.locator(".caption") };
	}

	test("Enter on the board", async ({ page, post }) => {
		const { caption } = await openGame(page, post);
		await page.keyboard.press("Enter");
		await page.keyboard.press("Enter");
		await expect(caption).toHaveText(ROUND_2);

		// After a while, Enter does say that there is no square.
		await page.clock.runFor(WHILE_MS);
		await page.keyboard.press("Enter");
		await expect(caption).toContainText("goes in this round");
	});

	for (const key of ["Enter", "Space"]) {
		test(`${key} on a button`, async ({ page, post }) => {
			const { player, caption } = await openGame(page, post);
			await button(player, "Confirm").press(key);
			await page.keyboard.press(key);
			await expect(caption).toHaveText(ROUND_2);
		});
	}

	test("a key that is held", async ({ page, post }) => {
		const { caption } = await openGame(page, post);
		await page.keyboard.down("Enter");
		await page.clock.runFor(WHILE_MS);
		// Playwright marks this one as a repeat.
		await page.keyboard.down("Enter");
		await expect(caption).toHaveText(ROUND_2);
	});

	test("a double click on a button or on a block", async ({ page, post }) => {
		const { player, canvas, at, caption } = await openGame(page, post);
		await button(player, "Confirm").dblclick();
		await expect(caption).toHaveText(ROUND_2);

		await page.clock.runFor(WHILE_MS);
		const chosen = player.locator("canvas [aria-pressed=true]");
		await canvas.dblclick(at(3, 0));
		await expect(chosen).toHaveText(["B, row 3, col 0"]);
		await page.clock.runFor(WHILE_MS);
		await canvas.click(at(3, 0));
		await expect(chosen).toHaveCount(0);
	});
});

test("the speed can be changed while playing", async ({ post }) => {
	// At the first speed this would take three minutes.
	const player = await post(
		`<tile-trace speed="0.1" board="${longCascade(6).join("/")}"></tile-trace>`,
	);
	await button(player, "Play").click();
	await button(player, "More").click();
	await player.getByLabel("Speed").selectOption("8");
	await expect(player.locator(".caption")).toContainText("the answer is", {
		timeout: 60_000,
	});
});

test("a 100x100 board zooms and pans, and the view follows the pair", async ({
	page,
	post,
}) => {
	const rows = randomPairs(seeded(1), 100, 100, 0);
	rows[3] = `AA${rows[3].slice(2)}`;
	rows[96] = `${rows[96].slice(2)}BB`;
	const player = await post(
		`<tile-trace board="${rows.join("/")}"></tile-trace>`,
	);
	const canvas = player.locator("canvas");
	const middle = async () => {
		await nextFrames(page);
		await page.mouse.move(0, 0);
		await canvas.hover();
		return (await player.locator(".place").textContent())
			.match(/\d+/g)
			.map(Number);
	};
	await button(player, "More").click();
	for (let times = 0; times < 3; times++)
		await button(player, "Zoom in").click();
	await set(player, "step", 1);
	expect(Math.max(...(await middle()))).toBeLessThan(25);
	await set(player, "step", 3);
	const [row, col] = await middle();
	expect(Math.min(row, col)).toBeGreaterThan(75);
	const box = await canvas.boundingBox();
	await page.mouse.down();
	// In one move, since the first move of a drag counts too.
	await page.mouse.move(box.x + box.width / 2 + 300, box.y + box.height / 2);
	await page.mouse.up();
	expect((await middle())[1]).toBeLessThan(col - 5);
});

test.describe("on a dense screen", () => {
	test.use({ deviceScaleFactor: 2.5 });

	test("the canvas has a pixel for each of the screen's", async ({
		page,
		post,
	}) => {
		const canvas = (await post(FRIENDS4)).locator("canvas");
		await nextFrames(page);
		expect(
			await canvas.evaluate((each) => each.width / each.clientWidth),
		).toBeCloseTo(2.5, 2);
	});
});

test("a zoomed Friends4 board follows the round", async ({ page, post }) => {
	const rows = Array.from({ length: 60 }, (_, row) =>
		(row % 2 ? "AB" : "BA").repeat(30),
	);
	for (const row of [56, 57]) rows[row] = `${rows[row].slice(2)}CC`;
	const player = await post(
		`<tile-trace board="${rows.join("/")}"></tile-trace>`,
	);
	await button(player, "More").click();
	for (let times = 0; times < 2; times++)
		await button(player, "Zoom in").click();
	for (const step of [1, 3]) {
		await set(player, "step", step);
		await nextFrames(page);
		await page.mouse.move(0, 0);
		await player.locator("canvas").hover();
		expect(
			Math.min(...(await player.locator(".place").textContent()).match(/\d+/g)),
		).toBeGreaterThan(35);
	}
});

/** How many pixels of the canvas have each colour, given as `r,g,b`. */
async function countPixels(player, colours) {
	await nextFrames(player.page());
	return player.locator("canvas").evaluate((canvas, wanted) => {
		const { data } = canvas
			.getContext("2d")
			.getImageData(0, 0, canvas.width, canvas.height);
		const counts = wanted.map(() => 0);
		for (let at = 0; at < data.length; at += 4)
			counts[wanted.indexOf(data.subarray(at, at + 3).join())]++;
		return [...counts];
	}, colours);
}
const [FIRST_COLOUR, BLOCKED] = ["255,201,60", "207,35,56"];

test("blocked routes are drawn in full colour", async ({ post }) => {
	const player = await post(
		'<tile-trace puzzle="sacheon" board="A......*A/*********/B......*B"></tile-trace>',
	);
	expect(await countPixels(player, [BLOCKED])).toEqual([0]);
	await player.press("End");
	expect((await countPixels(player, [BLOCKED]))[0]).toBeGreaterThan(600);
});

test.describe("at 360 px", () => {
	test.use({ viewport: { width: 360, height: 720 } });
	const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
	const NESTED = [...ALPHABET.toReversed(), ...ALPHABET].join("");

	test("the pair in play is drawn whole, on top of its neighbours", async ({
		post,
	}) => {
		const crowded = randomPairs(seeded(1), 100, 100, 0);
		crowded[99] = NESTED.padStart(100, ".");
		for (const board of [NESTED, crowded.join("/")]) {
			const player = await post(
				`<tile-trace board="${board}" step="1"></tile-trace>`,
			);
			// Two tiles of 22 px, less their corners and letters.
			expect((await countPixels(player, [FIRST_COLOUR]))[0]).toBeGreaterThan(
				500,
			);
		}
	});

	for (const lang of ["en", "ko"]) {
		test(`nothing moves or is cut off between steps, in ${lang}`, async ({
			post,
		}) => {
			const boards = [
				...OFFICIAL.map(({ board }) => board),
				[...ALPHABET, ...ALPHABET.toReversed()].join(""),
				randomPairs(seeded(5), 100, 100, 26, 0.003).join("/"),
				longCascade(20).join("/"),
			];
			const players = await post(
				boards
					.map(
						(board) =>
							`<tile-trace lang="${lang}" board="${board}"></tile-trace>`,
					)
					.join(""),
			);
			await nextFrames(players.page());
			const layouts = await players.evaluateAll((all) =>
				all.map((player) => {
					const [next, ...texts] = [".forward", ".caption", ".score"].map(
						(part) => player.shadowRoot.querySelector(part),
					);
					const seen = new Set();
					const look = () => {
						const isCut = texts.some(
							(text) => text.scrollHeight > text.clientHeight,
						);
						seen.add(
							isCut
								? "cut"
								: `${player.offsetHeight} ${JSON.stringify(next.getBoundingClientRect())}`,
						);
					};
					for (let step = 0; step <= player.steps; step++) {
						player.step = step;
						look();
						for (const chip of player.shadowRoot.querySelectorAll(".chip"))
							look(chip.click());
					}
					return seen.has("cut") ? "cut" : seen.size;
				}),
			);
			expect(layouts).toEqual(boards.map(() => 1));
		});
	}
});
