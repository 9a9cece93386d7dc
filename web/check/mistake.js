// The button beside a named mistake, which plays it beside the right play.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */

import { showMistake } from "../compare/sources.js";
import { linkButton } from "../ui/dom.js";
import { say } from "./words.js";

/** @typedef {Parameters<typeof showMistake>[2]} Subject */

/** There is no button for a mistake that has no play. @param {Model} model @param {Checker} checker @param {Subject} subject @returns {(Node | string)[]} */
export function mistakeButton(model, checker, subject) {
  const { puzzle, mistake } = subject;
  if (!checker.playable_mistakes(puzzle).includes(mistake)) return [];
  function show() {
    if (showMistake(model, checker, subject)) return;
    const board = checker.trap_for(puzzle, mistake);
    if (board) showMistake(model, checker, { puzzle, mistake, board });
  }
  return [" ", linkButton(say(model.language, "see_mistake"), show)];
}
