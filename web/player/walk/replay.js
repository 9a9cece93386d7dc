// What there is to see at a step of a walk. It only applies what the recording
// states, and runs no code.

/** @import { Frame } from "../../puzzles/types.js" */
/** @import { Cell, Result } from "../../wasm/types.js" */
/** @import { Listed } from "./attribute.js" */

import { Grid } from "../../puzzles/grid.js";
import { Replay } from "../frame.js";
import { drawStep } from "./draw.js";
import { WalkTimeline } from "./timeline.js";
import { validateWalk } from "./validate.js";

/** @typedef {string | Cell[]} Value */
/**
 * One that holds cells has a `sign`, which stands on each of them.
 * @typedef {{ name: string, value: Value, isChanged: boolean, sign?: string }} Variable
 */

const SIGNS = "●▲■◆";

export class Walk extends Replay {
	#legend;
	/** The step that the fields below are of. */
	#at = Number.POSITIVE_INFINITY;
	/**
	 * What each cell holds.
	 * @type {string[][]}
	 */
	#texts = [];
	/**
	 * The functions that are under way, the innermost last.
	 * @type {string[]}
	 */
	#calls = [];
	/**
	 * The variables of each function.
	 * @type {Map<string | undefined, Map<string, Value>>}
	 */
	#scopes = new Map();
	/** The names of those that hold cells, in the order of their signs. */
	#holders;

	/**
	 * It throws if the walk is bad.
	 * @param {Result} result
	 * @param {Listed} data
	 */
	constructor(result, data) {
		validateWalk(data, result.rows);
		const timeline = new WalkTimeline(result, data);
		super(timeline);
		/** @override */
		this.timeline = timeline;
		this.data = data;
		const code = data.code.replaceAll("\t", "  ");
		// Indents of four are halved, which leaves a phone more room for the code.
		this.lines = (
			/^ {2}\S/m.test(code) ? code : code.replace(/^( +)\1/gm, "$1")
		).split("\n");
		this.#legend = new Map(data.legend);
		const values = data.steps.flatMap(({ vars = [] }) => vars);
		this.#holders = [
			...new Set(
				values
					.filter(([, value]) => Array.isArray(value))
					.map(([name]) => name),
			),
		];
	}

	/** @param {number} index */
	#goTo(index) {
		if (index < this.#at) {
			this.#texts = this.timeline.result.rows.map((row) => [...row]);
			[this.#at, this.#calls, this.#scopes] = [0, [], new Map()];
		}
		for (; this.#at < index; this.#at++) {
			const {
				function: name,
				writes = [],
				vars = [],
			} = this.data.steps[this.#at];
			for (const [row, col, text] of writes) this.#texts[row][col] = text;
			const calls = this.#calls;
			if (name !== undefined)
				this.#calls = [
					...(calls.includes(name)
						? calls.slice(0, calls.indexOf(name))
						: calls),
					name,
				];
			const scope = this.#scopes.get(this.#calls.at(-1)) ?? new Map();
			for (const [variable, value] of vars) {
				if (value) scope.set(variable, value);
				else scope.delete(variable);
			}
			this.#scopes.set(this.#calls.at(-1), scope);
		}
	}

	/**
	 * A cell that no line has written holds its own sign.
	 * @param {string} text
	 * @param {number} row
	 * @param {number} col
	 */
	#signOf(text, row, col) {
		return (
			this.#legend.get(text) ??
			(text === this.timeline.result.rows[row][col] ? text : undefined)
		);
	}

	/**
	 * The program's board, with a mark of its own as an empty cell.
	 * @param {number} index
	 */
	ownRows(index) {
		this.#goTo(index);
		return this.#texts.map((texts, row) =>
			texts.map((text, col) => this.#signOf(text, row, col) ?? ".").join(""),
		);
	}

	/**
	 * The function of a step and its variables, after those of its callers that
	 * hold cells.
	 * @param {number} index
	 */
	scopeAt(index) {
		this.#goTo(index);
		const { line, vars = [] } = this.data.steps[index - 1] ?? {};
		const own = this.#calls.at(-1);
		/** @type {Variable[]} */
		const variables = this.#calls.flatMap((call) =>
			[...(this.#scopes.get(call) ?? [])]
				.filter(([, value]) => call === own || Array.isArray(value))
				.map(([name, value]) => ({
					name,
					value,
					isChanged: call === own && vars.some(([changed]) => changed === name),
					sign: Array.isArray(value)
						? SIGNS[this.#holders.indexOf(name) % SIGNS.length]
						: undefined,
				})),
		);
		// Few fit on a phone, so those of this line come first, and then those that
		// are on the board.
		const named = new Set(
			this.lines[Number(line) - 1]?.match(/[\p{L}\d_$]+/gu),
		);
		const rank = (/** @type {Variable} */ { name, isChanged, sign }) =>
			isChanged || named.has(name) ? 0 : sign ? 1 : 2;
		const chips = variables
			.toSorted((a, b) => rank(a) - rank(b))
			.map(({ name, value, sign, isChanged }) => ({
				text: `${name} ${sign ? `${sign} ${value.length}` : value}`,
				isChanged,
			}));
		return {
			line,
			variables,
			chips: [
				...(own ? [{ text: `${own}()`, isChanged: false }] : []),
				...chips,
			],
		};
	}

	/**
	 * @override
	 * @param {number} index
	 */
	rowsAfterRounds(index) {
		return this.ownRows(index);
	}

	/**
	 * @override
	 * @param {number} index
	 */
	gridAt(index) {
		return Grid.fromRows(this.ownRows(index));
	}

	/** @override */
	pairsAt() {
		return [];
	}

	/**
	 * @override
	 * @param {number} index
	 * @returns {Frame}
	 */
	frameAt(index) {
		const rows = this.ownRows(index);
		const { reads = [], writes = [] } = this.data.steps[index - 1] ?? {};
		/** @type {{ row: number, col: number, text: string }[]} */
		const labels = [];
		for (const [row, texts] of this.#texts.entries())
			for (const [col, text] of texts.entries())
				if (text !== rows[row][col] && this.#signOf(text, row, col) !== ".")
					labels.push({ row, col, text });
		const { variables } = this.scopeAt(index);
		const written = writes.map(
			([row, col]) => /** @type {Cell} */ ([row, col]),
		);
		return {
			...this.staticFrame(Grid.fromRows(rows)),
			site: [written, reads].find(({ length }) => length > 0),
			overlay: (scene) =>
				drawStep(scene, { reads, written, labels, variables }),
		};
	}
}
