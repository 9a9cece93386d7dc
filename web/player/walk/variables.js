// Which variables a step of a walk shows, and their chips: the short texts,
// such as `row 3`, in the bar under the listing.

/** @import { Step, StepValue } from "../../wasm/generated.js" */
/** @import { ProgramState } from "./state.js" */

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {StepValue} value a text, or a list of cells
 * @property {boolean} isChanged whether this step changed it
 * @property {string} [symbol] for a list of cells. It is drawn on each of them.
 */

/** @typedef {{ text: string, isChanged: boolean }} Chip */

const SYMBOLS = ["●", "▲", "■", "◆"];
const IDENTIFIER = /[\p{L}\d_$]+/gu;

/**
 * Gives a symbol to each variable that ever holds a list of cells, so that it
 * has the same one throughout the walk.
 * @param {Step[]} steps
 */
export function assignSymbols(steps) {
	/** @type {Map<string, string>} */
	const symbols = new Map();
	for (const { vars = [] } of steps) {
		for (const [name, value] of vars) {
			if (!Array.isArray(value) || symbols.has(name)) continue;
			symbols.set(name, SYMBOLS[symbols.size % SYMBOLS.length]);
		}
	}
	return symbols;
}

/**
 * The callers' lists of cells, which stay on the board during a call, and then
 * all the variables of the current function.
 * @param {ProgramState} state
 * @param {Set<string>} changedNames the variables that the step changed
 * @param {Map<string, string>} symbols from `assignSymbols`
 */
export function visibleVariables(state, changedNames, symbols) {
	/** @type {Variable[]} */
	const variables = [];
	for (const functionName of state.callStack) {
		const isCurrent = functionName === state.currentFunction;
		for (const [name, value] of state.variablesOf(functionName)) {
			const holdsCells = Array.isArray(value);
			if (!isCurrent && !holdsCells) continue;
			variables.push({
				name,
				value,
				isChanged: isCurrent && changedNames.has(name),
				symbol: holdsCells ? symbols.get(name) : undefined,
			});
		}
	}
	return variables;
}

/**
 * A chip for the call, and one for each variable. Few fit on a phone, so
 * the variables of this line come first, and then those that are on the board.
 * @param {string | undefined} callText such as `col(0, 0, 2)`
 * @param {Variable[]} variables
 * @param {string} lineText
 * @returns {Chip[]}
 */
export function chipsOf(callText, variables, lineText) {
	const namesInLine = new Set(lineText.match(IDENTIFIER));

	/** @param {Variable} variable */
	function rankOf({ name, isChanged, symbol }) {
		if (isChanged || namesInLine.has(name)) return 0;
		return symbol ? 1 : 2;
	}

	const ranked = variables.toSorted((a, b) => rankOf(a) - rankOf(b));
	const chips = ranked.map(chipOfVariable);
	if (!callText) return chips;
	return [{ text: callText, isChanged: false }, ...chips];
}

/**
 * A list of cells shows its symbol and its length, as in `found ● 4`.
 * @param {Variable} variable
 * @returns {Chip}
 */
function chipOfVariable({ name, value, symbol, isChanged }) {
	const shownValue = symbol ? `${symbol} ${value.length}` : value;
	return { text: `${name} ${shownValue}`, isChanged };
}
