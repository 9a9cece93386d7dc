// Records the *steps* of a JavaScript solution: each line that runs, with the
// cells that it reads and the values of its small variables.
//
// `record.js` owns the recording. It tells this file when a statement starts and
// finishes, and which lists may be part of the board. The probes that report
// reads are here, and `crates/instrument` puts them into the user's code. `steps.py`
// does the same job for Python.

/** @import { RecordedStep } from "../../../web/wasm/generated.js" */

/**
 * Gives the variables that a statement can see.
 * @typedef {() => Record<string, unknown>} Scope
 */

/**
 * Two whole numbers, which may be a cell's row and column.
 * @typedef {[number, number]} Pair
 */

/**
 * How far an expression such as `grid[row][col]` has been evaluated. After its
 * first index, `value` is `grid[row]`, and `index` is `row`.
 * @typedef {object} Access
 * @property {number} line
 * @property {unknown} value
 * @property {number} [index] where `value` stands in the value before it
 */

/** No more steps are kept than this. The call goes on, and so do its writes. */
const MAX_RECORDED_STEPS = 10_000;

/**
 * A variable's value is shown only if it is small: in characters, in the items
 * of each collection, and in collections within one another.
 */
const MAX_TEXT_LENGTH = 24;
const MAX_SHOWN_ITEMS = 8;
const MAX_SHOWN_DEPTH = 2;

/** A larger collection is not searched for pairs, as that is done on each step. */
const MAX_SEARCHED_ITEMS = 1000;

/** Such as "1,2". A set holds cells in this form, since it cannot compare arrays. */
const PAIR_AS_TEXT = /^(\d+)\D(\d+)$/;

// A step's variables

/**
 * @param {unknown} value
 * @returns {unknown[] | undefined} nothing unless it is an array or a set
 */
function itemsOf(value) {
	if (Array.isArray(value)) return value;
	if (value instanceof Set) return [...value];
	return undefined;
}

/**
 * A value as text, or an empty text if it is not small.
 * @param {unknown} value
 * @param {number} [depth] how many levels of collections may still be shown
 * @returns {string}
 */
function shortTextOf(value, depth = MAX_SHOWN_DEPTH) {
	const isPrimitive = Object(value) !== value;
	const text = isPrimitive
		? textOfPrimitive(value)
		: textOfCollection(value, depth);
	return text.length <= MAX_TEXT_LENGTH ? text : "";
}

/** @param {unknown} value */
function textOfPrimitive(value) {
	if (typeof value === "symbol") return "";
	if (typeof value !== "string") return String(value);
	// Quoting all of a long string would be wasted. Its start is too long as well.
	return JSON.stringify(value.slice(0, MAX_TEXT_LENGTH));
}

/**
 * It is empty for any other object, and if an item cannot be shown.
 * @param {unknown} value
 * @param {number} depth
 */
function textOfCollection(value, depth) {
	const items = itemsOf(value);
	if (!items || depth === 0 || items.length > MAX_SHOWN_ITEMS) return "";
	const texts = Array.from(items, (item) => shortTextOf(item, depth - 1));
	if (texts.includes("")) return "";
	return `[${texts.join(", ")}]`;
}

/**
 * @param {unknown} first
 * @param {unknown} second
 * @returns {Pair | undefined} nothing unless both are whole numbers
 */
function toPair(first, second) {
	const isPair = Number.isSafeInteger(first) && Number.isSafeInteger(second);
	return isPair ? [Number(first), Number(second)] : undefined;
}

/**
 * The pair that a value is, as `[1, 2]` or as `"1,2"`.
 * @param {unknown} value
 */
function pairOf(value) {
	if (typeof value === "string") {
		const match = value.match(PAIR_AS_TEXT);
		return match ? toPair(Number(match[1]), Number(match[2])) : undefined;
	}
	if (Array.isArray(value) && value.length === 2) {
		return toPair(value[0], value[1]);
	}
	return undefined;
}

/**
 * The cells that are set in a table of flags.
 * @param {unknown[]} rows
 * @returns {Pair[] | null} null if these are not the rows of such a table
 */
function flaggedCells(rows) {
	/** @type {Pair[]} */
	const cells = [];
	for (const [row, flags] of rows.entries()) {
		if (!Array.isArray(flags)) return null;
		for (const [col, flag] of flags.entries()) {
			const isSet = flag === true || flag === 1;
			const isClear = flag === false || flag === 0;
			if (!isSet && !isClear) return null;
			if (isSet) cells.push([row, col]);
		}
	}
	return cells;
}

/**
 * The cells that a value may stand for, as a collection of pairs or as a table
 * of flags.
 * @param {unknown} value
 * @returns {Pair[] | null} null if it is neither
 */
function cellsOf(value) {
	const items = itemsOf(value);
	if (!items || items.length > MAX_SEARCHED_ITEMS) return null;
	// `map` and `every` would pass over the holes of an array such as `Array(2)`.
	const pairs = Array.from(items, pairOf);
	if (pairs.every((pair) => pair !== undefined)) return pairs;
	return flaggedCells(items);
}

/**
 * The variables that have something to show: a short text, or cells.
 * @param {Scope} scope
 */
function variablesIn(scope) {
	/** @type {RecordedStep["vars"]} */
	const variables = [];
	try {
		for (const [name, value] of Object.entries(scope())) {
			const text = shortTextOf(value);
			const cells = cellsOf(value);
			if (text || cells) variables.push([name, text, cells]);
		}
	} catch {
		// A variable cannot be read until it has been given its value.
		return [];
	}
	return variables;
}

// A step's reads

/**
 * The index that a key stands for. If it stands for none, the result is in no list.
 * @param {unknown} key
 */
function indexOfKey(key) {
	// To convert an object would run the user's code.
	const isConvertible = typeof key === "number" || typeof key === "string";
	return isConvertible ? Number(key) : -1;
}

/**
 * `value[index]`, without running a getter of the user's.
 * @param {unknown} value
 * @param {number} index
 * @returns {unknown}
 */
function peek(value, index) {
	return Object.getOwnPropertyDescriptor(value ?? {}, index)?.value;
}

/**
 * Which of a variable's lists an access has come to. It is several if the
 * variable holds the same array more than once.
 * @param {unknown[]} lists
 * @param {Access} access
 */
function findLists(lists, { value, index }) {
	const listIndexes = [];
	let found = lists.indexOf(value);
	while (found >= 0) {
		listIndexes.push(found);
		found = lists.indexOf(value, found + 1);
	}
	// Equal strings cannot be told apart, except by the index that led to one.
	const isAmbiguous = typeof value === "string" && listIndexes.length > 1;
	if (!isAmbiguous) return listIndexes;
	return listIndexes.filter((listIndex) => listIndex === index);
}

/** @param {ArrayLike<unknown>} list */
function indexesOf(list) {
	return [...Array(list.length).keys()];
}

// The log of steps

class StepLog {
	/** @type {RecordedStep[]} */
	steps = [];
	/** Whether a step has been dropped, because of `MAX_RECORDED_STEPS`. */
	isFull = false;
	/** `calls.js` shows values in the same way, and cannot import this file. */
	shortTextOf = shortTextOf;
	/**
	 * The lists of each variable that may be the board. Only reads of these are
	 * recorded. `record.js` keeps this up to date.
	 * @type {Map<string, ArrayLike<unknown>[]>}
	 */
	listsByVariable = new Map();
	/** @type {Map<number, RecordedStep>} */
	#lastStepsByLine = new Map();
	/**
	 * The latest access at each *site*. That is the number that `crates/instrument`
	 * gives to an expression which may read a cell.
	 * @type {Access[]}
	 */
	#accessesBySite = [];

	/** Counts from 1. All the steps that were dropped share one further number. */
	currentStepNumber() {
		return this.isFull ? this.steps.length + 1 : this.steps.length;
	}

	/**
	 * Adds the step of a statement that is about to run.
	 * @param {number} line
	 * @param {string} functionName
	 * @param {Scope} scope
	 */
	start(line, functionName, scope) {
		if (this.isFull) return;
		this.#add({
			line,
			function: functionName,
			is_resumed: false,
			vars: variablesIn(scope),
			reads: [],
			condition: null,
		});
	}

	/**
	 * Gives a statement's step the variables as that statement has left them.
	 * @param {number} line
	 * @param {Scope} scope
	 */
	finish(line, scope) {
		const step = this.#stepOn(line);
		if (step) step.vars = variablesIn(scope);
	}

	/** The step that is running, unless it is not being recorded. */
	#currentStep() {
		return this.isFull ? undefined : this.steps.at(-1);
	}

	/**
	 * The probe round the test of an `if` or a `while`. It adds no step, so a loop
	 * that ends without reading a cell has none to show that its test was false.
	 * @param {number} line
	 * @param {RecordedStep | undefined} stepBeforeTest
	 * @param {unknown} value
	 */
	#condition(line, stepBeforeTest, value) {
		const current = this.#currentStep();
		if (!current) return value;
		const isResumedByTest = current.is_resumed && current.line === line;
		const step = isResumedByTest ? current : stepBeforeTest;
		if (step?.line === line) step.condition ??= Boolean(value);
		return value;
	}

	/** @param {RecordedStep} step */
	#add(step) {
		if (this.steps.length === MAX_RECORDED_STEPS) {
			this.isFull = true;
			return;
		}
		this.steps.push(step);
		this.#lastStepsByLine.set(step.line, step);
	}

	/**
	 * The step for something that happens on a line. If another line has run in
	 * between, as a loop's body does before its condition, the line is *resumed*
	 * in a new step.
	 * @param {number} line
	 * @returns {RecordedStep | undefined} nothing if no step is being recorded
	 */
	#stepOn(line) {
		const lastStep = this.steps.at(-1);
		if (lastStep && lastStep.line !== line) {
			const interrupted = this.#lastStepsByLine.get(line) ?? lastStep;
			this.#add({
				...interrupted,
				line,
				is_resumed: true,
				reads: [],
				condition: null,
			});
		}
		return this.#currentStep();
	}

	/**
	 * Records a read, if the access has come to a list of a recorded variable.
	 * @param {number} site
	 * @param {(indexes: number[]) => number[]} select is given all the indexes of
	 *   the list, and gives those that were read
	 */
	#recordRead(site, select) {
		if (this.isFull) return;
		const access = this.#accessesBySite[site];
		for (const [name, lists] of this.listsByVariable) {
			for (const listIndex of findLists(lists, access)) {
				for (const index of select(indexesOf(lists[listIndex]))) {
					this.#stepOn(access.line)?.reads.push([name, listIndex, index]);
				}
			}
		}
	}

	/**
	 * The probes that report conditions and reads. Each gives back what it
	 * is handed, so the user's code does what it did without them. For a read at
	 * site 1, on line 5:
	 *
	 *     grid[r][c]       follow(1, 5, grid)[readKey(1, r)][readKey(1, c)]
	 *     row.slice(a, b)  follow(1, 5, row).slice(...readSlice(1, a, b))
	 *     row.join("")     readAll(1, follow(1, 5, row)).join("")
	 */
	probes() {
		return {
			currentStep: this.#currentStep.bind(this),
			condition: this.#condition.bind(this),
			follow: this.#follow.bind(this),
			readKey: this.#readKey.bind(this),
			readSlice: this.#readSlice.bind(this),
			readAll: this.#readAll.bind(this),
		};
	}

	/**
	 * @param {number} site
	 * @param {number} line
	 * @param {unknown} value what the access starts from
	 */
	#follow(site, line, value) {
		this.#accessesBySite[site] = { line, value };
		return value;
	}

	/**
	 * @param {number} site
	 * @param {unknown} key
	 */
	#readKey(site, key) {
		const index = indexOfKey(key);
		this.#recordRead(site, (indexes) => (index in indexes ? [index] : []));
		const { line, value } = this.#accessesBySite[site];
		this.#accessesBySite[site] = { line, value: peek(value, index), index };
		return key;
	}

	/**
	 * @param {number} site
	 * @param {unknown[]} bounds
	 */
	#readSlice(site, ...bounds) {
		if (bounds.every((bound) => typeof bound === "number")) {
			this.#recordRead(site, (indexes) => indexes.slice(...bounds));
		}
		return bounds;
	}

	/**
	 * @param {number} site
	 * @param {unknown} value
	 */
	#readAll(site, value) {
		this.#recordRead(site, (indexes) => indexes);
		return value;
	}
}

/** Makes the log of steps for one recording. `createRecorder` calls this. */
export function createSteps() {
	return new StepLog();
}
