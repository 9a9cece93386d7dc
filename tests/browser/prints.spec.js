// Printed rounds that are pasted, as a comparison.

import PRINTS from "../fixtures/prints.json" with { type: "json" };
import {
	button,
	expect,
	get,
	paste,
	test,
	withoutCode,
} from "../support/browser.js";

const finding = (app) => app.locator("#player .finding");
const ownBoard = (app) => app.locator("#player .own-text");

/** One test in the judge's log, of a program that always returns 4. */
function loggedTest(number, rows, expected, prints) {
	const outcome =
		expected === 4
			? "테스트를 통과하였습니다."
			: `실행한 결괏값 4이 기댓값 ${expected}과 다릅니다.`;
	return `테스트 ${number}
입력값 〉\t${rows.length}, ${rows[0].length}, ${JSON.stringify(rows)}
기댓값 〉\t${expected}
실행 결과 〉\t${outcome}
출력 〉\t${prints.replaceAll("/", "\n")}
`;
}
const PASSED_TEST = loggedTest(1, ["AAB", "AAB"], 4, "00B/00B");
const FAILED_TEST = loggedTest(2, ["AA", "BB", "BB", "AA"], 8, "00/00/AA/AA");

test("a paste of a board and its later states opens a comparison", async ({
	app,
}) => {
	const log = `입력값 〉 4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]
기댓값 〉 14
실행 결과 〉 실행한 결괏값 6이 기댓값 14과 다릅니다.
출력 〉
[['C', 'A', 'A', 'C'], ['C', 'A', 'A', 'C'], ['B', 'A', 'A', 'B'], ['B', 'B', 'D', 'D'], ['F', 'F', 'E', 'E']]
[['C', 'C'], ['C', 'C'], ['B', 'B'], ['B', 'B', 'D', 'D'], ['F', 'F', 'E', 'E']]`;
	await paste(app, log);
	await expect(app.locator("#player .own-title")).toHaveText("✗ My code: 6");
	await expect(finding(app)).toContainText(
		"Round 2: these 2 squares were missed",
	);
	await expect(app.locator("#board")).toHaveValue(log);
	await app.fill(
		"#board",
		"CCBDE/AAADE/AAABF/CCBBF\n\nCCBDE/AAADE/AAABF/CCBBF",
	);
	await expect(finding(app)).toBeHidden();
	await app.fill("#board", "AAB/AAB\n\nCCB/CCA");
	await expect(app.locator("#printed-offer")).toBeHidden();
});

test("the judge's log of two tests shows the rounds of the chosen one", async ({
	app,
}) => {
	await paste(app, PASSED_TEST + FAILED_TEST);
	await expect(app.locator("#player .own-title")).toHaveText("✗ My code: 4");
	await expect(finding(app)).toContainText("Round 2: this square was missed");
	await app.locator("#boards button").first().click();
	await expect(finding(app)).toContainText("Every board matches");
});

test("Prints takes the failed test of a log, whichever board is on show", async ({
	app,
}) => {
	const passedBoard = "AAB\nAAB";
	const bothBoards = '["AAB", "AAB"]\n["AA", "BB", "BB", "AA"]';
	for (const [before, after] of [
		[passedBoard, "AA\nBB\nBB\nAA"],
		[bothBoards, bothBoards],
	]) {
		await paste(app, before);
		await withoutCode(app, "prints");
		await app.fill("#prints-text", "");
		await app.fill("#prints-text", PASSED_TEST + FAILED_TEST);
		await expect(app.locator("#player .own-title")).toHaveText("✗ My code: 4");
		await expect(finding(app)).toContainText("Round 2: this square was missed");
		await expect(app.locator("#board")).toHaveValue(after);
	}
});

test("Prints stays on the board on show if no test failed", async ({ app }) => {
	await paste(app, "CCD\nCCD");
	await withoutCode(app, "prints");
	await app.fill(
		"#prints-text",
		PASSED_TEST + loggedTest(2, ["CCD", "CCD"], 4, "00D/00D"),
	);
	await expect(finding(app)).toContainText("Every board matches");
	await expect(app.locator("#board")).toHaveValue("CCD\nCCD");
});

test("a later run's log ends the comparison of the one before, in either box and after a reload", async ({
	app,
}) => {
	const log = (got, prints) =>
		`입력값 〉\t4, 2, ["AA", "BB", "BB", "AA"]\n기댓값 〉\t8\n실행 결과 〉\t실행한 결괏값 ${got}이 기댓값 8과 다릅니다.\n` +
		`출력 〉\t${prints.replaceAll("/", "\n")}`;
	for (const box of ["#board", "#prints-text"]) {
		for (const [got, prints, sentence, remark] of [
			[4, "00/00/AA/AA", "stopped early", "print the board once more"],
			[
				9,
				"00/00/AA/AA//00/00/00/00",
				"only the count is wrong: 9",
				"rounds that were printed",
			],
		]) {
			if (box !== "#board") await withoutCode(app, "prints");
			await app.fill(box, log(got, prints));
			await expect(app.locator("#player .own-title")).toHaveText(
				`✗ My code: ${got}`,
			);
			await expect(finding(app)).toContainText(sentence);
			await expect(app.locator("#comparison")).toContainText(remark);
			await expect(app).toHaveURL(new RegExp(`a${got}-`));
			await app.reload();
			await expect(app.locator("#printed-offer")).toBeVisible();
			await expect(finding(app)).toContainText(sentence);
		}
	}
});

test("prints that can be read in two ways are asked about, and what is turned or left out is told", async ({
	app,
}) => {
	const offer = app.locator("#printed-offer");
	await app.fill("#board", "AA\nBB\nBB\nCD\n\nAA\n..\n..\nCD");
	for (let time = 0; time < 2; time++) {
		await button(offer, "At the end of the round").click();
		await expect(finding(app)).toContainText("the fall differs");
		await expect(ownBoard(app)).toHaveText("AA\n..\n..\nCD");
		await button(offer, "Before the fall").click();
		await expect(finding(app)).toHaveText("Every board matches.");
	}
	await app.fill("#board", "ABBC\nABBD\n\n..AC\n..AD");
	await expect(offer).toContainText("turned or flipped");
	expect(await get(app.locator("#player"), "result")).toMatchObject({
		rows: ["ABBC", "ABBD"],
	});
	await app.fill(
		"#board",
		"AA\nBB\nBB\nCD\n\n..\n..\nAA\nCD\n\nAA\nBB\nBB\nCD",
	);
	await expect(offer).toContainText("From line 11 on");
});

test("pasted prints open their comparison at once, on the user's own board", async ({
	app,
}) => {
	for (const { name, text, board, differs, or_refused } of PRINTS) {
		await paste(app, text);
		await expect(app.locator("#board"), name).toHaveValue(text);
		await expect(app.locator("#printed-offer"), name).toBeVisible();
		await expect(finding(app), name).toBeVisible({ visible: !or_refused });
		const shown = await app
			.locator("#player")
			.evaluate((player) => [player.result.rows.join("/"), player.differs]);
		expect(shown, name).toEqual([board, differs]);
	}
	await button(app, "Show only the right board").click();
	await app.reload();
	await expect(app.locator("#printed-offer")).toBeVisible();
	await expect(finding(app)).toBeHidden();
	await withoutCode(app, "prints");
	await app.fill("#prints-text", "tiletrace-evidence:friends4:1;");
	await expect(app.locator("#prints-status")).toContainText(
		"mutes your prints",
	);
});
