// The box for the user's code, with what is said above it and under it.

/** @import { Edit } from "../model/edit.js" */
/** @import { CheckResult } from "../wasm/checker-types.js" */
/** @import { CheckContext } from "./context.js" */

import { effect } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say as sayOfPage } from "../locales/page.js";
import { difference } from "../model/edit.js";
import { entriesOf, holdsEvidence } from "../model/input.js";
import { holdsSolution, MAX_CODE_LENGTH } from "../model/program.js";
import { derived, on } from "../model/signals.js";
import { PUZZLES, puzzleNamed } from "../puzzles/index.js";
import { linkButton, remark, select, undoButtons } from "../ui/view.js";
import { Editor } from "./editor.js";
import { CHOSEN } from "./solution.js";
import { STARTER_LANGUAGES, starterCode } from "./starter.js";

/**
 * The drivers end an error's text with its line.
 * @param {CheckResult | undefined} checkResult
 */
function errorIn(checkResult) {
	const verdict = checkResult?.verdict;
	const isCrash =
		verdict?.verdict === "counterexample" &&
		(verdict.outcome === "threw" || verdict.outcome === "exhausted");
	const message = isCrash
		? verdict.got
		: verdict?.verdict === "unjudged"
			? verdict.detail
			: "";
	const line = Number(message.match(/line (\d+)\)$/)?.[1]);
	return line ? { line, message } : undefined;
}

/** @param {CheckContext} context */
export function createCodeBox({ model, solution, t }) {
	const [undo, redo] = [
		() => model.undoOrRedoCode("past"),
		() => model.undoOrRedoCode("future"),
	];
	/**
	 * A harness's output is never code, so it goes to its own box and leaves the
	 * code alone.
	 * @param {Edit} change
	 */
	function edit(change) {
		if (!holdsEvidence(change.text) || holdsEvidence(model.code.text))
			return model.editCode(change);
		const { start, added } = difference(model.code.text, change.text);
		editor.fill(model.code.text);
		model.output = change.text.slice(start, start + added);
	}
	const editor = new Editor({ edit, undo, redo });
	effect(() =>
		editor.describe(
			`${t("source")}. ${t("keys")}`,
			`${t("source_hint")}\n${t("sandbox")}`,
		),
	);
	effect(() => {
		// An edit that was refused changes no code, and must still be taken out of
		// the editor.
		void model.refusedCodeEdits;
		editor.fill(model.code.text);
		editor.showError(model.outdated ? undefined : errorIn(model.checkResult));
	});
	on(
		() => solution().language,
		(language) => editor.highlight(language),
	);

	/** With nothing to go by, the code is taken to be for the board's puzzle. */
	const puzzle = () =>
		model.code.text || model.code.puzzle !== "auto"
			? solution().puzzle
			: model.puzzle;
	const isLog = derived(() => {
		const { text } = model.code;
		return (
			!holdsSolution(text) &&
			!/[{(]\s*$|=/m.test(text) &&
			entriesOf(text, "auto").length > 0
		);
	});

	function bar() {
		const { code, language, codeDraft } = model;
		const [canUndo, canRedo] = [
			codeDraft.past.length > 0,
			codeDraft.future.length > 0,
		];
		/**
		 * While a choice is left to the page, the list shows what it has guessed.
		 * @param {string} chosen
		 * @param {string} guess
		 */
		const auto = (chosen, guess) =>
			chosen === "auto" && guess ? t("detected", { name: guess }) : t("detect");
		return html`${select(
			t("source_puzzle"),
			[
				["auto", auto(code.puzzle, sayOfPage(language, puzzle()))],
				...PUZZLES.map(
					({ name }) =>
						/** @type {[typeof code.puzzle, string]} */ ([
							name,
							sayOfPage(language, name),
						]),
				),
			],
			code.puzzle,
			(chosen) => model.describeCode({ puzzle: chosen }),
		)}${select(
			t("source_language"),
			[
				["auto", auto(code.language, code.text && solution().language)],
				...Object.entries(CHOSEN),
			],
			Object.hasOwn(CHOSEN, code.language) ? code.language : "auto",
			(chosen) => model.describeCode({ language: chosen }),
		)}${undoButtons([t("undo_code"), t("redo_code")], { canUndo, canRedo, undo, redo })}`;
	}

	function notes() {
		const { text } = model.code;
		const fault =
			model.refusedCodeEdits > 0 ? "too_long" : model.codeDraft.saving;
		function moveLog() {
			undo();
			model.replace(text);
			model.openCheck("answer");
		}
		/** @param {string} language */
		function start(language) {
			const name = puzzle();
			model.editCode({
				text: starterCode(language, puzzleNamed(name).emptyAnswer),
				isPaste: true,
			});
			// Nothing in such short code need tell which puzzle it is for.
			if (solution().puzzle !== name) model.describeCode({ puzzle: name });
		}
		const starters = STARTER_LANGUAGES.map((language) =>
			linkButton(language, () => start(language)),
		);
		return html`${text.trim() ? nothing : html`<p id="starters" class="row"><span class="hint">${t("starter")}</span>${starters}</p>`}
      ${remark("offer", isLog() && [t("is_log"), " ", linkButton(t("read_as_log"), moveLog)])}
      ${remark("warning", fault !== "saved" && t(`source_${fault}`, { limit: MAX_CODE_LENGTH }))}`;
	}

	return { editor, bar, notes };
}
