// A program's board and variables at any step of its walk. A step records only
// what changed, so the state is built by applying the steps in order.

/** @import { Step, StepValue } from "../../wasm/generated.js" */

export class ProgramState {
	/**
	 * The text in each cell of the program's board, by row and column.
	 * @type {string[][]}
	 */
	cellTexts = [];
	/**
	 * The names of the functions that are under way, the innermost last.
	 * @type {string[]}
	 */
	callStack = [];
	/**
	 * The variables of each function, by the function's name and their own.
	 * @type {Map<string | undefined, Map<string, StepValue>>}
	 */
	#scopes = new Map();
	/** The step that the fields above have been replayed to. */
	#step = 0;
	#rows;
	#steps;

	/**
	 * @param {string[]} rows the starting board
	 * @param {Step[]} steps
	 */
	constructor(rows, steps) {
		this.#rows = rows;
		this.#steps = steps;
		this.#reset();
	}

	get currentFunction() {
		return this.callStack.at(-1);
	}

	/**
	 * @param {string | undefined} functionName
	 * @returns {Map<string, StepValue>}
	 */
	variablesOf(functionName) {
		return this.#scopes.get(functionName) ?? new Map();
	}

	/**
	 * Steps cannot be undone, so going back replays from the start.
	 * @param {number} step 0 is before the first line
	 */
	goTo(step) {
		if (step < this.#step) this.#reset();
		while (this.#step < step) {
			this.#apply(this.#steps[this.#step]);
			this.#step++;
		}
	}

	#reset() {
		this.cellTexts = this.#rows.map((row) => [...row]);
		this.callStack = [];
		this.#scopes = new Map();
		this.#step = 0;
	}

	/** @param {Step} step */
	#apply({ function: functionName, writes = [], vars = [] }) {
		for (const [row, col, text] of writes) this.cellTexts[row][col] = text;
		if (functionName !== undefined) this.#switchTo(functionName);

		const variables = this.variablesOf(this.currentFunction);
		for (const [name, value] of vars) {
			if (value) variables.set(name, value);
			else variables.delete(name);
		}
		this.#scopes.set(this.currentFunction, variables);
	}

	/**
	 * A step names its function, but not whether that was called or returned to.
	 * One that is already on the stack is taken to be returned to.
	 * @param {string} functionName
	 */
	#switchTo(functionName) {
		const depth = this.callStack.indexOf(functionName);
		if (depth === -1) this.callStack.push(functionName);
		else this.callStack.length = depth + 1;
	}
}
