// Turns what a harness printed on the judge into a verdict, whether it is
// pasted into its own box or into the board's.

/** @import { CheckResult, HarnessOutput, Unread } from "../../wasm/checker-types.js" */
/** @import { CheckContext } from "../context.js" */

import { computed } from "@preact/signals-core";
import { say } from "../../locales/check.js";
import { holdsHarnessOutput } from "../../model/input.js";
import { on, onChange } from "../../model/signals.js";
import { rightAnswerOf } from "../../wasm/reader.js";
import { presentCheckResult } from "../present.js";
import { hasParser, prepareParser } from "./parser.js";

/**
 * An empty text is neither an output nor an error.
 * @param {CheckContext} context
 * @param {string} text
 * @param {string} source the code that the harness should have been made for
 * @returns {{ Ok?: HarnessOutput, Err?: Unread }}
 */
function readOutput({ checker }, text, source) {
	if (!text.trim()) return {};
	return checker.read_harness_output(text, source);
}

/**
 * @param {CheckContext} context
 * @param {HarnessOutput} output
 * @returns {CheckResult}
 */
function checkResultOf({ model }, output) {
	const { puzzle, verdict, only_board: rows } = output;
	// If the editor is empty, the harness came from the command. Its verdict must
	// not be called one of other code.
	const isOfEditorCode = output.is_of_code || !model.code.value.text;
	const code = isOfEditorCode ? model.code.value : undefined;
	if (!rows) return { puzzle, verdict, code };
	const single = { rows, answer: rightAnswerOf(rows, puzzle), warnings: [] };
	return { puzzle, verdict, code, single };
}

/**
 * @param {CheckContext} context
 * @param {string} text
 * @returns {Unread | undefined} why the text gives no verdict, if it does not
 */
function presentOutput(context, text) {
	const { source } = context.solution();
	const { Ok: output, Err: whyUnread } = readOutput(context, text, source);
	if (!output) return whyUnread;
	presentCheckResult(context, checkResultOf(context, output));
	if (output.is_of_code && !hasParser(context))
		void addWalkLater(context, text);
	return undefined;
}

/**
 * The verdict in an output can be read without the parser, but its walk cannot.
 * @param {CheckContext} context
 * @param {string} text
 */
async function addWalkLater(context, text) {
	const { model, solution } = context;
	const shownResult = model.checkResult.value;
	const { source } = solution();
	await prepareParser(context);
	const isStillShown =
		model.checkResult.value === shownResult && solution().source === source;
	if (!isStillShown) return;
	if (hasParser(context)) presentOutput(context, text);
	else model.notice.value = (language) => say(language, "walk_needs_parser");
}

/**
 * @param {CheckContext} context
 * @param {string} text what the board's box holds
 */
function presentOutputInBoardBox(context, text) {
	const { model } = context;
	const wasAnnounced = text === model.outputInBox.value;
	if (wasAnnounced || !holdsHarnessOutput(text)) return;
	model.outputInBox.value = text;
	const whyUnread = presentOutput(context, text);
	if (whyUnread) {
		model.notice.value = (language) => say(language, `unread_${whyUnread}`);
	}
}

/**
 * @param {CheckContext} context
 * @returns {() => Unread | undefined} gives why the text in the harness's own
 *   box cannot be read, if it cannot
 */
export function watchHarnessOutput(context) {
	const { model } = context;
	// Only a change counts. An output that is there after a reload has its
	// verdict in storage already.
	onChange(
		() => model.output.value,
		(text) => presentOutput(context, text),
	);
	on(
		() => (model.view.value === "check" ? model.input.value.text : ""),
		(text) => presentOutputInBoardBox(context, text),
	);
	// Whether a text can be read does not depend on the code.
	const whyUnread = computed(
		() => readOutput(context, model.output.value, "").Err,
	);
	return () => whyUnread.value;
}
