import { say } from "../../web/locales/check.js";
import { ENDLESS, SLOW } from "../solutions/loops.js";
import {
	AWKWARD,
	edited,
	FAULTY,
	FRIENDS4,
	FRIENDS4_PYTHON,
	SACHEON,
	SAMPLES,
} from "../solutions/programs.js";
import {
	button,
	choose,
	clipboard,
	deployAnew,
	enter,
	expect,
	expectCode,
	frontPage,
	nextFrames,
	PHONE,
	showExample,
	test,
	unfold,
	withoutCode,
} from "../support/browser.js";
import { sweep } from "../support/sweep.js";

const faulty = (name) => FAULTY.find(({ mistake }) => mistake === name).source;

async function verdictOn(app, source) {
	await app.fill("#check-source", source);
	await button(app, "Find a counterexample").click();
	await expect(app.locator("#check-verdict")).not.toBeEmpty({
		timeout: 100_000,
	});
	return app.locator("#check-verdict").textContent();
}

async function printed(app) {
	await unfold(app, "check-details");
	return app.locator("#check-printed pre");
}

test.beforeEach(({ app }) => enter(app, "check"));

test("a counterexample opens in the player, beside what the code printed", async ({
	app,
}) => {
	await app.fill("#board", "AAB/AAB // mine");
	const source = edited(faulty("counts_overlaps"), [
		"let total = 0;",
		'let total = 0; console.log("<img src=x>", board);',
	]);
	expect(await verdictOn(app, source)).toContain(
		"Counterexample found. The right answer is 6. Your code returned 8.",
	);
	await expect(app.locator("#board")).toHaveValue("AAA\nAAA");
	await showExample(app, 2);
	await enter(app, "check");
	await button(app, "Show the verdict's board").click();
	await expect(app.locator("#answer")).toHaveText("6");
	await expect(await printed(app)).toHaveText('<img src=x> ["AAA","AAA"]');
	await expect(app.locator("#check-reasons li > span")).toHaveText(
		/overlaps count twice/,
	);
	await button(app, "Copy as a test case").click();
	expect(await clipboard(app)).toBe(
		'console.log(solution(2, 3, ["AAA", "AAA"]) === 6);',
	);

	await app.fill("#check-source", `${source} `);
	await expect(app.locator("#check-verdict")).toHaveText(
		"The code has changed since its last check.",
	);
	await app.fill("#check-source", source);

	await expect(app).toHaveURL(/#v3-f2x3-AAAAAA-3-creeeeeea8-\w{7}$/);
	await app.reload();
	await expectCode(app, source);
	await enter(app, "watch");
	await button(app, "Undo").click();
	await expect(app.locator("#board")).toHaveValue("AAB/AAB // mine");
});

test("right programs pass whatever their habits, and Python is fetched once Python is pasted", async ({
	app,
}) => {
	const fetched = [];
	app.on(
		"request",
		(request) =>
			request.url().includes("/pyodide/") && fetched.push(request.url()),
	);
	const disguised = edited(SACHEON, ['"IMPOSSIBLE"', '"IMPOSS" + "IBLE"']);
	const habits = sweep(Object.entries(AWKWARD), ([name]) =>
		/pytest/.test(name),
	);
	for (const [name, source] of [
		["js: puzzle not evident", disguised],
		...habits,
	]) {
		await app.fill("#check-source", source);
		await expect.poll(() => fetched.length).toBe(name.startsWith("py") ? 5 : 0);
		expect(await verdictOn(app, source), name).toMatch(
			/No difference in \d+ boards/,
		);
		expect(fetched.length).toBe(name.startsWith("py") ? 5 : 0);
	}
});

test("what cannot be run is unjudged, with the cause", async ({ app }) => {
	for (const [source, cause] of [
		["function solution( {", "syntax or compile error"],
		["", "No solution(m, n, board) was found"],
		[`const _ = require("lodash");${FRIENDS4}`, "module that is not here"],
		[
			`const fs = require("fs");${edited(FRIENDS4, ["let total = 0;", "let total = fs.x;"])}`,
			"module that is not here",
		],
		[`import numpy as np\n${FRIENDS4_PYTHON}`, "module that is not here"],
	]) {
		const verdict = await verdictOn(app, source);
		expect(verdict).toContain("Not judged");
		expect(verdict).toContain(cause);
	}
});

test("Python interrupts its own endless loop", { tag: "@full" }, async ({
	app,
}) => {
	const source =
		"def solution(m, n, board):\n    try:\n        while True: pass\n    finally:\n        print('interrupted')";
	expect(await verdictOn(app, source)).toContain("Your code hung");
	// Ending the worker would not have run the `finally`.
	await expect(await printed(app)).toHaveText("interrupted");
});

test("Python that does not arrive is no fault of the code, and once it does, a wrong program is caught", async ({
	app,
}) => {
	for (const answer of [(route) => route.abort(), frontPage]) {
		await app.route("**/pyodide/**", answer);
		expect(await verdictOn(app, FRIENDS4_PYTHON)).toContain(
			"your code did not run. Check the connection",
		);
		await app.unroute("**/pyodide/**");
	}
	const source = edited(FRIENDS4_PYTHON, [
		"total += len(marked)",
		"print('판', len(marked)); total += 4",
	]);
	expect(await verdictOn(app, source)).toContain(
		"The right answer is 6. Your code returned 4.",
	);
	await expect(await printed(app)).toHaveText("판 6");
});

test("Python that arrives cut short is downloaded again", {
	tag: "@full",
}, async ({ app }) => {
	await app.route(
		"**/pyodide.asm.mjs",
		(route) => route.fulfill({ body: "export default (" }),
		{ times: 1 },
	);
	expect(await verdictOn(app, FRIENDS4_PYTHON)).toContain(
		"your code did not run",
	);
	await app.route(
		"**/python_stdlib.zip",
		(route) => route.fulfill({ body: "PK" }),
		{ times: 1 },
	);
	expect(await verdictOn(app, FRIENDS4_PYTHON)).toContain(
		"may have arrived damaged",
	);
	await expect(app.locator("#check-finding")).not.toContainText("[object");
	expect(await verdictOn(app, FRIENDS4_PYTHON)).toContain("No difference");
});

test("after a new deployment, running code offers a reload, and does not blame the connection", async ({
	app,
	site,
}) => {
	await app.locator("#check-source").waitFor();
	await deployAnew(app, site);
	for (const source of [FRIENDS4, FRIENDS4_PYTHON]) {
		expect(await verdictOn(app, source)).toContain(
			"tiletrace has been updated",
		);
		await expect(button(app.locator("#check-finding"), "Reload")).toBeVisible();
	}
});

test("after a new deployment, a view that has not loaded yet offers a reload", async ({
	page,
	site,
}) => {
	// This is a second tab, which has not opened the check view.
	const tab = await page.context().newPage();
	await tab.goto(site.url);
	await expect(tab.locator("#answer")).toHaveText("14");
	await deployAnew(tab, site);
	await enter(tab, "check");
	await expect(tab.locator("#stage")).toContainText(
		"tiletrace has been updated",
	);
	await tab.unrouteAll();
	await button(tab.locator("#stage"), "Reload").click();
	await expect(tab.locator("#check-source")).toBeVisible();
});

test("recursion that only Pyodide cannot take accuses no one", {
	tag: "@full",
}, async ({ app }) => {
	const deep =
		"import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef deep(k): return k and sum(deep(k - 1) for _ in 'x')\n";
	const verdict = await verdictOn(
		app,
		deep +
			edited(FRIENDS4_PYTHON, [
				"total = 0",
				"total = deep(5000 if m * n > 30 else 1)",
			]),
	);
	expect(verdict).toContain("Not judged");
});

test("an endless loop and a flood of output leave the page alive, and a search can be stopped", async ({
	app,
}) => {
	const verdict = verdictOn(
		app,
		'function solution() { for (;;) console.log("flood".repeat(99)); }',
	);
	await expect(app.locator("#check-suspect")).toContainText(
		/seems to hang.*AA\/AA/,
	);
	expect(await verdict).toContain("Your code hung");
	expect((await (await printed(app)).textContent()).length).toBe(4000);

	await app.fill(
		"#check-source",
		edited(FRIENDS4, [
			"let total = 0;",
			"let total = 0; for (const end = Date.now() + 100; Date.now() < end; );",
		]),
	);
	await button(app, "Find a counterexample").click();
	await expect(app.locator("#check-phase")).toHaveText(/Trying boards: [1-9]/);
	await nextFrames(app);
	await button(app, "Stop").click();
	await expect(app.locator("#check-verdict")).toContainText(
		"The search was stopped",
	);
	await expect(app.locator("iframe")).toHaveCount(0);
});

test("a counterexample is shown while its cause and its walk are worked out", async ({
	app,
}) => {
	const verdict = verdictOn(app, ENDLESS.js);
	const found = app.locator("#check-found");
	await expect(found).toContainText(/Your code hung.*AA\/AA/s, {
		timeout: 30_000,
	});
	await expect(button(app, "Stop")).toBeVisible();
	expect(await verdict).toContain("Your code hung");
	await expect(found).toHaveCount(0);
	await expect(app.locator("#check-reasons")).toContainText("four empty cells");
});

test.describe("on a phone, while a hang is looked into", () => {
	test.use(PHONE);

	test.beforeEach(async ({ app }) => {
		await enter(app, "check");
		// A clock keeps the hang from being confirmed early.
		const source = "function solution() { while (Date.now()); }";
		await app.fill("#check-source", source);
		await app.tap("#check-run");
		await expect(app.locator("#check-suspect")).toBeVisible();
	});

	test("Stop is in reach", async ({ app }) => {
		await button(app, "Stop").tap();
		await expect(app.locator("#check-verdict")).toContainText("was stopped");
	});

	test("the editor stays in front of a user who types", async ({ app }) => {
		await choose(app, "work");
		await app.fill("#check-source", FRIENDS4);
		await expect(app.locator("#check-run")).toHaveText(
			"Find a counterexample",
			{ timeout: 60_000 },
		);
		await expect(app.locator(".cm-content")).toBeVisible();
	});
});

for (const extension of ["js", "py"]) {
	test(`${extension}: a long loop on a tiny board is no hang`, {
		tag: "@full",
	}, async ({ app }) => {
		for (const source of SLOW[extension]) {
			expect(await verdictOn(app, source)).toContain("No difference");
		}
	});
}

test("the code reaches neither the network nor the page", async ({
	app,
	blog,
}) => {
	const url = `${blog.url}leak`;
	const attempts = [
		`fetch("${url}", { mode: "no-cors" })`,
		`import("${url}")`,
		`importScripts("${url}")`,
		`new EventSource("${url}")`,
		`new WebSocket("${url.replace("http", "ws")}")`,
		`{ const request = new XMLHttpRequest(); request.open("GET", "${url}", false); request.send(); }`,
		`new Worker("data:text/javascript,fetch('${url}').catch(() => {})")`,
		`new FontFace("x", "url(${url})").load()`,
	];
	const script = attempts
		.map(
			(attempt) =>
				`try { Promise.resolve(eval(${JSON.stringify(attempt)})).catch(() => {}); } catch {}`,
		)
		.join("\n");
	// A worker of the page's own origin could talk to the page, and open its
	// storage.
	const talk = 'new BroadcastChannel("leak").postMessage("hello")';
	const open =
		'(() => { try { indexedDB.open("leak"); return "opened"; } catch (error) { return error.name; } })()';
	await app.evaluate(() => {
		window.heard = [];
		window.channel = new BroadcastChannel("leak");
		window.channel.onmessage = ({ data }) => window.heard.push(data);
	});
	const heard = () => app.evaluate(() => window.heard);

	expect(
		await verdictOn(
			app,
			`function solution() { ${script}; ${talk}; return "ran"; }`,
		),
	).toContain('returned "ran"');
	const python = `import js\ndef solution(m, n, board):\n    return js.eval(${JSON.stringify(`${script}; ${talk}; ${open}`)})`;
	expect(await verdictOn(app, python)).toContain('returned "SecurityError"');
	expect(blog.requests.filter((path) => path.includes("leak"))).toEqual([]);
	expect(await heard()).toEqual([]);

	// The same attempts do get through from an ordinary worker.
	const control = `${script}; new BroadcastChannel("leak").postMessage(${open})`;
	await app.evaluate(
		(code) => void new Worker(URL.createObjectURL(new Blob([code]))),
		control,
	);
	await expect
		.poll(() => blog.requests.filter((path) => path.includes("leak")).length)
		.toBeGreaterThan(3);
	await expect.poll(heard).toEqual(["opened"]);
});

const BROKEN_WORKERS = {
	"is refused": "throw new DOMException('no module workers')",
	"fails to load": "setTimeout(() => this.onerror(new ErrorEvent('error')))",
	"never answers": "",
};
for (const [fault, body] of sweep(
	Object.entries(BROKEN_WORKERS),
	([, body]) => body,
)) {
	test(`a worker that ${fault} is not blamed on the code`, async ({ app }) => {
		await app.addInitScript(
			`window.Worker = class { constructor() { ${body} } postMessage() {} }`,
		);
		await app.fill("#check-source", FRIENDS4);
		await button(app, "Find a counterexample").click();
		await expect(app.locator("#check-verdict")).toContainText(
			"sandbox could not be started",
			{ timeout: 30_000 },
		);
	});
}

const IN_PAGE = Object.entries(SAMPLES).filter(([name]) =>
	/\.(js|py)$/.test(name),
);
for (const [name, { source, verdict, causes = [], may = [], line }] of sweep(
	IN_PAGE,
	([name]) => /stray-brace|unsorted/.test(name),
)) {
	test(`${name} is judged as with the command`, async ({ app }) => {
		const headline = {
			pass: "No difference",
			counterexample: "Counterexample found",
			unjudged: "Not judged",
		}[verdict];
		// Our Python has 32 bits, so it cannot count as far as this program asks.
		const isPastLimit = name === "friends4-right-maxsize.py";
		expect(await verdictOn(app, source), name).toContain(
			isPastLimit ? "limit of our own runtime" : headline,
		);
		await unfold(app, "check-details");
		await expect(app.locator("#check-subject"), name).toContainText(
			name.split("-")[0],
			{ ignoreCase: true },
		);
		const [wanted, allowed] = [causes, may].map((names) =>
			names.map((cause) => say("en", `mistake_${cause}`, { letter: "X" })),
		);
		const texts = await app
			.locator("#check-reasons li > span")
			.allTextContents();
		const named = texts.map((text) =>
			text.replace(/(?<=The letter )[A-Z]/, "X"),
		);
		expect(
			named.filter((text) => !allowed.includes(text)),
			name,
		).toEqual(wanted);
		if (line)
			await expect(app.locator("#check-reasons")).toContainText(`line ${line}`);
	});
}

test("state that is left over is shown: by a call before, or by the file's own example", async ({
	app,
}) => {
	await verdictOn(
		app,
		`let order = "";${edited(SACHEON, ['let order = "";', ""])}`,
	);
	await expect(app.locator("#check-reasons")).toContainText(
		/second call.*solution\(1, 2, \["AA"\]\).*outlives the call/s,
	);
	const source = `let total = 0;${edited(FRIENDS4, ["let total = 0;", ""])}\nsolution(2, 3, ["AAA", "AAA"]);`;
	expect(await verdictOn(app, source)).toContain("No difference");
	await expect(app.locator("#check-reasons")).toContainText(
		/calls solution itself.*expected: 4, got: 10/s,
	);
});

test("an unknown mistake gets its job, and no cause", async ({ app }) => {
	await verdictOn(
		app,
		edited(FRIENDS4, ["total += marked.size", "total += marked.size + 1"]),
	);
	await expect(app.locator("#check-reasons > *")).toHaveText([
		/Every move is right, and only the answer is wrong/,
	]);
});

test("one result on one board gives possible causes, and the board that tells them apart", async ({
	app,
}) => {
	await withoutCode(app, "answer");
	const [value, result] = [
		app.getByLabel("What it returned"),
		app.locator("#guess-result"),
	];
	for (const [board, got, text] of [
		[
			"ABB/CCA",
			'"BCA"',
			/has C in round 2, but A is free too.*one of these.*does not go back to A/,
		],
		["ABB/CCA", "bca", "does not go back to A"],
		["ABB/CCA", "CBA", "None of the known"],
		["ABB/CCA", "bac", "That is the right answer"],
		["ABB/CCA", "3", "Enter the letters"],
		["CCBDE/AAADE/AAABF/CCBBF", "014", "That is the right answer"],
		["CCBDE/AAADE/AAABF/CCBBF", "16개", /no proof.*overlaps count twice/],
		["AAA/AAA", "8", /One board is no proof.*overlaps count twice/],
		["CCBDE/AAADE/AAABF/CCBBF", "many", "Enter the number"],
		["AAA/ABB/ABB/AAA", "4", /4 is the total after round 1.*one of these/],
	]) {
		await app.fill("#board", board);
		await value.fill(got);
		await expect(result).toContainText(text);
	}
	const forecasts = await result.locator("li .hint").allTextContents();
	expect(new Set(forecasts).size).toBe(forecasts.length);
	const cause = (await result.locator("li").first().textContent()).split(
		forecasts[0],
	)[0];
	await result.getByRole("button", { name: /^A board that tells/ }).click();
	await value.fill(forecasts[0].match(/\d+/)[0]);
	await expect(result).toContainText(cause);

	await app.fill("#board", "AA/AA");
	await app.getByLabel("What your code did").selectOption("hung");
	await expect(result).toContainText("four empty cells count as a square");
});

test("the trap boards can be watched, and their text reads back with its answers", async ({
	app,
}) => {
	await withoutCode(app, "mistake");
	for (const [puzzle, name, answer, count] of [
		["friends4", "Overlapping squares", "6", 18],
		["sacheon", "A wall in the column", "IMPOSSIBLE", 17],
	]) {
		await choose(app, puzzle);
		await expect(app.locator("#mistakes")).not.toContainText(/undefined|trap_/);
		// A trap that exposes two mistakes may be listed under both.
		const names = app.locator("#mistakes .to-try .link:first-child");
		expect(new Set(await names.allTextContents()).size).toBe(count);
		await button(app, name).first().click();
		await expect(app.locator("#answer")).toHaveText(answer);
		await app.fill(
			"#board",
			await app
				.getByRole("textbox", { name: "Trap boards as text" })
				.inputValue(),
		);
		await expect(app.locator("#boards .agrees")).toHaveCount(count);
	}
});

test("Kotlin is named, and led to its puzzle's traps, whose fields copy one by one", async ({
	app,
}) => {
	const source =
		'class Solution { fun solution(m: Int, n: Int, board: Array<String>): String = "" }';
	expect(await verdictOn(app, source)).toContain("This is Kotlin");
	const copied = [];
	for (const field of ["m", "n", "board", "answer"]) {
		await app
			.getByRole("button", { name: `Copy ${field} of “Back to A”` })
			.click();
		copied.push(await clipboard(app));
	}
	expect(copied).toEqual(["2", "3", '["ABB","CCA"]', '"BAC"']);
});

test("a log in the code's box is offered to the board's", async ({ app }) => {
	await app.fill("#check-source", "// mine");
	await app.fill(
		"#check-source",
		'입력값 〉 2, 3, ["AAA", "AAA"]\n기댓값 〉 6\n실행 결과 〉 실행한 결괏값 8이 기댓값 6과 다릅니다.',
	);
	await button(app, "Read it as that").click();
	await expect(app.locator("#guess-result")).toContainText(
		"overlaps count twice",
	);
	await app.click("#with-code");
	await expectCode(app, "// mine");
});
