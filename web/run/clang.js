// Fetches the C++ compiler, and has it build a solution in a sandbox.

/** @import { CppProgram, Run } from "../wasm/checker-types.js" */
/** @import { Setup } from "./worker.js" */

import { fetched } from "../ui/fetch.js";
import { messageOf } from "../ui/view.js";
import { CLANG_FILES, CPP_DRIVER, clangPath } from "./clang-files.js";
import { NotRun } from "./not-run.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {{ signal: AbortSignal, onDownload?(bytes: number): void, onCompile?(): void }} Observer */

const COMPILE_LIMIT_MS = 120_000;
/** A compiler that has run once is much faster, but holds about 400 MB. */
const KEPT_MS = 5 * 60_000;

/** A plain http page, or a private window, may have no cache. */
const openCache = async () => globalThis.caches?.open("tiletrace-clang").catch(() => undefined);

/** Whether the browser has kept all of the compiler. */
export async function hasClang() {
  const cache = await openCache();
  return (await Promise.all(CLANG_FILES.map((name) => cache?.match(clangPath(name))))).every(Boolean);
}

/** @param {Observer} observer @returns {Promise<Record<string, ArrayBuffer>>} */
async function download({ signal, onDownload }) {
  const cache = await openCache();
  const wanted = CLANG_FILES.map((name) => new URL(clangPath(name), location.href).href);
  for (const old of (await cache?.keys()) ?? []) if (!wanted.includes(old.url)) await cache?.delete(old);
  let done = 0;
  const counter = () =>
    new TransformStream({
      transform(chunk, stream) {
        done += chunk.length;
        onDownload?.(done);
        stream.enqueue(chunk);
      },
    });
  const files = CLANG_FILES.map(async (name, at) => {
    const kept = await cache?.match(wanted[at]);
    if (kept) return [name, await kept.arrayBuffer()];
    const bytes = await new Response((await fetched(wanted[at], signal)).body?.pipeThrough(counter())).arrayBuffer();
    // With its storage full, the browser only has to download it again.
    await cache?.put(wanted[at], new Response(bytes)).catch(() => {});
    return [name, bytes];
  });
  return Object.fromEntries(await Promise.all(files));
}

/** @type {{ sandbox: Sandbox, driver: string, timer?: number } | undefined} */
let compiler;

/** @param {Observer} observer */
async function startCompiler(observer) {
  try {
    const driver = await (await fetched(CPP_DRIVER, observer.signal)).text();
    const files = await download(observer);
    observer.signal.throwIfAborted();
    observer.onCompile?.();
    compiler = { sandbox: new Sandbox(), driver };
    const { outcome, text = "" } = await compiler.sandbox.start({ cpp: driver, files, mostPrinted: 0 });
    if (outcome === "ready") return compiler;
    throw new Error(text);
  } catch (error) {
    throw new NotRun("no_compiler", messageOf(error));
  }
}

/** Says what the compiler's errors come to. @param {Run} run */
function refusal({ outcome, text = "" }) {
  if (outcome !== "syntax_error") return new NotRun("no_compiler", text);
  const [, file, line, message = text] = text.match(/(\w+)\.cpp:(\d+):\d+: (?:fatal )?error: (.*)/) ?? [];
  if (file === "call" && /solution/.test(message)) return new NotRun("no_solution", "");
  const detail = file === "solution" ? `${message} (line ${line})` : message.slice(0, 500);
  if (/file not found/.test(message)) return new NotRun("missing_module", detail);
  // An error outside the user's file, or from the linker, may be one of this platform's.
  const isOwn = file === "solution" && !/exceptions disabled/.test(message);
  return new NotRun(isOwn ? "syntax_error" : "runtime_limit", detail);
}

/** @param {string} source @param {CppProgram} program @param {Observer} observer @returns {Promise<Pick<Setup, "cpp" | "compiled">>} */
async function compileAnew(source, { marked, lines, most_steps, common_headers }, observer) {
  clearTimeout(compiler?.timer);
  const stop = () => compiler?.sandbox.close();
  observer.signal.addEventListener("abort", stop);
  try {
    const { sandbox, driver } = compiler?.sandbox.isAlive ? compiler : await startCompiler(observer);
    observer.onCompile?.();
    /** @param {string} text @param {string[]} flags */
    function build(text, ...flags) {
      observer.signal.throwIfAborted();
      const sources = { "solution.cpp": text, bits: { "stdc++.h": common_headers } };
      return sandbox.run({ rows: [], limitMs: COMPILE_LIMIT_MS, build: { sources, flags } }, 0);
    }
    // The marks cost little while nothing is recorded, and they tell the line of a crash. If the marked copy does
    // not compile, the code as it was written decides.
    let built = marked ? await build(marked, "-std=gnu++17", "-DTILETRACE_MARKED") : undefined;
    const isMarked = !!built?.wasm;
    if (!built || built.outcome === "syntax_error") built = await build(source, "-std=gnu++17");
    // The judge may have a newer standard.
    if (built.outcome === "syntax_error" && /no (member|template) named|undeclared/.test(built.text ?? "")) {
      const newer = await build(source, "-std=gnu++20");
      if (newer.wasm) built = newer;
    }
    if (!built.wasm) throw refusal(built);
    return { cpp: driver, compiled: { wasm: built.wasm, lines: isMarked ? lines : [], mostSteps: most_steps } };
  } finally {
    observer.signal.removeEventListener("abort", stop);
    if (compiler) compiler.timer = window.setTimeout(stop, KEPT_MS);
  }
}

/** @type {{ source: string, setup: Awaited<ReturnType<typeof compileAnew>> } | undefined} */
let latest;

/** What a sandbox needs to run the code. It throws `NotRun` if there is none. @type {typeof compileAnew} */
export async function compile(source, program, observer) {
  if (latest?.source !== source) latest = { source, setup: await compileAnew(source, program, observer) };
  return latest.setup;
}
