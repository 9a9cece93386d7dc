// Where a finding's play could not be followed: the other ways to see its rounds.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Finding } from "../wasm/checker-types.js" */

import { answerOf, printedOffer } from "../compare/sources.js";
import { byId, linkButton, make } from "../ui/dom.js";
import { say } from "./words.js";

/** @param {Model} model @param {Checker} checker @param {Finding} finding @returns {HTMLElement[]} */
export function roundsOffer(model, checker, { verdict, puzzle, play, versus, single }) {
  const { language } = model;
  const failure = verdict.verdict === "counterexample" && !verdict.before ? verdict : undefined;
  const board = failure?.board ?? (verdict.verdict === "pass" ? single?.rows : undefined);
  if (!board) return [];

  // Prints that were cut off would look like a play that stopped early.
  const isWhole = failure && failure.printed.length < checker.most_printed();
  const printed = isWhole && checker.printed_play(puzzle, board, failure.printed, false);
  const offers = [];
  if (printed && !printed.unread_from) {
    const answer = answerOf(failure);
    offers.push(`${say(language, "printed_rounds")} `, ...printedOffer(model, { puzzle, play: printed, answer }));
  } else if (!play) {
    const open = () => {
      model.showBoard(board, puzzle);
      byId("compare", HTMLDetailsElement).open = true;
      byId("compare").scrollIntoView({ block: "start" });
    };
    offers.push(linkButton(say(language, "print_rounds"), open));
  }
  const key = play === null ? "not_followed" : play ? "not_recorded" : "to_see_rounds";
  const parts = versus ? offers : [say(language, key), " ", ...offers];
  return parts.length > 0 ? [make("p", {}, ...parts)] : [];
}
