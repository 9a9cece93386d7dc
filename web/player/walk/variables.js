// Which variables a step of a walk shows, and their chips: the short texts,
// such as `row = 3`, in the bar under the listing.

/** @import { StepValue } from "../../wasm/generated.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { ListedWalk } from "./attribute.js" */
/** @import { ProgramState } from "./state.js" */

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {StepValue} value a text, or a list of cells
 * @property {boolean} isChanged whether this step changed it
 * @property {string} [symbol] for a list of cells, what to draw on each
 * @property {boolean} [isNumbered] whether its cells get numbers instead
 */

/** @typedef {Variable & { value: Cell[], symbol: string }} CellList */

/**
 * How a variable that holds cells is drawn, throughout the walk.
 * @typedef {{ symbol: string, isOrdered: boolean }} ListStyle
 */

/** @typedef {{ text: string, isChanged: boolean }} Chip */

const SYMBOLS = ["●", "▲", "■", "◆"];
const CIRCLED_NUMBERS = "①②③";
const IDENTIFIER = /[\p{L}\d_$]+/gu;
/** What follows the name of a queue or a list in a line that adds to it. */
const APPENDS = /^\s*(\+=|\.(append|extend|push|emplace|offer|add|unshift))/;
/** Containers that are added to like a list, but keep another order. */
const UNORDERED = /\b(set|unordered_set|\w*Set|priority_queue|PriorityQueue)\b/;

/** @param {string} code */
export function identifiersIn(code) {
	return new Set(code.match(IDENTIFIER));
}

/**
 * Gives a style to each variable that ever holds cells.
 * @param {ListedWalk} walk
 */
export function assignListStyles({ steps, code }) {
	const orderedNames = findOrderedNames(code);
	/** @type {Map<string, ListStyle>} */
	const styles = new Map();
	for (const { vars = [] } of steps) {
		for (const [name, value] of vars) {
			if (!Array.isArray(value) || styles.has(name)) continue;
			const symbol = SYMBOLS[styles.size % SYMBOLS.length];
			styles.set(name, { symbol, isOrdered: orderedNames.has(name) });
		}
	}
	return styles;
}

/**
 * The names that the code appends to, and never mentions together with a set.
 * A recording has no types, so only the code can tell a queue from a set.
 * @param {string} code
 */
function findOrderedNames(code) {
	const appended = new Set();
	const unordered = new Set();
	for (const line of code.split("\n")) {
		const mentionsSet = UNORDERED.test(line);
		for (const { 0: name, index } of line.matchAll(IDENTIFIER)) {
			if (APPENDS.test(line.slice(index + name.length))) appended.add(name);
			if (mentionsSet) unordered.add(name);
		}
	}
	return new Set([...appended].filter((name) => !unordered.has(name)));
}

/**
 * The callers' lists of cells, and then all the variables of the current
 * function. Those lists stay on the board only until it has one of its own.
 * @param {ProgramState} state
 * @param {Set<string>} changedNames the variables that the step changed
 * @param {Map<string, ListStyle>} styles from `assignListStyles`
 */
export function visibleVariables(state, changedNames, styles) {
	/** @type {Variable[]} */
	const variables = [];
	const ownVariables = [...state.variablesOf(state.currentFunction)];
	const hasOwnList = ownVariables.some(([, value]) => Array.isArray(value));
	for (const functionName of state.callStack) {
		const isCurrent = functionName === state.currentFunction;
		for (const [name, value] of state.variablesOf(functionName)) {
			const holdsCells = Array.isArray(value);
			if (!isCurrent && (!holdsCells || hasOwnList)) continue;
			variables.push({
				name,
				value,
				isChanged: isCurrent && changedNames.has(name),
				symbol: holdsCells ? styles.get(name)?.symbol : undefined,
			});
		}
	}
	// Two sets of numbers could not be told apart, so only the newest list has them.
	const queue = variables.findLast(
		({ name, symbol }) => symbol && styles.get(name)?.isOrdered,
	);
	if (queue) queue.isNumbered = true;
	return variables;
}

/**
 * Whether a variable holds cells, and so has something to draw on the board.
 * @param {Variable} variable
 * @returns {variable is CellList}
 */
export function hasCells(variable) {
	return variable.symbol !== undefined && variable.value.length > 0;
}

/**
 * A chip for the call, and one for each variable.
 * @param {string | undefined} callText such as `col(0, 0, 2)`
 * @param {Variable[]} variables
 * @returns {Chip[]}
 */
export function chipsOf(callText, variables) {
	const chips = variables.map((variable) => ({
		text: `${variable.name} = ${textOfValue(variable)}`,
		isChanged: variable.isChanged,
	}));
	if (!callText) return chips;
	return [{ text: callText, isChanged: false }, ...chips];
}

/**
 * Cells are given by their symbols on the board, as in `①②` or `● × 4`.
 * @param {Variable} variable
 */
function textOfValue({ value, symbol, isNumbered }) {
	if (!Array.isArray(value)) return value;
	const count = value.length;
	if (!isNumbered) return `${symbol} × ${count}`;
	if (count === 0) return "[]";
	const numbers = CIRCLED_NUMBERS.slice(0, count);
	return count > numbers.length ? `${numbers}… (${count})` : numbers;
}
