// Notes each line that runs, with the cells that it reads and its small
// variables. `record.js` drives this.

/** @import { RecordedStep } from "../../../web/wasm/generated.js" */

/**
 * @typedef {() => Record<string, unknown>} Scope gives the variables that a
 *   statement can see
 */

/** Later lines are not noted. */
const MAX_LINES = 10_000;
/** In characters, of a variable's value. */
const MAX_TEXT_LENGTH = 24;
const MAX_PLACES = 1000;

/**
 * @param {unknown} value
 * @returns {unknown[] | undefined}
 */
const itemsOf = (value) =>
	Array.isArray(value) ? value : value instanceof Set ? [...value] : undefined;

/**
 * Empty if it is not small.
 * @param {unknown} value
 * @returns {string}
 */
function textOf(value, depth = 2) {
	const items = itemsOf(value);
	const parts =
		items && depth > 0 && items.length <= 8
			? Array.from(items, (each) => textOf(each, depth - 1))
			: [""];
	let text = parts.includes("") ? "" : `[${parts.join(", ")}]`;
	if (typeof value === "string")
		text = JSON.stringify(value.slice(0, MAX_TEXT_LENGTH));
	else if (Object(value) !== value && typeof value !== "symbol")
		text = String(value);
	return text.length <= MAX_TEXT_LENGTH ? text : "";
}

/** @typedef {[number, number]} Pair */

/**
 * The pair of whole numbers that a value is, or spells as in `"1,2"`.
 * @param {unknown} value
 * @returns {Pair | undefined}
 */
function pairOf(value) {
	const spelt =
		typeof value === "string" ? value.match(/^(\d+)\D(\d+)$/) : null;
	const list = spelt ? [Number(spelt[1]), Number(spelt[2])] : value;
	if (!Array.isArray(list) || list.length !== 2) return undefined;
	// Each item is looked at by its index, since `every` passes over the holes of
	// `Array(2)`.
	const isPair = Number.isSafeInteger(list[0]) && Number.isSafeInteger(list[1]);
	return isPair ? [list[0], list[1]] : undefined;
}

/**
 * The places of the flags that are set in a table, or null if these are not the
 * rows of such a table.
 * @param {unknown[]} rows
 * @returns {Pair[] | null}
 */
function flaggedPlaces(rows) {
	/** @type {Pair[]} */
	const places = [];
	for (const [row, flags] of rows.entries()) {
		if (!Array.isArray(flags)) return null;
		for (const [col, flag] of flags.entries()) {
			if (flag === true || flag === 1) places.push([row, col]);
			else if (flag !== false && flag !== 0) return null;
		}
	}
	return places;
}

/**
 * The pairs of numbers in a collection, or the places of the flags that are set
 * in a table.
 * @param {unknown} value
 * @returns {Pair[] | null}
 */
function placesOf(value) {
	const items = itemsOf(value);
	if (!items || items.length > MAX_PLACES) return null;
	const pairs = Array.from(items, pairOf);
	return pairs.every((pair) => pair !== undefined)
		? pairs
		: flaggedPlaces(items);
}

/**
 * @param {Scope} scope
 * @returns {RecordedStep["vars"]}
 */
function variablesIn(scope) {
	try {
		return Object.entries(scope())
			.map(
				([name, value]) =>
					/** @type {RecordedStep["vars"][number]} */ ([
						name,
						textOf(value),
						placesOf(value),
					]),
			)
			.filter(([, text, places]) => text || places);
	} catch {
		// One of them has not been given its value yet.
		return [];
	}
}

export function createSteps() {
	/** @type {RecordedStep[]} */
	const steps = [];
	/**
	 * The last step of each line.
	 * @type {Map<number, RecordedStep>}
	 */
	const byLine = new Map();
	/**
	 * The lists of each recorded variable.
	 * @type {Map<string, unknown[]>}
	 */
	const held = new Map();
	/**
	 * For each place in the code that indexes, the value that it has come to, and
	 * where that stood in the one before.
	 * @type {{ line: number, value: unknown, index?: unknown }[]}
	 */
	const sites = [];
	let isFull = false;

	/** @param {Omit<RecordedStep, "reads">} step */
	function add(step) {
		isFull ||= steps.length === MAX_LINES;
		if (isFull) return;
		steps.push({ ...step, reads: [] });
		byLine.set(step.line, steps[steps.length - 1]);
	}

	/**
	 * The step of a line that goes on after another has run, as a loop's
	 * condition does after its body.
	 * @param {number} line
	 */
	function resume(line) {
		const last = steps[steps.length - 1];
		if (last && last.line !== line)
			add({ ...(byLine.get(line) ?? last), line, is_resumed: true });
		return isFull ? undefined : steps.at(-1);
	}

	/**
	 * @param {(typeof sites)[number]} site
	 * @param {(places: number[]) => number[]} pick
	 */
	function read({ line, value, index }, pick) {
		if (isFull) return;
		for (const [name, lists] of held) {
			const homes = [];
			for (
				let list = lists.indexOf(value);
				list >= 0;
				list = lists.indexOf(value, list + 1)
			)
				homes.push(list);
			// Equal strings are one value, so only the way to one tells which row it
			// is.
			const isAmbiguous = typeof value === "string" && homes.length > 1;
			for (const list of homes.filter((each) => !isAmbiguous || each === index))
				for (const at of pick([
					...Array(/** @type {ArrayLike<unknown>} */ (value).length).keys(),
				]))
					resume(line)?.reads.push([name, list, at]);
		}
	}

	/**
	 * `a[i][j]` becomes `on(site, line, a)[key(site, i)][key(site, j)]`. Each
	 * gives back what it is handed.
	 */
	const probes = {
		/**
		 * @param {number} site
		 * @param {number} line
		 * @param {unknown} value
		 */
		on(site, line, value) {
			sites[site] = { line, value };
			return value;
		},
		/**
		 * @param {number} site
		 * @param {unknown} key
		 */
		key(site, key) {
			const index =
				typeof key === "number" || typeof key === "string" ? Number(key) : -1;
			const { line, value } = sites[site];
			read(sites[site], (places) => (index in places ? [index] : []));
			sites[site] = {
				line,
				index,
				value: Object.getOwnPropertyDescriptor(value ?? {}, index)?.value,
			};
			return key;
		},
		/**
		 * A row is sliced between these bounds.
		 * @param {number} site
		 * @param {unknown[]} bounds
		 */
		part(site, ...bounds) {
			if (bounds.every((bound) => typeof bound === "number"))
				read(sites[site], (places) => places.slice(...bounds));
			return bounds;
		},
		/**
		 * A row is gone through.
		 * @param {number} site
		 * @param {unknown} value
		 */
		all(site, value) {
			read(sites[site], (places) => places);
			return value;
		},
	};

	return {
		probes,
		held,
		/**
		 * How many lines have been noted. It is one more once no further ones are.
		 */
		count: () => steps.length + Number(isFull),
		isFull: () => isFull,
		/**
		 * Before a statement.
		 * @param {number} line
		 * @param {string} name its function's
		 * @param {Scope} scope
		 */
		start(line, name, scope) {
			if (!isFull)
				add({
					line,
					function: name,
					is_resumed: false,
					vars: variablesIn(scope),
				});
		},
		/**
		 * After one that may have changed a variable.
		 * @param {number} line
		 * @param {Scope} scope
		 */
		finish(line, scope) {
			const step = resume(line);
			if (step) step.vars = variablesIn(scope);
		},
		result: () => ({ steps, has_more_steps: isFull }),
	};
}
