import {
	button,
	choose,
	clipboard,
	drawnBoard,
	expect,
	get,
	paste,
	readColours,
	set,
	showExample,
	test,
} from "../support/browser.js";
import { OFFICIAL } from "../support/official.js";
import { every, sweep } from "../support/sweep.js";

test("each official example gives its answer and plays to the end", async ({
	app,
}) => {
	const player = app.locator("#player");
	await player.getByLabel("Speed").selectOption("8");
	for (const [index, { answer, rounds }] of sweep(
		[...OFFICIAL.entries()],
		every(5),
	)) {
		await showExample(app, index);
		await expect(app.locator("#answer")).toHaveText(String(answer));
		expect([await get(player, "round"), await get(player, "rounds")]).toEqual([
			0,
			rounds,
		]);
		await button(player, "Play").click();
		await expect(player.locator(".caption")).toContainText(
			new RegExp(`(answer is|go:) ${answer}`),
		);
		expect(await get(player, "round")).toBe(rounds);
	}
});

test("a pasted board is answered at once, and its rounds are drawn", async ({
	app,
}) => {
	await app.evaluate(() =>
		navigator.clipboard.writeText('["XYZ", "AAZ", "AAY"]'),
	);
	await app.locator("#board").selectText();
	await app.keyboard.press("ControlOrMeta+V");
	await expect(app.locator("#answer")).toHaveText("4");
	await expect(app.getByRole("radio", { name: "Friends4" })).toBeChecked();
	const player = app.locator("#player");
	const start = await drawnBoard(player, 3, 3);
	expect(new Set(start.colours.flat()).size).toBe(4);
	await set(player, "step", 3);
	const end = await drawnBoard(player, 3, 3);
	expect(
		readColours(end.colours, start.colours, ["XYZ", "AAZ", "AAY"]),
	).toEqual(["..Z", "..Z", "XYY"]);
});

test("the user's choice of puzzle wins over the guess", async ({ app }) => {
	await app.fill("#board", "AB/BA");
	await expect(app.locator("#answer")).toHaveText("IMPOSSIBLE");
	await choose(app, "friends4");
	await expect(app.locator("#answer")).toHaveText("0");
	await paste(app, "NRYN/ARYA");
	await expect(app.locator("#answer")).toHaveText("RYAN");
});

test("a bad board keeps its text, shows no old answer, and its place can be selected", async ({
	app,
}) => {
	const text = "😀 <img src=x onerror=alert(1)>\n😀 ['CCBDE', 'AA?DE']";
	await app.fill("#board", text);
	await expect(app.locator("#messages")).toContainText(
		"Line 2, column 16: “?” is no tile",
	);
	await expect(app.locator("#answer")).toHaveText("");
	await expect(app.locator("#player")).toBeHidden();
	await expect(app.locator("#board")).toHaveValue(text);
	await button(app, "Show me").click();
	expect(
		await app
			.locator("#board")
			.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
	).toBe("?");
});

test("pasted markup stays text", async ({ app }) => {
	await app.fill("#board", "[['A', 'B'], ['<img src=x>', 'D']]\n[AA, AA]");
	await expect(app.locator("#messages")).toContainText(
		"“<img src=x>” is not one cell",
	);
	await expect(app.locator("img[src=x]")).toHaveCount(0);
});

test("a Sacheon typo is an error, with a way to solve it as Friends4", async ({
	app,
}) => {
	await app.fill("#board", "NRYN/ARYB");
	await expect(app.locator("#messages")).toContainText(
		"A stands 1 time: [1, 0]",
	);
	await button(app, "Solve it as Friends4").click();
	await expect(app.locator("#answer")).toHaveText("0");
});

test("several boards are listed with their answers, and stated answers are compared", async ({
	app,
}) => {
	await app.fill(
		"#board",
		'2\t2\t["AA", "AA"]\t4\n2\t4\t["NRYN", "ARYA"]\t"NRYA"',
	);
	const boards = app.locator("#boards button");
	await expect(boards).toHaveText(["AA/AA4✓", "NRYN/ARYARYAN≠ NRYA"]);
	await expect(app.locator("#expected")).toHaveText("✓ The text says 4 too.");
	await boards.last().click();
	await expect(app.locator("#answer")).toHaveText("RYAN");
	await expect(app.locator("#expected")).toHaveText("≠ The text says NRYA.");
	await app.reload();
	await expect(app.locator("#answer")).toHaveText("RYAN");
	await expect(boards).toHaveCount(2);
});

test("a return statement is no answer, and a row of jamo names the keyboard", async ({
	app,
}) => {
	await app.fill(
		"#board",
		'int main() { cout << solution(2, 4, {"NRYN","ARYA"}); return 0; }',
	);
	await expect(app.locator("#answer")).toHaveText("RYAN");
	await expect(app.locator("#expected")).toBeEmpty();
	await app.fill("#board", "CCBDE\nAAADE\nAAABF\nㅊㅊㅠㅠㄹ");
	await expect(app.locator("#answer")).toHaveText("");
	await expect(app.locator("#messages")).toContainText(
		"Line 4, column 1: “ㅊ” is no tile. The Korean keyboard was on",
	);
});

test("the log of a failed test shows what the code returned, and no tick", async ({
	app,
}) => {
	const failed =
		'입력값 〉 2, 3, ["AAA", "AAA"]\n기댓값 〉 6\n실행 결과 〉 실행한 결괏값 8이 기댓값 6과 다릅니다.';
	await app.fill(
		"#board",
		`${failed}\n입력값 〉 2, 2, ["AA", "AA"]\n기댓값 〉 4\n실행 결과 〉 테스트를 통과하였습니다.`,
	);
	await expect(app.locator("#expected")).toHaveText("✗ Your code returned 8.");
	await expect(app.locator("#boards button")).toHaveText([
		"AAA/AAA6✗ 8",
		"AA/AA4✓",
	]);
});

test("a zero in a file is an empty cell, also after a reload", async ({
	app,
}) => {
	const buffer = Buffer.from("\0 \0 W\n\0 G G\nY G G\n");
	await app.setInputFiles("#file", {
		name: "print.txt",
		mimeType: "text/plain",
		buffer,
	});
	await expect(app.locator("#answer")).toHaveText("4");
	await app.reload();
	await expect(app.locator("#answer")).toHaveText("4");
	await expect(app.locator("#messages")).toContainText(
		"“U+0000” was read as an empty cell",
	);
});

test("the rules open in the page's language", async ({ app }) => {
	await app.getByText("How to solve it").click();
	await expect(app.locator("#rules")).toContainText("Mark every 2x2 square");
	await app.click("#language");
	await expect(app.locator("#rules")).toContainText(
		"같은 블록이 2x2로 모인 곳",
	);
});

test("files open in UTF-8, UTF-16 and CP949, picked or dropped", async ({
	app,
}) => {
	const text = "똠 1\r\nAA\r\nAA";
	const wide = Buffer.from(`\ufeff${text}`, "utf16le");
	// 똠 is in CP949 and not in EUC-KR.
	const cp949 = Buffer.concat([
		Buffer.from([0x8c, 0x63]),
		Buffer.from(text.slice(1)),
	]);
	for (const buffer of [
		Buffer.from(text),
		wide,
		Buffer.from(wide).swap16(),
		cp949,
	]) {
		await app.fill("#board", "");
		await app.setInputFiles("#file", {
			name: "board.txt",
			mimeType: "text/plain",
			buffer,
		});
		await expect(app.locator("#board")).toHaveValue("똠 1\nAA\nAA");
		await expect(app.locator("#answer")).toHaveText("4");
	}
	const drop = async (bytes) => {
		const dataTransfer = await app.evaluateHandle((content) => {
			const transfer = new DataTransfer();
			transfer.items.add(new File([new Uint8Array(content)], "dropped"));
			return transfer;
		}, bytes);
		await app.dispatchEvent("h1", "drop", { dataTransfer });
	};
	await drop([...Buffer.from("NRYN/ARYA")]);
	await expect(app.locator("#answer")).toHaveText("RYAN");
	await drop([0x50, 0x4b, 0x03, 0x04, 0x00]);
	await expect(app.locator("#messages")).toContainText(
		"dropped is not a text file",
	);
	await expect(app.locator("#board")).toHaveValue("NRYN/ARYA");
});

test("a reload loses nothing, even straight after a keystroke", async ({
	app,
}) => {
	for (const [text, answer] of [
		["// mine\n[AAB, AAC]", "4"],
		["AAA\nAAA", "6"],
		["AAB\nA", ""],
	]) {
		await app.fill("#board", "BBBB/BBBB");
		await app.fill("#board", text);
		await app.reload();
		await expect(app.locator("#board")).toHaveValue(text);
		await expect(app.locator("#answer")).toHaveText(answer);
	}
});

test("what an example overwrites can be brought back", async ({ app }) => {
	await app.fill("#board", "my notes");
	await showExample(app, 3);
	await app.reload();
	await button(app, "Undo").click();
	await expect(app.locator("#board")).toHaveValue("my notes");
});

test("Random makes a cascade, or a solvable Sacheon board", async ({ app }) => {
	await app.evaluate(() => {
		Math.random = () => 0.25;
	});
	await button(app, "Random").click();
	await expect
		.poll(() => get(app.locator("#player"), "rounds"))
		.toBeGreaterThan(3);
	await app.fill("#board", "AB/BA");
	await button(app, "Random").click();
	await expect(app.locator("#answer")).toHaveText(/^[A-Z]{8}$/);
});

test("a board is copied as a test case in four languages", async ({ app }) => {
	await app.fill("#board", "NRYN/ARYA");
	await app.click("#more");
	for (const [language, text] of Object.entries({
		Python: 'assert solution(2, 4, ["NRYN", "ARYA"]) == "RYAN"',
		JavaScript: 'console.log(solution(2, 4, ["NRYN", "ARYA"]) === "RYAN");',
		Java: 'System.out.println("RYAN".equals(new Solution().solution(2, 4, new String[] {"NRYN", "ARYA"})));',
		"C++":
			'std::cout << std::boolalpha << (solution(2, 4, {"NRYN", "ARYA"}) == "RYAN") << "\\n";',
	})) {
		await button(app, `Copy as a test case: ${language}`).click();
		expect(await clipboard(app)).toBe(text);
	}
});

for (const [cause, sabotage, message] of [
	["no wasm", () => delete window.WebAssembly, "WebAssembly is missing"],
	[
		"no SIMD",
		() => Object.assign(WebAssembly, { validate: () => false }),
		"no WebAssembly SIMD",
	],
	[
		"a blocked compile",
		() =>
			Object.assign(WebAssembly, { instantiate: () => Promise.reject("CSP") }),
		"'wasm-unsafe-eval'. (CSP)",
	],
]) {
	test(`with ${cause}, the page and the element say why`, async ({
		page,
		site,
		post,
	}) => {
		await page.addInitScript(sabotage);
		await page.goto(site.url);
		await expect(page.getByRole("alert")).toContainText(message);
		await expect(
			(await post('<tile-trace board="AA/AA"></tile-trace>')).getByRole(
				"alert",
			),
		).toContainText(message);
	});
}

test("if the script does not arrive, the page is not blank", async ({
	page,
	site,
}) => {
	await page.route("**/*.js", (route) => route.abort());
	await page.goto(site.url);
	await expect(page.getByRole("alert")).toContainText(
		"The page has not started",
	);
	await expect(page.getByRole("alert")).toHaveCSS("opacity", "1");
});

test("unpaired letters come with the row that was left out", async ({
	app,
}) => {
	await app.locator("#board").fill("// DBA\nC*A\nCDB");
	await expect(app.locator("#messages .error")).toContainText(
		"each letter stands exactly twice",
	);
	await expect(app.locator("#messages .warning")).toContainText(
		"“DBA” looks like a row",
	);
});

test("the first answer does not wait for the font, which comes from the site", async ({
	page,
	site,
}) => {
	const held = [];
	await page.route("**/*.woff2", (route) => held.push(route));
	await page.goto(site.url, { waitUntil: "commit" });
	await expect(page.locator("#answer")).toHaveText("14");
	await expect.poll(() => held.length).toBe(2);
	for (const route of held) await route.continue();
	await expect
		.poll(() =>
			page.evaluate(() => [...document.fonts].map(({ status }) => status)),
		)
		.toEqual(["loaded", "loaded"]);
});

test("the example plays once on a first visit, and not after a reload or with motion reduced", async ({
	page,
	site,
}) => {
	const player = page.locator("#player");
	const state = async () => {
		await expect(page.locator("#answer")).toHaveText("14");
		return [await get(player, "playing"), await get(player, "step")];
	};
	await page.clock.install();
	await page.goto(site.url);
	expect((await state())[0]).toBe(true);
	await page.clock.runFor(15_000);
	expect(await state()).toEqual([false, 6]);
	await page.reload();
	expect(await state()).toEqual([false, 6]);
	await page.emulateMedia({ reducedMotion: "reduce" });
	await page.goto(site.url);
	expect(await state()).toEqual([false, 0]);
});
