// Shows a verdict. All that came from the user's code goes in as text.

/** @import { Language } from "../locales/format.js" */
/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Counterexample, Suspect, Verdict } from "../wasm/checker-types.js" */

import { TileTrace } from "../player/element.js";
import { make } from "../ui/dom.js";
import { testCase } from "../ui/test-case.js";
import { solveEither } from "../wasm/solver.js";
import { say } from "./words.js";

/** @param {Language} language @param {Suspect[]} suspects */
export function suspectList(language, suspects) {
  if (suspects.length === 0) return [make("p", {}, say(language, "no_suspect"))];
  const items = suspects.map(({ mistake, round }) =>
    make("li", {}, `${say(language, `mistake_${mistake}`)} ${say(language, "parts_at", { round })}`),
  );
  return [make("p", {}, say(language, "suspects")), make("ul", {}, ...items)];
}

/** @param {string} text */
const output = (text) => make("pre", { className: "output", tabIndex: 0 }, text);

/** @param {Language} language @param {Verdict} verdict */
export function headline(language, verdict) {
  const { boards } = verdict;
  if (verdict.verdict === "pass") return say(language, "pass", { boards });
  if (verdict.verdict === "unjudged")
    return `${say(language, "unjudged")} ${say(language, `cause_${verdict.cause}`, { boards })}`;
  const got = verdict.outcome === "order" ? JSON.stringify(verdict.got) : verdict.got;
  const values = { expected: JSON.stringify(verdict.expected), got };
  return /** @type {const} */ (["counterexample", "right_answer", `got_${verdict.outcome}`])
    .map((key) => say(language, key, values))
    .join(" ");
}

/**
 * @param {Language} language
 * @param {Puzzle} puzzle
 * @param {Verdict} verdict
 * @param {{ form: string }} choice the test case's programming language
 */
export function details(language, puzzle, verdict, choice) {
  if (verdict.verdict === "counterexample") return [counterexample(language, puzzle, verdict, choice)];
  return verdict.verdict === "unjudged" && verdict.detail ? [output(verdict.detail)] : [];
}

/** @param {Language} language @param {Puzzle} puzzle @param {Counterexample} found @param {{ form: string }} choice */
function counterexample(language, puzzle, { board, printed, suspects }, choice) {
  const result = solveEither(board, puzzle);
  const player = Object.assign(new TileTrace(), { lang: language, result });
  const facts = make(
    "div",
    { className: "stack" },
    make("div", {}, ...suspectList(language, suspects)),
    ...(printed ? [make("p", {}, say(language, "printed")), output(printed)] : []),
    testCase(language, result, choice),
  );
  return make("div", { className: "columns" }, player, facts);
}
