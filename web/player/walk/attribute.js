// The `walk` attribute: `v1-`, and then the walk as JSON, gzipped and in base64. `docs/formats.md` has its fields.

/** @import { Walk } from "../../wasm/generated.js" */

import { attributeFault } from "../attributes.js";
import { zipped } from "../zip.js";
import { say } from "./words.js";

/** A walk with its listing, and a sentence for some of its lines. @typedef {Walk & { code: string, why?: Record<number, string> }} Listed */

/** In bytes, unpacked. A short text can unpack to a very long one. */
const LARGEST = 2 ** 24;

/** @param {"damaged" | "newer" | "other_board"} key */
const refusal = (key) => attributeFault("bad_walk", (language) => say(language, key));

/** @param {Listed} walk */
export const pack = async (walk) => `v1-${await zipped(JSON.stringify(walk))}`;

/** @param {string} text @returns {Promise<Listed>} */
export async function unpack(text) {
  const [, version, base64] = text.trim().match(/^v(\d+)-(.*)$/s) ?? [];
  if (Number(version) > 1) throw refusal("newer");
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LARGEST) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]).stream();
    return Object(await new Response(bytes.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit)).json());
  } catch {
    throw refusal("damaged");
  }
}

/** It throws unless all of the walk can be shown on that board. @param {Listed} walk @param {string[]} rows */
export function check(walk, rows) {
  const isText = (/** @type {unknown} */ text) => typeof text === "string";
  const isOnBoard = (/** @type {[number, number, string?]} */ [row, col]) => rows[row][col] !== undefined;
  const isStep = (/** @type {number} */ step) => Number.isInteger(step) && step >= 0 && step <= walk.steps.length;
  if (Array.isArray(walk.rows) && String(walk.rows) !== String(rows)) throw refusal("other_board");
  try {
    const lines = walk.code.split("\n");
    const isSound =
      walk.steps.every(
        ({ line, reads = [], writes = [], vars = [] }) =>
          isText(lines[line - 1]) &&
          reads.every(isOnBoard) &&
          writes.every((write) => isOnBoard(write) && isText(write[2])) &&
          vars.every(([, value]) => !Array.isArray(value) || value.every(isOnBoard)),
      ) &&
      walk.legend.every(([, sign]) => sign.length === 1) &&
      walk.findings.every(({ kind, cells }) => say("en", kind) && cells.every(isOnBoard)) &&
      Object.values(walk.why ?? {}).every(isText) &&
      [...walk.round_ends, walk.astray ?? 0].every(isStep);
    if (isSound) return;
  } catch {
    // A field is missing, or of another type.
  }
  throw refusal("damaged");
}
