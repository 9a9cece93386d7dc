// A figure's range, its scenes and what it shows are stored, shared and undone as its
// notes are.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { editText, replaceText } from "../../web/model/editing.js";
import {
	changeScenes,
	setHidden,
	setRange,
} from "../../web/model/framing-editing.js";
import { writeNote } from "../../web/model/note-editing.js";
import { undo } from "../../web/model/undo.js";
import { entriesToList } from "../../web/share/range-options.js";
import { openTab, reload, store, typeCaption } from "../support/model.js";

const FIGURES_KEY = "tiletrace.v1.figures";

function authoring(shared) {
	const model = openTab(shared);
	replaceText(model, "DBA/C*A/CDB");
	return model;
}

function storedText(name) {
	const file = new URL(`../fixtures/stored/${name}`, import.meta.url);
	return readFileSync(file, "utf8");
}

function figuresIn(text) {
	const shared = store();
	shared().setItem(FIGURES_KEY, text);
	return openTab(shared).figures.current.value.figures;
}

test("a framing outlasts a reload, and is seen in a second tab", () => {
	const model = authoring();
	setRange(model, [1, 4]);
	changeScenes(model, { add: [4, 2] });
	setHidden(model, "code", true);
	setHidden(model, "coordinates", true);
	for (const tab of [reload(model), authoring(model.stores.shared)]) {
		assert.deepEqual(tab.framing.value, {
			range: [1, 4],
			scenes: [2, 4],
			hide: ["code", "coordinates"],
		});
	}
});

test("the first caption of a figure is kept when it comes in one piece", () => {
	const model = authoring();
	writeNote(model, "caption 1", { text: "Pasted", isTyped: true });
	assert.equal(reload(model).noteTexts.value.notes["caption 1"], "Pasted");
});

test("Undo takes back this tab's scene, and spares another tab's", () => {
	const model = authoring();
	changeScenes(model, { add: [1] });
	changeScenes(authoring(model.stores.shared), { add: [2] });
	undo(model);
	assert.deepEqual(model.framing.value, { scenes: [2] });
});

test("a caption or a mark adds its scene, in the same step of Undo", () => {
	const model = authoring();
	typeCaption(model, 3, "Mine");
	writeNote(model, "marks 1", { text: "0,0" });
	assert.deepEqual(model.framing.value.scenes, [1, 3]);
	undo(model);
	assert.deepEqual(model.framing.value.scenes, [3]);
});

test("a removed scene keeps its caption, and deleting that does not add it again", () => {
	const model = authoring();
	typeCaption(model, 3, "Mine");
	changeScenes(model, { remove: [3] });
	assert.equal(model.notes.value.captions, '{"3":"Mine"}');
	writeNote(model, "caption 3", {});
	assert.deepEqual(model.framing.value, {});
});

test("version 2's picked steps become scenes, and its stretch a range", () => {
	const figures = figuresIn(storedText("figures-2-picked.json"));
	const { framing, perRow, notes, unshown } = figures["146jver"];
	assert.deepEqual(
		[framing, perRow, notes, unshown],
		[
			{ scenes: [1, 4, 6] },
			3,
			{ "caption 4": "B goes next." },
			{ "marks 4": "abc" },
		],
	);
	assert.deepEqual(figures["1xvwxna"].framing, { range: [17, 56] });
});

test("a range that is made from a stretch leaves out no picked or captioned step", () => {
	const figure = { steps: "3", stretch: "10,20", notes: { "caption 30": "A" } };
	const text = JSON.stringify({ version: 1, list: [["key", figure]] });
	assert.deepEqual(figuresIn(text).key.framing, {
		range: [3, 30],
		scenes: [3],
	});
});

test("version 3 is read whole", () => {
	const text = storedText("figures-3.json");
	assert.deepEqual(figuresIn(text), JSON.parse(text).figures);
});

test("the kind of export that a tab remembered becomes a form", () => {
	for (const [kind, picture, form] of [
		["picture", "gif", "gif"],
		["picture", "rounds", "picture"],
		["player", "gif", "player"],
		["link", "gif", "picture"],
	]) {
		const model = openTab();
		const value = { kind, picture, place: "velog" };
		const text = JSON.stringify({ version: 1, value });
		model.stores.tab().setItem("tiletrace.v1.post", text);
		const post = reload(model).post.value;
		assert.deepEqual([post.form, post.place], [form, "velog"]);
	}
});

test("a column that is pasted while working on Friends4 is read as Friends4", () => {
	const text = "A/B/././C/D";
	for (const paste of [
		(model) => replaceText(model, text),
		(model) => editText(model, { text, isPaste: true }),
	]) {
		const model = openTab();
		replaceText(model, "AAB/AAB");
		paste(model);
		assert.equal(model.result.value?.puzzle, "friends4");
	}
});

test("a board with walls keeps its Sacheon error, even while working on Friends4", () => {
	const model = openTab();
	replaceText(model, "AAB/AAB");
	replaceText(model, "C*A/CDB");
	assert.equal(model.entry.value.error?.code, "unpaired_letter");
});

test("the list of a long walk's ranges is short, and has those round the present step", () => {
	const entries = (depth) =>
		Array.from({ length: depth > 0 ? 20 : 0 }, () => ({
			children: entries(depth - 1),
		}));
	const tree = entries(3);
	const path = [tree[7], tree[7].children[3]];
	const listed = entriesToList(tree, path).map(({ entry }) => entry);
	assert.equal(listed.length, 60);
	assert.ok(listed.includes(path[1].children[19]));
});
