// The row of earlier counterexamples under the editor. Each shows what the code
// returned when it was found and what it returns now, as in "AA/AA 8 → 4 ✓".

/** @import { Case } from "../../model/cases.js" */
/** @import { CheckContext } from "../context.js" */

import { html, nothing } from "lit-html";
import { keyOf } from "../../model/cases.js";
import { showResult } from "../../model/checking.js";
import { showBoard } from "../../model/visits.js";
import { rightAnswerOf } from "../../wasm/reader.js";
import "./counterexamples.css";

/** How much of a board fits on its button, counting the ellipsis. */
const MAX_LABEL_LENGTH = 13;

const TRASH_ICON = html`
	<svg viewBox="0 0 24 24" aria-hidden="true">
		<path d="M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13"/>
	</svg>
`;

/**
 * Whether a case is a board of its puzzle. Storage may hold anything.
 * @param {Case} stored
 */
export function isValidCase({ rows, puzzle }) {
	if (!/^[A-Z.*]+$/.test(rows.join(""))) return false;
	try {
		return rightAnswerOf(rows, puzzle) !== undefined;
	} catch {
		return false;
	}
}

/** @param {string[]} rows */
function labelOf(rows) {
	const text = rows.join("/");
	if (text.length <= MAX_LABEL_LENGTH) return text;
	return `${text.slice(0, MAX_LABEL_LENGTH - 1)}…`;
}

/**
 * @param {CheckContext} context
 * @param {string} got a returned value, or `threw` or `hung`
 */
function describeGot({ t }, got) {
	if (got === "threw" || got === "hung") return t(`harness_${got}`);
	return got === "" ? '""' : got;
}

/**
 * What the present code does on the board, if it has been run there.
 * @param {CheckContext} context
 * @param {Case} earlier
 */
function latestResult(context, earlier) {
	const latest = context.cases.latest.value.get(keyOf(earlier));
	if (!latest) return nothing;
	const before = latest.isNew ? "" : `${describeGot(context, earlier.got)} → `;
	const now = describeGot(context, latest.got);
	const sign = latest.isRight ? "✓" : "✗";
	const className = latest.isRight ? "agrees" : "differs";
	return html`<span class=${className}>${before}${now} ${sign}</span>`;
}

/**
 * @param {CheckContext} context
 * @param {Case} earlier
 */
function caseItem(context, earlier) {
	const { model, cases, t } = context;
	const { rows, puzzle } = earlier;

	function show() {
		showBoard(model, { puzzle, rows });
		showResult(model);
	}
	function forget() {
		cases.forget(earlier);
		// The button that had the focus is gone.
		document.getElementById("check-run")?.focus({ preventScroll: true });
	}

	const label = labelOf(rows);
	const firstGot = t("was", { got: describeGot(context, earlier.got) });
	const rightAnswer = t("right_is", { answer: rightAnswerOf(rows, puzzle) });
	return html`
		<li>
			<button type="button" title="${firstGot}, ${rightAnswer}" @click=${show}>
				<code>${label}</code>
				${latestResult(context, earlier)}
			</button>
			<button
				type="button"
				aria-label=${t("forget", { board: label })}
				@click=${forget}
			>${TRASH_ICON}</button>
		</li>
	`;
}

/**
 * The counterexamples of the code's puzzle, newest first.
 * @param {CheckContext} context
 */
export function earlierCounterexamples(context) {
	const { cases, solution, t } = context;
	const items = cases.list.value
		.filter((earlier) => earlier.puzzle === solution().puzzle)
		.reverse()
		.map((earlier) => caseItem(context, earlier));
	if (items.length === 0) return nothing;
	return html`
		<span class="hint">${t("earlier")}</span>
		<ul id="earlier">${items}</ul>
	`;
}
