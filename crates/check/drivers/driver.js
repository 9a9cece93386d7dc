// Loads a JavaScript solution anew for each board and calls it. The page and
// the command share this.
//
// Half of real files call their own examples, run tests or read input. While a
// file loads, any of that throws an `Aside`, which ends just the top-level
// statement that did it.

/** @typedef {{ outcome: string, text?: string }} Run */
/** @typedef {(m: number, n: number, board: string[]) => unknown} Solution */
/** @typedef {{ code: string, names: string[] }} Statement */
/**
 * @typedef {{ statements: Statement[], traced: Statement[], hasFewParameters: boolean, syntaxError?: string }} Script
 *   from `crates/script`
 */

/** How much of what is printed on one board is kept. `createDriver` is told. */
let maxPrinted = 0;
/** The lines that `new Function` and `compile` put above the user's first. */
const LINES_ABOVE = 3;
/** What the judge's Node has and a browser lacks. */
const NODE_GLOBALS =
	/^(Buffer|setImmediate|Iterator|__dirname|__filename) is not defined|variable: (Buffer|setImmediate)$/;
const TEST_GLOBALS =
	/\b(describe|it|test|expect|suite|jest|vi|(before|after)(Each|All)?|prompt|document)\b.*defined|variable: (describe|it|test|expect)$/;
const TEST_OR_INPUT_MODULES =
	/^(vitest|jest|@jest|mocha|chai|tape|ava|test|readline)\b/;
const NODE_MODULES =
	/^(fs|path|os|util|process|console|perf_hooks|child_process|events|stream)\b/;

/**
 * @typedef {() => ReturnType<typeof import("./record.js").createRecorder>} CreateRecorder
 */

export class Aside extends Error {}
/** The program used something that the judge has, and this runtime does not. */
class Lacking extends Aside {}

/** @param {unknown} value */
function show(value) {
	// The text of a function is its source.
	if (typeof value === "function") return `[Function ${value.name}]`;
	/**
	 * @param {string} _
	 * @param {unknown} inner
	 */
	const plain = (_, inner) =>
		inner instanceof Set || inner instanceof Map
			? [...inner]
			: typeof inner === "bigint"
				? `${inner}n`
				: inner;
	try {
		const text =
			typeof value === "object"
				? JSON.stringify(value, plain)
				: typeof value === "bigint"
					? `${value}n`
					: String(value);
		return text.replaceAll("],[", "],\n [").slice(0, maxPrinted);
	} catch {
		return Object.prototype.toString.call(value);
	}
}

/**
 * @param {Solution} solution
 * @param {string[]} rows
 */
function call(solution, rows) {
	const returned = solution(rows.length, rows[0].length, rows);
	const value =
		returned instanceof String || returned instanceof Number
			? returned.valueOf()
			: returned;
	return {
		outcome:
			typeof value === "string"
				? "order"
				: Number.isInteger(value)
					? "count"
					: "other",
		text: show(value),
	};
}

/**
 * Whether an error names a built-in method that the judge's Node has and this
 * engine lacks.
 * @param {string} message
 */
function isForNewerMethod(message) {
	/** @type {[object, string][]} */
	const newer = [
		[
			new Set(),
			"union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom",
		],
		[
			[].values(),
			"map filter take drop flatMap reduce toArray forEach some every find",
		],
		[[], "toSorted toReversed toSpliced with findLast findLastIndex"],
		[Object, "groupBy"],
	];
	const [, receiver = "", method] =
		message.match(/(\S*)\.(\w+) is not a function/) ?? [];
	return newer.some(([owner, names]) => {
		// Arrays have these names too, so the error is of an iterator only if one
		// was just made.
		const fits =
			!("next" in owner) ||
			/(keys|values|entries|matchAll)\([^()]*\)$/.test(receiver);
		return fits && names.split(" ").includes(method) && !(method in owner);
	});
}

/**
 * What a browser can give of Node's `process`. To use any other part of it is
 * no fault of the program's.
 */
function plainProcess() {
	const nanoseconds = () => Math.round(performance.now() * 1e6);
	/** @param {number[]} [since] */
	function hrtime([seconds, rest] = [0, 0]) {
		const passed = nanoseconds() - seconds * 1e9 - rest;
		return [Math.floor(passed / 1e9), passed % 1e9];
	}
	const parts = {
		env: {},
		argv: [],
		hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
	};
	return new Proxy(parts, {
		get(target, name) {
			if (name in target || typeof name === "symbol")
				return Reflect.get(target, name);
			throw new Lacking(`process.${name} is not available in a browser`);
		},
	});
}

/**
 * @param {unknown} error
 * @param {string} otherwise the outcome, unless the error is of a kind of its
 *   own
 * @returns {Run}
 */
function failure(error, otherwise) {
	const { code, message = "", stack } = Object(error);
	const line =
		Number(String(stack).match(/(?:<anonymous>|> Function):(\d+):\d+/)?.[1]) -
		LINES_ABOVE;
	const text =
		`${error instanceof Error ? error : show(error)}${line > 0 ? ` (line ${line})` : ""}`.slice(
			0,
			500,
		);
	if (code === "MODULE_NOT_FOUND")
		return { outcome: "missing_module", text: String(message).split("\n")[0] };
	if (NODE_GLOBALS.test(message)) return { outcome: "missing_module", text };
	if (error instanceof Lacking || isForNewerMethod(String(message)))
		return { outcome: "runtime_limit", text };
	if (error instanceof Aside) return { outcome: "load_failed", text };
	const isExhausted =
		otherwise === "threw" &&
		/call stack|too much recursion|out of memory/i.test(message);
	return { outcome: isExhausted ? "exhausted" : otherwise, text };
}

/**
 * Node's `assert`, as far as a solution might use it, for where there is none.
 */
function plainAssert() {
	/** @param {unknown} holds */
	const ok = (holds) => {
		if (!holds) throw new Error("Assertion failed");
	};
	/**
	 * @param {unknown} _
	 * @param {string | symbol} name
	 */
	const get = (_, name) =>
		/equal/i.test(String(name))
			? (/** @type {unknown[]} */ ...[a, b]) =>
					ok((show(a) === show(b)) !== String(name).startsWith("not"))
			: assert;
	/** @type {typeof ok} */
	const assert = /** @type {typeof ok} */ (new Proxy(ok, { get }));
	return assert;
}

/**
 * @param {(name: string) => unknown} require
 * @returns {typeof require} one that tells asides from missing modules
 */
function withAsides(require) {
	return (name) => {
		const bare = name.replace(/^node:/, "");
		const absent = Object.assign(new Aside(`Cannot find module '${name}'`), {
			code: "MODULE_NOT_FOUND",
		});
		if (TEST_OR_INPUT_MODULES.test(bare)) throw absent;
		try {
			return require(name);
		} catch (error) {
			if (bare.startsWith("assert")) return plainAssert();
			throw NODE_MODULES.test(bare) ? absent : error;
		}
	};
}

/**
 * A statement that declares nothing can fail on its own. One that does cannot
 * be in a block, so it notes its place, and is left out of the next try.
 * @param {Statement[]} statements
 * @param {Map<number, Run>} leftOut
 */
function compile(statements, leftOut) {
	const guard = "try { solution = tiletrace.guard(solution); } catch {}";
	const find =
		"try { return solution = tiletrace.unguard(solution); } catch { return module.exports.solution ?? module.exports; }";
	const body = statements.map(({ code, names }, at) => {
		if (leftOut.has(at)) return code.replace(/[^\n]/g, "");
		if (names.length > 0) return `tiletrace.at = ${at}; ${code}; ${guard}`;
		return `try { ${code}; } catch (error) { tiletrace.excuse(error); } ${guard}`;
	});
	// The inner function lets the file declare these names itself. It is not
	// strict: many files rely on implicit globals.
	return new Function(
		"tiletrace, console, require, process, module, exports, global",
		`return function () { tiletrace.find = () => { ${find} }; ${guard}\n${body.join("")}\n}`,
	);
}

/**
 * What the parser lets through and the engine does not, such as a name declared
 * twice.
 * @param {Statement[]} statements
 */
function firstUncompilable(
	statements,
	/** @type {Map<number, Run>} */ leftOut,
) {
	return statements.findIndex((_, at) => {
		try {
			return !compile(statements.slice(0, at + 1), leftOut);
		} catch {
			return true;
		}
	});
}

/**
 * @param {Script} script
 * @param {(name: string) => unknown} require
 * @param {(text: string) => void} print
 * @param {number} printLimit
 * @returns {{ loaded: Run, run: (rows: string[], leftover?: string) => Run, record: (rows: string[], createRecorder: CreateRecorder) => object }}
 *   `loaded` is `ready`, or why there is nothing to run
 */
export function createDriver(
	{ statements, traced, hasFewParameters, syntaxError },
	require,
	print,
	printLimit,
) {
	maxPrinted = printLimit;
	let room = 0;
	/** @param {() => string} text */
	function write(text) {
		if (room <= 0) return;
		const part = text().slice(0, room);
		room -= Math.max(1, part.length);
		print(part);
	}
	const log = (/** @type {unknown[]} */ ...values) =>
		write(() => `${values.map(show).join(" ")}\n`);
	const console = new Proxy({}, { get: () => log });
	const stream = {
		write: (/** @type {unknown} */ text) => write(() => String(text)),
	};
	let isLoading = false;
	const exit = () => {
		throw new (isLoading ? Aside : Error)("process.exit was called");
	};
	const noInput = () => {
		throw new Aside("There is no standard input");
	};
	const process = Object.create(globalThis.process ?? plainProcess(), {
		stdout: { value: stream },
		stderr: { value: stream },
		stdin: { get: noInput },
		exit: { value: exit },
	});
	// A file that adds to a built-in prototype must be able to do so again when
	// it is loaded anew.
	const { defineProperty } = Object;
	Object.defineProperty = (target, key, descriptor) =>
		defineProperty(
			target,
			key,
			Object.hasOwn(Object(target), key)
				? descriptor
				: { configurable: true, ...descriptor },
		);
	const ownGlobals = new Set(Object.keys(globalThis));
	function forgetGlobals() {
		for (const name of Object.keys(globalThis))
			if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
	}

	let hasExamples = false;

	/**
	 * Why the statement that declares a name was left out.
	 * @param {Map<number, Run>} leftOut
	 * @param {unknown[]} names
	 */
	const whyAbsent = (leftOut, ...names) =>
		[...leftOut].find(([at]) =>
			statements[at]?.names.some((name) => names.includes(name)),
		)?.[1];

	/**
	 * The first cause of an error that is for want of such a name.
	 * @param {unknown} error
	 * @param {Map<number, Run>} leftOut
	 */
	function explain(error, leftOut) {
		// Safari puts the name last.
		const words =
			error instanceof ReferenceError ? error.message.split(" ") : [];
		return whyAbsent(leftOut, words[0], words.at(-1));
	}

	/**
	 * @param {boolean} runsExamples
	 * @param {object} [probes] a recorder's, for the code that calls them
	 */
	function loader(runsExamples, probes) {
		/**
		 * By place, with why.
		 * @type {Map<number, Run>}
		 */
		const leftOut = new Map();
		/** @type {Function | undefined} */
		let program;

		/** @returns {Solution} */
		function load() {
			forgetGlobals();
			room = 0;
			// What follows an aside often uses its result.
			let isLenient = runsExamples || leftOut.size > 0;
			/** @type {Map<unknown, unknown>} */
			const guarded = new Map();
			const tiletrace = {
				...probes,
				at: 0,
				/** @type {() => Solution} */
				find: () => () => {},
				/** @param {unknown} error */
				excuse(error) {
					isLenient ||=
						error instanceof Aside ||
						(error instanceof ReferenceError &&
							TEST_GLOBALS.test(error.message));
					if (!isLenient) throw error;
				},
				/** @param {Solution} solution */
				guard(solution) {
					if (runsExamples || guarded.has(solution)) return solution;
					/** @type {(target: Solution, self: unknown, values: unknown[]) => unknown} */
					const apply = (target, self, values) => {
						if (!isLoading) return Reflect.apply(target, self, values);
						hasExamples = true;
						throw new Aside("solution was called while the file loaded");
					};
					const proxy = new Proxy(solution, { apply });
					guarded.set(proxy, solution);
					return proxy;
				},
				unguard: (/** @type {unknown} */ solution) =>
					guarded.get(solution) ?? solution,
			};
			const module = { exports: {} };
			program ??= compile(probes ? traced : statements, leftOut);
			try {
				isLoading = true;
				program(
					tiletrace,
					console,
					withAsides(require),
					process,
					module,
					module.exports,
					globalThis,
				)();
				return tiletrace.find();
			} catch (error) {
				tiletrace.excuse(error);
				leftOut.set(
					tiletrace.at,
					explain(error, leftOut) ?? failure(error, "load_failed"),
				);
				program = undefined;
				return load();
			} finally {
				isLoading = false;
			}
		}
		return { load, leftOut };
	}

	const [plain, withExamples] = [loader(false), loader(true)];
	/** @type {Solution} */
	let solution;
	/**
	 * The first board gets what `prepare` loaded, so that a fresh start runs the
	 * file just once.
	 */
	let isUnused = false;

	/** @returns {Run} */
	function prepare() {
		if (syntaxError) return { outcome: "syntax_error", text: syntaxError };
		for (;;) {
			try {
				compile(statements, plain.leftOut);
				break;
			} catch (error) {
				const at = firstUncompilable(statements, plain.leftOut);
				const linesUpTo = statements
					.slice(0, at + 1)
					.map(({ code }) => code)
					.join("")
					.split("\n").length;
				const text = `${error} (in the statement that ends on line ${linesUpTo})`;
				// A module may wait for its input, or ask whether it is the main one. A
				// script cannot.
				if (!/\bawait\b|import\.meta/.test(statements[at].code))
					return { outcome: "syntax_error", text };
				for (const { leftOut } of [plain, withExamples])
					leftOut.set(at, { outcome: "load_failed", text });
			}
		}
		try {
			solution = plain.load();
		} catch (error) {
			return failure(error, "load_failed");
		}
		isUnused = true;
		if (typeof solution === "function" && !hasFewParameters)
			return { outcome: "ready" };
		return whyAbsent(plain.leftOut, "solution") ?? { outcome: "no_solution" };
	}

	/**
	 * @param {string[]} rows
	 * @param {string} [leftover]
	 * @returns {Run}
	 */
	function run(rows, leftover) {
		if (leftover === "own_examples" && !hasExamples)
			return { outcome: "no_solution" };
		try {
			if (leftover === "own_examples") solution = withExamples.load();
			else if (!leftover && !isUnused) solution = plain.load();
			isUnused = false;
			room = maxPrinted;
			return call(solution, rows);
		} catch (error) {
			return explain(error, plain.leftOut) ?? failure(error, "threw");
		}
	}

	/**
	 * @param {string[]} rows
	 * @param {CreateRecorder} createRecorder
	 */
	function record(rows, createRecorder) {
		isUnused = false;
		try {
			forgetGlobals();
			const recorder = createRecorder();
			const { load, leftOut } = loader(false, recorder.probes);
			for (const [at, why] of plain.leftOut) leftOut.set(at, why);
			const traced = load();
			return {
				outcome: "other",
				recording: recorder.record(() => call(traced, [...rows]).text),
			};
		} catch (error) {
			return failure(error, "load_failed");
		}
	}

	return { loaded: prepare(), run, record };
}
