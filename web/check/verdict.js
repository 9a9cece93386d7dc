// Shows a verdict. All that came from the user's code goes in as text.

/** @import { Language } from "../locales/format.js" */
/** @import { Suspect, Verdict } from "../wasm/checker-types.js" */

import { make } from "../ui/dom.js";
import { testCase } from "../ui/test-case.js";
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
  if (verdict.verdict === "unjudged" && verdict.cause === "stopped") return say(language, "cause_stopped");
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
 * @param {Verdict} verdict
 * @param {{ form: string }} choice the test case's programming language
 */
export function details(language, verdict, choice) {
  if (verdict.verdict === "pass") return [];
  if (verdict.verdict === "unjudged") return verdict.detail ? [output(verdict.detail)] : [];
  const { board: rows, expected: answer, printed, suspects } = verdict;
  return [
    make("div", {}, ...suspectList(language, suspects)),
    ...(printed ? [make("p", {}, say(language, "printed")), output(printed)] : []),
    testCase(language, { rows, answer }, choice),
  ];
}
