// What a paste does to the text, and which of the text's boards is on show.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
	editText,
	paintText,
	pasteWhole,
	pickBoard,
	pickBoardAt,
	replaceText,
} from "../../web/model/editing.js";
import { undo } from "../../web/model/undo.js";
import { openTab, reload, textIn, type } from "../support/model.js";

/** With the caret at the end. */
const paste = (model, text) =>
	pasteWhole(model, text) ||
	editText(model, { text: textIn(model) + text, isPaste: true });
const shown = (model) =>
	model.result.value?.answer ?? model.entry.value?.error.code;

function holding(text) {
	const model = openTab();
	replaceText(model, "");
	type(model, text);
	return model;
}

test("a second board takes the place of the first, as one step of Undo", () => {
	const model = openTab();
	paste(model, "CCBDE\nAAADE\nAAABF\nCCBBF\n");
	paste(model, "AABBC\nAABBC\nDDEFC");
	assert.equal(shown(model), 8);
	undo(model);
	assert.equal(shown(model), 14);
});

test("a whole board in any form takes the place of typed text, also after a reload", () => {
	for (const [text, wanted] of [
		["NRYN\nARYA", "RYAN"],
		["NRYN/ARYA", "RYAN"],
		["NRYN ARYA", "RYAN"],
		['["ABBA"]', "BA"],
		["1 4 ABBA", "BA"],
		["1 4\nABBA", "BA"],
		['m = 1, n = 4, "ABBA"', "BA"],
		['solution(1, 2, {"AA"})', "A"],
		["AAB\nAA", "ragged_row"],
		["aab\naa", undefined],
		["AAB\nA?B", "bad_character"],
		['["AAB", "AA', "unbalanced_list"],
		["1 2 3\n4 5 6\n7 8 9", "unread_form"],
	]) {
		const typed = holding("DBA\nC*A\nCDB");
		for (const model of [reload(typed), typed]) {
			paste(model, text);
			assert.deepEqual([textIn(model), shown(model)], [text, wanted]);
		}
	}
});

test("one more row makes a painted board longer, and it keeps its puzzle", () => {
	for (const row of ["\nCC", "\nCC\n"]) {
		const model = openTab();
		paintText(model, { text: "AB\nBA" }, false);
		paste(model, row);
		assert.deepEqual(
			[model.result.value.rows, model.puzzle.value],
			[["AB", "BA", "CC"], "friends4"],
		);
	}
});

test("a piece of a board is an ordinary edit", () => {
	for (const piece of [
		"A",
		"AAB",
		"A A B",
		'"AAB",',
		"['A', 'A', 'B'],\n",
		"{A, A}",
		'g.add("AAB");',
		"// 4",
		"",
		"hello",
	])
		assert.equal(pasteWhole(openTab(), piece), false, piece);
});

test("after a paste, a log's failed test is on show, or else the first board, even a mistyped one", () => {
	const log = (rows, outcome) =>
		`입력값 〉 2, 2, ${rows}\n기댓값 〉 4\n실행 결과 〉 ${outcome}\n`;
	const model = holding("[AA, AA]\n[BBB, BBB]");
	paste(
		model,
		log('["AA", "AA"]', "테스트를 통과하였습니다.") +
			log('["CC", "CC"]', "실행한 결괏값 0이 기댓값 4과 다릅니다."),
	);
	assert.deepEqual(
		[model.result.value.rows, model.got.value],
		[["CC", "CC"], 0],
	);
	paste(model, '["AAB", "AA"]\n["AA", "AA"]');
	assert.deepEqual(
		[shown(model), shown(reload(model))],
		["ragged_row", "ragged_row"],
	);
});

test("a list that is typed under another is on show, with its error until it is sound", () => {
	for (const gap of ["", "\n  "]) {
		const model = holding('["AA", "AA"]\n');
		type(model, `[${gap}"BBB",${gap}"BB"${gap}]`);
		assert.equal(shown(model), "ragged_row");
		editText(model, { text: textIn(model).replace('"BB"', '"BBB"') });
		assert.deepEqual([shown(model), shown(reload(model))], [6, 6]);
	}
});

test("the board on show is the one that was last picked, changed or clicked into", () => {
	const model = openTab();
	const change = (from, to) =>
		editText(model, { text: textIn(model).replace(from, to) });
	const click = (word) => pickBoardAt(model, textIn(model).indexOf(word));
	paste(model, "😀 [AA, AA] [BBB, BBB]\n// note\n[CCCC,\n CCCC] // 8");
	for (const [act, wanted] of [
		[() => pickBoard(model, 1), 6],
		[() => change("😀", "\n\nmine:"), 6],
		[() => type(model, "\n"), 6],
		[() => change("// 8", "// 9"), 8],
		[() => change("AA]", "AAA]"), "ragged_row"],
		[() => click("BBB]"), 6],
		[() => click("note"), 6],
		[() => change("[AA, AAA] ", ""), 6],
		[() => click("// 9"), 8],
		[() => change("mine:", "[DD, DD]\n"), 4],
		[() => undo(model), 8],
	]) {
		act();
		assert.equal(shown(model), wanted, String(act));
	}
});

test("a paste past a limit is refused, and the text stays", () => {
	const model = holding("AA/AA");
	for (const [text, message] of [
		["[AA, AA]\n".repeat(10_001), /too many boards: the limit is 10000/],
		["A".repeat(2 ** 22 + 1), /too long/],
	]) {
		paste(model, text);
		assert.match(model.notice.value("en"), message);
		assert.equal(textIn(model), "AA/AA");
	}
	type(model, " ");
	assert.equal(model.notice.value, undefined);
});
