// Lays out a verdict, in the words that Rust has chosen. All that came from the user's code goes in as text.

/** @import { Language, Message } from "../locales/format.js" */
/** @import { Finding, Verdict } from "../wasm/checker-types.js" */
/** @import { Subject } from "./mistake.js" */

import { render } from "../locales/format.js";
import { say as sayOfPage } from "../locales/page.js";
import { make } from "../ui/dom.js";
import { testCase } from "../ui/test-case.js";
import { say } from "./words.js";

/** @param {Language} language @param {Message[]} messages */
const sentences = (language, messages) => messages.map((message) => render(say, language, message)).join(" ");

/** @param {string} text */
const output = (text) => make("pre", { className: "output", tabIndex: 0 }, text);

/** @param {string[]} rows */
const asCall = (rows) => `solution(${rows.length}, ${rows[0].length}, ${JSON.stringify(rows).replaceAll(",", ", ")})`;

/** @param {Language} language @param {Finding} finding */
export function headline(language, { verdict, puzzle, puzzleOfBoard }) {
  if (!puzzleOfBoard) return sentences(language, verdict.wording.headline);
  const [board, code] = [puzzleOfBoard, puzzle].map((name) => sayOfPage(language, name));
  return `${say(language, "unjudged")} ${say(language, "other_board", { board, code })}`;
}

/**
 * What belongs right under the headline.
 * @param {Language} language
 * @param {Finding} finding
 * @param {(subject: Subject) => (Node | string)[]} buttonFor
 */
export function reasons(language, { verdict, puzzle, single }, buttonFor) {
  const { detail, cause, mistakes } = verdict.wording;
  if (verdict.verdict !== "counterexample") {
    const parts = detail ? [output(sentences(language, [detail]))] : [];
    const call = verdict.example_call;
    if (!call) return parts;
    const got = call.outcome === "hung" ? say(language, "harness_hung") : JSON.stringify(call.got);
    const results = `${say(language, "harness_expected")}: ${JSON.stringify(call.expected)}, ${say(language, "harness_got")}: ${got}`;
    const warning = make("p", { className: "warning" }, say(language, "example_call"));
    return [...parts, warning, output(`${asCall(call.board)}\n${results}`)];
  }
  const { board, before, suspects } = verdict;
  const got = verdict.outcome === "hung" ? "" : verdict.got;
  const items = suspects.map(({ mistake }, at) =>
    make(
      "li",
      {},
      make("span", {}, sentences(language, [mistakes[at]])),
      ...buttonFor({ board, puzzle, mistake, got }),
    ),
  );
  const list = items.length > 0 ? [make("ul", {}, ...items)] : [];
  if (before) return [make("p", {}, say(language, "second_call")), output(asCall(before)), ...list];
  const remark = single?.warnings.length ? say(language, "not_judges") : sentences(language, cause);
  return remark ? [make("div", {}, remark, ...list)] : [];
}

/**
 * @param {Language} language
 * @param {Verdict} verdict
 * @param {{ form: string }} choice the test case's programming language
 */
export function details(language, verdict, choice) {
  if (verdict.verdict !== "counterexample") return [];
  const { board: rows, expected: answer, printed, before } = verdict;
  return [
    ...(printed ? [make("p", {}, say(language, "printed")), output(printed)] : []),
    // On its own, the board of a second call would pass.
    ...(before ? [] : [testCase(language, { rows, answer }, choice)]),
  ];
}
