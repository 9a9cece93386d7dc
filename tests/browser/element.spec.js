import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
	button,
	drawnBoard,
	expect,
	get,
	picture,
	readColours,
	set,
	test,
} from "../support/browser.js";
import { OFFICIAL } from "../support/official.js";
import { SITE } from "../support/server.js";

const ROWS = ["CCBDE", "AAADE", "AAABF", "CCBBF"];
const tag = (attributes = "") =>
	`<tile-trace puzzle="friends4" board="${ROWS.join("/")}" ${attributes}></tile-trace>`;
const change = (player, attributes) =>
	player.evaluate((each, entries) => {
		for (const [name, value] of entries) each.setAttribute(name, value);
	}, Object.entries(attributes));

async function expectDrawn(player) {
	await set(player, "round", 0);
	const start = await drawnBoard(player, 4, 5);
	await set(player, "round", 1);
	const { colours } = await drawnBoard(player, 4, 5);
	expect(readColours(colours, start.colours, ROWS)).toEqual([
		"...DE",
		"...DE",
		"CCBBF",
		"CCBBF",
	]);
}

test("its properties and its event", async ({ post }) => {
	const player = await post(tag());
	const seen = await player.evaluate((each) => {
		const rounds = [];
		each.addEventListener("roundchange", (event) =>
			rounds.push(event.detail.round),
		);
		for (const round of [1, 1, 99, -5, Number.NaN, 1.7]) each.round = round;
		return [each.answer, each.rounds, each.round, each.rows, rounds];
	});
	expect(seen).toEqual([
		14,
		2,
		1,
		["...DE", "...DE", "CCBBF", "CCBBF"],
		[1, 2, 0, 1],
	]);
	await expectDrawn(player);
});

test("attributes take effect, at first and when changed", async ({ post }) => {
	const player = await post(tag('round="1" theme="dark" lang="ko" speed="3"'));
	expect(await get(player, "round")).toBe(1);
	await expect(player.getByLabel("재생 속도")).toHaveValue("3");
	const dark = await picture(player);
	await change(player, { theme: "light", lang: "en", speed: "2" });
	expect(await picture(player)).not.toBe(dark);
	await expect(player.getByLabel("Speed")).toHaveValue("2");
	await change(player, { puzzle: "sacheon", board: "NRYN/ARYA", round: "2" });
	expect([await get(player, "answer"), await get(player, "rows")]).toEqual([
		"RYAN",
		["N..N", "A..A"],
	]);
	for (const board of ['["NRYN", "ARYA"]', "\n  NRYN\n  ARYA\n", "NRYN ARYA"]) {
		await change(player, { board });
		expect(await get(player, "answer")).toBe("RYAN");
	}
});

test("a bad board shows its error in place, as text, and can be mended", async ({
	post,
}) => {
	const player = await post(
		'<tile-trace puzzle="<b>x</b>" board="AAB/AA"></tile-trace>',
	);
	await expect(player.getByRole("alert")).toContainText(
		"“<b>x</b>” is no puzzle",
	);
	await change(player, { puzzle: "friends4" });
	await expect(player.getByRole("alert")).toContainText("Row 1 has 2 cells");
	expect([
		await get(player, "answer"),
		(await get(player, "error")).message,
	]).toEqual([undefined, expect.stringContaining("Row 1")]);
	await change(player, { board: "aab/aac" });
	await expect(player.getByRole("alert")).toBeHidden();
	await expect(player).toContainText("Lower case was read as upper case.");
});

test("autoplay waits until it is in sight, and loop starts again", async ({
	page,
	post,
}) => {
	const player = await post(
		`<div style="height:3000px"></div>${tag('autoplay loop speed="20"')}`,
	);
	await player.evaluate((each) => {
		window.rounds = [];
		each.addEventListener("roundchange", () => window.rounds.push(each.round));
	});
	await picture(player);
	expect(await get(player, "playing")).toBe(false);
	await page.evaluate(() => scrollTo(0, 4000));
	await expect
		.poll(() => page.evaluate(() => window.rounds.slice(0, 4)))
		.toEqual([1, 2, 0, 1]);
	await page.evaluate(() => scrollTo(0, 0));
	await expect.poll(() => get(player, "playing")).toBe(false);
});

test("thirty players, with the script loaded twice, keep apart", async ({
	post,
	site,
}) => {
	const boards = Array.from({ length: 30 }, (_, index) => OFFICIAL[index % 6]);
	const players = await post(
		`${boards.map(({ board }) => `<tile-trace board="${board}"></tile-trace>`).join("")}<script src="${site.url}tile-trace.js"></script>`,
	);
	await players.nth(7).press("End");
	expect(
		await players.evaluateAll((all) =>
			all.map((each) => [each.answer, each.round]),
		),
	).toEqual(boards.map(({ answer }, index) => [answer, index === 7 ? 2 : 0]));
	await expectDrawn(players.nth(24));
});

test("hostile page CSS changes nothing inside it", async ({ page, post }) => {
	const player = await post(tag('style="width:600px"'));
	const before = await player.screenshot();
	await page.addStyleTag({
		content: `* { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 9px !important; text-transform: uppercase;
      text-align: right; white-space: pre; box-sizing: content-box } canvas, button, p, div, select { display: none !important }`,
	});
	expect((await player.screenshot()).equals(before)).toBe(true);
});

test("colours are CSS variables, which can change at any time", async ({
	page,
	post,
}) => {
	const player = await post(tag('style="--tile-trace-tile-1: #123456"'));
	expect((await drawnBoard(player, 4, 5)).colours[1][0]).toBe("#123456");
	await page.addStyleTag({
		content: "body { --tile-trace-background: #010203 }",
	});
	const corner = () =>
		player
			.locator("canvas")
			.evaluate((canvas) =>
				canvas.getContext("2d").getImageData(0, 0, 1, 1).data.join(),
			);
	await expect.poll(corner).toBe("1,2,3,255");
});

test("it works when hidden at first, moved, or removed while playing", async ({
	page,
	post,
}) => {
	const player = await post(
		`<details><summary>more</summary>${tag('speed="0.2"')}</details><aside style="width:340px"></aside>`,
	);
	await page.getByText("more").click();
	await expectDrawn(player);
	await player.evaluate((each) => document.querySelector("aside").append(each));
	expect(await get(player, "round")).toBe(1);
	await expectDrawn(player);
	const stillPlays = await player.evaluate((each) => {
		each.play();
		each.remove();
		return each.playing;
	});
	expect(stillPlays).toBe(false);
});

test("a round that is set before the script has run is kept", async ({
	post,
}) => {
	const player = await post(
		`${tag()}<script>document.querySelector("tile-trace").round = 1</script>`,
	);
	expect(await get(player, "rows")).toEqual([
		"...DE",
		"...DE",
		"CCBBF",
		"CCBBF",
	]);
});

test("it works under a strict policy, on a page in another encoding", async ({
	post,
	site,
}) => {
	const policy = `default-src 'none'; script-src ${new URL(site.url).origin} 'wasm-unsafe-eval'`;
	const head = `<meta charset="euc-kr"><meta http-equiv="Content-Security-Policy" content="${policy}"><script src="${site.url}tile-trace.js"></script>`;
	const player = await post(tag('lang="ko"'), head);
	await expect(button(player, "재생")).toBeVisible();
	await expectDrawn(player);
});

test("it works from file://", async ({ page }, { outputDir }) => {
	mkdirSync(outputDir, { recursive: true });
	copyFileSync(join(SITE, "tile-trace.js"), join(outputDir, "tile-trace.js"));
	writeFileSync(
		join(outputDir, "post.html"),
		`<!doctype html><script src="tile-trace.js" defer></script>${tag()}`,
	);
	await page.goto(pathToFileURL(join(outputDir, "post.html")).href);
	await get(page.locator("tile-trace"), "ready");
	await expectDrawn(page.locator("tile-trace"));
});

test("of the moves that are asked for before it is ready, none is lost and the last wins", async ({
	post,
	page,
}) => {
	await post("");
	const outcome = (code) =>
		page.evaluate(async (moves) => {
			const player = document.createElement("tile-trace");
			player.setAttribute("board", "CCBDE/AAADE/AAABF/CCBBF");
			document.body.replaceChildren(player);
			new Function("player", moves)(player);
			await player.ready;
			return [player.playing, player.step];
		}, code);
	expect(await outcome("player.play(); player.pause()")).toEqual([false, 0]);
	// Round 1 ends at step 3, and playing starts on the next.
	expect(await outcome("player.round = 1; player.play()")).toEqual([true, 4]);
	expect(await outcome("player.play(); player.round = 1")).toEqual([false, 3]);
});

test("a pause before it is ready cancels autoplay", async ({ post, page }) => {
	await post("");
	const states = await page.evaluate(() => {
		const paused = document.createElement("tile-trace");
		paused.toggleAttribute("autoplay", true);
		paused.setAttribute("board", "CCBDE/AAADE/AAABF/CCBBF");
		const leftAlone = paused.cloneNode();
		document.body.replaceChildren(paused, leftAlone);
		document.body.style = "display: grid; grid-template-columns: 1fr 1fr";
		paused.pause();

		// Both come into sight in one frame. So by the time that one has rested and
		// moved, the other would be playing too. They are read inside the listener,
		// before any timer can move them on.
		const stateOf = ({ playing, step }) => ({ playing, step });
		return new Promise((resolve) => {
			leftAlone.addEventListener("stepchange", () =>
				resolve({ paused: stateOf(paused), leftAlone: stateOf(leftAlone) }),
			);
		});
	});
	expect(states).toEqual({
		paused: { playing: false, step: 0 },
		leftAlone: { playing: true, step: 1 },
	});
});

test.describe("show()", () => {
	/** A player, and in its page a `presentation` of a comparison to start from. */
	async function openPlayer(post) {
		const player = await post(
			'<tile-trace board="ABB/CCA" lang="en"></tile-trace>',
		);
		await player.evaluate(({ result }) => {
			const rounds = [
				["A..", "CCA"],
				["A..", "..A"],
				["...", "..."],
			];
			const versus = { rounds, answer: "BCA" };
			window.presentation = { result, language: "en", versus };
		});
		return player;
	}

	test("opens a new subject at once, with one move", async ({ post }) => {
		const player = await openPlayer(post);
		const seen = await player.evaluate((each) => {
			const steps = [];
			each.addEventListener("stepchange", () => steps.push(each.step));
			each.show(window.presentation);
			const title = each.shadowRoot.querySelector(".own-title").textContent;
			return { steps, title, differs: each.differs };
		});
		expect(seen).toEqual({ steps: [4], title: "✗ My code: BCA", differs: 2 });
	});

	test("keeps the position and the playing while the subject is the same", async ({
		post,
	}) => {
		const player = await openPlayer(post);
		const seen = await player.evaluate((each) => {
			const { presentation } = window;
			const { versus } = presentation;
			const text = (part) => each.shadowRoot.querySelector(part).textContent;
			each.show(presentation);
			each.step = 0;
			each.play();
			each.show({
				...presentation,
				language: "ko",
				theme: "dark",
				controls: "none",
				versus: { ...versus, label: "DFS" },
				notes: { captions: '{"1": "Look"}' },
			});
			const same = [
				each.step,
				each.playing,
				text(".own-title"),
				text(".caption"),
			];
			each.show({ ...presentation, versus: { ...versus, answer: "CBA" } });
			return { same, other: [each.step, each.playing] };
		});
		expect(seen).toEqual({
			same: [1, true, "✗ DFS: BCA", "Look"],
			other: [4, false],
		});
	});

	test("keeps a game through a change of language", async ({ page, post }) => {
		const player = await openPlayer(post);
		const showGame = (language) =>
			player.evaluate(
				(each, to) =>
					each.show({ ...window.presentation, isGame: true, language: to }),
				language,
			);
		await showGame("ko");
		await player.focus();
		await page.keyboard.press("b");
		await showGame("en");
		await expect(player.locator(".caption")).toContainText("Right. Round 2");
		await expect(player.locator("canvas button")).toHaveText([
			"A, row 0, col 0",
			"A, row 1, col 2",
			"C, row 1, col 0",
			"C, row 1, col 1",
		]);
	});
});

test("a new board is there at once, and reading a property fires no event", async ({
	post,
}) => {
	const player = await post('<tile-trace board="AA/AA" step="1"></tile-trace>');
	const seen = await player.evaluate((each) => {
		each.step = 3;
		each.setAttribute("puzzle", "sacheon");
		each.setAttribute("board", "NRYN/ARYA");
		let events = 0;
		for (const type of ["stepchange", "roundchange"])
			each.addEventListener(type, () => events++);
		return [
			each.answer,
			each.error,
			each.step,
			each.round,
			each.steps,
			each.rounds,
			each.rows,
			events,
		];
	});
	expect(seen).toEqual(["RYAN", undefined, 1, 0, 8, 4, ["NRYN", "ARYA"], 0]);
});

test("when a listener changes the board, the last events tell the new position", async ({
	post,
}) => {
	const player = await post(tag('round="1"'));
	const events = await player.evaluate((each) => {
		const seen = [];
		for (const type of ["stepchange", "roundchange"])
			each.addEventListener(type, ({ detail }) =>
				seen.push([type, detail.round, detail.step]),
			);
		each.removeAttribute("round");
		each.addEventListener(
			"stepchange",
			() => each.setAttribute("board", "NRYN/ARYA"),
			{ once: true },
		);
		each.step = 6;
		return seen;
	});
	expect(events).toEqual([
		["stepchange", 2, 6],
		["stepchange", 0, 0],
		["roundchange", 0, 0],
	]);
});
