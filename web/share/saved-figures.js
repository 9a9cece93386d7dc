// The list of saved figures. All that an author has written can be read here, even if
// its board or its code is gone, and a figure can be deleted to free the storage.

/** @import { Figure } from "../model/figures.js" */
/** @import { Link } from "../model/link.js" */
/** @import { ShareContext } from "./context.js" */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { say as sayOfPage } from "../locales/page.js";
import { deleteFigure, linkOfFigure, openFigure } from "../model/figures.js";
import { labelOfVersus } from "../model/mistakes.js";
import { notesOfKind } from "../model/notes.js";
import { undo } from "../model/undo.js";
import { thumbnailOf } from "../player/thumbnail.js";
import { byId } from "../ui/dom.js";
import { createFold, linkButton, optionalParagraph } from "../ui/view.js";
import "./saved-figures.css";

/**
 * What plays in a figure, in a word or two. It is empty for the plain rounds.
 * @param {ShareContext} context
 * @param {Figure} figure
 * @param {Link} link
 */
function subjectName({ model, t }, figure, link) {
	const language = model.language.value;
	if (figure.isOfProgram) return sayOfPage(language, "my_code");
	if (link.method) return t("saved_method");
	if (!link.versus) return "";
	return labelOfVersus(language, link.versus) ?? t("saved_comparison");
}

/**
 * Such as "Sacheon 3x4 · My code".
 * @param {ShareContext} context
 * @param {Figure} figure
 * @param {Link | undefined} link
 */
function titleOf(context, figure, link) {
	if (!link) return context.t("saved_unknown_board");
	const puzzle = sayOfPage(context.model.language.value, link.puzzle);
	const board = `${puzzle} ${link.rows.length}x${link.rows[0].length}`;
	const subject = subjectName(context, figure, link);
	return subject ? `${board} · ${subject}` : board;
}

/**
 * All the text that the author has put in a figure.
 * @param {ShareContext} context
 * @param {Figure} figure
 * @returns {[label: string, text: string][]}
 */
function textsOf({ t }, { notes, unshown, uploads, pen }) {
	/** @type {[label: string, text: string][]} */
	const texts = [];
	for (const kind of /** @type {const} */ (["caption", "marks"])) {
		const entries = [notes, unshown].flatMap((part) => notesOfKind(part, kind));
		for (const [step, text] of entries) {
			texts.push([t(`saved_${kind}`, { step }), text]);
		}
	}
	for (const { name, address } of uploads) texts.push([name, address]);
	texts.push(["CodePen", pen]);
	return texts.filter(([, text]) => text !== "");
}

/**
 * @param {ShareContext} context
 * @param {string} key
 * @param {Figure} figure
 */
function figureItem(context, key, figure) {
	const { model, t } = context;
	const link = linkOfFigure(figure);
	const title = titleOf(context, figure, link);
	const isOnShow = key === model.figureKey.value;

	function remove() {
		deleteFigure(model, key);
		// The button that had the focus is gone, and Undo's has come in its place.
		byId("saved-undo").focus();
	}

	const picture = link
		? html`<img alt="" src=${thumbnailOf(link.rows)}>`
		: nothing;
	const openButton = linkButton(t("saved_open"), () =>
		openFigure(model, figure),
	);
	const texts = textsOf(context, figure).map(
		([label, text]) => html`<dt>${label}</dt><dd>${text}</dd>`,
	);
	return html`<li aria-current=${isOnShow}>
		<div class="row" role="group" aria-label=${title}>
			${picture}
			<b>${title}</b>
			${link && !isOnShow ? openButton : nothing}
			${linkButton(t("saved_delete"), remove)}
		</div>
		${optionalParagraph("hint", figure.isOfProgram && !isOnShow && t("saved_needs_code"))}
		${texts.length > 0 ? html`<dl>${texts}</dl>` : nothing}
	</li>`;
}

/**
 * Offers to bring back a figure, while its deletion is the last change.
 * @param {ShareContext} context
 */
function deletionNotice({ model, t }) {
	const step = model.history.past.value.at(-1);
	if (step?.kind !== "figure" || !step.figure) return nothing;
	const label = t("saved_restore");
	const button = linkButton(label, () => undo(model), "saved-undo");
	return html`<p class="offer" role="status">${t("saved_deleted")} ${button}</p>`;
}

/**
 * @param {ShareContext} context
 * @returns {() => unknown} the list's template
 */
export function createSavedFigures(context) {
	const { model, t } = context;
	const fold = createFold("saved-figures");

	return function savedFigures() {
		const figures = Object.entries(model.figures.current.value.figures);
		const notice = deletionNotice(context);
		if (figures.length === 0 && notice === nothing) return nothing;

		function list() {
			const newestFirst = figures.toSorted(
				([, a], [, b]) => b.savedAt - a.savedAt,
			);
			const items = repeat(
				newestFirst,
				([key]) => key,
				([key, figure]) => figureItem(context, key, figure),
			);
			return html`${notice}<ul>${items}</ul>`;
		}
		return fold(t("saved_figures", { count: figures.length }), list);
	};
}
