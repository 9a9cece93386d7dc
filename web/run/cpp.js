// Compiles and runs C++ inside the sandbox. The build bundles this into one file, which comes with the compiler.

/** @import { Run } from "../wasm/checker-types.js" */
/** @import { Judge, Setup } from "./worker.js" */

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import call from "../../crates/check/drivers/call.cpp?raw";
import page from "../../crates/check/drivers/page.cpp?raw";

const MEGABYTE = 2 ** 20;
const FLAGS = [
  ..."-O1 -w -fno-exceptions -fno-color-diagnostics -ferror-limit=3 -idirafter . -mexec-model=reactor".split(" "),
  // An index that is out of bounds ends the program, with a message.
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-D_LIBCPP_ENABLE_EXPERIMENTAL",
  "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
  // The judge's stack. It comes first in memory, so that it overflows into a trap and not into the globals.
  `-Wl,-z,stack-size=${8 * MEGABYTE},--stack-first,--max-memory=${512 * MEGABYTE},--strip-all`,
];

/** @param {ArrayBuffer} bytes */
const unzipped = (bytes) => new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));

/** @param {Record<string, ArrayBuffer>} files @param {(text: string) => Promise<any>} importText @returns {Promise<Judge>} */
export async function createCompiler(files, importText) {
  // The compiler asks for its files by URL, next to its own. They are answered from memory.
  globalThis.fetch = async (url) =>
    new Response(unzipped(files[String(url).replace(/.*\//, "")]), { headers: { "content-type": "application/wasm" } });
  const script = await new Response(unzipped(files["bundle.js"])).text();
  const { runClang, Exit } = await importText(script.replaceAll("import.meta.url", '"https://clang.invalid/"'));
  await runClang(null, {}, { fetchProgress() {} });
  return {
    loaded: { outcome: "ready" },
    async run({ build: { sources, flags } = { sources: {}, flags: [] } }) {
      let text = "";
      const decoder = new TextDecoder();
      const stderr = (/** @type {Uint8Array | null} */ bytes) => {
        text += decoder.decode(bytes ?? undefined, { stream: true });
      };
      const command = ["clang++", ...FLAGS, ...flags, "page.cpp", "-o", "solution.wasm"];
      try {
        const made = await runClang(command, { ...sources, "call.cpp": call, "page.cpp": page }, { stderr });
        return { outcome: "ready", wasm: made["solution.wasm"] };
      } catch (error) {
        if (error instanceof Exit) return { outcome: "syntax_error", text };
        throw error;
      }
    },
  };
}

/**
 * How a call ended that did not return. Only a failed check or a division by zero is sure to fail on the judge too.
 * A browser's stack is far smaller than the judge's, and a phone has less memory.
 * @param {unknown} error
 * @param {string} [said] by the standard library
 * @returns {Run}
 */
function failure(error, said) {
  const cause = said?.replace(/^.* failed: | was thrown.*/gs, "").trim();
  if (cause) return { outcome: cause === "bad_alloc" ? "runtime_limit" : "threw", text: cause };
  if (error instanceof WASIProcExit) return { outcome: "threw", text: `exit(${error.code})` };
  const text = error instanceof Error ? error.message : String(error);
  if (/unreachable/i.test(text)) return { outcome: "threw", text: "abort, or a missing return" };
  return { outcome: /by zero/i.test(text) ? "threw" : "runtime_limit", text };
}

/** @param {Setup} setup @param {(text: string) => void} print @returns {Promise<Judge>} */
export async function createJudge({ compiled, mostPrinted }, print) {
  const { wasm, lines, mostSteps } = /** @type {NonNullable<Setup["compiled"]>} */ (compiled);
  const module = await WebAssembly.compile(wasm);
  /** All that belongs to one call. @type {{ cells: string, at: number, room: number, tape?: string, reply?: Run }} */
  let call;
  /** @type {{ memory: WebAssembly.Memory, solve(): void, mark?(): number } | undefined} */
  let program;

  /** @param {number} address */
  function textAt(address) {
    const bytes = new Uint8Array(program?.memory.buffer ?? new ArrayBuffer(0), address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
  const imports = {
    /** @param {number} outcome @param {number} text */
    reply(outcome, text) {
      call.reply = { outcome: /** @type {Run["outcome"]} */ (textAt(outcome)), text: textAt(text).slice(0, 500) };
    },
    write: (/** @type {number} */ events) => (call.tape += textAt(events)),
    steps: () => (call.tape === undefined ? -1 : mostSteps),
    cell: () => call.cells.charCodeAt(call.at++),
  };

  function start() {
    const decoder = new TextDecoder();
    const output = new ConsoleStdout((bytes) => {
      if (call.room > 0) print(decoder.decode(bytes.subarray(0, call.room), { stream: true }));
      call.room -= bytes.length;
    });
    const wasi = new WASI([], [], [new OpenFile(new File([])), output, output], { debug: false });
    const instance = new WebAssembly.Instance(module, { page: imports, wasi_snapshot_preview1: wasi.wasiImport });
    program = /** @type {NonNullable<typeof program>} */ (instance.exports);
    wasi.initialize({ exports: program });
  }

  return {
    loaded: { outcome: "ready" },
    run({ rows, mode }) {
      // A C++ file's own examples are in its `main`, which the judge does not call either.
      if (mode === "own_examples" || (mode === "last_call" && !program)) return undefined;
      // Code that did not compile with its marks has no line of a mark, and writes no tape.
      if (mode === "record" && lines.length === 0) return undefined;
      call = { cells: rows.join("/"), at: 0, room: mostPrinted, tape: mode === "record" ? "" : undefined };
      try {
        if (mode !== "last_call") start();
        program?.solve();
        return call.reply && { ...call.reply, tape: call.tape };
      } catch (error) {
        const { outcome, text } = failure(error, call.reply?.text);
        const line = lines[program?.mark?.() ?? 0];
        program = undefined;
        return { outcome, text: line ? `${text} (line ${line})` : text, tape: call.tape };
      }
    },
  };
}
