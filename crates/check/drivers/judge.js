// Loads a JavaScript solution anew for each board and calls it. The page and the command share this.

/** @typedef {{ outcome: string, text?: string }} Run */
/** @typedef {(m: number, n: number, board: string[]) => unknown} Solution */

/** How much of what is printed on one board is kept. `createJudge` is told. */
let mostPrinted = 0;
/** The lines that `new Function` and `compile` put above the user's first. */
const LINES_ABOVE = 3;
/** What the judge's Node has and a browser lacks. */
const NODE_GLOBALS = /^(Buffer|setImmediate|__dirname|__filename) is not defined/;

/** @param {unknown} value */
function show(value) {
  /** @param {string} _ @param {unknown} inner */
  const plain = (_, inner) =>
    inner instanceof Set || inner instanceof Map ? [...inner] : typeof inner === "bigint" ? `${inner}n` : inner;
  try {
    const text =
      typeof value === "object"
        ? JSON.stringify(value, plain)
        : typeof value === "bigint"
          ? `${value}n`
          : String(value);
    return text.replaceAll("],[", "],\n [").slice(0, mostPrinted);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** @param {unknown} error @param {string} otherwise the outcome, unless the error is of a kind of its own @returns {Run} */
function failure(error, otherwise) {
  const { code, message = "", stack } = Object(error);
  const line = Number(String(stack).match(/(?:<anonymous>|> Function):(\d+):\d+/)?.[1]) - LINES_ABOVE;
  const text = `${error instanceof Error ? error : show(error)}${line > 0 ? ` (line ${line})` : ""}`.slice(0, 500);
  if (code === "MODULE_NOT_FOUND") return { outcome: "missing_module", text: String(message).split("\n")[0] };
  if (NODE_GLOBALS.test(message)) return { outcome: "missing_module", text };
  const isExhausted = otherwise === "threw" && /call stack|too much recursion|out of memory/i.test(message);
  return { outcome: isExhausted ? "exhausted" : otherwise, text };
}

/** The same lines as a script, since only a script can be loaded anew for each board. @param {string} source */
function asScript(source) {
  return source
    .replace(/^#!/, "//")
    .replace(/^export\s+(default\s+)?(?=\w)|^export\s*\{[^}]*\}/gm, "")
    .replace(/^import\s+(?:\*\s+as\s+)?(\w+|\{[\w\s,]*\})\s+from\s+("[^"]+"|'[^']+')/gm, "const $1 = require($2)");
}

/**
 * The script, and then ever less of it, for files that end in tests or in reading input. Nothing is cut
 * that defines a name which the rest mentions.
 * @param {string} script
 */
function* shorterAndShorter(script) {
  yield script;
  for (const { index } of [...script.matchAll(/^[\w([;]/gm)].reverse()) {
    const [head, tail] = [script.slice(0, index), script.slice(index)];
    const defined = tail.matchAll(/^(?:(?:const|let|var|function|class)\s+(\w+)|(?:\w+\.)*(\w+)\s*=[^=])/gm);
    const isNeeded = (/** @type {string} */ name) =>
      new RegExp(`\\b${name}\\b`).test(head) &&
      !new RegExp(`(const|let|var|solution\\s*=?\\s*\\([\\w\\s,]*?)\\s*\\b${name}\\b`).test(head);
    if (![...defined].some(([, declared, assigned]) => assigned !== "exports" && isNeeded(declared ?? assigned)))
      yield head;
  }
}

/**
 * Half of real files call their own examples, which would leave state behind. So `solution` does nothing
 * until the file has run.
 * @param {string} script
 */
function compile(script) {
  const isDeclared = /^\s*function\s+solution\b/m.test(script);
  const before = isDeclared ? "var tiletraceReal = solution; solution = () => {};" : "";
  const muted = "var solution = () => {}, tiletraceReal =";
  const code = isDeclared ? script : script.replace(/^[ \t]*(const|let|var)\s+solution\s*=/m, muted);
  const after = 'if (typeof tiletraceReal === "function") solution = tiletraceReal;';
  const found = 'typeof solution === "function" ? solution : module.exports.solution ?? module.exports';
  // The inner function lets the file declare these names itself. It is not strict: many files rely on implicit globals.
  return new Function(
    "console",
    "require",
    "process",
    "module",
    "exports",
    "global",
    `return function () { ${before}\n${code}\n;${after} return ${found}; }`,
  );
}

/**
 * @param {string} source
 * @param {(name: string) => unknown} require
 * @param {(text: string) => void} print
 * @param {number} printLimit
 * @returns {{ loaded: Run, run: (rows: string[]) => Run }} `loaded` is `ready`, or why there is nothing to run
 */
export function createJudge(source, require, print, printLimit) {
  mostPrinted = printLimit;
  let room = 0;
  /** @param {() => string} text */
  function write(text) {
    if (room <= 0) return;
    const part = text().slice(0, room);
    room -= Math.max(1, part.length);
    print(part);
  }
  const log = (/** @type {unknown[]} */ ...values) => write(() => `${values.map(show).join(" ")}\n`);
  const console = new Proxy({}, { get: () => log });
  const stream = { write: (/** @type {unknown} */ text) => write(() => String(text)) };
  const exit = () => {
    throw new Error("process.exit was called");
  };
  const process = Object.create(globalThis.process ?? { env: {}, argv: [] }, {
    stdout: { value: stream },
    stderr: { value: stream },
    exit: { value: exit },
  });
  // A file that adds to a built-in prototype must be able to do so again when it is loaded anew.
  const { defineProperty } = Object;
  Object.defineProperty = (target, key, descriptor) =>
    defineProperty(
      target,
      key,
      Object.hasOwn(Object(target), key) ? descriptor : { configurable: true, ...descriptor },
    );
  const ownGlobals = new Set(Object.keys(globalThis));

  /** @param {Function} program @returns {Solution} */
  function load(program) {
    for (const name of Object.keys(globalThis)) if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    room = 0;
    const module = { exports: {} };
    return program(console, require, process, module, module.exports, globalThis)();
  }

  /** @type {Function} */
  let program;
  /** What `prepare` loaded. The first board gets it, so that a fresh start runs the file just once. @type {Solution | undefined} */
  let unused;

  /** @returns {Run} */
  function prepare() {
    const script = asScript(source);
    try {
      new Function(script);
    } catch (error) {
      return { outcome: "syntax_error", text: String(error) };
    }
    /** @type {Run | undefined} */
    let firstFailure;
    for (const part of shorterAndShorter(script)) {
      try {
        program = compile(part);
        unused = load(program);
        if (typeof unused === "function" && ![1, 2].includes(unused.length)) return { outcome: "ready" };
        break;
      } catch (error) {
        firstFailure ??= failure(error, "load_failed");
      }
    }
    return firstFailure ?? { outcome: "no_solution" };
  }

  /** @param {string[]} rows @returns {Run} */
  function run(rows) {
    try {
      const solution = unused ?? load(program);
      unused = undefined;
      room = mostPrinted;
      const returned = solution(rows.length, rows[0].length, rows);
      const value = returned instanceof String || returned instanceof Number ? returned.valueOf() : returned;
      return {
        outcome: typeof value === "string" ? "order" : Number.isInteger(value) ? "count" : "other",
        text: show(value),
      };
    } catch (error) {
      return failure(error, "threw");
    }
  }

  return { loaded: prepare(), run };
}
