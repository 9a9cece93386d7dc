// A program's board and variables at any step of its walk. A step records only
// what changed, so the state is built by applying the steps in order.

/** @import { Step, StepValue, Walk } from "../../wasm/generated.js" */

import { ProgramBoard } from "./board.js";

export class ProgramState {
	board;
	/**
	 * The names of the functions that are under way, the innermost last.
	 * @type {string[]}
	 */
	callStack = [];
	/**
	 * The variables of each function, by the function's name and their own. One
	 * that goes out of scope keeps its place, to have it again when it is back.
	 * @type {Map<string | undefined, Map<string, StepValue | null>>}
	 */
	#scopes = new Map();
	/** The step that the fields above have been replayed to. */
	#step = 0;
	#steps;
	#roundEnds;

	/**
	 * @param {string[]} rows the starting board
	 * @param {Walk} walk
	 */
	constructor(rows, walk) {
		this.board = new ProgramBoard(rows, walk);
		this.#steps = walk.steps;
		this.#roundEnds = new Set(walk.round_ends);
	}

	get currentFunction() {
		return this.callStack.at(-1);
	}

	/**
	 * The names and values of a function's variables, in order of first use.
	 * @param {string | undefined} functionName
	 * @returns {Generator<[string, StepValue]>}
	 */
	*variablesOf(functionName) {
		for (const [name, value] of this.#scopes.get(functionName) ?? []) {
			if (value) yield [name, value];
		}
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
			if (this.#roundEnds.has(this.#step)) this.board.endRound();
		}
	}

	#reset() {
		this.board.reset();
		this.callStack = [];
		this.#scopes = new Map();
		this.#step = 0;
	}

	/** @param {Step} step */
	#apply(step) {
		this.board.apply(step);
		if (step.function !== undefined) this.#switchTo(step.function);

		const variables = this.#scopes.get(this.currentFunction) ?? new Map();
		for (const [name, value] of step.vars ?? []) variables.set(name, value);
		this.#scopes.set(this.currentFunction, variables);
	}

	/**
	 * A step names its function, but not whether that was called or returned to.
	 * One that is already on the stack is taken to be returned to.
	 *
	 * `Nesting` has the real calls, but a stored walk may have no `calls`. This
	 * guess serves every walk, since variables are kept by a function's name, and
	 * so all the calls of a recursion need only one place on the stack.
	 * @param {string} functionName
	 */
	#switchTo(functionName) {
		const depth = this.callStack.indexOf(functionName);
		if (depth === -1) this.callStack.push(functionName);
		else this.callStack.length = depth + 1;
	}
}
