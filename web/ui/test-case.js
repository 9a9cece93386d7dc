// A board and its answer as a test, ready to paste below a solution.

/** @import { Language } from "../locales/format.js" */
/** @import { Mount } from "./panel.js" */

import { say } from "../locales/page.js";
import { copyBox } from "./copy.js";
import { make } from "./dom.js";

/** @type {Record<string, (size: string, rows: string, answer: string) => string>} */
const FORMS = {
  Python: (size, rows, answer) => `assert solution(${size}, [${rows}]) == ${answer}`,
  JavaScript: (size, rows, answer) => `console.log(solution(${size}, [${rows}]) === ${answer});`,
  Java: (size, rows, answer) => {
    const call = `new Solution().solution(${size}, new String[] {${rows}})`;
    return `System.out.println(${answer.startsWith('"') ? `${answer}.equals(${call})` : `${call} == ${answer}`});`;
  },
  "C++": (size, rows, answer) => `std::cout << std::boolalpha << (solution(${size}, {${rows}}) == ${answer}) << "\\n";`,
};

/**
 * @param {Language} language
 * @param {{ rows: string[], answer: number | string }} solved
 * @param {{ form: string }} choice the programming language, which outlives this element
 */
export function testCase(language, { rows, answer }, choice) {
  const select = make(
    "select",
    { ariaLabel: say(language, "code_language") },
    ...Object.keys(FORMS).map((name) => new Option(name)),
  );
  select.value = Object.hasOwn(FORMS, choice.form) ? choice.form : select.value;
  const holder = make("div");
  const show = () => {
    choice.form = select.value;
    const text = FORMS[choice.form](
      `${rows.length}, ${rows[0].length}`,
      rows.map((row) => `"${row}"`).join(", "),
      JSON.stringify(answer),
    );
    holder.replaceChildren(copyBox(language, say(language, "test_case_text"), text));
  };
  select.onchange = show;
  show();
  return make("div", { className: "stack" }, select, holder);
}

/** @type {Mount} */
export function mount(root, model) {
  const choice = { form: "Python" };
  model.watch(["result", "language"], () => {
    const { language, result } = model;
    root.replaceChildren(result ? testCase(language, result, choice) : say(language, "nothing"));
  });
}
