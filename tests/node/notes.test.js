// No caption or mark is lost, or mixed up with someone else's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MAX_NOTE_LENGTH } from "../../web/player/limits.js";
import { openTab, store } from "../support/model.js";

const BOARD = "DBA/C*A/CDB";
const FRIEND = { captions: '{"0":"Theirs","1":"Theirs too"}', marks: "0: 1,1" };

function authoring(shared) {
	const model = openTab(shared);
	model.replace(BOARD);
	model.view = "share";
	return model;
}

function caption(model, step, text) {
	for (let end = 1; end <= text.length; end++)
		model.notebook.write("typing", `caption ${step}`, text.slice(0, end));
}

const stored = (model) => authoring(model.shared).figures.present.notes;

test("no setting mixes a friend's notes into the user's own", () => {
	const model = authoring();
	caption(model, 0, "Mine");
	model.notebook.visit(FRIEND, false);
	model.notebook.write("setting", "coordinates", "none");
	model.notebook.write("setting", "caption 1", "", "Theirs too");
	model.notebook.write("typing", "caption 0", "Theirs!");
	model.figures.change({ columns: "2" });
	assert.deepEqual(stored(model), { "caption 0": "Mine" });
	assert.deepEqual(model.notes, {
		...FRIEND,
		captions: '{"0":"Theirs!","1":""}',
		coordinates: "none",
	});

	caption(model, 2, "Added");
	assert.deepEqual(stored(model), {
		"caption 0": "Mine",
		"caption 2": "Added",
	});
});

test("a link's notes are stored only once they are edited, or put in place of the user's own", () => {
	const model = authoring();
	model.notebook.visit({ captions: '{"0":"First link"}' }, false);
	assert.deepEqual(stored(model), {});
	caption(model, 3, "Mine");
	const own = { "caption 0": "First link", "caption 3": "Mine" };
	assert.deepEqual(stored(model), own);

	model.notebook.visit(FRIEND, false);
	model.notebook.keepLinked();
	assert.deepEqual(stored(model), {
		"caption 0": "Theirs",
		"caption 1": "Theirs too",
		"marks 0": "1,1",
	});
	model.undo();
	assert.deepEqual(
		[stored(model), model.notes.captions],
		[own, FRIEND.captions],
	);
});

test("an address that lags behind the user's own notes does not cut them", () => {
	const typed = authoring();
	caption(typed, 0, "All of it");
	const model = typed.reload();
	model.notebook.visit({ captions: '{"0":"A"}' }, true);
	assert.equal(model.notes.captions, '{"0":"All of it"}');
	model.notebook.write("typing", "caption 0", "All of it, and more");
	assert.deepEqual(stored(model), { "caption 0": "All of it, and more" });
});

test("a caption that storage has no room for is reported, and kept as far as it can be", () => {
	const model = authoring();
	model.shared.room = 0;
	caption(model, 0, "Mine");
	for (const each of [model, model.reload()])
		assert.deepEqual(
			[each.figures.saving, each.notes.captions],
			["in_tab", '{"0":"Mine"}'],
		);
	model.tab.room = 0;
	caption(model, 1, "More");
	assert.deepEqual(
		[model.figures.saving, model.notes.captions],
		["unsaved", '{"0":"Mine","1":"More"}'],
	);
});

test("a tab whose write has failed erases nothing that another tab saved", () => {
	const shared = store();
	const [a, b] = [authoring(shared), authoring(shared)];
	shared.room = 0;
	caption(a, 0, "A");
	shared.room = 1e6;
	caption(b, 1, "B");
	caption(a, 2, "A again");
	b.figures.load();
	for (const model of [a, b, authoring(shared)])
		assert.deepEqual(
			[model.figures.saving, model.notes.captions],
			["saved", '{"0":"A","1":"B","2":"A again"}'],
		);
});

test("work on many other boards and pictures evicts no caption and no address", () => {
	const model = authoring();
	caption(model, 0, "Mine");
	for (let count = 0; count < 120; count++)
		model.figures.choose({
			name: `${count}.png`,
			address: count % 2 ? "" : "/a",
		});
	assert.equal(
		model.figures.present.uploads.filter(({ address }) => address).length,
		60,
	);
	for (let width = 2; width < 120; width++) {
		model.showBoard(Array(2).fill("A".repeat(width)), "friends4");
		model.figures.change({ steps: "all" });
	}
	assert.deepEqual(stored(model), { "caption 0": "Mine" });
});

test("Undo and Redo go through marks, captions and texts in order, also after a reload", () => {
	let model = authoring();
	const state = () => [
		model.result.answer,
		model.notes?.captions,
		model.notes?.marks,
	];
	const states = [state()];
	for (const act of [
		() => caption(model, 1, "Mine"),
		() => model.notebook.write("drawing", "marks 1", "0,0"),
		() => model.notebook.write("drawing", "marks 1", "0,0; 1,1"),
		() => model.notebook.write("typing", "caption 1", undefined),
		() => model.replace("AA/AA"),
		() => caption(model, 0, "Other board"),
	]) {
		act();
		states.push(state());
	}
	for (const wanted of states.toReversed().slice(1)) {
		model = model.reload();
		model.undo();
		assert.deepEqual(state(), wanted);
	}
	for (const wanted of states.slice(1)) {
		model.redo();
		assert.deepEqual(state(), wanted);
	}
	assert.equal(model.canRedo, false);
});

test("Undo spares what another tab wrote", () => {
	const shared = store();
	const [a, b] = [authoring(shared), authoring(shared)];
	caption(a, 0, "A");
	caption(b, 1, "B");
	a.undo();
	assert.deepEqual(stored(a), { "caption 1": "B" });
	a.redo();
	b.notebook.write("typing", "caption 0", "A, and B");
	a.undo();
	assert.deepEqual(stored(a), { "caption 0": "A, and B", "caption 1": "B" });
});

test("a link's notes come back with Undo, but not with the user's own paste of that board", () => {
	const model = authoring();
	caption(model, 0, "Mine");
	model.notebook.visit(FRIEND, false);
	model.replace("AA/AA");
	model.undo();
	assert.equal(model.notes.captions, FRIEND.captions);
	for (const text of ["AA/AA", BOARD]) model.replace(text);
	assert.equal(model.notes.captions, '{"0":"Mine"}');
});

test("a note past a limit is refused, and a longer one from before can be shortened", () => {
	const model = authoring();
	const write = (step, length) =>
		model.notebook.write("typing", `caption ${step}`, "x".repeat(length));
	assert.deepEqual(
		[write(0, MAX_NOTE_LENGTH), write(0, MAX_NOTE_LENGTH + 1)],
		[true, false],
	);
	assert.equal(stored(model)["caption 0"].length, MAX_NOTE_LENGTH);
	model.figures.change({ notes: { "caption 0": "x".repeat(3000) } });
	assert.equal(write(0, 2500), true);
	const kept = Array.from({ length: 60 }, (_, step) =>
		write(step + 1, MAX_NOTE_LENGTH),
	);
	assert.equal(kept.indexOf(false), 48);
});
