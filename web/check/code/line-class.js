// Gives some lines of the code editor a CSS class.

/** @import { StateEffectType } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/**
 * Any edit removes the class, since a walk's line numbers hold only for the
 * text that was run.
 */
export class LineClass {
	#decoration;
	/** @type {StateEffectType<DecorationSet>} */
	#replaceLines = StateEffect.define();

	/** @param {string} className */
	constructor(className) {
		this.#decoration = Decoration.line({ class: className });
		/** Goes among the editor's extensions. */
		this.extension = StateField.define({
			create: () => Decoration.none,
			update: (decorations, transaction) => {
				for (const effect of transaction.effects) {
					if (effect.is(this.#replaceLines)) return effect.value;
				}
				return transaction.docChanged ? Decoration.none : decorations;
			},
			provide: (field) => EditorView.decorations.from(field),
		});
	}

	/**
	 * Gives the class to just these lines.
	 * @param {EditorView} view
	 * @param {number[]} lineNumbers from 1, in order
	 */
	apply(view, lineNumbers) {
		const { doc } = view.state;
		const starts = lineNumbers
			.filter((number) => number <= doc.lines)
			.map((number) => doc.line(number).from);
		const ranges = starts.map((start) => this.#decoration.range(start));
		view.dispatch({ effects: this.#replaceLines.of(Decoration.set(ranges)) });
	}
}
