// The element with another play beside the right one.

import { expect, get, nextFrames, set, test } from "../support/browser.js";
import { every, sweep } from "../support/sweep.js";

const EXAMPLE = "CCBDE/AAADE/AAABF/CCBBF";
const FIRST = "...DE/...DE/CCBBF/CCBBF";
const SECOND = "....E/....E/...DF/...DF";
const tag = (board, versus, answer, more = "") =>
	`<tile-trace lang="en" board="${board}" versus="${versus}" ${answer ? `versus-answer='${answer}'` : ""} ${more}></tile-trace>`;

const CASES = [
	[
		EXAMPLE,
		FIRST,
		"6",
		2,
		"Round 2: these 2 squares were missed, and the play stopped early.",
	],
	[
		"AABB/AABB",
		"..BB/..BB;..../....",
		"8",
		1,
		"Round 1: this square was missed. The answer is still right on this board.",
	],
	[
		"AAA/AAA",
		"..A/..A",
		"4",
		1,
		"Round 1: a square was missed, in the scan or in the removal. The outlined blocks should have gone.",
	],
	[
		"AAB/AAA/CAA",
		"..B/..A/CAA",
		"4",
		1,
		"Round 1: a square was missed, in the scan or in the removal. The outlined blocks should have gone.",
	],
	[
		"AAA/AAB",
		".../..B",
		"5",
		1,
		"Round 1: the wrong blocks went: 5, where 4 should.",
	],
	[
		"AA/AA",
		"../AA",
		"2",
		1,
		"Round 1: the wrong blocks went: 2, where 4 should.",
	],
	[
		"AAC/AAB",
		".../AA.",
		"4",
		1,
		"Round 1: the wrong blocks went. The answer is still right on this board.",
	],
	[
		"CD/AA/AA",
		"../CD/..",
		"4",
		1,
		"Round 1: the fall differs. The same blocks remain, in other places. The answer is still right on this board.",
	],
	[
		"AA/BB/BB",
		"AA/../AA",
		"8",
		1,
		"Round 1: a column has gained a letter. Blocks were copied or changed column, or a letter stands for empty.",
	],
	[
		"AB/BA",
		"../BA",
		"2",
		1,
		"Round 1: no square is left, yet the board changes again.",
	],
	[
		EXAMPLE,
		FIRST,
		"11",
		2,
		"Round 2: these 2 squares are still on its last board, yet it counts more than the 6 that went.",
	],
	[
		"AABB",
		"..BB",
		"BA",
		2,
		"Round 2: B is in the order that it returns, but still on its last board.",
	],
	[
		"AABB",
		"..BB",
		"IMPOSSIBLE",
		2,
		"Round 2: B can go, but the play stopped early.",
	],
	[
		"AA/AA",
		"",
		"0",
		1,
		"Round 1: this square was missed, and the play stopped early.",
	],
	[
		EXAMPLE,
		FIRST,
		"threw",
		2,
		"Round 2: it crashed before this round was done.",
	],
	[
		EXAMPLE,
		`${FIRST};${SECOND}`,
		"hung",
		null,
		"Every board matches. Then it timed out.",
	],
	[
		EXAMPLE,
		`${FIRST}; ${SECOND};`,
		"16",
		null,
		"Every board matches, and only the count is wrong: 16, not 14.",
	],
	[
		EXAMPLE,
		`${FIRST};${SECOND}`,
		'"14"',
		null,
		'Every board matches, and only what it returns is wrong: "14", not 14.',
	],
	[EXAMPLE, `${FIRST};${SECOND}`, "", null, "Every board matches."],
	[
		"CD/../AA/AA/..",
		"../../../../CD",
		"4",
		null,
		"Every board matches, and so does the answer.",
	],
	[
		"ABB/CCA",
		"A../CCA;A../..A;.../...",
		"BCA",
		2,
		"Round 2: another pair was taken: C, though A is free too and comes first.",
	],
	[
		"ABB/CCA",
		".BB/CC.",
		"A",
		1,
		"Round 1: another pair was taken: A, which is blocked. B should go.",
	],
	[
		"ABB/CCA",
		"A../CCA",
		"IMPOSSIBLE",
		2,
		"Round 2: A can go, but the play stopped early.",
	],
	[
		"ABB/CCA",
		"A.B/CCA",
		"B",
		1,
		"Round 1: the change to the board is not the removal of one pair.",
	],
	[
		"A*A",
		".*.",
		"A",
		1,
		"Round 1: A was taken, though it is blocked and no pair can go.",
	],
	["A.A", "...", '"A"', null, "Every board matches, and so does the answer."],
];

test("it says what is known, and every step of it can be shown", async ({
	post,
}) => {
	const players = await post(
		CASES.map(([board, versus, answer]) =>
			tag(
				board,
				versus,
				answer,
				`puzzle="${/\*|ABB|A\.A/.test(board) && board !== "AABB/AABB" ? "sacheon" : "friends4"}"`,
			),
		).join(""),
	);
	for (const [at, [board, , , differs, sentence]] of sweep(
		[...CASES.entries()],
		every(3),
	)) {
		const player = players.nth(at);
		await expect(player.locator(".finding"), board).toHaveText(sentence);
		expect(await get(player, "differs"), board).toBe(differs);
		const opening = await get(player, "step");
		await expect(player.locator(".own"), board).toHaveAccessibleName(
			differs ? /cells? differs?: row/ : /^([✓✗] My code: \S+( out)?|My code)$/,
		);
		for (let step = await get(player, "steps"); step >= 0; step--) {
			await set(player, "step", step);
			await nextFrames(player.page(), 1);
		}
		await player.locator(".finding").click();
		expect(await get(player, "step"), board).toBe(opening);
	}
});

test("it opens at the first round that differs, and one keyboard moves both boards", async ({
	post,
	page,
}) => {
	const player = await post(tag("ABB/CCA", "A../CCA;A../..A;.../...", "BCA"));
	const boards = () => player.locator("pre").allTextContents();
	expect([await get(player, "round"), await get(player, "answer")]).toEqual([
		2,
		"BAC",
	]);
	await expect(player.locator(".title b")).toHaveText([
		"✓ Right answer: BAC",
		"✗ My code: BCA",
	]);
	expect(await boards()).toEqual(["A..\n..A", "...\nCC."]);
	await expect(player.locator(".own")).toHaveAccessibleName(
		/4 cells differ: row 0, col 0; row 1, col 0/,
	);
	await player.focus();
	await page.keyboard.press("ArrowLeft");
	await page.keyboard.press("ArrowLeft");
	expect(await boards()).toEqual(["A..\nCCA", "A..\nCCA"]);
	await page.keyboard.press("End");
	expect(await boards()).toEqual(["...\n...", "...\n..."]);
});

test("cells that differ are marked by a shape, on both boards", async ({
	post,
	page,
}) => {
	const player = await post(
		tag(
			"CD/AA/AA",
			"../CD/..",
			"4",
			'theme="light" style="--tile-trace-blocked:#ff00ff"',
		),
	);
	async function marked() {
		await nextFrames(page);
		return player
			.locator("canvas")
			.evaluateAll((all) =>
				all.map((canvas) =>
					new Uint32Array(
						canvas
							.getContext("2d")
							.getImageData(0, 0, canvas.width, canvas.height).data.buffer,
					).includes(0xffff00ff),
				),
			);
	}
	expect(await marked()).toEqual([true, true]);
	await set(player, "step", 0);
	expect(await marked()).toEqual([false, false]);
});

test("the boards stand side by side, and only wide ones are stacked on a phone", async ({
	post,
	page,
}) => {
	const wide = `${"AB".repeat(10)}/${"BA".repeat(10)}`;
	const players = await post(tag(EXAMPLE, FIRST, "6") + tag(wide, "", "4"));
	async function isBeside(player) {
		const [own, right] = await Promise.all(
			[".own canvas", ".stage:not(.own) canvas"].map((each) =>
				player.locator(each).boundingBox(),
			),
		);
		expect([own.width, own.height, own.x + own.y < right.x + right.y]).toEqual([
			right.width,
			right.height,
			true,
		]);
		return own.y === right.y;
	}
	const areBeside = async () =>
		Promise.all((await players.all()).map(isBeside));
	expect(await areBeside()).toEqual([true, true]);
	await page.setViewportSize({ width: 360, height: 700 });
	expect(await areBeside()).toEqual([true, false]);
});

test("a bad versus names its fault, and changes take effect", async ({
	post,
}) => {
	const player = await post(
		tag("AAB/AAB", "..B/..B", "4", 'versus-label="<b>DFS</b>"'),
	);
	await expect(player.locator(".own-title")).toHaveText("✓ <b>DFS</b>: 4");
	const change = (value) =>
		player.evaluate(
			(each, to) =>
				to === null
					? each.removeAttribute("versus")
					: each.setAttribute("versus", to),
			value,
		);
	for (const [versus, error] of [
		["..B/..B;..B", "board 2 is not 2x3"],
		["..B/..B;;..B/..B", "board 2 is not 2x3"],
		["00B/00B", "board 1 has “0”"],
		["..Z/..B", "board 1 has “Z”"],
	]) {
		await change(versus);
		await expect(player.getByRole("alert")).toContainText(error);
		expect(
			await player.evaluate(({ error, differs }) => [error.code, differs]),
		).toEqual(["bad_versus", null]);
	}
	await change("..B/AAB");
	expect(await get(player, "differs")).toBe(1);
	await change(null);
	await expect(player.locator("canvas")).toHaveCount(1);
	await player.press("End");
	expect(await get(player, "rows")).toEqual(["..B", "..B"]);
});

test("in a low frame on a phone, the boards stand side by side and keep their size", async ({
	post,
	page,
}) => {
	await page.setViewportSize({ width: 360, height: 430 });
	const html = tag(
		"ABB/CCA",
		"A../CCA;A../..A;.../...",
		"BCA",
		'style="height:100vh"',
	);
	const player = await post(`<style>body{margin:0}</style>${html}`);
	const [right, own] = await Promise.all(
		(await player.locator("canvas").all()).map((each) => each.boundingBox()),
	);
	expect([own.y, own.height > 130]).toEqual([right.y, true]);
	for (const part of [".finding", ".play", ".caption"])
		await expect(player.locator(part)).toBeInViewport({ ratio: 1 });
});
