// Records one call of a JavaScript solution. `crates/instrument` has put probes into
// the user's code, and `driver.js` runs that code with the probes of this file.
//
//     instrumented code -> probes -> record.js -> Recording -> crates/walk
//                                    steps.js
//                                    calls.js
//
// This file records *writes*: each new value of any variable that is large
// enough to hold the board. `crates/walk` works out which of them is the board.
// `steps.js` records the *steps*: each line that runs, with what it reads.
// `calls.js` records the *calls* of the user's functions.
// `record.py` does the same job for Python.
//
// A recording has two limits. After `MAX_RECORDED_STEPS` (in `steps.js`), no more
// steps are kept, but the call goes on and its writes are still recorded. At any
// of the limits below, the call itself is *cut*: it is ended by an exception.

/** @import { Recording } from "../../../web/wasm/generated.js" */
/** @import { createCalls } from "./calls.js" */
/** @import { createSteps, Scope } from "./steps.js" */

/** @typedef {ReturnType<typeof createSteps>} StepLog */
/** @typedef {ReturnType<typeof createCalls>} CallLog */

/**
 * A variable's value, as lists of cells: the rows or the columns of a grid. A
 * flat array or a string is a single list.
 * @typedef {ArrayLike<unknown>[]} Lists
 */

/** A call may run a base number of lines, and more for each cell of the board. */
const MAX_LINES_RUN_BASE = 20_000;
const MAX_LINES_RUN_PER_CELL = 400;

/**
 * The limit on lines run in a brief recording (see `createRecorder`). Each line
 * costs a comparison of every cell, so here a larger board gets fewer lines: the
 * base, plus the cells that may be compared divided by the board's area.
 */
const MAX_BRIEF_LINES_RUN_BASE = 500;
const MAX_BRIEF_CELLS_COMPARED = 1_200_000;

/** Well within the time that the checker waits for a recording. */
const MAX_RECORDING_MS = 3000;

/** How many cells all the writes may hold, which bounds the recording's size. */
const MAX_WRITTEN_CELLS = 300_000;

/** A longer list is no board: the judge's largest, with a border, fits in this. */
const MAX_LIST_LENGTH = 110 * 110;

/** How many characters of a cell's text are kept. */
const MAX_CELL_LENGTH = 8;

/**
 * A number strictly between these may stand for a tile, as 65 does for "A".
 * 0 and 1 are taken for flags.
 */
const TILE_NUMBERS = { above: 1, below: 100 };

/** Ends a call that has reached a limit. */
class CallCut extends Error {}

// Reading a value as lists of cells

/**
 * @param {unknown} value
 * @returns {value is object}
 */
function isObject(value) {
	return typeof value === "object" && value !== null;
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
function isArray(value) {
	return Array.isArray(value) || ArrayBuffer.isView(value);
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
function isArrayOrString(value) {
	return isArray(value) || typeof value === "string";
}

/**
 * A string of one character is a cell, and a longer one a row.
 * @param {unknown} value
 */
function isRowText(value) {
	return typeof value === "string" && value.length > 1;
}

/**
 * An object's members, by name. They are given as descriptors, since to read a
 * getter would run the user's code.
 * @param {object} object
 * @returns {[string, PropertyDescriptor][]}
 */
function membersOf(object) {
	return Object.entries(Object.getOwnPropertyDescriptors(object));
}

/**
 * The tile in a cell. If the cell is an object, such as `{ letter, isMatched }`,
 * that is its first string.
 * @param {unknown} cell
 * @returns {unknown}
 */
function tileOf(cell) {
	if (!isObject(cell)) return cell;
	for (const [, { value }] of membersOf(cell)) {
		if (typeof value === "string") return value;
	}
	return undefined;
}

/**
 * @param {unknown} value
 * @returns {Lists | undefined} nothing if the value is no kind of list
 */
function listsOf(value) {
	if (typeof value === "string") return [value];
	if (value instanceof Map) return listsOfArray([...value.values()]);
	if (isArray(value)) return listsOfArray(value);
	const isKeyedByIndex = isObject(value) && Object.hasOwn(value, 0);
	return isKeyedByIndex ? listsOfArray(Object.values(value)) : undefined;
}

/**
 * @param {ArrayLike<unknown>} array
 * @returns {Lists | undefined}
 */
function listsOfArray(array) {
	const mayFitBoard = array.length > 0 && array.length <= MAX_LIST_LENGTH;
	if (!mayFitBoard) return undefined;
	const items = Array.from(array);
	const hasRows = isArray(items[0]) || items.some(isRowText);
	if (hasRows && items.every(isArrayOrString)) return items;
	return [items];
}

/**
 * The user's own objects that hold the lists, by which a read is recognised.
 * They are the lists themselves, except that `listsOf` copies a flat array.
 * @param {unknown} value
 * @param {Lists} lists what `listsOf` gave for it
 */
function originalsOf(value, lists) {
	const isFlat = lists.length === 1 && isArray(value) && value[0] !== lists[0];
	return isFlat ? [value] : lists;
}

/** @param {unknown} value */
function mayBeTile(value) {
	if (typeof value === "string") return true;
	if (typeof value !== "number") return false;
	return value > TILE_NUMBERS.above && value < TILE_NUMBERS.below;
}

/**
 * Whether a value has enough cells for the board, and a tile among them. A table
 * of flags has no tile, and its writes would only fill the recording.
 * @param {Lists} lists
 * @param {number} boardArea
 */
function mayBeBoard(lists, boardArea) {
	const cellCount = lists.reduce((sum, cells) => sum + cells.length, 0);
	if (cellCount < boardArea) return false;
	for (const cells of lists) {
		for (let index = 0; index < cells.length; index++) {
			if (mayBeTile(tileOf(cells[index]))) return true;
		}
	}
	return false;
}

/**
 * @param {ArrayLike<unknown>} cells
 * @param {unknown[] | undefined} oldTiles
 */
function isUnchanged(cells, oldTiles) {
	if (cells.length !== oldTiles?.length) return false;
	for (let index = 0; index < cells.length; index++) {
		// This settles nearly every cell, and is quicker than the full test.
		if (cells[index] === oldTiles[index]) continue;
		if (!Object.is(tileOf(cells[index]), oldTiles[index])) return false;
	}
	return true;
}

/** @param {unknown} tile */
function textOfTile(tile) {
	return String(tile).slice(0, MAX_CELL_LENGTH);
}

// The recorder

/**
 * @param {number} boardArea
 * @param {boolean} isBrief
 */
function maxLinesRun(boardArea, isBrief) {
	if (isBrief) {
		return MAX_BRIEF_LINES_RUN_BASE + MAX_BRIEF_CELLS_COMPARED / boardArea;
	}
	return MAX_LINES_RUN_BASE + MAX_LINES_RUN_PER_CELL * boardArea;
}

class Recorder {
	#stepLog;
	#callLog;
	#boardArea;
	#isBrief;
	#originalGlobals = new Set(Object.keys(globalThis));

	/** False while the file loads, which runs probes too. */
	#isStarted = false;
	#isCut = false;
	#linesLeft;
	#cellsLeft = MAX_WRITTEN_CELLS;
	#deadline = Date.now() + MAX_RECORDING_MS;

	/**
	 * How to read each variable, by `function:variable`. Of several calls of one
	 * function, only the latest is watched.
	 * @type {Map<string, () => unknown>}
	 */
	#getters = new Map();
	/**
	 * The tiles of each recorded variable, as its last write left them.
	 * @type {Map<string, unknown[][]>}
	 */
	#lastTiles = new Map();
	/** @type {Recording["writes"]} */
	#writes = [];

	/** The line that is named in a write, when a change is next noticed. */
	#line = 0;
	/**
	 * The lines that ran since the last write, each once, the latest last.
	 * @type {Set<number>}
	 */
	#linesSinceWrite = new Set();
	/** @type {Map<number, number>} */
	#runCountsByLine = new Map();

	/**
	 * @param {string[]} rows
	 * @param {StepLog} stepLog
	 * @param {CallLog} callLog
	 * @param {boolean} isBrief
	 */
	constructor(rows, stepLog, callLog, isBrief) {
		this.#stepLog = stepLog;
		this.#callLog = callLog;
		this.#boardArea = rows.length * rows[0].length;
		this.#isBrief = isBrief;
		this.#linesLeft = maxLinesRun(this.#boardArea, isBrief);
	}

	/**
	 * The probe after a variable's declaration.
	 * @param {string} name
	 * @param {() => unknown} getValue
	 */
	watch(name, getValue) {
		this.#getters.set(name, getValue);
	}

	/**
	 * The probe before a statement.
	 * @param {number} line
	 * @param {string} functionName
	 * @param {Scope} scope
	 */
	before(line, functionName, scope) {
		if (!this.#isStarted) return;
		// The program may have caught the exception that cut it.
		if (this.#isCut) throw new CallCut();

		// The first writes are the arguments. They belong to the first line.
		this.#line ||= line;
		this.#recordWrites();
		if (this.#hasReachedLimit()) {
			this.#isCut = true;
			throw new CallCut();
		}

		this.#line = line;
		this.#stepLog.start(line, functionName, this.#withImplicitGlobals(scope));
		this.#countLine(line);
	}

	/**
	 * The probe after a statement that may have stored something. If the statement
	 * called a function, other lines have run since it began, and what it stored
	 * must not be attributed to them.
	 * @param {number} line
	 * @param {Scope} scope
	 */
	after(line, scope) {
		this.#line = line;
		if (!this.#isStarted || this.#isCut) return;
		this.#stepLog.finish(line, this.#withImplicitGlobals(scope));
		this.#recordWrites();
	}

	/**
	 * @param {() => string} call calls the solution, and gives its result as text
	 * @returns {Omit<Recording, "outline">}
	 */
	record(call) {
		this.#isStarted = true;
		this.#callLog.start();
		let returned;
		try {
			const text = call();
			if (!this.#isCut) returned = text;
		} catch {
			// The user hears of an error from the call that is not instrumented.
		}
		if (!this.#isCut) this.#recordWrites();
		return {
			steps: this.#stepLog.steps,
			has_more_steps: this.#stepLog.isFull,
			calls: this.#callLog.finish(),
			writes: this.#writes,
			ran: [...this.#linesSinceWrite],
			counts: [...this.#runCountsByLine],
			returned,
			is_cut: this.#isCut,
		};
	}

	#hasReachedLimit() {
		if (this.#linesLeft < 0 || this.#cellsLeft < 0) return true;
		if (this.#isBrief && this.#stepLog.isFull) return true;
		return Date.now() > this.#deadline;
	}

	/** @param {number} line */
	#countLine(line) {
		this.#linesLeft -= 1;
		// Deleting it first moves it to the end of the set.
		this.#linesSinceWrite.delete(line);
		this.#linesSinceWrite.add(line);
		const count = this.#runCountsByLine.get(line) ?? 0;
		this.#runCountsByLine.set(line, count + 1);
	}

	/**
	 * The variables that the program made by assigning to undeclared names. No
	 * probe watches these, since they have no declaration.
	 * @returns {[string, unknown][]}
	 */
	#implicitGlobals() {
		if (this.#isBrief) return [];
		const names = Object.keys(globalThis).filter(
			(name) => !this.#originalGlobals.has(name),
		);
		return names.map((name) => [name, Reflect.get(globalThis, name)]);
	}

	/**
	 * @param {Scope} scope
	 * @returns {Scope}
	 */
	#withImplicitGlobals(scope) {
		return () => ({
			...Object.fromEntries(this.#implicitGlobals()),
			...scope(),
		});
	}

	/** Adds a write for each variable that has changed. */
	#recordWrites() {
		this.#stepLog.listsByVariable.clear();
		for (const [name, getValue] of this.#getters) {
			try {
				this.#inspectVariable(name, getValue());
			} catch {
				// A variable cannot be read until it has been given its value.
			}
		}
		for (const [name, value] of this.#implicitGlobals()) {
			this.#inspectVariable(`:${name}`, value);
		}
	}

	/**
	 * @param {string} name
	 * @param {unknown} value
	 */
	#inspectVariable(name, value) {
		// Most variables are numbers, so they are turned away first.
		if (typeof value === "number") return;
		const lists = listsOf(value);
		if (lists) {
			this.#inspectLists(name, value, lists);
		} else if (isObject(value) && !isArray(value) && value !== globalThis) {
			this.#inspectMembers(name, value);
		}
	}

	/**
	 * The board may be a member, as in `this.grid`. Deeper ones are not looked for.
	 * @param {string} name
	 * @param {object} object
	 */
	#inspectMembers(name, object) {
		for (const [member, { value }] of membersOf(object)) {
			const lists = listsOf(value);
			if (lists) this.#inspectLists(`${name}.${member}`, value, lists);
		}
	}

	/**
	 * @param {string} name
	 * @param {unknown} value
	 * @param {Lists} lists what `listsOf` gave for the value
	 */
	#inspectLists(name, value, lists) {
		const oldTiles = this.#lastTiles.get(name);
		// Once a variable is recorded, it stays so, even when its tiles are gone.
		if (!oldTiles && !mayBeBoard(lists, this.#boardArea)) return;
		this.#stepLog.listsByVariable.set(name, originalsOf(value, lists));

		const changes = lists.map((cells, index) =>
			isUnchanged(cells, oldTiles?.[index]) ? null : Array.from(cells, tileOf),
		);
		const hasChanged =
			lists.length !== oldTiles?.length || changes.some(Boolean);
		if (!hasChanged) return;

		const newTiles = changes.map(
			(tiles, index) => tiles ?? oldTiles?.[index] ?? [],
		);
		this.#lastTiles.set(name, newTiles);
		this.#addWrite(name, changes);
	}

	/**
	 * @param {string} name
	 * @param {(unknown[] | null)[]} changes the tiles of each list, or null for a
	 *   list that has not changed
	 */
	#addWrite(name, changes) {
		for (const tiles of changes) {
			// Even a null or an empty list takes some room.
			this.#cellsLeft -= tiles?.length || 1;
		}
		this.#writes.push({
			name,
			line: this.#line,
			step: this.#stepLog.currentStepNumber(),
			ran: [...this.#linesSinceWrite],
			lists: changes.map((tiles) => tiles?.map(textOfTile) ?? null),
		});
		this.#linesSinceWrite.clear();
	}
}

/**
 * Makes the recorder of one call. The instrumented code is loaded with its
 * `probes`, and is then called through its `record`.
 * @param {string[]} rows
 * @param {object} logs what `steps.js` and `calls.js` export, since this file
 *   cannot import them
 * @param {typeof createSteps} logs.createSteps
 * @param {typeof createCalls} logs.createCalls
 * @param {boolean} [isBrief] is for our own solutions, whose walk is wanted at
 *   once. The call is cut sooner, and implicit globals are not looked for
 */
export function createRecorder(rows, logs, isBrief = false) {
	const stepLog = logs.createSteps();
	const callLog = logs.createCalls(stepLog);
	const recorder = new Recorder(rows, stepLog, callLog, isBrief);
	return {
		probes: {
			...stepLog.probes(),
			...callLog.probes(),
			watch: recorder.watch.bind(recorder),
			before: recorder.before.bind(recorder),
			after: recorder.after.bind(recorder),
		},
		record: recorder.record.bind(recorder),
	};
}
