// Records each change of any variable that is large enough to hold the board.
// `crates/walk` finds the board among them. The calls to this are put into the
// user's code by `crates/script`.

/** @import { Recording } from "../../../web/wasm/generated.js" */
/** @import { createSteps, Scope } from "./steps.js" */

/**
 * The bounds of a recording: lines run, more for each cell of the board; time;
 * and cells written down.
 */
const [MAX_STEPS, STEPS_PER_CELL] = [20_000, 400];
const MAX_MS = 3000;
const MAX_CELLS = 300_000;
/**
 * Each step looks at the whole board. A brief recording has this many steps,
 * and as many more as look at these cells.
 */
const [BRIEF_STEPS, BRIEF_CELLS] = [500, 1_200_000];
/** Room for the judge's largest board with a border. */
const MAX_SIDE = 110;

/** Ends a call that has reached a bound. */
class Enough extends Error {}

/**
 * @param {unknown} value
 * @returns {value is object}
 */
const isObject = (value) => typeof value === "object" && value !== null;

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * Reads no getter, which would run the user's code.
 * @param {object} value
 */
const membersOf = (value) =>
	Object.entries(Object.getOwnPropertyDescriptors(value)).map(
		([name, member]) => [name, member.value],
	);

/**
 * A cell may be a record, such as `{ letter, isMarked }`.
 * @param {unknown} cell
 */
const plain = (cell) =>
	isObject(cell)
		? membersOf(cell).find(([, part]) => typeof part === "string")?.[1]
		: cell;

/**
 * @param {unknown} value
 * @returns {ArrayLike<unknown>[] | undefined}
 */
function listsOf(value) {
	if (typeof value === "string") return [value];
	if (value instanceof Map) return listsOf([...value.values()]);
	if (!isList(value))
		return isObject(value) && Object.hasOwn(value, 0)
			? listsOf(Object.values(value))
			: undefined;
	if (!(value.length > 0 && value.length <= MAX_SIDE ** 2)) return undefined;
	const rows = Array.from(value);
	const isNested =
		isList(rows[0]) ||
		rows.some((row) => typeof row === "string" && row.length > 1);
	const isRow = (/** @type {unknown} */ row) =>
		isList(row) || typeof row === "string";
	return isNested && rows.every(isRow)
		? /** @type {ArrayLike<unknown>[]} */ (rows)
		: [rows];
}

/**
 * @param {ArrayLike<unknown>} cells
 * @param {unknown[] | undefined} before
 */
function isSame(cells, before) {
	if (cells.length !== before?.length) return false;
	for (let at = 0; at < cells.length; at++)
		if (cells[at] !== before[at] && !Object.is(plain(cells[at]), before[at]))
			return false;
	return true;
}

/**
 * @param {string[]} rows
 * @param {ReturnType<typeof createSteps>} walk
 * @param {boolean} [isBrief] for the method, which has no implicit globals, and
 *   whose walk is wanted at once
 */
export function createRecorder(rows, walk, isBrief) {
	const area = rows.length * rows[0].length;
	const deadline = Date.now() + MAX_MS;
	let [stepsLeft, cellsLeft] = [
		isBrief
			? BRIEF_STEPS + BRIEF_CELLS / area
			: MAX_STEPS + STEPS_PER_CELL * area,
		MAX_CELLS,
	];
	const ownGlobals = new Set(Object.keys(globalThis));
	/**
	 * How to read the latest variable of each name.
	 * @type {Map<string, () => unknown>}
	 */
	const readers = new Map();
	/** @type {Map<string, unknown[][]>} */
	const values = new Map();
	/**
	 * In the order in which they last ran.
	 * @type {Set<number>}
	 */
	const ran = new Set();
	/** @type {Map<number, number>} */
	const counts = new Map();
	/** @type {Recording["writes"]} */
	const writes = [];
	let [line, isOn, isCut] = [0, false, false];

	/**
	 * A table of flags is not, and would fill the recording.
	 * @param {ArrayLike<unknown>[]} lists
	 */
	function mayBeBoard(lists) {
		const mayBeTile = (/** @type {unknown} */ cell) =>
			typeof cell === "string" ||
			(typeof cell === "number" && cell > 1 && cell < 100);
		if (lists.reduce((sum, cells) => sum + cells.length, 0) < area)
			return false;
		for (const cells of lists)
			for (let at = 0; at < cells.length; at++)
				if (mayBeTile(plain(cells[at]))) return true;
		return false;
	}

	/**
	 * @param {string} name
	 * @param {unknown} value
	 * @param {boolean} [isMember]
	 */
	function note(name, value, isMember) {
		if (typeof value === "number") return;
		const lists = listsOf(value);
		if (!lists) {
			if (
				isObject(value) &&
				!isList(value) &&
				!isMember &&
				value !== globalThis
			)
				for (const [member, each] of membersOf(value))
					note(`${name}.${member}`, each, true);
			return;
		}
		const before = values.get(name);
		if (!before && !mayBeBoard(lists)) return;
		// A flat list is the only list of itself, and `listsOf` gives a copy of it.
		const isFlat = lists.length === 1 && isList(value) && value[0] !== lists[0];
		walk.held.set(name, isFlat ? [value] : lists);
		const changed = lists.map((cells, at) =>
			isSame(cells, before?.[at]) ? undefined : Array.from(cells, plain),
		);
		if (lists.length === before?.length && !changed.some(Boolean)) return;
		values.set(
			name,
			changed.map((cells, at) => cells ?? before?.[at] ?? []),
		);
		for (const cells of changed) cellsLeft -= cells?.length || 1;
		const texts = changed.map(
			(cells) => cells?.map((cell) => String(cell).slice(0, 8)) ?? null,
		);
		writes.push({
			name,
			line,
			step: walk.count(),
			ran: [...ran],
			lists: texts,
		});
		ran.clear();
	}

	function look() {
		walk.held.clear();
		for (const [name, read] of readers) {
			try {
				note(name, read());
			} catch {
				// It has not been given its value yet.
			}
		}
		for (const [name, value] of implicitGlobals()) note(`:${name}`, value);
	}

	const implicitGlobals = () =>
		(isBrief ? [] : Object.keys(globalThis)).flatMap((name) =>
			ownGlobals.has(name) ? [] : [[name, Reflect.get(globalThis, name)]],
		);
	/**
	 * @param {Scope} scope
	 * @returns {Scope}
	 */
	const withGlobals = (scope) => () => ({
		...Object.fromEntries(implicitGlobals()),
		...scope(),
	});

	const probes = {
		...walk.probes,
		/**
		 * @param {string} name
		 * @param {() => unknown} read
		 */
		see: (name, read) => void readers.set(name, read),
		/**
		 * Before a statement.
		 * @param {number} next its line
		 * @param {string} name its function's
		 * @param {Scope} scope
		 */
		step(next, name, scope) {
			if (!isOn) return;
			line ||= next;
			if (!isCut) look();
			isCut ||=
				stepsLeft-- < 0 ||
				cellsLeft < 0 ||
				Date.now() > deadline ||
				(!!isBrief && walk.isFull());
			if (isCut) throw new Enough();
			line = next;
			walk.start(line, name, withGlobals(scope));
			ran.delete(line);
			ran.add(line);
			counts.set(line, (counts.get(line) ?? 0) + 1);
		},
		/**
		 * After one that may have called a function, and then stored its result.
		 * @param {number} own its line
		 * @param {Scope} scope
		 */
		back(own, scope) {
			line = own;
			if (!isOn || isCut) return;
			walk.finish(line, withGlobals(scope));
			look();
		},
	};

	/**
	 * @param {() => string} call which calls the solution, and gives what that
	 *   returned as text
	 * @returns {Recording}
	 */
	function record(call) {
		let returned;
		isOn = true;
		try {
			const text = call();
			returned = isCut ? undefined : text;
		} catch {
			// The call before has told how it ends.
		}
		if (!isCut) look();
		return {
			...walk.result(),
			writes,
			ran: [...ran],
			counts: [...counts],
			returned,
			is_cut: isCut,
		};
	}
	return { probes, record };
}
