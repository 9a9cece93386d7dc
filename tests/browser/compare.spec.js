// The three sources of a comparison on the page, and the place to work on the
// code.

import axe from "axe-core";
import { FRIENDS4_CPP } from "../solutions/compiled.js";
import { edited, FRIENDS4, SAMPLES } from "../solutions/programs.js";
import {
	button,
	choose,
	clipboard,
	drawnBoard,
	enter,
	expect,
	expectCode,
	get,
	PHONE,
	snippet,
	test,
	useExtra,
	useTool,
	withoutCode,
} from "../support/browser.js";
import { every, sweep } from "../support/sweep.js";

const STOPS = SAMPLES["friends4-scan-stops.py"].source;
const SPLICE = SAMPLES["sacheon-splice.js"].source;
const ONE_ROUND = edited(FRIENDS4, [
	"    for (let c = 0; c < n; c++) {",
	"    for (let c = 0; c < 0; c++) {",
]);

async function write(app, source) {
	await enter(app, "check");
	await app.locator("#check").waitFor({ state: "attached" });
	if (await app.isHidden("#check")) await choose(app, "work");
	if (await app.isVisible("#with-code")) await app.click("#with-code");
	await app.fill("#check-source", source);
}

async function run(app, source, name = "Find a counterexample") {
	await write(app, source);
	await button(app, name).click();
	await expect(app.locator("#check-verdict")).not.toBeEmpty({
		timeout: 100_000,
	});
}
const finding = (app) => app.locator("#player .finding");
const focus = (app) => app.locator("#check-focus");
const ownBoard = (app) => app.locator("#player .own-text");

for (const [device, use] of sweep(
	Object.entries({ phone: PHONE, laptop: {} }),
	every(2),
)) {
	test.describe(device, () => {
		test.use(use);
		const press = (target) => (use.hasTouch ? target.tap() : target.click());

		test("a scan that stops is shown its missed square, and a fix its tick", async ({
			app,
		}) => {
			await run(app, STOPS);
			await expect(focus(app)).toContainText("Round 2 has a square");
			await expect(app.locator("#player .caption")).toContainText(
				"It returns 10",
			);
			await expect(app.locator("#earlier li")).toContainText("10 ✗");
			await app.evaluate(axe.source);
			expect(
				await app.evaluate(async () =>
					(await window.axe.run()).violations.map(({ id }) => id),
				),
			).toEqual([]);
			expect(
				await app.evaluate(
					() => document.documentElement.scrollWidth <= innerWidth,
				),
			).toBe(true);

			await expect(app).toHaveURL(/#v3-f4x4-\w+-\d+-[cm]r/);
			await app.reload();
			await expect(focus(app)).toContainText("Round 2 has a square");
			await run(app, STOPS.replace("break", "continue"));
			await expect(app.locator("#earlier li")).toContainText("10 → 14 ✓");
			await expect(app.locator("#check-verdict")).toContainText(
				"No difference",
			);
			await expect(focus(app)).toBeHidden();
		});

		test("the student's lines are steps of the one slider, with the line lit, and stay out of a post", async ({
			app,
		}) => {
			await run(app, SPLICE);
			await expect(focus(app)).toContainText(
				"Round 2 took C, though B is free and comes first.",
			);
			const caption = app.locator("#player .caption");
			async function goToFocus() {
				await press(focus(app).getByRole("button"));
				if (use.isMobile) await choose(app, "result");
			}
			for (let time = 0; time < 2; time++) {
				await goToFocus();
				await expect(ownBoard(app)).toHaveText("..BB..");
				await app.locator("#player").press("[");
				await expect(ownBoard(app)).toHaveText("..BB.C");
				await expect(caption).toContainText("becomes '.'");
				await expect(
					app.locator(
						use.isMobile ? "#player .listing [aria-current]" : ".cm-line.lit",
					),
				).toContainText("const remove");
				await useExtra(app.locator("#player"), "Next round");
				await expect(app.locator("#player .title > span")).toHaveText([
					"Order: AB",
					"Order: AC",
				]);
			}
			await press(button(app, "See it played"));
			await expect(app.locator("#player .own-title")).toHaveText(
				"✗ Not going back to A: ACB",
			);
			await expect(caption).toContainText("Right play · Round 2");
			await press(button(app, "Show my code's play again"));
			await goToFocus();
			await write(app, `// moved\n${SPLICE}`);
			await expect(app.locator(".cm-line.lit")).toHaveCount(0);
			await expect(caption).toHaveText("The shaded lines changed 2 cells");
			await enter(app, "share");
			await expect(app.locator("#player .listing")).toHaveCount(0);
		});

		test("a mistake is played on the present board, or else on its trap", async ({
			app,
		}) => {
			await useTool(app, "Compare with a mistake");
			await press(button(app, "Only one round"));
			await expect(finding(app)).toContainText(
				"Round 2: these 2 squares were missed",
			);
			await withoutCode(app, "mistake");
			await press(button(app, "The top row is not erased"));
			await expect(finding(app)).toBeHidden();
			await expect(app.locator("#compare-status")).toContainText(
				"makes no difference on this board",
			);
			const item = app.locator("#mistakes li:has(#compare-status)");
			await press(button(item, "See it played"));
			await expect(app.locator("#player .own-title")).toHaveText(
				"✗ The top row is not erased: 12",
			);
			await expect(app.locator("#mistakes [aria-pressed=true]")).toHaveText(
				"The top row is not erased",
			);
			await enter(app, "watch");
			await useTool(app, "Undo");
			await expect(finding(app)).toBeHidden();
			await app.goBack();
			await expect(app.locator("#player .own-title")).toContainText("top row");
			await press(button(app, "Show only the right board"));
			await expect(app).toHaveURL(/#v3-\w+-\w+-\d+-\w{7}$/);
		});
	});
}

test("a link, the element and the iframe hold the comparison and its step, and no code", async ({
	app,
	context,
	post,
}) => {
	await run(app, SPLICE);
	await enter(app, "share");
	await button(app, "Show only the boards").click();
	await button(app.locator("#player"), "Step back").click();
	const [link, element, iframe] = [
		await snippet(app, "Link"),
		await snippet(app, "tistory"),
		await snippet(app, "Iframe"),
	];
	expect(link).toMatch(/#v3-s1x6-AABBCC-3-cree4r4eer2ee2aACB-\w{7}$/);
	const other = await context.newPage();
	await other.goto(link);
	await post(element + iframe, "");
	for (const player of [
		other.locator("#player"),
		app.locator("tile-trace"),
		app.frameLocator("iframe").locator("tile-trace"),
	]) {
		await expect(player.locator(".own-title")).toHaveText("✗ My code: ACB");
		expect([await get(player, "step"), await get(player, "differs")]).toEqual([
			3, 2,
		]);
	}
	await other.goto(link.replace(/#.*/, "#v1-s2x2-ABBA-1-10vvwvb"));
	await other.goBack();
	await expect(finding(other)).toContainText("another pair");
});

test("a run on this board needs no search, and a board that fails there outlasts a search that passes", async ({
	app,
}) => {
	const source = edited(FRIENDS4, [
		"let total = 0;",
		'let total = +(board[0] === "QQZ");',
	]);
	await run(app, source, "Run on this board");
	await expect(app.locator("#check-verdict")).toHaveText(
		"Right on this board: 14.",
	);
	await expect(app.locator("#player canvas:visible")).toHaveCount(1);
	await app.fill("#board", "QQZ/QQY");
	await run(app, source, "Run on this board");
	await expect(app.locator("#player .own-title")).toHaveText("✗ My code: 5");
	await expect(focus(app)).toContainText("only the answer is wrong");
	await app.fill("#board", "AA/AA");
	await run(app, source);
	await expect(app.locator("#check-verdict")).toContainText(
		"Wrong on this board",
	);
	await expect(app.locator("#earlier li")).toContainText("5 → 5 ✗");
});

test("earlier counterexamples are shared by tabs, and can be forgotten", async ({
	app,
	context,
	site,
}) => {
	const other = await context.newPage();
	await other.goto(site.url);
	await run(other, edited(FRIENDS4, ["return total", "return total + 1"]));
	await run(app, ONE_ROUND);
	for (const tab of [app, other])
		await expect(tab.locator("#earlier li")).toHaveCount(2);
	await app
		.locator("#earlier")
		.getByRole("button", { name: /^Forget/ })
		.first()
		.click();
	await expect(other.locator("#earlier li")).toHaveCount(1);
});

test("an endless loop shows how it began, and a crash its line", {
	tag: "@full",
}, async ({ app }) => {
	await run(
		app,
		edited(FRIENDS4, ["if (block === EMPTY) continue;", ""]),
		"Find a counterexample",
	);
	await expect(focus(app)).toContainText(
		"The loop on line 5 repeats without end.",
	);
	const player = app.locator("#player");
	expect(await get(player, "step")).toBeLessThan(100);
	await player.press("End");
	await expect(app.locator("#player .caption")).toContainText(
		"The walk ends after",
	);
	await app
		.locator("#earlier")
		.getByRole("button", { name: /^Forget/ })
		.click();
	for (const source of [
		"function solution(m, n, board) {\n  return board[m].length;\n}",
		"def solution(m, n, board):\n  return (1 +]\n",
	]) {
		await run(app, source);
		await expect(app.locator(".cm-lintRange-error")).not.toHaveCount(0);
		await expect(
			app.locator(".cm-line:has(.cm-lintRange-error)"),
		).toContainText("return");
		await app.fill("#check-source", `${source} `);
		await expect(app.locator(".cm-lintRange-error")).toHaveCount(0);
	}
});

test("where no board can be followed, it says so and offers printed rounds", async ({
	app,
}) => {
	await run(app, "function solution(m, n, board) { return 0; }");
	await expect(app.locator("#check-rounds")).toContainText(
		"No variable was sure",
	);
	await button(app, "Compare printed rounds").click();
	await button(app, "Copy: Lines that print a board").click();
	expect(await clipboard(app)).toContain("System.out.println");
	await app.fill("#prints-text", "hello");
	await expect(app.locator("#prints-status")).toContainText("No later state");
	await app.fill("#prints-text", "AA\nAA\n\n..\nAA\n");
	await app.reload();
	await button(app, "Compare with the right play").click();
	await expect(finding(app)).toContainText("the wrong blocks went");

	await run(
		app,
		'function solution(m, n, board) { console.log(board.join("\\n") + "\\n\\nA.\\nA."); return 0; }',
	);
	await expect(ownBoard(app)).toHaveText("A.\nA.");
});

test("a mistake's name and its routes go into a link and a snippet", async ({
	app,
	context,
}) => {
	await app.fill("#board", ".../A*A");
	await withoutCode(app, "mistake");
	await button(app, "Two bends").click();
	const element = await snippet(app, "tistory");
	expect(element).toContain('versus-routes="1,0 0,0 0,2 1,2"');
	expect(element).toContain('versus-label="Two bends"');
	const other = await context.newPage();
	await other.goto(await snippet(app, "Link"));
	await expect(other.locator("#player .own-title")).toHaveText(
		"✗ Two bends: A",
	);
	// The route runs along the top row, which the rules' own straight one does
	// not touch.
	const { colours } = await drawnBoard(
		other.locator("#player .own"),
		2,
		3,
		0.5,
	);
	expect(colours[0][1]).not.toBe(
		(await drawnBoard(other.locator("#player .side").first(), 2, 3, 0.5))
			.colours[0][1],
	);
});

test("right programs get no cross on the board, and no value that is returned puts code in the link", async ({
	app,
}) => {
	for (const name of [
		"friends4-right-mask.js",
		"friends4-right-hrtime.js",
		"sacheon-right-leaves-last-pair.js",
	]) {
		await app.fill(
			"#board",
			name.startsWith("sacheon") ? "DBA/C*A/CDB" : "CCBDE/AAADE/AAABF/CCBBF",
		);
		await run(app, SAMPLES[name].source, "Run on this board");
		await expect(app.locator("#check-verdict"), name).toHaveAttribute(
			"data-verdict",
			"pass",
		);
		await expect(
			app.locator("#player .own-title", { hasText: "✗" }),
			name,
		).toHaveCount(0);
	}
	await run(
		app,
		`${FRIENDS4}\nprocess.on("exit", () => {});`.replace(
			"let total = 0",
			"let total = process.memoryUsage()",
		),
	);
	await expect(app.locator("#check-verdict")).toHaveAttribute(
		"data-verdict",
		"unjudged",
	);
	for (const value of [
		"solution",
		"String(solution)",
		"[{ secret: String(solution) }]",
	]) {
		await app.fill("#board", "AAB/AAB");
		await run(
			app,
			edited(FRIENDS4, [
				"return total",
				`return m == 2 && n == 3 ? ${value} : total`,
			]),
			"Run on this board",
		);
		await expect(app.locator("#player .own-title")).toHaveText("✗ My code: …");
		await expect(app).toHaveURL(/au8230u-/);
	}
});

test("a verdict holds for one code and one board, also after a reload", async ({
	app,
}) => {
	const verdict = app.locator("#check-verdict");
	await write(app, SPLICE);
	await app.click("#check-run");
	await expect(verdict).toHaveAttribute("data-verdict", "counterexample");
	await app.reload();
	await expect(verdict).toHaveAttribute("data-verdict", "counterexample");
	await expect(app.locator("#player .caption")).toHaveText(
		"The shaded lines changed 2 cells",
	);
	await run(app, FRIENDS4);
	for (const hasReloaded of [false, true]) {
		await expect(verdict).toHaveAttribute("data-verdict", "pass");
		await app.fill("#check-source", ONE_ROUND);
		if (hasReloaded) await app.reload();
		await expect(verdict).toHaveText(
			"The code has changed since its last check.",
		);
		await expect(verdict).not.toHaveAttribute("data-verdict");
		await button(app, "Undo in the code").click();
	}
	await app.fill("#board", "AA/AA");
	await run(app, FRIENDS4, "Run on this board");
	await expect(verdict).toHaveAttribute("data-verdict", "pass");
	await app.fill("#check-source", ONE_ROUND);
	await expect(app.locator("#player .own-title")).toHaveCount(0);
	await button(app, "Undo in the code").click();
	await expect(verdict).toHaveAttribute("data-verdict", "pass");
	await app.fill("#board", "AAA/AAA");
	await expect(verdict).not.toHaveAttribute("data-verdict");
});

test("a run on a board of the other puzzle accuses no one", async ({ app }) => {
	await app.fill("#board", "A.*/BBA");
	await run(app, FRIENDS4, "Run on this board");
	await expect(app.locator("#check-verdict")).toContainText(
		/Not judged.*read as Sacheon.*solve Friends4/,
	);
	await expect(finding(app)).toBeHidden();
	await expect(app.locator("#earlier li")).toHaveCount(0);
});

test("each trap, and each cause that is guessed, opens its mistake", async ({
	app,
}) => {
	await withoutCode(app, "answer");
	await app.getByLabel("What it returned").fill("16");
	await button(app, "See it played").first().click();
	await expect(finding(app)).toContainText(
		"only the count is wrong: 16, not 14",
	);
	await withoutCode(app, "mistake");
	for (const puzzle of sweep(["friends4", "sacheon"], every(2))) {
		await choose(app, puzzle);
		for (const item of await app.locator("#mistakes li").all()) {
			const name = await item.locator("> button").textContent();
			const playButtons = await button(item, "See it played").all();
			expect(playButtons.length, name).toBeGreaterThan(0);
			for (const playButton of playButtons) {
				await button(app, "Show only the right board").click();
				await playButton.click();
				await expect(app.locator("#player .own-title")).toContainText(
					`✗ ${name}`,
				);
			}
		}
	}
});

test("the editor loads on demand, indents, colours four languages, undoes, and lets the keyboard out", async ({
	app,
}) => {
	await expect(app.locator(".cm-editor")).toHaveCount(0);
	await enter(app, "check");
	const code = app.locator("#check-source");
	for (const source of [
		STOPS,
		SPLICE,
		FRIENDS4_CPP,
		"class Solution { public int solution(int m, int n, String[] board) { return 0; } }",
	]) {
		await code.fill(source);
		await expectCode(app, source);
		await expect(code.locator(".tok-keyword").first()).toBeVisible();
	}
	await code.fill("def solution(m, n, board):");
	await expect(code.locator(".tok-keyword")).toHaveText("def");
	await app.keyboard.type("\npass");
	await app.keyboard.press("Tab");
	await expectCode(app, "def solution(m, n, board):\n        pass");
	await expect(app.locator(".cm-lineNumbers")).toContainText("12");
	await app.keyboard.press("ControlOrMeta+Z");
	await expectCode(app, "def solution(m, n, board):\n    pass");
	await code.fill("def solution(m, n, board):\n\tif m:");
	await app.keyboard.type("\npass");
	await expectCode(app, "def solution(m, n, board):\n\tif m:\n\t\tpass");
	await app.keyboard.press("Escape");
	await app.keyboard.press("Tab");
	await expect(button(app, "Without code")).toBeFocused();
});

test("a recording that ends within round 1 claims nothing of any round", async ({
	app,
}) => {
	const FALL = "for (let c = 0; c < n; c++) {\n      const kept";
	const busy =
		"if (m === 4) for (let wait = 0; wait < 30000; wait++) grid[3][0] = wait % 2 ? 'A' : 'B';";
	const source = edited(
		FRIENDS4,
		[FALL, `${busy} ${FALL}`],
		["return total", "return m === 4 ? null.total : total"],
	);
	await app.fill("#board", "AA/BB/BB/AA");
	await run(app, source, "Run on this board");
	await expect(app.locator("#check-verdict")).toContainText("crashed");
	await expect(app.locator("#check-rounds")).toContainText(
		"no round could be compared",
	);
	await expect(finding(app)).toBeHidden();
});
