// A puzzle, board and position as a URL fragment: `v1-f4x5-CCBDEAAADEAAABFCCBBF-2-<check>`.
// Letters, digits and single hyphens are all that Markdown leaves alone. `docs/embedding.md` has the format.

/** @import { Language } from "../locales/format.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import en from "../locales/en/link.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/link.json" with { type: "json" };

import { PUZZLES, puzzleNamed } from "../puzzles/index.js";

/** @typedef {{ puzzle: Puzzle, rows: string[], step: number }} Link */

export const say = translator(en, ko);

const VERSION = 1;
/** Part of the format: it caps what a short link can unfold into. */
const LONGEST_SIDE = 500;
const BEFORE_A = "a".charCodeAt(0) - 1;

export class LinkError extends Error {
  /** @param {"damaged" | "newer"} code */
  constructor(code) {
    super(say("en", code));
    this.code = code;
  }

  /** @param {Language} language */
  describe(language) {
    return say(language, this.code);
  }
}

/** 32-bit FNV-1a, which any one changed character alters. @param {string} text */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}

/** @param {Link} link */
export function encodeLink({ puzzle, rows, step }) {
  const cells = rows
    .join("")
    .replace(/\.+|\*{1,26}/g, (run) =>
      run[0] === "." ? String(run.length) : String.fromCharCode(BEFORE_A + run.length),
    );
  const body = `v${VERSION}-${puzzleNamed(puzzle).linkLetter}${rows.length}x${rows[0].length}-${cells}-${step}`;
  return `${body}-${checksum(body)}`;
}

/** @param {string} fragment without its `#` @returns {Link} */
export function decodeLink(fragment) {
  if (Number(fragment.match(/^v(\d+)-/)?.[1]) > VERSION) throw new LinkError("newer");
  // A link in prose may pick up the punctuation after it.
  const parts = fragment.match(/^(v1-([a-z])([1-9]\d*)x([1-9]\d*)-([A-Za-z\d]+)-(\d+))-([a-z\d]{7})[.,)]*$/);
  const puzzle = PUZZLES.find(({ linkLetter }) => linkLetter === parts?.[2])?.name;
  if (!parts || !puzzle || checksum(parts[1]) !== parts[7]) throw new LinkError("damaged");
  const [height, width, step] = [parts[3], parts[4], parts[6]].map(Number);
  if (height > LONGEST_SIDE || width > LONGEST_SIDE) throw new LinkError("damaged");

  let room = height * width;
  const cells = parts[5].replace(/\d+|[a-z]/g, (run) => {
    const isWall = run >= "a";
    const length = isWall ? run.charCodeAt(0) - BEFORE_A : Number(run);
    room -= length;
    if (room < 0) throw new LinkError("damaged");
    return (isWall ? "*" : ".").repeat(length);
  });
  if (cells.length !== height * width) throw new LinkError("damaged");
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  return { puzzle, rows, step };
}
