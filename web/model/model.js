// The model folder holds the page's state. It draws nothing, so it is tested in Node.
//
// This file declares all of that state as signals: first what the user sets, and
// then, in order, what follows from it.
//
//     visit or draft -> input -> entries -> entry -> result
//     result + chosen subject -> subject -> walk, comparison -> figure -> notes, framing
//
// Views read the signals, and change them through the functions in these files:
//
//     editing.js           the text in the box               \
//     note-editing.js      captions and marks                 | one Undo,
//     framing-editing.js   a figure's range and scenes        | in undo.js
//     figures.js           saved figures                     /
//     checking.js          the code and its verdict
//     visits.js            a board in front of the draft
//     subject.js           what plays on the board
//
// Only the first five change the draft, the figures or the code.
// `records.js` does the storing.

/** @import { Language } from "../locales/format.js" */
/** @import { Framing } from "../player/framing.js" */
/** @import { CheckResult } from "../wasm/checker-types.js" */
/** @import { Notes } from "./extras.js" */
/** @import { Program } from "./program.js" */
/** @import { Stores } from "./records.js" */
/** @import { Change, Place } from "./undo.js" */
/** @import { Board, Visit } from "./visits.js" */

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { languageOf } from "../locales/format.js";
import { PUZZLES } from "../puzzles/index.js";
import { solve } from "../wasm/solver.js";
import { keyOf } from "./cases.js";
import {
	boardOf,
	isSameProgram,
	listedWalkOf,
	ownPlayOf,
	wrongPlayOf,
} from "./check-result.js";
import { Draft } from "./draft.js";
import { figureKeyOf } from "./figure-key.js";
import * as formats from "./formats.js";
import { History } from "./history.js";
import {
	cellsOf,
	entriesOf,
	gridOf,
	isFailedTest,
	otherPuzzleFor,
	readInput,
} from "./input.js";
import { areSame, notesOf } from "./notes.js";
import { createPanelSignals } from "./panels.js";
import { NO_PROGRAM, reportOf } from "./program.js";
import { SharedRecord, StoredRecord } from "./records.js";
import { onChange } from "./signals.js";
import { ROUNDS } from "./subject.js";
import { FIRST_EXAMPLE, inputOfVisit } from "./visits.js";

/** @typedef {ReturnType<typeof createModel>} Model */

/**
 * A message that can be worded in any language. It gives text, or a template.
 * @typedef {(language: Language) => unknown} Notice
 */

/**
 * The page's language. A tab keeps its own, and a new tab starts with the one that
 * was chosen last.
 * @param {Stores} stores
 * @param {string} browserLanguage
 */
export function languageSignal(stores, browserLanguage) {
	const own = new StoredRecord(stores.tab, formats.SETTINGS);
	const shared = new StoredRecord(stores.shared, formats.SETTINGS);
	const stored = own.read() ?? shared.read();
	const language = signal(languageOf(stored?.language ?? browserLanguage));
	onChange(
		() => language.value,
		(chosen) => {
			own.write({ language: chosen });
			shared.write({ language: chosen });
		},
	);
	return language;
}

/**
 * @param {Stores} stores
 * @param {ReturnType<typeof languageSignal>} language
 */
export function createModel(stores, language) {
	// The user's work, which is stored.

	const draft = new Draft(stores, formats.BOARD_DRAFT);
	const codeDraft = new Draft(stores, formats.CODE_DRAFT);
	const figures = new SharedRecord(stores, formats.FIGURES, { figures: {} });

	/** @type {Change[]} */
	const earlierTexts = draft.earlier.map((text) => ({
		kind: "draft",
		draft: text,
	}));
	const history = new History(stores.tab, formats.HISTORY, earlierTexts);

	/** @type {{ program?: Program }[]} */
	const earlierCode = codeDraft.earlier.map((program) => ({ program }));
	const codeHistory = new History(
		stores.tab,
		formats.CODE_HISTORY,
		earlierCode,
	);

	// What the user is looking at. The address keeps the visit and the subject.

	const panels = createPanelSignals(stores);
	const { view, post, checkResult, typedReport, subjectOfDraft } = panels;
	const openedVisit = signal(/** @type {Visit | undefined} */ (undefined));
	const chosenSubject = signal(subjectOfDraft.value);
	// A visit may bring another subject. The draft's is kept for the way back.
	effect(() => {
		if (!openedVisit.value) subjectOfDraft.value = chosenSubject.value;
	});

	// What lasts only a while.

	/** An error that is not about the text, such as a damaged link. */
	const notice = signal(/** @type {Notice | undefined} */ (undefined));
	/** A run of the code that was made to show it on a board, and not for a verdict. */
	const rerun = signal(/** @type {CheckResult | undefined} */ (undefined));
	/** Where Undo or Redo last changed a note, so that the player can go there. */
	const placeOfUndo = signal(/** @type {Place | undefined} */ (undefined));
	/** How many edits in a row were too long. A count, so that views hear of each. */
	const refusedCodeEdits = signal(0);
	/** How wide the Post view shows the export, in pixels. None shows the player, to edit in. */
	const previewWidth = signal(/** @type {number | undefined} */ (undefined));

	// The text in the box.

	/** The visit on show. Until there is a draft, that is the first example. */
	const visit = computed(() => {
		if (openedVisit.value) return openedVisit.value;
		return draft.current.value ? undefined : FIRST_EXAMPLE;
	});
	const isExample = computed(() => visit.value?.source === "example");
	/** Whether a visit stands in front of a text of the user's own. */
	const hidesDraft = computed(
		() => visit.value !== undefined && Boolean(draft.current.value?.text),
	);

	const input = computed(() => {
		const ownInput = draft.current.value;
		if (ownInput && !visit.value) return ownInput;
		return inputOfVisit(visit.value ?? FIRST_EXAMPLE);
	});

	/** How safely the draft and its steps of Undo are stored. */
	const saving = computed(() => savingOf(draft, history));

	// The boards in that text.

	const text = computed(() => input.value.text);
	const pinned = computed(() => input.value.pinned);
	const guessedEntries = computed(() => readInput(text.value));

	/** The index of the board on show. Until one is picked, a failed test is. */
	const selected = computed(() => {
		const picked = input.value.selected;
		const all = guessedEntries.value;
		if (picked !== undefined && picked < all.length) return picked;
		return Math.max(0, all.findIndex(isFailedTest));
	});

	/** Each board in the text, with the selected one read as its pinned puzzle. */
	const entries = computed(() => {
		const all = guessedEntries.value;
		if (!pinned.value) return all;
		const allAsPinned = entriesOf(text.value, pinned.value);
		if (all.length === 0) return allAsPinned;
		const asPinned = allAsPinned[selected.value];
		return asPinned ? all.with(selected.value, asPinned) : all;
	});

	const entry = computed(() => entries.value.at(selected.value));
	const soundEntry = computed(() =>
		entry.value?.error ? undefined : entry.value,
	);

	/** Equal for the same board of the same puzzle. A board with an error has none. */
	const boardKey = computed(() => {
		const board = soundEntry.value;
		return board && keyOf(board);
	});

	/**
	 * The solver's result. It depends on `boardKey` alone, so an edit that leaves
	 * the board as it is also leaves the player where it is.
	 */
	const result = computed(() => {
		if (!boardKey.value) return undefined;
		const board = untracked(() => soundEntry.value);
		return board && solve(board.rows, board.puzzle);
	});

	/** The puzzle that the user is working on, as far as anything shows it. */
	const puzzle = computed(
		() => gridOf(entry.value)?.puzzle ?? pinned.value ?? PUZZLES[0].name,
	);

	/** Another puzzle that the board might be meant for. */
	const otherPuzzle = computed(() => otherPuzzleFor(entry.value));

	/**
	 * Whether that board is the one on show.
	 * @param {Board} board
	 */
	function shows(board) {
		const hasSameCells = cellsOf(entry.value) === board.rows.join("/");
		return hasSameCells && puzzle.value === board.puzzle;
	}

	// What the user's code did.

	/** What a pasted log says that the code returned. */
	const got = computed(() => soundEntry.value?.got);
	/** A typed report holds only while the board and its logged answer stay. */
	const reportKey = computed(() => `${boardKey.value} ${got.value}`);
	/** What the code did on this board: as the user typed it, or as the log says. */
	const report = computed(() => {
		const typed = typedReport.value;
		if (typed?.key !== reportKey.value) return reportOf(entry.value);
		return { outcome: typed.outcome, value: typed.value };
	});

	const code = computed(() => codeDraft.current.value ?? NO_PROGRAM);
	const codeSaving = computed(() => savingOf(codeDraft, codeHistory));

	/**
	 * What has changed since the check, if anything has: the code, or the one board
	 * that it was run on. The verdict may then be untrue.
	 */
	const outdated = computed(() => {
		const checked = checkResult.value;
		if (!checked) return undefined;
		if (!isSameProgram(checked.code, code.value)) return "code";
		const isOfOneBoard = checked.single !== undefined;
		return isOfOneBoard && !showsBoardOf(checked) ? "board" : undefined;
	});

	/** @param {CheckResult} run */
	function showsBoardOf(run) {
		const board = boardOf(run);
		return board !== undefined && shows(board);
	}

	/** The run of the user's code on the board on show, if there has been one. */
	const runOfBoard = computed(() => {
		const checked = checkResult.value;
		for (const run of [checked, rerun.value]) {
			if (!run || !showsBoardOf(run)) continue;
			if (isSameProgram(run.code, code.value)) return run;
		}
		// Beside the editor, a counterexample stays while the code is being mended.
		if (view.value !== "check" || !checked) return undefined;
		const isCounterexample = checked.verdict.verdict === "counterexample";
		return isCounterexample && showsBoardOf(checked) ? checked : undefined;
	});

	// What plays on the board.

	/** The chosen subject, or the rounds where that one cannot be shown. */
	const subject = computed(() => {
		const chosen = chosenSubject.value;
		if (!result.value) return ROUNDS;
		switch (chosen.kind) {
			case "comparison":
				return chosen.boardKey === boardKey.value ? chosen : ROUNDS;
			case "method":
				// Our listing beside the editor would be taken for the user's code.
				return view.value === "check" ? ROUNDS : chosen;
			case "game":
				return canShowGame.value ? chosen : ROUNDS;
			default:
				return chosen;
		}
	});

	/** The Check view shows answers, and a picture cannot be played. */
	const canShowGame = computed(() => {
		if (view.value === "check") return false;
		return view.value !== "share" || post.value.form === "player";
	});

	const isGame = computed(() => subject.value.kind === "game");
	/** The language of the method, if that is the subject. */
	const method = computed(() =>
		subject.value.kind === "method" ? subject.value.language : undefined,
	);
	/** The other play, if a comparison is the subject. */
	const comparison = computed(() =>
		subject.value.kind === "comparison" ? subject.value.versus : undefined,
	);

	const isProgram = computed(() => subject.value.kind === "program");
	/** The run on show, if the user's code is the subject. */
	const programRun = computed(() =>
		isProgram.value ? runOfBoard.value : undefined,
	);
	const programWalk = computed(
		() => programRun.value && listedWalkOf(programRun.value),
	);
	/** What that run did in each round, if that is known and is not right. */
	const wrongPlay = computed(
		() => programRun.value && wrongPlayOf(programRun.value),
	);

	/** The play that stands beside the right one. */
	const versus = computed(() => {
		if (subject.value.kind !== "program") return comparison.value;
		// Without a walk, the two boards are all that there is to show.
		const isAlone = subject.value.isAlone && programWalk.value;
		return isAlone ? undefined : wrongPlay.value;
	});

	// The author's figure of that board and subject.

	/** The keys that this figure may be stored under. A new one gets the first. */
	const figureKeys = computed(() => {
		const board = result.value;
		if (!board) return [""];
		const run = programRun.value;
		const walk = programWalk.value;
		if (run && walk) {
			// Version 1 of the figures had a second key for a walk, while the right
			// board stood beside it.
			const keyBesideRight = figureKeyOf(board, {
				walk,
				versus: ownPlayOf(run),
			});
			return [figureKeyOf(board, { walk }), keyBesideRight];
		}
		const isMethod = method.value !== undefined;
		return [figureKeyOf(board, { versus: versus.value, isMethod })];
	});

	/** Empty while there is no board. */
	const figureKey = computed(() => {
		const stored = figures.current.value.figures;
		const keys = figureKeys.value;
		return keys.find((key) => key in stored) ?? keys[0];
	});

	const figure = computed(
		() =>
			figures.current.value.figures[figureKey.value] ?? formats.BLANK_FIGURE,
	);

	/** A link's notes, while the figure that they are about is on show. */
	const linkNotes = computed(() => {
		const linked = visit.value?.linkNotes;
		return linked?.figureKey === figureKey.value ? linked.notes : undefined;
	});

	/** Whether a link's notes hide different ones of the user's own. */
	const hasNotesConflict = computed(() => {
		const own = figure.value.notes;
		if (!linkNotes.value || areSame(own, {})) return false;
		return !areSame(own, linkNotes.value);
	});

	/** The notes on show, as they are edited. */
	const noteTexts = computed(() => ({
		notes: linkNotes.value ?? figure.value.notes,
		unshown: hasNotesConflict.value ? {} : figure.value.unshown,
	}));

	/** Comparing texts keeps `notes` the same object while the notes are the same. */
	const notesJson = computed(() =>
		JSON.stringify(notesOf(noteTexts.value.notes)),
	);
	/** The notes on show, as the player and links take them. */
	const notes = computed(
		() => /** @type {Notes} */ (JSON.parse(notesJson.value)),
	);

	const framingJson = computed(() => {
		// A game is played whole, on the whole board.
		const stored = isGame.value ? {} : figure.value.framing;
		if (notes.value.coordinates !== "none") return JSON.stringify(stored);
		const hide = [...(stored.hide ?? []), "coordinates"];
		return JSON.stringify({ ...stored, hide });
	});
	/** What every export keeps to. It is the same object while it says the same. */
	const framing = computed(
		() => /** @type {Framing} */ (JSON.parse(framingJson.value)),
	);

	return {
		stores,
		language,
		draft,
		codeDraft,
		figures,
		history,
		codeHistory,
		openedVisit,
		chosenSubject,
		...panels,
		notice,
		rerun,
		placeOfUndo,
		refusedCodeEdits,
		previewWidth,
		visit,
		isExample,
		hidesDraft,
		input,
		saving,
		selected,
		entries,
		entry,
		boardKey,
		result,
		puzzle,
		otherPuzzle,
		shows,
		got,
		reportKey,
		report,
		code,
		codeSaving,
		outdated,
		showsBoardOf,
		runOfBoard,
		subject,
		isGame,
		method,
		comparison,
		isProgram,
		programRun,
		programWalk,
		wrongPlay,
		versus,
		figureKey,
		figure,
		linkNotes,
		hasNotesConflict,
		noteTexts,
		notes,
		framing,
	};
}

/**
 * @param {Pick<Draft<any>, "saving">} draft
 * @param {Pick<History<any>, "isCutShort">} history
 */
function savingOf(draft, history) {
	const saving = draft.saving.value;
	const lacksSteps = saving === "saved" && history.isCutShort.value;
	return lacksSteps ? "without_steps" : saving;
}
