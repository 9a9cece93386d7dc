// The list of boards, when the text holds several.

/** @import { Model } from "../model/model.js" */
/** @import { Entry } from "../wasm/types.js" */

import { say } from "../locales/page.js";
import { byId, make } from "../ui/dom.js";
import { answerOf } from "../wasm/reader.js";

const BOARDS_AT_A_TIME = 100;

/** @param {Model} model */
export function showBoards(model) {
  const list = byId("boards");

  /** @param {Entry} entry @param {number} index */
  function item(entry, index) {
    const button = make("button", { type: "button", onclick: () => model.pick(index) });
    if (entry.error) {
      button.append(make("span", { className: "differs" }, say(model.language, "has_error", { number: index + 1 })));
      return button;
    }
    const answer = answerOf(entry.rows, entry.puzzle);
    button.append(make("code", {}, entry.rows.slice(0, 20).join("/").slice(0, 80)), make("strong", {}, String(answer)));
    if (entry.got !== undefined && entry.got !== answer) {
      button.append(make("span", { className: "differs" }, `✗ ${String(entry.got).slice(0, 26)}`));
    } else if (entry.expected !== undefined) {
      const agrees = entry.expected === answer;
      button.append(make("span", { className: agrees ? "agrees" : "differs" }, agrees ? "✓" : `≠ ${entry.expected}`));
    }
    return button;
  }

  /** @param {number} from */
  function extend(from) {
    const to = from + BOARDS_AT_A_TIME;
    list.append(...model.entries.slice(from, to).map((entry, index) => item(entry, from + index)));
    if (to >= model.entries.length) return;
    const more = make(
      "button",
      { type: "button" },
      say(model.language, "more_boards", { count: model.entries.length - to }),
    );
    more.onclick = () => {
      more.remove();
      extend(to);
    };
    list.append(more);
  }

  model.watch(["entries", "language"], () => {
    list.hidden = model.entries.length < 2;
    list.replaceChildren();
    if (!list.hidden) extend(0);
  });
  model.watch(["entries", "language", "selected"], () => {
    [...list.children].forEach((button, index) => {
      button.setAttribute("aria-current", String(index === model.selected));
    });
  });
}
