// What is kept in the browser: earlier versions, later ones, junk, and a full store.

import assert from "node:assert/strict";
import { test } from "node:test";
import { codeUndoControls, editCode } from "../../web/model/checking.js";
import { Lessons } from "../../web/model/lessons.js";
import { redo, undo, undoControls } from "../../web/model/undo.js";
import { seeded } from "../bench/boards.js";
import {
	anotherTab,
	openTab,
	pasteOver,
	reload,
	store,
	textIn,
	typeCaption,
} from "../support/model.js";

function storeWith(records) {
	return store(
		Object.entries(records).map(([name, record]) => [
			`tiletrace.v1.${name}`,
			JSON.stringify(record),
		]),
	);
}

const step = (text, fields) => ({
	text,
	choice: "auto",
	lineage: 0,
	...fields,
});

test("every text in a draft of version 2 is still reached, in the tab or in a new one", () => {
	const draft = {
		version: 2,
		input: step("present"),
		past: [step("AB/BA", { origin: "example" }), step("past")],
		future: [step("future")],
		displaced: [step("other tab's")],
		revision: 0.5,
	};
	const stored = () => storeWith({ draft });
	for (const opened of [openTab(stored()), openTab(store(), stored())]) {
		const model = reload(opened);
		const texts = [textIn(model)];
		while (undoControls(model).canUndo) {
			undo(model);
			texts.push(textIn(model));
		}
		assert.deepEqual(texts, ["present", "past", "other tab's", "future"]);
	}
});

test("a draft of version 2 that was left on an example opens on the user's own text", () => {
	const input = step("AB/BA", { origin: "example" });
	const draft = { version: 2, input, past: [step("mine")] };
	assert.equal(textIn(openTab(storeWith({ draft }))), "mine");
});

test("the earlier steps of code of version 2 are still reached", () => {
	const solution = { version: 2, input: { text: "b" }, past: [{ text: "a" }] };
	const model = openTab(storeWith({ solution }));
	assert.equal(model.code.value.text, "b");
	codeUndoControls(model).undo();
	assert.equal(model.code.value.text, "a");
});

test("a record of a later version is left as it is", () => {
	const later = {
		version: 99,
		value: { text: "BB/BB" },
		list: "another shape",
	};
	const shared = storeWith({
		draft: later,
		solution: later,
		figures: later,
		settings: later,
	});
	const before = [...shared.items];
	const model = openTab(shared);
	assert.ok(model.isExample.value);
	pasteOver(model, "AA/AA");
	editCode(model, { text: "code" });
	model.language.value = "ko";
	typeCaption(model, 0, "Mine");
	assert.deepEqual([...shared.items], before);
	for (const tab of [model, reload(model)]) {
		assert.deepEqual(
			[tab.saving.value, tab.codeSaving.value, tab.figures.saving.value],
			["newer", "newer", "newer"],
		);
		assert.deepEqual(
			[textIn(tab), tab.code.value.text, tab.notes.value.captions],
			["AA/AA", "code", '{"0":"Mine"}'],
		);
	}
});

test("a full store is reported for what it loses", () => {
	for (const [tabRoom, sharedRoom, saving] of [
		[1e6, 0, "in_tab"],
		[0, 0, "unsaved"],
		[0, 1e6, "without_steps"],
		[1e6, 1300, "without_steps"],
	]) {
		const model = openTab();
		pasteOver(model, "A".repeat(1000));
		model.stores.tab.room = tabRoom;
		model.stores.shared.room = sharedRoom;
		pasteOver(model, "B".repeat(1000));
		assert.equal(model.saving.value, saving);
		assert.equal(textIn(reload(model))[0], saving === "unsaved" ? "A" : "B");
	}
});

test("earlier texts leave most of the shared store for captions", () => {
	const model = openTab();
	for (const letter of "abcdefghij")
		editCode(model, { text: letter.repeat(200_000) });
	const record = model.stores.shared.items.get("tiletrace.v1.solution");
	assert.ok(record.length < 500_000, String(record.length));
	const other = anotherTab(model);
	codeUndoControls(other).undo();
	assert.equal(other.code.value.text[0], "i");
});

test("no amount of work in one tab pushes out the code that a closed tab left", () => {
	const open = openTab();
	editCode(anotherTab(open), { text: "left behind" });
	for (let count = 0; count < 150; count++)
		editCode(open, { text: `${count}`.padEnd(3000), isPaste: true });
	const { earlier } = anotherTab(open).codeDraft;
	assert.equal(earlier[0].text, "left behind");
	assert.ok(earlier.length < 150);
});

test("two tabs add to the solved lessons", () => {
	const { stores } = openTab();
	const one = new Lessons(stores);
	const other = new Lessons({ ...stores, tab: store() });
	one.finish("a");
	other.finish("b");
	assert.deepEqual([other.isDone("a"), one.isDone("b")], [true, false]);
	one.record.refresh("tiletrace.v1.lessons");
	assert.ok(one.isDone("b"));
});

test("a reload keeps what was entered in the panels", () => {
	const model = openTab();
	const post = {
		form: "player",
		place: "jekyll",
		theme: "dark",
		autoplay: true,
		isBare: true,
	};
	const report = { outcome: "returned", value: "9" };
	model.post.value = post;
	model.typedReport.value = { ...report, key: model.reportKey.value };
	const reloaded = reload(model);
	assert.deepEqual(
		[reloaded.post.value, reloaded.report.value],
		[post, report],
	);
});

test("no stored value, of whatever shape, stops the model", () => {
	const random = seeded(3);
	const keys = [
		...["version", "value", "earlier", "input", "text", "source", "choice"],
		...["selected", "pinned", "origin", "past", "future", "kind", "draft"],
		...["language", "list", "figures", "notes", "patch"],
	];
	const leaves = [
		...[null, true, -1, 0.5, 3, "", "length", "AA/AA"],
		...["draft", "link", "sacheon", "__proto__"],
	];
	const names = [
		...["draft", "solution", "settings", "view", "figures"],
		...["unshared-figures", "history", "code-history", "post", "verdict"],
	];
	function junk(depth) {
		const kind = depth === 0 ? 0 : random(4);
		if (kind === 0) return leaves[random(leaves.length)];
		if (kind === 1)
			return Array.from({ length: random(3) }, () => junk(depth - 1));
		const someKeys = keys.filter(() => random(2));
		return Object.fromEntries(
			someKeys.map((key) => [key, junk(random(depth))]),
		);
	}
	const junkStore = () =>
		storeWith(Object.fromEntries(names.map((name) => [name, junk(3)])));

	for (let count = 0; count < 300; count++) {
		const model = openTab(junkStore(), junkStore());
		assert.match(model.language.value, /^(en|ko)$/);
		redo(model);
		undo(model);
		assert.equal(typeof textIn(model), "string");
		assert.equal(typeof model.code.value.text, "string");
		pasteOver(model, "AA/AA");
		typeCaption(model, 0, "Hi");
		assert.equal(model.notes.value.captions, '{"0":"Hi"}');
	}
});
