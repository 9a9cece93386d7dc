// The button that copies the user's code with a harness added.

/** @import { CheckContext, MessageId } from "../context.js" */

import { html, nothing } from "lit-html";
import { setCheckResult } from "../../model/checking.js";
import { endComparison } from "../../model/subject.js";
import { copyButton } from "../../ui/copy.js";
import { presentCheckResult } from "../present.js";
import { hasParser } from "./parser.js";
import { goToStep, STEP } from "./position.js";

/**
 * @typedef {object} HarnessKind
 * @property {boolean} [isPlain] leaves out the probes, in case the judge cannot
 *   compile the code with them
 * @property {boolean} [isOfBoard] records the board on show, in place of a
 *   search
 */

/**
 * The board on show, if a harness for this code could record it.
 * @param {CheckContext} context
 * @returns {string[] | undefined}
 */
export function recordableRows({ model, checker, solution }) {
	const result = model.result.value;
	if (!result || result.puzzle !== solution().puzzle) return undefined;
	const cellCount = result.rows.join("").length;
	return cellCount <= checker.max_recorded_cells() ? result.rows : undefined;
}

/**
 * The code with its harness, or the reason why it cannot take one.
 * @param {CheckContext} context
 * @param {HarnessKind} kind
 */
function addHarness(context, { isPlain = false, isOfBoard = false }) {
	const { checker, solution, t } = context;
	const { source, puzzle, language } = solution();
	const rows = isOfBoard ? recordableRows(context) : undefined;
	/**
	 * The harness prints its messages in the page's language.
	 * @param {string} id
	 */
	const translate = (id) => t(/** @type {MessageId} */ (id));

	return checker.add_harness(
		puzzle,
		language,
		source,
		translate,
		isPlain,
		rows,
	);
}

/**
 * Has a verdict say why the code cannot take a harness.
 * @param {CheckContext} context
 * @param {HarnessKind} kind
 */
function explainRefusal(context, kind) {
	const { model, checker, solution } = context;
	const reason = addHarness(context, kind).Err;
	if (!reason) return;
	const { puzzle, language } = solution();
	presentCheckResult(context, {
		puzzle,
		language,
		code: model.code.value,
		verdict: checker.unjudged(reason, ""),
	});
}

/**
 * Once the code is copied, the last verdict is cleared, and the user is taken
 * to the step of running it.
 * @param {CheckContext} context
 * @param {HarnessKind & { name: string, id?: string, className?: string }} options
 */
export function copyHarnessButton(context, options) {
	const { model } = context;
	const { name, id, className, isPlain, isOfBoard = false } = options;
	if (!hasParser(context)) {
		return html`
			<button type="button" id=${id ?? nothing} class=${className ?? ""} disabled>${name}</button>
		`;
	}

	function onCopied() {
		model.output.value = "";
		setCheckResult(model);
		endComparison(model);
		goToStep(model, STEP.run, isOfBoard);
	}
	return copyButton(model.language.value, {
		name,
		id,
		className,
		text: () => addHarness(context, { isPlain, isOfBoard }).Ok,
		onNoText: () => explainRefusal(context, { isPlain, isOfBoard }),
		onCopied,
	});
}
