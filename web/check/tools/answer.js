// "My code returned __ on this board": which known mistakes would, and the
// board that tells them apart.

/** @import { Run } from "../wasm/checker-types.js" */
/** @import { Result } from "../wasm/types.js" */
/** @import { CheckContext } from "./context.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { playOfAnswer } from "../compare/sources.js";
import { render } from "../locales/check.js";
import { derived, on } from "../model/signals.js";
import { fieldOf, select } from "../ui/view.js";
import { mistakeButton } from "./rounds.js";
import { boardToTry } from "./traps.js";

const OUTCOMES = /** @type {const} */ (["returned", "threw", "hung"]);

/**
 * A value as people copy or type it: `014`, `16개`, `bca`, `"BCA"`,
 * `['B', 'C']`.
 * @param {string} value
 * @param {Result["answer"]} answer which shows the kind that is wanted
 * @returns {Run | undefined}
 */
function returned(value, answer) {
	const text = value.normalize("NFKC").trim().toUpperCase();
	const [, quote, inner] =
		text.match(/^(["'“‘]?)(.*?)["'”’]?\s*(?:개|입니다|BLOCKS?)?\.?$/s) ?? [];
	if (typeof answer === "number")
		return /^-?\d{1,9}$/.test(inner)
			? { outcome: quote ? "order" : "count", text: String(Number(inner)) }
			: undefined;
	if (/^[[({].*[\])}]$/s.test(inner)) return { outcome: "other", text: inner };
	return /^[A-Z]*$/.test(inner) ? { outcome: "order", text: inner } : undefined;
}

/** @param {CheckContext} context */
export function createGuess(context) {
	const { model, checker, t } = context;

	/** What has been typed or pasted here, with its board. */
	function typed() {
		const { view, check, result, report } = model;
		const isOpen = result && view === "check" && check.tool === "answer";
		return (
			isOpen &&
			`${model.boardKey} ${report.outcome === "returned" && report.value}`
		);
	}
	let wasOpen = false;
	on(typed, (isOpen) => {
		const { result, report, versus } = model;
		const isEdited = wasOpen;
		wasOpen = !!isOpen;
		if (!isOpen || !result) return;
		const playOf = (/** @type {string | undefined} */ answer) =>
			playOfAnswer(result.rows, result.puzzle, answer);
		const spelt = playOf(
			report.outcome === "returned"
				? returned(report.value, result.answer)?.text
				: undefined,
		);
		// Any other comparison, such as one of printed rounds, says more than an
		// order does.
		const isOfOrder =
			!versus?.isMistake &&
			String(playOf(versus?.answer)?.rounds) === String(versus?.rounds);
		if (versus ? isEdited && isOfOrder : spelt) model.compare(spelt);
	});

	const explanation = derived(() => {
		const { result, language, report } = model;
		if (!result) return t("guess_no_board");
		if (report.outcome === "returned" && !report.value.trim()) return nothing;
		const { puzzle, rows, answer } = result;
		const kind = typeof answer === "number" ? "count" : "order";
		/** @type {Run | undefined} */
		const seen =
			report.outcome === "returned"
				? returned(report.value, answer)
				: { outcome: report.outcome };
		if (!seen) return t(`needs_${kind}`);
		if (seen.outcome === kind && seen.text === String(answer))
			return t("guess_right");

		const { predictions, telling, fact } = checker.guess(puzzle, rows, seen);
		const known = fact ? render(language, fact) : "";
		if (!telling) return `${t("no_suspect")} ${known}`;
		const suspects = [
			...new Set(predictions.map(({ suspect }) => suspect.mistake)),
		].map((mistake) => {
			const forms = predictions.filter(
				({ suspect }) => suspect.mistake === mistake,
			);
			const ends = forms.map((end) =>
				end.outcome === "hung" || end.outcome === "threw"
					? t(`harness_${end.outcome}`)
					: JSON.stringify(end.got),
			);
			return html`<li>${render(language, forms[0].message)} <span class="hint">${t("would_give", { got: ends.join(" / ") })}</span>
        ${mistakeButton(context, { board: rows, puzzle, mistake, got: seen.text })}</li>`;
		});
		return html`<p>${known} ${t(suspects.length > 1 ? "suspects" : "one_suspect")}</p><ul>${suspects}</ul>
      <p>${t("telling")}</p>${boardToTry(context, { name: t("telling_name"), board: telling, puzzle })}`;
	});

	return () => {
		const { report } = model;
		const amend = (/** @type {Partial<typeof report>} */ change) =>
			(model.report = { ...report, ...change });
		return html`<p class="hint">${t("guess_title")}</p>
      <div class="row tight">${select(
				t("guess_outcome"),
				OUTCOMES.map((each) => [each, t(`guess_${each}`)]),
				report.outcome,
				(outcome) => amend({ outcome }),
			)}
        <input type="text" size="14" spellcheck="false" autocomplete="off" aria-label=${t("guess_value")} ?hidden=${report.outcome !== "returned"} .value=${live(report.value)} @input=${(/** @type {Event} */ event) => amend({ value: fieldOf(event).value })}></div>
      <div id="guess-result" class="stack" role="status">${explanation()}</div>`;
	};
}
