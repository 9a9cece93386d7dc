// Long random sequences of actions, in two tabs and with reloads. Two things must
// hold throughout:
//
// 1. The draft, the code and the figures change only by the user's edits.
// 2. Undo retraces those edits exactly.
//
// The test keeps its own list of what the work was before each edit.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
	codeUndoControls,
	editCode,
	setCheckResult,
	showCheckResult,
} from "../../web/model/checking.js";
import {
	editText,
	paintText,
	pickBoard,
	replaceText,
	solveAs,
} from "../../web/model/editing.js";
import { deleteFigure, openFigure } from "../../web/model/figures.js";
import {
	changeScenes,
	setCrop,
	setHidden,
	setRange,
	setScenesPerRow,
} from "../../web/model/framing-editing.js";
import { EXAMPLES } from "../../web/model/input.js";
import { keepLinkNotes, writeNote } from "../../web/model/note-editing.js";
import { VIEWS } from "../../web/model/panels.js";
import {
	chooseSubject,
	compare,
	endComparison,
	GAME,
	methodSubject,
	PROGRAM,
	ROUNDS,
} from "../../web/model/subject.js";
import { redo, undo, undoControls } from "../../web/model/undo.js";
import {
	leaveVisit,
	openLink,
	openVisit,
	showBoard,
	showOwnNotes,
} from "../../web/model/visits.js";
import { PARTS } from "../../web/player/framing.js";
import { seeded } from "../bench/boards.js";
import { openTab, reload, store, textIn, type } from "../support/model.js";

const SEED_COUNT = 25;
const ACTION_COUNT = 300;

/** Each tab has a puzzle of its own, so no figure is written by both. */
const PUZZLE_OF_TAB = ["friends4", "sacheon"];
const BOARDS = {
	friends4: ["AA/AA", "AAB/AAB", "CCC/CCC", "AAAB/BAAB"],
	sacheon: ["A.A", "A*B/A.B", "B.B/A.A", "AB./.BA"],
};

/** One tab, and what its Undo and Redo should lead through. */
class Tab {
	past = [];
	future = [];
	codePast = [];

	constructor(shared, puzzle) {
		this.model = openTab(shared);
		this.puzzle = puzzle;
		this.ownFigureKeys = new Set();
	}

	/** The draft's text, and the notes and layouts of the figures that this tab has written. */
	work() {
		const { figures } = openTab(this.model.stores.shared).figures.current.value;
		const written = [...this.ownFigureKeys]
			.filter((key) => key in figures)
			.map((key) => {
				const { notes, framing, perRow } = figures[key];
				return [key, { notes, framing, perRow }];
			});
		const text = this.model.draft.current.value?.text;
		return { text, figures: Object.fromEntries(written) };
	}

	code() {
		return this.model.code.value.text;
	}

	everything() {
		return { ...this.work(), code: this.code() };
	}
}

/** The actions of one tab. `count` makes each text that is written a new one. */
function actionsOf(tab, random, count) {
	const { model, puzzle } = tab;
	const pick = (items) => items[random(items.length)];
	const board = { puzzle, rows: pick(BOARDS[puzzle]).split("/") };
	const list = JSON.stringify(board.rows);
	const ownFigures = Object.entries(model.figures.current.value.figures).filter(
		([key]) => tab.ownFigureKeys.has(key),
	);

	function onOwnFigure(write) {
		if (model.result.value?.puzzle !== puzzle) return;
		tab.ownFigureKeys.add(model.figureKey.value);
		write();
	}

	const edits = {
		paste: () => replaceText(model, `${list} // ${count}`),
		append: () =>
			editText(model, { text: `${textIn(model)}\n${list}`, isPaste: true }),
		type() {
			// A run of typing is one step. Here each is a word.
			model.history.endGroup();
			type(model, ` #${count}`);
		},
		paint: () => paintText(model, { text: `${list} // ${count}` }, false),
		caption: () =>
			onOwnFigure(() =>
				writeNote(model, `caption ${random(2)}`, { text: `Words ${count}` }),
			),
		mark: () =>
			onOwnFigure(() => writeNote(model, `marks ${count}`, { text: "0,0" })),
		range: () =>
			onOwnFigure(() => setRange(model, pick([undefined, [1, count + 1]]))),
		dragRange: () =>
			onOwnFigure(() => {
				for (const last of [count + 1, count + 2]) {
					setRange(model, [0, last], { isDragged: true });
				}
				model.history.endGroup();
			}),
		scenes: () =>
			onOwnFigure(() =>
				changeScenes(model, { add: [random(4)], remove: [random(4)] }),
			),
		hide: () =>
			onOwnFigure(() => setHidden(model, pick(PARTS), random(2) === 0)),
		crop: () =>
			onOwnFigure(() =>
				setCrop(model, pick([undefined, { rows: [0, 0], cols: [0, 1] }])),
			),
		perRow: () => onOwnFigure(() => setScenesPerRow(model, random(3))),
		keepLinkNotes: () => onOwnFigure(() => keepLinkNotes(model)),
		deleteFigure() {
			if (ownFigures.length > 0) deleteFigure(model, pick(ownFigures)[0]);
		},
	};

	const others = {
		example: () => openVisit(model, "example", pick(EXAMPLES)),
		lesson() {
			openVisit(model, "lesson", board);
			chooseSubject(model, GAME);
		},
		randomBoard: () => showBoard(model, board),
		link: () =>
			openLink(model, { ...board, notes: { captions: `{"0":"${count}"}` } }),
		damagedLink: () => openVisit(model, "link", undefined),
		back: () => leaveVisit(model),
		switchPuzzleOfVisit() {
			if (model.visit.value) solveAs(model, pick(PUZZLE_OF_TAB));
		},
		pickBoard: () => pickBoard(model, random(2)),
		subject: () =>
			chooseSubject(model, pick([ROUNDS, GAME, PROGRAM, methodSubject(model)])),
		compare: () => compare(model, { rounds: [], answer: String(random(2)) }),
		endComparison: () => endComparison(model),
		counterexample() {
			const verdict = { verdict: "counterexample", board: board.rows };
			setCheckResult(model, { verdict, puzzle, code: model.code.value });
			showCheckResult(model);
		},
		showOwnNotes: () => showOwnNotes(model),
		openFigure() {
			if (ownFigures.length > 0) openFigure(model, pick(ownFigures)[1]);
		},
		view() {
			model.view.value = pick(VIEWS);
		},
		reload() {
			tab.model = reload(model);
		},
	};
	return { edits, others };
}

function checkUndo(tab, story) {
	const before = tab.work();
	const isVisiting = tab.model.openedVisit.value !== undefined;
	undo(tab.model);
	const hasOnlyLeftVisit =
		isVisiting &&
		tab.model.openedVisit.value === undefined &&
		JSON.stringify(tab.work()) === JSON.stringify(before);
	if (hasOnlyLeftVisit || tab.past.length === 0) {
		assert.deepEqual(tab.work(), before, story);
		return;
	}
	assert.deepEqual(tab.work(), tab.past.pop(), story);
	tab.future.push(before);
}

function checkRedo(tab, story) {
	// A new edit keeps the steps of Redo, but then they lead to no earlier state.
	if (tab.future.length === 0) return;
	tab.past.push(tab.work());
	redo(tab.model);
	assert.deepEqual(tab.work(), tab.future.pop(), story);
}

function act(tab, random, count, log) {
	const { edits, others } = actionsOf(tab, random, count);
	const names = [
		...Object.keys({ ...edits, ...others }),
		...["undo", "undo", "undo", "redo", "editCode", "undoCode"],
	];
	const name = names[random(names.length)];
	log.push(`${tab.puzzle}: ${name}`);
	const story = log.join(", ");
	const work = tab.work();
	const code = tab.code();

	if (name === "editCode") {
		editCode(tab.model, { text: `code ${count}`, isPaste: true });
		tab.codePast.push(code);
	} else if (name === "undoCode") {
		codeUndoControls(tab.model).undo();
		assert.equal(tab.code(), tab.codePast.pop() ?? "", story);
	} else if (name === "undo") {
		checkUndo(tab, story);
	} else if (name === "redo") {
		checkRedo(tab, story);
	} else {
		(edits[name] ?? others[name])();
	}

	const isOfCode = name.endsWith("Code");
	if (!isOfCode) assert.equal(tab.code(), code, story);
	if (isOfCode || name in others) assert.deepEqual(tab.work(), work, story);
	if (name in edits && JSON.stringify(tab.work()) !== JSON.stringify(work)) {
		tab.past.push(work);
		tab.future = [];
	}
}

/** The texts that Undo leads through in a new tab, on a copy of the shared store. */
function textsInNewTab(shared) {
	const model = openTab(store(shared.items));
	const texts = [textIn(model)];
	while (undoControls(model).canUndo) {
		undo(model);
		texts.push(textIn(model));
	}
	return texts;
}

for (let seed = 1; seed <= SEED_COUNT; seed++) {
	test(`only edits change the work, and Undo retraces them: seed ${seed}`, () => {
		const random = seeded(seed);
		const shared = store();
		const tabs = PUZZLE_OF_TAB.map((puzzle) => new Tab(shared, puzzle));
		const log = [];
		const everyText = new Set();

		for (let count = 0; count < ACTION_COUNT; count++) {
			const [tab, other] = random(2) ? tabs : tabs.toReversed();
			const othersWork = other.everything();
			act(tab, random, count, log);
			assert.deepEqual(other.everything(), othersWork, log.join(", "));
			everyText.add(tab.work().text);
		}

		// If both tabs were closed now, no text that either had would be lost.
		everyText.delete(undefined);
		const found = textsInNewTab(shared);
		const lost = [...everyText].filter((text) => !found.includes(text));
		assert.deepEqual(lost, []);

		for (const tab of tabs) {
			while (undoControls(tab.model).canUndo) checkUndo(tab, "at the end");
			assert.deepEqual(tab.past, []);
			assert.deepEqual(tab.work(), { text: undefined, figures: {} });
		}
	});
}
