// The changes that the Check view makes: to the user's code, with its own Undo, to
// the verdict, and to what is open there.

/** @import { CheckResult } from "../wasm/checker-types.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Grouping } from "./history.js" */
/** @import { Model } from "./model.js" */
/** @import { Program } from "./program.js" */

import { batch } from "@preact/signals-core";
import { boardOf, isSameProgram } from "./check-result.js";
import { groupingOf, kindOf } from "./edit.js";
import { takeSolutionOut } from "./editing.js";
import { MAX_CODE_LENGTH, NO_PROGRAM } from "./program.js";
import { chooseSubject, PROGRAM } from "./subject.js";
import { showBoard } from "./visits.js";

/**
 * Makes `program` the user's code, as a step of the code's Undo.
 * @param {Model} model
 * @param {Program} program
 * @param {Grouping} [grouping]
 */
function commit(model, program, grouping) {
	const { codeDraft, codeHistory } = model;
	batch(() => {
		const inverse = { program: codeDraft.current.value };
		const isSameStep = codeHistory.add(inverse, grouping);
		codeDraft.set(program, { isSameStep });
		model.refusedCodeEdits.value = 0;
	});
}

/**
 * @param {Model} model
 * @param {Edit} edit
 */
export function editCode(model, edit) {
	const code = model.code.value;
	if (edit.text === code.text) return;
	// Code that is too long already can still be shortened.
	if (edit.text.length > Math.max(MAX_CODE_LENGTH, code.text.length)) {
		model.refusedCodeEdits.value++;
		return;
	}
	commit(
		model,
		{ ...code, text: edit.text },
		groupingOf(kindOf(code.text, edit)),
	);
}

/**
 * Says which language the code is in, or which puzzle it solves.
 * @param {Model} model
 * @param {Partial<Omit<Program, "text">>} settings
 */
export function describeCode(model, settings) {
	commit(model, { ...model.code.value, ...settings });
}

/**
 * What the editor's Undo and Redo need.
 * @param {Model} model
 */
export function codeUndoControls(model) {
	const { codeDraft, codeHistory } = model;
	/** @param {{ program?: Program }} change */
	function apply({ program }) {
		const inverse = { program: codeDraft.current.value };
		codeDraft.set(program);
		model.refusedCodeEdits.value = 0;
		return inverse;
	}
	return {
		canUndo: codeHistory.past.value.length > 0,
		canRedo: codeHistory.future.value.length > 0,
		undo: () => codeHistory.undo(apply),
		redo: () => codeHistory.redo(apply),
	};
}

/**
 * Moves code from the board's box to the editor.
 * @param {Model} model
 */
export function checkPastedCode(model) {
	if (model.input.value.text.length > MAX_CODE_LENGTH) {
		model.refusedCodeEdits.value++;
	} else {
		const text = takeSolutionOut(model);
		if (text !== model.code.value.text) commit(model, { ...NO_PROGRAM, text });
	}
	openCheck(model);
}

/**
 * Goes to the Check view, with the code or one of the ways without code in sight.
 * @param {Model} model
 * @param {string} [tool]
 */
export function openCheck(model, tool = "code") {
	batch(() => {
		model.check.value = { tool, showsResult: false };
		model.view.value = "check";
	});
}

/**
 * On a phone, turns the Check view to the verdict and the board.
 * @param {Model} model
 */
export function showResult(model) {
	model.check.value = { ...model.check.value, showsResult: true };
}

/** @param {Model} model */
export function closeHarness(model) {
	model.harness.value = { step: 0, isOfBoard: false };
}

/**
 * Sets the verdict, or clears it while a new one is awaited. It changes neither the
 * board on show nor the subject.
 * @param {Model} model
 * @param {CheckResult} [checkResult]
 */
export function setCheckResult(model, checkResult) {
	batch(() => {
		model.checkResult.value = checkResult;
		model.rerun.value = undefined;
		closeHarness(model);
	});
}

/**
 * Shows the user's code on the board that the check reported, if it reported one.
 * @param {Model} model
 */
export function showCheckResult(model) {
	const checkResult = model.checkResult.value;
	const board = checkResult && boardOf(checkResult);
	if (!board) return;
	batch(() => {
		showBoard(model, board);
		chooseSubject(model, PROGRAM);
	});
}

/**
 * Whether the editor is open, and holds the very code whose walk is on show. It can
 * then show the walk's line. A walk's line numbers hold only for the text that was run.
 * @param {Model} model
 */
export function isEditorTheListing(model) {
	if (model.view.value !== "check" || model.check.value.tool !== "code")
		return false;
	const run = model.programRun.value;
	return run !== undefined && isSameProgram(run.code, model.code.value);
}
