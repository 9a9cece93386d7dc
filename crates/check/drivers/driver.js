// The driver of a JavaScript solution. It loads the user's file anew for each
// board, calls `solution`, and says how the call ended.
//
//     source -> crates/instrument -> Script -> driver.js -> Run
//
// The command starts it from `crates/cli/drivers/main.js`, and the page from
// `web/run/worker.js`. For a recording, they also hand it a recorder, which is
// made of `record.js`, `steps.js` and `calls.js`. The page imports each of these
// files from a data: URL, so none of them can import anything by path.
// `driver.py` does the same job for Python.
//
// Half of real files do more than define `solution`: they call it on examples,
// run tests or read input. Such code is an *aside*. While a file loads, an aside
// ends only the top-level statement that it is in.

/** @import { Outline } from "../../../web/wasm/generated.js" */
/** @import { createRecorder } from "./record.js" */

/**
 * A file as `crates/instrument` splits it. There, a `Statement` is called a `Piece`.
 * @typedef {object} Script
 * @property {Statement[]} statements
 * @property {Statement[]} instrumented the same statements with probes in them,
 *   and then a few that show the recorder the top-level variables
 * @property {Outline} outline
 * @property {boolean} hasFewParameters whether `solution` takes too few
 *   parameters to be for our puzzles
 * @property {string} [syntaxError]
 */

/**
 * A top-level statement.
 * @typedef {object} Statement
 * @property {string} code
 * @property {string[]} names the names that it declares
 */

/**
 * How a load or a call ended.
 * @typedef {object} Run
 * @property {string} outcome
 * @property {string} [text] the returned value, or the error
 */

/**
 * The statements that a load leaves out, by index, each with its failure.
 * @typedef {Map<number, Run>} Skipped
 */

/** @typedef {(m: number, n: number, board: string[]) => unknown} Solution */
/** @typedef {(name: string) => unknown} Require */
/** @typedef {ReturnType<typeof createRecorder>} Recorder */

/** Thrown where a file reads input, runs tests or calls its own examples. */
export class Aside extends Error {}

/** Thrown where a file uses a part of Node that a browser cannot imitate. */
class NotInBrowser extends Aside {}

// Values as text

/**
 * How many characters are kept of one value's text, and of all that one call
 * prints. `createDriver` sets it.
 */
let maxPrintedLength = 0;

/**
 * A replacer for `JSON.stringify`, which would show a set or a map as `{}`, and
 * refuses a bigint.
 * @param {string} _key
 * @param {unknown} value
 */
function toJsonValue(_key, value) {
	if (value instanceof Set || value instanceof Map) return [...value];
	if (typeof value === "bigint") return `${value}n`;
	return value;
}

/** @param {unknown} value */
function stringify(value) {
	if (typeof value === "object") return JSON.stringify(value, toJsonValue);
	if (typeof value === "bigint") return `${value}n`;
	return String(value);
}

/**
 * A value as the user sees it. Each row of a grid gets a line of its own.
 * @param {unknown} value
 */
function formatValue(value) {
	// `String` would give a function's whole source.
	if (typeof value === "function") return `[Function ${value.name}]`;
	try {
		const text = stringify(value).replaceAll("],[", "],\n [");
		return text.slice(0, maxPrintedLength);
	} catch {
		// It may contain itself, for example.
		return Object.prototype.toString.call(value);
	}
}

// Errors as outcomes

const MAX_ERROR_LENGTH = 500;

/** `new Function` puts two lines above the user's first, and `compile` one. */
const LINES_ABOVE_SOURCE = 3;

/**
 * A stack frame in code that `new Function` made, with its line. V8 writes
 * `<anonymous>:LINE:COLUMN`, and Firefox `> Function:LINE:COLUMN`.
 */
const USER_FRAME = /(?:<anonymous>|> Function):(\d+):\d+/;

// The next two match the error of an unknown name. Safari words that as "Can't
// find variable: x", and the other engines as "x is not defined".

/** A global that the judge's Node has, and that may be missing here. */
const MISSING_NODE_GLOBAL =
	/^(Buffer|setImmediate|Iterator|__dirname|__filename) is not defined|variable: (Buffer|setImmediate)$/;

/** A global that only an aside uses: a test framework's, or a web page's. */
const MISSING_ASIDE_GLOBAL =
	/\b(describe|it|test|expect|suite|jest|vi|(before|after)(Each|All)?|prompt|document)\b.*defined|variable: (describe|it|test|expect)$/;

const OUT_OF_STACK_OR_MEMORY = /call stack|too much recursion|out of memory/i;

/** Such as `board.keys()`, at the end of an expression. */
const CALL_THAT_GIVES_ITERATOR = /(keys|values|entries|matchAll)\([^()]*\)$/;

/**
 * Built-in methods that the judge's Node has, and that an older engine lacks.
 * Each group has a sample of the objects that should have them.
 * @type {{ sample: object, names: string[], isIterator?: boolean }[]}
 */
const NEWER_METHODS = [
	{
		sample: new Set(),
		names: [
			"union",
			"intersection",
			"difference",
			"symmetricDifference",
			"isSubsetOf",
			"isSupersetOf",
			"isDisjointFrom",
		],
	},
	{
		sample: [].values(),
		isIterator: true,
		names: [
			"map",
			"filter",
			"take",
			"drop",
			"flatMap",
			"reduce",
			"toArray",
			"forEach",
			"some",
			"every",
			"find",
		],
	},
	{
		sample: [],
		names: [
			"toSorted",
			"toReversed",
			"toSpliced",
			"with",
			"findLast",
			"findLastIndex",
		],
	},
	{ sample: Object, names: ["groupBy"] },
];

/**
 * Whether an error, such as "row.toSorted is not a function", is the fault of
 * this engine and not of the program.
 * @param {string} message
 */
function isMissingNewerMethod(message) {
	const match = message.match(/(\S*)\.(\w+) is not a function/);
	if (!match) return false;
	const [, receiver, method] = match;
	for (const { sample, names, isIterator } of NEWER_METHODS) {
		// Arrays have `map` and its like too, so "x.map is not a function" is
		// usually the program's own error. It counts only if x is plainly an iterator.
		if (isIterator && !CALL_THAT_GIVES_ITERATOR.test(receiver)) continue;
		if (names.includes(method) && !(method in sample)) return true;
	}
	return false;
}

/** @param {unknown} error */
function isFromAside(error) {
	if (error instanceof Aside) return true;
	return (
		error instanceof ReferenceError && MISSING_ASIDE_GLOBAL.test(error.message)
	);
}

/**
 * The text of whatever was thrown, with the user's line if the stack has one.
 * @param {unknown} error
 */
function describeError(error) {
	let text = error instanceof Error ? `${error}` : formatValue(error);
	const frame = String(Object(error).stack).match(USER_FRAME);
	const line = frame ? Number(frame[1]) - LINES_ABOVE_SOURCE : 0;
	if (line > 0) text += ` (line ${line})`;
	return text.slice(0, MAX_ERROR_LENGTH);
}

/**
 * @param {unknown} error
 * @param {"load_failed" | "threw"} usualOutcome the outcome of an ordinary error
 * @returns {Run}
 */
function failureOf(error, usualOutcome) {
	const { code, message = "" } = Object(error);
	if (code === "MODULE_NOT_FOUND") {
		// Node's further lines list the paths of the files that asked for it.
		const [firstLine] = String(message).split("\n");
		return { outcome: "missing_module", text: firstLine };
	}
	const text = describeError(error);
	if (MISSING_NODE_GLOBAL.test(message)) {
		return { outcome: "missing_module", text };
	}
	if (error instanceof NotInBrowser || isMissingNewerMethod(String(message))) {
		return { outcome: "runtime_limit", text };
	}
	if (error instanceof Aside) {
		return { outcome: "load_failed", text };
	}
	if (usualOutcome === "threw" && OUT_OF_STACK_OR_MEMORY.test(message)) {
		return { outcome: "exhausted", text };
	}
	return { outcome: usualOutcome, text };
}

// What the user's code gets in place of Node

/** Modules that only an aside uses. */
const ASIDE_MODULES =
	/^(vitest|jest|@jest|mocha|chai|tape|ava|test|readline)\b/;

/** Node's own modules. A file may well load without them, as in a browser. */
const NODE_MODULES =
	/^(fs|path|os|util|process|console|perf_hooks|child_process|events|stream)\b/;

const NANOSECONDS_PER_MS = 1e6;
const NANOSECONDS_PER_SECOND = 1e9;

/** Passes on the start of what a call prints, and drops the rest. */
class Output {
	#print;
	#charactersLeft = 0;

	/** @param {(text: string) => void} print */
	constructor(print) {
		this.#print = print;
	}

	mute() {
		this.#charactersLeft = 0;
	}

	startCall() {
		this.#charactersLeft = maxPrintedLength;
	}

	/**
	 * @param {() => string} makeText is not called once the limit is reached,
	 *   since a solution may print a whole board in its innermost loop
	 */
	write(makeText) {
		if (this.#charactersLeft <= 0) return;
		const text = makeText().slice(0, this.#charactersLeft);
		// Empty texts count too, so that a loop of them also reaches the limit.
		this.#charactersLeft -= Math.max(1, text.length);
		this.#print(text);
	}
}

/**
 * A `console` whose every method is `log`.
 * @param {Output} output
 */
function createConsole(output) {
	/** @param {unknown[]} values */
	function log(...values) {
		output.write(() => `${values.map(formatValue).join(" ")}\n`);
	}
	return new Proxy({}, { get: () => log });
}

/** As much of Node's `process` as a browser can give. */
function createBrowserProcess() {
	function nanosecondsNow() {
		return Math.round(performance.now() * NANOSECONDS_PER_MS);
	}

	/** @param {number[]} [since] an earlier result */
	function hrtime([seconds, nanoseconds] = [0, 0]) {
		const elapsed =
			nanosecondsNow() - seconds * NANOSECONDS_PER_SECOND - nanoseconds;
		return [
			Math.floor(elapsed / NANOSECONDS_PER_SECOND),
			elapsed % NANOSECONDS_PER_SECOND,
		];
	}
	hrtime.bigint = () => BigInt(nanosecondsNow());

	const members = { env: {}, argv: [], hrtime };
	return new Proxy(members, {
		get(target, name) {
			if (name in target || typeof name === "symbol") {
				return Reflect.get(target, name);
			}
			throw new NotInBrowser(`process.${name} is not available in a browser`);
		},
	});
}

/**
 * A `process` that prints to `output`, has no input, and cannot exit.
 * @param {Output} output
 * @param {() => boolean} isLoading
 */
function createProcess(output, isLoading) {
	const stream = {
		/** @param {unknown} text */
		write(text) {
			output.write(() => String(text));
		},
	};

	function refuseInput() {
		throw new Aside("There is no standard input");
	}

	function exit() {
		const message = "process.exit was called";
		throw isLoading() ? new Aside(message) : new Error(message);
	}

	return Object.create(globalThis.process ?? createBrowserProcess(), {
		stdout: { value: stream },
		stderr: { value: stream },
		stdin: { get: refuseInput },
		exit: { value: exit },
	});
}

/**
 * Node's `assert` for a browser, as far as a solution might use it. A method
 * with "equal" in its name compares two values by their text. Any other member
 * is `assert` itself, so `assert.ok` and `assert.strict.equal` work too.
 */
function createBrowserAssert() {
	/** @param {unknown} condition */
	function ok(condition) {
		if (!condition) throw new Error("Assertion failed");
	}

	/**
	 * @param {string} name such as `deepEqual` or `notStrictEqual`
	 * @returns {(actual: unknown, expected: unknown) => void}
	 */
	function comparisonNamed(name) {
		return (actual, expected) => {
			const isEqual = formatValue(actual) === formatValue(expected);
			ok(name.startsWith("not") ? !isEqual : isEqual);
		};
	}

	/** @type {typeof ok} */
	const assert = new Proxy(ok, {
		get(_target, key) {
			const name = String(key);
			return /equal/i.test(name) ? comparisonNamed(name) : assert;
		},
	});
	return assert;
}

/**
 * Node's error for a missing module, as an aside.
 * @param {string} name
 */
function missingModuleAside(name) {
	const aside = new Aside(`Cannot find module '${name}'`);
	return Object.assign(aside, { code: "MODULE_NOT_FOUND" });
}

/**
 * A `require` that throws an `Aside` for a module that a solution can do
 * without. Any other missing module fails the load.
 * @param {Require} realRequire
 * @returns {Require}
 */
function createRequire(realRequire) {
	return (name) => {
		const bareName = name.replace(/^node:/, "");
		if (ASIDE_MODULES.test(bareName)) throw missingModuleAside(name);
		try {
			return realRequire(name);
		} catch (error) {
			if (bareName.startsWith("assert")) return createBrowserAssert();
			if (NODE_MODULES.test(bareName)) throw missingModuleAside(name);
			throw error;
		}
	};
}

/**
 * A file that adds to a built-in prototype with `Object.defineProperty` does so
 * again on each load, which would fail if the property were not configurable.
 */
function makeNewPropertiesConfigurable() {
	const { defineProperty } = Object;
	Object.defineProperty = (target, key, descriptor) => {
		if (Object.hasOwn(Object(target), key)) {
			return defineProperty(target, key, descriptor);
		}
		return defineProperty(target, key, { configurable: true, ...descriptor });
	};
}

/** The surroundings that every load of one file shares. */
class Environment {
	/** Whether the file's top-level statements are running. */
	isLoading = false;
	/** Whether the file has been seen to call `solution` while it loads. */
	hasExamples = false;
	#originalGlobals = new Set(Object.keys(globalThis));

	/**
	 * @param {Require} require
	 * @param {(text: string) => void} print
	 */
	constructor(require, print) {
		this.output = new Output(print);
		this.console = createConsole(this.output);
		this.process = createProcess(this.output, () => this.isLoading);
		this.require = createRequire(require);
	}

	/** Removes the globals that the file made by assigning to undeclared names. */
	removeImplicitGlobals() {
		for (const name of Object.keys(globalThis)) {
			if (!this.#originalGlobals.has(name)) {
				Reflect.deleteProperty(globalThis, name);
			}
		}
	}
}

// Compiling the file
//
// The code that is added here calls the object that `createLoadHelper` makes,
// by the name `tiletrace`. None of it has a line end, so the user's lines keep
// their numbers.

/** Follows each statement, since any of them may be the one to set `solution`. */
const GUARD_CODE = "try { solution = tiletrace.guard(solution); } catch {}";

/** A file that has no variable called `solution` may export the function. */
const FIND_SOLUTION_CODE = [
	"tiletrace.findSolution = () => {",
	"try { return solution = tiletrace.unguard(solution); }",
	"catch { return module.exports.solution ?? module.exports; }",
	"};",
].join(" ");

/**
 * A module may await its input, or ask whether it is the main one. A script can
 * do neither, so such a statement is an aside.
 */
const MODULE_ONLY_SYNTAX = /\bawait\b|import\.meta/;

/**
 * Lets a statement fail without failing the whole file.
 * @param {Statement} statement
 * @param {number} index
 */
function wrapStatement({ code, names }, index) {
	if (names.length === 0) {
		return `try { ${code}; } catch (error) { tiletrace.excuse(error); } ${GUARD_CODE}`;
	}
	// A `try` block would hide the declared names from the rest of the file. So
	// the statement notes its index, and if it fails, the next load skips it.
	return `tiletrace.declarationIndex = ${index}; ${code}; ${GUARD_CODE}`;
}

/** @param {string} code */
function onlyLineEnds(code) {
	return code.replace(/[^\n]/g, "");
}

/**
 * @param {Statement[]} statements
 * @param {Skipped} skipped
 * @returns {Function} takes the names that Node gives a module, and returns a
 *   function that runs the file
 */
function compile(statements, skipped) {
	let body = "";
	for (const [index, statement] of statements.entries()) {
		body += skipped.has(index)
			? onlyLineEnds(statement.code)
			: wrapStatement(statement, index);
	}
	// The inner function lets the file declare `process` and the others itself.
	// It is not strict, since many files rely on implicit globals.
	return new Function(
		"tiletrace, console, require, process, module, exports, global",
		`return function () { ${FIND_SOLUTION_CODE} ${GUARD_CODE}\n${body}\n}`,
	);
}

/**
 * @param {Statement[]} statements
 * @param {Skipped} skipped
 */
function compiles(statements, skipped) {
	try {
		compile(statements, skipped);
		return true;
	} catch {
		return false;
	}
}

/**
 * Finds an error that the parser lets through and the engine does not, such as
 * a name that is declared twice. The engine does not say where it is, so longer
 * and longer beginnings of the file are tried.
 * @param {Statement[]} statements
 * @param {Skipped} skipped
 * @returns {{ index: number, text: string } | undefined}
 */
function findCompileError(statements, skipped) {
	try {
		compile(statements, skipped);
		return undefined;
	} catch (error) {
		let count = 1;
		while (
			count < statements.length &&
			compiles(statements.slice(0, count), skipped)
		) {
			count += 1;
		}
		const codes = statements.slice(0, count).map(({ code }) => code);
		const lastLine = codes.join("").split("\n").length;
		return {
			index: count - 1,
			text: `${error} (in the statement that ends on line ${lastLine})`,
		};
	}
}

// Loading the file

/**
 * What the code from `compile` calls during one load.
 * @param {Environment} environment
 * @param {object} options
 * @param {boolean} options.runsExamples whether the file may call `solution`
 * @param {boolean} options.hasSkipped whether a statement is left out
 */
function createLoadHelper(environment, { runsExamples, hasSkipped }) {
	// What follows an aside often uses its result. So after the first aside, any
	// error is excused.
	let excusesAll = runsExamples || hasSkipped;
	/** @type {Map<unknown, Solution>} */
	const solutionsByGuard = new Map();

	/** @type {ProxyHandler<Solution>} */
	const refuseWhileLoading = {
		apply(solution, self, args) {
			if (!environment.isLoading) return Reflect.apply(solution, self, args);
			environment.hasExamples = true;
			throw new Aside("solution was called while the file loaded");
		},
	};

	return {
		/** The index of the last declaration that started to run. */
		declarationIndex: 0,

		/**
		 * The compiled code replaces this with one that can see the file's names.
		 * @type {() => Solution}
		 */
		findSolution: () => () => {},

		/**
		 * Throws the error again, unless the load may go on in spite of it.
		 * @param {unknown} error
		 */
		excuse(error) {
			excusesAll ||= isFromAside(error);
			if (!excusesAll) throw error;
		},

		/**
		 * Gives a stand-in for `solution` that the file's examples cannot run. They
		 * might hang, or leave globals that change the answer.
		 * @param {Solution} solution
		 */
		guard(solution) {
			const isGuarded = solutionsByGuard.has(solution);
			if (runsExamples || isGuarded) return solution;
			const guard = new Proxy(solution, refuseWhileLoading);
			solutionsByGuard.set(guard, solution);
			return guard;
		},

		/** @param {unknown} solution */
		unguard(solution) {
			return solutionsByGuard.get(solution) ?? solution;
		},
	};
}

/** Loads a file again and again, and remembers which statements to skip. */
class Loader {
	#environment;
	#statements;
	#runsExamples;
	#probes;
	/**
	 * What `compile` gave. It is kept until another statement is skipped.
	 * @type {Function | undefined}
	 */
	#compiled;

	/**
	 * @param {Environment} environment
	 * @param {Statement[]} statements
	 * @param {object} [options]
	 * @param {boolean} [options.runsExamples] whether the file may call `solution`
	 * @param {object} [options.probes] a recorder's, for instrumented statements
	 * @param {Skipped} [options.skipped] statements that are known to fail
	 */
	constructor(
		environment,
		statements,
		{ runsExamples = false, probes, skipped } = {},
	) {
		this.#environment = environment;
		this.#statements = statements;
		this.#runsExamples = runsExamples;
		this.#probes = probes;
		/** @type {Skipped} */
		this.skipped = new Map(skipped);
	}

	/**
	 * Runs the top-level statements. It throws an error that cannot be excused.
	 * @returns {Solution} or whatever else the file has in its place
	 */
	load() {
		const environment = this.#environment;
		environment.removeImplicitGlobals();
		environment.output.mute();
		const helper = createLoadHelper(environment, {
			runsExamples: this.#runsExamples,
			hasSkipped: this.skipped.size > 0,
		});
		const runFile = this.#instantiate(Object.assign(helper, this.#probes));
		try {
			environment.isLoading = true;
			runFile();
			return helper.findSolution();
		} catch (error) {
			helper.excuse(error);
			const failure =
				this.rootCauseOf(error) ?? failureOf(error, "load_failed");
			this.skip(helper.declarationIndex, failure);
			return this.load();
		} finally {
			environment.isLoading = false;
		}
	}

	/**
	 * @param {object} tiletrace the load's helper, with any probes
	 * @returns {() => void} runs the file
	 */
	#instantiate(tiletrace) {
		const { console, require, process } = this.#environment;
		const module = { exports: {} };
		this.#compiled ??= compile(this.#statements, this.skipped);
		return this.#compiled(
			tiletrace,
			console,
			require,
			process,
			module,
			module.exports,
			globalThis,
		);
	}

	/**
	 * Leaves a statement out of all later loads.
	 * @param {number} index
	 * @param {Run} failure
	 */
	skip(index, failure) {
		this.skipped.set(index, failure);
		this.#compiled = undefined;
	}

	/**
	 * The failure of the first skipped statement that declares one of these names.
	 * @param {string[]} names
	 */
	whyUndeclared(names) {
		for (const [index, failure] of this.skipped) {
			const declared = this.#statements[index]?.names ?? [];
			if (declared.some((name) => names.includes(name))) return failure;
		}
		return undefined;
	}

	/**
	 * If an error is "x is not defined", and the declaration of x was skipped,
	 * this gives the failure of that declaration, which tells the user more.
	 * @param {unknown} error
	 */
	rootCauseOf(error) {
		if (!(error instanceof ReferenceError)) return undefined;
		// Safari puts the name last, and the other engines first.
		const words = error.message.split(" ");
		return this.whyUndeclared([words[0], words[words.length - 1]]);
	}
}

// Calling the solution

/**
 * The kind of answer that a returned value is.
 * @param {unknown} value
 */
function outcomeOf(value) {
	if (typeof value === "string") return "order";
	if (Number.isInteger(value)) return "count";
	return "other";
}

/**
 * @param {Solution} solution
 * @param {string[]} rows
 */
function callSolution(solution, rows) {
	const returned = solution(rows.length, rows[0].length, rows);
	const isBoxed = returned instanceof String || returned instanceof Number;
	const value = isBoxed ? returned.valueOf() : returned;
	return { outcome: outcomeOf(value), text: formatValue(value) };
}

class Driver {
	#script;
	#environment;
	/** Loads the file with its own calls of `solution` stopped. */
	#loader;
	/** Loads the file with those calls, to see what they leave in its globals. */
	#exampleLoader;
	/** @type {Solution} */
	#solution = () => {};
	/**
	 * Whether nothing has run since `prepare` loaded the file. The first board
	 * uses that load, so that a fresh start runs the file just once.
	 */
	#isFresh = false;

	/**
	 * @param {Script} script
	 * @param {Environment} environment
	 */
	constructor(script, environment) {
		this.#script = script;
		this.#environment = environment;
		this.#loader = new Loader(environment, script.statements);
		this.#exampleLoader = new Loader(environment, script.statements, {
			runsExamples: true,
		});
	}

	/**
	 * Loads the file for the first time.
	 * @returns {Run} `ready`, or why there is nothing to run
	 */
	prepare() {
		const syntaxError =
			this.#script.syntaxError ?? this.#skipModuleOnlyStatements();
		if (syntaxError) return { outcome: "syntax_error", text: syntaxError };
		try {
			this.#solution = this.#loader.load();
		} catch (error) {
			return failureOf(error, "load_failed");
		}
		this.#isFresh = true;
		if (
			typeof this.#solution === "function" &&
			!this.#script.hasFewParameters
		) {
			return { outcome: "ready" };
		}
		return (
			this.#loader.whyUndeclared(["solution"]) ?? { outcome: "no_solution" }
		);
	}

	/**
	 * Skips the statements that compile only in a module.
	 * @returns {string | undefined} the error of any other that does not compile
	 */
	#skipModuleOnlyStatements() {
		const { statements } = this.#script;
		while (true) {
			const error = findCompileError(statements, this.#loader.skipped);
			if (!error) return undefined;
			const { index, text } = error;
			if (!MODULE_ONLY_SYNTAX.test(statements[index].code)) return text;
			const failure = { outcome: "load_failed", text };
			this.#loader.skip(index, failure);
			this.#exampleLoader.skip(index, failure);
		}
	}

	/**
	 * @param {string[]} rows
	 * @param {string} [leftover] what the call finds in the file's globals:
	 *   `last_call` for what the last call left, or `own_examples` for what the
	 *   file's own calls leave. Without it, they are as a load sets them
	 * @returns {Run}
	 */
	run(rows, leftover) {
		const wantsExamples = leftover === "own_examples";
		if (wantsExamples && !this.#environment.hasExamples) {
			return { outcome: "no_solution" };
		}
		try {
			if (wantsExamples) {
				this.#solution = this.#exampleLoader.load();
			} else if (!leftover && !this.#isFresh) {
				this.#solution = this.#loader.load();
			}
			this.#isFresh = false;
			this.#environment.output.startCall();
			return callSolution(this.#solution, rows);
		} catch (error) {
			return this.#loader.rootCauseOf(error) ?? failureOf(error, "threw");
		}
	}

	/**
	 * Calls the instrumented copy of the solution.
	 * @param {string[]} rows
	 * @param {() => Recorder} makeRecorder
	 * @returns {Run & { recording?: object }}
	 */
	record(rows, makeRecorder) {
		this.#isFresh = false;
		try {
			// A recorder ignores the globals that exist when it is made, so those of
			// the last call must be gone by then.
			this.#environment.removeImplicitGlobals();
			const recorder = makeRecorder();
			const loader = new Loader(this.#environment, this.#script.instrumented, {
				probes: recorder.probes,
				skipped: this.#loader.skipped,
			});
			const solution = loader.load();
			const recording = recorder.record(
				() => callSolution(solution, [...rows]).text,
			);
			const { outline } = this.#script;
			return { outcome: "other", recording: { ...recording, outline } };
		} catch (error) {
			return failureOf(error, "load_failed");
		}
	}
}

/**
 * Loads the user's file. In the result, `loaded` is `ready`, or why there is nothing to
 * run.
 * @param {Script} script
 * @param {Require} require finds the modules that the file asks for
 * @param {(text: string) => void} print is given what the solution prints
 * @param {number} maxPrinted how many characters of one call's output are kept
 */
export function createDriver(script, require, print, maxPrinted) {
	maxPrintedLength = maxPrinted;
	makeNewPropertiesConfigurable();
	const driver = new Driver(script, new Environment(require, print));
	return {
		loaded: driver.prepare(),
		run: driver.run.bind(driver),
		record: driver.record.bind(driver),
	};
}
