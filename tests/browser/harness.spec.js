// Java and C++ on the page: the code goes out with a harness, and what that
// printed comes back.

import { findProgram } from "../../scripts/shell.js";
import {
	FAULTY_COMPILED,
	FRIENDS4_CPP,
	FRIENDS4_JAVA,
} from "../solutions/compiled.js";
import {
	button,
	choose,
	clipboard,
	enter,
	expect,
	expectCode,
	get,
	PHONE,
	paste,
	test,
	withoutCode,
} from "../support/browser.js";
import { runOnJudge } from "../support/judge.js";

test.skip(
	!process.env.CI && !(findProgram("javac") && findProgram("g++", "clang++")),
	"no compilers",
);
test.use(PHONE);

const faulty = (name) =>
	FAULTY_COMPILED.find(({ mistake }) => mistake === name).source;

/** The judge shows its own example's result round what was printed. */
async function roundTrip(app, puzzle, extension, source) {
	await enter(app, "check");
	await choose(app, "work");
	await app.fill("#check-source", source);
	if (extension === "cpp") await button(app, "Check on the judge").tap();
	await button(
		app,
		extension === "cpp" ? "Copy the harness" : "Copy with a harness",
	).tap();
	await expect(app.locator("#harness")).toContainText(/2 \/ 3.*never Submit/s);
	const file = await clipboard(app);
	const printed = await runOnJudge(puzzle, extension, file);
	return {
		file,
		log: `테스트 1\n입력값 〉 2, 2, ["ZZ", "ZZ"]\n기댓값 〉 4\n실행 결과 〉 실행한 결괏값 -1이 기댓값 4과 다릅니다.\n출력 〉 ${printed}`,
	};
}

test("Java: a parser that fails to download is reported, and can be tried again", async ({
	app,
}) => {
	const grammar = "**/tree-sitter-java-*.wasm";
	await app.route(grammar, (route) => route.abort());
	await enter(app, "check");
	await choose(app, "work");
	await app.fill("#check-source", FRIENDS4_JAVA);
	const alert = app.getByRole("alert").filter({ visible: true }).first();
	await expect(alert).toContainText("could not be downloaded");
	await expect(app.locator("#check-run")).toBeDisabled();

	await app.unroute(grammar);
	await alert.getByRole("button", { name: "Try again" }).tap();
	await button(app, "Copy with a harness").tap();
	await expect(app.locator("#harness")).toContainText("2 / 3");
	expect(await clipboard(app)).toContain("tt_at(");
});

test("Java: the output gives the board, the cause and the walk, also after a reload in between", async ({
	app,
}) => {
	const { file, log } = await roundTrip(
		app,
		"sacheon",
		"java",
		faulty("no_restart"),
	);
	await app.reload();
	await app.locator("#harness-next").tap();
	const output = app.getByLabel("Paste what it printed here");
	await output.fill(log.slice(0, log.indexOf(";") - 20));
	await expect(app.locator("#harness-fault")).toContainText("cut off");
	await output.fill(log);
	await expect(app.locator("#check-verdict")).toContainText(
		"Counterexample found",
	);
	await expect(app.locator("#check-reasons li > span")).toHaveText(
		/does not go back to A/,
	);
	await expect(app.locator("#check-reasons")).toBeInViewport();
	await expect(app.locator("#harness")).toHaveCount(0);
	await expect.poll(() => get(app.locator("#player"), "differs")).toBe(2);
	const { rows, variable, focus } = await get(app.locator("#player"), "walk");
	expect(log).toContain(JSON.stringify(rows).replaceAll(",", ", "));
	expect([variable, await get(app.locator("#player"), "step")]).toEqual([
		"grid",
		focus.steps[1],
	]);

	await app.reload();
	await expect(app.locator("#check-reasons li > span")).toHaveText(
		/does not go back to A/,
	);
	await choose(app, "work");
	await button(app, "Copy with a harness").tap();
	await expect(app.locator("#check-verdict")).toBeEmpty();
	await choose(app, "work");
	await app.fill("#check-source", log);
	await expectCode(app, faulty("no_restart"));
	await expect(app.locator("#check-verdict")).toContainText(
		"Counterexample found",
	);
	await choose(app, "work");
	await app.fill("#check-source", FRIENDS4_JAVA);
	await expect(app.locator("#check-verdict")).not.toHaveAttribute(
		"data-verdict",
	);
	await button(app, "Copy with a harness").tap();
	await app.locator("#harness-next").waitFor();
	await app.evaluate(() => dispatchEvent(new Event("focus")));
	await output.fill(log);
	await expect(app.locator("#check-verdict")).toContainText(
		"harness for other code",
	);

	// The file comes back from the judge's editor with its harness still in it.
	await choose(app, "work");
	await app.fill("#check-source", file);
	await app.evaluate(() => navigator.clipboard.writeText(""));
	await button(app, "Copy with a harness").tap();
	await expect.poll(() => clipboard(app)).toBe(file);
});

test("Java: the board on show is recorded, and a right program's walk can go in a post", async ({
	app,
}) => {
	await enter(app, "check");
	await app.fill("#check-source", FRIENDS4_JAVA);
	await button(app, "Record on this board").tap();
	await app.locator("#harness-next").tap();
	await app.fill(
		"#harness-output",
		await runOnJudge("friends4", "java", await clipboard(app)),
	);
	await expect(app.locator("#check-verdict")).toContainText(
		"Right on this board: 14",
	);
	await enter(app, "share");
	await button(app, "Include my code").tap();
	await expect
		.poll(
			async () =>
				(await get(app.locator("#player"), "walk"))?.round_ends.length,
		)
		.toBe(2);
});

test("with a plain harness, the order that was returned is shown as a play", async ({
	app,
}) => {
	await enter(app, "check");
	await app.fill("#check-source", faulty("two_bends"));
	await button(app, "Copy with a harness").tap();
	await button(app, "Compile error? Copy a plain harness").tap();
	await expect
		.poll(() => clipboard(app))
		.not.toContain("TiletraceInstrumented");
	await app.locator("#harness-next").tap();
	await app.fill(
		"#harness-output",
		await runOnJudge("sacheon", "java", await clipboard(app)),
	);
	await expect(app.locator("#comparison")).toContainText(
		"From the order that your code returned",
	);
	await expect(app.locator("#player .finding")).toContainText(
		"A was taken, though it is blocked",
	);
	expect(await get(app.locator("#player"), "step")).toBe(1);
});

test("an order in a pasted log, or one that is typed, opens on the pair that was skipped", async ({
	app,
}) => {
	const player = app.locator("#player");
	await app.fill(
		"#board",
		'입력값 〉 2, 3, ["ABB", "CCA"]\n기댓값 〉 "BAC"\n실행 결과 〉 실행한 결괏값 "BCA"이 기댓값 "BAC"과 다릅니다.',
	);
	await expect(player.locator(".finding")).toContainText(
		"C, though A is free too",
	);
	expect(await get(player, "step")).toBe(3);
	await withoutCode(app, "answer");
	await app.reload();
	for (const [order, differs] of [
		["cba", 1],
		["BAC", null],
		["BCA", 2],
		["IMPOSSIBLE", null],
	]) {
		await app.getByLabel("What it returned").fill(order);
		await expect.poll(() => get(player, "differs")).toBe(differs);
	}
});

test("C++: the output can be pasted into the board's box too", async ({
	app,
}) => {
	for (const [source, verdict] of [
		[faulty("fall_reverses"), /Counterexample found.*Falling reverses/s],
		[FRIENDS4_CPP, /No difference/],
	]) {
		const { log } = await roundTrip(app, "friends4", "cpp", source);
		await enter(app, "watch");
		await app.locator("#board").selectText();
		await paste(app, log);
		await expect(app.locator("#messages .error")).toHaveCount(0);
		if (source !== FRIENDS4_CPP)
			await expect(app.locator("#expected")).toContainText(
				/Your code returned \d/,
			);
		else
			await expect(app.locator("#expected")).not.toContainText(
				"Your code returned",
			);
		await button(app, "See the verdict").tap();
		await expect(app.locator("#check-finding")).toContainText(verdict);
		if (source !== FRIENDS4_CPP)
			await button(app.locator("#check-reasons"), "See it played").tap();
	}
	await expect(app.locator("#player .own-title")).toHaveCount(0);
	await choose(app, "work");
	await app.fill("#check-source", faulty("one_round"));
	await app.reload();
	await expect(app.locator("#check-verdict")).toHaveText(
		"The code has changed since its last check.",
	);
});
