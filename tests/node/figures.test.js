// No caption or mark is lost, or mixed up with someone else's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pickBoard, replaceText } from "../../web/model/editing.js";
import { figureKeyOf, notesLookOf } from "../../web/model/figure-key.js";
import {
	changeFigure,
	deleteFigure,
	openFigure,
} from "../../web/model/figures.js";
import { keepLinkNotes, writeNote } from "../../web/model/note-editing.js";
import { compare } from "../../web/model/subject.js";
import { redo, undo, undoControls } from "../../web/model/undo.js";
import { openLink, showBoard, showOwnNotes } from "../../web/model/visits.js";
import { MAX_NOTE_LENGTH } from "../../web/player/limits.js";
import { Uploads } from "../../web/share/uploads.js";
import {
	openTab,
	reload,
	store,
	textIn,
	typeCaption,
} from "../support/model.js";

const BOARD = { puzzle: "sacheon", rows: ["DBA", "C*A", "CDB"] };
const FRIEND = { captions: '{"0":"Theirs","1":"Theirs too"}', marks: "0: 1,1" };

function authoring(shared) {
	const model = openTab(shared);
	replaceText(model, BOARD.rows.join("/"));
	return model;
}

/** The notes that a new tab finds for the board. */
function stored({ stores }) {
	const model = openTab(stores.shared);
	showBoard(model, BOARD);
	return model.figure.value.notes;
}

const savedFigures = (model) =>
	Object.values(model.figures.current.value.figures);

test("figures and looks have the checksums that released pages stored them under", () => {
	const versus = {
		rounds: [["DB.", "C*.", "CDB"]],
		answer: "A",
		isMistake: true,
	};
	const named = { ...versus, mistake: "two_bends", routes: "0,2 1,2" };
	const walk = { steps: [{ reads: [[0, 1]] }, {}, { writes: [[0, 2, "."]] }] };
	const link = { ...BOARD, step: 2 };
	assert.deepEqual(
		[
			figureKeyOf(BOARD, {}),
			figureKeyOf(BOARD, { versus }),
			figureKeyOf(BOARD, { versus: named }),
			figureKeyOf(BOARD, { isMethod: true }),
			figureKeyOf(BOARD, { walk }),
			notesLookOf({ ...link, notes: FRIEND }, "1"),
			notesLookOf({ ...link, notes: { marks: "0: green 1,1" } }),
		],
		[
			"146jver",
			"1ai9hej",
			"1ai9hej",
			"1xvwxna",
			"1rqgog9",
			"0ca1sed",
			"1bygqh9",
		],
	);
});

test("a link's notes cannot be edited while they hide other ones of the user's", () => {
	const model = authoring();
	typeCaption(model, 0, "Mine");
	openLink(model, { ...BOARD, notes: FRIEND });
	assert.equal(writeNote(model, "caption 2", { text: "Added" }), false);
	changeFigure(model, { perRow: 2 });
	assert.deepEqual(stored(model), { "caption 0": "Mine" });
	assert.deepEqual(model.notes.value, FRIEND);

	showOwnNotes(model);
	typeCaption(model, 2, "Added");
	assert.deepEqual(stored(model), {
		"caption 0": "Mine",
		"caption 2": "Added",
	});
});

test("a link's notes are stored only once they are edited, or added to the user's own", () => {
	const model = authoring();
	openLink(model, { ...BOARD, notes: { captions: '{"0":"First link"}' } });
	assert.deepEqual(stored(model), {});
	typeCaption(model, 3, "Mine");
	const own = { "caption 0": "First link", "caption 3": "Mine" };
	assert.deepEqual(stored(model), own);

	openLink(model, { ...BOARD, notes: FRIEND });
	keepLinkNotes(model);
	assert.deepEqual(stored(model), {
		...own,
		"caption 1": "Theirs too",
		"marks 0": "1,1",
	});
	undo(model);
	assert.deepEqual([stored(model), model.notes.value], [own, FRIEND]);
	redo(model);
	assert.equal(model.hasNotesConflict.value, false);
});

test("a link's notes come back with Undo, but not with the user's own paste of that board", () => {
	const model = authoring();
	typeCaption(model, 0, "Mine");
	openLink(model, { ...BOARD, notes: FRIEND });
	replaceText(model, "AA/AA");
	undo(model);
	assert.deepEqual(model.notes.value, FRIEND);
	replaceText(model, BOARD.rows.join("/"));
	assert.equal(model.notes.value.captions, '{"0":"Mine"}');
});

test("a caption that storage has no room for is reported, and kept as far as it can be", () => {
	const model = authoring();
	model.stores.shared.room = 0;
	typeCaption(model, 0, "Mine");
	for (const tab of [model, reload(model)])
		assert.deepEqual(
			[tab.figures.saving.value, tab.notes.value.captions],
			["in_tab", '{"0":"Mine"}'],
		);
	model.stores.tab.room = 0;
	typeCaption(model, 1, "More");
	assert.deepEqual(
		[model.figures.saving.value, model.notes.value.captions],
		["unsaved", '{"0":"Mine","1":"More"}'],
	);
});

test("deleting a figure makes room for a caption that did not fit, and can be undone", () => {
	const model = authoring();
	writeNote(model, "caption 0", { text: "x".repeat(1000) });
	const longFigure = model.figureKey.value;
	model.stores.shared.room = 1300;
	replaceText(model, "AA/AA");
	typeCaption(model, 0, "Short");
	assert.equal(model.figures.saving.value, "in_tab");

	deleteFigure(model, longFigure);
	assert.equal(model.figures.saving.value, "saved");
	assert.deepEqual(
		savedFigures(openTab(model.stores.shared)).map(({ notes }) => notes),
		[{ "caption 0": "Short" }],
	);
	undo(model);
	assert.equal(savedFigures(model).length, 2);
});

test("bringing back a deleted figure keeps what another tab has written there since", () => {
	const model = authoring();
	typeCaption(model, 0, "Old");
	deleteFigure(model, model.figureKey.value);
	typeCaption(authoring(model.stores.shared), 1, "New");
	undo(model);
	assert.deepEqual(stored(model), { "caption 0": "Old", "caption 1": "New" });
});

test("a tab whose write has failed erases nothing that another tab saved", () => {
	const shared = store();
	const a = authoring(shared);
	const b = authoring(shared);
	shared.room = 0;
	typeCaption(a, 0, "A");
	shared.room = 1e6;
	typeCaption(b, 1, "B");
	typeCaption(a, 2, "A again");
	b.figures.refresh();
	for (const model of [a, b, authoring(shared)])
		assert.deepEqual(
			[model.figures.saving.value, model.notes.value.captions],
			["saved", '{"0":"A","1":"B","2":"A again"}'],
		);
});

test("work on many other boards and pictures evicts no caption and no address", () => {
	const model = authoring();
	const uploads = new Uploads(model);
	typeCaption(model, 0, "Mine");
	for (let count = 0; count < 120; count++)
		uploads.choose({ name: `${count}.png`, address: count % 2 ? "" : "/a" });
	assert.equal(uploads.all.filter(({ address }) => address).length, 60);
	for (let width = 2; width < 120; width++) {
		const rows = Array(2).fill("A".repeat(width));
		showBoard(model, { puzzle: "friends4", rows });
		changeFigure(model, { perRow: 2 });
	}
	assert.deepEqual(stored(model), { "caption 0": "Mine" });
});

test("a saved figure opens with its board and its comparison, in front of the draft", () => {
	const model = authoring();
	compare(model, { rounds: [], answer: "IMPOSSIBLE" });
	typeCaption(model, 0, "It gives up");
	replaceText(model, "AA/AA");

	const other = openTab(model.stores.shared);
	openFigure(other, savedFigures(other)[0]);
	assert.equal(other.versus.value.answer, "IMPOSSIBLE");
	assert.equal(other.notes.value.captions, '{"0":"It gives up"}');
	assert.equal(other.draft.current.value.text, "AA/AA");
});

test("a figure whose notes are all undone is no longer listed", () => {
	const model = authoring();
	typeCaption(model, 0, "Mine");
	undo(model);
	assert.deepEqual(savedFigures(model), []);
});

test("Undo and Redo go through marks, captions and texts in order, also after a reload", () => {
	let model = authoring();
	const state = () => [model.result.value.answer, model.notes.value];
	const states = [state()];
	for (const act of [
		() => typeCaption(model, 1, "Mine"),
		() => writeNote(model, "marks 1", { text: "0,0" }),
		() => writeNote(model, "marks 1", { text: "0,0; 1,1" }),
		() => writeNote(model, "caption 1", { isTyped: true }),
		() => replaceText(model, "AA/AA"),
		() => typeCaption(model, 0, "Other board"),
	]) {
		act();
		states.push(state());
	}
	for (const wanted of states.toReversed().slice(1)) {
		model = reload(model);
		undo(model);
		assert.deepEqual(state(), wanted);
	}
	for (const wanted of states.slice(1)) {
		redo(model);
		assert.deepEqual(state(), wanted);
	}
	assert.equal(undoControls(model).canRedo, false);
});

test("a caption is undone in its turn, however many edits came before it", () => {
	for (const editCount of [100, 400]) {
		const model = openTab();
		for (let count = 0; count < editCount; count++)
			replaceText(model, `AA/AA // ${count}`);
		typeCaption(model, 0, "Mine");
		replaceText(model, "BB/BB");
		undo(model);
		assert.equal(model.notes.value.captions, '{"0":"Mine"}');
		undo(model);
		assert.deepEqual(
			[textIn(model), model.notes.value],
			[`AA/AA // ${editCount - 1}`, {}],
		);
	}
});

test("Undo shows the board whose caption it takes back", () => {
	const model = openTab();
	replaceText(model, '["AA", "AA"]\n["BBB", "BBB"]');
	pickBoard(model, 1);
	typeCaption(model, 0, "Second");
	pickBoard(model, 0);
	undo(model);
	assert.deepEqual([model.result.value.answer, model.notes.value], [6, {}]);
});

test("Undo spares what another tab wrote", () => {
	const shared = store();
	const a = authoring(shared);
	const b = authoring(shared);
	typeCaption(a, 0, "A");
	typeCaption(b, 1, "B");
	undo(a);
	assert.deepEqual(stored(a), { "caption 1": "B" });
	redo(a);
	writeNote(b, "caption 0", { text: "A, and B" });
	undo(a);
	assert.deepEqual(stored(a), { "caption 0": "A, and B", "caption 1": "B" });
	assert.match(a.notice.value("en"), /Another tab/);
});

test("a note past a limit is refused, and a longer one from before can be shortened", () => {
	const model = authoring();
	const write = (step, length) =>
		writeNote(model, `caption ${step}`, { text: "x".repeat(length) });
	assert.deepEqual(
		[write(0, MAX_NOTE_LENGTH), write(0, MAX_NOTE_LENGTH + 1)],
		[true, false],
	);
	assert.equal(stored(model)["caption 0"].length, MAX_NOTE_LENGTH);
	changeFigure(model, { notes: { "caption 0": "x".repeat(3000) } });
	assert.equal(write(0, 2500), true);
	const kept = Array.from({ length: 60 }, (_, step) =>
		write(step + 1, MAX_NOTE_LENGTH),
	);
	assert.equal(kept.indexOf(false), 48);
});
