// "Your move": the reader plays a board, on the page and in a post.

import STORED from "../fixtures/stored/lessons.json" with { type: "json" };
import {
	button,
	choose,
	drag,
	drawnBoard,
	enter,
	expect,
	get,
	PHONE,
	showExample,
	snippet,
	test,
} from "../support/browser.js";
import { sweep } from "../support/sweep.js";

const caption = (player) => player.locator(".caption");

/**
 * Each way makes the moves that the solver gives: `cells` for Friends4, a pair,
 * or neither.
 */
const HANDS = {
	touch: {
		press: (target) => target.tap(),
		async move(player, { rows }, { tile, removed }) {
			const { canvas, at } = await drawnBoard(
				player,
				rows.length,
				rows[0].length,
			);
			for (const cell of tile ? removed.slice(1) : removed)
				await canvas.tap(at(...cell));
			if (!tile) await player.locator(".confirm").tap();
		},
	},
	keyboard: {
		press: (target) => target.press("Enter"),
		async move(player, { rows, puzzle }, { tile, removed }) {
			const press = async (key, times = 1) => {
				for (let time = 0; time < times; time++)
					await player.page().keyboard.press(key);
			};
			// An Enter that says "no move" is ignored straight after another move, as
			// the second of two. So is a click, and Playwright can wait for that.
			if (removed.length === 0)
				await player.locator(".confirm").click({ trial: true });
			if (puzzle === "sacheon")
				return tile
					? press(tile.toLowerCase())
					: player.locator(".confirm").press("Enter");
			for (const [row, col] of removed) {
				await press("ArrowUp", rows.length);
				await press("ArrowLeft", rows[0].length);
				await press("ArrowDown", row);
				await press("ArrowRight", col);
				await press("Space");
			}
			await press("Enter");
		},
	},
};

for (const [name, { press, move }] of sweep(
	Object.entries(HANDS),
	([name]) => name === "keyboard",
)) {
	test.describe(name, () => {
		if (name === "touch") test.use(PHONE);

		test("both courses are finished, are remembered, and leave the draft alone", async ({
			app,
		}) => {
			const player = app.locator("#player");
			for (const [draft, count] of [
				["XXY\nXXY // mine", 5],
				["X.X // mine", 6],
			]) {
				await app.fill("#board", draft);
				await choose(app, "play");
				const stored = await app.evaluate(
					() => localStorage["tiletrace.v1.draft"],
				);
				await press(button(app, "Board 1"));
				for (let lesson = 1; lesson <= count; lesson++) {
					await expect(button(app, `Board ${lesson}`)).toHaveAttribute(
						"aria-current",
						"true",
					);
					await expect(app.locator("#answer")).toHaveText("?");
					const result = await get(player, "result");
					for (const round of result.rounds) await move(player, result, round);
					if (/[A-Z]/.test(result.finalRows.join("")))
						await move(player, result, { removed: [] });
					await expect(caption(player)).toContainText("Solved with no mistake");
					await expect(app.locator("#answer")).toHaveText(
						String(result.answer),
					);
					await expect(app.locator("#ending p")).toContainText(", ");
					await press(button(app, "Play that mistake"));
					await expect(player.locator(".own-title")).toContainText("✗");
					await press(button(app, "Next board"));
				}
				await app.reload();
				await expect(app.locator("#course")).toContainText("Course finished");
				expect(
					await app.evaluate(() => localStorage["tiletrace.v1.draft"]),
				).toBe(stored);
				await press(button(app, "Go back to it"));
				await expect(app.locator("#board")).toHaveValue(draft);
			}
			const { version, done } = JSON.parse(
				await app.evaluate(() => localStorage["tiletrace.v1.lessons"]),
			);
			expect([version, done.length]).toEqual([1, 11]);
		});
	});
}

test("stored progress opens, and another tab adds to it", async ({
	app,
	context,
}) => {
	await app.evaluate(
		(records) => Object.assign(localStorage, records) && null,
		STORED,
	);
	await choose(app, "play");
	await expect(app.locator("#course .done")).toHaveAccessibleName(
		"Board 2, solved",
	);
	const other = await context.newPage();
	await other.goto(app.url().split("#")[0]);
	await showExample(other, 2);
	await choose(other, "play");
	await button(other, "Board 1").click();
	await other.keyboard.press("a");
	await showExample(app, 2);
	await expect(app.locator("#course .done")).toHaveCount(2);
});

test("nothing gives the answer away until the end, and a reload keeps the round", async ({
	app,
}) => {
	const player = app.locator("#player");
	await app.fill(
		"#board",
		'solution(4, 4, [".ZI.", "M.**", "MZU.", ".IU."])\nsolution(1, 2, ["QQ"])',
	);
	await choose(app, "play");
	await expect(caption(player)).toHaveText(
		"Round 1: choose the pair that goes.",
	);
	const everything = async () =>
		(await app.locator("body").ariaSnapshot()) +
		(await player.evaluate((each) => each.shadowRoot.innerHTML));
	expect(await everything()).not.toMatch(/MUZI|Round [2-4]/);

	await player.focus();
	for (const [key, text, round] of [
		["i", "I is blocked by Z and a wall. Choose again.", 0],
		["u", /U can go, but so can an earlier letter/, 0],
		["End", /U can go/, 0],
		["m", /^Right. Round 2/, 1],
	]) {
		await app.keyboard.press(key);
		await expect(caption(player)).toHaveText(text);
		await expect.poll(() => get(player, "round")).toBe(round);
	}
	await app.reload();
	await expect(caption(player)).toHaveText(
		"Round 2: choose the pair that goes.",
	);
	await button(player, "Hint").click();
	await expect(caption(player)).toContainText("U can go");
	await button(player, "Back").click();
	await expect(player.locator(".score")).toHaveText("Order: none yet");
	expect(await everything()).not.toContain("MUZI");

	await button(player, "Show answer").click();
	await expect(app.locator("#answer")).toHaveText("MUZI");
	await expect(caption(player)).not.toContainText("Solved");
	await button(player, "Play again").click();
	await expect(app.locator("#answer")).toHaveText("?");
	await button(player, "Show answer").click();
	await button(app, "See the code").click();
	await expect(player.locator(".listing")).toBeVisible();
});

test("a game lasts through other views, an edit with its Undo, and a reload", async ({
	app,
}) => {
	const player = app.locator("#player");
	await app.fill("#board", ".ZI./M.**/MZU./.IU.");
	await choose(app, "play");
	await expect(caption(player)).toContainText("Round 1");
	await player.focus();
	await app.keyboard.type("iim");
	const detours = [
		() => enter(app, "check").then(() => app.reload()),
		() =>
			snippet(app, "Link").then(() =>
				expect(caption(player)).toContainText("Round 1"),
			),
		async () => {
			await choose(app, "code");
			await expect(player.locator(".listing")).toBeVisible();
			await choose(app, "play");
		},
		async () => {
			await button(app, "Board 2").click();
			await app.reload();
			await button(app, "Go back to it").click();
		},
		() =>
			app
				.click("#edit")
				.then(() => expect(app.locator("#answer")).toHaveText("?")),
		() =>
			app.fill("#board", "A.A").then(() => app.press("#board", "Control+z")),
		() => app.reload(),
	];
	for (const detour of detours) {
		await detour();
		await enter(app, "watch");
		await expect(caption(player)).toHaveText(
			"Round 2: choose the pair that goes.",
		);
	}
	await player.focus();
	await app.keyboard.type("uzi");
	await app.reload();
	await expect(caption(player)).toContainText(
		"Solved, with 1 mistake and 0 hints.",
	);
});

test("Back returns from a course, and the other puzzle opens its own", async ({
	app,
}) => {
	const player = app.locator("#player");
	await app.fill("#board", "XXY\nXXY // mine");
	await choose(app, "play");
	await button(app, "Board 2").click();
	await choose(app, "sacheon");
	await expect(button(app, "Board 1")).toHaveAttribute("aria-current", "true");
	await button(player, "Show answer").click();
	await button(app, "Play that mistake").click();
	await expect(player).toBeFocused();
	await expect.poll(() => get(player, "playing")).toBe(true);
	await app.reload();
	await button(app, "See the code").click();
	await expect(player.locator(".listing")).toBeVisible();
	await expect(button(app, "Board 1")).toHaveAttribute("aria-current", "true");
	await app.goBack();
	await expect(app.locator("#board")).toHaveValue("XXY\nXXY // mine");
});

test("a double click presses one button", async ({ app }) => {
	const player = app.locator("#player");
	await app.fill("#board", "XXY\nXXY");
	await choose(app, "play");
	await expect(caption(player)).toContainText("Round 1");
	const { canvas, at } = await drawnBoard(player, 2, 3);
	for (const cell of [0, 1, 2, 3]) await canvas.click(at(cell >> 1, cell % 2));
	await button(player, "Confirm").dblclick();
	await expect(caption(player)).toContainText("Right. Round 2");
	await button(player, "Show answer").dblclick();
	await expect(app.locator("#answer")).toHaveText("4");
	// The next game's main button comes up where this one is.
	await button(app, "Next board").dblclick({ delay: 50 });
	await expect(button(app, "Board 1")).toHaveAttribute("aria-current", "true");
	await expect(caption(player)).toHaveText(
		"Round 1: choose the blocks that go.",
	);
});

test.describe("in a post, on a phone", () => {
	test.use(PHONE);
	const TAG =
		'<tile-trace mode="play" board="CCBDE/AAADE/AAABF/CCBBF" autoplay captions=\'{"0":"14"}\'></tile-trace>';

	test("a sideways drag chooses blocks, an upward one scrolls, and two players keep apart", async ({
		post,
		page,
	}) => {
		const players = await post(
			`<meta name="viewport" content="width=device-width">${TAG}${TAG}<p style="height:2000px">`,
		);
		const [first, second] = [players.first(), players.last()];
		await page.evaluate(() =>
			addEventListener("solved", ({ detail }) =>
				Object.assign(window, { detail }),
			),
		);
		const { canvas, at } = await drawnBoard(first, 4, 5);
		const through = (...cells) =>
			drag(
				canvas,
				cells.map((cell) => at(...cell).position),
			);
		const chosen = (player) => player.locator("canvas [aria-pressed=true]");

		await through([1, 0], [1, 2], [2, 2], [2, 1]);
		await expect(chosen(first)).toHaveCount(5);
		await button(first, "Confirm").tap();
		await expect(caption(first)).toHaveText(
			"The square at row 1, col 0 goes in this round.",
		);
		// A screen reader presses the tile's own button.
		await first
			.locator("canvas button", { hasText: "A, row 2, col 0" })
			.dispatchEvent("click");
		await button(first, "Confirm").tap();
		await expect.poll(() => get(first, "round")).toBe(1);
		await through([2, 0], [2, 3], [3, 3], [3, 0]);
		await canvas.tap(at(3, 4));
		await button(first, "Hint").tap();
		await expect(caption(first)).toHaveText(
			"The block at row 3, col 4 is in no square.",
		);
		await through([2, 3], [2, 3.6]);
		await expect(chosen(second)).toHaveCount(0);
		await expect(caption(second)).toHaveText(
			"Round 1: choose the blocks that go.",
		);

		await button(first, "Back").tap();
		await through([3, 1], [2, 1], [1, 1], [0, 1]);
		await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
		await expect(chosen(first)).toHaveCount(0);

		await second.evaluate((each) => each.setAttribute("board", "AB/BA"));
		await second.evaluate((each) => each.setAttribute("puzzle", "sacheon"));
		expect(await page.evaluate(() => window.detail)).toBeUndefined();
		await button(second, "No move").dispatchEvent("click");
		expect(await page.evaluate(() => window.detail)).toEqual({
			answer: "IMPOSSIBLE",
			mistakes: 0,
			hints: 0,
		});
	});
});

test("Post offers the game as a snippet, an iframe and a link, each from its start and with no answer", async ({
	app,
	post,
}) => {
	await showExample(app, 3);
	await choose(app, "play");
	await expect(caption(app.locator("#player"))).toContainText("Round 1");
	await app.locator("#player").focus();
	await app.keyboard.press("r");
	await enter(app, "share");
	const [html, link] = [
		await snippet(app, "tistory"),
		await snippet(app, "Link"),
	];
	await choose(app, "player");
	const iframe = await snippet(app, "Iframe");
	expect(html.replace(/<script.*/s, "")).not.toContain("RYAN");
	await app.getByLabel("Let the reader solve it").uncheck();
	expect(await snippet(app, "Link")).toMatch(/#v3-\w+-\w+-\d+-\w{7}$/);

	for (const open of [
		() => post(html, '<meta charset="utf-8">'),
		() =>
			post(iframe, "").then(() =>
				app.frameLocator("iframe").locator("tile-trace"),
			),
		() => app.goto(link).then(() => app.locator("#player")),
	]) {
		const player = await open();
		await expect(caption(player)).toHaveText(
			"Round 1: choose the pair that goes.",
		);
		await player.focus();
		await app.keyboard.type("ryan");
		await expect(caption(player)).toContainText(
			/Solved with no mistake.*RYAN/s,
		);
	}
});
