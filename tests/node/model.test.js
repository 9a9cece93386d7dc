import assert from "node:assert/strict";
import { test } from "node:test";
import { effect } from "@preact/signals-core";
import { DEPTH } from "../../web/model/history.js";
import { EXAMPLES } from "../../web/model/input.js";
import { storedLanguage } from "../../web/model/model.js";
import { MAX_CODE_LENGTH } from "../../web/model/program.js";
import { seeded } from "../bench/boards.js";
import { openTab, store, type } from "../support/model.js";

/**
 * Looking for a text moves through the steps, and that is stored. So it is done
 * on a copy.
 */
function copy(shelf) {
	const other = store();
	for (const [key, text] of shelf.items) other.items.set(key, text);
	return other;
}

/** Over all of the text, selected. */
const paste = (model, text) =>
	model.pasteBoard(text) || model.edit({ text, isPaste: true });
const LINK = { rows: ["NRYN", "ARYA"], puzzle: "sacheon" };

/** Every text that Undo and Redo lead to, from Redo's end to Undo's. */
function reachable(model) {
	while (model.canRedo) model.redo();
	const texts = [model.input.text];
	while (model.canUndo) {
		model.undo();
		texts.push(model.input.text);
	}
	return texts;
}

test("a view hears of the fields that it reads, and of no others", () => {
	const model = openTab();
	const heard = [];
	effect(() => void heard.push(model.result?.answer));
	effect(() => void heard.push(model.view));
	paste(model, "AA/AA");
	type(model, " // same board");
	model.setLanguage("ko");
	model.view = "check";
	assert.deepEqual(heard, [14, "watch", 4, "check"]);
});

test("typing is one step, deleting another, and each paste its own", () => {
	const model = openTab();
	paste(model, "AA");
	type(model, "/AB\b\bAA");
	paste(model, "BB/BB");
	assert.deepEqual(reachable(model), [
		"BB/BB",
		"AA/AA",
		"AA/",
		"AA/AB",
		"AA",
		EXAMPLES[0].text,
	]);
});

test("an input method's syllables are typing", () => {
	const model = openTab();
	paste(model, "AA/AA ");
	for (const end of ["ㅎ", "하", "한", "한ㄱ", "한그"])
		model.edit({ text: `AA/AA ${end}`, isComposing: true });
	model.undo();
	assert.equal(model.input.text, "AA/AA ");
});

test("what was undone can be redone after a new edit", () => {
	const model = openTab();
	for (const text of ["X", "Y"]) paste(model, text);
	model.undo();
	type(model, "Z");
	assert.deepEqual(reachable(model.reload()), [
		"Y",
		"XZ",
		"X",
		EXAMPLES[0].text,
	]);
});

test("Undo reaches its stated depth, also after a reload", () => {
	const model = openTab();
	for (let count = 0; count <= DEPTH + 5; count++)
		paste(model, `text ${count}`);
	assert.equal(reachable(model.reload()).at(-1), "text 5");
});

test("loading and links write nothing that another tab sees", () => {
	const first = openTab();
	assert.equal(first.shared.items.size, 0);
	paste(first, "mine");
	const before = [...first.shared.items];
	for (const model of [first.reload(), openTab(first.shared)]) {
		model.visit(LINK);
		model.choose("friends4");
		model.visit();
		model.undo();
		model.redo();
		model.comeBack(0);
		assert.equal(model.input.text, "mine");
		assert.deepEqual([...first.shared.items], before);
	}
});

test("an edited link becomes the draft, and Back still leads to the text before it", () => {
	const model = openTab();
	paste(model, "AAB/AA");
	const { lineage } = model.input;
	model.visit(LINK);
	type(model, " ");
	model.comeBack(lineage);
	assert.equal(model.input.text, "AAB/AA");
	assert.equal(openTab(model.shared).input.text, "NRYN\nARYA ");
});

test("a closed tab's text outlives an edit in an older tab", () => {
	const older = openTab();
	paste(older, "A's");
	paste(openTab(older.shared), "B's");
	type(older, "..");
	assert.ok(!reachable(older.reload()).includes("B's"));
	assert.ok(reachable(openTab(older.shared)).includes("B's"));
});

test("a link, a stroke and solving as the other puzzle alter no setting", () => {
	const rows = ["AB", "BA"];
	for (const act of [
		(model) => model.visit({ rows, puzzle: "friends4" }),
		(model) => model.paint({ text: rows.join("\n"), origin: "page" }, false),
		(model) => [paste(model, "AB/BA"), model.solveAs("friends4")],
	]) {
		const model = openTab();
		act(model);
		assert.deepEqual([model.result.answer, model.input.choice], [0, "auto"]);
		paste(model, "NRYN/ARYA");
		assert.equal(model.result.answer, "RYAN");
	}
});

test("choosing a puzzle swaps only an untouched example", () => {
	const model = openTab();
	model.choose("sacheon");
	assert.equal(model.result.answer, "ABCD");
	paste(model, "AB\nBA");
	model.choose("friends4");
	assert.deepEqual([model.input.text, model.result.answer], ["AB\nBA", 0]);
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
		paste(model, text);
		assert.equal(model.otherPuzzle, other, text);
	}
});

test("a full store is reported for what it loses", () => {
	for (const [tabRoom, sharedRoom, saving] of [
		[1e6, 0, "in_tab"],
		[0, 0, "unsaved"],
		[0, 1e6, "saved"],
		[1e6, 1300, "without_steps"],
	]) {
		const model = openTab();
		paste(model, "A".repeat(1000));
		[model.tab.room, model.shared.room] = [tabRoom, sharedRoom];
		paste(model, "B".repeat(1000));
		assert.equal(model.saving, saving);
		assert.equal(
			model.reload().input.text[0],
			saving === "unsaved" ? "A" : "B",
		);
	}
});

test("no stored value, of whatever shape, stops the model", () => {
	const random = seeded(3);
	const keys =
		"input text source choice selected pinned origin lineage past future displaced view language list".split(
			" ",
		);
	const leaves = [
		null,
		true,
		-1,
		0.5,
		7,
		"",
		"length",
		"AA/AA",
		"link",
		"sacheon",
		"__proto__",
	];
	function junk(depth) {
		const kind = depth === 0 ? 0 : random(4);
		if (kind === 0) return leaves[random(leaves.length)];
		if (kind === 1)
			return Array.from({ length: random(3) }, () => junk(depth - 1));
		return Object.fromEntries(
			keys.filter(() => random(2)).map((key) => [key, junk(random(depth))]),
		);
	}
	for (let count = 0; count < 500; count++) {
		const [shared, tab] = [store(), store()];
		for (const name of [
			"draft",
			"solution",
			"settings",
			"view",
			"figures",
			"notes",
		])
			[shared, tab][random(2)].write(name, junk(3) ?? {});
		const model = openTab(shared, tab);
		assert.match(storedLanguage({ tab, shared }, "ko"), /^(en|ko)$/);
		model.comeBack(junk(0));
		assert.ok(reachable(model).every((text) => typeof text === "string"));
		paste(model, "AA/AA");
		assert.deepEqual(
			[model.reload().input.text, typeof model.code.text],
			["AA/AA", "string"],
		);
	}
});

test("pasted code goes to the checker, and neither box loses what it held", () => {
	const model = openTab();
	paste(model, "AA/AA");
	model.editCode({ text: "earlier code" });
	paste(model, "def solution(m, n, board): pass");
	model.checkPastedCode();
	assert.deepEqual(
		[model.view, model.input.text, model.code.text],
		["check", "AA/AA", "def solution(m, n, board): pass"],
	);
	const reloaded = model.reload();
	reloaded.undoOrRedoCode("past");
	assert.deepEqual(
		[reloaded.view, reloaded.code.text],
		["check", "earlier code"],
	);
});

test("a log says what the code did", () => {
	for (const [outcome, report] of [
		[
			"실행한 결괏값 8이 기댓값 6과 다릅니다.",
			{ outcome: "returned", value: "8" },
		],
		[
			"실행 시간이 10.0초를 초과하여 실행이 중단되었습니다.",
			{ outcome: "hung", value: "" },
		],
		["실행 중단", { outcome: "threw", value: "" }],
		[
			"signal: segmentation fault (core dumped)",
			{ outcome: "threw", value: "" },
		],
	]) {
		const model = openTab();
		paste(
			model,
			`입력값 〉 2, 3, ["AAA", "AAA"]\n기댓값 〉 6\n실행 결과 〉 ${outcome}`,
		);
		assert.deepEqual(model.report, report);
		paste(model, "AA/AA");
		assert.deepEqual(model.report, { outcome: "returned", value: "" });
	}
});

test("whatever the user does, no text that they gave is out of reach within Undo's depth", () => {
	for (let seed = 1; seed <= 20; seed++) {
		const random = seeded(seed);
		const shared = store();
		const tabs = [openTab(shared), openTab(shared)];
		/**
		 * For each tab. Text that was only added to lives on in the longer text.
		 */
		const given = [new Set(), new Set()];
		const log = [];
		const rows = () =>
			Array.from({ length: 2 }, () =>
				Array.from({ length: 3 }, () => "ABC"[random(3)]).join(""),
			);
		const edits = {
			paste: (model) => paste(model, `${rows().join("\n")} // ${log.length}`),
			append: (model) =>
				model.edit({ text: `${model.input.text}\n[${rows()}]`, isPaste: true }),
			type: (model) => type(model, "ABx\n"[random(4)]),
			overtype: (model) =>
				model.input.text.length > 1 && model.edit({ text: "Q" }),
			file: (model) =>
				model.replace(`${rows().join("/")} // file ${log.length}`),
			paint: (model) =>
				model.paint({ text: rows().join("\n"), origin: "page" }, false),
		};
		const others = {
			backspace: (model) => model.input.text && type(model, "\b"),
			clear: (model) => model.replace(""),
			example: (model) => model.showExample(random(EXAMPLES.length)),
			random: (model) => model.showBoard(rows(), "friends4"),
			choose: (model) =>
				model.choose(["auto", "friends4", "sacheon"][random(3)]),
			pick: (model) => model.pick(random(2)),
			link: (model) => model.visit({ rows: rows(), puzzle: "friends4" }),
			damagedLink: (model) => model.visit(),
			back: (model) => model.comeBack(random(3)),
			undo: (model) => model.undo(),
			undoTwice: (model) => [model.undo(), model.undo()],
			redo: (model) => model.redo(),
			reload: (model, tab) => tabs.splice(tab, 1, model.reload()),
		};
		const actions = Object.entries({ ...edits, ...others });
		// Each action makes at most one step.
		while (log.length < DEPTH - 1) {
			const [tab, [name, act]] = [random(2), actions[random(actions.length)]];
			const before = tabs[tab].input;
			log.push(`${tab}: ${name}`);
			act(tabs[tab], tab);
			if (name in edits && tabs[tab].input !== before)
				given[tab].add(tabs[tab].input.text);
		}
		const lost = (texts, model) => {
			const found = reachable(model);
			return [...texts].filter(
				(text) => !found.some((each) => each.startsWith(text)),
			);
		};
		const story = `seed ${seed}: ${log.join(", ")}`;
		assert.deepEqual(
			lost([...given[0], ...given[1]], openTab(copy(shared))),
			[],
			`in a new tab, ${story}`,
		);
		for (const [tab, model] of tabs.entries()) {
			assert.deepEqual(
				lost(given[tab], openTab(copy(shared), copy(model.tab))),
				[],
				`after a reload, ${story}`,
			);
			assert.deepEqual(lost(given[tab], model), [], story);
		}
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
		paste(model, text);
		assert.equal(model.got, got);
	}
});

test("code that was edited in the box, or pasted beside a board, goes to the checker alone and whole", () => {
	const code = "function solution(m, n, board) {}";
	for (const before of ["", "XXY\nXXY\n"]) {
		const model = openTab();
		paste(model, "XXY\nXXY\n");
		paste(model, before + code);
		type(model, " // hi");
		model.checkPastedCode();
		assert.deepEqual(
			[model.input.text, model.code.text],
			["XXY\nXXY\n", `${code} // hi`],
		);
	}
});

test("code that was typed in the box, with a slip on the way, goes to the checker whole", () => {
	const model = openTab();
	model.replace("");
	type(model, "def solux\btion(m, n, board): pass");
	model.checkPastedCode();
	assert.equal(model.code.text, "def solution(m, n, board): pass");
});

test("a reload keeps what was entered in the panels", () => {
	const model = openTab();
	const post = {
		kind: "player",
		picture: "png",
		place: "jekyll",
		theme: "dark",
		autoplay: true,
		isBare: true,
		hasCode: true,
	};
	const report = { outcome: "returned", value: "9" };
	Object.assign(model, { post, report });
	const reloaded = model.reload();
	assert.deepEqual([reloaded.post, reloaded.report], [post, report]);
});

test("a record of a later version is left as it is", () => {
	const shared = store();
	for (const name of ["draft", "solution", "figures", "settings"])
		shared.items.set(
			`tiletrace.v1.${name}`,
			JSON.stringify({ version: 3, text: "BB/BB", list: "another shape" }),
		);
	const before = [...shared.items];
	const model = openTab(shared);
	assert.equal(model.input.text, EXAMPLES[0].text);
	paste(model, "AA/AA");
	model.editCode({ text: "code" });
	model.setLanguage("ko");
	model.notebook.write("typing", "caption 0", "Mine");
	assert.deepEqual([...shared.items], before);
	for (const each of [model, model.reload()]) {
		assert.deepEqual(
			[each.saving, each.codeDraft.saving, each.figures.saving],
			["newer", "newer", "newer"],
		);
		assert.deepEqual(
			[
				each.input.text,
				each.code.text,
				each.figures.present.notes["caption 0"],
			],
			["AA/AA", "code", "Mine"],
		);
	}
});

test("code past the limit is refused, and the code before it stays", () => {
	const model = openTab();
	const longest = "#".repeat(MAX_CODE_LENGTH);
	model.editCode({ text: longest });
	assert.equal(model.refusedCodeEdits, 0);
	model.editCode({ text: `${longest}#` });
	assert.equal(model.refusedCodeEdits, 1);
	assert.equal(model.reload().code.text, longest);
	model.editCode({ text: "short" });
	assert.equal(model.refusedCodeEdits, 0);
});
