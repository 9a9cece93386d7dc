// The Post view's checkboxes that change the subject, and the question that it asks
// before the user's own code goes into an export.

/** @import { Model } from "../model/model.js" */
/** @import { Subject } from "../model/subject.js" */
/** @import { ShareContext } from "./context.js" */

import { batch } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import {
	chooseSubject,
	compare,
	GAME,
	methodSubject,
	PROGRAM,
	ROUNDS,
} from "../model/subject.js";
import { checkbox } from "../ui/view.js";

/**
 * A check shows the user's code unasked, so having it on show is not yet a choice to
 * publish it. The author is asked once for each version of the code.
 * @param {Model} model
 */
export function needsCodeQuestion(model) {
	if (!model.programWalk.value) return false;
	return model.code.value.text !== model.codeAllowedInPost.value;
}

/** @param {Model} model */
function includeOwnCode(model) {
	batch(() => {
		if (!model.isProgram.value) chooseSubject(model, PROGRAM);
		model.codeAllowedInPost.value = model.code.value.text;
	});
}

/**
 * Without its code, a wrong run still has its rounds to compare.
 * @param {Model} model
 */
function leaveOwnCodeOut(model) {
	const wrongPlay = model.wrongPlay.value;
	batch(() => {
		model.codeAllowedInPost.value = undefined;
		if (wrongPlay) compare(model, wrongPlay);
		else chooseSubject(model, ROUNDS);
	});
}

/** @param {ShareContext} context */
export function boardsOnlyButton({ model, screen, t }) {
	function onClick() {
		leaveOwnCodeOut(model);
		// The button that had the focus is gone.
		screen.focus();
	}
	return html`<button type="button" @click=${onClick}>${t("leave_code_out")}</button>`;
}

/**
 * Stands in place of the export's button until it is answered.
 * @param {ShareContext} context
 */
export function codeQuestion(context) {
	const { model, screen, t } = context;
	function include() {
		includeOwnCode(model);
		screen.focus();
	}
	return html`<div id="share-code-question" class="stack">
		<p>${t("code_question")}</p>
		<button
			type="button"
			class="primary"
			@click=${include}
		>${t("include_code")}</button>
		${boardsOnlyButton(context)}
	</div>`;
}

/** @param {ShareContext} context */
export function ownCodeChoice({ model, t }) {
	const isAsking = needsCodeQuestion(model);
	const isShown = model.isProgram.value;
	if (isAsking || !(isShown || model.code.value.text.trim())) return nothing;
	return checkbox(t("with_own_code"), isShown, (shows) => {
		if (shows) includeOwnCode(model);
		else leaveOwnCodeOut(model);
	});
}

/**
 * A checkbox that swaps the rounds for another subject. It is not offered for a
 * comparison or the user's code, which it would end.
 * @param {Model} model
 * @param {string} label
 * @param {Subject} subject
 */
function inPlaceOfRounds(model, label, subject) {
	if (model.comparison.value || model.isProgram.value) return nothing;
	const isShown = model.subject.value.kind === subject.kind;
	return checkbox(label, isShown, (shows) =>
		chooseSubject(model, shows ? subject : ROUNDS),
	);
}

/** @param {ShareContext} context */
export function methodChoice({ model, t }) {
	return inPlaceOfRounds(model, t("with_method"), methodSubject(model));
}

/** @param {ShareContext} context */
export function gameChoice({ model, t }) {
	return inPlaceOfRounds(model, t("with_play"), GAME);
}
