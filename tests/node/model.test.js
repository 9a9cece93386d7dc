// The draft, visits, the subject and Undo.

import assert from "node:assert/strict";
import { test } from "node:test";
import { effect } from "@preact/signals-core";
import {
	checkPastedCode,
	codeUndoControls,
	editCode,
} from "../../web/model/checking.js";
import {
	editText,
	paintText,
	replaceText,
	solveAs,
} from "../../web/model/editing.js";
import { MAX_STEPS } from "../../web/model/history.js";
import { EXAMPLES } from "../../web/model/input.js";
import { MAX_CODE_LENGTH } from "../../web/model/program.js";
import { chooseSubject, compare, GAME } from "../../web/model/subject.js";
import { redo, undo, undoControls } from "../../web/model/undo.js";
import { leaveVisit, openLink, openVisit } from "../../web/model/visits.js";
import {
	anotherTab,
	openTab,
	pasteOver,
	reload,
	textIn,
	type,
} from "../support/model.js";

const FIRST_TEXT = EXAMPLES[0].rows.join("\n");
const LINK = { rows: ["NRYN", "ARYA"], puzzle: "sacheon", step: 0 };

/** Every text that Undo and Redo lead to, from Redo's end to Undo's. */
function reachable(model) {
	while (undoControls(model).canRedo) redo(model);
	const texts = [textIn(model)];
	while (undoControls(model).canUndo) {
		undo(model);
		texts.push(textIn(model));
	}
	return texts;
}

test("a view hears of the signals that it reads, and of no others", () => {
	const model = openTab();
	const heard = [];
	effect(() => void heard.push(model.result.value?.answer));
	effect(() => void heard.push(model.view.value));
	pasteOver(model, "AA/AA");
	type(model, " // same board");
	model.language.value = "ko";
	model.view.value = "check";
	assert.deepEqual(heard, [14, "watch", 4, "check"]);
});

test("typing is one step, deleting another, and each paste its own", () => {
	const model = openTab();
	pasteOver(model, "AA");
	type(model, "/AB\b\bAA");
	pasteOver(model, "BB/BB");
	assert.deepEqual(reachable(model), [
		"BB/BB",
		"AA/AA",
		"AA/",
		"AA/AB",
		"AA",
		FIRST_TEXT,
	]);
});

test("an input method's syllables are typing", () => {
	const model = openTab();
	pasteOver(model, "AA/AA ");
	for (const end of ["ㅎ", "하", "한", "한ㄱ", "한그"])
		editText(model, { text: `AA/AA ${end}`, isComposing: true });
	undo(model);
	assert.equal(textIn(model), "AA/AA ");
});

test("what was undone can be redone after a new edit", () => {
	const model = openTab();
	for (const text of ["X", "Y"]) pasteOver(model, text);
	undo(model);
	type(model, "Z");
	assert.deepEqual(reachable(reload(model)), ["Y", "XZ", "X", FIRST_TEXT]);
});

test("Undo reaches its stated depth, also after a reload", () => {
	const model = openTab();
	for (let count = 0; count <= MAX_STEPS + 5; count++)
		pasteOver(model, `text ${count}`);
	assert.equal(reachable(reload(model)).at(-1), "text 5");
});

test("loading a tab and visiting boards write nothing that another tab sees", () => {
	const first = openTab();
	const { items } = first.stores.shared;
	assert.equal(items.size, 0);
	pasteOver(first, "mine");
	const before = [...items];
	for (const model of [reload(first), anotherTab(first)]) {
		openLink(model, { ...LINK, notes: { captions: '{"0":"Theirs"}' } });
		solveAs(model, "friends4");
		openVisit(model, "link", undefined);
		openVisit(model, "example", EXAMPLES[2]);
		undo(model);
		assert.equal(textIn(model), "mine");
		assert.deepEqual([...items], before);
	}
});

test("an edit makes a visit the draft, as one step of Undo", () => {
	const model = openTab();
	pasteOver(model, "AAB/AA");
	type(model, "B");
	openLink(model, LINK);
	type(model, " // mine");
	assert.equal(textIn(anotherTab(model)), "NRYN\nARYA // mine");

	undo(model);
	assert.equal(textIn(model), "NRYN\nARYA");
	assert.equal(textIn(anotherTab(model)), "AAB/AAB");
	undo(model);
	assert.equal(textIn(model), "AAB/AAB");
});

test("leaving a visit brings back the subject that the draft had", () => {
	const model = openTab();
	pasteOver(model, "AA/AA");
	chooseSubject(model, GAME);
	openLink(model, { ...LINK, method: "Java" });
	openVisit(model, "example", EXAMPLES[1]);
	assert.equal(model.method.value, "Java");
	leaveVisit(model);
	assert.deepEqual(model.subject.value, GAME);
});

test("a comparison is shown only on its own board", () => {
	const model = openTab();
	const versus = { rounds: [], answer: "0" };
	pasteOver(model, "AA/AA");
	compare(model, versus);
	pasteOver(model, "BB/BB");
	assert.equal(model.versus.value, undefined);
	undo(model);
	assert.equal(model.versus.value, versus);
});

test("a closed tab's text outlives an edit in an older tab", () => {
	const older = openTab();
	pasteOver(older, "A's");
	pasteOver(anotherTab(older), "B's");
	type(older, "..");
	assert.deepEqual(reachable(anotherTab(older)), ["A's..", "B's", "A's"]);
	assert.ok(!reachable(reload(older)).includes("B's"));
});

test("the puzzle of a link, a painting or a switch holds for that board alone", () => {
	for (const act of [
		(model) => openLink(model, { rows: ["AB", "BA"], puzzle: "friends4" }),
		(model) => paintText(model, { text: "AB\nBA" }, false),
		(model) => [pasteOver(model, "AB/BA"), solveAs(model, "friends4")],
	]) {
		const model = openTab();
		act(model);
		assert.equal(model.result.value.answer, 0);
		pasteOver(model, "NRYN/ARYA");
		assert.equal(model.result.value.answer, "RYAN");
	}
});

test("the other puzzle is offered where it is plausible", () => {
	for (const [text, other] of [
		["AB/AA", "sacheon"],
		["AB/BA", "friends4"],
		["NRYN/ARYB", "friends4"],
		["AA/AA", undefined],
		["CCBDE/AAADE/AAABF/CCBBF", undefined],
		["DBA/C*A/CDB", undefined],
	]) {
		const model = openTab();
		pasteOver(model, text);
		assert.equal(model.otherPuzzle.value, other, text);
	}
});

test("pasted code goes to the checker, and neither box loses what it held", () => {
	const model = openTab();
	pasteOver(model, "AA/AA");
	editCode(model, { text: "earlier code" });
	pasteOver(model, "def solution(m, n, board): pass");
	checkPastedCode(model);
	assert.deepEqual(
		[model.view.value, textIn(model), model.code.value.text],
		["check", "AA/AA", "def solution(m, n, board): pass"],
	);
	const reloaded = reload(model);
	codeUndoControls(reloaded).undo();
	assert.deepEqual(
		[reloaded.view.value, reloaded.code.value.text],
		["check", "earlier code"],
	);
});

test("code that was edited in the box, or pasted beside a board, goes to the checker alone and whole", () => {
	const code = "function solution(m, n, board) {}";
	for (const before of ["", "XXY\nXXY\n"]) {
		const model = openTab();
		pasteOver(model, "XXY\nXXY\n");
		pasteOver(model, before + code);
		type(model, " // hi");
		checkPastedCode(model);
		assert.deepEqual(
			[textIn(model), model.code.value.text],
			["XXY\nXXY\n", `${code} // hi`],
		);
	}
});

test("code that was typed in the box, with a slip on the way, goes to the checker whole", () => {
	for (const board of ["", "XXY\nXXY\n"]) {
		const model = openTab();
		replaceText(model, board);
		type(model, "def solux\btion(m, n, board): pass");
		checkPastedCode(model);
		assert.deepEqual(
			[textIn(model), model.code.value.text],
			[board, "def solution(m, n, board): pass"],
		);
	}
});

test("an edit that makes the text too long is refused", () => {
	const model = openTab();
	pasteOver(model, "AA/AA");
	editText(model, { text: `AA/${"A".repeat(2 ** 22)}`, isPaste: true });
	assert.equal(textIn(model), "AA/AA");
	assert.match(model.notice.value("en"), /limit/);
});

test("code past the limit is refused, and the code before it stays", () => {
	const model = openTab();
	const longest = "#".repeat(MAX_CODE_LENGTH);
	editCode(model, { text: longest });
	assert.equal(model.refusedCodeEdits.value, 0);
	editCode(model, { text: `${longest}#` });
	assert.equal(model.refusedCodeEdits.value, 1);
	assert.equal(reload(model).code.value.text, longest);
	editCode(model, { text: "short" });
	assert.equal(model.refusedCodeEdits.value, 0);
});

test("a log says what the code did", () => {
	for (const [words, outcome, value] of [
		["실행한 결괏값 8이 기댓값 6과 다릅니다.", "returned", "8"],
		["실행 시간이 10.0초를 초과하여 실행이 중단되었습니다.", "hung", ""],
		["실행 중단", "threw", ""],
		["signal: segmentation fault (core dumped)", "threw", ""],
	]) {
		const model = openTab();
		pasteOver(
			model,
			`입력값 〉 2, 3, ["AAA", "AAA"]\n기댓값 〉 6\n실행 결과 〉 ${words}`,
		);
		assert.deepEqual(model.report.value, { outcome, value });
		pasteOver(model, "AA/AA");
		assert.deepEqual(model.report.value, { outcome: "returned", value: "" });
	}
});

test("a log's failed test is the board that is shown, also when a new log replaces it", () => {
	const log = (row, got) =>
		`입력값 〉 2, 2, ["${row}", "${row}"]\n기댓값 〉 4\n실행 결과 〉 ${got ? `실행한 결괏값 ${got}이 기댓값 4과 다릅니다.` : "테스트를 통과하였습니다."}\n`;
	const model = openTab();
	for (const [text, got] of [
		[`${log("CC", 1)}출력 〉 ['CCBDE', '000DE', '000BF', 'CCBBF']`, 1],
		[log("AA") + log("BB", 2), 2],
		[log("AA", 3) + log("BB"), 3],
	]) {
		pasteOver(model, text);
		assert.equal(model.got.value, got);
	}
});
