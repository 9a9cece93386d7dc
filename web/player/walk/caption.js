// Words what each step of a walk did: the values that it read and wrote, and
// how its condition and its calls came out.

/** @import { Language } from "../../locales/format.js" */
/** @import { FunctionCall, Step, StepValue } from "../../wasm/generated.js" */
/** @import { ListedWalk } from "./attribute.js" */
/** @import { Nesting } from "./nesting.js" */

import { say } from "../../locales/player.js";
import { isSameCell } from "../../puzzles/cells.js";
import { returnsByStep, textOfCall } from "./calls.js";
import { focusEndOf } from "./focus.js";
import { shorten } from "./shorten.js";
import { summaryOfFocus } from "./summary.js";
import { identifiersIn } from "./variables.js";

/** @typedef {[row: number, col: number, text: string]} CellText */

/** A caption names this many cells or variables. More cells are counted. */
const MAX_NAMED = 2;
/** Of cells that are counted, it gives this many values. */
const MAX_VALUES = 4;
/** A caption quotes this much of a result, a value or a line of code. */
const MAX_QUOTE_LENGTH = 40;
/** Stands between the parts of a caption. */
const SEPARATOR = " · ";
/** A cell's text that the program would write with no quotes. */
const BARE_VALUE = /^(-?\d+(\.\d+)?|[Tt]rue|[Ff]alse|None|null|undefined|NaN)$/;

export class Captions {
	#walk;
	#nesting;
	#lines;
	#returnsByStep;
	/** By step, its first reads, with what the cells held before its writes. */
	#readsByStep;

	/**
	 * @param {string[]} rows the starting board
	 * @param {ListedWalk} walk
	 * @param {Nesting} nesting
	 */
	constructor(rows, walk, nesting) {
		this.#walk = walk;
		this.#nesting = nesting;
		this.#lines = walk.code.split("\n");
		this.#returnsByStep = returnsByStep(walk.calls ?? []);
		this.#readsByStep = findTextsRead(rows, walk.steps);
	}

	/**
	 * A step's caption. It usually lists what happened, as in "g[0][0] is 'A' ·
	 * g[0][0] becomes 0". If the line has a sentence, that comes first. It leaves a
	 * phone room for only one more line, so only the last event goes below it.
	 * @param {Language} language
	 * @param {number} step from 1
	 * @returns {string}
	 */
	at(language, step) {
		const focusEnding = this.#describeEndOfFocus(language, step);
		if (focusEnding) return focusEnding;

		const { line } = this.#walk.steps[step - 1];
		const events = this.#describeEvents(language, step);
		const sentence = this.#walk.why?.[line];
		if (sentence) return [sentence, ...events.slice(-1)].join("\n");
		if (events.length > 0) return events.join(SEPARATOR);
		return this.#describeQuietLine(language, step);
	}

	/**
	 * @param {Language} language
	 * @param {number} step
	 */
	#describeEvents(language, step) {
		const parts = [
			...this.#describeTest(language, step),
			this.#describeWrites(language, this.#walk.steps[step - 1]),
			...this.#describeReturns(language, step),
		];
		return parts.filter(Boolean);
	}

	/**
	 * What a step read, the call that it made, and how its condition came out.
	 * @param {Language} language
	 * @param {number} step
	 */
	#describeTest(language, step) {
		const { condition } = this.#walk.steps[step - 1];
		const hasCondition = condition !== undefined;
		const outcome = String(condition);
		const reads = this.#describeReads(language, step);
		const madeCall = this.#callMadeBy(step);

		// If the line goes on to make a call, its reads alone do not decide it.
		const readsDecide = reads && hasCondition && !madeCall;
		if (readsDecide) return [say(language, "walk_so", { reads, outcome })];

		const parts = [reads];
		if (madeCall) {
			const call = textOfCall(madeCall);
			parts.push(say(language, "walk_makes_call", { call }));
		}
		if (hasCondition) parts.push(say(language, "walk_condition", { outcome }));
		return parts;
	}

	/**
	 * @param {Language} language
	 * @param {number} step
	 */
	#describeReturns(language, step) {
		const calls = this.#returnsByStep.get(step) ?? [];
		return calls.map((call) => {
			const values = { call: textOfCall(call), value: resultOf(call) };
			return say(language, "walk_call_returns", values);
		});
	}

	/**
	 * At the end of a focus the board shows the work of all its lines, so the
	 * caption tells of that. But the last line itself matters more if it crashes,
	 * or if it ends the call that decides a route.
	 * @param {Language} language
	 * @param {number} step
	 */
	#describeEndOfFocus(language, step) {
		if (step !== focusEndOf(this.#walk)) return undefined;
		const job = this.#walk.focus?.job;
		if (job === "crash") return undefined;
		if (job === "route" && this.#returnsByStep.has(step)) return undefined;
		return summaryOfFocus(language, this.#walk);
	}

	/**
	 * The call that a step's line makes, if the next step is in it.
	 * @param {number} step
	 */
	#callMadeBy(step) {
		const caller = this.#nesting.activationAt(step);
		const call = this.#callEnteredAt(step + 1);
		const isMadeHere = call && caller && call.depth === caller.depth + 1;
		return isMadeHere ? call : undefined;
	}

	/** @param {number} step */
	#callEnteredAt(step) {
		let activation = this.#nesting.activationAt(step);
		while (activation?.first === step && !activation.call)
			activation = activation.parent;
		return activation?.first === step ? activation.call : undefined;
	}

	/**
	 * @param {Language} language
	 * @param {number} step
	 */
	#describeReads(language, step) {
		const { line, reads = [], moves = [] } = this.#walk.steps[step - 1];
		const texts = this.#readsByStep.get(step);
		// The words for a move name the cell that was read.
		if (!texts || moves.length > 0) return "";
		if (reads.length > MAX_NAMED) {
			const values = texts.map(([, , text]) => quote(text));
			if (reads.length > values.length) values.push("…");
			const count = reads.length;
			return say(language, "walk_reads", { count, values: values.join(" ") });
		}
		const parts = texts.map(([row, col, text]) =>
			say(language, "walk_cell_is", {
				cell: this.#nameCell([row, col], line),
				// Korean chooses a particle by the sound of the last digit.
				digit: col % 10,
				value: quote(text),
			}),
		);
		return parts.join(", ");
	}

	/**
	 * @param {Language} language
	 * @param {Step} step
	 */
	#describeWrites(language, { line, writes = [], moves = [] }) {
		const count = writes.length;
		if (count > MAX_NAMED) {
			const [, , firstText] = writes[0];
			const isOneText = writes.every(([, , text]) => text === firstText);
			if (!isOneText || !firstText) {
				return say(language, "walk_writes", { count });
			}
			const value = quote(firstText);
			return say(language, "walk_cells_become", { count, value });
		}
		const parts = writes.map(([row, col, text]) => {
			const cell = this.#nameCell([row, col], line);
			if (text === "") return say(language, "walk_cell_gone", { cell });
			const value = quote(text);
			const move = moves.find(([, to]) => isSameCell(to, [row, col]));
			if (!move) return say(language, "walk_becomes", { name: cell, value });
			const from = this.#nameCell(move[0], line);
			return say(language, "walk_cell_copied", { cell, value, from });
		});
		return parts.join(", ");
	}

	/**
	 * As in `board[1][0]` if the line surely indexes the board like that, and
	 * else `[1, 0]`, with a no-break space.
	 * @param {number[]} cell
	 * @param {number} line
	 */
	#nameCell([row, col], line) {
		const { variable, is_upright: isUpright } = this.#walk;
		const code = this.#lines[line - 1];
		const isIndexed =
			variable &&
			code.includes(`${variable}[`) &&
			identifiersIn(code).has(variable);
		if (isUpright && isIndexed) return `${variable}[${row}][${col}]`;
		return `[${row},\u00a0${col}]`;
	}

	/**
	 * For a line with no cell, condition or call to tell of.
	 * @param {Language} language
	 * @param {number} step
	 */
	#describeQuietLine(language, step) {
		// On a call's first step, its parameters would pass for assignments.
		const entered = this.#callEnteredAt(step);
		if (entered) {
			const isHelper = entered.depth > 0;
			const call = isHelper ? textOfCall(entered) : `${entered.function}()`;
			return say(language, "walk_enters", { call });
		}

		const { line, vars = [] } = this.#walk.steps[step - 1];
		const code = this.#lines[line - 1].trim();
		const names = identifiersIn(code);
		const parts = [];
		for (const [name, value] of vars) {
			if (!value || !names.has(name) || parts.length === MAX_NAMED) continue;
			parts.push(describeVariable(language, name, value));
		}
		if (parts.length > 0) return parts.join(", ");

		const activation = this.#nesting.activationAt(step);
		const endsLoop = activation?.line === line && activation.last === step;
		const isCutOff = this.#walk.is_cut && step === this.#walk.steps.length;
		if (endsLoop && !isCutOff) return say(language, "walk_loop_ends");
		return say(language, "walk_runs", {
			code: shorten(code, MAX_QUOTE_LENGTH),
		});
	}
}

/**
 * @param {Language} language
 * @param {string} name
 * @param {StepValue} value
 */
function describeVariable(language, name, value) {
	if (Array.isArray(value)) {
		return say(language, "walk_holds", { name, count: value.length });
	}
	return say(language, "walk_becomes", {
		name,
		value: shorten(value, MAX_QUOTE_LENGTH),
	});
}

/**
 * @param {string[]} rows
 * @param {Step[]} steps
 */
function findTextsRead(rows, steps) {
	const texts = rows.map((row) => [...row]);
	/** @type {Map<number, CellText[]>} */
	const readsByStep = new Map();
	for (const [index, { reads = [], writes = [] }] of steps.entries()) {
		/** @type {CellText[]} */
		const firstReads = reads
			.slice(0, MAX_VALUES)
			.map(([row, col]) => [row, col, texts[row][col]]);
		if (firstReads.length > 0) readsByStep.set(index + 1, firstReads);
		for (const [row, col, text] of writes) texts[row][col] = text;
	}
	return readsByStep;
}

/** @param {string} text that of a cell */
function quote(text) {
	return BARE_VALUE.test(text) ? text : `'${shorten(text, MAX_QUOTE_LENGTH)}'`;
}

/** @param {FunctionCall} call */
function resultOf(call) {
	return shorten(call.result ?? "", MAX_QUOTE_LENGTH);
}
