// C++ on the page, with the real compiler.

import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildCommand } from "../../scripts/native.js";
import { findProgram } from "../../scripts/shell.js";
import { say } from "../../web/locales/check.js";
import { clangPath } from "../../web/run/clang-files.js";
import {
	ALL_COMPILED,
	FRIENDS4_CPP,
	SACHEON_CPP,
} from "../solutions/compiled.js";
import { GNU_ONLY, LIBRARY_NAMES } from "../solutions/library-names.js";
import { ENDLESS, SLOW } from "../solutions/loops.js";
import { edited, FRIENDS4, SAMPLES } from "../solutions/programs.js";
import {
	button,
	choose,
	deployAnew,
	enter,
	expect,
	frontPage,
	get,
	PHONE,
	test,
} from "../support/browser.js";
import { SITE } from "../support/server.js";

test.describe.configure({ timeout: 400_000 });
test.beforeEach(({ app }) => enter(app, "check"));

const startingWith = (statement) =>
	edited(FRIENDS4_CPP, ["int total = 0;", `int total = 0; ${statement}`]);

async function verdictOn(app, source) {
	if (await app.isVisible("#tabs label")) await choose(app, "work");
	await app.fill("#check-source", source);
	await app.click("#check-run");
	await app
		.locator("#check-verdict[data-verdict]")
		.waitFor({ state: "attached", timeout: 150_000 });
	return app.getAttribute("#check-verdict", "data-verdict");
}

async function verdictOfCommand(puzzle, source) {
	const file = test.info().outputPath("solution.cpp");
	writeFileSync(file, source);
	const args = ["check", "--json", "--puzzle", puzzle, file];
	const { stdout } = await promisify(execFile)(buildCommand(), args).catch(
		(error) => error,
	);
	return JSON.parse(stdout);
}

test.describe("on a phone", () => {
	test.use(PHONE);

	test("a wrong Sacheon goes from a paste to its walk, and the compiler is downloaded once", async ({
		app,
		site,
	}) => {
		const downloads = () =>
			site.requests.filter((path) => path.endsWith("llvm.core.wasm.bin"))
				.length;
		const before = downloads();
		const source = edited(SACHEON_CPP, ["across || down", "across"]);
		await app.fill("#check-source", source);
		await expect(app.locator("#check-run")).toHaveText(
			"Find a counterexample (27 MB download)",
		);
		expect(downloads()).toBe(before);

		expect(await verdictOn(app, source)).toBe("counterexample");
		await expect(app.locator("#check-reasons")).toContainText(
			"only one of the two routes",
		);
		const player = app.locator("#player");
		await expect.poll(() => get(player, "differs")).toBe(1);
		const { steps, variable } = await get(player, "walk");
		expect([
			variable,
			steps.some(({ line, reads }) => line === 12 && reads),
		]).toEqual(["board", true]);

		await app.reload();
		await choose(app, "work");
		await expect(app.locator("#check-run")).toHaveText("Find a counterexample");
		await app.fill("#board", "BA/BA");
		await app.locator("#check-here").tap();
		await expect(app.locator("#check-verdict")).toContainText(
			'Right on this board: "AB"',
			{ timeout: 150_000 },
		);
		await expect
			.poll(async () => (await get(player, "walk"))?.round_ends.length)
			.toBe(2);
		expect(downloads()).toBe(before + 1);
	});
});

test("errors have their lines, and what wasm32 may cause leads to the harness @full", async ({
	app,
}) => {
	for (const [source, verdict, text, isOffered] of [
		[
			startingWith("oops;"),
			"unjudged",
			/undeclared identifier 'oops' \(line 8\)/,
		],
		[FRIENDS4_CPP.replace("solution", "solve"), "unjudged", /No solution/],
		[
			startingWith("\nif (m > 2) total = board[m].size();"),
			"counterexample",
			/index out of bounds \(line 9\)/,
		],
		[
			startingWith("\n\nif (n > 2) board[0].at(n);"),
			"counterexample",
			/out_of_range \(line 10\)/,
		],
		[
			startingWith("long big = 1; big <<= 20; if (big * big == 0) return 0;"),
			"unjudged",
			/long: 32 bits/,
			true,
		],
		[
			startingWith("try { board.at(m); } catch (...) {}"),
			"unjudged",
			/exceptions/,
			true,
		],
		[
			startingWith("vector<char> all(700000000); total = all[m];"),
			"unjudged",
			/bad_alloc/,
			true,
		],
		[
			`int deep(int n) { volatile int left = n; return n ? deep(n - 1) * left % 7 : 0; }\n${startingWith("total = deep(150000);")}`,
			"unjudged",
			/limit of our own runtime/,
			true,
		],
		[
			GNU_ONLY,
			"unjudged",
			/limit of our own runtime.*'__gcd'(?!.*line)/s,
			true,
		],
		// The instrumented copy does not compile.
		[
			startingWith("int tt_at; total++;"),
			"counterexample",
			/Your code returned/,
		],
	]) {
		expect(await verdictOn(app, source), source).toBe(verdict);
		await expect(app.locator("#check-finding")).toContainText(text);
		await expect(app.locator("#harness")).toHaveCount(Number(!!isOffered));
	}
});

test("an endless loop is a hang, and a long one is not @full", async ({
	app,
}) => {
	expect(await verdictOn(app, ENDLESS.cpp)).toBe("counterexample");
	await expect(app.locator("#check-verdict")).toContainText("Your code hung");
	for (const source of SLOW.cpp) {
		expect(await verdictOn(app, source)).toBe("pass");
	}
});

test("a compiler that the browser has kept starts before the click @full", async ({
	app,
}) => {
	expect(await verdictOn(app, FRIENDS4_CPP)).toBe("pass");
	await app.reload();
	await expect(app.locator("iframe")).toHaveCount(1);
	// This build has to wait for the one that is under way.
	const source = edited(FRIENDS4_CPP, ["return total", "return 0"]);
	expect(await verdictOn(app, source)).toBe("counterexample");
});

test("a download can be stopped", async ({ app }) => {
	await app.route("**/llvm.core.wasm.bin", () => {});
	await app.fill("#check-source", FRIENDS4_CPP);
	await app.click("#check-run");
	await expect(app.locator("#check-phase")).toContainText("of 27 MB");
	await button(app, "Stop").click();
	await expect(app.locator("#check-verdict")).toContainText("stopped");
	await expect(app.locator("#harness")).toHaveCount(0);
});

test("one missing file stops the other downloads, and leaves the page able to run code", async ({
	app,
}) => {
	const SMALL_FILE = "**/llvm.core2.wasm.bin";
	for (const answer of [
		(route) => route.fulfill({ status: 404 }),
		(route) => route.fulfill({ status: 500 }),
		frontPage,
	]) {
		await app.route(SMALL_FILE, answer);
		expect(await verdictOn(app, FRIENDS4_CPP)).toBe("unjudged");
		await expect(app.locator("#check-verdict")).toContainText(
			"could not be downloaded",
		);
		await button(app, "Copy the harness").click();
		await expect(app.locator("#harness")).toContainText("never Submit");
		await expect(app.locator("#check-finding progress")).toHaveCount(0);
		await app.unroute(SMALL_FILE);
	}
	expect(await verdictOn(app, FRIENDS4)).toBe("pass");
	expect(await verdictOn(app, FRIENDS4_CPP)).toBe("pass");
});

test("a file that arrives cut short is downloaded again @full", async ({
	app,
}) => {
	for (const name of ["bundle.js", "llvm-resources.tar", "llvm.core3.wasm"]) {
		const start = readFileSync(join(SITE, clangPath(name))).subarray(0, 100);
		await app.route(
			`**/${name}.bin`,
			(route) => route.fulfill({ body: start }),
			{ times: 1 },
		);
		expect(await verdictOn(app, FRIENDS4_CPP), name).toBe("unjudged");
		await expect(app.locator("#check-verdict")).toContainText(
			"could not be downloaded or started",
		);
		await expect(app.locator("#check-run")).toHaveText(
			"Find a counterexample (27 MB download)",
		);
	}
	expect(await verdictOn(app, FRIENDS4_CPP)).toBe("pass");
});

test("a compile that runs out of time says so, and offers the harness @full", async ({
	app,
}) => {
	await app.evaluate(() => {
		const COMPILE_LIMIT_MS = 120_000;
		const { setTimeout } = window;
		window.setTimeout = (callback, delay) =>
			setTimeout(callback, delay === COMPILE_LIMIT_MS ? 0 : delay);
	});
	expect(await verdictOn(app, FRIENDS4_CPP)).toBe("unjudged");
	await expect(app.locator("#check-verdict")).toContainText(
		"The compiler did not finish in time",
	);
	await expect(app.locator("#harness")).toBeVisible();
});

test("after a new deployment, C++ offers a reload that keeps the code", async ({
	app,
	site,
}) => {
	await app.fill("#check-source", FRIENDS4_CPP);
	await deployAnew(app, site);
	expect(await verdictOn(app, FRIENDS4_CPP)).toBe("unjudged");
	await expect(app.locator("#check-verdict")).toContainText(
		"tiletrace has been updated",
	);
	await app.unrouteAll();
	await Promise.all([app.waitForEvent("load"), button(app, "Reload").click()]);
	await expect(app.locator("#check-source")).toContainText("int solution");
	await expect(app.locator("#check-verdict")).toBeEmpty();
});

test("the verdict is of the code as written, and a copy that plays otherwise gives no walk @full", async ({
	app,
}) => {
	expect(await verdictOn(app, SAMPLES["friends4-own-swap.cpp"].source)).toBe(
		"pass",
	);
	await app.fill("#board", "AAA/ABB/ABB/AAA");
	await app.click("#check-here");
	await expect(app.locator("#check-verdict")).toContainText(
		"Right on this board: 10",
		{ timeout: 150_000 },
	);
	await expect(app.locator("#check-rounds")).toContainText(
		"could not be recorded",
	);
	expect(await get(app.locator("#player"), "walk")).toBeUndefined();
});

const CPP_PROGRAMS = [
	...ALL_COMPILED.filter(({ extension }) => extension === "cpp"),
	...Object.entries(LIBRARY_NAMES).map(([name, program]) => ({
		name,
		puzzle: "friends4",
		...program,
	})),
];

for (const half of [0, 1]) {
	test(`the page and the command agree on each C++ program, ${half + 1} of 2 @full`, async ({
		app,
	}) => {
		test.skip(!process.env.CI && !findProgram("g++", "clang++"), "no compiler");
		test.setTimeout(1_200_000);
		for (const { name, puzzle, source, error } of CPP_PROGRAMS.filter(
			(_, at) => at % 2 === half,
		)) {
			const {
				verdict,
				cause,
				suspects = [],
			} = await verdictOfCommand(puzzle, source);
			expect(await verdictOn(app, source), name).toBe(verdict);
			await expect(app.locator("#check-reasons li"), name).toHaveCount(
				suspects.length,
			);
			if (cause)
				await expect(app.locator("#check-verdict"), name).toContainText(
					say("en", `cause_${cause}`),
				);
			if (error)
				await expect(app.locator("#check-reasons"), name).toContainText(error);
		}
	});
}
