// The code editor: CodeMirror, with the model's history in place of its own.

/** @import { EditorState, Extension } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */
/** @import { Edit } from "../model/edit.js" */
/** @import { SourceLanguage } from "../wasm/checker-types.js" */

import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import {
	bracketMatching,
	indentUnit,
	syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import {
	Compartment,
	StateEffect,
	StateField,
	Transaction,
} from "@codemirror/state";
import {
	Decoration,
	EditorView,
	keymap,
	lineNumbers,
	placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { difference } from "../model/edit.js";
import { make } from "../ui/dom.js";
import { historyKey, withPlainLineEnds } from "../ui/text-box.js";
import "./editor.css";

/**
 * Each grammar is fetched when code in its language is first seen.
 * @type {Partial<Record<SourceLanguage, () => Promise<Extension>>>}
 */
const GRAMMARS = {
	Python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
	JavaScript: async () =>
		(await import("@codemirror/lang-javascript")).javascriptLanguage,
	Java: async () => (await import("@codemirror/lang-java")).javaLanguage,
	"C++": async () => (await import("@codemirror/lang-cpp")).cppLanguage,
};

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const light = StateEffect.define();
/**
 * Line numbers hold only for the text that was run, so any edit puts the lights
 * out.
 */
const lights = StateField.define({
	create: () => Decoration.none,
	update: (before, { effects, docChanged }) =>
		effects.find((effect) => effect.is(light))?.value ??
		(docChanged ? Decoration.none : before),
	provide: (field) => EditorView.decorations.from(field),
});

/**
 * Python refuses a mix of tabs and spaces, so a new line is indented as its
 * neighbours are.
 * @param {EditorState} state
 */
function usesTabs({ doc, selection }) {
	const own = doc.lineAt(selection.main.head).text;
	return /^\s/.test(own) ? own.startsWith("\t") : /^\t/m.test(doc.toString());
}

export class Editor {
	element = make("div", { id: "check-editor" });
	/** @type {(line: number) => void} */
	onLineClick = () => {};
	#view;
	#grammar = new Compartment();
	#words = new Compartment();
	/** @type {SourceLanguage | undefined} */
	#language;

	/** @param {{ edit(edit: Edit): void, undo(): void, redo(): void }} owner */
	constructor(owner) {
		/**
		 * @param {Event} event
		 * @param {"undo" | "redo" | undefined} action
		 */
		function undoOrRedo(event, action) {
			if (!action) return false;
			event.preventDefault();
			owner[action]();
			return true;
		}
		const extensions = [
			EditorView.domEventHandlers({
				keydown: (event) => undoOrRedo(event, historyKey(event)),
				beforeinput: (event) =>
					undoOrRedo(
						event,
						/** @type {const} */ ({ historyUndo: "undo", historyRedo: "redo" })[
							event.inputType
						],
					),
				// The page reads a dropped file, in whatever encoding.
				drop: (event) => !!event.dataTransfer?.types.includes("Files"),
			}),
			EditorView.updateListener.of(
				({ docChanged, transactions, state, view }) => {
					if (
						!docChanged ||
						transactions.some((each) => each.annotation(Transaction.remote))
					)
						return;
					const isPaste = transactions.some(
						(each) =>
							each.isUserEvent("input.paste") || each.isUserEvent("input.drop"),
					);
					const edit = {
						text: state.doc.toString(),
						isPaste,
						isComposing: view.composing,
					};
					owner.edit(edit);
				},
			),
			keymap.of([indentWithTab, ...defaultKeymap]),
			indentUnit.compute(["doc", "selection"], (state) =>
				usesTabs(state) ? "\t" : "    ",
			),
			lintGutter(),
			lineNumbers(),
			bracketMatching(),
			syntaxHighlighting(classHighlighter),
			lights,
			this.#grammar.of([]),
			this.#words.of([]),
		];
		this.#view = new EditorView({
			parent: this.element,
			root: document,
			extensions,
		});
		// The press counts, and not the click: the code may scroll between the two,
		// when it takes the focus.
		this.element.onmousedown = ({ clientY, target }) => {
			const view = this.#view;
			// A press on a scroll bar has the scroller as its target.
			const isOnLine =
				target !== view.scrollDOM &&
				clientY <
					view.documentTop + view.lineBlockAt(view.state.doc.length).bottom;
			if (isOnLine)
				this.onLineClick(
					view.state.doc.lineAt(
						view.lineBlockAtHeight(clientY - view.documentTop).from,
					).number,
				);
		};
	}

	/**
	 * Leaves the caret where the text changed.
	 * @param {string} text
	 */
	fill(text) {
		const before = this.#view.state.doc.toString();
		const after = withPlainLineEnds(text);
		if (before === after) return;
		const { start, removed, added } = difference(before, after);
		this.#view.dispatch({
			changes: {
				from: start,
				to: start + removed,
				insert: after.slice(start, start + added),
			},
			selection: { anchor: start + added },
			annotations: Transaction.remote.of(true),
			scrollIntoView: this.#view.hasFocus,
		});
	}

	/**
	 * @param {string} label
	 * @param {string} hint shown while it is empty
	 */
	describe(label, hint) {
		const attributes = {
			id: "check-source",
			"aria-label": label,
			tabindex: "0",
		};
		this.#view.dispatch({
			effects: this.#words.reconfigure([
				EditorView.contentAttributes.of(attributes),
				placeholder(hint),
			]),
		});
	}

	/** @param {SourceLanguage} language */
	async highlight(language) {
		if (language === this.#language) return;
		this.#language = language;
		// Without its grammar, code is only less colourful.
		const grammar = (await GRAMMARS[language]?.().catch(() => undefined)) ?? [];
		if (language === this.#language)
			this.#view.dispatch({ effects: this.#grammar.reconfigure(grammar) });
	}

	/** @param {number | undefined} number */
	#line(number) {
		const { doc } = this.#view.state;
		return number && number <= doc.lines ? doc.line(number) : undefined;
	}

	/** @param {{ line: number, message: string }} [error] none clears it */
	showError(error) {
		const line = this.#line(error?.line);
		const marks =
			error && line
				? [
						{
							from: line.from + Math.max(0, line.text.search(/\S/)),
							to: line.to,
							message: error.message,
						},
					]
				: [];
		this.#view.dispatch(
			setDiagnostics(
				this.#view.state,
				marks.map((mark) => ({ ...mark, severity: "error" })),
			),
		);
		this.reveal(error?.line);
	}

	/** @param {number | undefined} number the line of the step on show */
	light(number) {
		const line = this.#line(number);
		const marks = line
			? [Decoration.line({ class: "lit" }).range(line.from)]
			: [];
		this.#view.dispatch({ effects: light.of(Decoration.set(marks)) });
		this.reveal(number);
	}

	/**
	 * Scrolls the code, and not the page, which would take the boards out of
	 * sight.
	 * @param {number | undefined} number
	 */
	reveal(number) {
		const line = this.#line(number);
		if (!line) return;
		// After a reload the editor has no size until the next frame.
		this.#view.requestMeasure({
			key: this,
			read: (view) =>
				view.lineBlockAt(Math.min(line.from, view.state.doc.length)),
			write({ top, bottom }, { scrollDOM: box }) {
				if (
					top < box.scrollTop ||
					bottom + 8 > box.scrollTop + box.clientHeight
				)
					box.scrollTop = top - box.clientHeight / 2;
			},
		});
	}
}
