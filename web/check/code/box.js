// Keeps the editor and the model in step. The model holds the code: the editor
// reports each edit to it, and then shows whatever the model has.

/** @import { Edit } from "../../model/edit.js" */
/** @import { Model } from "../../model/model.js" */
/** @import { Verdict } from "../../wasm/checker-types.js" */
/** @import { CheckContext } from "../context.js" */
/** @import { LineError } from "./editor.js" */

import { effect } from "@preact/signals-core";
import { codeUndoControls, editCode } from "../../model/checking.js";
import { difference } from "../../model/edit.js";
import { holdsHarnessOutput } from "../../model/input.js";
import { on } from "../../model/signals.js";
import { Editor } from "./editor.js";

/** The drivers end an error's message with its line, as in "… (line 12)". */
const LINE_AT_END = /line (\d+)\)$/;

/**
 * The message of the crash or the compile error, if the verdict has one.
 * @param {Verdict} verdict
 */
function errorMessageOf(verdict) {
	if (verdict.verdict === "unjudged") return verdict.detail;
	if (verdict.verdict === "pass") return "";
	const isCrash =
		verdict.outcome === "threw" || verdict.outcome === "exhausted";
	return isCrash ? verdict.got : "";
}

/**
 * @param {Model} model
 * @returns {LineError | undefined}
 */
function errorToUnderline(model) {
	const checkResult = model.checkResult.value;
	const outdated = model.outdated.value;
	if (!checkResult || outdated) return undefined;
	const message = errorMessageOf(checkResult.verdict);
	const line = Number(message.match(LINE_AT_END)?.[1]);
	return line ? { line, message } : undefined;
}

/**
 * @param {CheckContext} context
 * @returns {Editor}
 */
export function createCodeBox({ model, solution, t }) {
	/**
	 * A harness's output is never code. If it is pasted here, it goes to its own
	 * box, and the code stays as it was.
	 * @param {Edit} edit
	 */
	function onEdit(edit) {
		const before = model.code.value.text;
		const addsHarnessOutput =
			holdsHarnessOutput(edit.text) && !holdsHarnessOutput(before);
		if (!addsHarnessOutput) {
			editCode(model, edit);
			return;
		}
		const { start, added } = difference(before, edit.text);
		editor.setText(before);
		model.output.value = edit.text.slice(start, start + added);
	}

	const editor = new Editor({
		edit: onEdit,
		undo: () => codeUndoControls(model).undo(),
		redo: () => codeUndoControls(model).redo(),
	});

	effect(() => {
		editor.setLabels({
			label: `${t("source")}. ${t("keys")}`,
			hint: `${t("source_hint")}\n${t("sandbox")}`,
		});
	});
	effect(() => {
		// A refused edit leaves the model's code as it was, but is still in the
		// editor. Reading the count makes this effect run again and take it out.
		void model.refusedCodeEdits.value;
		editor.setText(model.code.value.text);
		editor.showError(errorToUnderline(model));
	});
	on(
		() => solution().language,
		(language) => editor.setLanguage(language),
	);
	return editor;
}
