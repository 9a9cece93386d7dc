// The code editor. With line-class.js it wraps CodeMirror, which no other file
// needs to know about. CodeMirror's own history is left out: Undo goes to the
// model, whose history lasts through a reload.

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { EditorState, Extension } from "@codemirror/state" */
/** @import { ViewUpdate } from "@codemirror/view" */
/** @import { Edit } from "../../model/edit.js" */
/** @import { SourceLanguage } from "../../wasm/checker-types.js" */

import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import {
	bracketMatching,
	indentUnit,
	syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { difference } from "../../model/edit.js";
import { make } from "../../ui/dom.js";
import { undoShortcutOf, withPlainLineEnds } from "../../ui/text-box.js";
import { LineClass } from "./line-class.js";
import {
	scrollIntoSight,
	scrollsOnlyItself,
	scrollToTop,
} from "./scrolling.js";
import "./editor.css";

/**
 * Is told what the user does in the editor.
 * @typedef {object} Listener
 * @property {(edit: Edit) => void} edit
 * @property {() => void} undo
 * @property {() => void} redo
 */

/**
 * @typedef {object} LineError
 * @property {number} line from 1
 * @property {string} message
 */

const currentLine = new LineClass("lit");
const focusLines = new LineClass("in-focus");

/**
 * Downloads a language's grammar, which is large. Without one, code is only
 * less colourful, so a failed download gives the empty extension.
 * @param {SourceLanguage} language
 * @returns {Promise<Extension>}
 */
async function loadGrammar(language) {
	try {
		switch (language) {
			case "Python":
				return (await import("@codemirror/lang-python")).pythonLanguage;
			case "JavaScript":
				return (await import("@codemirror/lang-javascript")).javascriptLanguage;
			case "Java":
				return (await import("@codemirror/lang-java")).javaLanguage;
			case "C++":
				return (await import("@codemirror/lang-cpp")).cppLanguage;
			default:
				return [];
		}
	} catch {
		return [];
	}
}

/**
 * Python refuses a mix of tabs and spaces. So the indent is that of the caret's
 * line, or if that has none, a tab if any line starts with one.
 * @param {EditorState} state
 */
function indentAtCaret({ doc, selection }) {
	const line = doc.lineAt(selection.main.head).text;
	const isIndented = /^\s/.test(line);
	const sample = isIndented ? line : doc.toString();
	return /^\t/m.test(sample) ? "\t" : "    ";
}

/**
 * Undo and Redo from the browser's menu come as input events, with no key.
 * @param {InputEvent} event
 */
function historyInput({ inputType }) {
	if (inputType === "historyUndo") return "undo";
	if (inputType === "historyRedo") return "redo";
	return undefined;
}

/**
 * Takes Undo, Redo and dropped files away from CodeMirror, which leaves an
 * event alone if its handler returns true.
 * @param {Listener} listener
 * @returns {Extension}
 */
function interceptEvents(listener) {
	/**
	 * @param {Event} event
	 * @param {"undo" | "redo" | undefined} action
	 */
	function undoOrRedo(event, action) {
		if (!action) return false;
		event.preventDefault();
		listener[action]();
		return true;
	}
	return EditorView.domEventHandlers({
		keydown: (event) => undoOrRedo(event, undoShortcutOf(event)),
		beforeinput: (event) => undoOrRedo(event, historyInput(event)),
		// The page reads a dropped file itself, since it may not be in UTF-8.
		drop: (event) => event.dataTransfer?.types.includes("Files") ?? false,
	});
}

/** @param {Transaction} transaction */
function isFromSetText(transaction) {
	return transaction.annotation(Transaction.remote) === true;
}

/** @param {Transaction} transaction */
function isPasteOrDrop(transaction) {
	return (
		transaction.isUserEvent("input.paste") ||
		transaction.isUserEvent("input.drop")
	);
}

/**
 * Tells the listener of each change that the user makes to the text.
 * @param {Listener} listener
 * @returns {Extension}
 */
function reportEdits(listener) {
	/** @param {ViewUpdate} update */
	function onUpdate({ docChanged, transactions, state, view }) {
		if (!docChanged || transactions.some(isFromSetText)) return;
		listener.edit({
			text: state.doc.toString(),
			isPaste: transactions.some(isPasteOrDrop),
			isComposing: view.composing,
		});
	}
	return EditorView.updateListener.of(onUpdate);
}

export class Editor {
	element = make("div", { id: "check-editor" });
	/** @type {(line: number) => void} */
	onLineClick = () => {};
	#view;
	// A compartment is a part of the configuration that can be replaced later.
	#grammar = new Compartment();
	#labels = new Compartment();
	/** @type {SourceLanguage | undefined} */
	#language;

	/** @param {Listener} listener */
	constructor(listener) {
		this.#view = new EditorView({
			parent: this.element,
			root: document,
			extensions: [
				interceptEvents(listener),
				reportEdits(listener),
				keymap.of([indentWithTab, ...defaultKeymap]),
				indentUnit.compute(["doc", "selection"], indentAtCaret),
				lintGutter(),
				lineNumbers(),
				// The fault may well be at the end of a long condition.
				EditorView.lineWrapping,
				bracketMatching(),
				syntaxHighlighting(classHighlighter),
				focusLines.extension,
				currentLine.extension,
				scrollsOnlyItself,
				this.#grammar.of([]),
				this.#labels.of([]),
			],
		});
		// A line is chosen on the press, and not on the click. The editor may
		// scroll between the two, when it takes the focus.
		this.element.onmousedown = (event) => this.#onMouseDown(event);
	}

	/**
	 * Shows this text, with the caret at the end of what changed. The listener is
	 * not told.
	 * @param {string} text
	 */
	setText(text) {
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
	 * @param {object} labels
	 * @param {string} labels.label what a screen reader calls the editor
	 * @param {string} labels.hint is shown while the editor is empty
	 */
	setLabels({ label, hint }) {
		const attributes = EditorView.contentAttributes.of({
			id: "check-source",
			"aria-label": label,
			tabindex: "0",
		});
		const effects = this.#labels.reconfigure([attributes, placeholder(hint)]);
		this.#view.dispatch({ effects });
	}

	/**
	 * Colours the code as this language, once its grammar has come.
	 * @param {SourceLanguage} language
	 */
	async setLanguage(language) {
		if (language === this.#language) return;
		this.#language = language;
		const grammar = await loadGrammar(language);
		const wasChangedMeanwhile = language !== this.#language;
		if (wasChangedMeanwhile) return;
		this.#view.dispatch({ effects: this.#grammar.reconfigure(grammar) });
	}

	/**
	 * Underlines an error's line, and scrolls to it.
	 * @param {LineError | undefined} error none clears the last
	 */
	showError(error) {
		/** @type {Diagnostic[]} */
		const diagnostics = [];
		const line = this.#lineNumbered(error?.line);
		if (error && line) {
			const indentLength = Math.max(0, line.text.search(/\S/));
			diagnostics.push({
				from: line.from + indentLength,
				to: line.to,
				message: error.message,
				severity: "error",
			});
		}
		this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
		if (line) scrollIntoSight(this.#view, line.from);
	}

	/**
	 * Highlights the line of the walk's step.
	 * @param {number | undefined} lineNumber none clears the highlight
	 * @param {{ scrolls: boolean }} options whether to bring the line into view
	 */
	highlightLine(lineNumber, { scrolls }) {
		const line = this.#lineNumbered(lineNumber);
		currentLine.apply(this.#view, line ? [line.number] : []);
		if (line && scrolls) scrollIntoSight(this.#view, line.from);
	}

	/**
	 * Shades the lines of a focus, and scrolls to the start of the longest range.
	 * @param {[first: number, last: number][]} ranges of line numbers, with both
	 *   ends. An empty list clears the shading
	 */
	shadeLines(ranges) {
		const runs = ranges.map(([first, last]) =>
			Array.from({ length: last - first + 1 }, (_, index) => first + index),
		);
		focusLines.apply(this.#view, runs.flat());
		const [longest] = runs.toSorted((one, other) => other.length - one.length);
		const firstLine = this.#lineNumbered(longest?.[0]);
		if (firstLine) scrollToTop(this.#view, firstLine.from);
	}

	/** @param {MouseEvent} event */
	#onMouseDown(event) {
		const view = this.#view;
		const { doc } = view.state;
		// A press on a scroll bar has the scroller as its target.
		if (event.target === view.scrollDOM) return;
		const y = event.clientY - view.documentTop;
		const isBelowLastLine = y >= view.lineBlockAt(doc.length).bottom;
		if (isBelowLastLine) return;
		const line = doc.lineAt(view.lineBlockAtHeight(y).from);
		this.onLineClick(line.number);
	}

	/**
	 * The line with this number, if the text has one.
	 * @param {number | undefined} lineNumber from 1
	 */
	#lineNumbered(lineNumber) {
		const { doc } = this.#view.state;
		if (!lineNumber || lineNumber > doc.lines) return undefined;
		return doc.line(lineNumber);
	}
}
